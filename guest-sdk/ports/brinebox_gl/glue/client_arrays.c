/* Arrays in the game's memory, which WebGL lacks. Each draw copies the vertices that it uses into one
 * buffer. That gets new storage every time, which drivers are made for, and which never waits. */
#include "encoder.h"

/* Memory that is copied in one piece: one array, or several that are interleaved. */
typedef struct span {
    uintptr_t low, high; /* the bytes of its vertex 0 */
    uint32_t stride, first, count;
    GLuint divisor;
    /* Set if WebGL cannot read it as it lies. */
    const attrib_format *repacked;
    /* How many bytes go to the buffer, and where. They start `lead` before the first vertex. */
    uint64_t bytes, position;
    uint32_t lead;
} span;

static uint32_t packed_stride(const attrib_format *format) {
    return (attrib_bytes(format) + 3) & ~3u;
}

static span span_of(const attrib *a, GLuint first, GLuint last, GLsizei instances) {
    const attrib_format *f = &a->format;
    uint32_t stride = f->stride ? (uint32_t)f->stride : attrib_bytes(f);
    bool fits = f->type != GL_FIXED && stride <= MAX_STRIDE && !((stride | f->pointer) & (attrib_alignment(f) - 1));
    return (span){
        .low = f->pointer,
        .high = f->pointer + attrib_bytes(f),
        .stride = stride,
        .first = a->divisor ? 0 : first,
        .count = a->divisor ? (instances - 1) / a->divisor + 1 : last - first + 1,
        .divisor = a->divisor,
        .repacked = fits ? NULL : f,
    };
}

static bool merge(span *into, const span *other) {
    uintptr_t low = MIN(into->low, other->low), high = MAX(into->high, other->high);
    if (into->repacked || other->repacked || into->stride != other->stride || into->divisor != other->divisor
        || high - low > into->stride) {
        return false;
    }
    into->low = low, into->high = high;
    return true;
}

static const uint8_t *first_vertex(const span *s) {
    return (const uint8_t *)s->low + (size_t)s->first * s->stride;
}

static void copy(const span *s, uint8_t *into) {
    const uint8_t *from = first_vertex(s);
    if (!s->repacked) {
        memcpy(into, from - s->lead, s->bytes);
        return;
    }
    for (uint32_t vertex = 0; vertex < s->count; vertex++, from += s->stride, into += packed_stride(s->repacked)) {
        memcpy(into, from, s->high - s->low);
        for (int i = 0; s->repacked->type == GL_FIXED && i < s->repacked->size; i++) {
            ((word *)into)[i].as_float = ((word *)into)[i].as_int / 65536.0f;
        }
    }
}

/* How far into the span's place in the buffer the draw believes vertex 0 to be, backwards. */
static uint64_t skipped_bytes(const span *s, bool rebase) {
    return rebase ? 0 : (uint64_t)s->first * (s->repacked ? packed_stride(s->repacked) : s->stride);
}

/* Gives the size of the buffer, or 0 if an array does not lie in memory. */
static uint64_t lay_out(span *spans, int count, bool rebase) {
    uint64_t end = 0, memory = (uint64_t)__builtin_wasm_memory_size(0) * 65536;
    for (span *s = spans; s < spans + count; s++) {
        if (!s->count || s->high + ((uint64_t)s->first + s->count - 1) * s->stride > memory) return 0;
        /* Starting on a word keeps each array as aligned as it was. */
        s->lead = s->repacked ? 0 : (uintptr_t)first_vertex(s) & 3;
        s->bytes = s->repacked ? (uint64_t)s->count * packed_stride(s->repacked)
                               : s->lead + (uint64_t)(s->count - 1) * s->stride + (s->high - s->low);
        s->position = (MAX(end, skipped_bytes(s, rebase)) + 3) & ~3ull;
        end = s->position + s->bytes;
    }
    return end;
}

static bool upload(context *c, const span *spans, int count, size_t size) {
    if (!c->vertex_stream && !(c->vertex_stream = new_wire_name(c, BUFFER))) return false;
    send_buffer_binding(c, GL_ARRAY_BUFFER, c->vertex_stream);
    size_t start = spans->position;
    const uint8_t *bytes = first_vertex(spans) - spans->lead;
    if (count > 1 || spans->repacked) {
        uint8_t *gathered = scratch(c, size - start);
        if (!(bytes = gathered)) return false;
        for (int i = 0; i < count; i++) copy(&spans[i], gathered + (spans[i].position - start));
    }
    put_buffer_data(c, GL_ARRAY_BUFFER, size, GL_STREAM_DRAW, start ? NULL : bytes, size);
    if (start) send_buffer_range(c, GL_ARRAY_BUFFER, start, bytes, size - start);
    return true;
}

bool upload_client_arrays(context *c, uint32_t mask, GLuint first, GLuint last, GLsizei instances, bool rebase) {
    span spans[MAX_ATTRIBS];
    uint8_t span_for[MAX_ATTRIBS];
    int count = 0;
    for (uint32_t left = mask; left; left &= left - 1) {
        int index = __builtin_ctz(left), found = 0;
        spans[count] = span_of(&c->array->attribs[index], first, last, instances);
        while (found < count && !merge(&spans[found], &spans[count])) found++;
        span_for[index] = found;
        count += found == count;
    }
    uint64_t size = lay_out(spans, count, rebase);
    REQUIRE(size, GL_INVALID_OPERATION, false);
    REQUIRE(size <= MAX_STAGED_BYTES, GL_OUT_OF_MEMORY, false);
    if (!upload(c, spans, count, size)) return false;

    for (uint32_t left = mask; left; left &= left - 1) {
        int index = __builtin_ctz(left);
        attrib *a = &c->array->attribs[index];
        const span *s = &spans[span_for[index]];
        attrib_format format = a->format;
        format.pointer = s->position + s->lead + (a->format.pointer - s->low) - skipped_bytes(s, rebase);
        format.stride = s->repacked ? packed_stride(s->repacked) : s->stride;
        if (format.type == GL_FIXED) format.type = GL_FLOAT, format.is_normalized = false;
        if (!is_same_format(&a->streamed, &format)) send_attrib_format(c, index, a->streamed = format);
    }
    return true;
}
