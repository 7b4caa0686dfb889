#include "encoder.h"

/* The element buffer has none: it belongs to the vertex array. */
static int buffer_slot(GLenum target) {
    switch (target) {
    case GL_ARRAY_BUFFER: return 0;
    case GL_COPY_READ_BUFFER: return 1;
    case GL_COPY_WRITE_BUFFER: return 2;
    case GL_PIXEL_PACK_BUFFER: return 3;
    case GL_PIXEL_UNPACK_BUFFER: return 4;
    case GL_TRANSFORM_FEEDBACK_BUFFER: return 5;
    default: return 6;
    }
}

buffer **buffer_binding(context *c, GLenum target) {
    return target == GL_ELEMENT_ARRAY_BUFFER ? &c->array->elements : &c->buffers[buffer_slot(target)];
}

void send_buffer_binding(context *c, GLenum target, GLuint wire) {
    GLuint *sent = target == GL_ELEMENT_ARRAY_BUFFER ? &c->array->sent_elements : &c->sent_buffers[buffer_slot(target)];
    if (*sent != wire) put_bind_buffer(c, target, *sent = wire);
}

buffer *target_buffer(context *c, GLenum target) {
    REQUIRE(is_buffer_target(target), GL_INVALID_ENUM, NULL);
    buffer *bound = *buffer_binding(c, target);
    REQUIRE(bound, GL_INVALID_OPERATION, NULL);
    /* One that was deleted, while another vertex array held it, is still bound there. */
    if (bound->base.wire) send_buffer_binding(c, target, bound->base.wire);
    return bound;
}

void note_indices(buffer *b, size_t offset, const void *data, size_t size) {
    if (!b->holds_indices || !data) return;
    const uint8_t *end = (const uint8_t *)data + size;
    for (const uint8_t *at = data; b->may_restart != 3 && (at = memchr(at, 0xff, end - at)); at++) {
        /* Its neighbour in a wider index may have come, or may yet come, in another upload. */
        size_t place = offset + (at - (const uint8_t *)data);
        bool may_pair = place % 2 ? at == data : at + 1 == end || at[1] == 0xff;
        b->may_restart |= may_pair ? 3 : 1;
    }
}

void note_gpu_write(buffer *b) {
    b->is_written_by_gpu = true;
    b->is_blank = false;
    if (!b->mapping.is_in_shadow) free(b->shadow), b->shadow = NULL;
}

indexed_binding *indexed_binding_at(context *c, GLenum target, GLuint index) {
    if (target == GL_UNIFORM_BUFFER) {
        return index < (GLuint)LIMIT(MAX_UNIFORM_BUFFER_BINDINGS) ? &c->uniform_bindings[index] : NULL;
    }
    return index < (GLuint)LIMIT(MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS) ? &c->feedback->bindings[index] : NULL;
}

void bb_glGenBuffers(GLsizei count, GLuint *names) {
    CONTEXT();
    generate(c, BUFFER, count, names);
}

GLboolean bb_glIsBuffer(GLuint name) {
    return is_bound_object(BUFFER, name);
}

static void unbind_indexed(indexed_binding *bindings, size_t count, buffer *b) {
    for (size_t i = 0; i < count; i++) {
        if (bindings[i].buffer == b) bindings[i] = (indexed_binding){exchange_hold(b, NULL)};
    }
}

static void unbind(context *c, void *deleted) {
    buffer *b = deleted;
    end_mapping(b);
    for (size_t slot = 0; slot < COUNT(c->buffers); slot++) {
        if (c->buffers[slot] == b) c->buffers[slot] = NULL;
        if (c->sent_buffers[slot] == b->base.wire) c->sent_buffers[slot] = 0;
    }
    detach_buffer_from_vertex_array(c->array, b);
    if (b->base.references == 1) return;
    unbind_indexed(c->uniform_bindings, MAX_UNIFORM_BINDINGS, b);
    unbind_indexed(c->feedback->bindings, MAX_FEEDBACK_BINDINGS, b);
}

void bb_glDeleteBuffers(GLsizei count, const GLuint *names) {
    CONTEXT();
    delete_each(c, BUFFER, count, names, unbind);
}

/* WebGL keeps indices apart from all other data, from a buffer's first binding on. */
static bool admit(context *c, GLenum target, GLuint name, buffer **found) {
    buffer *b = *found = name ? find_or_create(c, BUFFER, name) : NULL;
    if (!b) return !name;
    bool is_for_indices = target == GL_ELEMENT_ARRAY_BUFFER;
    if (!b->base.was_bound) b->base.was_bound = true, b->holds_indices = is_for_indices;
    bool is_for_copying = target == GL_COPY_READ_BUFFER || target == GL_COPY_WRITE_BUFFER;
    REQUIRE(b->holds_indices == is_for_indices || is_for_copying, GL_INVALID_OPERATION, false);
    return true;
}

void bb_glBindBuffer(GLenum target, GLuint name) {
    CONTEXT();
    REQUIRE(is_buffer_target(target), GL_INVALID_ENUM);
    buffer *b;
    if (!admit(c, target, name, &b)) return;
    if (target != GL_ELEMENT_ARRAY_BUFFER) {
        c->buffers[buffer_slot(target)] = b;
    } else if (c->array->elements != b) {
        /* A deleted buffer's wire name may be another's by now. */
        if (c->array->elements && !c->array->elements->base.wire) c->array->sent_elements = MAX_NAMES;
        HOLD(c->array->elements, b);
    }
    send_buffer_binding(c, target, wire_of(b));
}

static void bind_indexed(context *c, GLenum target, GLuint index, GLuint name, GLintptr offset, GLsizeiptr size) {
    REQUIRE(is_indexed_target(target), GL_INVALID_ENUM);
    indexed_binding *binding = indexed_binding_at(c, target, index);
    REQUIRE(binding, GL_INVALID_VALUE);
    bool is_feedback = target == GL_TRANSFORM_FEEDBACK_BUFFER;
    REQUIRE(!is_feedback || !c->feedback->is_active, GL_INVALID_OPERATION);
    GLint alignment = is_feedback ? 4 : MAX(LIMIT(UNIFORM_BUFFER_OFFSET_ALIGNMENT), 1);
    REQUIRE(offset % alignment == 0 && (!is_feedback || size % 4 == 0), GL_INVALID_VALUE);
    buffer *b;
    if (!admit(c, target, name, &b)) return;
    if (b && is_feedback) note_gpu_write(b);
    *binding = (indexed_binding){exchange_hold(binding->buffer, b), offset, size};
    c->buffers[buffer_slot(target)] = b;
    c->sent_buffers[buffer_slot(target)] = wire_of(b);
    if (size) {
        put_bind_buffer_range(c, target, index, wire_of(b), offset, size);
    } else {
        put_bind_buffer_base(c, target, index, wire_of(b));
    }
}

void bb_glBindBufferBase(GLenum target, GLuint index, GLuint name) {
    CONTEXT();
    bind_indexed(c, target, index, name, 0, 0);
}

void bb_glBindBufferRange(GLenum target, GLuint index, GLuint name, GLintptr offset, GLsizeiptr size) {
    CONTEXT();
    REQUIRE(!name || (offset >= 0 && size > 0), GL_INVALID_VALUE);
    bind_indexed(c, target, index, name, name ? offset : 0, name ? size : 0);
}

void bb_glBufferData(GLenum target, GLsizeiptr size, const void *data, GLenum usage) {
    CONTEXT();
    REQUIRE(size >= 0, GL_INVALID_VALUE);
    REQUIRE(is_buffer_usage(usage), GL_INVALID_ENUM);
    buffer *b = target_buffer(c, target);
    if (!b) return;
    end_mapping(b);
    bool keeps_shadow = data && !b->is_written_by_gpu && (b->shadow || (b->holds_indices && c->shadows_indices));
    free(b->shadow);
    b->shadow = keeps_shadow ? malloc(size) : NULL;
    if (b->shadow) memcpy(b->shadow, data, size);
    if ((size_t)size > b->size) expect_error_check(c);
    b->size = size, b->usage = usage, b->is_blank = !data && !b->is_written_by_gpu;
    b->may_restart = 0;
    note_indices(b, 0, data, size);
    bool is_whole = (size_t)size <= MAX_STAGED_BYTES;
    put_buffer_data(c, target, size, usage, is_whole ? data : NULL, size);
    if (data && !is_whole) send_buffer_range(c, target, 0, data, size);
}

void send_buffer_range(context *c, GLenum target, size_t offset, const void *data, size_t size) {
    for (size_t at = 0; at < size; at += MAX_INLINE_BYTES) {
        put_buffer_sub_data(c, target, offset + at, (const char *)data + at, MIN(size - at, MAX_INLINE_BYTES));
    }
}

bool is_within(const buffer *b, GLintptr offset, GLsizeiptr size) {
    return offset >= 0 && size >= 0 && (size_t)offset + (size_t)size <= b->size;
}

void bb_glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void *data) {
    CONTEXT();
    buffer *b = target_buffer(c, target);
    if (!b) return;
    REQUIRE(is_within(b, offset, size), GL_INVALID_VALUE);
    REQUIRE(!b->mapping.bytes, GL_INVALID_OPERATION);
    if (!data || !size) return;
    if (b->is_blank && b->holds_indices && c->shadows_indices && !b->shadow) b->shadow = calloc(b->size, 1);
    if (b->shadow) memcpy(b->shadow + offset, data, size);
    b->is_blank = false;
    note_indices(b, offset, data, size);
    send_buffer_range(c, target, offset, data, size);
}

void bb_glCopyBufferSubData(GLenum from, GLenum to, GLintptr from_offset, GLintptr to_offset, GLsizeiptr size) {
    CONTEXT();
    buffer *source = target_buffer(c, from), *target = source ? target_buffer(c, to) : NULL;
    if (!target) return;
    REQUIRE(is_within(source, from_offset, size) && is_within(target, to_offset, size), GL_INVALID_VALUE);
    REQUIRE(!source->mapping.bytes && !target->mapping.bytes, GL_INVALID_OPERATION);
    free(target->shadow);
    target->shadow = NULL, target->is_blank = false;
    target->may_restart |= source->may_restart;
    put_copy_buffer_sub_data(c, from, to, from_offset, to_offset, size);
}

void bb_glGetBufferParameteriv(GLenum target, GLenum pname, GLint *value) {
    CONTEXT();
    const buffer *b = target_buffer(c, target);
    if (!b) return;
    switch (pname) {
    case GL_BUFFER_SIZE: *value = b->size; break;
    case GL_BUFFER_USAGE: *value = b->usage; break;
    case GL_BUFFER_MAPPED: *value = b->mapping.bytes != NULL; break;
    case GL_BUFFER_ACCESS_FLAGS: *value = b->mapping.access; break;
    case GL_BUFFER_MAP_OFFSET: *value = b->mapping.offset; break;
    case GL_BUFFER_MAP_LENGTH: *value = b->mapping.length; break;
    case GL_BUFFER_ACCESS_OES: *value = GL_WRITE_ONLY_OES; break;
    default: UNKNOWN(pname);
    }
}

void bb_glGetBufferParameteri64v(GLenum target, GLenum pname, GLint64 *value) {
    GLint narrow = -1;
    bb_glGetBufferParameteriv(target, pname, &narrow);
    if (narrow != -1) *value = narrow;
}
