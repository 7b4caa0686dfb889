/* OpenGL 2.1 through GLEW, with no SDL: a shader that uses the fixed pipeline's inputs. */
#include <assert.h>
#include <stdio.h>

#include <GL/glew.h>
#include <brinebox/gl.h>

static void attach(GLuint program, GLenum kind, const char *text) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

int main(void) {
    bb_gl_context *context;
    assert(bb_gl_create(&(bb_gl_desc){.width = 8, .height = 8, .depth = true, .desktop = true}, &context, NULL) == 0);
    bb_gl_make_current(context);
    assert(glewInit() == GLEW_OK && GLEW_VERSION_2_1 && GLEW_EXT_framebuffer_object && !GLEW_VERSION_3_0);
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, "#version 120\nvoid main() { gl_Position = ftransform(); gl_FrontColor = gl_Color; }");
    attach(program, GL_FRAGMENT_SHADER,
           "#version 120\nuniform sampler2D black;\nvoid main() {\n gl_FragDepth = 0.25;\n"
           " gl_FragColor = gl_Color.bgra * dFdx(gl_FragCoord.x) + texture2DLod(black, vec2(0.0), 0.0);\n}");
    glLinkProgram(program);
    glUseProgram(program);
    /* Only the depth that the shader writes passes. */
    glEnable(GL_DEPTH_TEST);
    glClearDepth(0.4);
    glClear(GL_DEPTH_BUFFER_BIT);
    glColor3ub(10, 20, 30);
    glRecti(-1, -1, 1, 1);
    GLubyte pixel[4];
    glReadPixels(4, 4, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, pixel);
    printf("%d %d %d", pixel[0], pixel[1], pixel[2]);
}
