#include <pthread.h>

#include "egl.h"

_Thread_local EGLint last_error = EGL_SUCCESS;
_Thread_local EGLenum bound_api = EGL_OPENGL_ES_API;
bool is_initialized;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static handle *handles;

void add_handle(handle *h) {
    pthread_mutex_lock(&lock);
    h->uses = 1, h->next = handles, handles = h;
    pthread_mutex_unlock(&lock);
}

bool is_handle(const void *candidate, void (*release)(handle *)) {
    pthread_mutex_lock(&lock);
    const handle *h = handles;
    while (h && h != candidate) h = h->next;
    bool is_found = h && h->release == release;
    pthread_mutex_unlock(&lock);
    return is_found;
}

void exchange_use(handle *old, handle *used) {
    if (used) __atomic_add_fetch(&used->uses, 1, __ATOMIC_SEQ_CST);
    if (old && !__atomic_sub_fetch(&old->uses, 1, __ATOMIC_SEQ_CST)) old->release(old), free(old);
}

void destroy_handle(handle *h) {
    pthread_mutex_lock(&lock);
    handle **link = &handles;
    while (*link != h) link = &(*link)->next;
    *link = h->next;
    pthread_mutex_unlock(&lock);
    exchange_use(h, NULL);
}

EGLint attribute_in(const EGLint *list, EGLint name, EGLint otherwise) {
    for (; list && *list != EGL_NONE; list += 2) {
        if (*list == name) otherwise = list[1];
    }
    return otherwise;
}

EGLint eglGetError(void) {
    EGLint error = last_error;
    last_error = EGL_SUCCESS;
    return error;
}

EGLDisplay eglGetDisplay(EGLNativeDisplayType native) {
    return DISPLAY;
}

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void *native, const EGLAttrib *attributes) {
    return DISPLAY;
}

EGLDisplay eglGetPlatformDisplayEXT(EGLenum platform, void *native, const EGLint *attributes) {
    return DISPLAY;
}

EGLBoolean eglInitialize(EGLDisplay display, EGLint *major, EGLint *minor) {
    is_initialized |= display == DISPLAY;
    REQUIRE_DISPLAY(display);
    if (major) *major = 1;
    if (minor) *minor = 4;
    return EGL_TRUE;
}

EGLBoolean eglTerminate(EGLDisplay display) {
    REQUIRE(display == DISPLAY, EGL_BAD_DISPLAY);
    while (handles) destroy_handle(handles);
    is_initialized = false;
    return EGL_TRUE;
}

const char *eglQueryString(EGLDisplay display, EGLint name) {
    if (!display && name == EGL_EXTENSIONS) {
        return "EGL_EXT_client_extensions EGL_EXT_platform_base EGL_KHR_client_get_all_proc_addresses "
               "EGL_MESA_platform_surfaceless";
    }
    REQUIRE_DISPLAY(display);
    switch (name) {
    case EGL_VENDOR: return "Brinebox";
    case EGL_VERSION: return "1.4 Brinebox";
    case EGL_CLIENT_APIS: return has_desktop_gl() ? "OpenGL OpenGL_ES" : "OpenGL_ES";
    }
    REQUIRE(name == EGL_EXTENSIONS, EGL_BAD_PARAMETER);
    return "EGL_KHR_create_context EGL_KHR_get_all_proc_addresses EGL_KHR_surfaceless_context";
}

EGLBoolean eglBindAPI(EGLenum api) {
    REQUIRE(api == EGL_OPENGL_ES_API || (api == EGL_OPENGL_API && has_desktop_gl()), EGL_BAD_PARAMETER);
    bound_api = api;
    return EGL_TRUE;
}

EGLenum eglQueryAPI(void) {
    return bound_api;
}
