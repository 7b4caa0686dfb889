/* SDL's OpenGL ES renderer, and the game's own calls for a renderer. SDL's are to other names, so only
 * the game's link it. */
#include "backend.h"

#define GLES2_RenderDriver GLES2_RenderDriver_core
#include "render/SDL_sysrender.h"
#include "render/opengles2/SDL_render_gles2.c"
#include "render/opengles2/SDL_shaders_gles2.c"

/* It tells `brinebox pack` that the game may never want OpenGL, so a page fetches none ahead. */
__attribute__((export_name("brinebox_gl_is_optional"))) void Brinebox_GlIsOptional(void) {}

static bool is_asked_for_by_name(RendererOptions options) {
    const char *names = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
#if IS_SDL3
    names = SDL_GetStringProperty(options, SDL_PROP_RENDERER_CREATE_NAME_STRING, names);
#endif
    return names && SDL_strcasecmp(names, GPU_RENDERER) == 0;
}

/* SDL's own software renderer is quicker than a software driver. */
Status Brinebox_CreateGpuRenderer(SDL_Renderer *renderer, SDL_Window *window, RendererOptions options) {
    /* Any window will do for OpenGL. Told so, SDL does not close it and open another. */
    bool was_plain = !(window->flags & SDL_WINDOW_OPENGL);
    if (was_plain) SDL_GL_LoadLibrary(NULL);
    window->flags |= SDL_WINDOW_OPENGL;

    SDL_VideoDevice *device = SDL_GetVideoDevice();
    typeof(device->gl_config) of_the_game = device->gl_config;
    device->gl_config.profile_mask = SDL_GL_CONTEXT_PROFILE_ES;
    device->gl_config.major_version = 3;
    device->gl_config.minor_version = device->gl_config.alpha_size = device->gl_config.depth_size = 0;
    Brinebox_ContextNeedsGpu = !is_asked_for_by_name(options);
    Status status = GLES2_CreateRenderer(renderer, window, options);
    Brinebox_ContextNeedsGpu = false;
    device->gl_config = of_the_game;

    if (status != SUCCESS && was_plain) {
        window->flags &= ~SDL_WINDOW_OPENGL;
        SDL_GL_UnloadLibrary();
    }
    return status;
}

#undef SDL_CreateRenderer
#undef SDL_CreateRendererWithProperties
#undef SDL_CreateWindowAndRenderer

#if IS_SDL3

SDL_Renderer *SDL_CreateRenderer(SDL_Window *window, const char *name) {
    return SDL_CreateRenderer_core(window, name);
}

SDL_Renderer *SDL_CreateRendererWithProperties(SDL_PropertiesID options) {
    return SDL_CreateRendererWithProperties_core(options);
}

bool SDL_CreateWindowAndRenderer(const char *title, int width, int height, SDL_WindowFlags flags,
                                 SDL_Window **window, SDL_Renderer **renderer) {
    return SDL_CreateWindowAndRenderer_core(title, width, height, flags, window, renderer);
}

#else

/* Games ask for the first driver, and mean the best that works. */
SDL_Renderer *SDL_CreateRenderer(SDL_Window *window, int driver, Uint32 flags) {
    return SDL_CreateRenderer_core(window, driver == 0 ? -1 : driver, flags);
}

int SDL_CreateWindowAndRenderer(int width, int height, Uint32 flags, SDL_Window **window,
                                SDL_Renderer **renderer) {
    return SDL_CreateWindowAndRenderer_core(width, height, flags, window, renderer);
}

#endif
