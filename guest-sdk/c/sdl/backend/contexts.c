/* OpenGL contexts. Each draws into a framebuffer of its own, which is kept at the window's size. */
#include "backend.h"

#include <brinebox/desktop_gl.h>
#include <brinebox/gl.h>

#include "events/SDL_events_c.h"
#include "video/SDL_sysvideo.h"

typedef struct Context {
    bb_gl_context *gl;
    int swap_interval;
    bool is_lost;
} Context;

bool Brinebox_ContextNeedsGpu;

void Brinebox_LinkContexts(void) {}

static Context *current(void) { return SDL_GetVideoDevice() ? (Context *)SDL_GL_GetCurrentContext() : NULL; }

/* OpenGL ES 1 is a part of OpenGL 1. */
static bool wants_desktop(const SDL_VideoDevice *device) {
    return device->gl_config.profile_mask != SDL_GL_CONTEXT_PROFILE_ES || device->gl_config.major_version < 2;
}

static void fit(Context *context, const SDL_Window *window) {
    bb_gl_desc got;
    bb_gl_describe(context->gl, &got);
    if (got.width != window->w || got.height != window->h) bb_gl_resize(context->gl, window->w, window->h);
}

void Brinebox_FitContext(void) {
    if (Brinebox_Window && current()) fit(current(), Brinebox_Window);
}

static Status check_attributes(const SDL_VideoDevice *device) {
    int major = device->gl_config.major_version, minor = device->gl_config.minor_version;
    bool is_desktop = wants_desktop(device);
    if (major * 10 + minor > (is_desktop ? 21 : 30)) {
        return SDL_SetError("there is no OpenGL %s%d.%d in Brinebox; ask for OpenGL 2.1 or OpenGL ES 3.0",
                            is_desktop ? "" : "ES ", major, minor);
    }
    if (device->gl_config.share_with_current_context && current()) {
        return SDL_SetError("OpenGL contexts cannot share objects in Brinebox; draw with one context");
    }
    return SUCCESS;
}

static SDL_GLContext create(SDL_VideoDevice *device, SDL_Window *window) {
    if (check_attributes(device) != SUCCESS) {
        /* Few games show SDL's errors. */
        SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "%s", SDL_GetError());
        return NULL;
    }
    bb_gl_desc desc = {
        .width = window->w,
        .height = window->h,
        .desktop = wants_desktop(device),
        .alpha = device->gl_config.alpha_size > 0,
        .depth = device->gl_config.depth_size > 0,
        .stencil = device->gl_config.stencil_size > 0,
        .antialias = device->gl_config.multisamplebuffers > 0 && device->gl_config.multisamplesamples > 1,
        /* It is on by default, and old games do draw only what has changed. */
        .preserve = device->gl_config.retained_backing || !device->gl_config.double_buffer,
        .debug = device->gl_config.flags & SDL_GL_CONTEXT_DEBUG_FLAG,
        .hardware_only = Brinebox_ContextNeedsGpu,
    };
    bb_error error;
    Context *context = SDL_calloc(1, sizeof *context);
    if (!context) return SDL_OutOfMemory(), NULL;
    if (bb_gl_create(&desc, &context->gl, &error) != 0) {
        SDL_free(context);
        return SDL_SetError("%s", error.message), NULL;
    }
    context->swap_interval = 1;
    bb_gl_make_current(context->gl);
    return (SDL_GLContext)context;
}

static Status make_current(SDL_VideoDevice *, SDL_Window *window, SDL_GLContext handle) {
    Context *context = (Context *)handle;
    int error = bb_gl_make_current(context ? context->gl : NULL);
    if (!error && context && window) fit(context, window);
    return Brinebox_Check(error, "make the context current");
}

/* The game hears of it once, and may make another context. */
static Status report_loss(Context *context) {
    bb_error error;
    bb_gl_lost(context->gl, &error);
    if (!context->is_lost) {
        context->is_lost = true;
#if IS_SDL3
        SDL_Event event = {.render = {SDL_EVENT_RENDER_DEVICE_LOST, .windowID = Brinebox_Window->id}};
#else
        SDL_Event event = {SDL_RENDER_DEVICE_RESET};
#endif
        SDL_PushEvent(&event);
    }
    /* One that takes no notice must not spin. */
    SDL_Delay(1000 / REFRESH_RATE);
    return SDL_SetError("%s", error.message);
}

static Status swap(SDL_VideoDevice *, SDL_Window *window) {
    Context *context = current();
    Brinebox_ConfigureSurface(context->swap_interval != 0);
    Brinebox_RunBackground();
    int error = bb_gl_swap(context->gl, Brinebox_Surface);
    if (error == ENODEV) return report_loss(context);
    fit(context, window);
    return Brinebox_Check(error, "show a frame");
}

static Status set_swap_interval(SDL_VideoDevice *, int interval) {
    if (SDL_abs(interval) > 1) return SDL_Unsupported();
    current()->swap_interval = interval;
    return SUCCESS;
}

/* A game may look functions up before it has a context. */
static void *find(SDL_VideoDevice *device, const char *name) {
    return !current() && wants_desktop(device) && bb_gl_desktop_proc ? bb_gl_desktop_proc(name) : bb_gl_proc(name);
}

static void destroy(SDL_VideoDevice *, SDL_GLContext handle) {
    bb_gl_destroy(((Context *)handle)->gl);
    SDL_free(handle);
}

#if IS_SDL3

static bool get_swap_interval(SDL_VideoDevice *, int *interval) {
    *interval = current()->swap_interval;
    return true;
}

static SDL_FunctionPointer find_function(SDL_VideoDevice *device, const char *name) { return find(device, name); }

static bool destroy_context(SDL_VideoDevice *device, SDL_GLContext handle) {
    destroy(device, handle);
    return true;
}

#else

static int get_swap_interval(SDL_VideoDevice *) { return current()->swap_interval; }

#endif

void Brinebox_InstallContexts(SDL_VideoDevice *device) {
    device->GL_CreateContext = create;
    device->GL_MakeCurrent = make_current;
    device->GL_SwapWindow = swap;
    device->GL_SetSwapInterval = set_swap_interval;
    device->GL_GetSwapInterval = get_swap_interval;
    device->gl_allow_no_surface = true;
#if IS_SDL3
    device->GL_GetProcAddress = find_function;
    device->GL_DestroyContext = destroy_context;
#else
    device->GL_GetProcAddress = find;
    device->GL_DeleteContext = destroy;
#endif
}
