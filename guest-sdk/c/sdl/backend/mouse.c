/* The mouse.
 *
 * Not every player can move the pointer, so after a warp the game's pointer is adrift: it goes on from
 * where it was put, by as much as the real one moves. A game that keeps putting it back is looking
 * around with the mouse, and the pointer is captured for it, or it would run into the screen's edge. */
#include "backend.h"

#include "events/SDL_events_c.h"
#include "video/SDL_sysvideo.h"

/* A game that lets motion go unanswered for this long is not looking around. */
#define PATIENCE BB_MILLISECONDS(250)

#if IS_SDL3
#define SEND(what, ...) SDL_SendMouse##what(0, Brinebox_Window, SDL_DEFAULT_MOUSE_ID, __VA_ARGS__)
typedef float Coordinate;
#else
#define SEND(what, ...) SDL_SendMouse##what(Brinebox_Window, 0, __VA_ARGS__)
typedef int Coordinate;
#endif

static const Uint8 BUTTONS[] = {
    [BB_MOUSE_LEFT] = SDL_BUTTON_LEFT, [BB_MOUSE_MIDDLE] = SDL_BUTTON_MIDDLE,
    [BB_MOUSE_RIGHT] = SDL_BUTTON_RIGHT, [BB_MOUSE_BACK] = SDL_BUTTON_X1,
    [BB_MOUSE_FORWARD] = SDL_BUTTON_X2,
};

static bool hidden, relative;
/* Where the game's pointer is. */
static SDL_FPoint place;
static struct {
    bool adrift, looking;
    SDL_FPoint target;
    bool is_central;
    int repeats;
    uint64_t moved_at; /* the first motion since the last warp, or zero */
} drift;

void Brinebox_ApplyPointer(void) {
    bb_pointer pointer = hidden ? BB_POINTER_HIDDEN : BB_POINTER_VISIBLE;
    if (relative || drift.looking) pointer = BB_POINTER_CAPTURED;
    if (Brinebox_Window) bb_surface_set_pointer(Brinebox_Surface, pointer);
}

static void move_real_pointer(void) {
    if (Brinebox_Window) bb_surface_move_pointer(Brinebox_Surface, SDL_max(place.x, 0), SDL_max(place.y, 0));
}

static void end_drift(void) {
    bool was_looking = drift.looking;
    SDL_zero(drift);
    if (!was_looking) return;
    Brinebox_ApplyPointer();
    move_real_pointer();
}

void Brinebox_CheckMouseLook(void) {
    /* Some games put a hidden pointer back only once it nears an edge. */
    if (!drift.moved_at || (drift.looking && drift.is_central && hidden)) return;
    if (Brinebox_Now() - drift.moved_at > PATIENCE) end_drift();
}

void Brinebox_HidePointer(bool hide) {
    if (hidden == hide) return;
    hidden = hide;
    if (!hidden && drift.looking) end_drift();
    Brinebox_ApplyPointer();
}

static Status set_relative(Flag on) {
    relative = on;
    SDL_zero(drift);
    Brinebox_ApplyPointer();
    return SUCCESS;
}

static void warp_to(SDL_Window *window, Coordinate x, Coordinate y) {
    SDL_Mouse *mouse = SDL_GetMouse();
    bool is_central = SDL_fabsf(x - window->w / 2.0f) <= 1 && SDL_fabsf(y - window->h / 2.0f) <= 1;
    bool moves = x != (Coordinate)place.x || y != (Coordinate)place.y;
    /* SDL itself warps the pointer to where it is, when the mode changes. */
    if (moves || is_central || drift.adrift) {
        bool is_repeat = drift.adrift && x == drift.target.x && y == drift.target.y;
        drift.repeats = is_repeat ? SDL_min(drift.repeats + (moves ? 2 : is_central), 2) : 0;
        drift.adrift = true;
        drift.target = (SDL_FPoint){x, y};
        drift.is_central = is_central;
        drift.moved_at = 0;
    }
    /* What SDL2's whole numbers leave out is kept, or slow movement would be lost. */
    place = (SDL_FPoint){x + (place.x - (Coordinate)place.x), y + (place.y - (Coordinate)place.y)};
    if (drift.repeats == 2 && !drift.looking) {
        drift.looking = true;
        Brinebox_ApplyPointer();
    }
    if (moves && !drift.looking) move_real_pointer();
    /* A game that warps at every motion must run out of events. */
    if (x != mouse->x || y != mouse->y) SEND(Motion, false, x, y);
    mouse->has_position = true;
}

#if IS_SDL3

static bool warp(SDL_Window *window, float x, float y) {
    warp_to(window, x, y);
    return true;
}

static void move_by(float dx, float dy) { SEND(Motion, true, dx, dy); }

#else

#define warp warp_to

/* SDL2 takes whole numbers, so slow movement has to add up. */
static void move_by(float dx, float dy) {
    static float x, y;
    x += dx;
    y += dy;
    SEND(Motion, true, x, y);
    x -= (int)x;
    y -= (int)y;
}

#endif

void Brinebox_InstallMouse(void) {
    SDL_Mouse *mouse = SDL_GetMouse();
    hidden = relative = false;
    SDL_zero(drift);
    mouse->SetRelativeMouseMode = set_relative;
    mouse->WarpMouse = warp;
}

static void move(bb_mouse_move_event motion) {
    if (!drift.adrift) {
        place = (SDL_FPoint){motion.x, motion.y};
    } else if (motion.dx || motion.dy) {
        place.x = SDL_clamp(place.x + motion.dx, 0, Brinebox_Window->w - 1);
        place.y = SDL_clamp(place.y + motion.dy, 0, Brinebox_Window->h - 1);
        if (!drift.moved_at) drift.moved_at = Brinebox_Now();
    }
    SEND(Motion, false, place.x, place.y);
}

void Brinebox_SendMouseEvent(const bb_event *event) {
    const bb_mouse_button_event *click = &event->mouse_button;
    if (event->type == BB_EVENT_WHEEL) {
        SEND(Wheel, event->wheel.x, event->wheel.y, SDL_MOUSEWHEEL_NORMAL);
    } else if (event->type == BB_EVENT_MOUSE_MOVE && relative) {
        move_by(event->mouse_move.dx, event->mouse_move.dy);
    } else if (event->type == BB_EVENT_MOUSE_MOVE) {
        move(event->mouse_move);
    } else if (click->button < SDL_arraysize(BUTTONS)) {
        /* Where the arrow is shown is where the person meant to click. */
        if (!hidden && !drift.looking) end_drift();
        if (!relative) move((bb_mouse_move_event){click->x, click->y});
#if IS_SDL3
        SEND(Button, BUTTONS[click->button], click->down);
#else
        SEND(Button, click->down, BUTTONS[click->button]);
#endif
    }
}
