/* What the OpenGL guests share. Colours are 0xRRGGBBAA. */
#include <GLES3/gl3.h>

#include <GLES2/gl2ext.h>
#include <brinebox/gl.h>
#include <stdio.h>
#include <stdlib.h>

#define SIDE 8
#define RED 0xff0000ffu
#define GREEN 0x00ff00ffu
#define BLUE 0x0000ffffu
#define BLACK 0x000000ffu

#define EXPECT(found, wanted) expect((long long)(found), (long long)(wanted), #found, __FILE_NAME__, __LINE__)

static inline void expect(long long found, long long wanted, const char *what, const char *file, int line) {
    if (found != wanted) printf("%s:%d: %s is %#llx, not %#llx\n", file, line, what, found, wanted);
}

static inline uint32_t pixel(int x, int y) {
    uint32_t bytes = 0;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &bytes);
    return __builtin_bswap32(bytes);
}

static inline GLint integer(GLenum pname) {
    GLint values[4] = {-1};
    glGetIntegerv(pname, values);
    return *values;
}

/* Its attribute `place` is 0, and `color` is 1. */
static inline GLuint use_program(const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, i ? &fragment : &vertex, NULL);
        glCompileShader(shader);
        char log[500];
        GLint compiled;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        if (!compiled) puts(log);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glBindAttribLocation(program, 0, "place");
    glBindAttribLocation(program, 1, "color");
    glLinkProgram(program);
    glUseProgram(program);
    return program;
}

#define PLACED "attribute vec2 place; varying vec2 at; void main() { at = place * .5 + .5; gl_Position = vec4(place, 0, 1); }"

static inline GLuint use_colors(void) {
    return use_program("attribute vec2 place; attribute vec4 color; varying vec4 shade;"
                       "void main() { shade = color; gl_Position = vec4(place, 0, 1); }",
                       "varying lowp vec4 shade; void main() { gl_FragColor = shade; }");
}

/* A triangle that covers the viewport. */
static const GLfloat cover[] = {-1, -1, 3, -1, -1, 3};

static inline void draw_cover(void) {
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, cover);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static inline GLuint new_buffer(GLenum target, GLsizeiptr size, const void *data) {
    GLuint name;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    glBufferData(target, size, data, GL_DYNAMIC_DRAW);
    return name;
}
