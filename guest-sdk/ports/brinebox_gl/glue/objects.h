/* What the encoder remembers of each kind of object. */
#pragma once

#include <GLES3/gl3.h>

#include <GLES2/gl2ext.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "table.generated.h"

/* A driver's larger limits are lowered to these. */
#define MAX_UNITS 96
#define MAX_UNIFORM_BINDINGS 96
#define MAX_FEEDBACK_BINDINGS 4
#define MAX_COLOR_ATTACHMENTS 8

#define MAX_LABEL_LENGTH 256
/* WebGL's, for an attribute. */
#define MAX_STRIDE 255

/* Fences are the encoder's alone. */
enum { FENCE = WIRE_KINDS, KINDS };

typedef struct bb_gl_context context;

/* The start of every object. */
typedef struct object {
    struct object *next; /* in its bucket */
    GLuint name;         /* the game's, which may be any number */
    GLuint wire;         /* the service's; 0 once deleted */
    uint32_t references; /* its name, and each other object that holds it */
    uint32_t version;    /* of an image's storage: no two in a context are alike */
    uint8_t kind;
    bool was_bound;
    char *label;
} object;

typedef struct buffer {
    object base;
    size_t size;
    GLenum usage;
    bool holds_indices;
    /* The sizes of index, 1 and 2 as bits, at which it may hold the largest there is. */
    uint8_t may_restart;
    bool is_blank;
    bool is_written_by_gpu;
    /* A copy of its contents, kept from when they are first needed. */
    uint8_t *shadow;
    struct {
        uint8_t *bytes;
        size_t offset, length;
        GLbitfield access;
        bool is_in_shadow;
    } mapping;
} buffer;

typedef struct indexed_binding {
    buffer *buffer;
    GLintptr offset, size;
} indexed_binding;

typedef struct attrib_format {
    uintptr_t pointer;
    GLsizei stride;
    uint16_t type;
    uint8_t size;
    bool is_normalized, is_integer;
} attrib_format;

static inline bool is_same_format(const attrib_format *a, const attrib_format *b) {
    return a->pointer == b->pointer && a->stride == b->stride && a->type == b->type && a->size == b->size
           && a->is_normalized == b->is_normalized && a->is_integer == b->is_integer;
}

typedef struct attrib {
    attrib_format format;
    buffer *buffer;
    GLuint divisor;
    /* What the service has, if it reads from the buffer for client arrays. Otherwise its size is 0. */
    attrib_format streamed;
} attrib;

typedef struct vertex_array {
    object base;
    attrib attribs[MAX_ATTRIBS];
    /* A bit for each attribute. */
    uint32_t enabled, sent_enabled, in_buffers, in_memory;
    buffer *elements;
    GLuint sent_elements;
} vertex_array;

typedef struct sampling {
    GLfloat values[12];
} sampling;

typedef struct texture {
    object base;
    GLenum target;
    sampling sampling;
    GLint immutable_levels;
    bool is_unfilterable;
} texture;

typedef struct sampler {
    object base;
    sampling sampling;
} sampler;

typedef struct renderbuffer {
    object base;
    GLenum format;
    GLsizei width, height;
} renderbuffer;

typedef struct attachment {
    object *image;
    GLenum face;
    GLint level, layer;
} attachment;

enum { DEPTH_SLOT = MAX_COLOR_ATTACHMENTS, STENCIL_SLOT, ATTACHMENT_SLOTS };

typedef struct framebuffer {
    object base;
    attachment attachments[ATTACHMENT_SLOTS];
    GLenum draw_buffers[MAX_COLOR_ATTACHMENTS], read_buffer;
} framebuffer;

typedef struct query {
    object base;
    GLenum target;
    bool has_result;
    GLuint result;
} query;

typedef struct feedback {
    object base;
    indexed_binding bindings[MAX_FEEDBACK_BINDINGS];
    bool is_active, is_paused;
} feedback;

typedef struct shader {
    object base;
    GLenum type;
    char *source, *compiled_source, *log;
    GLuint twin;
    uint32_t attachments;
    bool is_deleted, is_compiling, is_compiled, is_rewritten, reads_vertex_id;
} shader;

/* An attribute, a uniform, a block or a varying. Each uses the fields that apply. */
typedef struct variable {
    char *name, *wire_name;
    size_t stem_length; /* of the name, less any last "[0]" */
    uint32_t hash;      /* of that */
    GLenum type;
    GLint size, location;
    GLint block, offset, array_stride, matrix_stride, is_row_major;
    GLint binding, is_in_vertex_shader, is_in_fragment_shader;
} variable;

typedef struct variables {
    variable *items;
    GLuint count;
} variables;

/* What came of linking a program. */
typedef struct linkage {
    bool is_linked;
    char *log;
    variables attributes, uniforms, blocks, varyings;
    uint32_t attrib_mask, locations;
} linkage;

typedef struct program {
    object base;
    shader *shaders[2];
    /* What the service has attached, as of the last link. */
    GLuint linked_wires[2];
    linkage linkage;
    GLenum feedback_mode, next_feedback_mode;
    bool is_deleted, is_linking, is_valid, reads_vertex_id, wants_binary;
} program;

/* The objects of one kind, by the game's names. Programs are among the shaders. */
typedef struct names {
    object **buckets;
    uint32_t bucket_count, count;
    GLuint last;
} names;

typedef struct wire_names {
    GLuint *free, free_count, capacity, last;
} wire_names;

static inline GLuint wire_of(const void *any) {
    return any ? ((const object *)any)->wire : 0;
}

static inline GLuint name_of(const void *any) {
    return any ? ((const object *)any)->name : 0;
}

/* These are in objects.c. Those that make an object give null if they cannot, and note the error. */
GLuint new_wire_name(context *c, int kind);
void delete_wire_name(context *c, int kind, GLuint wire);
void *new_object(context *c, int kind, GLuint name); /* 0 picks a name */
void *find_or_create(context *c, int kind, GLuint name);
void generate(context *c, int kind, GLsizei count, GLuint *names);
/* `unbind`, which may be null, hears of each first. */
void delete_each(context *c, int kind, GLsizei count, const GLuint *names, void (*unbind)(context *, void *));
void delete_object(context *c, object *o);
GLboolean is_bound_object(int kind, GLuint name);
void free_objects(context *c);

/* Makes a field of one object hold another, which then outlives its name. */
#define HOLD(field, held) ((field) = exchange_hold(field, held))
void *exchange_hold(void *old, void *held);
