/* A reef in OpenGL ES 3.0. Drag, or use the arrow keys, to look around.
 *
 * Everything is one flat grid, which a shader in assets bends into sand, a rock, a frond or a fish. */
#include <GLES3/gl3.h>
#include <brinebox/gl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH = 960, HEIGHT = 540 };

typedef struct part {
    const char *shader;
    int cells, instances;
    GLuint program, grid;
} part;

/* The water comes last, so that it is shaded only where nothing else is. */
static part parts[] = {
    {.shader = "fish.glsl", .cells = 10, .instances = 150}, {.shader = "kelp.glsl", .cells = 10, .instances = 90},
    {.shader = "rock.glsl", .cells = 18, .instances = 46},  {.shader = "sand.glsl", .cells = 64, .instances = 1},
    {.shader = "water.glsl", .cells = 1, .instances = 1},
};
static const part *const parts_end = parts + sizeof parts / sizeof *parts;

static char *read_text(const char *path) {
    char *text = NULL;
    FILE *file = fopen(path, "r");
    if (!file || getdelim(&text, &(size_t){0}, 0, file) < 0) perror(path), exit(1);
    fclose(file);
    return text;
}

/* Both stages come from one text, around the part's `shape` and `paint`. */
static GLuint build_program(const char *path) {
    char *texts[] = {read_text("sea.glsl"), read_text(path), read_text("stages.glsl")}, log[2000];
    GLuint program = glCreateProgram();
    for (int is_vertex = 0; is_vertex < 2; is_vertex++) {
        const char *start = is_vertex ? "#version 300 es\n#define VERTEX\n" : "#version 300 es\n";
        GLuint shader = glCreateShader(is_vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, 4, (const char *[]){start, texts[0], texts[1], texts[2]}, NULL);
        glCompileShader(shader);
        GLint is_compiled;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        if (!is_compiled) fprintf(stderr, "%s: %s\n", path, log), exit(1);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    for (int i = 0; i < 3; i++) free(texts[i]);
    return program;
}

/* A square from 0 to 1. */
static GLuint build_grid(int cells) {
    int side = cells + 1;
    GLuint array, buffers[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);

    GLfloat points[side * side][2];
    GLushort indices[cells * cells * 6], *index = indices;
    for (int at = 0; at < side * side; at++) {
        int x = at % side, y = at / side, corners[] = {0, 1, side, side, 1, side + 1};
        points[at][0] = (float)x / cells, points[at][1] = (float)y / cells;
        for (int i = 0; i < 6 && x < cells && y < cells; i++) *index++ = at + corners[i];
    }
    glBufferData(GL_ARRAY_BUFFER, sizeof points, points, GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    return array;
}

static void draw(float seconds, float yaw, float pitch) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const part *p = parts; p < parts_end; p++) {
        glUseProgram(p->program);
        glUniform1f(glGetUniformLocation(p->program, "time"), seconds);
        glUniform3f(glGetUniformLocation(p->program, "view"), yaw, pitch, (float)WIDTH / HEIGHT);
        glBindVertexArray(p->grid);
        glDrawElementsInstanced(GL_TRIANGLES, p->cells * p->cells * 6, GL_UNSIGNED_SHORT, NULL, p->instances);
    }
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

/* Gives 0 when the person quits. */
static int play(bb_gl_context *context, bb_surface surface) {
    for (part *p = parts; p < parts_end; p++) p->program = build_program(p->shader), p->grid = build_grid(p->cells);
    glEnable(GL_DEPTH_TEST);
    float yaw = 0.75f, pitch = 0.06f;
    bool is_dragging = false;
    for (double start = now(), before = start;;) {
        for (bb_event event; bb_event_poll(&event);) {
            if (event.type == BB_EVENT_QUIT) return 0;
            if (event.type == BB_EVENT_MOUSE_BUTTON) is_dragging = event.mouse_button.down;
            if (event.type != BB_EVENT_MOUSE_MOVE || !is_dragging) continue;
            yaw -= event.mouse_move.dx * 0.005f, pitch += event.mouse_move.dy * 0.005f;
        }
        bb_input input;
        bb_input_read(&input);
        double time = now(), step = time - before;
        before = time;
        yaw += step * (0.04 + bb_key_is_down(&input, BB_KEY_RIGHT) - bb_key_is_down(&input, BB_KEY_LEFT));
        pitch += step * (bb_key_is_down(&input, BB_KEY_UP) - bb_key_is_down(&input, BB_KEY_DOWN));
        pitch = fminf(fmaxf(pitch, -0.1f), 1.2f);

        draw(time - start, yaw, pitch);
        int error = bb_gl_swap(context, surface);
        if (error) return error;
    }
}

int main(void) {
    bb_surface surface;
    bb_surface_desc window = {WIDTH, HEIGHT, BB_SCALING_SMOOTH, BB_DISPLAY_RATE, NULL};
    if (bb_surface_open(&window, &surface)) return 1;
    /* Antialiasing is too slow with no graphics processor. If there is no context at all, or it is
     * lost, the player tells the person why. */
    bb_gl_desc plain = {.width = WIDTH, .height = HEIGHT, .depth = true}, smooth = plain;
    smooth.antialias = smooth.hardware_only = true;
    bb_gl_context *context;
    if (bb_gl_create(&smooth, &context, NULL) && bb_gl_create(&plain, &context, NULL)) return 1;
    bb_gl_make_current(context);
    return play(context, surface) != 0;
}
