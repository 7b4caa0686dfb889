/* All that a game can ask about a linked program comes in one reply, when it first asks. The encoder
 * then picks the uniforms' locations, so that no later command depends on the driver's numbering. */
#include <stdio.h>

#include "encoder.h"

static uint32_t hash_of(const char *text, size_t length) {
    uint32_t hash = 2166136261u;
    while (length--) hash = (hash ^ (uint8_t)*text++) * 16777619;
    return hash;
}

const variable *find_variable(const variables *list, const char *stem, size_t length) {
    uint32_t hash = hash_of(stem, length);
    for (const variable *v = list->items; v < list->items + list->count; v++) {
        if (v->hash == hash && v->stem_length == length && !memcmp(v->name, stem, length)) return v;
    }
    return NULL;
}

/* Each item is the words for these fields, and then its name. */
static void read_variables(context *c, reply *r, variables *list, GLuint count, const uint8_t *fields, size_t words) {
    list->items = allocate(c, MIN(count, r->count), sizeof *list->items);
    while (list->items && list->count < count && r->count) {
        variable *v = &list->items[list->count];
        for (size_t i = 0; i < words; i++) *(uint32_t *)((char *)v + fields[i]) = next_word(r);
        v->wire_name = next_text(c, r);
        if (!v->wire_name || !(v->name = copy_text(c, v->wire_name, strlen(v->wire_name)))) return;
        for (char *at; (at = strstr(v->name, RENAMED));) memmove(at, at + strlen(RENAMED), strlen(at) - strlen(RENAMED) + 1);
        size_t length = strlen(v->name);
        v->stem_length = length > 3 && !strcmp(v->name + length - 3, "[0]") ? length - 3 : length;
        v->hash = hash_of(v->name, v->stem_length);
        list->count++;
    }
}

#define AT(field) offsetof(variable, field)
#define READ(list, count, ...) read_variables(c, r, &l->list, count, (uint8_t[]){__VA_ARGS__}, sizeof (uint8_t[]){__VA_ARGS__})

static void read_linkage(context *c, reply *r, linkage *l) {
    l->is_linked = next_word(r);
    l->log = next_text(c, r);
    GLuint counts[4];
    for (int i = 0; i < 4; i++) counts[i] = next_word(r);
    READ(attributes, counts[0], AT(type), AT(size), AT(location));
    READ(uniforms, counts[1], AT(type), AT(size), AT(block), AT(offset), AT(array_stride), AT(matrix_stride),
         AT(is_row_major));
    READ(blocks, counts[2], AT(size), AT(is_in_vertex_shader), AT(is_in_fragment_shader));
    READ(varyings, counts[3], AT(type), AT(size));
}

/* A matrix attribute takes a location for each column. */
static int columns_of(GLenum type) {
    switch (type) {
    case GL_FLOAT_MAT2: case GL_FLOAT_MAT2x3: case GL_FLOAT_MAT2x4: return 2;
    case GL_FLOAT_MAT3: case GL_FLOAT_MAT3x2: case GL_FLOAT_MAT3x4: return 3;
    case GL_FLOAT_MAT4: case GL_FLOAT_MAT4x2: case GL_FLOAT_MAT4x3: return 4;
    default: return 1;
    }
}

static void settle_attributes(context *c, program *p) {
    linkage *l = &p->linkage;
    size_t capacity = 1, length = 0;
    for (GLuint i = 0; i < l->attributes.count; i++) capacity += strlen(l->attributes.items[i].wire_name) + sizeof "15 \n";
    char *lines = allocate(c, capacity, 1);
    for (GLuint i = 0; i < l->attributes.count; i++) {
        const variable *v = &l->attributes.items[i];
        if ((GLuint)v->location >= MAX_ATTRIBS) continue;
        l->attrib_mask |= ((1u << columns_of(v->type)) - 1) << v->location;
        if (lines) length += sprintf(lines + length, "%d %s\n", v->location, v->wire_name);
    }
    if (length) put_require_attrib_locations(c, p->base.wire, lines, length);
    free(lines);
}

static void settle_uniforms(context *c, program *p) {
    linkage *l = &p->linkage;
    for (variable *v = l->uniforms.items; v < l->uniforms.items + l->uniforms.count; v++) {
        bool has_location = v->block < 0 && v->size > 0 && (GLuint)v->size <= MAX_LOCATIONS - l->locations;
        v->location = has_location ? (GLint)l->locations : -1;
        if (!has_location) continue;
        l->locations += v->size;
        size_t brackets = strlen(v->name + v->stem_length);
        put_name_uniform(c, p->base.wire, v->location, brackets ? v->size : 0, v->wire_name, strlen(v->wire_name) - brackets);
    }
}

const linkage *linkage_of(context *c, program *p) {
    if (p->is_linking) {
        p->is_linking = false;
        put_get_program_info(c, p->base.wire);
        reply r = ask(c);
        read_linkage(c, &r, &p->linkage);
        settle_attributes(c, p);
        settle_uniforms(c, p);
    }
    return &p->linkage;
}

void forget_linkage(program *p) {
    linkage *l = &p->linkage;
    variables *lists[] = {&l->attributes, &l->uniforms, &l->blocks, &l->varyings};
    for (size_t i = 0; i < COUNT(lists); i++) {
        for (GLuint j = 0; j < lists[i]->count; j++) free(lists[i]->items[j].name), free(lists[i]->items[j].wire_name);
        free(lists[i]->items);
    }
    free(l->log);
    *l = (linkage){0};
}
