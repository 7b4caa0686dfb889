/* Textures and their bindings. WebGL has no texture 0, so one stands in for it, once a game uses it. */
#include "encoder.h"

static const GLenum targets[TEXTURE_SLOTS] = {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY};

/* Anything else is the cube map, or one of its faces. */
int texture_slot(GLenum target) {
    return target == GL_TEXTURE_2D ? 0 : target == GL_TEXTURE_3D ? 2 : target == GL_TEXTURE_2D_ARRAY ? 3 : 1;
}

void start_texture(texture *t) {
    start_sampling(&t->sampling);
}

/* Has the service bind the stand-in on each unit that holds `held`, which is then unbound. */
static void bind_stand_in(context *c, int slot, texture *held) {
    GLuint wire = c->stand_ins[slot].base.wire;
    for (GLint unit = 0; unit < LIMIT(MAX_COMBINED_TEXTURE_IMAGE_UNITS); unit++) {
        if (c->textures[unit][slot] != held) continue;
        c->textures[unit][slot] = NULL;
        if (!wire) continue;
        put_active_texture(c, GL_TEXTURE0 + unit);
        put_bind_texture(c, targets[slot], wire);
    }
    if (wire) put_active_texture(c, GL_TEXTURE0 + c->unit);
}

texture *target_texture(context *c, GLenum target) {
    int slot = texture_slot(target);
    if (c->textures[c->unit][slot]) return c->textures[c->unit][slot];
    texture *stand_in = &c->stand_ins[slot];
    if (!stand_in->base.wire) {
        stand_in->target = targets[slot];
        stand_in->base.wire = new_wire_name(c, TEXTURE);
        bind_stand_in(c, slot, NULL);
    }
    return stand_in;
}

void bb_glGenTextures(GLsizei count, GLuint *names) {
    CONTEXT();
    generate(c, TEXTURE, count, names);
}

GLboolean bb_glIsTexture(GLuint name) {
    return is_bound_object(TEXTURE, name);
}

static void unbind(context *c, void *deleted) {
    texture *t = deleted;
    if (t->target) bind_stand_in(c, texture_slot(t->target), t);
    detach_image(c, &t->base);
}

void bb_glDeleteTextures(GLsizei count, const GLuint *names) {
    CONTEXT();
    delete_each(c, TEXTURE, count, names, unbind);
}

void bb_glActiveTexture(GLenum unit) {
    CONTEXT();
    REQUIRE(unit - GL_TEXTURE0 < (GLuint)LIMIT(MAX_COMBINED_TEXTURE_IMAGE_UNITS), GL_INVALID_ENUM);
    if (c->unit == unit - GL_TEXTURE0) return;
    c->unit = unit - GL_TEXTURE0;
    put_active_texture(c, unit);
}

void bb_glBindTexture(GLenum target, GLuint name) {
    CONTEXT();
    REQUIRE(is_texture_target(target), GL_INVALID_ENUM);
    int slot = texture_slot(target);
    texture **bound = &c->textures[c->unit][slot];
    if (name_of(*bound) == name) return;
    texture *t = name ? find_or_create(c, TEXTURE, name) : NULL;
    if (name && !t) return;
    if (t) {
        REQUIRE(!t->target || t->target == target, GL_INVALID_OPERATION);
        t->target = target, t->base.was_bound = true;
    }
    *bound = t;
    put_bind_texture(c, target, wire_of(t ? t : &c->stand_ins[slot]));
}

void bb_glGenerateMipmap(GLenum target) {
    CONTEXT();
    REQUIRE(is_texture_target(target), GL_INVALID_ENUM);
    target_texture(c, target);
    expect_error_check(c);
    put_generate_mipmap(c, target);
}
