/* Draws FRAMES frames of 2,000 small triangles, each with a matrix and a colour of its own, and
 * reports the seconds from a frame's first call to the return of its glFlush. Outside that time it
 * waits for the driver, so that no frame finds a queue. With `ordinary` after FRAMES it only draws,
 * checks for errors and swaps, as a game does. */
#include <GLES2/gl2.h>

#include "gl_window.h"

#define COLUMNS 50
#define ROWS 40

static GLint placement, colour;
static int frames, frames_drawn;
static double *times;

static void attach(GLuint program, GLenum type, const char *source) {
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static void prepare(void) {
    GLuint program = glCreateProgram(), buffer;
    attach(program, GL_VERTEX_SHADER,
           "attribute vec4 corner; uniform mat4 placement; void main() { gl_Position = placement * corner; }");
    attach(program, GL_FRAGMENT_SHADER, "uniform mediump vec4 colour; void main() { gl_FragColor = colour; }");
    glBindAttribLocation(program, 0, "corner");
    glLinkProgram(program);
    glUseProgram(program);
    placement = glGetUniformLocation(program, "placement");
    colour = glGetUniformLocation(program, "colour");

    static const GLfloat corners[] = {0, 0, 1, 0, 0, 1};
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    check(glGetError() == GL_NO_ERROR, "prepare");
}

static void draw(void) {
    GLfloat matrix[16] = {[0] = 1.0f / COLUMNS, [5] = 1.0f / ROWS, [10] = 1, [15] = 1};
    glClear(GL_COLOR_BUFFER_BIT);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            matrix[12] = 2.0f * column / COLUMNS - 1;
            matrix[13] = 2.0f * row / ROWS - 1;
            glUniformMatrix4fv(placement, 1, GL_FALSE, matrix);
            glUniform4f(colour, column / 51.0f, row / 51.0f, frames_drawn % 256 / 255.0f, 1);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
    }
}

/* A browser's clock is coarse, so this is the mean of the middle half and not a median. */
static double typical_time(void) {
    sort_times(times, frames);
    double total = 0;
    for (int index = frames / 4; index < frames - frames / 4; index++) total += times[index];
    return total / (frames - frames / 4 * 2);
}

static bool timed_frame(void) {
    double start = seconds();
    draw();
    glFlush();
    times[frames_drawn++] = seconds() - start;
    wait_for_driver();
    if (frames_drawn < frames) return true;
    double sum = add_up_frame();
    check(sum > 0 && glGetError() == GL_NO_ERROR, "draw");
    report("sum", sum);
    report("draws", typical_time());
    return false;
}

static bool ordinary_frame(void) {
    draw();
    check(glGetError() == GL_NO_ERROR, "draw");
    return frames_drawn++ < frames;
}

int main(int argc, char **argv) {
    check(argc >= 2, "understand the arguments");
    frames = atoi(argv[1]);
    times = calloc(frames, sizeof *times);
    open_window();
    prepare();
    play(argc > 2 ? ordinary_frame : timed_frame);
}
