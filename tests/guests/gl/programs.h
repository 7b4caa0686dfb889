/* Shaders, programs and their uniforms. */

static void uniforms(void) {
    GLuint program = use_program(PLACED, "precision mediump float; // caf\xe9\n"
                                         "struct light { vec3 color; }; uniform light lights[2]; uniform float mask[3];"
                                         "void main() { gl_FragColor = vec4((lights[0].color + lights[1].color)"
                                         " * vec3(mask[0], mask[1], mask[2]), 1); }");
    GLint mask = glGetUniformLocation(program, "mask");
    EXPECT(glGetUniformLocation(program, "mask[0]"), mask);
    EXPECT(glGetUniformLocation(program, "mask[3]"), -1);
    EXPECT(glGetUniformLocation(program, "lights[1].color[0]"), -1);
    glUniform3f(glGetUniformLocation(program, "lights[1].color"), 1, 1, 1);
    glUniform1fv(mask, 3, (GLfloat[]){1, 0, 0});
    glUniform1f(-1, 5);
    draw_cover();
    EXPECT(pixel(4, 4), RED);
    glUniform1f(mask, 0);
    glUniform1f(glGetUniformLocation(program, "mask[2]"), 1);
    draw_cover();
    EXPECT(pixel(4, 4), BLUE);
    GLfloat values[2] = {0, 7};
    glGetUniformfv(program, mask + 2, values);
    EXPECT(values[0] == 1 && values[1] == 7, true);

    /* It lives on while it is in use. */
    glDeleteProgram(program);
    EXPECT(glIsProgram(program), GL_TRUE);
    glUseProgram(0);
    EXPECT(glIsProgram(program), GL_FALSE);
}

static void uniform_blocks_and_feedback(void) {
    GLuint program = use_program("\n  /* before */\n#version 300 es\nin vec2 place; out float sum;"
                                 "void main() { sum = place.x + place.y; gl_Position = vec4(place, 0, 1); }",
                                 "#version 300 es\nlayout(std140) uniform look { lowp float unused; lowp vec4 shade; };"
                                 "out lowp vec4 o; void main() { o = shade; }");
    glTransformFeedbackVaryings(program, 1, (const char *[]){"sum"}, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLuint index, query, triangles;
    GLint offset;
    glGetUniformIndices(program, 1, (const char *[]){"shade"}, &index);
    glGetActiveUniformsiv(program, 1, &index, GL_UNIFORM_OFFSET, &offset);
    EXPECT(offset, 16);
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "look"), 3);
    glBindBufferBase(GL_UNIFORM_BUFFER, 3, new_buffer(GL_UNIFORM_BUFFER, 32, (GLfloat[]){0, 0, 0, 0, 0, 1, 0, 1}));
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, new_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, 12, NULL));

    glGenQueries(1, &query);
    glBeginQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query);
    glBeginTransformFeedback(GL_TRIANGLES);
    draw_cover();
    glEndTransformFeedback();
    glEndQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &triangles);
    EXPECT(triangles, 1);
    EXPECT(pixel(4, 4), GREEN);
    const GLfloat *sums = glMapBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 12, GL_MAP_READ_BIT);
    EXPECT(sums[0] == -2 && sums[2] == 2, true);
}

static void a_shader_with_a_mistake(void) {
    GLuint shader = glCreateShader(GL_VERTEX_SHADER), program = glCreateProgram();
    glShaderSource(shader, 2, (const char *[]){"void main() { surprise", "; } ignored"}, (GLint[]){-1, 3});
    glCompileShader(shader);
    char log[500];
    GLint status;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &status);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    EXPECT(!status && strstr(log, "surprise"), true);
    glAttachShader(program, shader);
    glLinkProgram(program);
    glUseProgram(program);
    EXPECT(glGetError(), GL_INVALID_OPERATION);
    EXPECT(integer(GL_CURRENT_PROGRAM), 0);
}

static void extensions_of_the_first_shading_language(void) {
    GLuint program = use_program(PLACED, "#version 100\n#extension GL_OES_standard_derivatives : require // why\n"
                                         "#extension GL_EXT_shader_texture_lod : enable\n"
                                         "precision mediump float; varying vec2 at; uniform sampler2D texture;"
                                         "uniform float sample[2]; float round(float x) { return floor(x + .5); }\n"
                                         "#ifdef GL_OES_standard_derivatives\n"
                                         "void main() { gl_FragColor = texture2DLodEXT(texture, at, 0.)"
                                         " + vec4(0, round(dFdx(at.x) * sample[1]), 0, 0); }\n#endif");
    EXPECT(glGetUniformLocation(program, "texture") >= 0, true);
    glUniform1f(glGetUniformLocation(program, "sample[1]"), SIDE);
    draw_cover();
    EXPECT(pixel(4, 4), GREEN);
}
