/* GL_KHR_debug's names for objects. */
#include "encoder.h"

static int kind_named(GLenum identifier) {
    switch (identifier) {
    case GL_BUFFER_KHR: return BUFFER;
    case GL_TEXTURE: return TEXTURE;
    case GL_FRAMEBUFFER: return FRAMEBUFFER;
    case GL_RENDERBUFFER: return RENDERBUFFER;
    case GL_VERTEX_ARRAY_KHR: return VERTEX_ARRAY;
    case GL_SAMPLER_KHR: return SAMPLER;
    case GL_QUERY_KHR: return QUERY;
    case GL_TRANSFORM_FEEDBACK: return TRANSFORM_FEEDBACK;
    case GL_SHADER_KHR: return SHADER;
    case GL_PROGRAM_KHR: return PROGRAM;
    default: return KINDS;
    }
}

static object *labelled(context *c, int kind, GLuint name) {
    REQUIRE(kind != KINDS, GL_INVALID_ENUM, NULL);
    object *o = find(c, kind == PROGRAM ? SHADER : kind, name);
    REQUIRE(o && o->kind == kind, GL_INVALID_VALUE, NULL);
    return o;
}

static void set_label(int kind, GLuint name, GLsizei length, const GLchar *label) {
    CONTEXT();
    object *o = labelled(c, kind, name);
    if (!o) return;
    if (label && length < 0) length = strlen(label);
    REQUIRE(!label || length < MAX_LABEL_LENGTH, GL_INVALID_VALUE);
    free(o->label);
    o->label = label ? copy_text(c, label, length) : NULL;
}

static void get_label(int kind, GLuint name, GLsizei capacity, GLsizei *length, GLchar *label) {
    CONTEXT();
    REQUIRE(capacity >= 0, GL_INVALID_VALUE);
    const object *o = labelled(c, kind, name);
    if (!o) return;
    give_text(o->label, capacity, length, label);
    if (length && (!label || !capacity)) *length = o->label ? strlen(o->label) : 0;
}

void bb_glObjectLabelKHR(GLenum identifier, GLuint name, GLsizei length, const GLchar *label) {
    set_label(kind_named(identifier), name, length, label);
}

void bb_glObjectPtrLabelKHR(const void *sync, GLsizei length, const GLchar *label) {
    set_label(FENCE, (uintptr_t)sync, length, label);
}

void bb_glGetObjectLabelKHR(GLenum identifier, GLuint name, GLsizei capacity, GLsizei *length, GLchar *label) {
    get_label(kind_named(identifier), name, capacity, length, label);
}

void bb_glGetObjectPtrLabelKHR(const void *sync, GLsizei capacity, GLsizei *length, GLchar *label) {
    get_label(FENCE, (uintptr_t)sync, capacity, length, label);
}
