/* Pixels in the game's memory lie as the pixel store says. In commands they have no gaps. */
#pragma once

#include "encoder.h"

typedef struct pixels {
    GLsizei width, height, depth;
    GLenum format, type;
    bool is_3d;
} pixels;

/* Turns the spellings of OpenGL ES 2.0's extensions into 3.0's. It notes any error, and gives false. */
bool check_pixels(context *c, pixels *p);

uint64_t tight_bytes(const pixels *p);

/* As WebGL 2 takes them: it has no luminance or alpha in floating point, so those become RGBA. */
pixels as_sent(pixels p);

/* Gives them in that form with no gaps, or null if there is no memory for that. */
const void *unpack(context *c, const pixels *p, const void *from);

/* Whether a buffer is bound there, in which case a pointer is an offset into it. */
static inline bool has_pixel_buffer(context *c, GLenum target) {
    return *buffer_binding(c, target);
}
