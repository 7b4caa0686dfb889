/* glGet, answered from what the encoder remembers. */
#include <math.h>

#include "encoder.h"

#define MOST_VALUES 64
/* Only later versions' headers name it. */
#define CONTEXT_FLAGS 0x821E

typedef struct answer {
    int count;
    /* Whether, as integers, they span the whole range. */
    bool is_normalized;
    double values[MOST_VALUES];
} answer;

enum storage { INTEGER, REAL, NORMALIZED };

static const struct {
    uint16_t pname, offset;
    uint8_t count, storage;
} fields[] = {
#define FIELD(pname, field, count, storage) {GL_##pname, offsetof(fixed_state, field), count, storage}
#define STENCIL(pname, field) \
    FIELD(STENCIL_##pname, stencil[0].field, 1, INTEGER), FIELD(STENCIL_BACK_##pname, stencil[1].field, 1, INTEGER)
    FIELD(VIEWPORT, viewport, 4, INTEGER),
    FIELD(SCISSOR_BOX, scissor, 4, INTEGER),
    FIELD(BLEND_COLOR, blend_color, 4, NORMALIZED),
    FIELD(BLEND_EQUATION_RGB, blend_equation[0], 1, INTEGER),
    FIELD(BLEND_EQUATION_ALPHA, blend_equation[1], 1, INTEGER),
    FIELD(BLEND_SRC_RGB, blend_factors[0], 1, INTEGER),
    FIELD(BLEND_DST_RGB, blend_factors[1], 1, INTEGER),
    FIELD(BLEND_SRC_ALPHA, blend_factors[2], 1, INTEGER),
    FIELD(BLEND_DST_ALPHA, blend_factors[3], 1, INTEGER),
    FIELD(COLOR_CLEAR_VALUE, clear_color, 4, NORMALIZED),
    FIELD(COLOR_WRITEMASK, color_mask, 4, INTEGER),
    FIELD(CULL_FACE_MODE, cull_face, 1, INTEGER),
    FIELD(FRONT_FACE, front_face, 1, INTEGER),
    FIELD(DEPTH_CLEAR_VALUE, clear_depth, 1, NORMALIZED),
    FIELD(DEPTH_FUNC, depth_comparison, 1, INTEGER),
    FIELD(DEPTH_RANGE, depth_range, 2, NORMALIZED),
    FIELD(DEPTH_WRITEMASK, depth_mask, 1, INTEGER),
    FIELD(GENERATE_MIPMAP_HINT, mipmap_hint, 1, INTEGER),
    FIELD(FRAGMENT_SHADER_DERIVATIVE_HINT, derivative_hint, 1, INTEGER),
    FIELD(LINE_WIDTH, line_width, 1, REAL),
    FIELD(POLYGON_OFFSET_FACTOR, polygon_offset[0], 1, REAL),
    FIELD(POLYGON_OFFSET_UNITS, polygon_offset[1], 1, REAL),
    FIELD(SAMPLE_COVERAGE_VALUE, coverage_value, 1, REAL),
    FIELD(SAMPLE_COVERAGE_INVERT, coverage_invert, 1, INTEGER),
    FIELD(STENCIL_CLEAR_VALUE, clear_stencil, 1, INTEGER),
    STENCIL(FUNC, comparison),
    STENCIL(REF, reference),
    STENCIL(VALUE_MASK, mask),
    STENCIL(WRITEMASK, write_mask),
    STENCIL(FAIL, fail),
    STENCIL(PASS_DEPTH_FAIL, depth_fail),
    STENCIL(PASS_DEPTH_PASS, pass),
    FIELD(PACK_ALIGNMENT, pack.alignment, 1, INTEGER),
    FIELD(PACK_ROW_LENGTH, pack.row_length, 1, INTEGER),
    FIELD(PACK_SKIP_PIXELS, pack.skip_pixels, 1, INTEGER),
    FIELD(PACK_SKIP_ROWS, pack.skip_rows, 1, INTEGER),
    FIELD(UNPACK_ALIGNMENT, unpack.alignment, 1, INTEGER),
    FIELD(UNPACK_ROW_LENGTH, unpack.row_length, 1, INTEGER),
    FIELD(UNPACK_IMAGE_HEIGHT, unpack.image_height, 1, INTEGER),
    FIELD(UNPACK_SKIP_PIXELS, unpack.skip_pixels, 1, INTEGER),
    FIELD(UNPACK_SKIP_ROWS, unpack.skip_rows, 1, INTEGER),
    FIELD(UNPACK_SKIP_IMAGES, unpack.skip_images, 1, INTEGER),
};

#define ROW(...) {__VA_ARGS__},
static const struct {
    uint16_t pname;
    bool is_float;
} limits[] = {EACH_LIMIT(ROW)};

static const struct {
    uint16_t format, extension;
} compressed_formats[] = {EACH_COMPRESSED_FORMAT(ROW)};
_Static_assert(COUNT(compressed_formats) <= MOST_VALUES, "an answer holds every format");

bool has_extension(const context *c, enum extension extension) {
    return c->extension_bits >> extension & 1;
}

GLint round_to_int(double value) {
    return value >= INT32_MAX ? INT32_MAX : value > INT32_MIN ? (GLint)floor(value + 0.5) : INT32_MIN;
}

static int list_compressed_formats(const context *c, double *formats) {
    int count = 0;
    for (size_t i = 0; i < COUNT(compressed_formats); i++) {
        if (has_extension(c, compressed_formats[i].extension)) formats[count++] = compressed_formats[i].format;
    }
    return count;
}

#define NO_SUCH_STATE (-1)

/* State that is one number, and never negative. */
static int64_t single(context *c, GLenum pname) {
    switch (pname) {
    case GL_ACTIVE_TEXTURE: return GL_TEXTURE0 + c->unit;
    case GL_CURRENT_PROGRAM: return name_of(c->program);
    case GL_VERTEX_ARRAY_BINDING: return name_of(c->array);
    case GL_DRAW_FRAMEBUFFER_BINDING: return name_of(c->draw_framebuffer);
    case GL_READ_FRAMEBUFFER_BINDING: return name_of(c->read_framebuffer);
    case GL_RENDERBUFFER_BINDING: return name_of(c->renderbuffer);
    case GL_SAMPLER_BINDING: return name_of(c->samplers[c->unit]);
    case GL_TRANSFORM_FEEDBACK_BINDING: return name_of(c->feedback);
    case GL_TRANSFORM_FEEDBACK_ACTIVE: return c->feedback->is_active;
    case GL_TRANSFORM_FEEDBACK_PAUSED: return c->feedback->is_paused;
#define BUFFER_BINDING(target) case GL_##target##_BUFFER_BINDING: return name_of(*buffer_binding(c, GL_##target##_BUFFER))
    BUFFER_BINDING(ARRAY);
    BUFFER_BINDING(ELEMENT_ARRAY);
    BUFFER_BINDING(COPY_READ);
    BUFFER_BINDING(COPY_WRITE);
    BUFFER_BINDING(PIXEL_PACK);
    BUFFER_BINDING(PIXEL_UNPACK);
    BUFFER_BINDING(TRANSFORM_FEEDBACK);
    BUFFER_BINDING(UNIFORM);
#define TEXTURE_BINDING(target) \
    case GL_TEXTURE_BINDING_##target: return name_of(c->textures[c->unit][texture_slot(GL_TEXTURE_##target)])
    TEXTURE_BINDING(2D);
    TEXTURE_BINDING(CUBE_MAP);
    TEXTURE_BINDING(3D);
    TEXTURE_BINDING(2D_ARRAY);
    case GL_READ_BUFFER: return c->read_framebuffer->read_buffer;
    case GL_DRAW_BUFFER0 ... GL_DRAW_BUFFER0 + MAX_COLOR_ATTACHMENTS - 1:
        return c->draw_framebuffer->draw_buffers[pname - GL_DRAW_BUFFER0];
    case GL_MAJOR_VERSION: return c->desc.version;
    case GL_NUM_EXTENSIONS: return c->extension_count;
    case GL_NUM_COMPRESSED_TEXTURE_FORMATS: return list_compressed_formats(c, (double[MOST_VALUES]){0});
    case GL_SHADER_COMPILER: return GL_TRUE;
    case CONTEXT_FLAGS: return c->desc.debug ? GL_CONTEXT_FLAG_DEBUG_BIT_KHR : 0;
    case GL_RESET_NOTIFICATION_STRATEGY_KHR: return GL_LOSE_CONTEXT_ON_RESET_KHR;
    case GL_MINOR_VERSION:
    case GL_NUM_SHADER_BINARY_FORMATS:
    case GL_NUM_PROGRAM_BINARY_FORMATS:
    case GL_MAX_SERVER_WAIT_TIMEOUT: return 0;
    }
    if (is_framebuffer_state(pname)) return framebuffer_integer(c, pname);
    const bool *flag = capability_flag(c, pname);
    return flag ? *flag : debug_state(c, pname);
}

static void look_up(context *c, GLenum pname, answer *a) {
    a->count = 0, a->is_normalized = false;
    int64_t number = single(c, pname);
    if (number != NO_SUCH_STATE) {
        a->values[a->count++] = number;
        return;
    }
    for (size_t i = 0; i < COUNT(fields); i++) {
        if (fields[i].pname != pname) continue;
        const word *words = (const word *)((const char *)&c->state + fields[i].offset);
        for (; a->count < fields[i].count; words++) {
            a->values[a->count++] = fields[i].storage == INTEGER ? (double)words->as_int : words->as_float;
        }
        a->is_normalized = fields[i].storage == NORMALIZED;
        return;
    }
    for (size_t i = 0; i < COUNT(limits); i++) {
        if (limits[i].pname != pname) continue;
        a->values[a->count++] = limits[i].is_float ? c->limits[i].as_float : (double)c->limits[i].as_int;
    }
    if (pname == GL_COMPRESSED_TEXTURE_FORMATS) {
        a->count = list_compressed_formats(c, a->values);
    } else {
        REQUIRE(a->count || pname == GL_SHADER_BINARY_FORMATS || pname == GL_PROGRAM_BINARY_FORMATS, GL_INVALID_ENUM);
    }
}

static GLint as_integer(const answer *a, int i) {
    double value = a->values[i];
    /* A name may be as large as any unsigned number. */
    return a->is_normalized ? round_to_int(value * INT32_MAX) : (GLint)(int64_t)floor(fmin(value, UINT32_MAX) + 0.5);
}

#define GET(converted)       \
    CONTEXT();               \
    answer a;                \
    look_up(c, pname, &a);   \
    for (int i = 0; i < a.count; i++) data[i] = converted

void bb_glGetIntegerv(GLenum pname, GLint *data) {
    GET(as_integer(&a, i));
}

void bb_glGetInteger64v(GLenum pname, GLint64 *data) {
    GET(as_integer(&a, i));
}

void bb_glGetFloatv(GLenum pname, GLfloat *data) {
    GET(a.values[i]);
}

void bb_glGetBooleanv(GLenum pname, GLboolean *data) {
    GET(a.values[i] != 0);
}

void bb_glGetIntegeri_v(GLenum pname, GLuint index, GLint *data) {
    CONTEXT();
    bool is_uniform = pname >= GL_UNIFORM_BUFFER_BINDING && pname <= GL_UNIFORM_BUFFER_SIZE;
    bool is_name = pname == GL_UNIFORM_BUFFER_BINDING || pname == GL_TRANSFORM_FEEDBACK_BUFFER_BINDING;
    bool is_start = pname == GL_UNIFORM_BUFFER_START || pname == GL_TRANSFORM_FEEDBACK_BUFFER_START;
    REQUIRE(is_uniform || is_name || is_start || pname == GL_TRANSFORM_FEEDBACK_BUFFER_SIZE, GL_INVALID_ENUM);
    indexed_binding *binding = indexed_binding_at(c, is_uniform ? GL_UNIFORM_BUFFER : GL_TRANSFORM_FEEDBACK_BUFFER, index);
    REQUIRE(binding, GL_INVALID_VALUE);
    *data = is_name ? (GLint)name_of(binding->buffer) : is_start ? binding->offset : binding->size;
}

void bb_glGetInteger64i_v(GLenum pname, GLuint index, GLint64 *data) {
    GLint value = 0;
    bb_glGetIntegeri_v(pname, index, &value);
    *data = value;
}
