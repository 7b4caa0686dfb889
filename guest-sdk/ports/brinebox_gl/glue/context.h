#pragma once

#include <brinebox.h>
#include <brinebox/gl.h>
#include <stdatomic.h>

#include "objects.h"

enum { TEXTURE_SLOTS = 4, QUERY_SLOTS = 2, REMEMBERED_FRAMEBUFFERS = 64 };

typedef struct pixel_store {
    GLint alignment, row_length, image_height, skip_pixels, skip_rows, skip_images;
} pixel_store;

typedef struct stencil_face {
    GLint comparison, reference, mask, write_mask, fail, depth_fail, pass;
} stencil_face;

/* The state that belongs to no object. Each field is made of words, for get.c. */
typedef struct fixed_state {
    GLfloat blend_color[4], clear_color[4], clear_depth, depth_range[2];
    GLfloat line_width, polygon_offset[2], coverage_value;
    GLint blend_equation[2], blend_factors[4], clear_stencil, color_mask[4];
    GLint cull_face, front_face, depth_comparison, depth_mask, coverage_invert;
    GLint mipmap_hint, derivative_hint, scissor[4], viewport[4];
    stencil_face stencil[2];
    pixel_store pack, unpack;
} fixed_state;

typedef union word {
    GLfloat as_float;
    GLint as_int;
    GLuint as_uint;
} word;

typedef struct constant_attrib {
    GLenum type;
    word values[4];
} constant_attrib;

struct bb_gl_context {
    /* The batch being written, which is handed over before it would pass `limit`. */
    uint32_t *cursor, *limit, *batch;
    uint64_t words_sent;
    uint32_t *reply;
    uint32_t handle;
    bool is_lost;
    atomic_bool is_current;
    bb_gl_desc desc;
    /* gl4es's state, in a desktop context. */
    void *desktop;

    program *program;
    /* Of that program. */
    uint32_t locations, attrib_mask;
    vertex_array *array;
    /* By `buffer_slot`, beside the wire names that the service has bound. */
    buffer *buffers[7];
    GLuint sent_buffers[7];
    GLuint vertex_stream, index_stream;
    bool shadows_indices;

    GLuint unit;
    texture *textures[MAX_UNITS][TEXTURE_SLOTS];
    texture stand_ins[TEXTURE_SLOTS];
    sampler *samplers[MAX_UNITS];
    indexed_binding uniform_bindings[MAX_UNIFORM_BINDINGS];
    framebuffer *draw_framebuffer, *read_framebuffer;
    renderbuffer *renderbuffer;
    feedback *feedback;
    query *queries[QUERY_SLOTS];
    vertex_array default_array;
    framebuffer default_framebuffer;
    feedback default_feedback;
    /* Digests of the sets of attachments that were found complete. */
    uint64_t complete[REMEMBERED_FRAMEBUFFERS];
    uint32_t completes, versions;

    fixed_state state;
    bool capabilities[10], restarts_primitives, debug_output, debug_synchronously;
    constant_attrib constants[MAX_ATTRIBS];

    struct {
        /* Bits, as in a reply's error word. */
        uint32_t pending, late;
        uint64_t checked_at;
        uint32_t frames, allocating_frames;
        bool is_check_due, was_check_skipped, has_allocated, has_told_loss;
    } errors;
    struct debug *debug;

    word limits[LIMITS];
    uint64_t extension_bits;
    GLint samples;
    char *vendor, *renderer, *extension_text;
    const char **extensions;
    GLuint extension_count;

    names names[KINDS];
    wire_names wire_names[WIRE_KINDS];
    void *scratch;
    size_t scratch_bytes;
};

extern _Thread_local context *current;

#define LIMIT(name) (c->limits[LIMIT_##name].as_int)

static inline void *find(context *c, int kind, GLuint name) {
    const names *table = &c->names[kind];
    object *o = table->buckets ? table->buckets[name & (table->bucket_count - 1)] : NULL;
    while (o && o->name != name) o = o->next;
    return o;
}
