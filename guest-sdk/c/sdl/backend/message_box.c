/* Message boxes, as the player's dialogs. */
#include "backend.h"

#if IS_SDL3
#define ID buttonID
#else
#define ID buttonid
#endif

/* What is too long is cut short. */
static bb_sys_text text_of(const char *text, size_t limit) {
    return (bb_sys_text){text, text ? strnlen(text, limit) : 0};
}

Status Brinebox_ShowMessageBox(const SDL_MessageBoxData *box, int *button) {
    int count = box->numbuttons, on_enter = -1, on_escape = -1;
    if (count > BB_DIALOG_BUTTONS) return SDL_SetError("a message box has at most %d buttons", BB_DIALOG_BUTTONS);

    /* As on other systems, the first is at the right unless the game says otherwise. */
    bool is_reversed = !(box->flags & SDL_MESSAGEBOX_BUTTONS_LEFT_TO_RIGHT);
    const SDL_MessageBoxButtonData *buttons[BB_DIALOG_BUTTONS];
    bb_sys_text labels[BB_DIALOG_BUTTONS] = {{"OK", 2}};
    for (int i = 0; i < count; i++) {
        int place = is_reversed ? count - 1 - i : i;
        buttons[place] = &box->buttons[i];
        labels[place] = text_of(box->buttons[i].text, BB_DIALOG_LINE_BYTES);
        if (box->buttons[i].flags & SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT) on_enter = place;
        if (box->buttons[i].flags & SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT) on_escape = place;
    }
    if (on_enter < 0) on_enter = on_escape;
    if (on_enter < 0) on_enter = is_reversed && count ? count - 1 : 0;

    bb_sys_dialog dialog = {text_of(box->title, BB_DIALOG_LINE_BYTES),
                            text_of(box->message, BB_DIALOG_TEXT_BYTES), labels, SDL_max(count, 1), on_enter};
    int choice, error = bb_sys_dialog_show(&dialog, &choice);
    if (error) return Brinebox_Check(error, "show a message box");
    if (choice < 0) choice = on_escape;
    *button = choice >= 0 && count ? buttons[choice]->ID : -1;
    return SUCCESS;
}
