/* Showing frames. Include <brinebox.h> instead. */
#ifndef BRINEBOX_VIDEO_H
#define BRINEBOX_VIDEO_H

#include "abi.generated.h"

/* The game's window or canvas. One can be open at a time. */
typedef struct bb_surface {
    uint32_t id;
} bb_surface;

/* It needs no open surface. */
static inline int bb_monitor_read(bb_monitor *monitor) {
    return bb_sys_monitor_read(monitor);
}

/* Sets the title, of at most 1024 bytes. */
static inline int bb_surface_set_title(bb_surface surface, const char *title) {
    return bb_sys_surface_set_title(surface.id, title, strlen(title));
}

/* Closes the surface, which leaves fullscreen and frees the pointer. */
static inline int bb_surface_close(bb_surface surface) {
    return bb_sys_surface_close(surface.id);
}

/* Opens the surface; EBUSY if it is open. */
static inline int bb_surface_open(const bb_surface_desc *desc, bb_surface *surface) {
    int error = bb_sys_surface_open(desc, &surface->id);
    if (!error && desc->title && (error = bb_surface_set_title(*surface, desc->title))) {
        bb_surface_close(*surface);
    }
    return error;
}

/* Replaces the settings given at opening; a null title keeps the present one. */
static inline int bb_surface_configure(bb_surface surface, const bb_surface_desc *desc) {
    int error = bb_sys_surface_configure(surface.id, desc);
    return error || !desc->title ? error : bb_surface_set_title(surface, desc->title);
}

/* Asks for fullscreen, or to leave it. BB_EVENT_FULLSCREEN says when that happens. */
static inline int bb_surface_set_fullscreen(bb_surface surface, bool fullscreen) {
    return bb_sys_surface_set_fullscreen(surface.id, fullscreen);
}

/* Shows, hides or captures the pointer. BB_EVENT_CAPTURE says when capture begins and ends. */
static inline int bb_surface_set_pointer(bb_surface surface, bb_pointer pointer) {
    return bb_sys_surface_set_pointer(surface.id, pointer);
}

/* Sets what the pointer looks like while it is visible. A picture is enlarged with the frames. */
static inline int bb_surface_set_cursor(bb_surface surface, const bb_cursor *cursor) {
    return bb_sys_surface_set_cursor(surface.id, cursor);
}

/* Asks to move the pointer to a pixel of the frame. If it moves, there is an event with no motion.
 * Browsers and Wayland never move it: for mouse-look, capture it. */
static inline int bb_surface_move_pointer(bb_surface surface, uint32_t x, uint32_t y) {
    return bb_sys_surface_move_pointer(surface.id, x, y);
}

/* Asks for a window with this many of the screen's pixels inside, whatever the frames' size. With
 * 0 x 0, the player picks again. A browser leaves the size to the page. */
static inline int bb_surface_set_window_size(bb_surface surface, uint32_t width, uint32_t height) {
    return bb_sys_surface_set_window_size(surface.id, width, height);
}

/* Copies a frame of any size to the screen, then waits until the next is due. */
static inline int bb_surface_present(bb_surface surface, const bb_frame *frame) {
    return bb_sys_surface_present(surface.id, frame);
}

#endif
