/* Makes OpenGL calls, good and bad, and prints what comes of each, for two players to be compared by.
 *
 *     cases                   the calls of cases.h and the pictures of scenes.h
 *     budget                  those of budget.h
 *     random FIRST END CALLS  that many calls for each seed
 *
 * A line that starts with "##" begins a part, which has a context of its own. One that starts with
 * "pixels" has hexadecimal bytes, which drivers may round differently. */
#include <GLES3/gl3.h>
#include <brinebox.h>
#include <brinebox/gl.h>
#include <stdio.h>
#include <stdlib.h>

#define SIDE 8
#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define AT(offset) ((const void *)(uintptr_t)(offset))

/* Makes the call, and prints it with its error. */
#define TRY(call) (call, print_errors(#call))
/* The same for one that gives a number. */
#define SHOW(call) (printf("%d = ", (int)(call)), print_errors(#call))

static void print_errors(const char *call) {
    printf("%s:", call);
    for (GLenum error; (error = glGetError());) printf(" %#x", error);
    printf("\n");
}

static void print_pixels(const char *what) {
    uint8_t bytes[SIDE * SIDE * 4] = {0};
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    print_errors(what);
    printf("pixels ");
    for (size_t at = 0; at < sizeof bytes; at++) printf("%02x", bytes[at]);
    printf("\n");
}

static GLuint compile(GLenum type, const char *source) {
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    return shader;
}

static GLuint assemble(const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    glAttachShader(program, compile(GL_VERTEX_SHADER, vertex));
    glAttachShader(program, compile(GL_FRAGMENT_SHADER, fragment));
    return program;
}

static GLuint link_program(const char *vertex, const char *fragment) {
    GLuint program = assemble(vertex, fragment);
    glLinkProgram(program);
    return program;
}

static GLuint new_object(void (*generate)(GLsizei, GLuint *)) {
    GLuint name;
    generate(1, &name);
    return name;
}

#define ES3 "#version 300 es\nprecision highp float;"
/* Every three vertices cover the viewport, so no pixel depends on how a driver draws an edge. */
#define COVER "gl_Position = vec4(gl_VertexID % 3 == 1 ? 3. : -1., gl_VertexID % 3 == 2 ? 3. : -1., depth, 1);"
static const char *const VERTEX =
    ES3 "layout(location = 0) in vec4 colour; uniform float depth; flat out vec4 tint;"
        "void main() { tint = colour;" COVER "}";
static const char *const FLAT =
    ES3 "flat in vec4 tint; uniform vec4 added[2]; out vec4 result;"
        "void main() { result = clamp(tint + added[0] + added[1], 0., 1.); }";
static const char *const TEXTURED =
    ES3 "uniform highp sampler2D image; out vec4 result;"
        "void main() { result = texture(image, gl_FragCoord.xy / 8.); }";
static const char *const FROM_BLOCK =
    ES3 "layout(std140) uniform Block { vec4 colours[2]; }; out vec4 result; void main() { result = colours[1]; }";

/* Each byte is below 64, so that as floats they are finite. */
static uint8_t noise[4096];

static void in_new_context(const char *name, void (*part)(void)) {
    bb_gl_context *context;
    bb_gl_desc desc = {.width = SIDE, .height = SIDE, .alpha = true, .depth = true, .stencil = true, .debug = true};
    if (bb_gl_create(&desc, &context, NULL) || bb_gl_make_current(context)) abort();
    printf("## %s\n", name);
    glDisable(GL_DITHER);
    part();
    printf("lost: %d\n", bb_gl_lost(context, NULL));
    bb_gl_destroy(context);
}

#include "cases.h"
#include "budget.h"
#include "random.h"
#include "scenes.h"

int main(int argc, char **argv) {
    for (size_t at = 0; at < sizeof noise; at++) noise[at] = (at * 37 + at / 7) % 64;
    if (argc == 5) {
        call_count = atoi(argv[4]);
        for (int seed = atoi(argv[2]); seed < atoi(argv[3]); seed++) {
            char name[32];
            snprintf(name, sizeof name, "seed %d", seed);
            random_state = seed;
            in_new_context(name, random_calls);
        }
    } else if (!strcmp(argv[1], "budget")) {
        PART(budget);
    } else if (!strcmp(argv[1], "cases")) {
        run_cases();
        run_scenes();
    }
}
