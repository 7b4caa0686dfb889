#include "pixels.h"

static unsigned pixel_bytes(const pixels *p) {
    unsigned packed = packed_pixel_bytes(p->type);
    return packed ? packed : components_of(p->format) * component_bytes(p->type);
}

bool check_pixels(context *c, pixels *p) {
    if (p->type == GL_HALF_FLOAT_OES) p->type = GL_HALF_FLOAT;
    if (p->format == GL_SRGB_EXT) p->format = GL_RGB;
    if (p->format == GL_SRGB_ALPHA_EXT) p->format = GL_RGBA;
    REQUIRE(is_pixel_format(p->format) && is_pixel_type(p->type), GL_INVALID_ENUM, false);
    REQUIRE(p->width >= 0 && p->height >= 0 && p->depth >= 0, GL_INVALID_VALUE, false);
    return true;
}

uint64_t tight_bytes(const pixels *p) {
    return (uint64_t)p->width * p->height * p->depth * pixel_bytes(p);
}

/* In bytes. */
typedef struct layout {
    size_t start, row, row_step, image_step;
} layout;

static layout layout_of(const pixels *p, const pixel_store *store) {
    size_t pixel = pixel_bytes(p), alignment = store->alignment;
    layout l = {.row = p->width * pixel};
    l.row_step = ((store->row_length ? store->row_length : p->width) * pixel + alignment - 1) & -alignment;
    l.image_step = l.row_step * (p->is_3d && store->image_height ? store->image_height : p->height);
    l.start = store->skip_pixels * pixel + store->skip_rows * l.row_step + p->is_3d * store->skip_images * l.image_step;
    return l;
}

pixels as_sent(pixels p) {
    bool is_gray = p.format == GL_LUMINANCE || p.format == GL_ALPHA || p.format == GL_LUMINANCE_ALPHA;
    if (is_gray && (p.type == GL_FLOAT || p.type == GL_HALF_FLOAT)) p.format = GL_RGBA;
    return p;
}

static void widen_row(const pixels *p, const uint8_t *from, uint8_t *into) {
    size_t size = component_bytes(p->type), pixel = pixel_bytes(p);
    const uint32_t zero = 0, one = p->type == GL_FLOAT ? float_bits(1) : 0x3c00;
    for (GLsizei x = 0; x < p->width; x++, from += pixel) {
        for (int i = 0; i < 3; i++) into = mempcpy(into, p->format == GL_ALPHA ? (const void *)&zero : from, size);
        into = mempcpy(into, p->format == GL_LUMINANCE ? (const void *)&one : from + pixel - size, size);
    }
}

const void *unpack(context *c, const pixels *p, const void *from) {
    pixels sent = as_sent(*p);
    REQUIRE(tight_bytes(&sent) <= MAX_STAGED_BYTES, GL_OUT_OF_MEMORY, NULL);
    layout l = layout_of(p, &c->state.unpack);
    const uint8_t *first = (const uint8_t *)from + l.start;
    bool is_tight = (l.row_step == l.row || p->height == 1) && (l.image_step == l.row * p->height || p->depth == 1);
    if (is_tight && sent.format == p->format) return first;
    uint8_t *tight = scratch(c, tight_bytes(&sent)), *into = tight;
    for (GLsizei z = 0; tight && z < p->depth; z++) {
        for (GLsizei y = 0; y < p->height; y++, into += p->width * pixel_bytes(&sent)) {
            const uint8_t *row = first + z * l.image_step + y * l.row_step;
            sent.format == p->format ? (void)memcpy(into, row, l.row) : widen_row(p, row, into);
        }
    }
    return tight;
}

void bb_glPixelStorei(GLenum pname, GLint value) {
    CONTEXT();
    pixel_store *pack = &c->state.pack, *unpack = &c->state.unpack;
    GLint *field;
    switch (pname) {
    case GL_PACK_ALIGNMENT: field = &pack->alignment; break;
    case GL_PACK_ROW_LENGTH: field = &pack->row_length; break;
    case GL_PACK_SKIP_PIXELS: field = &pack->skip_pixels; break;
    case GL_PACK_SKIP_ROWS: field = &pack->skip_rows; break;
    case GL_UNPACK_ALIGNMENT: field = &unpack->alignment; break;
    case GL_UNPACK_ROW_LENGTH: field = &unpack->row_length; break;
    case GL_UNPACK_IMAGE_HEIGHT: field = &unpack->image_height; break;
    case GL_UNPACK_SKIP_PIXELS: field = &unpack->skip_pixels; break;
    case GL_UNPACK_SKIP_ROWS: field = &unpack->skip_rows; break;
    case GL_UNPACK_SKIP_IMAGES: field = &unpack->skip_images; break;
    default: UNKNOWN(pname);
    }
    bool is_alignment = pname == GL_PACK_ALIGNMENT || pname == GL_UNPACK_ALIGNMENT;
    REQUIRE(is_alignment ? value == 1 || value == 2 || value == 4 || value == 8 : value >= 0, GL_INVALID_VALUE);
    *field = value;
}

void bb_glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void *into) {
    CONTEXT();
    pixels p = {width, height, 1, format, type};
    if (!check_pixels(c, &p)) return;
    const pixel_store *s = &c->state.pack;
    buffer *target = *buffer_binding(c, GL_PIXEL_PACK_BUFFER);
    if (target) {
        REQUIRE(!target->mapping.bytes, GL_INVALID_OPERATION);
        note_gpu_write(target);
        put_read_pixels_to_buffer(c, x, y, width, height, p.format, p.type, (GLintptr)into, s->alignment,
                                  s->row_length, s->skip_pixels, s->skip_rows);
        return;
    }
    /* No framebuffer is so wide. */
    REQUIRE((uint64_t)width * pixel_bytes(&p) <= MAX_PAYLOAD_BYTES, GL_OUT_OF_MEMORY);
    layout l = layout_of(&p, s);
    for (GLsizei done = 0; l.row && done < height;) {
        GLsizei rows = MIN((size_t)(height - done), MAX_PAYLOAD_BYTES / l.row);
        put_read_pixels(c, x, (GLuint)y + done, width, rows, p.format, p.type);
        reply r = ask(c);
        if (r.count * 4 < rows * l.row) return;
        for (GLsizei row = 0; row < rows; row++, done++) {
            memcpy((uint8_t *)into + l.start + done * l.row_step, (const uint8_t *)r.words + row * l.row, l.row);
        }
    }
}
