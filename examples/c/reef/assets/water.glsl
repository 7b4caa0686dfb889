#define GLOWS

// A sheet that fills the view, beyond all else.
vec3 shape(vec2 uv, int instance) {
    return eye() + camera() * vec3((uv * 2.0 - 1.0) * vec2(view.z, 1) * 1.01, -FOCAL_LENGTH) * 60.0;
}

vec3 paint(vec2 uv, vec3 place, int instance) {
    vec3 direction = normalize(place - eye());
    vec3 across = direction - SUN * dot(direction, SUN);
    float angle = atan(across.x, across.z);
    float shafts = sin(angle * 17.0 + time * 0.3) * sin(angle * 29.0 - time * 0.2) + sin(angle * 7.0 + time * 0.1);
    return water(direction) * (1.0 + 0.45 * smoothstep(-0.3, 1.6, shafts) * smoothstep(0.0, 0.35, direction.y));
}
