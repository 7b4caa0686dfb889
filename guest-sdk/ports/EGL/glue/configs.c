#include "egl.h"

#define UNKNOWN INT32_MIN
#define MAX_PBUFFER_SIDE 4096

static EGLint value_of(EGLConfig config, EGLint name) {
    switch (name) {
    case EGL_CONFIG_ID: return (uintptr_t)config;
    case EGL_RED_SIZE:
    case EGL_GREEN_SIZE:
    case EGL_BLUE_SIZE: return 8;
    case EGL_ALPHA_SIZE: return config_has(config, HAS_ALPHA) * 8;
    case EGL_BUFFER_SIZE: return 24 + config_has(config, HAS_ALPHA) * 8;
    case EGL_DEPTH_SIZE: return config_has(config, HAS_DEPTH) * 24;
    case EGL_STENCIL_SIZE: return config_has(config, HAS_STENCIL) * 8;
    case EGL_SAMPLE_BUFFERS: return config_has(config, HAS_SAMPLES);
    case EGL_SAMPLES: return config_has(config, HAS_SAMPLES) * 4;
    case EGL_COLOR_BUFFER_TYPE: return EGL_RGB_BUFFER;
    case EGL_SURFACE_TYPE: return EGL_WINDOW_BIT | EGL_PBUFFER_BIT;
    case EGL_CONFORMANT:
    case EGL_RENDERABLE_TYPE: return EGL_OPENGL_ES2_BIT | EGL_OPENGL_ES3_BIT | has_desktop_gl() * EGL_OPENGL_BIT;
    case EGL_MAX_PBUFFER_WIDTH:
    case EGL_MAX_PBUFFER_HEIGHT: return MAX_PBUFFER_SIDE;
    case EGL_MAX_PBUFFER_PIXELS: return MAX_PBUFFER_SIDE * MAX_PBUFFER_SIDE;
    case EGL_MAX_SWAP_INTERVAL: return 1;
    case EGL_CONFIG_CAVEAT:
    case EGL_NATIVE_VISUAL_TYPE:
    case EGL_TRANSPARENT_TYPE: return EGL_NONE;
    case EGL_ALPHA_MASK_SIZE:
    case EGL_BIND_TO_TEXTURE_RGB:
    case EGL_BIND_TO_TEXTURE_RGBA:
    case EGL_LEVEL:
    case EGL_LUMINANCE_SIZE:
    case EGL_MIN_SWAP_INTERVAL:
    case EGL_NATIVE_RENDERABLE:
    case EGL_NATIVE_VISUAL_ID:
    case EGL_TRANSPARENT_RED_VALUE:
    case EGL_TRANSPARENT_GREEN_VALUE:
    case EGL_TRANSPARENT_BLUE_VALUE: return 0;
    default: return UNKNOWN;
    }
}

static bool satisfies(EGLConfig config, EGLint name, EGLint wanted) {
    EGLint value = value_of(config, name);
    if (wanted == EGL_DONT_CARE) return true;
    switch (name) {
    case EGL_ALPHA_MASK_SIZE:
    case EGL_LUMINANCE_SIZE:
    case EGL_BUFFER_SIZE ... EGL_STENCIL_SIZE:
    case EGL_SAMPLE_BUFFERS:
    case EGL_SAMPLES: return value >= wanted;
    case EGL_CONFORMANT:
    case EGL_RENDERABLE_TYPE:
    case EGL_SURFACE_TYPE: return (value & wanted) == wanted;
    case EGL_MAX_PBUFFER_HEIGHT ... EGL_MAX_PBUFFER_WIDTH:
    case EGL_NATIVE_VISUAL_ID: return true;
    default: return value == wanted;
    }
}

/* They come with the fewest features first, so the picture is opaque unless alpha is asked for. */
EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs, EGLint capacity, EGLint *count) {
    REQUIRE_DISPLAY(display);
    REQUIRE(count, EGL_BAD_PARAMETER);
    EGLint id = attribute_in(wanted, EGL_CONFIG_ID, EGL_DONT_CARE), found = 0;
    for (uintptr_t number = 1; number <= CONFIGS && (!configs || found < capacity); number++) {
        EGLConfig config = (EGLConfig)number;
        bool fits = true;
        for (const EGLint *pair = wanted; pair && *pair != EGL_NONE; pair += 2) {
            REQUIRE(value_of(config, *pair) != UNKNOWN, EGL_BAD_ATTRIBUTE);
            fits &= satisfies(config, pair[0], pair[1]);
        }
        if (id != EGL_DONT_CARE) fits = (uintptr_t)id == number;
        if (fits && configs) configs[found] = config;
        found += fits;
    }
    *count = found;
    return EGL_TRUE;
}

EGLBoolean eglGetConfigs(EGLDisplay display, EGLConfig *configs, EGLint capacity, EGLint *count) {
    return eglChooseConfig(display, NULL, configs, capacity, count);
}

EGLBoolean eglGetConfigAttrib(EGLDisplay display, EGLConfig config, EGLint name, EGLint *value) {
    REQUIRE_DISPLAY(display);
    REQUIRE_CONFIG(config);
    REQUIRE(value_of(config, name) != UNKNOWN, EGL_BAD_ATTRIBUTE);
    *value = value_of(config, name);
    return EGL_TRUE;
}
