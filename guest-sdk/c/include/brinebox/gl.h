/* Contexts for OpenGL ES 2.0 and 3.0. Link with -lGLESv2. */
#ifndef BRINEBOX_GL_H
#define BRINEBOX_GL_H

#include "../brinebox.h"

enum { BB_GL_DEFAULT_WIDTH = 640, BB_GL_DEFAULT_HEIGHT = 360 };

/* Up to 8 can exist at once, or 4 in a browser. They share no objects. */
typedef struct bb_gl_context bb_gl_context;

typedef struct bb_gl_desc {
    uint32_t width, height; /* of the default framebuffer, and so of your frames */
    uint32_t version;       /* what GL_VERSION says: 2, or by default 3 */
    bool alpha, depth, stencil, antialias;
    bool preserve;      /* the picture stays in the framebuffer after a swap */
    bool debug;         /* glGetError always asks the driver, which is slow */
    bool hardware_only; /* fail, and tell the person nothing, unless there is a graphics processor */
    bool desktop;       /* OpenGL 1.x and 2.1, in place of ES; link with -lGL */
} bb_gl_desc;

/* Makes a context, which is not yet current. If there is no OpenGL here it gives ENODEV, and `error`,
 * which may be null, says why. */
BB_EXTERN int bb_gl_create(const bb_gl_desc *desc, bb_gl_context **context, bb_error *error);

/* It must not be current on another thread. */
BB_EXTERN void bb_gl_destroy(bb_gl_context *context);

/* Sends this thread's GL calls to a context, or with null to none. EBUSY if another thread has it. */
BB_EXTERN int bb_gl_make_current(bb_gl_context *context);

BB_EXTERN bb_gl_context *bb_gl_current(void);

/* Gives what the context really has, and its present size. */
BB_EXTERN void bb_gl_describe(const bb_gl_context *context, bb_gl_desc *desc);

/* Resizes and clears the default framebuffer. The viewport stays as it was. */
BB_EXTERN int bb_gl_resize(bb_gl_context *context, uint32_t width, uint32_t height);

/* Shows the default framebuffer, then waits until the next frame is due. ENODEV once it is lost. */
BB_EXTERN int bb_gl_swap(bb_gl_context *context, bb_surface surface);

/* A lost context draws nothing more; a new one may work. `error`, which may be null, says why. */
BB_EXTERN bool bb_gl_lost(bb_gl_context *context, bb_error *error);

/* The function with this name, such as "glClear", or null. It serves every context of the same
 * kind, ES or desktop, as the current one. */
BB_EXTERN void *bb_gl_proc(const char *name);

#endif
