/* Prints fingers, text, compositions, pastes and keys with their labels. F2 starts text input and F4
 * stops it, F6 copies, and F7 rumbles. With an argument it leaves fingers to be the mouse, and with
 * `unseen` it shows no frame. */
#include <brinebox.h>
#include <stdio.h>

static bb_surface surface;
static char text[BB_COMPOSITION_BYTES];

static void act_on(bb_key key) {
    if (key == BB_KEY_F2) bb_surface_start_text_input(surface, &(bb_text_field){10, 70, 100, 20});
    if (key == BB_KEY_F4) bb_surface_stop_text_input(surface);
    if (key == BB_KEY_F6) bb_clipboard_write("from the game");
    if (key == BB_KEY_F7) bb_gamepad_rumble(0, &(bb_rumble){1, 0.5f, 60000});
}

static void print_event(const bb_event *event) {
    static const char *const phases[] = {"began", "moved", "ended", "cancelled"};
    const bb_touch_event *touch = &event->touch;
    bb_selection selection;
    uint32_t label;
    switch (event->type) {
    case BB_EVENT_TOUCH:
        printf("finger %d %s at %.0f %.0f\n", touch->finger, phases[touch->phase], touch->x, touch->y);
        break;
    case BB_EVENT_MOUSE_BUTTON:
        printf("button %d at %.0f %.0f\n", event->mouse_button.down, event->mouse_button.x, event->mouse_button.y);
        break;
    case BB_EVENT_KEY:
        if (event->key.repeat) break;
        if (event->key.down) act_on(event->key.code);
        bb_input_read_key_label(event->key.code, &label);
        printf("key %d %d %c\n", event->key.code, event->key.down, label && label < 128 ? label : '-');
        break;
    case BB_EVENT_TEXT: printf("text %x\n", event->character); break;
    case BB_EVENT_COMPOSITION:
        bb_composition_read(text, sizeof text, &selection);
        printf("composing [%s] %d %d\n", text, selection.start, selection.end);
        break;
    case BB_EVENT_PASTE:
        bb_clipboard_read(text, sizeof text, NULL);
        printf("pasted [%s]\n", text);
        break;
    case BB_EVENT_FOCUS: printf("focus %d\n", event->on); break;
    case BB_EVENT_GAMEPAD: printf("pad %d %d\n", event->gamepad.pad, event->gamepad.connected); break;
    case BB_EVENT_GAMEPAD_BUTTON:
        printf("pad button %d %d\n", event->gamepad_button.button, event->gamepad_button.down);
        break;
    case BB_EVENT_GAMEPAD_AXIS:
        printf("pad axis %d %.1f\n", event->gamepad_axis.axis, event->gamepad_axis.value);
        break;
    default: break;
    }
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    static uint32_t pixels[100][160];
    if (argc == 1) bb_touch_set_mode(BB_TOUCH_AS_FINGERS);
    bb_clipboard_read(text, sizeof text, NULL);
    printf("clipboard [%s]\n", text);
    bb_surface_open(&(bb_surface_desc){.width = 160, .height = 100}, &surface);
    if (argc == 1 || strcmp(argv[1], "unseen")) bb_surface_present(surface, &(bb_frame){pixels, 160, 100});
    for (bb_event event; bb_event_wait(&event, BB_FOREVER) && event.type != BB_EVENT_QUIT;) {
        print_event(&event);
    }
    return 0;
}
