/* A fish of cubes, in OpenGL ES 3.0. Turn it with the arrow keys. */
#include <GLES3/gl3.h>
#include <brinebox/gl.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, MOST_CUBES = 1024 };

static const char *vertex_shader =
    "#version 300 es\n"
    "layout(location = 0) in vec3 corner;\n"
    "layout(location = 1) in vec2 cube;\n"
    "uniform vec2 turn;\n"
    "uniform float aspect;\n"
    "out vec3 place;\n"
    "mat2 rotation(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }\n"
    "void main() {\n"
    "    place = vec3(cube, 0) + corner * vec3(0.46, 0.46, 1);\n"
    "    place.xz *= rotation(turn.x);\n"
    "    place.yz *= rotation(turn.y);\n"
    "    float depth = 20.0 - place.z;\n"
    "    gl_Position = vec4(3.0 * place.xy / vec2(aspect, 1), depth - 2.0, depth);\n"
    "}\n";

static const char *fragment_shader =
    "#version 300 es\n"
    "precision highp float;\n"
    "in vec3 place;\n"
    "out vec4 color;\n"
    "void main() {\n"
    "    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));\n"
    "    color = vec4(vec3(1, 0.56, 0.25) * (0.6 + 0.4 * dot(normal, vec3(-0.3, 0.6, 0.74))), 1);\n"
    "}\n";

/* One strip of triangles. */
static const GLbyte corners[14][3] = {
    {-1, 1, 1},  {1, 1, 1},  {-1, -1, 1}, {1, -1, 1},   {1, -1, -1}, {1, 1, 1},   {1, 1, -1},
    {-1, 1, 1}, {-1, 1, -1}, {-1, -1, 1}, {-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, -1},
};

static void add_shader(GLuint program, GLenum type, const char *source) {
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    char log[1000] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    fputs(log, stderr);
    glAttachShader(program, shader);
}

static void set_attribute(GLuint index, GLint size, const GLbyte *values, int count) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, size * count, values, GL_STATIC_DRAW);
    glVertexAttribPointer(index, size, GL_BYTE, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(index);
}

/* Assets are plain files. It gives the number of cubes. */
static int load_fish(void) {
    FILE *file = fopen("fish.txt", "r");
    if (!file) perror("fish.txt"), exit(1);
    GLbyte cubes[MOST_CUBES][2];
    int count = 0;
    for (int letter, x = 0, y = 0; count < MOST_CUBES && (letter = fgetc(file)) != EOF; x++) {
        if (letter == '#') cubes[count][0] = x - 7, cubes[count++][1] = 3 - y;
        if (letter == '\n') x = -1, y++;
    }
    fclose(file);
    set_attribute(0, 3, *corners, 14);
    set_attribute(1, 2, *cubes, count);
    glVertexAttribDivisor(1, 1);
    return count;
}

int main(void) {
    bb_surface surface;
    bb_gl_context *context;
    bb_surface_open(&(bb_surface_desc){.width = WIDTH, .height = HEIGHT, .scaling = BB_SCALING_SMOOTH}, &surface);
    /* The player tells the person why, if there is no context or it is lost. */
    if (bb_gl_create(&(bb_gl_desc){.width = WIDTH, .height = HEIGHT, .depth = true}, &context, NULL)) return 1;
    bb_gl_make_current(context);

    GLuint program = glCreateProgram();
    add_shader(program, GL_VERTEX_SHADER, vertex_shader);
    add_shader(program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program);
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "aspect"), (float)WIDTH / HEIGHT);
    glEnable(GL_DEPTH_TEST);
    glClearColor(0x10 / 255.f, 0x40 / 255.f, 0x6a / 255.f, 1);
    int cubes = load_fish();

    for (float yaw = 0.5f, pitch = -0.3f;;) {
        for (bb_event event; bb_event_poll(&event);) {
            if (event.type == BB_EVENT_QUIT) return 0;
        }
        bb_input input;
        bb_input_read(&input);
        yaw += 0.005f + 0.04f * (bb_key_is_down(&input, BB_KEY_RIGHT) - bb_key_is_down(&input, BB_KEY_LEFT));
        pitch += 0.04f * (bb_key_is_down(&input, BB_KEY_UP) - bb_key_is_down(&input, BB_KEY_DOWN));

        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glUniform2f(glGetUniformLocation(program, "turn"), yaw, pitch);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 14, cubes);
        if (bb_gl_swap(context, surface)) return 1;
    }
}
