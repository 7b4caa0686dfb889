// Fronds grow in clumps of six.
vec3 shape(vec2 uv, int instance) {
    vec3 dice = random(instance), clump = random(instance / 6 + 900);
    float away = clump.y < 0.4 ? 5.5 + 6.0 * clump.y : 12.0 + 9.0 * clump.y;
    vec3 root = on_floor(around(clump.x, away) + around(dice.x, 0.5));
    float height = uv.y * (2.0 + 4.5 * dice.z), phase = time * 0.8 + dice.y * TAU;
    float width = (uv.x - 0.5) * (0.06 + 0.36 * sin(uv.y * TAU / 2.0));
    vec2 sway = uv.y * (around(dice.x, 0.6) + 0.35 * sin(phase - height * vec2(1.1, 0.8)));
    vec2 aside = sway + around(dice.y + uv.y * 0.6, width);
    return root + vec3(aside.x, height - 0.1, aside.y);
}

vec3 paint(vec2 uv, vec3 place, int instance) {
    return mix(vec3(0.03, 0.16, 0.04), vec3(0.55, 0.9, 0.12), uv.y) * (0.75 + 0.5 * abs(uv.x - 0.5));
}
