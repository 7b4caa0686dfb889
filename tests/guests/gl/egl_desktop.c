/* OpenGL 1 through EGL, on a pbuffer. It prints the colour of the top right pixel. */
#include <EGL/egl.h>
#include <GL/gl.h>
#include <stdio.h>

int main(void) {
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    EGLConfig config;
    EGLint found;
    eglInitialize(display, NULL, NULL);
    eglBindAPI(EGL_OPENGL_API);
    eglChooseConfig(display, (EGLint[]){EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE}, &config, 1, &found);
    EGLSurface surface = eglCreatePbufferSurface(display, config, (EGLint[]){EGL_WIDTH, 8, EGL_HEIGHT, 8, EGL_NONE});
    eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, NULL, NULL));
    ((void (*)(GLfloat, GLfloat, GLfloat))eglGetProcAddress("glColor3f"))(0, 1, 1);
    glRectf(-1, -1, 1, 1);
    GLubyte pixel[4];
    glReadPixels(7, 7, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    printf("%02x%02x%02x\n", pixel[0], pixel[1], pixel[2]);
}
