/* Prints what gamepads do. */
#include <brinebox.h>
#include <stdio.h>

int main(void) {
    bb_surface surface;
    bb_surface_open(&(bb_surface_desc){0}, &surface);
    for (bb_event event; bb_event_wait(&event, BB_FOREVER);) {
        if (event.type == BB_EVENT_GAMEPAD) {
            printf("pad %d: %d\n", event.gamepad.pad, event.gamepad.connected);
        } else if (event.type == BB_EVENT_GAMEPAD_BUTTON) {
            bb_gamepad_button_event press = event.gamepad_button;
            printf("pad %d button %d: %d\n", press.pad, press.button, press.down);
        } else if (event.type == BB_EVENT_GAMEPAD_AXIS) {
            bb_gamepad_axis_event move = event.gamepad_axis;
            printf("pad %d axis %d: %g\n", move.pad, move.axis, move.value);
        }
    }
}
