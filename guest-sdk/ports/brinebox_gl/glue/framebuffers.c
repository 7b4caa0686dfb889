#include "encoder.h"

static framebuffer *bound_to(context *c, GLenum target) {
    return target == GL_READ_FRAMEBUFFER ? c->read_framebuffer : c->draw_framebuffer;
}

static bool is_default(const framebuffer *f) {
    return !f->base.name;
}

void bb_glGenFramebuffers(GLsizei count, GLuint *names) {
    CONTEXT();
    generate(c, FRAMEBUFFER, count, names);
}

GLboolean bb_glIsFramebuffer(GLuint name) {
    return is_bound_object(FRAMEBUFFER, name);
}

void bb_glBindFramebuffer(GLenum target, GLuint name) {
    CONTEXT();
    REQUIRE(is_framebuffer_target(target), GL_INVALID_ENUM);
    framebuffer *f = name ? find_or_create(c, FRAMEBUFFER, name) : &c->default_framebuffer;
    if (!f) return;
    framebuffer *draw = target == GL_READ_FRAMEBUFFER ? c->draw_framebuffer : f;
    framebuffer *read = target == GL_DRAW_FRAMEBUFFER ? c->read_framebuffer : f;
    if (draw == c->draw_framebuffer && read == c->read_framebuffer) return;
    c->draw_framebuffer = draw, c->read_framebuffer = read;
    f->base.was_bound = true;
    put_bind_framebuffer(c, target, f->base.wire);
}

static void unbind(context *c, void *deleted) {
    if (c->draw_framebuffer == deleted) bb_glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    if (c->read_framebuffer == deleted) bb_glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void bb_glDeleteFramebuffers(GLsizei count, const GLuint *names) {
    CONTEXT();
    delete_each(c, FRAMEBUFFER, count, names, unbind);
}

void detach_image(context *c, object *image) {
    for (int slot = 0; slot < 2 * ATTACHMENT_SLOTS; slot++) {
        attachment *a = &(slot % 2 ? c->read_framebuffer : c->draw_framebuffer)->attachments[slot / 2];
        if (a->image == image) *a = (attachment){exchange_hold(image, NULL)};
    }
}

/* The attachment at a point of a framebuffer that the game made. Of depth and stencil, it is depth. */
static attachment *attachment_at(context *c, GLenum target, GLenum point) {
    REQUIRE(is_framebuffer_target(target) && is_attachment(point), GL_INVALID_ENUM, NULL);
    framebuffer *f = bound_to(c, target);
    REQUIRE(!is_default(f), GL_INVALID_OPERATION, NULL);
    if (point == GL_STENCIL_ATTACHMENT) return &f->attachments[STENCIL_SLOT];
    if (point == GL_DEPTH_ATTACHMENT || point == GL_DEPTH_STENCIL_ATTACHMENT) return &f->attachments[DEPTH_SLOT];
    REQUIRE(point - GL_COLOR_ATTACHMENT0 < (GLuint)LIMIT(MAX_COLOR_ATTACHMENTS), GL_INVALID_OPERATION, NULL);
    return &f->attachments[point - GL_COLOR_ATTACHMENT0];
}

static bool attach(context *c, GLenum target, GLenum point, attachment new) {
    attachment *a = attachment_at(c, target, point);
    if (!a) return false;
    for (int i = 0; i <= (point == GL_DEPTH_STENCIL_ATTACHMENT); i++) {
        exchange_hold(a[i].image, new.image);
        a[i] = new.image ? new : (attachment){0};
    }
    return true;
}

void bb_glFramebufferRenderbuffer(GLenum target, GLenum point, GLenum renderbuffer_target, GLuint name) {
    CONTEXT();
    REQUIRE(!name || is_renderbuffer_target(renderbuffer_target), GL_INVALID_ENUM);
    object *r = find(c, RENDERBUFFER, name);
    REQUIRE(!name || (r && r->was_bound), GL_INVALID_OPERATION);
    if (attach(c, target, point, (attachment){r})) {
        put_framebuffer_renderbuffer(c, target, point, GL_RENDERBUFFER, wire_of(r));
    }
}

void bb_glFramebufferTexture2D(GLenum target, GLenum point, GLenum image_target, GLuint name, GLint level) {
    CONTEXT();
    if (!name) image_target = GL_TEXTURE_2D, level = 0;
    REQUIRE(is_image_2d_target(image_target), GL_INVALID_ENUM);
    texture *t = find(c, TEXTURE, name);
    REQUIRE(!name || (t && t->target && texture_slot(t->target) == texture_slot(image_target)), GL_INVALID_OPERATION);
    REQUIRE(level >= 0 && level < 31 && LIMIT(MAX_TEXTURE_SIZE) >> level, GL_INVALID_VALUE);
    if (attach(c, target, point, (attachment){(object *)t, image_target == GL_TEXTURE_2D ? 0 : image_target, level})) {
        put_framebuffer_texture2d(c, target, point, image_target, wire_of(t), level);
    }
}

void bb_glFramebufferTextureLayer(GLenum target, GLenum point, GLuint name, GLint level, GLint layer) {
    CONTEXT();
    if (!name) level = layer = 0;
    texture *t = find(c, TEXTURE, name);
    REQUIRE(!name || (t && is_texture_3d_target(t->target)), GL_INVALID_OPERATION);
    REQUIRE(level >= 0 && layer >= 0, GL_INVALID_VALUE);
    if (attach(c, target, point, (attachment){(object *)t, 0, level, layer})) {
        put_framebuffer_texture_layer(c, target, point, wire_of(t), level, layer);
    }
}

/* Of all that completeness depends on. It is never 0. */
static uint64_t digest(const framebuffer *f) {
    uint64_t hash = 0xcbf29ce484222325;
    for (const attachment *a = f->attachments; a < f->attachments + ATTACHMENT_SLOTS; a++) {
        uint32_t words[] = {a->image ? a->image->version : 0, a->face, a->level, a->layer};
        for (size_t i = 0; i < COUNT(words); i++) hash = (hash ^ words[i]) * 0x100000001b3;
    }
    return hash | 1ull << 63;
}

/* Many games check each time that they bind a framebuffer, or change what is attached. */
GLenum bb_glCheckFramebufferStatus(GLenum target) {
    CONTEXT(0);
    REQUIRE(is_framebuffer_target(target), GL_INVALID_ENUM, 0);
    if (is_default(bound_to(c, target))) return GL_FRAMEBUFFER_COMPLETE;
    uint64_t key = digest(bound_to(c, target));
    for (int i = 0; i < REMEMBERED_FRAMEBUFFERS; i++) {
        if (c->complete[i] == key) return GL_FRAMEBUFFER_COMPLETE;
    }
    put_check_framebuffer_status(c, target);
    GLenum status = ask_word(c);
    if (status == GL_FRAMEBUFFER_COMPLETE) c->complete[c->completes++ % REMEMBERED_FRAMEBUFFERS] = key;
    return status ? status : GL_FRAMEBUFFER_UNSUPPORTED;
}

GLint framebuffer_integer(context *c, GLenum pname) {
    bool is_of_reading = pname == GL_IMPLEMENTATION_COLOR_READ_FORMAT || pname == GL_IMPLEMENTATION_COLOR_READ_TYPE;
    if (!is_default(is_of_reading ? c->read_framebuffer : c->draw_framebuffer)) {
        put_get_integer(c, pname);
        return ask_word(c);
    }
    switch (pname) {
    case GL_ALPHA_BITS: return c->desc.alpha * 8;
    case GL_DEPTH_BITS: return c->desc.depth * 24;
    case GL_STENCIL_BITS: return c->desc.stencil * 8;
    case GL_SAMPLES: return c->desc.antialias * c->samples;
    case GL_SAMPLE_BUFFERS: return c->desc.antialias;
    case GL_IMPLEMENTATION_COLOR_READ_FORMAT: return GL_RGBA;
    case GL_IMPLEMENTATION_COLOR_READ_TYPE: return GL_UNSIGNED_BYTE;
    default: return 8;
    }
}

static void describe_default(context *c, GLenum point, GLenum pname, GLint *value) {
    REQUIRE(point == GL_BACK || point == GL_DEPTH || point == GL_STENCIL, GL_INVALID_ENUM);
    bool exists = point == GL_BACK || (point == GL_DEPTH ? c->desc.depth : c->desc.stencil);
    if (pname == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) {
        *value = exists ? GL_FRAMEBUFFER_DEFAULT : GL_NONE;
        return;
    }
    REQUIRE(exists, GL_INVALID_OPERATION);
    switch (pname) {
    case GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE ... GL_FRAMEBUFFER_ATTACHMENT_BLUE_SIZE: *value = (point == GL_BACK) * 8; break;
    case GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE: *value = (point == GL_BACK && c->desc.alpha) * 8; break;
    case GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE: *value = (point == GL_DEPTH) * 24; break;
    case GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE: *value = (point == GL_STENCIL) * 8; break;
    case GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING: *value = GL_LINEAR; break;
    case GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE:
        *value = point == GL_STENCIL ? GL_UNSIGNED_INT : GL_UNSIGNED_NORMALIZED;
        break;
    default: UNKNOWN(pname);
    }
}

void bb_glGetFramebufferAttachmentParameteriv(GLenum target, GLenum point, GLenum pname, GLint *value) {
    CONTEXT();
    if (is_framebuffer_target(target) && is_default(bound_to(c, target))) return describe_default(c, point, pname, value);
    const attachment *a = attachment_at(c, target, point);
    if (!a) return;
    REQUIRE(point != GL_DEPTH_STENCIL_ATTACHMENT || a[0].image == a[1].image, GL_INVALID_OPERATION);
    GLenum type = !a->image ? GL_NONE : a->image->kind == TEXTURE ? GL_TEXTURE : GL_RENDERBUFFER;
    switch (pname) {
    case GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE: *value = type; return;
    case GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME: *value = name_of(a->image); return;
    }
    REQUIRE(a->image, c->desc.version == 3 ? GL_INVALID_OPERATION : GL_INVALID_ENUM);
    if (is_attachment_parameter(pname)) {
        put_get_framebuffer_attachment_parameter(c, target, point, pname);
        *value = ask_word(c);
        return;
    }
    switch (type == GL_TEXTURE ? pname : GL_NONE) {
    case GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL: *value = a->level; break;
    case GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE: *value = a->face; break;
    case GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER: *value = a->layer; break;
    default: UNKNOWN(pname);
    }
}

void bb_glDrawBuffers(GLsizei count, const GLenum *buffers) {
    CONTEXT();
    framebuffer *f = c->draw_framebuffer;
    REQUIRE(count >= 0 && count <= LIMIT(MAX_DRAW_BUFFERS), GL_INVALID_VALUE);
    for (GLsizei i = 0; i < count; i++) {
        REQUIRE(is_color_buffer(buffers[i]), GL_INVALID_ENUM);
        GLenum allowed = is_default(f) ? GL_BACK : GL_COLOR_ATTACHMENT0 + i;
        REQUIRE(buffers[i] == GL_NONE || buffers[i] == allowed, GL_INVALID_OPERATION);
    }
    REQUIRE(count == 1 || !is_default(f), GL_INVALID_OPERATION);
    for (GLsizei i = 0; i < MAX_COLOR_ATTACHMENTS; i++) f->draw_buffers[i] = i < count ? buffers[i] : GL_NONE;
    put_draw_buffers(c, f->draw_buffers, count * sizeof(GLenum));
}

void bb_glReadBuffer(GLenum source) {
    CONTEXT();
    REQUIRE(is_color_buffer(source), GL_INVALID_ENUM);
    bool is_attached = source - GL_COLOR_ATTACHMENT0 < (GLuint)LIMIT(MAX_COLOR_ATTACHMENTS);
    REQUIRE(source == GL_NONE || (is_default(c->read_framebuffer) ? source == GL_BACK : is_attached), GL_INVALID_OPERATION);
    put_read_buffer(c, c->read_framebuffer->read_buffer = source);
}

static bool can_discard(context *c, GLenum target, GLsizei count, const GLenum *points) {
    REQUIRE(is_framebuffer_target(target), GL_INVALID_ENUM, false);
    REQUIRE(count >= 0, GL_INVALID_VALUE, false);
    for (GLsizei i = 0; i < count; i++) REQUIRE(is_discarded_attachment(points[i]), GL_INVALID_ENUM, false);
    return count;
}

void bb_glInvalidateFramebuffer(GLenum target, GLsizei count, const GLenum *points) {
    CONTEXT();
    if (can_discard(c, target, count, points)) put_invalidate_framebuffer(c, target, points, count * sizeof *points);
}

void bb_glDiscardFramebufferEXT(GLenum target, GLsizei count, const GLenum *points) {
    bb_glInvalidateFramebuffer(target, count, points);
}

void bb_glInvalidateSubFramebuffer(GLenum target, GLsizei count, const GLenum *points, GLint x, GLint y,
                                   GLsizei width, GLsizei height) {
    CONTEXT();
    if (!can_discard(c, target, count, points)) return;
    put_invalidate_sub_framebuffer(c, target, x, y, width, height, points, count * sizeof *points);
}
