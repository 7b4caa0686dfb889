/* It draws a red bottom half under a green top, and meets the mishap that its argument names. Each time
 * that it loses its context it says why, and starts again with another. */
#include <string.h>
#include <unistd.h>

#include "common.h"

#define WIDTH 320
#define HEIGHT 240

static bb_surface surface;
static bb_gl_context *context;

static bool create(bool hardware_only) {
    bb_gl_desc desc = {.width = WIDTH, .height = HEIGHT, .hardware_only = hardware_only};
    return bb_gl_create(&desc, &context, NULL) == 0 && bb_gl_make_current(context) == 0;
}

static bool draw(void) {
    use_program(PLACED, "varying mediump vec2 at; void main() { gl_FragColor = vec4(at.y < .5, at.y > .5, 0, 0); }");
    draw_cover();
    return bb_gl_swap(context, surface) == 0;
}

/* A driver may cut each run of a shader short, but not so many of them. */
static void draw_for_ever(void) {
    use_program("#version 300 es\nin vec2 place; void main() { gl_Position = vec4(place, 0, 1); }",
                "#version 300 es\nprecision highp float; out vec4 o;"
                "void main() { o = gl_FragCoord; while (o.x > -2.) o = sin(o); }");
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    draw_cover();
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3, 10000);
    glFinish();
}

static void take_all(void) {
    int mebibytes = 0;
    for (; glGetError() == GL_NO_ERROR; mebibytes += 4) {
        glBindTexture(GL_TEXTURE_2D, 1 + mebibytes);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1024, 1024, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
    printf("refused at %d MiB\n", mebibytes);
}

/* More bytes, and then more batches, than may wait for the driver. Each batch changes a place of its own. */
static void flood(void) {
    enum { PIECES = 400, WORDS = 25000 };
    static GLuint words[WORDS];
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, PIECES * sizeof words, NULL, GL_STREAM_DRAW);
    for (int piece = 0; piece < PIECES; piece++) {
        for (int at = 0; at < WORDS; at++) words[at] = piece * WORDS + at;
        glBufferSubData(GL_COPY_WRITE_BUFFER, piece * sizeof words, sizeof words, words);
        for (int again = 0; piece % 100 == 0 && again < 200; again++) draw_cover(), glFlush();
    }
    const GLuint *held = glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, PIECES * sizeof words, GL_MAP_READ_BIT);
    GLuint right = 0;
    while (right < PIECES * WORDS && held[right] == right) right++;
    glUnmapBuffer(GL_COPY_WRITE_BUFFER);
    printf("%u words are right\n", right);
}

/* A driver keeps a plain copy of what its card cannot read, and that counts too. */
static void halve_until_it_fits(GLenum format) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    int side = 8192;
    do glTexStorage2D(GL_TEXTURE_2D, 1, format, side, side);
    while (glGetError() == GL_OUT_OF_MEMORY && (side /= 2));
    GLint is_made = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_IMMUTABLE_FORMAT, &is_made);
    printf("made %d at %d\n", is_made, side);
    glDeleteTextures(1, &texture);
}

int main(int count, char **arguments) {
    const char *mishap = arguments[count - 1];
    setvbuf(stdout, NULL, _IOLBF, 0);
    bb_surface_open(&(bb_surface_desc){.width = WIDTH, .height = HEIGHT}, &surface);
    if (!strcmp(mishap, "no-card")) {
        puts(create(true) ? "a card" : "no card");
        return getchar(), 0;
    }
    for (int life = 1; create(false); life++) {
        bool is_alive = draw();
        if (is_alive) glFinish(), printf("life %d\n", life);
        if (!strcmp(mishap, "greed")) take_all();
        if (!strcmp(mishap, "flood")) flood();
        if (!strcmp(mishap, "halving")) {
            halve_until_it_fits(GL_RGBA8);
            halve_until_it_fits(GL_COMPRESSED_RGB8_ETC2);
        }
        if (!strcmp(mishap, "hang") && life == 1) draw_for_ever();
        while (!strcmp(mishap, "wait") && draw()) usleep(20000);
        if (draw()) return 0;
        bb_error error;
        bb_gl_lost(context, &error);
        printf("lost: %s\n", error.message);
        bb_gl_destroy(context);
    }
    puts("no context");
    return 1;
}
