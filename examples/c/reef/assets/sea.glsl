// What every part shares. Colours are linear.
precision highp float;

uniform float time;
uniform vec3 view; // yaw, pitch, aspect

const float TAU = 6.2831853;
const float FOCAL_LENGTH = 2.0;
const vec3 SUN = vec3(0.33, 0.9, -0.28);

// Three numbers from 0 to 1, alike on every driver.
vec3 random(int seed) {
    uvec3 bits = uvec3(seed + 1) * uvec3(0x9e3779b9u, 0x85ebca6bu, 0xc2b2ae35u);
    bits = (bits ^ bits.yzx >> 15) * 0x2c1b3c6du;
    return vec3((bits ^ bits.zxy >> 13) * 0x297a2d39u >> 8) / 16777216.0;
}

// Right, up, and back towards the eye.
mat3 camera() {
    vec3 back = vec3(sin(view.x) * cos(view.y), sin(view.y), cos(view.x) * cos(view.y));
    vec3 right = vec3(cos(view.x), 0, -sin(view.x));
    return mat3(right, cross(back, right), back);
}

vec3 eye() {
    return vec3(0, 3, 0) + 13.0 * camera()[2];
}

vec3 on_floor(vec2 at) {
    return vec3(at.x, 0.45 * sin(at.x * 0.31) * cos(at.y * 0.27) + 0.2 * sin(at.x * 0.6 + at.y * 0.8), at.y);
}

vec2 around(float turns, float radius) {
    return radius * vec2(cos(TAU * turns), sin(TAU * turns));
}

vec3 water(vec3 direction) {
    float height = direction.y;
    vec3 deep = mix(vec3(0.0, 0.03, 0.08), vec3(0.005, 0.16, 0.3), smoothstep(-0.5, 0.1, height));
    return mix(deep, vec3(0.12, 0.62, 0.75), smoothstep(0.0, 0.6, height));
}

// The net of light that waves cast.
float caustics(vec2 at) {
    at *= 1.3;
    at += 0.7 * sin(at.yx * 0.9 + time * 0.7);
    at += 0.3 * sin(at.yx * 2.1 - time * 0.9);
    float ridge = 1.0 - abs(sin(at.x) + sin(at.y * 1.1) + sin((at.x - at.y) * 0.8)) / 1.6;
    return pow(max(ridge, 0.0), 7.0);
}
