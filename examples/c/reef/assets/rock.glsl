// Every other one is a head of coral.
vec3 shape(vec2 uv, int instance) {
    vec3 dice = random(instance), more = random(instance / 2 + 500);
    vec2 ring = around(uv.x, sin(uv.y * TAU / 2.0));
    vec3 outward = vec3(ring.x, cos(uv.y * TAU / 2.0), ring.y);
    vec3 waves = sin(outward.yzx * 3.5 + dice * TAU) * sin(outward.zxy * 2.5 + more * TAU);
    bool is_coral = instance % 2 == 1;
    float size = is_coral ? 0.4 + 0.45 * dice.z : 0.5 + 1.1 * dice.z * dice.z;
    // They leave clear the ring that the eye moves on.
    float away = more.y < 0.6 ? 1.0 + 12.0 * more.y : 7.0 + 16.0 * more.y;
    vec2 spot = around(more.x, away) + (is_coral ? around(dice.x, 1.2) : vec2(0));
    return on_floor(spot) + (outward * (1.0 + 0.13 * dot(waves, vec3(1))) + vec3(0, 0.4, 0)) * size;
}

vec3 paint(vec2 uv, vec3 place, int instance) {
    vec3 folds = sin(place.yzx * 16.0 + 2.2 * sin(place.zxy * 7.0));
    float shadow = smoothstep(0.85, 0.3, uv.y);
    if (instance % 2 == 0) return mix(vec3(0.16, 0.15, 0.17), vec3(0.2, 0.3, 0.12), smoothstep(0.4, 0.1, uv.y + 0.04 * folds.x)) * shadow;
    vec3 hue = instance % 3 == 0 ? vec3(1.6, 0.2, 0.25) : instance % 3 == 1 ? vec3(1.6, 0.6, 0.08) : vec3(0.9, 0.22, 0.9);
    return hue * (0.55 + 0.45 * smoothstep(0.0, 0.9, abs(dot(folds, vec3(1))))) * shadow;
}
