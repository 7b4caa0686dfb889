/* Asking the person. Include <brinebox.h> instead. */
#ifndef BRINEBOX_DIALOG_H
#define BRINEBOX_DIALOG_H

#include "abi.generated.h"

typedef struct bb_dialog_desc {
    const char *title, *text;               /* UTF-8; the text may have line feeds */
    const char *buttons[BB_DIALOG_BUTTONS]; /* from left to right, up to the first null; default OK */
    uint32_t default_button;                /* the one that Enter presses, and that is chosen with no window */
} bb_dialog_desc;

static inline bb_sys_text bb_text_(const char *text) {
    bb_sys_text measured = {text, text ? strlen(text) : 0};
    return measured;
}

/* Shows a message over the game, and waits. `choice` gets the index of the button that was pressed,
 * or -1 after Escape or a request to quit. It needs no open surface. EBUSY if a dialog is open. */
static inline int bb_dialog_show(const bb_dialog_desc *desc, int *choice) {
    bb_sys_text buttons[BB_DIALOG_BUTTONS] = {{"OK", 2}};
    uint32_t count = 0;
    for (; count < BB_DIALOG_BUTTONS && desc->buttons[count]; count++) {
        buttons[count] = bb_text_(desc->buttons[count]);
    }
    bb_sys_dialog dialog = {bb_text_(desc->title), bb_text_(desc->text), buttons, count ? count : 1,
                            desc->default_button};
    return bb_sys_dialog_show(&dialog, choice);
}

#endif
