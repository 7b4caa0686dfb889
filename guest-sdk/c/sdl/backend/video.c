/* The video driver. Its display is make-believe: a game draws at the size that it chose, and the
 * player scales the frames to the real window. */
#include "backend.h"

#include <stdio.h>

#include "render/SDL_sysrender.h"
#include "video/SDL_sysvideo.h"

/* The first is the desktop's. */
static const SDL_Point MODES[] = {{1280, 800}, {1920, 1080}, {1280, 720}, {1024, 768},
                                  {800, 600},  {640, 480},   {320, 240}};

static SDL_DisplayMode mode_of(SDL_Point size) {
    return (SDL_DisplayMode){
        .format = SDL_PIXELFORMAT_XRGB8888, .w = size.x, .h = size.y, .refresh_rate = 60};
}

static Status start(SDL_VideoDevice *device) {
    SDL_DisplayMode mode = mode_of(MODES[0]);
    SDL_AddBasicVideoDisplay(&mode);
    if (device->num_displays == 0) return FAILURE;
    for (size_t i = 0; i < SDL_arraysize(MODES); i++) {
        mode = mode_of(MODES[i]);
#if IS_SDL3
        SDL_AddFullscreenDisplayMode(device->displays[0], &mode);
#else
        SDL_AddDisplayMode(&device->displays[0], &mode);
#endif
    }
#if !IS_SDL3
    /* Most games ask for an accelerated renderer, and take its limits of zero at their word. */
    SW_RenderDriver.info.flags |= SDL_RENDERER_ACCELERATED;
    SW_RenderDriver.info.max_texture_width = SW_RenderDriver.info.max_texture_height = 16384;
#endif
    Brinebox_InstallMouse();
    return SUCCESS;
}

static void do_nothing(SDL_VideoDevice *) {}
static void delete_device(SDL_VideoDevice *device) { SDL_free(device); }
static Status set_mode(SDL_VideoDevice *, SDL_VideoDisplay *, SDL_DisplayMode *) { return SUCCESS; }

/* It is logged too, as few games show SDL's errors. */
static Status load_opengl(SDL_VideoDevice *, const char *) {
    const char *reason = "Brinebox has no OpenGL; leave out SDL_WINDOW_OPENGL, and draw with "
                         "SDL_Renderer or the window's surface";
    SDL_LogCritical(SDL_LOG_CATEGORY_VIDEO, "%s", reason);
    return SDL_SetError("%s", reason);
}

static SDL_GLContext create_opengl_context(SDL_VideoDevice *device, SDL_Window *) {
    load_opengl(device, NULL);
    return NULL;
}

/* Nobody can answer, so a box with a choice counts as closed. */
static Status print_message_box(const SDL_MessageBoxData *box, int *button) {
    fprintf(stderr, "%s: %s\n", box->title ? box->title : "", box->message ? box->message : "");
    *button = -1;
    return SUCCESS;
}

static SDL_VideoDevice *create_device(void) {
    SDL_VideoDevice *device = SDL_calloc(1, sizeof *device);
    if (!device) return NULL;
    device->VideoInit = start;
    device->VideoQuit = do_nothing;
    device->PumpEvents = do_nothing; /* events.c pumps with or without video */
    device->SetDisplayMode = set_mode;
    device->GL_LoadLibrary = load_opengl;
    device->GL_CreateContext = create_opengl_context;
    device->free = delete_device;
    device->checked_texture_framebuffer = true; /* there is no GPU to try */
#if IS_SDL3
    device->device_caps =
        VIDEO_DEVICE_CAPS_MODE_SWITCHING_EMULATED | VIDEO_DEVICE_CAPS_SENDS_FULLSCREEN_DIMENSIONS;
#endif
    Brinebox_InstallWindows(device);
    Brinebox_InstallFramebuffer(device);
    return device;
}

#if IS_SDL3
VideoBootStrap PRIVATE_bootstrap = {"brinebox", "Brinebox", create_device, print_message_box};
#else
VideoBootStrap DUMMY_bootstrap = {"brinebox", "Brinebox", create_device, print_message_box};
#endif
