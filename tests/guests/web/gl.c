/* Shows the picture of media/pattern.c, drawn with OpenGL at a quarter opacity, and prints clicks.
 * R doubles its size. Arguments, of which there may be several:
 *
 *     alpha, antialias   ask for those
 *     reads              reads from a framebuffer of its own, into a buffer
 *     preserve           draws one row in each frame, and no row twice
 *     thread             draws on a thread other than the main one
 *     hardware           takes a context only from a graphics processor, and otherwise shows one pixel
 *     splash, pixel      shows one pixel before it draws, or instead
 *     many               first makes contexts until one is refused */
#include <GLES3/gl3.h>
#include <brinebox.h>
#include <brinebox/gl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 40, HEIGHT = 30 };

#ifdef OPTIONAL
__attribute__((export_name("brinebox_gl_is_optional"))) void is_optional(void) {}
#endif

static char **arguments;

static bool has(const char *word) {
    for (char **argument = arguments; *argument; argument++) {
        if (!strcmp(*argument, word)) return true;
    }
    return false;
}

static void use_program(void) {
    const char *sources[] = {
        "#version 300 es\n"
        "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3. : -1., gl_VertexID == 2 ? 3. : -1., 0, 1); }",
        "#version 300 es\n"
        "precision highp float; out vec4 colour; void main() {"
        "  vec2 at = floor(gl_FragCoord.xy);"
        "  colour = vec4(6. * at.x, 8. * (29. - at.y), 200, 64) / 255.;"
        "}",
    };
    GLuint program = glCreateProgram();
    for (int index = 0; index < 2; index++) {
        GLuint shader = glCreateShader(index ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, &sources[index], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
}

static void hear_events(bb_gl_context *context) {
    for (bb_event event; bb_event_poll(&event);) {
        if (event.type == BB_EVENT_QUIT) exit(0);
        if (event.type == BB_EVENT_MOUSE_BUTTON && event.mouse_button.down) {
            printf("click %d %d\n", (int)event.mouse_button.x, (int)event.mouse_button.y);
        }
        if (event.type == BB_EVENT_KEY && event.key.down && event.key.code == BB_KEY_R) {
            bb_gl_resize(context, 2 * WIDTH, 2 * HEIGHT);
        }
    }
}

/* Showing the picture must not depend on where the game reads from, or change that. */
static void read_from_elsewhere(void) {
    GLuint texture, framebuffer, buffer;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, "read");
    glReadBuffer(GL_NONE);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
    glBufferData(GL_PIXEL_PACK_BUFFER, 4, NULL, GL_STREAM_READ);
}

static void print_pixel(void) {
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    printf("the pixel is %.4s\n", (char *)glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, 4, GL_MAP_READ_BIT));
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
}

static void *play(void *unused) {
    bb_gl_desc desc = {.width = WIDTH, .height = HEIGHT, .alpha = has("alpha"), .antialias = has("antialias"),
                       .preserve = has("preserve"), .hardware_only = has("hardware")};
    bb_gl_context *context, *spare;
    bb_surface surface;
    bb_error error;
    bb_surface_open(&(bb_surface_desc){WIDTH, HEIGHT}, &surface);
    for (int frame = 0; has("pixel") || (has("splash") && frame < 3); frame++) {
        bb_surface_present(surface, &(bb_frame){&(uint32_t){0xffffffff}, 1, 1});
    }
    if (bb_gl_create(&desc, &context, &error)) {
        printf("refused: %s\n", error.message);
        while (desc.hardware_only) bb_surface_present(surface, &(bb_frame){&error, 1, 1});
        exit(1);
    }
    if (has("many")) {
        int count = 1;
        while (!bb_gl_create(&desc, &spare, &error)) count++;
        printf("%d contexts: %s\n", count, error.message);
    }
    bb_gl_make_current(context);
    use_program();
    if (desc.preserve) glEnable(GL_SCISSOR_TEST);
    if (has("reads")) read_from_elsewhere();
    for (int frame = 0; ; frame++) {
        if (has("reads") && frame == 1) print_pixel();
        if (frame == HEIGHT) puts("each row is drawn");
        hear_events(context);
        glScissor(0, frame, WIDTH, 1);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        if (bb_gl_swap(context, surface)) {
            bb_gl_lost(context, &error);
            printf("lost: %s\n", error.message);
            exit(1);
        }
    }
}

int main(int argc, char **argv) {
    arguments = argv;
#ifdef _REENTRANT
    pthread_t thread;
    if (has("thread") && !pthread_create(&thread, NULL, play, NULL)) pthread_join(thread, NULL);
#endif
    play(NULL);
}
