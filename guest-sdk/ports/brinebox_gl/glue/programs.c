/* Building and using programs. */
#include "encoder.h"

program *find_program(context *c, GLuint name) {
    object *o = find(c, SHADER, name);
    REQUIRE(o, GL_INVALID_VALUE, NULL);
    REQUIRE(o->kind == PROGRAM, GL_INVALID_OPERATION, NULL);
    return (program *)o;
}

GLuint bb_glCreateProgram(void) {
    CONTEXT(0);
    return name_of(new_object(c, PROGRAM, 0));
}

GLboolean bb_glIsProgram(GLuint name) {
    CONTEXT(GL_FALSE);
    const object *o = find(c, SHADER, name);
    return o && o->kind == PROGRAM;
}

static void send_attachment(context *c, program *p, size_t stage, GLuint wire) {
    GLuint *sent = &p->linked_wires[stage];
    if (*sent == wire) return;
    if (*sent) put_detach_shader(c, p->base.wire, *sent);
    if (wire) put_attach_shader(c, p->base.wire, wire);
    *sent = wire;
}

static void detach(context *c, program *p, shader **slot) {
    shader *s = *slot;
    /* In a replay, that may link it again. */
    if (!p->is_deleted) linkage_of(c, p);
    send_attachment(c, p, slot - p->shaders, 0);
    *slot = NULL;
    s->attachments--;
    release_shader(c, s);
}

static void release_program(context *c, program *p) {
    if (!p || !p->is_deleted || p == c->program) return;
    for (size_t i = 0; i < COUNT(p->shaders); i++) {
        if (p->shaders[i]) detach(c, p, &p->shaders[i]);
    }
    delete_object(c, &p->base);
}

void bb_glDeleteProgram(GLuint name) {
    if (!name) return;
    PROGRAM_NAMED(name);
    p->is_deleted = true;
    release_program(c, p);
}

void bb_glAttachShader(GLuint name, GLuint shader_name) {
    PROGRAM_NAMED(name);
    shader *s = find_shader(c, shader_name);
    if (!s) return;
    shader **slot = &p->shaders[s->type == GL_FRAGMENT_SHADER];
    REQUIRE(!*slot, GL_INVALID_OPERATION);
    (*slot = s)->attachments++;
}

void bb_glDetachShader(GLuint name, GLuint shader_name) {
    PROGRAM_NAMED(name);
    shader *s = find_shader(c, shader_name);
    if (!s) return;
    shader **slot = &p->shaders[s->type == GL_FRAGMENT_SHADER];
    REQUIRE(*slot == s, GL_INVALID_OPERATION);
    detach(c, p, slot);
}

void bb_glGetAttachedShaders(GLuint name, GLsizei capacity, GLsizei *count, GLuint *shaders) {
    PROGRAM_NAMED(name);
    REQUIRE(capacity >= 0, GL_INVALID_VALUE);
    GLsizei given = 0;
    for (size_t i = 0; i < COUNT(p->shaders); i++) {
        if (p->shaders[i] && given < capacity) shaders[given++] = name_of(p->shaders[i]);
    }
    if (count) *count = given;
}

void bb_glBindAttribLocation(GLuint name, GLuint index, const GLchar *attribute) {
    PROGRAM_NAMED(name);
    REQUIRE(index < (GLuint)LIMIT(MAX_VERTEX_ATTRIBS) && attribute, GL_INVALID_VALUE);
    REQUIRE(strncmp(attribute, "gl_", 3), GL_INVALID_OPERATION);
    put_bind_attrib_location(c, p->base.wire, index, attribute, strlen(attribute));
    char renamed[64];
    if (is_renamed(attribute, strlen(attribute))) {
        put_bind_attrib_location(c, p->base.wire, index, renamed, stpcpy(stpcpy(renamed, attribute), RENAMED) - renamed);
    }
}

void bb_glTransformFeedbackVaryings(GLuint name, GLsizei count, const GLchar *const *varyings, GLenum mode) {
    PROGRAM_NAMED(name);
    REQUIRE(is_feedback_mode(mode), GL_INVALID_ENUM);
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE(mode != GL_SEPARATE_ATTRIBS || count <= LIMIT(MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS), GL_INVALID_VALUE);
    size_t length = 0;
    for (GLsizei i = 0; i < count; i++) length += strlen(varyings[i]) + 1;
    char *lines = scratch(c, length + 1), *end = lines;
    if (!lines) return;
    for (GLsizei i = 0; i < count; i++) end = stpcpy(stpcpy(end, varyings[i]), "\n");
    put_transform_feedback_varyings(c, p->base.wire, p->next_feedback_mode = mode, lines, length);
}

static void note_current(context *c, program *p) {
    c->program = p;
    c->locations = p ? linkage_of(c, p)->locations : 0;
    c->attrib_mask = p ? p->linkage.attrib_mask : 0;
}

void bb_glLinkProgram(GLuint name) {
    PROGRAM_NAMED(name);
    REQUIRE(p != c->program || !c->feedback->is_active, GL_INVALID_OPERATION);
    forget_linkage(p);
    /* Both shaders must be of one version. */
    shader **both = p->shaders;
    bool is_rewritten = both[0] && both[1] && (both[0]->is_rewritten || both[1]->is_rewritten);
    for (size_t i = 0; i < 2; i++) send_attachment(c, p, i, is_rewritten ? twin_of(c, both[i]) : wire_of(both[i]));
    put_link_program(c, p->base.wire);
    p->is_linking = true, p->is_valid = false;
    p->feedback_mode = p->next_feedback_mode;
    p->reads_vertex_id = p->shaders[0] && p->shaders[0]->reads_vertex_id;
    if (p == c->program) note_current(c, p);
}

void bb_glUseProgram(GLuint name) {
    CONTEXT();
    program *old = c->program;
    if (name_of(old) == name && (!old || old->linkage.is_linked)) return;
    program *p = name ? find_program(c, name) : NULL;
    if (name && !p) return;
    REQUIRE(!p || linkage_of(c, p)->is_linked, GL_INVALID_OPERATION);
    REQUIRE(!c->feedback->is_active || c->feedback->is_paused, GL_INVALID_OPERATION);
    note_current(c, p);
    put_use_program(c, wire_of(p));
    release_program(c, old);
}

/* Some games validate before every draw, so a program that passed is not asked about again. */
void bb_glValidateProgram(GLuint name) {
    PROGRAM_NAMED(name);
    if (!linkage_of(c, p)->is_linked || p->is_valid) return;
    put_validate_program(c, p->base.wire);
    reply r = ask(c);
    p->is_valid = next_word(&r);
    free(p->linkage.log);
    p->linkage.log = next_text(c, &r);
}

void bb_glProgramParameteri(GLuint name, GLenum pname, GLint value) {
    PROGRAM_NAMED(name);
    REQUIRE(pname == GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_INVALID_ENUM);
    REQUIRE(value == GL_FALSE || value == GL_TRUE, GL_INVALID_VALUE);
    p->wants_binary = value;
}

/* There are no binary formats. */
void bb_glGetProgramBinary(GLuint name, GLsizei capacity, GLsizei *length, GLenum *format, void *binary) {
    if (length) *length = 0;
    PROGRAM_NAMED(name);
    fail(c, GL_INVALID_OPERATION, __func__, "a binary format");
}

void bb_glProgramBinary(GLuint name, GLenum format, const void *binary, GLsizei length) {
    PROGRAM_NAMED(name);
    UNKNOWN(format);
}
