/* gl4es as the layer over a desktop context. The encoder's desktop_gl.h declares these functions. It is
 * not included, so that a new SDK need not build gl4es again. */
#include "gl/gl4es.h"
#include "gl/loader.h"
#include "gl4esinit.h"

void *bb_gl_proc(const char *name);
void *bb_gl_es_proc(const char *name);
void *NewGLState(void *shared, int es2_only);
void DeleteGLState(void *state);
void ActivateGLState(void *state);
void gl4es_pre_swap(void);

/* It starts before there is a context to ask. So in place of its own probe, here is what every context
 * has, and the rest is read from each new context. */
hardext_t hardext = {
    .esversion = 2,
    .npot = 3,
    .highp = 2,
    .blendcolor = 1, .blendeq = 1, .blendfunc = 1, .blendminmax = 1, .blendsub = 1,
    .cubemap = 1, .depthtex = 1, .mirrored = 1,
    .depth24 = 1, .depthstencil = 1, .fbo = 1, .rgba8 = 1,
    .derivatives = 1, .fragdepth = 1, .shaderlod = 1,
    .elementuint = 1, .pointsize = 1, .pointsprite = 1,
    .maxcolorattach = 1, .maxdrawbuffers = 1,
    .maxlights = MAX_LIGHT, .maxplanes = MAX_CLIP_PLANES,
    .maxsize = 2048, .maxtex = 8, .maxteximage = MAX_TEX, .maxvarying = 15, .maxvattrib = 16,
};

void GetHardwareExtensions(int without_context) {}

static void read_limits(void) {
    LOAD_GLES(glGetIntegerv);
    LOAD_GLES(glGetString);
    const char *extensions = (const char *)gles_glGetString(GL_EXTENSIONS);
    if (!extensions) return;
    gles_glGetIntegerv(GL_MAX_TEXTURE_SIZE, &hardext.maxsize);
    gles_glGetIntegerv(GL_MAX_VARYING_VECTORS, &hardext.maxvarying);
    hardext.aniso = 0;
    if (strstr(extensions, "GL_EXT_texture_filter_anisotropic")) {
        gles_glGetIntegerv(GL_MAX_TEXTURE_MAX_ANISOTROPY, &hardext.aniso);
    }
    hardext.floattex = hardext.halffloattex = strstr(extensions, "GL_OES_texture_float_linear") != NULL;
    hardext.floatfbo = hardext.halffloatfbo = hardext.floattex && strstr(extensions, "GL_EXT_color_buffer_float");
}

/* Games call OpenGL before they have a context, even from their constructors, and nothing happens. */
__attribute__((constructor(101))) static void start(void) {
    set_getprocaddress(bb_gl_es_proc);
    initialize_gl4es();
}

void *bb_gl_desktop_create(void) {
    read_limits();
    return NewGLState(NULL, 0);
}

void bb_gl_desktop_make_current(void *state) { ActivateGLState(state); }
void bb_gl_desktop_destroy(void *state) { DeleteGLState(state); }
void bb_gl_desktop_flush(void) { gl4es_pre_swap(); }
void *bb_gl_desktop_proc(const char *name) { return gl4es_GetProcAddress(name); }

void bb_gl_desktop_resize(unsigned width, unsigned height) {
    glstate->fbo.fbo_0->width = glstate->fbo.mainfbo_width = glstate->fbo.mainfbo_nwidth = width;
    glstate->fbo.fbo_0->height = glstate->fbo.mainfbo_height = glstate->fbo.mainfbo_nheight = height;
}

void *glXGetProcAddress(const char *name) { return bb_gl_proc(name); }
void *glXGetProcAddressARB(const char *name) { return bb_gl_proc(name); }
