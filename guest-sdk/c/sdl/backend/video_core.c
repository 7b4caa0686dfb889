/* SDL's video core. SDL2's resizes a fullscreen window to the display, with no way for a driver to
 * decline, and would then scale every frame in software. */
#include "backend.h"

#if !IS_SDL3

#include "events/SDL_events_c.h"
#include "video/SDL_sysvideo.h"

static int send_window_event(SDL_Window *window, Uint8 event, int first, int second) {
    if (event == SDL_WINDOWEVENT_RESIZED && window->flags & SDL_WINDOW_FULLSCREEN) return 0;
    return SDL_SendWindowEvent(window, event, first, second);
}

#define SDL_SendWindowEvent send_window_event

#endif

#include "video/SDL_video.c"
