#include <GLES3/gl3.h>

#include "egl.h"

typedef struct context {
    handle base;
    bb_gl_context *gl;
    EGLint version;
    EGLenum api;
    bool has_had_surface;
} context;

static _Thread_local context *current;
static _Thread_local surface *current_surface;

static void release_context(handle *h) {
    bb_gl_destroy(((context *)h)->gl);
}

/* EGL says that no version means 1, which of ES there is not. */
EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared, const EGLint *list) {
    REQUIRE_DISPLAY(display);
    REQUIRE_CONFIG(config);
    EGLint major = attribute_in(list, EGL_CONTEXT_MAJOR_VERSION, 2), minor = attribute_in(list, EGL_CONTEXT_MINOR_VERSION, 0);
    bool is_desktop = bound_api == EGL_OPENGL_API;
    REQUIRE(is_desktop ? major == 1 || (major == 2 && minor <= 1) : (major == 2 || major == 3) && !minor, EGL_BAD_MATCH);
    REQUIRE(!shared, EGL_BAD_MATCH);
    bb_gl_desc desc = {
        .width = 1,
        .height = 1,
        .version = is_desktop ? 0 : major,
        .desktop = is_desktop,
        .alpha = config_has(config, HAS_ALPHA),
        .depth = config_has(config, HAS_DEPTH),
        .stencil = config_has(config, HAS_STENCIL),
        .antialias = config_has(config, HAS_SAMPLES),
        .debug = attribute_in(list, EGL_CONTEXT_OPENGL_DEBUG, EGL_FALSE)
                 || attribute_in(list, EGL_CONTEXT_FLAGS_KHR, 0) & EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR,
    };
    context *c = calloc(1, sizeof *c);
    bool is_made = c && !bb_gl_create(&desc, &c->gl, NULL);
    if (!is_made) free(c);
    REQUIRE(is_made, EGL_BAD_ALLOC);
    c->base = (handle){.release = release_context, .config = config};
    c->version = major, c->api = bound_api;
    add_handle(&c->base);
    return c;
}

EGLBoolean eglDestroyContext(EGLDisplay display, EGLContext candidate) {
    REQUIRE_DISPLAY(display);
    REQUIRE(is_handle(candidate, release_context), EGL_BAD_CONTEXT);
    destroy_handle(candidate);
    return EGL_TRUE;
}

static EGLBoolean make_current(context *c, surface *s) {
    int error = s && s->desc.width && s->desc.height ? bb_gl_resize(c->gl, s->desc.width, s->desc.height) : 0;
    if (!error) error = bb_gl_make_current(c ? c->gl : NULL);
    REQUIRE(!error, error == EBUSY ? EGL_BAD_ACCESS : error == ENODEV ? EGL_CONTEXT_LOST : EGL_BAD_ALLOC);
    if (s && !c->has_had_surface) {
        c->has_had_surface = true;
        /* A desktop context's own functions, if it is one. */
        ((PFNGLVIEWPORTPROC)bb_gl_proc("glViewport"))(0, 0, s->desc.width, s->desc.height);
        ((PFNGLSCISSORPROC)bb_gl_proc("glScissor"))(0, 0, s->desc.width, s->desc.height);
    }
    exchange_use((handle *)current, (handle *)c);
    exchange_use((handle *)current_surface, (handle *)s);
    current = c, current_surface = s;
    return EGL_TRUE;
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext candidate) {
    last_error = EGL_SUCCESS;
    if (!draw && !read && !candidate) return make_current(NULL, NULL);
    REQUIRE_DISPLAY(display);
    REQUIRE(draw == read && candidate, EGL_BAD_MATCH);
    REQUIRE(is_handle(candidate, release_context), EGL_BAD_CONTEXT);
    REQUIRE(!draw || is_handle(draw, release_surface), EGL_BAD_SURFACE);
    return make_current(candidate, draw);
}

EGLBoolean eglReleaseThread(void) {
    return eglMakeCurrent(DISPLAY, NULL, NULL, NULL);
}

EGLContext eglGetCurrentContext(void) {
    return current;
}

EGLSurface eglGetCurrentSurface(EGLint which) {
    return current_surface;
}

EGLDisplay eglGetCurrentDisplay(void) {
    return current ? DISPLAY : EGL_NO_DISPLAY;
}

EGLBoolean eglQueryContext(EGLDisplay display, EGLContext candidate, EGLint name, EGLint *value) {
    REQUIRE_DISPLAY(display);
    REQUIRE(is_handle(candidate, release_context), EGL_BAD_CONTEXT);
    const context *c = candidate;
    switch (name) {
    case EGL_CONFIG_ID: *value = (uintptr_t)c->base.config; break;
    case EGL_CONTEXT_CLIENT_TYPE: *value = c->api; break;
    case EGL_CONTEXT_CLIENT_VERSION: *value = c->version; break;
    case EGL_RENDER_BUFFER: *value = c == current && current_surface ? EGL_BACK_BUFFER : EGL_NONE; break;
    default: REQUIRE(false, EGL_BAD_ATTRIBUTE);
    }
    return EGL_TRUE;
}

EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface candidate) {
    REQUIRE_DISPLAY(display);
    REQUIRE(candidate && candidate == current_surface, EGL_BAD_SURFACE);
    int error = current_surface->window.id ? bb_gl_swap(current->gl, current_surface->window) : 0;
    REQUIRE(!error, error == ENODEV ? EGL_CONTEXT_LOST : EGL_BAD_SURFACE);
    return EGL_TRUE;
}

/* Any interval but 0 gives the pace that the window was opened with. */
EGLBoolean eglSwapInterval(EGLDisplay display, EGLint interval) {
    REQUIRE_DISPLAY(display);
    REQUIRE(current, EGL_BAD_CONTEXT);
    REQUIRE(current_surface, EGL_BAD_SURFACE);
    bb_surface_desc desc = current_surface->desc;
    if (interval <= 0) desc.frames_per_second = BB_UNPACED;
    REQUIRE(!current_surface->window.id || !bb_surface_configure(current_surface->window, &desc), EGL_BAD_SURFACE);
    return EGL_TRUE;
}

EGLBoolean eglWaitClient(void) {
    ((PFNGLFINISHPROC)bb_gl_proc("glFinish"))();
    return EGL_TRUE;
}

EGLBoolean eglWaitGL(void) {
    return eglWaitClient();
}

/* Nothing else draws on a surface. */
EGLBoolean eglWaitNative(EGLint engine) {
    REQUIRE(engine == EGL_CORE_NATIVE_ENGINE, EGL_BAD_PARAMETER);
    return EGL_TRUE;
}
