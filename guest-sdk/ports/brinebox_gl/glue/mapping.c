/* Buffer mapping, which WebGL lacks. The game gets memory of its own, and what it writes is sent on.
 * A buffer whose old contents are needed keeps a shadow, so that they are fetched only once. */
#include "encoder.h"

#define INVALIDATING (GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT)
#define ANY_ACCESS \
    (GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | INVALIDATING | GL_MAP_FLUSH_EXPLICIT_BIT | GL_MAP_UNSYNCHRONIZED_BIT)

static void fetch(context *c, GLenum target, size_t offset, size_t size, uint8_t *into) {
    for (size_t at = 0; at < size; at += MAX_PAYLOAD_BYTES) {
        size_t piece = MIN(size - at, MAX_PAYLOAD_BYTES);
        put_get_buffer_sub_data(c, target, offset + at, piece);
        reply r = ask(c);
        if (r.count * 4 < piece) return;
        memcpy(into + at, r.words, piece);
    }
}

static uint8_t *shadow_of(context *c, GLenum target, buffer *b) {
    if (b->is_written_by_gpu) return NULL;
    if (!b->shadow && (b->shadow = calloc(b->size, 1)) && !b->is_blank) fetch(c, target, 0, b->size, b->shadow);
    return b->shadow;
}

const void *bound_indices(context *c, size_t offset) {
    uint8_t *shadow = shadow_of(c, GL_ELEMENT_ARRAY_BUFFER, target_buffer(c, GL_ELEMENT_ARRAY_BUFFER));
    REQUIRE(shadow, GL_OUT_OF_MEMORY, NULL);
    return shadow + offset;
}

void end_mapping(buffer *b) {
    if (!b->mapping.is_in_shadow) free(b->mapping.bytes);
    memset(&b->mapping, 0, sizeof b->mapping);
}

void *bb_glMapBufferRange(GLenum target, GLintptr offset, GLsizeiptr length, GLbitfield access) {
    CONTEXT(NULL);
    buffer *b = target_buffer(c, target);
    if (!b) return NULL;
    REQUIRE(is_within(b, offset, length) && !(access & ~ANY_ACCESS), GL_INVALID_VALUE, NULL);
    bool reads = access & GL_MAP_READ_BIT, writes = access & GL_MAP_WRITE_BIT;
    REQUIRE(length && !b->mapping.bytes && (reads || writes), GL_INVALID_OPERATION, NULL);
    REQUIRE(!reads || !(access & (INVALIDATING | GL_MAP_UNSYNCHRONIZED_BIT)), GL_INVALID_OPERATION, NULL);
    REQUIRE(writes || !(access & GL_MAP_FLUSH_EXPLICIT_BIT), GL_INVALID_OPERATION, NULL);

    bool needs_contents = !(access & INVALIDATING);
    uint8_t *shadow = needs_contents || b->shadow ? shadow_of(c, target, b) : NULL;
    uint8_t *bytes = shadow ? shadow + offset : malloc(length);
    REQUIRE(bytes, GL_OUT_OF_MEMORY, NULL);
    if (!shadow && needs_contents) fetch(c, target, offset, length, bytes);
    b->mapping = (__typeof__(b->mapping)){bytes, offset, length, access, shadow != NULL};
    return bytes;
}

void *bb_glMapBufferOES(GLenum target, GLenum access) {
    CONTEXT(NULL);
    REQUIRE(access == GL_WRITE_ONLY_OES, GL_INVALID_ENUM, NULL);
    const buffer *b = target_buffer(c, target);
    return b ? bb_glMapBufferRange(target, 0, b->size, GL_MAP_WRITE_BIT) : NULL;
}

static void send_mapped(context *c, GLenum target, buffer *b, size_t offset, size_t length) {
    if (length == b->size && length <= MAX_STAGED_BYTES && (b->mapping.access & INVALIDATING)) {
        /* New storage spares the driver a wait for draws that read the old. */
        put_buffer_data(c, target, length, b->usage, b->mapping.bytes, length);
    } else {
        send_buffer_range(c, target, b->mapping.offset + offset, b->mapping.bytes + offset, length);
    }
    b->is_blank = false;
    note_indices(b, b->mapping.offset + offset, b->mapping.bytes + offset, length);
}

void bb_glFlushMappedBufferRange(GLenum target, GLintptr offset, GLsizeiptr length) {
    CONTEXT();
    buffer *b = target_buffer(c, target);
    if (!b) return;
    REQUIRE(offset >= 0 && length >= 0, GL_INVALID_VALUE);
    REQUIRE(b->mapping.access & GL_MAP_FLUSH_EXPLICIT_BIT, GL_INVALID_OPERATION);
    REQUIRE((size_t)offset + (size_t)length <= b->mapping.length, GL_INVALID_VALUE);
    send_mapped(c, target, b, offset, length);
}

GLboolean bb_glUnmapBuffer(GLenum target) {
    CONTEXT(GL_FALSE);
    buffer *b = target_buffer(c, target);
    if (!b) return GL_FALSE;
    REQUIRE(b->mapping.bytes, GL_INVALID_OPERATION, GL_FALSE);
    if ((b->mapping.access & (GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT)) == GL_MAP_WRITE_BIT) {
        send_mapped(c, target, b, 0, b->mapping.length);
    }
    end_mapping(b);
    return GL_TRUE;
}

void bb_glGetBufferPointerv(GLenum target, GLenum pname, void **pointer) {
    CONTEXT();
    REQUIRE(pname == GL_BUFFER_MAP_POINTER, GL_INVALID_ENUM);
    const buffer *b = target_buffer(c, target);
    if (b) *pointer = b->mapping.bytes;
}
