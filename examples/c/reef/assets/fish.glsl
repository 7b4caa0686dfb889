// Most swim in one silver shoal. Every tenth is orange, and goes the other way.
bool is_orange(int instance) {
    return instance % 10 == 0;
}

vec3 path(int instance, float when) {
    vec3 dice = random(instance + 2000);
    float turns = is_orange(instance) ? dice.x - when * 0.02 : dice.x * 0.8 + when * (0.035 + 0.006 * dice.z);
    float radius = is_orange(instance) ? 5.0 + 3.5 * dice.y : 2.2 + 2.6 * dice.y;
    float height = is_orange(instance) ? 1.9 + 1.5 * dice.z : 3.6 + 2.6 * dice.z + 0.8 * sin(turns * TAU + when * 0.2);
    return vec3(around(turns, radius), height).xzy;
}

// `uv.y` goes from the nose to the tail, and `uv.x` around.
vec3 shape(vec2 uv, int instance) {
    vec3 middle = path(instance, time), ahead = normalize(path(instance, time + 0.1) - middle);
    vec3 side = normalize(cross(ahead, vec3(0, 1, 0)));
    float body = sqrt(max(sin(min(uv.y / 0.82, 1.0) * TAU / 2.0), 0.0)) * (1.0 - 0.6 * uv.y);
    float fin = max(uv.y - 0.78, 0.0) * 3.6;
    vec2 ring = around(uv.x, 1.0) * vec2(0.1 * body + 0.003, (is_orange(instance) ? 0.27 : 0.17) * (body + fin));
    float wag = 0.12 * uv.y * uv.y * sin(time * 8.0 - uv.y * 4.0 + float(instance));
    float size = is_orange(instance) ? 0.95 : 0.62;
    return middle + size * (ahead * (0.5 - uv.y) + side * (ring.x + wag) + cross(side, ahead) * ring.y);
}

vec3 paint(vec2 uv, vec3 place, int instance) {
    float up = sin(uv.x * TAU), stripe = abs(fract(uv.y * 3.4 + 0.75) - 0.5);
    vec3 orange = mix(vec3(2.2), vec3(3.6, 0.5, 0.02) * smoothstep(0.12, 0.19, stripe), step(0.1, stripe));
    vec3 silver = mix(vec3(2.0, 2.0, 1.9), vec3(0.1, 0.3, 0.6), smoothstep(-0.1, 0.7, up));
    float eye = smoothstep(0.02, 0.028, length(vec2(uv.y - 0.1, (up - 0.3) * 0.14)));
    return (is_orange(instance) ? orange : silver) * eye;
}
