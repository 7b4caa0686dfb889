/* Takes the place of the player's input_read: a gamepad appears in the second place, then moves. */
#include <brinebox/base.h>

#undef BB_IMPORT
#define BB_IMPORT(name, ...) int bb_sys_##name(__VA_ARGS__)
#include <brinebox/input.h>

int bb_sys_input_read(bb_input *input) {
    static int reads;
    *input = (bb_input){.focused = 1};
    bb_gamepad *pad = &input->gamepads[1];
    reads++;
    pad->connected = reads > 5;
    if (reads > 50) pad->buttons = 1 << BB_BUTTON_NORTH;
    if (reads > 100) pad->axes[BB_AXIS_RIGHT_Y] = -1;
    if (reads > 150) pad->axes[BB_AXIS_LEFT_TRIGGER] = 1;
    return 0;
}
