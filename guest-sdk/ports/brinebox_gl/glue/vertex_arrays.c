/* Vertex arrays and their attributes. A draw sends which are enabled, and any that lie in memory. */
#include "encoder.h"

#define REQUIRE_ATTRIB(index, ...) REQUIRE(index < (GLuint)LIMIT(MAX_VERTEX_ATTRIBS), GL_INVALID_VALUE, __VA_ARGS__)

void start_vertex_array(vertex_array *array) {
    for (unsigned i = 0; i < MAX_ATTRIBS; i++) array->attribs[i].format = (attrib_format){.type = GL_FLOAT, .size = 4};
}

void detach_buffer_from_vertex_array(vertex_array *array, buffer *b) {
    if (array->sent_elements == b->base.wire && array->elements == b) array->sent_elements = 0;
    if (array->elements == b) HOLD(array->elements, NULL);
    for (unsigned i = 0; i < MAX_ATTRIBS && b->base.references > 1; i++) {
        if (array->attribs[i].buffer != b) continue;
        HOLD(array->attribs[i].buffer, NULL);
        array->in_buffers &= ~(1u << i);
    }
}

void bb_glGenVertexArrays(GLsizei count, GLuint *names) {
    CONTEXT();
    generate(c, VERTEX_ARRAY, count, names);
}

GLboolean bb_glIsVertexArray(GLuint name) {
    return is_bound_object(VERTEX_ARRAY, name);
}

void bb_glBindVertexArray(GLuint name) {
    CONTEXT();
    vertex_array *array = name ? find(c, VERTEX_ARRAY, name) : &c->default_array;
    REQUIRE(array, GL_INVALID_OPERATION);
    if (array == c->array) return;
    array->base.was_bound = true;
    put_bind_vertex_array(c, wire_of(c->array = array));
}

static void unbind(context *c, void *array) {
    if (c->array == array) bb_glBindVertexArray(0);
}

void bb_glDeleteVertexArrays(GLsizei count, const GLuint *names) {
    CONTEXT();
    delete_each(c, VERTEX_ARRAY, count, names, unbind);
}

void bb_glEnableVertexAttribArray(GLuint index) {
    CONTEXT();
    REQUIRE_ATTRIB(index);
    c->array->enabled |= 1u << index;
}

void bb_glDisableVertexAttribArray(GLuint index) {
    CONTEXT();
    REQUIRE_ATTRIB(index);
    c->array->enabled &= ~(1u << index);
}

void bb_glVertexAttribDivisor(GLuint index, GLuint divisor) {
    CONTEXT();
    REQUIRE_ATTRIB(index);
    attrib *a = &c->array->attribs[index];
    if (a->divisor != divisor) put_vertex_attrib_divisor(c, index, a->divisor = divisor);
}

static bool is_packed(GLenum type) {
    return type == GL_INT_2_10_10_10_REV || type == GL_UNSIGNED_INT_2_10_10_10_REV;
}

unsigned attrib_alignment(const attrib_format *format) {
    return component_bytes(format->type) ? component_bytes(format->type) : 4;
}

unsigned attrib_bytes(const attrib_format *format) {
    return is_packed(format->type) ? 4 : attrib_alignment(format) * format->size;
}

void send_attrib_format(context *c, GLuint index, attrib_format f) {
    if (f.is_integer) {
        put_vertex_attrib_i_pointer(c, index, f.size, f.type, f.stride, f.pointer);
    } else {
        put_vertex_attrib_pointer(c, index, f.size, f.type, f.is_normalized, f.stride, f.pointer);
    }
}

static void point(context *c, GLuint index, GLint size, attrib_format format) {
    REQUIRE_ATTRIB(index);
    REQUIRE(size >= 1 && size <= 4 && format.stride >= 0, GL_INVALID_VALUE);
    REQUIRE(size == 4 || !is_packed(format.type), GL_INVALID_OPERATION);
    format.size = size;
    vertex_array *array = c->array;
    attrib *a = &array->attribs[index];
    buffer *b = *buffer_binding(c, GL_ARRAY_BUFFER);
    if (b && (a->buffer != b || !is_same_format(&a->format, &format))) {
        /* WebGL's rules. */
        REQUIRE(format.type != GL_FIXED, GL_INVALID_ENUM);
        REQUIRE(format.stride <= MAX_STRIDE && format.pointer <= INT32_MAX, GL_INVALID_VALUE);
        REQUIRE(!((format.stride | format.pointer) & (attrib_alignment(&format) - 1)), GL_INVALID_OPERATION);
        send_buffer_binding(c, GL_ARRAY_BUFFER, b->base.wire);
        send_attrib_format(c, index, format);
        a->streamed.size = 0;
    }
    a->format = format;
    if (a->buffer != b) HOLD(a->buffer, b);
    uint32_t bit = 1u << index;
    array->in_buffers = b ? array->in_buffers | bit : array->in_buffers & ~bit;
    array->in_memory = !b && format.pointer ? array->in_memory | bit : array->in_memory & ~bit;
}

void bb_glVertexAttribPointer(GLuint index, GLint size, GLenum type, GLboolean normalized, GLsizei stride,
                              const void *pointer) {
    CONTEXT();
    if (type == GL_HALF_FLOAT_OES) type = GL_HALF_FLOAT;
    REQUIRE(is_attrib_type(type) || type == GL_FIXED, GL_INVALID_ENUM);
    point(c, index, size, (attrib_format){(uintptr_t)pointer, stride, type, .is_normalized = normalized});
}

void bb_glVertexAttribIPointer(GLuint index, GLint size, GLenum type, GLsizei stride, const void *pointer) {
    CONTEXT();
    REQUIRE(is_integer_attrib_type(type), GL_INVALID_ENUM);
    point(c, index, size, (attrib_format){(uintptr_t)pointer, stride, type, .is_integer = true});
}

void bb_glVertexAttrib4f(GLuint index, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    CONTEXT();
    REQUIRE_ATTRIB(index);
    constant_attrib *old = &c->constants[index];
    const word *v = old->values;
    if (old->type == GL_FLOAT && v[0].as_float == x && v[1].as_float == y && v[2].as_float == z && v[3].as_float == w) {
        return;
    }
    *old = (constant_attrib){GL_FLOAT, {{x}, {y}, {z}, {w}}};
    put_vertex_attrib4f(c, index, x, y, z, w);
}

void bb_glVertexAttribI4i(GLuint index, GLint x, GLint y, GLint z, GLint w) {
    CONTEXT();
    REQUIRE_ATTRIB(index);
    c->constants[index] = (constant_attrib){GL_INT, {{.as_int = x}, {.as_int = y}, {.as_int = z}, {.as_int = w}}};
    put_vertex_attrib_i4i(c, index, x, y, z, w);
}

void bb_glVertexAttribI4ui(GLuint index, GLuint x, GLuint y, GLuint z, GLuint w) {
    CONTEXT();
    REQUIRE_ATTRIB(index);
    c->constants[index] =
        (constant_attrib){GL_UNSIGNED_INT, {{.as_uint = x}, {.as_uint = y}, {.as_uint = z}, {.as_uint = w}}};
    put_vertex_attrib_i4ui(c, index, x, y, z, w);
}

void bb_glVertexAttrib1f(GLuint index, GLfloat x) { bb_glVertexAttrib4f(index, x, 0, 0, 1); }
void bb_glVertexAttrib2f(GLuint index, GLfloat x, GLfloat y) { bb_glVertexAttrib4f(index, x, y, 0, 1); }
void bb_glVertexAttrib3f(GLuint index, GLfloat x, GLfloat y, GLfloat z) { bb_glVertexAttrib4f(index, x, y, z, 1); }
void bb_glVertexAttrib1fv(GLuint index, const GLfloat *v) { bb_glVertexAttrib4f(index, v[0], 0, 0, 1); }
void bb_glVertexAttrib2fv(GLuint index, const GLfloat *v) { bb_glVertexAttrib4f(index, v[0], v[1], 0, 1); }
void bb_glVertexAttrib3fv(GLuint index, const GLfloat *v) { bb_glVertexAttrib4f(index, v[0], v[1], v[2], 1); }
void bb_glVertexAttrib4fv(GLuint index, const GLfloat *v) { bb_glVertexAttrib4f(index, v[0], v[1], v[2], v[3]); }
void bb_glVertexAttribI4iv(GLuint index, const GLint *v) { bb_glVertexAttribI4i(index, v[0], v[1], v[2], v[3]); }
void bb_glVertexAttribI4uiv(GLuint index, const GLuint *v) { bb_glVertexAttribI4ui(index, v[0], v[1], v[2], v[3]); }

/* Gives how many values it wrote. */
static int describe(GLuint index, GLenum pname, double values[4]) {
    CONTEXT(0);
    REQUIRE_ATTRIB(index, 0);
    const attrib *a = &c->array->attribs[index];
    switch (pname) {
    case GL_VERTEX_ATTRIB_ARRAY_ENABLED: *values = c->array->enabled >> index & 1; return 1;
    case GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING: *values = name_of(a->buffer); return 1;
    case GL_VERTEX_ATTRIB_ARRAY_SIZE: *values = a->format.size; return 1;
    case GL_VERTEX_ATTRIB_ARRAY_STRIDE: *values = a->format.stride; return 1;
    case GL_VERTEX_ATTRIB_ARRAY_TYPE: *values = a->format.type; return 1;
    case GL_VERTEX_ATTRIB_ARRAY_NORMALIZED: *values = a->format.is_normalized; return 1;
    case GL_VERTEX_ATTRIB_ARRAY_INTEGER: *values = a->format.is_integer; return 1;
    case GL_VERTEX_ATTRIB_ARRAY_DIVISOR: *values = a->divisor; return 1;
    }
    REQUIRE(pname == GL_CURRENT_VERTEX_ATTRIB, GL_INVALID_ENUM, 0);
    GLenum type = c->constants[index].type;
    for (int i = 0; i < 4; i++) {
        word value = c->constants[index].values[i];
        values[i] = type == GL_FLOAT ? value.as_float : type == GL_INT ? (double)value.as_int : value.as_uint;
    }
    return 4;
}

#define DESCRIBE(convert) \
    double found[4];      \
    for (int i = describe(index, pname, found); i--;) values[i] = convert(found[i])

void bb_glGetVertexAttribfv(GLuint index, GLenum pname, GLfloat *values) { DESCRIBE((GLfloat)); }
void bb_glGetVertexAttribiv(GLuint index, GLenum pname, GLint *values) { DESCRIBE(round_to_int); }
void bb_glGetVertexAttribIiv(GLuint index, GLenum pname, GLint *values) { DESCRIBE((int64_t)); }
void bb_glGetVertexAttribIuiv(GLuint index, GLenum pname, GLuint *values) { DESCRIBE((int64_t)); }

void bb_glGetVertexAttribPointerv(GLuint index, GLenum pname, void **pointer) {
    CONTEXT();
    REQUIRE_ATTRIB(index);
    REQUIRE(pname == GL_VERTEX_ATTRIB_ARRAY_POINTER, GL_INVALID_ENUM);
    *pointer = (void *)c->array->attribs[index].format.pointer;
}
