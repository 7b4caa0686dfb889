/* There is no X server. This is the part of GLX that games use beside SDL: finding functions. */
#ifndef GLX_H
#define GLX_H

#include <GL/gl.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void (*__GLXextFuncPtr)(void);
__GLXextFuncPtr glXGetProcAddress(const GLubyte *name);
__GLXextFuncPtr glXGetProcAddressARB(const GLubyte *name);

#ifdef __cplusplus
}
#endif

#endif
