/* Calls that OpenGL ES or WebGL 2 refuses, among their good neighbours. */

static void buffers(void) {
    GLuint data = new_object(glGenBuffers), indices = new_object(glGenBuffers);
    TRY(glBufferData(GL_ARRAY_BUFFER, 16, NULL, GL_STATIC_DRAW));
    TRY(glBindBuffer(0x90D2 /* shader storage */, data));
    TRY(glBindBuffer(GL_ARRAY_BUFFER, data));
    TRY(glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices));
    TRY(glBufferData(GL_ARRAY_BUFFER, -1, NULL, GL_STATIC_DRAW));
    TRY(glBufferData(GL_ARRAY_BUFFER, 64, noise, GL_TRIANGLES));
    TRY(glBufferData(GL_ARRAY_BUFFER, 64, noise, GL_STATIC_DRAW));
    TRY(glBufferData(GL_ELEMENT_ARRAY_BUFFER, 64, NULL, GL_STATIC_DRAW));
    TRY(glBufferSubData(GL_ARRAY_BUFFER, 60, 5, noise));
    TRY(glBufferSubData(GL_ARRAY_BUFFER, 64, 0, noise));
    TRY(glBufferSubData(GL_ARRAY_BUFFER, 0x7fffffff, 4, noise));
    TRY(glCopyBufferSubData(GL_ARRAY_BUFFER, GL_ARRAY_BUFFER, 0, 8, 16));
    TRY(glCopyBufferSubData(GL_ARRAY_BUFFER, GL_ARRAY_BUFFER, 0, 56, 16));
    TRY(glCopyBufferSubData(GL_ARRAY_BUFFER, GL_ARRAY_BUFFER, 0, 16, 16));
    TRY(glCopyBufferSubData(GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, 0, 0, 16));
    SHOW(((uint8_t *)glMapBufferRange(GL_ARRAY_BUFFER, 16, 16, GL_MAP_READ_BIT))[3]);
    SHOW(glUnmapBuffer(GL_ARRAY_BUFFER));
    TRY(glBindBufferRange(GL_UNIFORM_BUFFER, 0, data, 1, 16));
    TRY(glBindBufferRange(GL_UNIFORM_BUFFER, 0, data, 0, 0));
    TRY(glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, data, 0, 6));
    TRY(glBindBufferBase(GL_UNIFORM_BUFFER, 1000, data));
    TRY(glBindBufferBase(GL_UNIFORM_BUFFER, 0, indices));
    TRY(glBindBuffer(GL_COPY_READ_BUFFER, indices));
    TRY(glBindBuffer(GL_ARRAY_BUFFER, indices));
    TRY(glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, data));
}

static void draws(void) {
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    glUseProgram(link_program(VERTEX, FLAT));
    glBindVertexArray(new_object(glGenVertexArrays));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    TRY(glDrawArrays(0x7 /* quads */, 0, 4));
    TRY(glDrawArrays(GL_TRIANGLES, -1, 3));
    TRY(glDrawArraysInstanced(GL_TRIANGLES, 0, 3, -1));
    TRY(glVertexAttribI4i(0, 1, 2, 3, 4));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    TRY(glEnableVertexAttribArray(0));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    glBindBuffer(GL_ARRAY_BUFFER, new_object(glGenBuffers));
    glBufferData(GL_ARRAY_BUFFER, 1024, noise, GL_STATIC_DRAW);
    TRY(glVertexAttribPointer(0, 5, GL_FLOAT, GL_FALSE, 0, 0));
    TRY(glVertexAttribPointer(0, 3, GL_INT_2_10_10_10_REV, GL_FALSE, 0, 0));
    TRY(glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 256, 0));
    TRY(glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 18, 0));
    TRY(glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, AT(2)));
    TRY(glVertexAttribPointer(16, 4, GL_FLOAT, GL_FALSE, 0, 0));
    TRY(glVertexAttribIPointer(0, 4, GL_INT, 0, 0));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    TRY(glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, 0));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, new_object(glGenBuffers));
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, 12, (uint16_t[]){0, 1, 2, 0xffff, 0, 1}, GL_STATIC_DRAW);
    glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
    TRY(glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, 0));
    TRY(glDrawElements(GL_TRIANGLES, 7, GL_UNSIGNED_SHORT, 0));
    TRY(glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, AT(1)));
    TRY(glDrawElements(GL_TRIANGLES, 0, GL_UNSIGNED_SHORT, AT(100)));
    TRY(glDrawElements(GL_TRIANGLES, 3, GL_FLOAT, 0));
    TRY(glDrawRangeElements(GL_TRIANGLES, 2, 1, 3, GL_UNSIGNED_SHORT, 0));
    TRY(glVertexAttribDivisor(0, 1));
    TRY(glDrawArraysInstanced(GL_TRIANGLES, 0, 3, 2));
    glEnable(GL_STENCIL_TEST);
    TRY(glStencilMaskSeparate(GL_FRONT, 1));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
}

static void state(void) {
    TRY(glEnable(GL_TEXTURE_2D));
    TRY(glEnable(0x8C36 /* sample shading */));
    TRY(glBlendEquation(0x9294 /* multiply */));
    TRY(glBlendFunc(GL_CONSTANT_COLOR, GL_CONSTANT_ALPHA));
    TRY(glBlendFunc(GL_ONE, GL_SRC_ALPHA_SATURATE));
    TRY(glDepthRangef(1, 0));
    TRY(glLineWidth(0));
    TRY(glViewport(0, 0, -1, 1));
    TRY(glClear(1));
    TRY(glActiveTexture(GL_TEXTURE0 + 1000));
    TRY(glBindSampler(1000, 0));
    TRY(glPixelStorei(GL_UNPACK_ALIGNMENT, 3));
    TRY(glClearBufferfv(GL_DEPTH, 1, (GLfloat[]){1}));
    TRY(glClearBufferiv(GL_COLOR, 0, (GLint[]){1, 2, 3, 4}));
    TRY(glClearBufferfv(GL_COLOR, 100, (GLfloat[]){1, 1, 1, 1}));
    TRY(glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0));
}

static void textures(void) {
    GLuint texture = new_object(glGenTextures);
    TRY(glBindTexture(GL_TEXTURE_2D, texture));
    TRY(glBindTexture(GL_TEXTURE_3D, texture));
    TRY(glGenerateMipmap(GL_TEXTURE_2D));
    TRY(glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, noise));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1 << 20, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1 << 20, 1 << 20, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL));
    TRY(glTexImage2D(GL_TEXTURE_2D, 40, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 4, 4, 0, GL_RGBA, GL_FLOAT, noise));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RED, 4, 4, 0, GL_RED, GL_UNSIGNED_BYTE, noise));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8UI, 4, 4, 0, GL_RGBA_INTEGER, GL_UNSIGNED_BYTE, noise));
    TRY(glGenerateMipmap(GL_TEXTURE_2D));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH32F_STENCIL8, 4, 4, 0, GL_DEPTH_STENCIL,
                     GL_FLOAT_32_UNSIGNED_INT_24_8_REV, noise));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise));
    TRY(glTexSubImage2D(GL_TEXTURE_2D, 0, 2, 2, 3, 1, GL_RGBA, GL_UNSIGNED_BYTE, noise));
    TRY(glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, noise));
    TRY(glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, 0x812D /* clamp to border */));
    TRY(glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_R, GL_GREEN));
    TRY(glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, -1));
    TRY(glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR_MIPMAP_LINEAR));
    TRY(glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGB8_ETC2, 4, 4, 0, 7, noise));
    TRY(glCompressedTexImage2D(GL_TEXTURE_2D, 0, 0x83F0 /* DXT1 */, 6, 6, 0, 32, noise));
    TRY(glCompressedTexImage2D(GL_TEXTURE_2D, 0, 0x83F0 /* DXT1 */, 8, 8, 0, 32, noise));
    TRY(glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 2, 0, 4, 4, 0x83F0 /* DXT1 */, 8, noise));
    TRY(glTexStorage2D(GL_TEXTURE_2D, 4, GL_RGBA8, 4, 4));
    TRY(glTexStorage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 4, 4));
    TRY(glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA, 4, 4));
    TRY(glTexStorage2D(GL_TEXTURE_2D, 3, GL_RGBA8, 4, 4));
    TRY(glTexStorage2D(GL_TEXTURE_2D, 3, GL_RGBA8, 4, 4));
    TRY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise));
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, new_object(glGenBuffers));
    glBufferData(GL_PIXEL_UNPACK_BUFFER, 64, noise, GL_STATIC_DRAW);
    TRY(glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 4, 4, GL_RGBA, GL_UNSIGNED_BYTE, AT(0)));
    TRY(glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 4, 4, GL_RGBA, GL_UNSIGNED_BYTE, AT(4)));
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 1);
    TRY(glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, AT(0)));
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glBindTexture(GL_TEXTURE_CUBE_MAP, new_object(glGenTextures));
    TRY(glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0, GL_RGBA, 4, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise));
    TRY(glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise));
    TRY(glGenerateMipmap(GL_TEXTURE_CUBE_MAP));
    glBindTexture(GL_TEXTURE_3D, new_object(glGenTextures));
    TRY(glTexStorage3D(GL_TEXTURE_3D, 1, GL_DEPTH_COMPONENT16, 4, 4, 4));
    TRY(glTexStorage3D(GL_TEXTURE_3D, 1, GL_COMPRESSED_RGB8_ETC2, 4, 4, 4));
    TRY(glTexStorage3D(GL_TEXTURE_3D, 1, GL_RGBA32F, 2048, 2048, 2048));
}

static GLuint new_renderbuffer(GLsizei samples, GLenum format, GLsizei side) {
    GLuint renderbuffer = new_object(glGenRenderbuffers);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, side, side);
    return renderbuffer;
}

static void attach(GLenum point, GLuint renderbuffer) {
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, renderbuffer);
}

static void framebuffers(void) {
    uint8_t bytes[1024];
    TRY(attach(GL_COLOR_ATTACHMENT0, 0));
    TRY(glDrawBuffers(1, (GLenum[]){GL_COLOR_ATTACHMENT0}));
    TRY(glDrawBuffers(2, (GLenum[]){GL_BACK, GL_NONE}));
    TRY(glReadBuffer(GL_COLOR_ATTACHMENT0));
    TRY(glInvalidateFramebuffer(GL_FRAMEBUFFER, 1, (GLenum[]){GL_COLOR_ATTACHMENT0}));
    TRY(glInvalidateFramebuffer(GL_FRAMEBUFFER, 1, (GLenum[]){GL_DEPTH}));
    TRY(glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, bytes));
    TRY(glReadPixels(0, 0, 1, 1, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, bytes));
    TRY(glBlitFramebuffer(0, 0, 2, 2, 4, 4, 6, 6, GL_COLOR_BUFFER_BIT, GL_NEAREST));
    TRY(new_renderbuffer(0, GL_RGBA8, 1 << 20));
    TRY(new_renderbuffer(1000, GL_RGBA8, 4));
    TRY(new_renderbuffer(4, GL_RGBA8UI, 4));
    TRY(new_renderbuffer(0, GL_RGB9_E5, 4));
    glBindFramebuffer(GL_FRAMEBUFFER, new_object(glGenFramebuffers));
    SHOW(glCheckFramebufferStatus(GL_FRAMEBUFFER));
    TRY(glClear(GL_COLOR_BUFFER_BIT));
    TRY(glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, bytes));
    TRY(glDrawBuffers(1, (GLenum[]){GL_COLOR_ATTACHMENT1}));
    TRY(glReadBuffer(GL_BACK));
    attach(GL_COLOR_ATTACHMENT0, new_renderbuffer(0, GL_DEPTH_COMPONENT16, SIDE));
    SHOW(glCheckFramebufferStatus(GL_FRAMEBUFFER));
    attach(GL_COLOR_ATTACHMENT0, new_renderbuffer(0, GL_RGBA8UI, SIDE));
    TRY(glClear(GL_COLOR_BUFFER_BIT));
    TRY(glClearBufferfv(GL_COLOR, 0, (GLfloat[]){1, 1, 1, 1}));
    TRY(glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, bytes));
    glUseProgram(link_program(VERTEX, FLAT));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    attach(GL_COLOR_ATTACHMENT0, new_renderbuffer(4, GL_RGBA8, SIDE));
    TRY(glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, bytes));
    attach(GL_DEPTH_ATTACHMENT, new_renderbuffer(0, GL_DEPTH_COMPONENT16, SIDE));
    SHOW(glCheckFramebufferStatus(GL_FRAMEBUFFER));
    attach(GL_COLOR_ATTACHMENT0, new_renderbuffer(0, GL_RGBA8, 2 * SIDE));
    SHOW(glCheckFramebufferStatus(GL_FRAMEBUFFER));
    attach(GL_COLOR_ATTACHMENT0, new_renderbuffer(0, GL_RGBA8, SIDE));
    attach(GL_STENCIL_ATTACHMENT, new_renderbuffer(0, GL_STENCIL_INDEX8, SIDE));
    SHOW(glCheckFramebufferStatus(GL_FRAMEBUFFER));
    attach(GL_STENCIL_ATTACHMENT, 0);
    attach(GL_COLOR_ATTACHMENT1, new_renderbuffer(0, GL_RGBA8, SIDE));
    TRY(glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1}));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
}

static void feedback_loops(void) {
    GLuint texture = new_object(glGenTextures);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, SIDE, SIDE);
    glBindFramebuffer(GL_FRAMEBUFFER, new_object(glGenFramebuffers));
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glUseProgram(link_program(VERTEX, TEXTURED));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    TRY(glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 4, 4, 2, 2));
    glBindTexture(GL_TEXTURE_2D, new_object(glGenTextures));
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8UI, SIDE, SIDE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
}

static GLint compiles(const char *source) {
    GLint status;
    glGetShaderiv(compile(GL_FRAGMENT_SHADER, source), GL_COMPILE_STATUS, &status);
    return status;
}

static void shaders(void) {
    SHOW(compiles("void main() { gl_FragColor = vec4(1); }"));
    SHOW(compiles("void main() { float no_precision; }"));
    SHOW(compiles("#version 310 es\nvoid main() {}"));
    SHOW(compiles("#version 120\nvoid main() {}"));
    SHOW(compiles("#extension GL_EXT_shader_framebuffer_fetch : require\nvoid main() {}"));
    SHOW(compiles("#extension GL_OES_standard_derivatives : require\nvoid main() {}"));
    SHOW(compiles("/* na\xc3\xafve */ void main() {}"));
    SHOW(compiles("void main() { int webgl_own; }"));
}

static void programs(void) {
    GLuint program = link_program(VERTEX, FLAT), broken = link_program(VERTEX, "nonsense");
    GLint added = glGetUniformLocation(program, "added"), depth = glGetUniformLocation(program, "depth");
    GLfloat values[16] = {1, 2, 3, 4, 5, 6, 7, 8};
    TRY(glUniform1f(depth, 0));
    TRY(glUseProgram(program));
    TRY(glUseProgram(broken));
    TRY(glUniform1f(depth, 0.5));
    TRY(glUniform1f(-1, 0));
    TRY(glUniform1i(depth, 0));
    TRY(glUniform2f(depth, 0, 0));
    TRY(glUniform1fv(depth, 2, values));
    TRY(glUniform4fv(added, 4, values));
    TRY(glUniformMatrix2fv(added, 1, GL_FALSE, values));
    SHOW((glGetUniformfv(program, glGetUniformLocation(program, "added[1]"), values), values[0]));
    TRY(glAttachShader(program, compile(GL_VERTEX_SHADER, VERTEX)));
    TRY(glBindAttribLocation(program, 0, "gl_own"));
    TRY(glBindAttribLocation(program, 0, "webgl_own"));
    SHOW(glGetFragDataLocation(program, "result"));
    glUseProgram(program = link_program(VERTEX, TEXTURED));
    TRY(glUniform1i(glGetUniformLocation(program, "image"), 1000));
    glUseProgram(program = link_program(VERTEX, FROM_BLOCK));
    TRY(glUniformBlockBinding(program, 0, 1000));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, new_object(glGenBuffers));
    glBufferData(GL_UNIFORM_BUFFER, 16, noise, GL_STATIC_DRAW);
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    glBufferData(GL_UNIFORM_BUFFER, 32, noise, GL_STATIC_DRAW);
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
}

static void queries_and_transform_feedback(void) {
    GLuint query = new_object(glGenQueries), buffer = new_object(glGenBuffers), result = 0;
    GLuint program = assemble(VERTEX, FLAT);
    TRY(glEndQuery(GL_ANY_SAMPLES_PASSED));
    TRY(glBeginTransformFeedback(GL_TRIANGLES));
    glTransformFeedbackVaryings(program, 1, (const char *[]){"tint"}, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    glUseProgram(program);
    glVertexAttrib4f(0, 1, 2, 3, 4);
    TRY(glBeginTransformFeedback(GL_TRIANGLES));
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, 64, NULL, GL_STREAM_READ);
    TRY(glBeginQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query));
    TRY(glBeginQuery(GL_ANY_SAMPLES_PASSED, query));
    TRY(glBeginTransformFeedback(GL_TRIANGLES));
    TRY(glDrawArrays(GL_POINTS, 0, 1));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
    TRY(glUseProgram(0));
    TRY(glResumeTransformFeedback());
    TRY(glEndTransformFeedback());
    TRY(glEndQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN));
    SHOW((glGetQueryObjectuiv(query, GL_QUERY_RESULT, &result), result));
    SHOW(((GLfloat *)glMapBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 64, GL_MAP_READ_BIT))[10]);
    glUnmapBuffer(GL_TRANSFORM_FEEDBACK_BUFFER);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, 0);
    glEnableVertexAttribArray(0);
    glBeginTransformFeedback(GL_TRIANGLES);
    TRY(glDrawArrays(GL_TRIANGLES, 0, 3));
}

#define PART(function) in_new_context(#function, function)

static void run_cases(void) {
    PART(buffers), PART(draws), PART(state), PART(textures), PART(framebuffers), PART(feedback_loops);
    PART(shaders), PART(programs), PART(queries_and_transform_feedback);
}
