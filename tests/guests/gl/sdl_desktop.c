/* OpenGL 1 and GLU, in any SDL. The picture is 96 x 64: a lit sphere from a display list on the left, and
 * on the right a mipmapped texture above a tessellated shape, which is still pending at the swap. */
#include <GL/glu.h>

#include "sdl_window.h"

/* As games do, it keeps an extension's function under that function's own name. */
PFNGLGENBUFFERSARBPROC glGenBuffersARB;

static void draw_sphere(void) {
    GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    gluSphere(gluNewQuadric(), 0.9, 24, 24);
    glEndList();
    glPushAttrib(GL_ENABLE_BIT);
    glEnable(GL_DEPTH_TEST), glEnable(GL_LIGHTING), glEnable(GL_LIGHT0), glEnable(GL_COLOR_MATERIAL);
    glColor3f(1, 0, 0);
    glCallList(list);
    glPopAttrib();
}

static void draw_texture(void) {
    GLubyte green[3 * 5 * 4];
    for (int i = 0; i < sizeof green; i++) green[i] = i % 2 * 255;
    glBindTexture(GL_TEXTURE_2D, 7);
    assert(gluBuild2DMipmaps(GL_TEXTURE_2D, 4, 3, 5, GL_RGBA, GL_UNSIGNED_BYTE, green) == 0);
    glEnable(GL_TEXTURE_2D);
    glColor3f(1, 1, 1);
    glRectf(1, 0, 2, 1);
    glDisable(GL_TEXTURE_2D);
}

static void draw_shape(void) {
    static GLdouble corners[][3] = {{1, -1}, {2, -1}, {1.8, -0.5}, {2, 0}, {1, 0}};
    GLUtesselator *tessellator = gluNewTess();
    gluTessCallback(tessellator, GLU_TESS_BEGIN, (_GLUfuncptr)glBegin);
    gluTessCallback(tessellator, GLU_TESS_VERTEX, (_GLUfuncptr)glVertex3dv);
    gluTessCallback(tessellator, GLU_TESS_END, glEnd);
    glColor3f(1, 1, 0);
    gluTessBeginPolygon(tessellator, NULL);
    gluTessBeginContour(tessellator);
    for (int i = 0; i < 5; i++) gluTessVertex(tessellator, corners[i], corners[i]);
    gluTessEndContour(tessellator);
    gluTessEndPolygon(tessellator);
}

int main(void) {
    glColor3f(0, 0, 0);
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 1);
    open_window(32, 32);
    resize_window(96, 64);
    int depth, stencil;
    SDL_GL_GetAttribute(SDL_GL_DEPTH_SIZE, &depth);
    SDL_GL_GetAttribute(SDL_GL_STENCIL_SIZE, &stencil);
    GLuint buffer = 0;
    glGenBuffersARB = (PFNGLGENBUFFERSARBPROC)SDL_GL_GetProcAddress("glGenBuffersARB");
    glGenBuffersARB(1, &buffer);
    printf("%.3s %d %d %d\n", glGetString(GL_VERSION), depth, stencil, buffer != 0);

    glViewport(0, 0, 96, 64);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-1, 2, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_sphere();
    draw_texture();
    assert(glGetError() == GL_NO_ERROR);
    draw_shape();
    swap();
    SDL_Quit();
}
