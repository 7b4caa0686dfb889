/* Questions about programs. */
#include "encoder.h"

#define LINKAGE_OF(name, ...)             \
    PROGRAM_NAMED(name, __VA_ARGS__);     \
    const linkage *l = linkage_of(c, p)

static GLint longest_name(const variables *list) {
    GLint longest = 0;
    for (GLuint i = 0; i < list->count; i++) longest = MAX(longest, room_for_text(list->items[i].name));
    return longest;
}

/* By its whole name, in which a last "[0]" may be left out. */
static GLuint index_of(const variables *list, const char *name) {
    const variable *v = find_variable(list, name, strlen(name));
    for (GLuint i = 0; !v && i < list->count; i++) {
        if (!strcmp(list->items[i].name, name)) return i;
    }
    return v ? (GLuint)(v - list->items) : GL_INVALID_INDEX;
}

void bb_glGetProgramiv(GLuint name, GLenum pname, GLint *value) {
    LINKAGE_OF(name);
    switch (pname) {
    case GL_DELETE_STATUS: *value = p->is_deleted; break;
    case GL_LINK_STATUS: *value = l->is_linked; break;
    case GL_VALIDATE_STATUS: *value = p->is_valid; break;
    case GL_INFO_LOG_LENGTH: *value = room_for_text(l->log); break;
    case GL_ATTACHED_SHADERS: *value = !!p->shaders[0] + !!p->shaders[1]; break;
    case GL_ACTIVE_ATTRIBUTES: *value = l->attributes.count; break;
    case GL_ACTIVE_ATTRIBUTE_MAX_LENGTH: *value = longest_name(&l->attributes); break;
    case GL_ACTIVE_UNIFORMS: *value = l->uniforms.count; break;
    case GL_ACTIVE_UNIFORM_MAX_LENGTH: *value = longest_name(&l->uniforms); break;
    case GL_ACTIVE_UNIFORM_BLOCKS: *value = l->blocks.count; break;
    case GL_ACTIVE_UNIFORM_BLOCK_MAX_NAME_LENGTH: *value = longest_name(&l->blocks); break;
    case GL_TRANSFORM_FEEDBACK_VARYINGS: *value = l->varyings.count; break;
    case GL_TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH: *value = longest_name(&l->varyings); break;
    case GL_TRANSFORM_FEEDBACK_BUFFER_MODE: *value = p->feedback_mode; break;
    case GL_PROGRAM_BINARY_RETRIEVABLE_HINT: *value = p->wants_binary; break;
    case GL_PROGRAM_BINARY_LENGTH: *value = 0; break;
    default: UNKNOWN(pname);
    }
}

void bb_glGetProgramInfoLog(GLuint name, GLsizei capacity, GLsizei *length, GLchar *log) {
    LINKAGE_OF(name);
    REQUIRE(capacity >= 0, GL_INVALID_VALUE);
    give_text(l->log, capacity, length, log);
}

static void describe(context *c, const variables *list, GLuint index, GLsizei capacity, GLsizei *length, GLint *size,
                     GLenum *type, GLchar *text) {
    REQUIRE(index < list->count && capacity >= 0, GL_INVALID_VALUE);
    give_text(list->items[index].name, capacity, length, text);
    if (size) *size = list->items[index].size;
    if (type) *type = list->items[index].type;
}

void bb_glGetActiveAttrib(GLuint name, GLuint index, GLsizei capacity, GLsizei *length, GLint *size, GLenum *type,
                          GLchar *text) {
    LINKAGE_OF(name);
    describe(c, &l->attributes, index, capacity, length, size, type, text);
}

void bb_glGetActiveUniform(GLuint name, GLuint index, GLsizei capacity, GLsizei *length, GLint *size, GLenum *type,
                           GLchar *text) {
    LINKAGE_OF(name);
    describe(c, &l->uniforms, index, capacity, length, size, type, text);
}

void bb_glGetTransformFeedbackVarying(GLuint name, GLuint index, GLsizei capacity, GLsizei *length, GLsizei *size,
                                      GLenum *type, GLchar *text) {
    LINKAGE_OF(name);
    describe(c, &l->varyings, index, capacity, length, size, type, text);
}

void bb_glGetActiveUniformBlockName(GLuint name, GLuint index, GLsizei capacity, GLsizei *length, GLchar *text) {
    LINKAGE_OF(name);
    describe(c, &l->blocks, index, capacity, length, NULL, NULL, text);
}

GLint bb_glGetAttribLocation(GLuint name, const GLchar *attribute) {
    LINKAGE_OF(name, -1);
    REQUIRE(l->is_linked, GL_INVALID_OPERATION, -1);
    const variable *v = find_variable(&l->attributes, attribute, strlen(attribute));
    return v ? v->location : -1;
}

GLint bb_glGetUniformLocation(GLuint name, const GLchar *uniform) {
    LINKAGE_OF(name, -1);
    REQUIRE(l->is_linked, GL_INVALID_OPERATION, -1);
    size_t length = strlen(uniform);
    const char *bracket = length && uniform[length - 1] == ']' ? strrchr(uniform, '[') : NULL;
    const variable *v = find_variable(&l->uniforms, uniform, bracket ? (size_t)(bracket - uniform) : length);
    if (!v || v->location < 0 || !bracket) return v ? v->location : -1;
    size_t digits = strspn(bracket + 1, "0123456789");
    bool is_number = digits && bracket + digits + 2 == uniform + length && (digits == 1 || bracket[1] != '0');
    unsigned long element = strtoul(bracket + 1, NULL, 10);
    return is_number && v->name[v->stem_length] && element < (GLuint)v->size ? v->location + (GLint)element : -1;
}

GLint bb_glGetFragDataLocation(GLuint name, const GLchar *output) {
    LINKAGE_OF(name, -1);
    REQUIRE(l->is_linked, GL_INVALID_OPERATION, -1);
    put_get_frag_data_location(c, p->base.wire, output, strlen(output));
    reply r = ask(c);
    return r.count ? (GLint)next_word(&r) : -1;
}

void bb_glGetUniformIndices(GLuint name, GLsizei count, const GLchar *const *uniforms, GLuint *indices) {
    LINKAGE_OF(name);
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    for (GLsizei i = 0; i < count; i++) indices[i] = index_of(&l->uniforms, uniforms[i]);
}

void bb_glGetActiveUniformsiv(GLuint name, GLsizei count, const GLuint *indices, GLenum pname, GLint *values) {
    LINKAGE_OF(name);
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    for (GLsizei i = 0; i < count; i++) REQUIRE(indices[i] < l->uniforms.count, GL_INVALID_VALUE);
    for (GLsizei i = 0; i < count; i++) {
        const variable *v = &l->uniforms.items[indices[i]];
        switch (pname) {
        case GL_UNIFORM_TYPE: values[i] = v->type; break;
        case GL_UNIFORM_SIZE: values[i] = v->size; break;
        case GL_UNIFORM_NAME_LENGTH: values[i] = room_for_text(v->name); break;
        case GL_UNIFORM_BLOCK_INDEX: values[i] = v->block; break;
        case GL_UNIFORM_OFFSET: values[i] = v->offset; break;
        case GL_UNIFORM_ARRAY_STRIDE: values[i] = v->array_stride; break;
        case GL_UNIFORM_MATRIX_STRIDE: values[i] = v->matrix_stride; break;
        case GL_UNIFORM_IS_ROW_MAJOR: values[i] = v->is_row_major; break;
        default: UNKNOWN(pname);
        }
    }
}

GLuint bb_glGetUniformBlockIndex(GLuint name, const GLchar *block) {
    LINKAGE_OF(name, GL_INVALID_INDEX);
    return index_of(&l->blocks, block);
}

void bb_glUniformBlockBinding(GLuint name, GLuint index, GLuint binding) {
    LINKAGE_OF(name);
    REQUIRE(index < l->blocks.count && binding < (GLuint)LIMIT(MAX_UNIFORM_BUFFER_BINDINGS), GL_INVALID_VALUE);
    variable *block = &l->blocks.items[index];
    if (block->binding == (GLint)binding) return;
    put_uniform_block_binding(c, p->base.wire, block->binding = binding, block->name, strlen(block->name));
}

void bb_glGetActiveUniformBlockiv(GLuint name, GLuint index, GLenum pname, GLint *values) {
    LINKAGE_OF(name);
    REQUIRE(index < l->blocks.count, GL_INVALID_VALUE);
    const variable *block = &l->blocks.items[index];
    GLint members = 0;
    for (GLuint i = 0; i < l->uniforms.count; i++) {
        if (l->uniforms.items[i].block != (GLint)index) continue;
        if (pname == GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES) values[members] = i;
        members++;
    }
    switch (pname) {
    case GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES: break;
    case GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS: *values = members; break;
    case GL_UNIFORM_BLOCK_BINDING: *values = block->binding; break;
    case GL_UNIFORM_BLOCK_DATA_SIZE: *values = block->size; break;
    case GL_UNIFORM_BLOCK_NAME_LENGTH: *values = room_for_text(block->name); break;
    case GL_UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER: *values = block->is_in_vertex_shader; break;
    case GL_UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER: *values = block->is_in_fragment_shader; break;
    default: UNKNOWN(pname);
    }
}

static int components_in(GLenum type) {
#define VECTORS(n) case GL_FLOAT_VEC##n: case GL_INT_VEC##n: case GL_UNSIGNED_INT_VEC##n: case GL_BOOL_VEC##n
    switch (type) {
    VECTORS(2): return 2;
    VECTORS(3): return 3;
    VECTORS(4): case GL_FLOAT_MAT2: return 4;
    case GL_FLOAT_MAT2x3: case GL_FLOAT_MAT3x2: return 6;
    case GL_FLOAT_MAT2x4: case GL_FLOAT_MAT4x2: return 8;
    case GL_FLOAT_MAT3: return 9;
    case GL_FLOAT_MAT3x4: case GL_FLOAT_MAT4x3: return 12;
    case GL_FLOAT_MAT4: return 16;
    default: return 1;
    }
}

static void get_uniform(GLuint name, GLint location, GLenum scalar, void *values) {
    LINKAGE_OF(name);
    REQUIRE((GLuint)location < l->locations, GL_INVALID_OPERATION);
    const variable *v = l->uniforms.items;
    while (v->location < 0 || location >= v->location + v->size) v++;
    put_get_uniform(c, p->base.wire, location, scalar);
    reply r = ask(c);
    for (int i = 0; i < components_in(v->type); i++) ((uint32_t *)values)[i] = next_word(&r);
}

void bb_glGetUniformfv(GLuint name, GLint location, GLfloat *values) { get_uniform(name, location, GL_FLOAT, values); }
void bb_glGetUniformiv(GLuint name, GLint location, GLint *values) { get_uniform(name, location, GL_INT, values); }
void bb_glGetUniformuiv(GLuint name, GLint location, GLuint *v) { get_uniform(name, location, GL_UNSIGNED_INT, v); }
