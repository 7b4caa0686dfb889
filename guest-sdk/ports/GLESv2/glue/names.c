#define GL_GLEXT_PROTOTYPES
#include <GLES3/gl3.h>

#include <GLES2/gl2ext.h>
#include <brinebox/gles.h>

/* The headers above declare each, so a wrong type in the encoder does not compile. */
#define DEFINE(result, name, parameters, arguments) \
    result gl##name parameters {                    \
        return bb_gl##name arguments;               \
    }
BB_GL_ENTRY_POINTS(DEFINE)
