#include "platform.h"
#include "gl-headers.h"
#include "gl-visual-config.h"
#include "log.h"
#include <brinebox.h>
#include <brinebox/gl.h>

static bb_surface surface;
static NativeState::WindowProperties shape(800, 600, false, 0);

static struct : NativeState {
    bool init_display() { return true; }
    void *display() { return this; }
    bool create_window(WindowProperties const &wanted) {
        shape = wanted;
        bb_surface_desc desc = {};
        desc.width = shape.width;
        desc.height = shape.height;
        desc.frames_per_second = BB_UNPACED;
        return surface_is_open || (surface_is_open = bb_surface_open(&desc, &surface) == 0);
    }
    void *window(WindowProperties &properties) {
        properties = surface_is_open ? shape : WindowProperties();
        return this;
    }
    void visible(bool) {}
    bool should_quit() { return false; }
    void flip() {}
    bool surface_is_open = false;
} window;

static struct : GLState {
    bool init_display(void *, GLVisualConfig &) { return true; }
    bool init_surface(void *) { return true; }
    bool init_gl_extensions() {
        if (!gladLoadGLES2((GLADloadfunc)bb_gl_proc)) return false;
        GLExtensions::MapBuffer = glMapBufferOES;
        GLExtensions::UnmapBuffer = glUnmapBufferOES;
        GLExtensions::GenFramebuffers = glGenFramebuffers;
        GLExtensions::DeleteFramebuffers = glDeleteFramebuffers;
        GLExtensions::BindFramebuffer = glBindFramebuffer;
        GLExtensions::FramebufferTexture2D = glFramebufferTexture2D;
        GLExtensions::FramebufferRenderbuffer = glFramebufferRenderbuffer;
        GLExtensions::CheckFramebufferStatus = glCheckFramebufferStatus;
        GLExtensions::GenRenderbuffers = glGenRenderbuffers;
        GLExtensions::DeleteRenderbuffers = glDeleteRenderbuffers;
        GLExtensions::BindRenderbuffer = glBindRenderbuffer;
        GLExtensions::RenderbufferStorage = glRenderbufferStorage;
        GLExtensions::GenerateMipmap = glGenerateMipmap;
        return true;
    }
    bool valid() {
        if (context) return true;
        bb_gl_desc desc = {};
        desc.width = shape.width;
        desc.height = shape.height;
        desc.alpha = desc.depth = true;
        return bb_gl_create(&desc, &context, nullptr) == 0 && bb_gl_make_current(context) == 0 &&
               init_gl_extensions();
    }
    bool reset() {
        if (context) bb_gl_destroy(context);
        context = nullptr;
        return true;
    }
    void swap() { bb_gl_swap(context, surface); }
    bool gotNativeConfig(intptr_t &id) { id = 0; return true; }
    void getVisualConfig(GLVisualConfig &config) {
        config.red = config.green = config.blue = config.alpha = 8;
        config.depth = 24;
        config.buffer = 32;
    }
    bb_gl_context *context = nullptr;
} state;

NativeState &native_state = window;
GLState &gl_state = state;
