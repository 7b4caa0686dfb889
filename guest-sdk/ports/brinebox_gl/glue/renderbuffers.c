#include "encoder.h"

void bb_glGenRenderbuffers(GLsizei count, GLuint *names) {
    CONTEXT();
    generate(c, RENDERBUFFER, count, names);
}

GLboolean bb_glIsRenderbuffer(GLuint name) {
    return is_bound_object(RENDERBUFFER, name);
}

static void unbind(context *c, void *deleted) {
    if (c->renderbuffer == deleted) c->renderbuffer = NULL;
    detach_image(c, deleted);
}

void bb_glDeleteRenderbuffers(GLsizei count, const GLuint *names) {
    CONTEXT();
    delete_each(c, RENDERBUFFER, count, names, unbind);
}

void bb_glBindRenderbuffer(GLenum target, GLuint name) {
    CONTEXT();
    REQUIRE(is_renderbuffer_target(target), GL_INVALID_ENUM);
    renderbuffer *r = name ? find_or_create(c, RENDERBUFFER, name) : NULL;
    if (r) r->base.was_bound = true;
    if (c->renderbuffer != r) put_bind_renderbuffer(c, target, wire_of(c->renderbuffer = r));
}

void bb_glRenderbufferStorageMultisample(GLenum target, GLsizei samples, GLenum format, GLsizei width, GLsizei height) {
    CONTEXT();
    /* As WebGL spells it, and so do games that came by way of it. */
    if (format == GL_DEPTH_STENCIL) format = GL_DEPTH24_STENCIL8;
    REQUIRE(is_renderbuffer_target(target) && is_renderbuffer_format(format), GL_INVALID_ENUM);
    REQUIRE(samples >= 0 && width >= 0 && height >= 0, GL_INVALID_VALUE);
    REQUIRE(MAX(width, height) <= LIMIT(MAX_RENDERBUFFER_SIZE), GL_INVALID_VALUE);
    renderbuffer *r = c->renderbuffer;
    REQUIRE(r, GL_INVALID_OPERATION);
    r->format = format, r->width = width, r->height = height;
    r->base.version = ++c->versions;
    expect_error_check(c);
    put_renderbuffer_storage_multisample(c, target, samples, format, width, height);
}

void bb_glRenderbufferStorage(GLenum target, GLenum format, GLsizei width, GLsizei height) {
    bb_glRenderbufferStorageMultisample(target, 0, format, width, height);
}

void bb_glGetRenderbufferParameteriv(GLenum target, GLenum pname, GLint *value) {
    CONTEXT();
    REQUIRE(is_renderbuffer_target(target) && is_renderbuffer_parameter(pname), GL_INVALID_ENUM);
    REQUIRE(c->renderbuffer, GL_INVALID_OPERATION);
    switch (pname) {
    case GL_RENDERBUFFER_WIDTH: *value = c->renderbuffer->width; return;
    case GL_RENDERBUFFER_HEIGHT: *value = c->renderbuffer->height; return;
    case GL_RENDERBUFFER_INTERNAL_FORMAT: *value = c->renderbuffer->format; return;
    }
    put_get_renderbuffer_parameter(c, pname);
    *value = ask_word(c);
}

void bb_glGetInternalformativ(GLenum target, GLenum format, GLenum pname, GLsizei capacity, GLint *values) {
    CONTEXT();
    REQUIRE(is_renderbuffer_target(target) && is_renderbuffer_format(format), GL_INVALID_ENUM);
    REQUIRE(pname == GL_SAMPLES || pname == GL_NUM_SAMPLE_COUNTS, GL_INVALID_ENUM);
    REQUIRE(capacity >= 0, GL_INVALID_VALUE);
    put_get_internalformat_samples(c, format);
    reply r = ask(c);
    if (pname == GL_NUM_SAMPLE_COUNTS && capacity) *values = r.count;
    while (pname == GL_SAMPLES && r.count && capacity--) *values++ = next_word(&r);
}
