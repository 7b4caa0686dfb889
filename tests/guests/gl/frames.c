/* Through EGL, it draws as many frames as its last argument says, with the habits of games that ask
 * a lot. The top half is a random colour, and the bottom is green. Then it prints that colour, and
 * the error that one frame made. */
#include <EGL/egl.h>
#include <pthread.h>
#include <unistd.h>

#include "common.h"

static EGLDisplay display;
static EGLSurface surface;
static EGLContext context;
static int frames;

static void fill(GLuint program, int y, uint32_t color) {
    glViewport(0, y, 32, 8);
    glUniform3f(glGetUniformLocation(program, "shade"), (color >> 24) / 255.f, (color >> 16 & 255) / 255.f,
                (color >> 8 & 255) / 255.f);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, cover);
    glEnableVertexAttribArray(0);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, (uint16_t[]){0, 1, 2});
}

static void ask_a_lot(GLuint program) {
    GLint value;
    EXPECT(glIsEnabled(GL_DITHER) && glIsProgram(program), true);
    EXPECT(integer(GL_CURRENT_PROGRAM), program);
    EXPECT(integer(GL_RED_BITS) + glGetAttribLocation(program, "place"), 8);
    glValidateProgram(program);
    glGetProgramiv(program, GL_VALIDATE_STATUS, &value);
    EXPECT(value, GL_TRUE);
    glBindFramebuffer(GL_FRAMEBUFFER, 1);
    EXPECT(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    ++*(uint32_t *)glMapBufferRange(GL_UNIFORM_BUFFER, 0, 4, GL_MAP_READ_BIT | GL_MAP_WRITE_BIT);
    glUnmapBuffer(GL_UNIFORM_BUFFER);
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 1000000);
    glDeleteSync(fence);
    glFlush();
}

static void *draw(void *unused) {
    EXPECT(eglMakeCurrent(display, surface, surface, context), EGL_TRUE);
    EXPECT(eglGetProcAddress("glClear") && eglGetProcAddress("eglSwapBuffers"), true);
    GLuint program = use_program(PLACED, "uniform mediump vec3 shade; void main() { gl_FragColor = vec4(shade, 0); }");
    new_buffer(GL_UNIFORM_BUFFER, 4, (uint32_t[]){0});
    glBindRenderbuffer(GL_RENDERBUFFER, 1);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 4, 4);
    glBindFramebuffer(GL_FRAMEBUFFER, 1);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, 1);
    uint32_t color;
    getentropy(&color, sizeof color);
    GLenum errors = 0;
    for (int frame = 0; frame < frames; frame++) {
        ask_a_lot(program);
        fill(program, 0, GREEN), fill(program, 8, color);
        /* Only the driver knows that the uniform is no integer. */
        if (frame == 2) glUniform1i(glGetUniformLocation(program, "shade"), 1);
        errors |= glGetError();
        if (!frame) EXPECT(pixel(0, 15), color | 0xff);
        EXPECT(eglSwapBuffers(display, surface), EGL_TRUE);
    }
    printf("%06x %x\n", color >> 8, errors);
    eglReleaseThread();
    return NULL;
}

int main(int count, char **arguments) {
    frames = atoi(arguments[count - 1]);
    EGLConfig config;
    EGLint found;
    eglInitialize(display = eglGetDisplay(EGL_DEFAULT_DISPLAY), NULL, NULL);
    eglChooseConfig(display, (EGLint[]){EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_NONE}, &config, 1, &found);
    surface = eglCreateWindowSurface(display, config, &(bb_surface_desc){32, 16, .frames_per_second = 1000}, NULL);
    context = eglCreateContext(display, config, NULL, (EGLint[]){EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE});
    if (!context) return printf("no context: %x\n", eglGetError()), 1;
#ifdef FROM_A_THREAD
    pthread_t thread;
    pthread_create(&thread, NULL, draw, NULL);
    pthread_join(thread, NULL);
#else
    draw(NULL);
#endif
    eglTerminate(display);
}
