/* The parameters of textures and samplers. */
#include "encoder.h"

/* A sampler has all but the last two. */
static const struct {
    GLenum pname;
    GLfloat initial;
} parameters[] = {
    {GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR},
    {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
    {GL_TEXTURE_WRAP_S, GL_REPEAT},
    {GL_TEXTURE_WRAP_T, GL_REPEAT},
    {GL_TEXTURE_WRAP_R, GL_REPEAT},
    {GL_TEXTURE_MIN_LOD, -1000},
    {GL_TEXTURE_MAX_LOD, 1000},
    {GL_TEXTURE_COMPARE_MODE, GL_NONE},
    {GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL},
    {GL_TEXTURE_MAX_ANISOTROPY_EXT, 1},
    {GL_TEXTURE_BASE_LEVEL, 0},
    {GL_TEXTURE_MAX_LEVEL, 1000},
};
_Static_assert(sizeof(sampling) == COUNT(parameters) * sizeof(GLfloat), "a value for each");

void start_sampling(sampling *s) {
    for (size_t i = 0; i < COUNT(parameters); i++) s->values[i] = parameters[i].initial;
}

static GLfloat *value_of(sampling *s, GLenum pname) {
    size_t i = 0;
    while (parameters[i].pname != pname) i++;
    return &s->values[i];
}

static bool is_real(GLenum pname) {
    return pname == GL_TEXTURE_MIN_LOD || pname == GL_TEXTURE_MAX_LOD || pname == GL_TEXTURE_MAX_ANISOTROPY_EXT;
}

static GLenum error_for(const context *c, GLenum pname, GLfloat value) {
    GLint number = round_to_int(value);
    bool is_known = true;
    switch (pname) {
    case GL_TEXTURE_MIN_FILTER:
        is_known = is_blit_filter(number) || (number >= GL_NEAREST_MIPMAP_NEAREST && number <= GL_LINEAR_MIPMAP_LINEAR);
        break;
    case GL_TEXTURE_MAG_FILTER: is_known = is_blit_filter(number); break;
    case GL_TEXTURE_WRAP_S:
    case GL_TEXTURE_WRAP_T:
    case GL_TEXTURE_WRAP_R:
        is_known = number == GL_REPEAT || number == GL_CLAMP_TO_EDGE || number == GL_MIRRORED_REPEAT;
        break;
    case GL_TEXTURE_COMPARE_MODE: is_known = number == GL_NONE || number == GL_COMPARE_REF_TO_TEXTURE; break;
    case GL_TEXTURE_COMPARE_FUNC: is_known = is_comparison(number); break;
    case GL_TEXTURE_BASE_LEVEL:
    case GL_TEXTURE_MAX_LEVEL: return number < 0 ? GL_INVALID_VALUE : GL_NO_ERROR;
    case GL_TEXTURE_MAX_ANISOTROPY_EXT:
        if (!has_extension(c, HAS_EXT_TEXTURE_FILTER_ANISOTROPIC)) return GL_INVALID_ENUM;
        return value >= 1 ? GL_NO_ERROR : GL_INVALID_VALUE;
    }
    return is_known ? GL_NO_ERROR : GL_INVALID_ENUM;
}

/* Gives whether that changed it. */
static bool remember(context *c, sampling *s, GLenum pname, GLfloat value) {
    GLfloat *held = value_of(s, pname);
    if (*held == value) return false;
    GLenum error = error_for(c, pname, value);
    REQUIRE(!error, error, false);
    *held = value;
    return true;
}

static void send_parameter(context *c, GLenum target, texture *t, GLenum pname) {
    GLfloat value = *value_of(&t->sampling, pname);
    bool is_filter = pname == GL_TEXTURE_MIN_FILTER || pname == GL_TEXTURE_MAG_FILTER;
    if (is_filter && t->is_unfilterable && *value_of(&t->sampling, GL_TEXTURE_COMPARE_MODE) == GL_NONE) {
        value = GL_NEAREST;
    }
    if (is_real(pname)) {
        put_tex_parameterf(c, target, pname, value);
    } else {
        put_tex_parameteri(c, target, pname, round_to_int(value));
    }
}

static void send_filters(context *c, texture *t) {
    send_parameter(c, t->target, t, GL_TEXTURE_MIN_FILTER);
    send_parameter(c, t->target, t, GL_TEXTURE_MAG_FILTER);
}

/* OpenGL ES 2.0 lets a depth texture ask for filtering. In WebGL 2 it would then read as black. */
void set_unfilterable(context *c, texture *t, bool is_unfilterable) {
    if (t->is_unfilterable == is_unfilterable) return;
    t->is_unfilterable = is_unfilterable;
    send_filters(c, t);
}

void bb_glTexParameterf(GLenum target, GLenum pname, GLfloat value) {
    CONTEXT();
    REQUIRE(is_texture_target(target) && is_texture_parameter(pname), GL_INVALID_ENUM);
    texture *t = target_texture(c, target);
    if (!remember(c, &t->sampling, pname, value)) return;
    send_parameter(c, target, t, pname);
    if (pname == GL_TEXTURE_COMPARE_MODE && t->is_unfilterable) send_filters(c, t);
    if (!is_sampler_parameter(pname)) t->base.version = ++c->versions;
}

void bb_glTexParameteri(GLenum target, GLenum pname, GLint value) { bb_glTexParameterf(target, pname, value); }
void bb_glTexParameterfv(GLenum target, GLenum pname, const GLfloat *v) { bb_glTexParameterf(target, pname, *v); }
void bb_glTexParameteriv(GLenum target, GLenum pname, const GLint *v) { bb_glTexParameterf(target, pname, *v); }

static bool get_texture_parameter(GLenum target, GLenum pname, GLfloat *value) {
    CONTEXT(false);
    bool is_of_storage = pname == GL_TEXTURE_IMMUTABLE_FORMAT || pname == GL_TEXTURE_IMMUTABLE_LEVELS;
    REQUIRE(is_texture_target(target) && (is_of_storage || is_texture_parameter(pname)), GL_INVALID_ENUM, false);
    texture *t = target_texture(c, target);
    *value = !is_of_storage                          ? *value_of(&t->sampling, pname)
             : pname == GL_TEXTURE_IMMUTABLE_LEVELS ? t->immutable_levels
                                                     : t->immutable_levels > 0;
    return true;
}

void bb_glGetTexParameterfv(GLenum target, GLenum pname, GLfloat *value) {
    get_texture_parameter(target, pname, value);
}

void bb_glGetTexParameteriv(GLenum target, GLenum pname, GLint *value) {
    GLfloat real;
    if (get_texture_parameter(target, pname, &real)) *value = round_to_int(real);
}

void bb_glGenSamplers(GLsizei count, GLuint *names) {
    CONTEXT();
    generate(c, SAMPLER, count, names);
}

GLboolean bb_glIsSampler(GLuint name) {
    return is_bound_object(SAMPLER, name);
}

static void unbind(context *c, void *deleted) {
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        if (c->samplers[unit] == deleted) c->samplers[unit] = NULL;
    }
}

void bb_glDeleteSamplers(GLsizei count, const GLuint *names) {
    CONTEXT();
    delete_each(c, SAMPLER, count, names, unbind);
}

void bb_glBindSampler(GLuint unit, GLuint name) {
    CONTEXT();
    REQUIRE(unit < (GLuint)LIMIT(MAX_COMBINED_TEXTURE_IMAGE_UNITS), GL_INVALID_VALUE);
    sampler *s = find(c, SAMPLER, name);
    REQUIRE(s || !name, GL_INVALID_OPERATION);
    if (c->samplers[unit] != s) put_bind_sampler(c, unit, wire_of(c->samplers[unit] = s));
}

static sampler *sampler_with(GLuint name, GLenum pname) {
    CONTEXT(NULL);
    sampler *s = find(c, SAMPLER, name);
    REQUIRE(s, GL_INVALID_OPERATION, NULL);
    REQUIRE(is_sampler_parameter(pname), GL_INVALID_ENUM, NULL);
    return s;
}

void bb_glSamplerParameterf(GLuint name, GLenum pname, GLfloat value) {
    CONTEXT();
    sampler *s = sampler_with(name, pname);
    if (!s || !remember(c, &s->sampling, pname, value)) return;
    if (is_real(pname)) {
        put_sampler_parameterf(c, s->base.wire, pname, value);
    } else {
        put_sampler_parameteri(c, s->base.wire, pname, round_to_int(value));
    }
}

void bb_glSamplerParameteri(GLuint name, GLenum pname, GLint value) { bb_glSamplerParameterf(name, pname, value); }
void bb_glSamplerParameterfv(GLuint name, GLenum pname, const GLfloat *v) { bb_glSamplerParameterf(name, pname, *v); }
void bb_glSamplerParameteriv(GLuint name, GLenum pname, const GLint *v) { bb_glSamplerParameterf(name, pname, *v); }

void bb_glGetSamplerParameterfv(GLuint name, GLenum pname, GLfloat *value) {
    sampler *s = sampler_with(name, pname);
    if (s) *value = *value_of(&s->sampling, pname);
}

void bb_glGetSamplerParameteriv(GLuint name, GLenum pname, GLint *value) {
    sampler *s = sampler_with(name, pname);
    if (s) *value = round_to_int(*value_of(&s->sampling, pname));
}
