/* Takes the player's events. SDL asks for pending signals at every pump, even with no video, so
 * that is where this is done. */
#include "backend.h"

#include "events/SDL_events_c.h"

#define SDL_SendPendingSignalEvents SDL_SendPendingSignalEvents_unused
#include "events/SDL_quit.c"
#undef SDL_SendPendingSignalEvents

static void send_quit(void) {
    /* SDL follows the last window's closing with a quit event. */
    if (!Brinebox_Window) {
        SDL_SendQuit();
        return;
    }
#if IS_SDL3
    SDL_SendWindowEvent(Brinebox_Window, SDL_EVENT_WINDOW_CLOSE_REQUESTED, 0, 0);
#else
    SDL_SendWindowEvent(Brinebox_Window, SDL_WINDOWEVENT_CLOSE, 0, 0);
#endif
}

static void send_key(const bb_key_event *key) {
#if IS_SDL3
    SDL_SendKeyboardKey(0, SDL_DEFAULT_KEYBOARD_ID, key->code, (SDL_Scancode)key->code, key->down);
#else
    SDL_SendKeyboardKey(key->down, (SDL_Scancode)key->code);
#endif
}

static void send_text(uint32_t character) {
    char text[5] = "";
    SDL_UCS4ToUTF8(character, text);
    SDL_SendKeyboardText(text);
}

static void send_to_window(const bb_event *event) {
    switch (event->type) {
    case BB_EVENT_KEY:
        send_key(&event->key);
        break;
    case BB_EVENT_TEXT:
        send_text(event->character);
        break;
    case BB_EVENT_FOCUS:
        SDL_SetKeyboardFocus(event->on ? Brinebox_Window : NULL);
        break;
    case BB_EVENT_MOUSE_MOVE:
    case BB_EVENT_MOUSE_BUTTON:
    case BB_EVENT_WHEEL:
        Brinebox_SendMouseEvent(event);
        break;
    default:
        break;
    }
}

void SDL_SendPendingSignalEvents(void) {
    Brinebox_RunBackground();
    for (bb_event event; bb_event_poll(&event);) {
        if (event.type == BB_EVENT_QUIT) {
            send_quit();
        } else if (Brinebox_Window) {
            send_to_window(&event);
        }
    }
}
