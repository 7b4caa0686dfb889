/* A window for OpenGL, in any version of SDL. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include <SDL.h>

#if SDL_MAJOR_VERSION == 1

static inline void open_window(int width, int height) { assert(SDL_SetVideoMode(width, height, 0, SDL_OPENGL)); }
static inline void resize_window(int width, int height) { open_window(width, height); }
static inline void swap(void) { SDL_GL_SwapBuffers(); }

#else

#if SDL_MAJOR_VERSION == 2
#define CREATE_WINDOW(width, height, flags) SDL_CreateWindow("gl", 0, 0, width, height, flags)
#define SDL_GL_DestroyContext SDL_GL_DeleteContext
#else
#define CREATE_WINDOW(width, height, flags) SDL_CreateWindow("gl", width, height, flags)
#endif

static SDL_Window *window;
static SDL_GLContext context;

static inline void open_window(int width, int height) {
    if (!window) window = CREATE_WINDOW(width, height, SDL_WINDOW_OPENGL);
    context = SDL_GL_CreateContext(window);
    if (!context) puts(SDL_GetError());
}

static inline void resize_window(int width, int height) { SDL_SetWindowSize(window, width, height); }
static inline void swap(void) { SDL_GL_SwapWindow(window); }

#endif
