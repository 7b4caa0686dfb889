#include "encoder.h"

/* In place of a number of instances: a draw that is not instanced. */
#define PLAIN (-1)

static void send_enabled(context *c, uint32_t wanted) {
    for (uint32_t changed = wanted ^ c->array->sent_enabled; changed; changed &= changed - 1) {
        int index = __builtin_ctz(changed);
        if (wanted >> index & 1) {
            put_enable_vertex_attrib_array(c, index);
        } else {
            put_disable_vertex_attrib_array(c, index);
        }
    }
    c->array->sent_enabled = wanted;
}

/* Gives the arrays that must come from memory. Games leave others enabled that the program does not
 * read, with pointers that are stale or null, and WebGL would refuse those. */
static inline uint32_t prepare(context *c) {
    const vertex_array *array = c->array;
    uint32_t in_memory = array->enabled & array->in_memory & c->attrib_mask;
    uint32_t wanted = (array->enabled & array->in_buffers) | in_memory;
    if (wanted != array->sent_enabled) send_enabled(c, wanted);
    return in_memory;
}

/* Whether nothing would notice if the vertices were numbered from 0. */
static bool may_rebase(const context *c) {
    return !(c->array->enabled & c->array->in_buffers) && !c->program->reads_vertex_id;
}

static inline void draw_arrays(context *c, GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    REQUIRE(is_primitive(mode), GL_INVALID_ENUM);
    REQUIRE(first >= 0 && count >= 0, GL_INVALID_VALUE);
    /* WebGL would make an error of it. */
    if (!c->program) return;
    uint32_t in_memory = prepare(c);
    if (in_memory) {
        bool rebase = may_rebase(c);
        if (!count || !instances) return;
        if (!upload_client_arrays(c, in_memory, first, (GLuint)first + count - 1, MAX(instances, 1), rebase)) return;
        if (rebase) first = 0;
    }
    if (instances == PLAIN) {
        put_draw_arrays(c, mode, first, count);
    } else {
        put_draw_arrays_instanced(c, mode, first, count, instances);
    }
}

typedef struct indices {
    const void *bytes;
    GLsizei count;
    GLenum type;
} indices;

typedef struct range {
    GLuint first, last;
} range;

static GLuint largest_index(GLenum type) {
    return UINT32_MAX >> (32 - 8 * component_bytes(type));
}

/* Runs a statement with each `index`, in a loop of its own for each type. */
#define EACH_INDEX_OF(type, list, statement)             \
    for (GLsizei i = 0; i < (list).count; i++) {         \
        GLuint index = ((const type *)(list).bytes)[i];  \
        statement;                                       \
    }
#define EACH_INDEX(list, statement)                                                       \
    switch ((list).type) {                                                                \
    case GL_UNSIGNED_BYTE: EACH_INDEX_OF(uint8_t, list, statement) break;                 \
    case GL_UNSIGNED_SHORT: EACH_INDEX_OF(uint16_t, list, statement) break;               \
    default: EACH_INDEX_OF(uint32_t, list, statement)                                     \
    }

/* `first` is above `last` if there is no index but `restart`. */
static range range_of(indices list, GLuint restart) {
    range r = {UINT32_MAX, 0};
    EACH_INDEX(list, r.first = MIN(r.first, index); r.last = MAX(r.last, index == restart ? 0 : index))
    return r;
}

/* Sends indices that lie in memory, less `base`, and gives their new type. WebGL always restarts at a
 * type's largest index, so one that is meant as a vertex needs a wider type. */
static GLenum upload_indices(context *c, indices list, range r, GLuint base, GLuint restart) {
    if (!c->index_stream && !(c->index_stream = new_wire_name(c, BUFFER))) return GL_NONE;
    if (base || r.last >= largest_index(list.type)) {
        bool is_short = r.last - base < UINT16_MAX;
        void *changed = scratch(c, (uint64_t)list.count * 4);
        if (!changed) return GL_NONE;
        if (is_short) {
            EACH_INDEX(list, ((uint16_t *)changed)[i] = index == restart ? UINT16_MAX : index - base)
        } else {
            EACH_INDEX(list, ((uint32_t *)changed)[i] = index == restart ? UINT32_MAX : index - base)
        }
        list.bytes = changed, list.type = is_short ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
    }
    size_t size = (size_t)list.count * component_bytes(list.type);
    send_buffer_binding(c, GL_ELEMENT_ARRAY_BUFFER, c->index_stream);
    put_buffer_data(c, GL_ELEMENT_ARRAY_BUFFER, size, GL_STREAM_DRAW, list.bytes, size);
    return list.type;
}

/* Sends whatever lies in memory, and makes `list` say where the service finds the indices. */
static bool upload(context *c, indices *list, uint32_t in_memory, GLsizei instances) {
    uint64_t size = (uint64_t)list->count * component_bytes(list->type);
    REQUIRE(size <= MAX_STAGED_BYTES, GL_OUT_OF_MEMORY, false);
    const buffer *elements = c->array->elements;
    indices held = *list;
    if (elements) {
        REQUIRE(is_within(elements, (GLintptr)list->bytes, size), GL_INVALID_OPERATION, false);
        c->shadows_indices = true;
        if (!(held.bytes = bound_indices(c, (size_t)list->bytes))) return false;
    }
    REQUIRE(held.bytes, GL_INVALID_OPERATION, false);
    GLuint restart = c->restarts_primitives ? largest_index(list->type) : UINT32_MAX;
    range r = range_of(held, restart);
    if (r.first > r.last) return false;
    /* A deleted buffer could not be bound again. */
    bool is_streamed = !elements || (r.last == largest_index(list->type) && elements->base.wire);
    bool rebase = in_memory && is_streamed && may_rebase(c);
    if (in_memory && !upload_client_arrays(c, in_memory, r.first, r.last, MAX(instances, 1), rebase)) return false;
    if (is_streamed) *list = (indices){NULL, list->count, upload_indices(c, held, r, rebase ? r.first : 0, restart)};
    return list->type != GL_NONE;
}

static inline void draw_elements(context *c, GLenum mode, indices list, GLsizei instances) {
    REQUIRE(is_primitive(mode) && is_index_type(list.type), GL_INVALID_ENUM);
    REQUIRE(list.count >= 0, GL_INVALID_VALUE);
    if (!c->program || !list.count || !instances) return;
    uint32_t in_memory = prepare(c);
    const buffer *elements = c->array->elements;
    bool is_as_bound = elements && !in_memory
                       && (!(elements->may_restart & component_bytes(list.type)) || c->restarts_primitives);
    if (!is_as_bound && !upload(c, &list, in_memory, instances)) return;
    if (instances == PLAIN) {
        put_draw_elements(c, mode, list.count, list.type, (GLintptr)list.bytes);
    } else {
        put_draw_elements_instanced(c, mode, list.count, list.type, (GLintptr)list.bytes, instances);
    }
    if (!is_as_bound && wire_of(elements)) send_buffer_binding(c, GL_ELEMENT_ARRAY_BUFFER, wire_of(elements));
}

void bb_glDrawArrays(GLenum mode, GLint first, GLsizei count) {
    CONTEXT();
    draw_arrays(c, mode, first, count, PLAIN);
}

void bb_glDrawArraysInstanced(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    CONTEXT();
    REQUIRE(instances >= 0, GL_INVALID_VALUE);
    draw_arrays(c, mode, first, count, instances);
}

void bb_glDrawElements(GLenum mode, GLsizei count, GLenum type, const void *list) {
    CONTEXT();
    draw_elements(c, mode, (indices){list, count, type}, PLAIN);
}

void bb_glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void *list, GLsizei instances) {
    CONTEXT();
    REQUIRE(instances >= 0, GL_INVALID_VALUE);
    draw_elements(c, mode, (indices){list, count, type}, instances);
}

/* Games get the range wrong, and drivers forgive it. */
void bb_glDrawRangeElements(GLenum mode, GLuint start, GLuint end, GLsizei count, GLenum type, const void *list) {
    CONTEXT();
    REQUIRE(start <= end, GL_INVALID_VALUE);
    bb_glDrawElements(mode, count, type, list);
}

/* Depth and stencil are one value, and a command always has four. */
#define CLEAR_BUFFER(is_allowed, put)                           \
    CONTEXT();                                                  \
    REQUIRE(is_allowed(buffer), GL_INVALID_ENUM);               \
    word four[4] = {0};                                         \
    memcpy(four, value, buffer == GL_COLOR ? sizeof four : 4);  \
    put(c, buffer, draw_buffer, (const void *)four, sizeof four)

void bb_glClearBufferfv(GLenum buffer, GLint draw_buffer, const GLfloat *value) {
    CLEAR_BUFFER(is_float_clear_buffer, put_clear_bufferfv);
}

void bb_glClearBufferiv(GLenum buffer, GLint draw_buffer, const GLint *value) {
    CLEAR_BUFFER(is_int_clear_buffer, put_clear_bufferiv);
}

void bb_glClearBufferuiv(GLenum buffer, GLint draw_buffer, const GLuint *value) {
    CLEAR_BUFFER(is_uint_clear_buffer, put_clear_bufferuiv);
}
