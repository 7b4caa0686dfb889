/* Input, as events and as state. Flags are 0 or 1. Include <brinebox.h> instead. */
#ifndef BRINEBOX_INPUT_H
#define BRINEBOX_INPUT_H

#include "base.h"
#include "keys.h"

#define BB_GAMEPADS 4

typedef enum bb_mouse_button {
    BB_MOUSE_LEFT, BB_MOUSE_MIDDLE, BB_MOUSE_RIGHT, BB_MOUSE_BACK, BB_MOUSE_FORWARD
} bb_mouse_button;

/* By place: SOUTH is A on an Xbox pad, and the cross on a PlayStation's. */
typedef enum bb_gamepad_button {
    BB_BUTTON_SOUTH, BB_BUTTON_EAST, BB_BUTTON_WEST, BB_BUTTON_NORTH,
    BB_BUTTON_LEFT_SHOULDER, BB_BUTTON_RIGHT_SHOULDER, BB_BUTTON_LEFT_TRIGGER, BB_BUTTON_RIGHT_TRIGGER,
    BB_BUTTON_SELECT, BB_BUTTON_START, BB_BUTTON_LEFT_STICK, BB_BUTTON_RIGHT_STICK,
    BB_BUTTON_UP, BB_BUTTON_DOWN, BB_BUTTON_LEFT, BB_BUTTON_RIGHT, BB_BUTTON_GUIDE
} bb_gamepad_button;

/* Sticks go from -1 to 1, positive right and down; triggers from 0 to 1. */
typedef enum bb_gamepad_axis {
    BB_AXIS_LEFT_X, BB_AXIS_LEFT_Y, BB_AXIS_RIGHT_X, BB_AXIS_RIGHT_Y,
    BB_AXIS_LEFT_TRIGGER, BB_AXIS_RIGHT_TRIGGER
} bb_gamepad_axis;

typedef enum bb_lock { BB_LOCK_CAPS = 1, BB_LOCK_NUM = 2 } bb_lock;

/* In the screen's own pixels, of which `scale` make one unit of the desktop. */
typedef struct bb_window_size {
    uint32_t width, height;
    float scale;
} bb_window_size;

/* Each comment names the member of bb_event that goes with the type. */
typedef enum bb_event_type {
    BB_EVENT_NONE,
    BB_EVENT_QUIT,           /* save and leave: the game is ended a second later */
    BB_EVENT_KEY,            /* key */
    BB_EVENT_TEXT,           /* character */
    BB_EVENT_MOUSE_MOVE,     /* mouse_move */
    BB_EVENT_MOUSE_BUTTON,   /* mouse_button */
    BB_EVENT_WHEEL,          /* wheel */
    BB_EVENT_GAMEPAD,        /* gamepad */
    BB_EVENT_GAMEPAD_BUTTON, /* gamepad_button */
    BB_EVENT_GAMEPAD_AXIS,   /* gamepad_axis */
    BB_EVENT_FOCUS,          /* on; all that is held is released before focus is lost */
    BB_EVENT_RESIZE,         /* window */
    BB_EVENT_FULLSCREEN,     /* on */
    BB_EVENT_CAPTURE,        /* on */
    BB_EVENT_MESSAGE,        /* call bb_message_receive */
    BB_EVENT_FETCH,          /* handle: the id of a request that has news */
    BB_EVENT_SOCKET,         /* handle: the id of a WebSocket that has news */
    BB_EVENT_LOCKS           /* locks; only once the game has called bb_input_read_locks */
} bb_event_type;

typedef struct bb_key_event { bb_key code; uint32_t down, repeat; } bb_key_event;
/* In the pixels of your frame; but while captured, dx and dy are in the mouse's own units. */
typedef struct bb_mouse_move_event { float x, y, dx, dy; } bb_mouse_move_event;
typedef struct bb_mouse_button_event { bb_mouse_button button; uint32_t down; float x, y; } bb_mouse_button_event;
/* In notches: positive is right, and away from the person. */
typedef struct bb_wheel_event { float x, y; } bb_wheel_event;
typedef struct bb_gamepad_event { uint32_t pad, connected; } bb_gamepad_event;
typedef struct bb_gamepad_button_event { uint32_t pad; bb_gamepad_button button; uint32_t down; } bb_gamepad_button_event;
typedef struct bb_gamepad_axis_event { uint32_t pad; bb_gamepad_axis axis; float value; } bb_gamepad_axis_event;

typedef struct bb_event {
    bb_event_type type;
    __extension__ union {
        bb_key_event key;
        uint32_t character; /* a Unicode code point, as the keyboard's layout gives it */
        bb_mouse_move_event mouse_move;
        bb_mouse_button_event mouse_button;
        bb_wheel_event wheel;
        bb_gamepad_event gamepad;
        bb_gamepad_button_event gamepad_button;
        bb_gamepad_axis_event gamepad_axis;
        bb_window_size window;
        uint32_t on;
        uint32_t handle;
        uint32_t locks; /* bb_lock bits */
        uint32_t reserved[7];
    };
} bb_event;

typedef struct bb_gamepad {
    uint32_t connected;
    uint32_t buttons; /* bit n is bb_gamepad_button n */
    float axes[6];    /* by bb_gamepad_axis */
} bb_gamepad;

typedef struct bb_input {
    uint32_t keys[8]; /* see bb_key_is_down */
    float mouse_x, mouse_y;
    float mouse_dx, mouse_dy, wheel_x, wheel_y; /* since the last read */
    uint32_t mouse_buttons;                     /* bit n is bb_mouse_button n */
    bb_window_size window;
    uint32_t focused, fullscreen, captured, quit_requested;
    bb_gamepad gamepads[BB_GAMEPADS];
} bb_input;

BB_IMPORT(event_wait, uint64_t timeout, bb_event *event);
BB_IMPORT(input_read, bb_input *input);
BB_IMPORT(input_read_locks, uint32_t *locks);

/* Takes the next event, waiting up to `timeout` for one; false if none came. */
static inline bool bb_event_wait(bb_event *event, uint64_t timeout) {
    return bb_sys_event_wait(timeout, event) == 0 && event->type != BB_EVENT_NONE;
}

/* Takes the next event; false if there is none. */
static inline bool bb_event_poll(bb_event *event) {
    return bb_event_wait(event, 0);
}

/* Reads how things stand now, whether or not their events have been taken. */
static inline int bb_input_read(bb_input *input) {
    return bb_sys_input_read(input);
}

/* Reads which bb_lock bits are on, and has each later change come as an event. */
static inline int bb_input_read_locks(uint32_t *locks) {
    return bb_sys_input_read_locks(locks);
}

static inline bool bb_key_is_down(const bb_input *input, bb_key key) {
    return (uint32_t)key < 256 && (input->keys[key / 32] >> (key % 32) & 1);
}

#endif
