#define GL_GLEXT_PROTOTYPES
#include <GLES3/gl3.h>

#include <GLES2/gl2ext.h>
#include <brinebox/desktop_gl.h>
#include <brinebox/gles.h>

/* The headers above declare each, so a wrong type in the encoder does not compile. As on Linux, a name
 * that desktop OpenGL has too means whichever the current context is. */
#define DEFINE(result, name, parameters, arguments)                             \
    __attribute__((weak)) result gl4es_gl##name parameters;                     \
    result gl##name parameters {                                                \
        if (bb_gl_is_desktop && gl4es_gl##name) return gl4es_gl##name arguments; \
        return bb_gl##name arguments;                                           \
    }
BB_GL_ENTRY_POINTS(DEFINE)
