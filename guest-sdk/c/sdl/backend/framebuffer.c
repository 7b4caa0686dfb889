/* The window's pixels, into which the software renderer also draws. */
#include "backend.h"

#include "render/SDL_sysrender.h"
#include "video/SDL_sysvideo.h"

#if IS_SDL3
typedef SDL_PixelFormat PixelFormat;
#else
typedef Uint32 PixelFormat;
#endif

static bb_frame frame;
static int surface_vsync;

static void destroy(SDL_VideoDevice *, SDL_Window *window) {
    if (window != Brinebox_Window) return;
    SDL_free((void *)frame.pixels);
    frame = (bb_frame){};
}

static Status create(SDL_VideoDevice *device, SDL_Window *window, PixelFormat *format,
                     void **pixels, int *pitch) {
    destroy(device, window);
    *format = SDL_PIXELFORMAT_XRGB8888;
    *pitch = window->w * sizeof(Uint32);
    *pixels = SDL_calloc(window->h, *pitch);
    if (!*pixels) return SDL_OutOfMemory();
    frame = (bb_frame){*pixels, window->w, window->h, *pitch, BB_PIXELS_BGRA};
    return SUCCESS;
}

static Status present(SDL_VideoDevice *, SDL_Window *window, const SDL_Rect *, int) {
    SDL_Renderer *renderer = SDL_GetRenderer(window);
    /* The player keeps time, so SDL need not. */
    if (renderer) renderer->simulate_vsync = false;
    Brinebox_ConfigureSurface(renderer ? renderer->wanted_vsync : surface_vsync);
    Brinebox_RunBackground();
    return Brinebox_Check(bb_surface_present(Brinebox_Surface, &frame), "show a frame");
}

#if IS_SDL3

static bool set_vsync(SDL_VideoDevice *, SDL_Window *, int vsync) {
    if (vsync > 1) return SDL_Unsupported();
    surface_vsync = vsync;
    return true;
}

static bool get_vsync(SDL_VideoDevice *, SDL_Window *, int *vsync) {
    *vsync = surface_vsync;
    return true;
}

#endif

void Brinebox_InstallFramebuffer(SDL_VideoDevice *device) {
    device->CreateWindowFramebuffer = create;
    device->UpdateWindowFramebuffer = present;
    device->DestroyWindowFramebuffer = destroy;
#if IS_SDL3
    device->SetWindowFramebufferVSync = set_vsync;
    device->GetWindowFramebufferVSync = get_vsync;
#endif
}
