#include "egl.h"

#define F(name) {"egl" #name, (void *)egl##name}
static const struct {
    const char *name;
    void *function;
} functions[] = {
    F(BindAPI), F(BindTexImage), F(ChooseConfig), F(CopyBuffers), F(CreateContext), F(CreatePbufferFromClientBuffer),
    F(CreatePbufferSurface), F(CreatePixmapSurface), F(CreatePlatformWindowSurface),
    F(CreatePlatformWindowSurfaceEXT), F(CreateWindowSurface), F(DestroyContext), F(DestroySurface),
    F(GetConfigAttrib), F(GetConfigs), F(GetCurrentContext), F(GetCurrentDisplay), F(GetCurrentSurface),
    F(GetDisplay), F(GetError), F(GetPlatformDisplay), F(GetPlatformDisplayEXT), F(GetProcAddress), F(Initialize),
    F(MakeCurrent), F(QueryAPI), F(QueryContext), F(QueryString), F(QuerySurface), F(ReleaseTexImage),
    F(ReleaseThread), F(SurfaceAttrib), F(SwapBuffers), F(SwapInterval), F(Terminate), F(WaitClient), F(WaitGL),
    F(WaitNative),
};

__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char *name) {
    for (size_t i = 0; name && i < COUNT(functions); i++) {
        if (!strcmp(functions[i].name, name)) return functions[i].function;
    }
    return name && bound_api == EGL_OPENGL_API ? bb_gl_desktop_proc(name) : bb_gl_es_proc(name);
}
