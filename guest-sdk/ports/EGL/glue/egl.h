/* EGL with one display. A context draws into a framebuffer of its own, which takes the size of the
 * surface that it is made current with. So a surface has no pixels apart from its context. */
#pragma once

#define EGL_EGLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <brinebox.h>
#include <brinebox/desktop_gl.h>
#include <brinebox/gl.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* A configuration is one more than a set of these. */
enum { HAS_ALPHA = 1, HAS_DEPTH = 2, HAS_STENCIL = 4, HAS_SAMPLES = 8, CONFIGS = 16 };

#define DISPLAY ((EGLDisplay)1)

extern _Thread_local EGLint last_error;
extern _Thread_local EGLenum bound_api;
extern bool is_initialized;

/* Whether the game linked -lGL. */
static inline bool has_desktop_gl(void) {
    return bb_gl_desktop_create;
}

/* Unless the condition holds, sets the error and returns 0, which is false and every kind of none. */
#define REQUIRE(condition, error) \
    do {                          \
        if (condition) break;     \
        last_error = error;       \
        return 0;                 \
    } while (0)

#define REQUIRE_DISPLAY(display)                   \
    last_error = EGL_SUCCESS;                      \
    REQUIRE(display == DISPLAY, EGL_BAD_DISPLAY);  \
    REQUIRE(is_initialized, EGL_NOT_INITIALIZED)

#define REQUIRE_CONFIG(config) REQUIRE((uintptr_t)config - 1 < CONFIGS, EGL_BAD_CONFIG)

static inline bool config_has(EGLConfig config, unsigned feature) {
    return ((uintptr_t)config - 1) & feature;
}

EGLint attribute_in(const EGLint *list, EGLint name, EGLint otherwise);

/* The start of a surface or a context. It is freed once it is both destroyed and not current. */
typedef struct handle {
    struct handle *next;
    void (*release)(struct handle *);
    EGLConfig config;
    int uses;
} handle;

void add_handle(handle *h);
/* Whether it is live, and of the kind that `release` frees. */
bool is_handle(const void *candidate, void (*release)(handle *));
void destroy_handle(handle *h);
void exchange_use(handle *old, handle *used);

typedef struct surface {
    handle base;
    /* A pbuffer has none. */
    bb_surface window;
    bb_surface_desc desc;
} surface;

void release_surface(handle *h);
