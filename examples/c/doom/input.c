/* Keys, mouse and gamepad, as Doom's events. */
#include "d_event.h"
#include "doomgeneric.h"
#include "doomkeys.h"
#include "doomstat.h"
#include "i_system.h"
#include "platform.h"

#define MOUSE_SPEED 4
#define STICK_TURN_SPEED 120
#define STICK_THRESHOLD 0.4f

static const unsigned char named_keys[256] = {
    [BB_KEY_ENTER] = KEY_ENTER,       [BB_KEY_NUMPAD_ENTER] = KEY_ENTER,
    [BB_KEY_ESCAPE] = KEY_ESCAPE,     [BB_KEY_BACKSPACE] = KEY_BACKSPACE,
    [BB_KEY_TAB] = KEY_TAB,           [BB_KEY_PAUSE] = KEY_PAUSE,
    [BB_KEY_UP] = KEY_UPARROW,        [BB_KEY_DOWN] = KEY_DOWNARROW,
    [BB_KEY_LEFT] = KEY_LEFTARROW,    [BB_KEY_RIGHT] = KEY_RIGHTARROW,
    [BB_KEY_COMMA] = KEY_STRAFE_L,    [BB_KEY_PERIOD] = KEY_STRAFE_R,
    [BB_KEY_LEFT_CONTROL] = KEY_FIRE, [BB_KEY_RIGHT_CONTROL] = KEY_FIRE,
    [BB_KEY_LEFT_SHIFT] = KEY_RSHIFT, [BB_KEY_RIGHT_SHIFT] = KEY_RSHIFT,
    [BB_KEY_LEFT_ALT] = KEY_RALT,     [BB_KEY_RIGHT_ALT] = KEY_RALT,
    [BB_KEY_MINUS] = KEY_MINUS,       [BB_KEY_EQUAL] = KEY_EQUALS,
    [BB_KEY_F11] = KEY_F11,           [BB_KEY_F12] = KEY_F12,
    [BB_KEY_SPACE] = KEY_USE,         [BB_KEY_0] = '0',
};

static const unsigned char button_keys[BB_BUTTON_GUIDE + 1] = {
    [BB_BUTTON_SOUTH] = KEY_ENTER,        [BB_BUTTON_WEST] = KEY_USE,
    [BB_BUTTON_START] = KEY_ESCAPE,       [BB_BUTTON_SELECT] = KEY_TAB,
    [BB_BUTTON_RIGHT_TRIGGER] = KEY_FIRE, [BB_BUTTON_LEFT_TRIGGER] = KEY_RSHIFT,
    [BB_BUTTON_UP] = KEY_UPARROW,         [BB_BUTTON_DOWN] = KEY_DOWNARROW,
    [BB_BUTTON_LEFT] = KEY_LEFTARROW,     [BB_BUTTON_RIGHT] = KEY_RIGHTARROW,
};

/* Zero for a key that Doom has no use for. */
static unsigned char doom_key(const bb_key_event *key) {
    bb_key code = key->code;
    if (code >= BB_KEY_A && code <= BB_KEY_Z) return 'a' + (code - BB_KEY_A);
    if (code >= BB_KEY_1 && code <= BB_KEY_9) return '1' + (code - BB_KEY_1);
    if (code >= BB_KEY_F1 && code <= BB_KEY_F10) return KEY_F1 + (code - BB_KEY_F1);
    /* For the name of a saved game. */
    if (code == BB_KEY_SPACE && key->down && menuactive) return ' ';
    return named_keys[code];
}

/* -1, 0 or 1. */
static int direction(const bb_input *input, bb_key negative, bb_key positive, bb_gamepad_axis axis) {
    float stick = input->gamepads[0].axes[axis];
    return (bb_key_is_down(input, positive) || stick > STICK_THRESHOLD) -
           (bb_key_is_down(input, negative) || stick < -STICK_THRESHOLD);
}

/* The mouse, the sticks, and W, A, S and D. */
static void post_analogue_input(void) {
    static boolean was_playing;
    boolean is_playing = gamestate == GS_LEVEL && !menuactive && !paused && !demoplayback;
    if (is_playing != was_playing) {
        bb_surface_set_pointer(surface, is_playing ? BB_POINTER_CAPTURED : BB_POINTER_VISIBLE);
    }
    bb_input input;
    bb_input_read(&input);
    if (!is_playing) input = (bb_input){0};
    if (is_playing || was_playing) {
        float turn = (input.captured ? input.mouse_dx * MOUSE_SPEED : 0) +
                     input.gamepads[0].axes[BB_AXIS_RIGHT_X] * STICK_TURN_SPEED;
        int fire = input.captured && input.mouse_buttons & 1 << BB_MOUSE_LEFT;
        D_PostEvent(&(event_t){.type = ev_mouse, .data1 = fire, .data2 = turn});
        /* As a joystick, so that the arrow keys still move and the letters still spell. */
        D_PostEvent(&(event_t){
            .type = ev_joystick,
            .data3 = direction(&input, BB_KEY_W, BB_KEY_S, BB_AXIS_LEFT_Y),
            .data4 = direction(&input, BB_KEY_A, BB_KEY_D, BB_AXIS_LEFT_X),
        });
    }
    was_playing = is_playing;
}

/* Called for each tic, until it has no more. */
int DG_GetKey(int *pressed, unsigned char *key) {
    bb_event event;
    while (bb_event_poll(&event)) {
        *key = 0;
        if (event.type == BB_EVENT_QUIT) {
            I_Quit();
        } else if (event.type == BB_EVENT_KEY && !event.key.repeat) {
            *key = doom_key(&event.key);
            *pressed = event.key.down;
        } else if (event.type == BB_EVENT_GAMEPAD_BUTTON) {
            *key = button_keys[event.gamepad_button.button];
            *pressed = event.gamepad_button.down;
        }
        if (*key) return 1;
    }
    post_analogue_input();
    return 0;
}
