/* The display and its modes. No real mode is ever changed: the player scales frames to the screen. */
#include "backend.h"

#include "video/SDL_sysvideo.h"

/* As on a real monitor, none is below VGA: a game may take the smallest, and count on that. One that
 * asks for a smaller mode still gets it. */
static const SDL_Point USUAL_MODES[] = {
    {3840, 2160}, {2560, 1600}, {2560, 1440}, {1920, 1200}, {1920, 1080}, {1680, 1050}, {1600, 1200},
    {1600, 900},  {1440, 900},  {1366, 768},  {1280, 1024}, {1280, 960},  {1280, 800},  {1280, 720},
    {1152, 864},  {1024, 768},  {960, 540},   {800, 600},   {640, 480},
};

int Brinebox_Density;
SDL_Point Brinebox_Desktop;

static SDL_VideoDisplay *the_display(void) {
#if IS_SDL3
    return SDL_GetVideoDevice()->displays[0];
#else
    return &SDL_GetVideoDevice()->displays[0];
#endif
}

static SDL_DisplayMode mode_of(SDL_Point size) {
    return (SDL_DisplayMode){
        .format = SDL_PIXELFORMAT_XRGB8888, .w = size.x, .h = size.y, .refresh_rate = REFRESH_RATE};
}

void Brinebox_AddMode(SDL_Point size) {
    SDL_DisplayMode mode = mode_of(size);
#if IS_SDL3
    SDL_AddFullscreenDisplayMode(the_display(), &mode);
#else
    SDL_AddDisplayMode(the_display(), &mode);
#endif
}

void Brinebox_SetCurrentMode(SDL_Point size) {
    static SDL_DisplayMode mode; /* SDL3 keeps the pointer */
    mode = the_display()->desktop_mode;
    mode.w = size.x;
    mode.h = size.y;
    SDL_SetCurrentDisplayMode(the_display(), &mode);
}

Status Brinebox_AddDisplay(SDL_VideoDevice *device) {
    bb_monitor monitor;
    int error = bb_monitor_read(&monitor);
    if (error) return Brinebox_Check(error, "find the display");
    /* A whole number keeps frames sharp, and a HiDPI screen as cheap to draw on as any other. */
    Brinebox_Density = SDL_max(1, (int)(monitor.scale + 0.25f));
    Brinebox_Desktop = (SDL_Point){monitor.width / Brinebox_Density, monitor.height / Brinebox_Density};

    SDL_DisplayMode desktop = mode_of(Brinebox_Desktop);
    SDL_AddBasicVideoDisplay(&desktop);
    if (device->num_displays == 0) return FAILURE;
    Brinebox_AddMode(Brinebox_Desktop);
    /* Old games take these for granted, even on a phone. */
    SDL_Point largest = {SDL_max(desktop.w, 800), SDL_max(desktop.h, 600)};
    for (size_t i = 0; i < SDL_arraysize(USUAL_MODES); i++) {
        SDL_Point size = USUAL_MODES[i];
        if (size.x <= largest.x && size.y <= largest.y) Brinebox_AddMode(size);
    }
    return SUCCESS;
}
