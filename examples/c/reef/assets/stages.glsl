// Places and lights a part. Its `shape` bends the grid, and its `paint` colours it.
#ifdef VERTEX

layout(location = 0) in vec2 grid;
out vec2 uv;
out vec3 place, normal, from_eye;
flat out int instance;

void main() {
    uv = grid, instance = gl_InstanceID;
    place = shape(uv, instance);
    vec2 inner = clamp(uv, 0.01, 0.99);
    vec3 here = shape(inner, instance);
    normal = cross(shape(inner + vec2(0.005, 0), instance) - here, shape(inner + vec2(0, 0.005), instance) - here);
    normal = normalize(normal);
    from_eye = place - eye();
    vec3 seen = from_eye * camera();
    gl_Position = vec4(FOCAL_LENGTH * seen.xy / vec2(view.z, 1), -seen.z - 0.5, -seen.z);
}

#else

in vec2 uv;
in vec3 place, normal, from_eye;
flat in int instance;
out vec4 color;

void main() {
    vec3 direction = normalize(from_eye), lit = paint(uv, place, instance);
#ifndef GLOWS
    vec3 facing = normalize(faceforward(normal, direction, normal));
    float sun = max(dot(facing, SUN), 0.0);
    float rim = pow(1.0 - min(abs(dot(facing, direction)), 1.0), 3.0);
    lit *= vec3(0.2, 0.34, 0.42) * (1.0 + 0.5 * facing.y) + vec3(0.55, 0.6, 0.5) * sun * (0.7 + 1.5 * caustics(place.xz));
    // Water takes red first.
    vec3 left = exp(-pow(length(from_eye) * vec3(0.055, 0.046, 0.044), vec3(2.2)));
    lit = mix(water(direction), lit + rim * vec3(0.0, 0.04, 0.06), left);
#endif
    color = vec4(pow(lit, vec3(1.0 / 2.2)), 1);
}

#endif
