/* Contexts of each kind, one after another, in SDL2 or SDL3. It has OpenGL 1 only by looking it up. */
#include <GLES3/gl3.h>

#include "sdl_window.h"

#define CALL(name, ...) ((typeof(name) *)SDL_GL_GetProcAddress(#name))(__VA_ARGS__)

static void try_version(int profile, int major, int minor) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
    open_window(48, 32);
    if (!context) return;
    GLubyte pixel[4];
    CALL(glClearColor, 0, major / 5.0, 1, 1);
    CALL(glClear, GL_COLOR_BUFFER_BIT);
    CALL(glReadPixels, 47, 31, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    printf("%.13s %d %s\n", CALL(glGetString, GL_VERSION), pixel[1], SDL_GL_GetProcAddress("glBegin") ? "glBegin" : "-");
    SDL_GL_SetSwapInterval(0);
    swap();
    SDL_GL_DestroyContext(context);
}

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_LoadLibrary(NULL);
    try_version(SDL_GL_CONTEXT_PROFILE_CORE, 3, 3);
    try_version(0, 2, 1);
    try_version(0, 1, 1);
    try_version(SDL_GL_CONTEXT_PROFILE_ES, 3, 0);
}
