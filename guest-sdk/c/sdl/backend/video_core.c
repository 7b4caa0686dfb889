/* SDL's video core. In SDL2, a window that goes into exclusive fullscreen with no mode of its own gets
 * the nearest that is listed, or fails. The player can show any, so the window's own size is listed. */
#include "backend.h"

#if IS_SDL3

#include "video/SDL_video.c"

#else

static int set_fullscreen_in_listed_mode(SDL_Window *window, Uint32 flags);

#define SDL_SetWindowFullscreen set_fullscreen_in_listed_mode
#include "video/SDL_video.c"
#undef SDL_SetWindowFullscreen

int SDL_SetWindowFullscreen(SDL_Window *window, Uint32 flags) {
    CHECK_WINDOW_MAGIC(window, -1);
    if ((flags & FULLSCREEN_MASK) == SDL_WINDOW_FULLSCREEN && !window->fullscreen_mode.w) {
        Brinebox_AddMode((SDL_Point){window->windowed.w, window->windowed.h});
    }
    int status = set_fullscreen_in_listed_mode(window, flags);
    Brinebox_FollowWindowSize();
    return status;
}

#endif
