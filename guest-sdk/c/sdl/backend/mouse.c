/* The mouse. The pointer is always the system's arrow: a game's own cursors are accepted, not shown. */
#include "backend.h"

#include "events/SDL_events_c.h"

static const Uint8 BUTTONS[] = {
    [BB_MOUSE_LEFT] = SDL_BUTTON_LEFT, [BB_MOUSE_MIDDLE] = SDL_BUTTON_MIDDLE,
    [BB_MOUSE_RIGHT] = SDL_BUTTON_RIGHT, [BB_MOUSE_BACK] = SDL_BUTTON_X1,
    [BB_MOUSE_FORWARD] = SDL_BUTTON_X2,
};

static bool hidden, relative;

void Brinebox_ApplyPointer(void) {
    bb_pointer pointer = hidden ? BB_POINTER_HIDDEN : BB_POINTER_VISIBLE;
    if (relative) pointer = BB_POINTER_CAPTURED;
    if (Brinebox_Window) bb_surface_set_pointer(Brinebox_Surface, pointer);
}

static Status show_cursor(SDL_Cursor *cursor) {
    if (hidden != !cursor) {
        hidden = !cursor;
        Brinebox_ApplyPointer();
    }
    return SUCCESS;
}

static Status set_relative(Flag on) {
    relative = on;
    Brinebox_ApplyPointer();
    return SUCCESS;
}

static SDL_Cursor *create_system_cursor(SDL_SystemCursor) { return SDL_calloc(1, sizeof(SDL_Cursor)); }
static SDL_Cursor *create_cursor(SDL_Surface *, int, int) { return create_system_cursor(0); }
static void free_cursor(SDL_Cursor *cursor) { SDL_free(cursor); }

void Brinebox_InstallMouse(void) {
    SDL_Mouse *mouse = SDL_GetMouse();
    hidden = relative = false;
    mouse->CreateCursor = create_cursor;
    mouse->CreateSystemCursor = create_system_cursor;
    mouse->FreeCursor = free_cursor;
    mouse->ShowCursor = show_cursor;
    mouse->SetRelativeMouseMode = set_relative;
    SDL_SetDefaultCursor(create_system_cursor(0));
}

#if IS_SDL3

#define SEND(what, ...) SDL_SendMouse##what(0, Brinebox_Window, SDL_DEFAULT_MOUSE_ID, __VA_ARGS__)

static void move_by(float dx, float dy) { SEND(Motion, true, dx, dy); }

#else

#define SEND(what, ...) SDL_SendMouse##what(Brinebox_Window, 0, __VA_ARGS__)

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

void Brinebox_SendMouseEvent(const bb_event *event) {
    const bb_mouse_button_event *click = &event->mouse_button;
    if (event->type == BB_EVENT_WHEEL) {
        SEND(Wheel, event->wheel.x, event->wheel.y, SDL_MOUSEWHEEL_NORMAL);
    } else if (event->type == BB_EVENT_MOUSE_MOVE && relative) {
        move_by(event->mouse_move.dx, event->mouse_move.dy);
    } else if (event->type == BB_EVENT_MOUSE_MOVE) {
        SEND(Motion, false, event->mouse_move.x, event->mouse_move.y);
    } else if (click->button < SDL_arraysize(BUTTONS)) {
        if (!relative) SEND(Motion, false, click->x, click->y);
#if IS_SDL3
        SEND(Button, BUTTONS[click->button], click->down);
#else
        SEND(Button, click->down, BUTTONS[click->button]);
#endif
    }
}
