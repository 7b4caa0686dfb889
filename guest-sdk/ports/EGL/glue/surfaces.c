#include "egl.h"

#define REQUIRE_SURFACE(display, candidate)                           \
    REQUIRE_DISPLAY(display);                                         \
    REQUIRE(is_handle(candidate, release_surface), EGL_BAD_SURFACE);  \
    surface *s = candidate

void release_surface(handle *h) {
    if (((surface *)h)->window.id) bb_surface_close(((surface *)h)->window);
}

static EGLSurface create(EGLDisplay display, EGLConfig config, bb_surface_desc desc, bool is_window) {
    REQUIRE_DISPLAY(display);
    REQUIRE_CONFIG(config);
    surface *s = calloc(1, sizeof *s);
    REQUIRE(s, EGL_BAD_ALLOC);
    int error = is_window ? bb_surface_open(&desc, &s->window) : 0;
    if (error) free(s);
    REQUIRE(!error, error == EBUSY ? EGL_BAD_ALLOC : EGL_BAD_NATIVE_WINDOW);
    s->base = (handle){.release = release_surface, .config = config};
    s->desc = desc, s->desc.title = NULL;
    add_handle(&s->base);
    return s;
}

/* The native window is null, or points to a bb_surface_desc. */
EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType window, const EGLint *list) {
    bb_surface_desc desc = window ? *(const bb_surface_desc *)window : (bb_surface_desc){.scaling = BB_SCALING_SMOOTH};
    if (!desc.width && !desc.height) desc.width = BB_GL_DEFAULT_WIDTH, desc.height = BB_GL_DEFAULT_HEIGHT;
    return create(display, config, desc, true);
}

EGLSurface eglCreatePlatformWindowSurface(EGLDisplay display, EGLConfig config, void *window, const EGLAttrib *list) {
    return eglCreateWindowSurface(display, config, window, NULL);
}

EGLSurface eglCreatePlatformWindowSurfaceEXT(EGLDisplay display, EGLConfig config, void *window, const EGLint *list) {
    return eglCreateWindowSurface(display, config, window, list);
}

EGLSurface eglCreatePbufferSurface(EGLDisplay display, EGLConfig config, const EGLint *list) {
    EGLint width = attribute_in(list, EGL_WIDTH, 0), height = attribute_in(list, EGL_HEIGHT, 0);
    REQUIRE(width >= 0 && height >= 0, EGL_BAD_PARAMETER);
    REQUIRE(attribute_in(list, EGL_TEXTURE_FORMAT, EGL_NO_TEXTURE) == EGL_NO_TEXTURE, EGL_BAD_MATCH);
    return create(display, config, (bb_surface_desc){.width = width, .height = height}, false);
}

EGLBoolean eglDestroySurface(EGLDisplay display, EGLSurface candidate) {
    REQUIRE_SURFACE(display, candidate);
    destroy_handle(&s->base);
    return EGL_TRUE;
}

EGLBoolean eglQuerySurface(EGLDisplay display, EGLSurface candidate, EGLint name, EGLint *value) {
    REQUIRE_SURFACE(display, candidate);
    switch (name) {
    case EGL_WIDTH: *value = s->desc.width; break;
    case EGL_HEIGHT: *value = s->desc.height; break;
    case EGL_CONFIG_ID: *value = (uintptr_t)s->base.config; break;
    case EGL_RENDER_BUFFER: *value = EGL_BACK_BUFFER; break;
    case EGL_SWAP_BEHAVIOR: *value = EGL_BUFFER_DESTROYED; break;
    case EGL_MULTISAMPLE_RESOLVE: *value = EGL_MULTISAMPLE_RESOLVE_DEFAULT; break;
    case EGL_HORIZONTAL_RESOLUTION ... EGL_PIXEL_ASPECT_RATIO: *value = EGL_UNKNOWN; break;
    default: REQUIRE(false, EGL_BAD_ATTRIBUTE);
    }
    return EGL_TRUE;
}

EGLBoolean eglSurfaceAttrib(EGLDisplay display, EGLSurface candidate, EGLint name, EGLint value) {
    REQUIRE_DISPLAY(display);
    REQUIRE(is_handle(candidate, release_surface), EGL_BAD_SURFACE);
    REQUIRE(name == EGL_SWAP_BEHAVIOR, EGL_BAD_ATTRIBUTE);
    REQUIRE(value == EGL_BUFFER_DESTROYED, EGL_BAD_MATCH);
    return EGL_TRUE;
}

/* No configuration allows pixmaps, client buffers or binding to a texture. */
EGLSurface eglCreatePixmapSurface(EGLDisplay display, EGLConfig config, EGLNativePixmapType pixmap, const EGLint *list) {
    REQUIRE(false, EGL_BAD_MATCH);
}

EGLSurface eglCreatePbufferFromClientBuffer(EGLDisplay display, EGLenum type, EGLClientBuffer buffer, EGLConfig config,
                                            const EGLint *list) {
    REQUIRE(false, EGL_BAD_PARAMETER);
}

EGLBoolean eglCopyBuffers(EGLDisplay display, EGLSurface candidate, EGLNativePixmapType pixmap) {
    REQUIRE(false, EGL_BAD_NATIVE_PIXMAP);
}

EGLBoolean eglBindTexImage(EGLDisplay display, EGLSurface candidate, EGLint buffer) {
    REQUIRE(false, EGL_BAD_MATCH);
}

EGLBoolean eglReleaseTexImage(EGLDisplay display, EGLSurface candidate, EGLint buffer) {
    REQUIRE(false, EGL_BAD_MATCH);
}
