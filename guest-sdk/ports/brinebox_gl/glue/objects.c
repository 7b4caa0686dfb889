/* Names and lifetimes. */
#include "encoder.h"

static const struct {
    size_t size;
    enum opcode create, delete;
} kinds[KINDS] = {
    [BUFFER] = {sizeof(buffer), OP_CREATE_BUFFER, OP_DELETE_BUFFER},
    [TEXTURE] = {sizeof(texture), OP_CREATE_TEXTURE, OP_DELETE_TEXTURE},
    [FRAMEBUFFER] = {sizeof(framebuffer), OP_CREATE_FRAMEBUFFER, OP_DELETE_FRAMEBUFFER},
    [RENDERBUFFER] = {sizeof(renderbuffer), OP_CREATE_RENDERBUFFER, OP_DELETE_RENDERBUFFER},
    [VERTEX_ARRAY] = {sizeof(vertex_array), OP_CREATE_VERTEX_ARRAY, OP_DELETE_VERTEX_ARRAY},
    [SAMPLER] = {sizeof(sampler), OP_CREATE_SAMPLER, OP_DELETE_SAMPLER},
    [QUERY] = {sizeof(query), OP_CREATE_QUERY, OP_DELETE_QUERY},
    [TRANSFORM_FEEDBACK] = {sizeof(feedback), OP_CREATE_TRANSFORM_FEEDBACK, OP_DELETE_TRANSFORM_FEEDBACK},
    /* Creating a shader takes its type too. */
    [SHADER] = {sizeof(shader), 0, OP_DELETE_SHADER},
    [PROGRAM] = {sizeof(program), OP_CREATE_PROGRAM, OP_DELETE_PROGRAM},
    [FENCE] = {sizeof(object)},
};

static names *names_for(context *c, int kind) {
    return &c->names[kind == PROGRAM ? SHADER : kind];
}

GLuint new_wire_name(context *c, int kind) {
    wire_names *pool = &c->wire_names[kind];
    GLuint wire;
    if (pool->free_count) {
        wire = pool->free[--pool->free_count];
    } else {
        REQUIRE(pool->last + 1 < MAX_NAMES, GL_OUT_OF_MEMORY, 0);
        /* Room is made now, so that deleting cannot fail. */
        if (pool->last == pool->capacity) {
            GLuint *larger = allocate(c, pool->capacity * 2 + 16, sizeof *larger);
            if (!larger) return 0;
            free(pool->free);
            pool->free = larger, pool->capacity = pool->capacity * 2 + 16;
        }
        wire = ++pool->last;
    }
    if (kinds[kind].create) begin(c, kinds[kind].create, 2)[1] = wire;
    return wire;
}

void delete_wire_name(context *c, int kind, GLuint wire) {
    if (!wire) return;
    wire_names *pool = &c->wire_names[kind];
    begin(c, kinds[kind].delete, 2)[1] = pool->free[pool->free_count++] = wire;
}

static void insert(names *table, object *o) {
    object **bucket = &table->buckets[o->name & (table->bucket_count - 1)];
    o->next = *bucket;
    *bucket = o;
}

static bool make_room(context *c, names *table) {
    if (table->count < table->bucket_count) return true;
    names larger = *table;
    larger.bucket_count = MAX(table->bucket_count * 2, 16);
    if (!(larger.buckets = allocate(c, larger.bucket_count, sizeof *larger.buckets))) return false;
    for (uint32_t i = 0; i < table->bucket_count; i++) {
        for (object *o = table->buckets[i], *next; o; o = next) next = o->next, insert(&larger, o);
    }
    free(table->buckets);
    *table = larger;
    return true;
}

static void start(context *c, object *o) {
    o->version = ++c->versions;
    switch (o->kind) {
    case BUFFER: ((buffer *)o)->usage = GL_STATIC_DRAW; break;
    case TEXTURE: start_texture((texture *)o); break;
    case RENDERBUFFER: ((renderbuffer *)o)->format = GL_RGBA4; break;
    case VERTEX_ARRAY: start_vertex_array((vertex_array *)o); break;
    case FRAMEBUFFER:
        ((framebuffer *)o)->draw_buffers[0] = ((framebuffer *)o)->read_buffer = GL_COLOR_ATTACHMENT0;
        break;
    case SAMPLER:
        start_sampling(&((sampler *)o)->sampling);
        o->was_bound = true;
        break;
    case PROGRAM:
        ((program *)o)->feedback_mode = ((program *)o)->next_feedback_mode = GL_INTERLEAVED_ATTRIBS;
        break;
    }
}

void *new_object(context *c, int kind, GLuint name) {
    names *table = names_for(c, kind);
    object *o = make_room(c, table) ? allocate(c, 1, kinds[kind].size) : NULL;
    if (!o || (kind != FENCE && !(o->wire = new_wire_name(c, kind)))) {
        free(o);
        return NULL;
    }
    while (!name) {
        name = ++table->last;
        if (find(c, table - c->names, name)) name = 0;
    }
    o->name = name, o->kind = kind, o->references = 1;
    start(c, o);
    insert(table, o);
    table->count++;
    return o;
}

void *find_or_create(context *c, int kind, GLuint name) {
    void *found = find(c, kind, name);
    return found ? found : new_object(c, kind, name);
}

void generate(context *c, int kind, GLsizei count, GLuint *names) {
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    for (GLsizei i = 0; i < count; i++) names[i] = name_of(new_object(c, kind, 0));
}

static void free_contents(object *o) {
    free(o->label);
    switch (o->kind) {
    case BUFFER:
        end_mapping((buffer *)o);
        free(((buffer *)o)->shadow);
        break;
    case VERTEX_ARRAY:
        HOLD(((vertex_array *)o)->elements, NULL);
        for (unsigned i = 0; i < MAX_ATTRIBS; i++) HOLD(((vertex_array *)o)->attribs[i].buffer, NULL);
        break;
    case FRAMEBUFFER:
        for (int i = 0; i < ATTACHMENT_SLOTS; i++) HOLD(((framebuffer *)o)->attachments[i].image, NULL);
        break;
    case TRANSFORM_FEEDBACK:
        for (int i = 0; i < MAX_FEEDBACK_BINDINGS; i++) HOLD(((feedback *)o)->bindings[i].buffer, NULL);
        break;
    case SHADER: free(((shader *)o)->source), free(((shader *)o)->compiled_source), free(((shader *)o)->log); break;
    case PROGRAM: forget_linkage((program *)o); break;
    }
}

void *exchange_hold(void *old, void *held) {
    if (held) ((object *)held)->references++;
    if (old && !--((object *)old)->references) {
        free_contents(old);
        free(old);
    }
    return held;
}

void delete_object(context *c, object *o) {
    names *table = names_for(c, o->kind);
    object **link = &table->buckets[o->name & (table->bucket_count - 1)];
    while (*link != o) link = &(*link)->next;
    *link = o->next;
    table->count--;
    delete_wire_name(c, o->kind, o->wire);
    o->wire = 0;
    exchange_hold(o, NULL);
}

void delete_each(context *c, int kind, GLsizei count, const GLuint *names, void (*unbind)(context *, void *)) {
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    for (GLsizei i = 0; i < count; i++) {
        object *o = find(c, kind, names[i]);
        if (o && unbind) unbind(c, o);
        if (o) delete_object(c, o);
    }
}

GLboolean is_bound_object(int kind, GLuint name) {
    CONTEXT(GL_FALSE);
    const object *o = find(c, kind, name);
    return o && o->was_bound;
}

void free_objects(context *c) {
    for (int i = 0; i < MAX_UNIFORM_BINDINGS; i++) HOLD(c->uniform_bindings[i].buffer, NULL);
    if (c->array) free_contents(&c->default_array.base), free_contents(&c->default_feedback.base);
    for (names *table = c->names; table < c->names + KINDS; table++) {
        for (uint32_t i = 0; i < table->bucket_count; i++) {
            for (object *o = table->buckets[i], *next; o; o = next) next = o->next, exchange_hold(o, NULL);
        }
        free(table->buckets);
    }
    for (int kind = 0; kind < WIRE_KINDS; kind++) free(c->wire_names[kind].free);
}
