/* Setting the state that belongs to no object. */
#include "encoder.h"

static inline int replace(word *field, const word *values, size_t count) {
    bool differs = false;
    for (size_t i = 0; i < count; i++) {
        differs |= field[i].as_uint != values[i].as_uint;
        field[i] = values[i];
    }
    return differs;
}

/* Sets a field and those that follow it, and gives whether that changed any. */
#define SET(type, field, ...) \
    replace((word *)&c->state.field, (const word *)(type[]){__VA_ARGS__}, COUNT(((type[]){__VA_ARGS__})))

static GLfloat clamped(GLfloat value) {
    return value > 1 ? 1 : value > 0 ? value : 0;
}

void start_state(context *c) {
    GLint width = c->desc.width, height = c->desc.height;
    stencil_face face = {GL_ALWAYS, 0, -1, -1, GL_KEEP, GL_KEEP, GL_KEEP};
    c->state = (fixed_state){
        .clear_depth = 1,
        .depth_range = {0, 1},
        .line_width = 1,
        .coverage_value = 1,
        .blend_equation = {GL_FUNC_ADD, GL_FUNC_ADD},
        .blend_factors = {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
        .color_mask = {1, 1, 1, 1},
        .cull_face = GL_BACK,
        .front_face = GL_CCW,
        .depth_comparison = GL_LESS,
        .depth_mask = 1,
        .mipmap_hint = GL_DONT_CARE,
        .derivative_hint = GL_DONT_CARE,
        .scissor = {0, 0, width, height},
        .viewport = {0, 0, width, height},
        .stencil = {face, face},
        .pack.alignment = 4,
        .unpack.alignment = 4,
    };
    *capability_flag(c, GL_DITHER) = true;
    c->debug_output = c->desc.debug;
    for (unsigned i = 0; i < MAX_ATTRIBS; i++) c->constants[i] = (constant_attrib){GL_FLOAT, {{0}, {0}, {0}, {1}}};
    c->array = &c->default_array;
    c->array->base.kind = VERTEX_ARRAY;
    start_vertex_array(c->array);
    c->feedback = &c->default_feedback;
    c->feedback->base.kind = TRANSFORM_FEEDBACK;
    c->draw_framebuffer = c->read_framebuffer = &c->default_framebuffer;
    c->default_framebuffer.draw_buffers[0] = c->default_framebuffer.read_buffer = GL_BACK;
    for (int slot = 0; slot < TEXTURE_SLOTS; slot++) start_texture(&c->stand_ins[slot]);
}

bool *capability_flag(context *c, GLenum capability) {
    switch (capability) {
    case GL_BLEND: return &c->capabilities[0];
    case GL_CULL_FACE: return &c->capabilities[1];
    case GL_DEPTH_TEST: return &c->capabilities[2];
    case GL_DITHER: return &c->capabilities[3];
    case GL_POLYGON_OFFSET_FILL: return &c->capabilities[4];
    case GL_RASTERIZER_DISCARD: return &c->capabilities[5];
    case GL_SAMPLE_ALPHA_TO_COVERAGE: return &c->capabilities[6];
    case GL_SAMPLE_COVERAGE: return &c->capabilities[7];
    case GL_SCISSOR_TEST: return &c->capabilities[8];
    case GL_STENCIL_TEST: return &c->capabilities[9];
    case GL_PRIMITIVE_RESTART_FIXED_INDEX: return &c->restarts_primitives;
    case GL_DEBUG_OUTPUT_KHR: return &c->debug_output;
    case GL_DEBUG_OUTPUT_SYNCHRONOUS_KHR: return &c->debug_synchronously;
    }
    return NULL;
}

void bb_glEnable(GLenum capability) {
    CONTEXT();
    bool *flag = capability_flag(c, capability);
    REQUIRE(flag, GL_INVALID_ENUM);
    if (!*flag && is_capability(capability)) put_enable(c, capability);
    *flag = true;
}

void bb_glDisable(GLenum capability) {
    CONTEXT();
    bool *flag = capability_flag(c, capability);
    REQUIRE(flag, GL_INVALID_ENUM);
    if (*flag && is_capability(capability)) put_disable(c, capability);
    *flag = false;
}

GLboolean bb_glIsEnabled(GLenum capability) {
    CONTEXT(GL_FALSE);
    bool *flag = capability_flag(c, capability);
    REQUIRE(flag, GL_INVALID_ENUM, GL_FALSE);
    return *flag;
}

void bb_glBlendColor(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    CONTEXT();
    if (SET(GLfloat, blend_color, red, green, blue, alpha)) put_blend_color(c, red, green, blue, alpha);
}

void bb_glBlendEquationSeparate(GLenum rgb, GLenum alpha) {
    CONTEXT();
    REQUIRE(is_blend_equation(rgb) && is_blend_equation(alpha), GL_INVALID_ENUM);
    if (SET(GLuint, blend_equation, rgb, alpha)) put_blend_equation_separate(c, rgb, alpha);
}

void bb_glBlendEquation(GLenum mode) {
    bb_glBlendEquationSeparate(mode, mode);
}

void bb_glBlendFuncSeparate(GLenum source_rgb, GLenum target_rgb, GLenum source_alpha, GLenum target_alpha) {
    CONTEXT();
    REQUIRE(is_blend_factor(source_rgb) && is_blend_factor(target_rgb), GL_INVALID_ENUM);
    REQUIRE(is_blend_factor(source_alpha) && is_blend_factor(target_alpha), GL_INVALID_ENUM);
    if (SET(GLuint, blend_factors, source_rgb, target_rgb, source_alpha, target_alpha)) {
        put_blend_func_separate(c, source_rgb, target_rgb, source_alpha, target_alpha);
    }
}

void bb_glBlendFunc(GLenum source, GLenum target) {
    bb_glBlendFuncSeparate(source, target, source, target);
}

void bb_glClearColor(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    CONTEXT();
    if (SET(GLfloat, clear_color, red, green, blue, alpha)) put_clear_color(c, red, green, blue, alpha);
}

void bb_glClearDepthf(GLfloat depth) {
    CONTEXT();
    if (SET(GLfloat, clear_depth, clamped(depth))) put_clear_depthf(c, clamped(depth));
}

void bb_glClearStencil(GLint stencil) {
    CONTEXT();
    if (SET(GLint, clear_stencil, stencil)) put_clear_stencil(c, stencil);
}

void bb_glColorMask(GLboolean red, GLboolean green, GLboolean blue, GLboolean alpha) {
    CONTEXT();
    if (SET(GLint, color_mask, !!red, !!green, !!blue, !!alpha)) put_color_mask(c, red, green, blue, alpha);
}

void bb_glCullFace(GLenum face) {
    CONTEXT();
    REQUIRE(is_face(face), GL_INVALID_ENUM);
    if (SET(GLuint, cull_face, face)) put_cull_face(c, face);
}

void bb_glFrontFace(GLenum winding) {
    CONTEXT();
    REQUIRE(is_winding(winding), GL_INVALID_ENUM);
    if (SET(GLuint, front_face, winding)) put_front_face(c, winding);
}

void bb_glDepthFunc(GLenum comparison) {
    CONTEXT();
    REQUIRE(is_comparison(comparison), GL_INVALID_ENUM);
    if (SET(GLuint, depth_comparison, comparison)) put_depth_func(c, comparison);
}

void bb_glDepthMask(GLboolean write) {
    CONTEXT();
    if (SET(GLint, depth_mask, !!write)) put_depth_mask(c, write);
}

void bb_glDepthRangef(GLfloat near, GLfloat far) {
    CONTEXT();
    near = clamped(near), far = clamped(far);
    /* WebGL's rule. */
    REQUIRE(near <= far, GL_INVALID_OPERATION);
    if (SET(GLfloat, depth_range, near, far)) put_depth_rangef(c, near, far);
}

void bb_glHint(GLenum target, GLenum mode) {
    CONTEXT();
    REQUIRE(is_hint_target(target) && is_hint_mode(mode), GL_INVALID_ENUM);
    bool is_mipmap = target == GL_GENERATE_MIPMAP_HINT;
    if (is_mipmap ? SET(GLuint, mipmap_hint, mode) : SET(GLuint, derivative_hint, mode)) put_hint(c, target, mode);
}

void bb_glLineWidth(GLfloat width) {
    CONTEXT();
    REQUIRE(width > 0, GL_INVALID_VALUE);
    if (SET(GLfloat, line_width, width)) put_line_width(c, width);
}

void bb_glPolygonOffset(GLfloat factor, GLfloat units) {
    CONTEXT();
    if (SET(GLfloat, polygon_offset, factor, units)) put_polygon_offset(c, factor, units);
}

void bb_glSampleCoverage(GLfloat value, GLboolean invert) {
    CONTEXT();
    if (SET(GLfloat, coverage_value, clamped(value)) | SET(GLint, coverage_invert, !!invert)) {
        put_sample_coverage(c, clamped(value), invert);
    }
}

void bb_glScissor(GLint x, GLint y, GLsizei width, GLsizei height) {
    CONTEXT();
    REQUIRE(width >= 0 && height >= 0, GL_INVALID_VALUE);
    if (SET(GLint, scissor, x, y, width, height)) put_scissor(c, x, y, width, height);
}

void bb_glViewport(GLint x, GLint y, GLsizei width, GLsizei height) {
    CONTEXT();
    REQUIRE(width >= 0 && height >= 0, GL_INVALID_VALUE);
    width = MIN(width, LIMIT(MAX_VIEWPORT_DIMS)), height = MIN(height, LIMIT(MAX_VIEWPORT_DIMS_SECOND));
    if (SET(GLint, viewport, x, y, width, height)) put_viewport(c, x, y, width, height);
}

#define SET_FACES(field, ...)                                               \
    ((face != GL_BACK && SET(GLuint, stencil[0].field, __VA_ARGS__))        \
     | (face != GL_FRONT && SET(GLuint, stencil[1].field, __VA_ARGS__)))

void bb_glStencilFuncSeparate(GLenum face, GLenum comparison, GLint reference, GLuint mask) {
    CONTEXT();
    REQUIRE(is_face(face) && is_comparison(comparison), GL_INVALID_ENUM);
    if (SET_FACES(comparison, comparison, reference, mask)) {
        put_stencil_func_separate(c, face, comparison, reference, mask);
    }
}

void bb_glStencilFunc(GLenum comparison, GLint reference, GLuint mask) {
    bb_glStencilFuncSeparate(GL_FRONT_AND_BACK, comparison, reference, mask);
}

void bb_glStencilMaskSeparate(GLenum face, GLuint mask) {
    CONTEXT();
    REQUIRE(is_face(face), GL_INVALID_ENUM);
    if (SET_FACES(write_mask, mask)) put_stencil_mask_separate(c, face, mask);
}

void bb_glStencilMask(GLuint mask) {
    bb_glStencilMaskSeparate(GL_FRONT_AND_BACK, mask);
}

void bb_glStencilOpSeparate(GLenum face, GLenum on_fail, GLenum on_depth_fail, GLenum on_pass) {
    CONTEXT();
    REQUIRE(is_face(face), GL_INVALID_ENUM);
    REQUIRE(is_stencil_op(on_fail) && is_stencil_op(on_depth_fail) && is_stencil_op(on_pass), GL_INVALID_ENUM);
    if (SET_FACES(fail, on_fail, on_depth_fail, on_pass)) {
        put_stencil_op_separate(c, face, on_fail, on_depth_fail, on_pass);
    }
}

void bb_glStencilOp(GLenum on_fail, GLenum on_depth_fail, GLenum on_pass) {
    bb_glStencilOpSeparate(GL_FRONT_AND_BACK, on_fail, on_depth_fail, on_pass);
}
