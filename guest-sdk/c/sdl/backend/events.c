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

static uint32_t locks;

static void apply_locks(void) {
#if IS_SDL3
    const SDL_Keymod caps = SDL_KMOD_CAPS, num = SDL_KMOD_NUM;
#else
    const SDL_Keymod caps = KMOD_CAPS, num = KMOD_NUM;
#endif
    SDL_Keymod on = (locks & BB_LOCK_CAPS ? caps : 0) | (locks & BB_LOCK_NUM ? num : 0);
    SDL_SetModState((SDL_GetModState() & ~(caps | num)) | on);
}

void Brinebox_ReadLocks(void) {
    bb_input_read_locks(&locks);
    apply_locks();
}

static void send_key(const bb_key_event *key) {
#if IS_SDL3
    SDL_SendKeyboardKey(0, SDL_DEFAULT_KEYBOARD_ID, key->code, (SDL_Scancode)key->code, key->down);
#else
    SDL_SendKeyboardKey(key->down, (SDL_Scancode)key->code);
#endif
    /* SDL takes each press of a lock's key to turn it over, but the player knows. */
    if (key->code == BB_KEY_CAPS_LOCK || key->code == BB_KEY_NUM_LOCK) apply_locks();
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
    case BB_EVENT_RESIZE:
        Brinebox_FollowResize();
        break;
    default:
        break;
    }
}

void SDL_SendPendingSignalEvents(void) {
    Brinebox_RunBackground();
    Brinebox_CheckMouseLook();
    Brinebox_FitFullscreen();
    Brinebox_FollowWindowSize();
    for (bb_event event; bb_event_poll(&event);) {
        if (event.type == BB_EVENT_QUIT) {
            send_quit();
        } else if (event.type == BB_EVENT_FULLSCREEN) {
            Brinebox_FillsScreen = event.on;
        } else if (event.type == BB_EVENT_LOCKS) {
            locks = event.locks;
            apply_locks();
        } else if (Brinebox_Window) {
            send_to_window(&event);
        }
    }
}
