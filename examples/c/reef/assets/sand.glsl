// The grid is finest in the middle.
vec3 shape(vec2 uv, int instance) {
    vec2 at = uv * 2.0 - 1.0;
    return on_floor(at * (18.0 + 50.0 * at * at));
}

vec3 paint(vec2 uv, vec3 place, int instance) {
    float ripples = sin(place.x * 7.0 + 2.5 * sin(place.z * 1.3) + place.z * 2.0);
    return vec3(0.85, 0.66, 0.4) * (0.93 + 0.07 * ripples);
}
