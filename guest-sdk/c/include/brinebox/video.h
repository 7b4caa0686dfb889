/* Showing frames. Include <brinebox.h> instead. */
#ifndef BRINEBOX_VIDEO_H
#define BRINEBOX_VIDEO_H

#include "base.h"

/* The game's window or canvas. One can be open at a time. */
typedef struct bb_surface {
    uint32_t id;
} bb_surface;

typedef enum bb_scaling {
    BB_SCALING_WHOLE_PIXELS, /* by the largest whole number that fits: sharp */
    BB_SCALING_SMOOTH        /* as large as fits: filtered */
} bb_scaling;

/* As frames_per_second: presenting never waits. */
#define BB_UNPACED (__builtin_inff())
/* As frames_per_second: a frame for each refresh of the display, for a game that keeps time by a clock. */
#define BB_DISPLAY_RATE (-1.0f)

typedef struct bb_surface_desc {
    uint32_t width, height;  /* of your frames, from which the window's size is picked; default 640 x 360 */
    bb_scaling scaling;      /* the aspect is kept either way */
    float frames_per_second; /* 1 or more; default 60, on any display */
    const char *title;       /* UTF-8; default: the game's name */
} bb_surface_desc;

/* The order of a pixel's four bytes. Alpha is ignored. */
typedef enum bb_pixel_format {
    BB_PIXELS_RGBA,
    BB_PIXELS_BGRA /* 0xRRGGBB in a uint32_t */
} bb_pixel_format;

typedef struct bb_frame {
    const void *pixels; /* the top row */
    uint32_t width, height;
    int32_t stride; /* bytes from a row to the one below, negative if it lies before; default width * 4 */
    bb_pixel_format format;
} bb_frame;

typedef enum bb_pointer {
    BB_POINTER_VISIBLE,
    BB_POINTER_HIDDEN,
    BB_POINTER_CAPTURED /* hidden and held in the window, with unbounded relative motion */
} bb_pointer;

typedef enum bb_cursor_shape {
    BB_CURSOR_ARROW, BB_CURSOR_TEXT, BB_CURSOR_WAIT, BB_CURSOR_CROSSHAIR, BB_CURSOR_PROGRESS,
    BB_CURSOR_RESIZE_NWSE, BB_CURSOR_RESIZE_NESW, BB_CURSOR_RESIZE_EW, BB_CURSOR_RESIZE_NS,
    BB_CURSOR_MOVE, BB_CURSOR_NOT_ALLOWED, BB_CURSOR_HAND
} bb_cursor_shape;

/* The most pixels across and down a cursor. */
#define BB_CURSOR_SIDE 128

typedef struct bb_cursor {
    bb_cursor_shape shape; /* one of the system's, if `pixels` is null */
    const void *pixels;    /* RGBA, not premultiplied, with no gap between rows */
    uint32_t width, height;
    uint32_t hot_x, hot_y; /* the pixel that points */
} bb_cursor;

/* The screen that the window is on. With no window it has 1280 x 800 pixels, at 60 Hz. */
typedef struct bb_monitor {
    uint32_t width, height; /* in its own pixels, of which `scale` make one unit of the desktop */
    float scale, refresh_rate;
} bb_monitor;

BB_IMPORT(monitor_read, bb_monitor *monitor);
BB_IMPORT(surface_open, const bb_surface_desc *desc, uint32_t *surface);
BB_IMPORT(surface_configure, uint32_t surface, const bb_surface_desc *desc);
BB_IMPORT(surface_set_title, uint32_t surface, const char *text, size_t length);
BB_IMPORT(surface_set_fullscreen, uint32_t surface, uint32_t fullscreen);
BB_IMPORT(surface_set_pointer, uint32_t surface, bb_pointer pointer);
BB_IMPORT(surface_set_cursor, uint32_t surface, const bb_cursor *cursor);
BB_IMPORT(surface_move_pointer, uint32_t surface, uint32_t x, uint32_t y);
BB_IMPORT(surface_set_window_size, uint32_t surface, uint32_t width, uint32_t height);
BB_IMPORT(surface_present, uint32_t surface, const bb_frame *frame);
BB_IMPORT(surface_close, uint32_t surface);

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
