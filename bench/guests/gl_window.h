/* A window for OpenGL whose frames are not paced: Brinebox's, Emscripten's canvas, or natively a
 * buffer of Mesa's that is never shown. Include it after the GL header. */
#ifndef GL_WINDOW_H
#define GL_WINDOW_H

#include <stdbool.h>
#include <stdint.h>

#include "stopwatch.h"

#define WIDTH 640
#define HEIGHT 400

#ifdef __wasi__
#include <brinebox.h>
#include <brinebox/gl.h>

#ifdef GL_QUADS
#define IS_OPENGL_1 true
#else
#define IS_OPENGL_1 false
#endif

static bb_surface surface;
static bb_gl_context *context;

static void open_window(void) {
    bb_surface_desc window = {.width = WIDTH, .height = HEIGHT, .frames_per_second = BB_UNPACED};
    bb_gl_desc desc = {.width = WIDTH, .height = HEIGHT, .version = 2, .depth = true, .desktop = IS_OPENGL_1};
    check(!bb_surface_open(&window, &surface), "open the window");
    check(!bb_gl_create(&desc, &context, NULL) && !bb_gl_make_current(context), "make a context");
}

static void swap(void) { check(!bb_gl_swap(context, surface), "swap"); }
#else
#include <EGL/egl.h>

static EGLDisplay display;
static EGLSurface surface;

static void open_window(void) {
#ifdef __EMSCRIPTEN__
    const EGLint kind = EGL_WINDOW_BIT;
#else
    const EGLint kind = EGL_PBUFFER_BIT;
#endif
    const EGLint wanted[] = {EGL_SURFACE_TYPE, kind, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT,
                             EGL_RED_SIZE,     8,    EGL_DEPTH_SIZE,      24,
                             EGL_NONE};
    EGLConfig config;
    EGLint count;
    display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    check(eglInitialize(display, NULL, NULL), "start EGL");
    check(eglChooseConfig(display, wanted, &config, 1, &count) && count, "choose a format");
#ifdef __EMSCRIPTEN__
    surface = eglCreateWindowSurface(display, config, 0, NULL);
#else
    surface = eglCreatePbufferSurface(display, config, (EGLint[]){EGL_WIDTH, WIDTH, EGL_HEIGHT, HEIGHT, EGL_NONE});
#endif
    EGLContext context = eglCreateContext(display, config, NULL, (EGLint[]){EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE});
    check(eglMakeCurrent(display, surface, surface, context), "make a context");
}

static void swap(void) { eglSwapBuffers(display, surface); }
#endif

/* `play` calls `frame` and swaps, until that gives false. */
#ifdef __EMSCRIPTEN__
#include <emscripten.h>

static bool (*next_frame)(void);

static void one_frame(void) {
    if (next_frame()) swap();
    else emscripten_cancel_main_loop();
}

static void play(bool (*frame)(void)) {
    next_frame = frame;
    emscripten_set_main_loop(one_frame, 0, false);
    emscripten_set_main_loop_timing(EM_TIMING_SETIMMEDIATE, 0);
}
#else
static void play(bool (*frame)(void)) {
    while (frame()) swap();
}
#endif

/* In a browser glFinish does not wait, and this does. */
static void wait_for_driver(void) {
    uint32_t pixel;
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
}

/* The frame's colours, each from 0 to 255, added up. */
static double add_up_frame(void) {
    static uint8_t pixels[WIDTH * HEIGHT][4];
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    double sum = 0;
    for (int at = 0; at < WIDTH * HEIGHT; at++) sum += pixels[at][0] + pixels[at][1] + pixels[at][2];
    return sum;
}

#endif
