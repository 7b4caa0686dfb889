/* The one window. It keeps the size that the game gave it, in fullscreen too. */
#include "backend.h"

#include "events/SDL_events_c.h"
#include "video/SDL_sysvideo.h"

SDL_Window *Brinebox_Window;
bb_surface Brinebox_Surface;

static bb_surface_desc settings;

void Brinebox_ConfigureSurface(bool paced) {
    bb_surface_desc wanted = {.width = Brinebox_Window->w, .height = Brinebox_Window->h};
    wanted.frames_per_second = paced ? 0 : BB_UNPACED;
    if (SDL_memcmp(&wanted, &settings, sizeof settings) != 0) {
        settings = wanted;
        bb_surface_configure(Brinebox_Surface, &settings);
    }
}

static void choose_size(SDL_Window *window) {
    /* A game that leaves the size to fullscreen asks for none, which SDL turns into 1 x 1. */
    if (window->windowed.w <= 1 || window->windowed.h <= 1) {
#if IS_SDL3
        SDL_GetDisplayBounds(SDL_GetPrimaryDisplay(), &window->windowed);
        window->floating = window->windowed;
#else
        SDL_GetDisplayBounds(0, &window->windowed);
#endif
    }
    window->w = window->windowed.w;
    window->h = window->windowed.h;
}

#if IS_SDL3
static Status create(SDL_VideoDevice *, SDL_Window *window, SDL_PropertiesID) {
#else
static Status create(SDL_VideoDevice *, SDL_Window *window) {
#endif
    if (Brinebox_Window) return SDL_SetError("a Brinebox game has one window at a time");
    choose_size(window);
    settings = (bb_surface_desc){.width = window->w, .height = window->h};
    int error = bb_surface_open(&settings, &Brinebox_Surface);
    if (!error) Brinebox_Window = window;
    return Brinebox_Check(error, "open a window");
}

static void destroy(SDL_VideoDevice *, SDL_Window *window) {
    if (window != Brinebox_Window) return;
    bb_surface_close(Brinebox_Surface);
    Brinebox_Window = NULL;
}

static void show(SDL_VideoDevice *, SDL_Window *window) {
    SDL_SetMouseFocus(window);
    SDL_SetKeyboardFocus(window);
    Brinebox_ApplyPointer();
#if IS_SDL3
    SDL_SendWindowEvent(window, SDL_EVENT_WINDOW_EXPOSED, 0, 0);
#else
    SDL_SendWindowEvent(window, SDL_WINDOWEVENT_EXPOSED, 0, 0);
#endif
}

static void set_title(SDL_VideoDevice *, SDL_Window *window) {
    if (window->title && *window->title) bb_surface_set_title(Brinebox_Surface, window->title);
}

#if IS_SDL3

static void set_size(SDL_VideoDevice *, SDL_Window *window) {
    SDL_SendWindowEvent(window, SDL_EVENT_WINDOW_RESIZED, window->pending.w, window->pending.h);
}

static SDL_FullscreenResult set_fullscreen(SDL_VideoDevice *, SDL_Window *, SDL_VideoDisplay *,
                                           SDL_FullscreenOp operation) {
    bb_surface_set_fullscreen(Brinebox_Surface, operation != SDL_FULLSCREEN_OP_LEAVE);
    return SDL_FULLSCREEN_SUCCEEDED;
}

#else

/* SDL2 has already changed its own record, and the player follows at the next frame. */
static void set_size(SDL_VideoDevice *, SDL_Window *) {}

static void set_fullscreen(SDL_VideoDevice *, SDL_Window *, SDL_VideoDisplay *, SDL_bool on) {
    bb_surface_set_fullscreen(Brinebox_Surface, on);
}

#endif

void Brinebox_InstallWindows(SDL_VideoDevice *device) {
    device->CreateSDLWindow = create;
    device->DestroyWindow = destroy;
    device->ShowWindow = show;
    device->SetWindowTitle = set_title;
    device->SetWindowSize = set_size;
    device->SetWindowFullscreen = set_fullscreen;
}
