/* A scene as OpenGL 1 games draw theirs: a textured floor of 1,024 tiles, each between a glBegin and
 * a glEnd of its own, and 100 coloured cubes, each under a matrix of its own. It keeps to what
 * Emscripten's emulation has. After ten frames it draws for SECONDS, and reports frames a second.
 * With `ordinary` after SECONDS it only draws and swaps, until it is ended. */
#include <GL/gl.h>

#include "gl_window.h"

#define TILES 32
#define CUBES 10
#define WARMING_FRAMES 10

static double duration, start;
static int frames_drawn;

static void prepare(void) {
    static const uint32_t texels[] = {0xff808080, 0xffffffff, 0xffffffff, 0xff808080};
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glFrustum(-0.8, 0.8, -0.5, 0.5, 1, 100);
    glMatrixMode(GL_MODELVIEW);
}

static void draw_tile(int column, int row) {
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        int across = corner == 1 || corner == 2, along = corner >= 2;
        glColor4f((float)column / TILES, 0.8f, (float)row / TILES, 1);
        glTexCoord2f(across, along);
        glVertex3f(column + across - TILES / 2, 0, row + along - TILES / 2);
    }
    glEnd();
}

static void draw_cube(void) {
    /* Each corner's bits are its x, y and z. */
    static const uint8_t faces[6][4] = {{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1},
                                        {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}};
    glBegin(GL_QUADS);
    for (int face = 0; face < 6; face++) {
        for (int index = 0; index < 4; index++) {
            int corner = faces[face][index];
            glColor4f(1, face / 6.0f, 0.2f, 1);
            glVertex3f((corner & 1) - 0.5f, (corner >> 1 & 1) - 0.5f, (corner >> 2) - 0.5f);
        }
    }
    glEnd();
}

static void draw(float angle) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(0, 2, -30);
    glRotatef(40, 1, 0, 0);
    glRotatef(angle, 0, 1, 0);
    glEnable(GL_TEXTURE_2D);
    for (int tile = 0; tile < TILES * TILES; tile++) draw_tile(tile % TILES, tile / TILES);
    glDisable(GL_TEXTURE_2D);
    for (int cube = 0; cube < CUBES * CUBES; cube++) {
        glPushMatrix();
        glTranslatef(cube % CUBES * 3 - 13.5f, 1, cube / CUBES * 3 - 13.5f);
        glRotatef(angle + cube * 7, 0, 1, 0);
        draw_cube();
        glPopMatrix();
    }
}

static bool timed_frame(void) {
    draw(frames_drawn++);
    if (frames_drawn == WARMING_FRAMES) {
        wait_for_driver();
        start = seconds();
    }
    if (frames_drawn <= WARMING_FRAMES || seconds() < start + duration) return true;
    wait_for_driver();
    double rate = (frames_drawn - WARMING_FRAMES) / (seconds() - start);
    draw(0);
    report("brightness", add_up_frame());
    report("rate", rate);
    return false;
}

static bool ordinary_frame(void) {
    draw(frames_drawn++);
    check(glGetError() == GL_NO_ERROR, "draw");
    return true;
}

int main(int argc, char **argv) {
    check(argc >= 2, "understand the arguments");
    duration = atof(argv[1]);
    open_window();
    prepare();
    play(argc > 2 ? ordinary_frame : timed_frame);
}
