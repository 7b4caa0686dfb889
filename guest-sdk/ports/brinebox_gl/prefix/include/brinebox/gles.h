/* OpenGL ES under prefixed names, such as bb_glClear, for a library that defines the gl names itself.
 * Include a header that has OpenGL's types first.
 *
 * BB_GL_ENTRY_POINTS(F) gives F(result, Name, (parameters), (arguments)) for each. */
#ifndef BRINEBOX_GLES_H
#define BRINEBOX_GLES_H

#include "gles.generated.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BB_GL_DECLARE(result, name, parameters, arguments) result bb_gl##name parameters;
BB_GL_ENTRY_POINTS(BB_GL_DECLARE)
#undef BB_GL_DECLARE

#ifdef __cplusplus
}
#endif

#endif
