#include "encoder.h"

shader *find_shader(context *c, GLuint name) {
    object *o = find(c, SHADER, name);
    REQUIRE(o, GL_INVALID_VALUE, NULL);
    REQUIRE(o->kind == SHADER, GL_INVALID_OPERATION, NULL);
    return (shader *)o;
}

#define SHADER_NAMED(name)                 \
    CONTEXT();                             \
    shader *s = find_shader(c, name);      \
    if (!s) return

GLuint bb_glCreateShader(GLenum type) {
    CONTEXT(0);
    REQUIRE(is_shader_type(type), GL_INVALID_ENUM, 0);
    shader *s = new_object(c, SHADER, 0);
    if (s) put_create_shader(c, s->base.wire, s->type = type);
    return name_of(s);
}

GLboolean bb_glIsShader(GLuint name) {
    CONTEXT(GL_FALSE);
    const object *o = find(c, SHADER, name);
    return o && o->kind == SHADER;
}

void release_shader(context *c, shader *s) {
    if (!s->is_deleted || s->attachments) return;
    delete_wire_name(c, SHADER, s->twin);
    delete_object(c, &s->base);
}

void bb_glDeleteShader(GLuint name) {
    if (!name) return;
    SHADER_NAMED(name);
    s->is_deleted = true;
    release_shader(c, s);
}

static size_t length_of(const GLchar *const *strings, const GLint *lengths, GLsizei i) {
    return strnlen(strings[i], lengths && lengths[i] >= 0 ? (size_t)lengths[i] : INT32_MAX);
}

void bb_glShaderSource(GLuint name, GLsizei count, const GLchar *const *strings, const GLint *lengths) {
    SHADER_NAMED(name);
    REQUIRE(count >= 0 && (strings || !count), GL_INVALID_VALUE);
    size_t length = 0;
    for (GLsizei i = 0; i < count; i++) {
        REQUIRE(strings[i], GL_INVALID_OPERATION);
        length += length_of(strings, lengths, i);
    }
    char *source = allocate(c, length + 1, 1), *end = source;
    if (!source) return;
    for (GLsizei i = 0; i < count; i++) end = mempcpy(end, strings[i], length_of(strings, lengths, i));
    free(s->source);
    s->source = source;
}

void bb_glCompileShader(GLuint name) {
    SHADER_NAMED(name);
    char *source = copy_text(c, s->source, s->source ? strlen(s->source) : 0);
    if (!source) return;
    free(s->compiled_source);
    s->compiled_source = source;
    s->is_compiling = true;
    s->is_rewritten = needs_version_3(source);
    s->reads_vertex_id = strstr(source, "gl_VertexID");
    compile_source(c, s->base.wire, s->type, source, s->is_rewritten);
}

GLuint twin_of(context *c, shader *s) {
    if (s->is_rewritten || !s->compiled_source || !is_version_1(s->compiled_source)) return s->base.wire;
    if (!s->twin && (s->twin = new_wire_name(c, SHADER))) put_create_shader(c, s->twin, s->type);
    if (s->twin) compile_source(c, s->twin, s->type, s->compiled_source, true);
    return s->twin ? s->twin : s->base.wire;
}

static const shader *compiled(context *c, shader *s) {
    if (s->is_compiling) {
        put_get_shader_info(c, s->base.wire);
        reply r = ask(c);
        s->is_compiling = false, s->is_compiled = next_word(&r);
        free(s->log);
        s->log = next_text(c, &r);
    }
    return s;
}

void bb_glGetShaderiv(GLuint name, GLenum pname, GLint *value) {
    SHADER_NAMED(name);
    switch (pname) {
    case GL_SHADER_TYPE: *value = s->type; break;
    case GL_DELETE_STATUS: *value = s->is_deleted; break;
    case GL_COMPILE_STATUS: *value = compiled(c, s)->is_compiled; break;
    case GL_INFO_LOG_LENGTH: *value = room_for_text(compiled(c, s)->log); break;
    case GL_SHADER_SOURCE_LENGTH: *value = room_for_text(s->source); break;
    default: UNKNOWN(pname);
    }
}

void bb_glGetShaderInfoLog(GLuint name, GLsizei capacity, GLsizei *length, GLchar *log) {
    SHADER_NAMED(name);
    REQUIRE(capacity >= 0, GL_INVALID_VALUE);
    give_text(compiled(c, s)->log, capacity, length, log);
}

void bb_glGetShaderSource(GLuint name, GLsizei capacity, GLsizei *length, GLchar *source) {
    SHADER_NAMED(name);
    REQUIRE(capacity >= 0, GL_INVALID_VALUE);
    give_text(s->source, capacity, length, source);
}

/* For the lower precisions it gives the least that OpenGL ES 3.0 allows, which any driver has. */
void bb_glGetShaderPrecisionFormat(GLenum type, GLenum precision, GLint *range, GLint *bits) {
    static const GLint formats[][3] = {{1, 1, 8}, {14, 14, 10}, {127, 127, 23}, {8, 7, 0}, {15, 14, 0}, {31, 30, 0}};
    CONTEXT();
    REQUIRE(is_shader_type(type) && precision - GL_LOW_FLOAT < COUNT(formats), GL_INVALID_ENUM);
    const GLint *format = formats[precision - GL_LOW_FLOAT];
    range[0] = format[0], range[1] = format[1], *bits = format[2];
}

/* It is only a hint. */
void bb_glReleaseShaderCompiler(void) {}

/* There are no binary formats. */
void bb_glShaderBinary(GLsizei count, const GLuint *shaders, GLenum format, const void *binary, GLsizei length) {
    CONTEXT();
    UNKNOWN(format);
}
