/* The part of OpenGL that every game has. The rest is linked only into a game that refers to it: see
 * contexts.c, context_call.c and gpu_renderer.c. */
#include "backend.h"

#include "render/SDL_sysrender.h"
#include "video/SDL_sysvideo.h"

#pragma weak Brinebox_InstallContexts
#pragma weak Brinebox_FitContext
#pragma weak Brinebox_CreateGpuRenderer

static Status load_library(SDL_VideoDevice *, const char *) { return SUCCESS; }

/* As on Linux, a game that names no version gets OpenGL 2.1. */
static void choose_profile(SDL_VideoDevice *, int *profile, int *major, int *minor) {
    *profile = 0;
    *major = 2;
    *minor = 1;
}

static SDL_GLContext refuse_context(SDL_VideoDevice *, SDL_Window *) {
    SDL_SetError("the game never swaps buffers, so it was linked without OpenGL");
    return NULL;
}

void Brinebox_InstallOpenGL(SDL_VideoDevice *device) {
    device->GL_LoadLibrary = load_library;
    device->GL_DefaultProfileConfig = choose_profile;
    device->GL_CreateContext = refuse_context;
    if (Brinebox_InstallContexts) Brinebox_InstallContexts(device);
}

void Brinebox_FollowWindowSize(void) {
    if (Brinebox_FitContext) Brinebox_FitContext();
}

static Status create_renderer(SDL_Renderer *renderer, SDL_Window *window, RendererOptions options) {
    return Brinebox_CreateGpuRenderer ? Brinebox_CreateGpuRenderer(renderer, window, options) : FAILURE;
}

#if IS_SDL3
SDL_RenderDriver GLES2_RenderDriver = {create_renderer, GPU_RENDERER};
#else
SDL_RenderDriver GLES2_RenderDriver = {
    create_renderer,
    {GPU_RENDERER, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE, 2,
     {SDL_PIXELFORMAT_RGBA32, SDL_PIXELFORMAT_BGRA32}},
};
#endif
