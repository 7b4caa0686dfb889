/* Giving textures their storage and their pixels. */
#include "pixels.h"

#define LAYOUT_2D(s) (s).alignment, (s).row_length, (s).skip_pixels, (s).skip_rows
#define LAYOUT_3D(s) (s).alignment, (s).row_length, (s).image_height, (s).skip_pixels, (s).skip_rows, (s).skip_images

/* What OpenGL ES 2.0's extensions leave to the type, 3.0 says in the internal format. */
static GLenum sized_format(GLenum internal, GLenum type) {
#define BY_TYPE(plain, base) type == GL_FLOAT ? base##32F : type == GL_HALF_FLOAT ? base##16F : plain
    switch (internal) {
    case GL_RED: return BY_TYPE(GL_R8, GL_R);
    case GL_RG: return BY_TYPE(GL_RG8, GL_RG);
    case GL_RGB: return BY_TYPE(GL_RGB, GL_RGB);
    case GL_RGBA: return BY_TYPE(GL_RGBA, GL_RGBA);
    case GL_SRGB_EXT: return GL_SRGB8;
    case GL_SRGB_ALPHA_EXT: return GL_SRGB8_ALPHA8;
    case GL_DEPTH_STENCIL: return GL_DEPTH24_STENCIL8;
    case GL_DEPTH_COMPONENT:
        return type == GL_FLOAT ? GL_DEPTH_COMPONENT32F
               : type == GL_UNSIGNED_SHORT ? GL_DEPTH_COMPONENT16
                                           : GL_DEPTH_COMPONENT24;
    case GL_ETC1_RGB8_OES: return GL_COMPRESSED_RGB8_ETC2;
    }
    return internal;
}

/* The texture whose image this is, if the image could exist. Its size is checked before the game's
 * memory is read. */
static texture *image_owner(context *c, GLenum target, GLint level, const pixels *p) {
    REQUIRE(p->is_3d ? is_texture_3d_target(target) : is_image_2d_target(target), GL_INVALID_ENUM, NULL);
    GLint most = MAX(LIMIT(MAX_TEXTURE_SIZE), LIMIT(MAX_CUBE_MAP_TEXTURE_SIZE));
    REQUIRE(level >= 0 && p->width >= 0 && p->height >= 0 && p->depth >= 0, GL_INVALID_VALUE, NULL);
    REQUIRE(p->width <= most && p->height <= most && p->depth <= most, GL_INVALID_VALUE, NULL);
    const buffer *source = *buffer_binding(c, GL_PIXEL_UNPACK_BUFFER);
    REQUIRE(!source || !source->mapping.bytes, GL_INVALID_OPERATION, NULL);
    return target_texture(c, target);
}

static bool redefine(context *c, texture *t, GLint border) {
    REQUIRE(!border, GL_INVALID_VALUE, false);
    REQUIRE(!t->immutable_levels, GL_INVALID_OPERATION, false);
    t->base.version = ++c->versions;
    expect_error_check(c);
    return true;
}

static void define_image(GLenum target, GLint level, GLenum given, GLint border, pixels p, const void *data) {
    CONTEXT();
    texture *t = check_pixels(c, &p) ? image_owner(c, target, level, &p) : NULL;
    if (!t) return;
    GLenum internal = sized_format(given == p.format ? as_sent(p).format : given, p.type);
    REQUIRE(is_texture_format(internal), GL_INVALID_VALUE);
    if (!redefine(c, t, border)) return;
    if (!level) set_unfilterable(c, t, given == GL_DEPTH_COMPONENT || given == GL_DEPTH_STENCIL);
#define IMAGE c, target, level, internal, p.width, p.height
    if (has_pixel_buffer(c, GL_PIXEL_UNPACK_BUFFER)) {
        GLintptr offset = (GLintptr)data;
        p.is_3d ? put_tex_image3d_from_buffer(IMAGE, p.depth, p.format, p.type, offset, LAYOUT_3D(c->state.unpack))
                : put_tex_image2d_from_buffer(IMAGE, p.format, p.type, offset, LAYOUT_2D(c->state.unpack));
    } else if (!data || (data = unpack(c, &p, data))) {
        p = as_sent(p);
        p.is_3d ? put_tex_image3d(IMAGE, p.depth, p.format, p.type, data, tight_bytes(&p))
                : put_tex_image2d(IMAGE, p.format, p.type, data, tight_bytes(&p));
    }
}

#define PART_2D c, target, level, x, y, p.width, p.height
#define PART_3D c, target, level, x, y, z, p.width, p.height, p.depth

static void replace_part(GLenum target, GLint level, GLint x, GLint y, GLint z, pixels p, const void *data) {
    CONTEXT();
    if (!check_pixels(c, &p) || !image_owner(c, target, level, &p)) return;
    if (has_pixel_buffer(c, GL_PIXEL_UNPACK_BUFFER)) {
        GLintptr offset = (GLintptr)data;
        p.is_3d ? put_tex_sub_image3d_from_buffer(PART_3D, p.format, p.type, offset, LAYOUT_3D(c->state.unpack))
                : put_tex_sub_image2d_from_buffer(PART_2D, p.format, p.type, offset, LAYOUT_2D(c->state.unpack));
    } else if (data && (data = unpack(c, &p, data))) {
        p = as_sent(p);
        p.is_3d ? put_tex_sub_image3d(PART_3D, p.format, p.type, data, tight_bytes(&p))
                : put_tex_sub_image2d(PART_2D, p.format, p.type, data, tight_bytes(&p));
    }
}

static void define_compressed(GLenum target, GLint level, GLint border, pixels p, GLsizei size, const void *data) {
    CONTEXT();
    GLenum internal = sized_format(p.format, GL_NONE);
    REQUIRE(is_compressed_format(internal), GL_INVALID_ENUM);
    REQUIRE(size >= 0, GL_INVALID_VALUE);
    texture *t = image_owner(c, target, level, &p);
    if (!t || !redefine(c, t, border)) return;
    if (has_pixel_buffer(c, GL_PIXEL_UNPACK_BUFFER)) {
        p.is_3d ? put_compressed_tex_image3d_from_buffer(IMAGE, p.depth, size, (GLintptr)data)
                : put_compressed_tex_image2d_from_buffer(IMAGE, size, (GLintptr)data);
        return;
    }
    /* WebGL wants data even for an image that is filled in later. */
    if (!data && (data = scratch(c, size))) memset((void *)data, 0, size);
    if (!data) return;
    p.is_3d ? put_compressed_tex_image3d(IMAGE, p.depth, data, size) : put_compressed_tex_image2d(IMAGE, data, size);
}

static void replace_compressed(GLenum target, GLint level, GLint x, GLint y, GLint z, pixels p, GLsizei size,
                               const void *data) {
    CONTEXT();
    REQUIRE(is_compressed_format(p.format), GL_INVALID_ENUM);
    REQUIRE(size >= 0, GL_INVALID_VALUE);
    if (!image_owner(c, target, level, &p)) return;
    if (has_pixel_buffer(c, GL_PIXEL_UNPACK_BUFFER)) {
        p.is_3d ? put_compressed_tex_sub_image3d_from_buffer(PART_3D, p.format, size, (GLintptr)data)
                : put_compressed_tex_sub_image2d_from_buffer(PART_2D, p.format, size, (GLintptr)data);
    } else if (data) {
        p.is_3d ? put_compressed_tex_sub_image3d(PART_3D, p.format, data, size)
                : put_compressed_tex_sub_image2d(PART_2D, p.format, data, size);
    }
}

#define LARGE_TEXELS (512 * 512)

static void define_storage(GLenum target, GLsizei levels, pixels p) {
    CONTEXT();
    REQUIRE(p.is_3d ? is_texture_3d_target(target) : is_texture_2d_target(target), GL_INVALID_ENUM);
    REQUIRE(is_storage_format(p.format), GL_INVALID_ENUM);
    REQUIRE(levels > 0 && p.width > 0 && p.height > 0 && p.depth > 0, GL_INVALID_VALUE);
    GLsizei side = MAX(MAX(p.width, p.height), target == GL_TEXTURE_3D ? p.depth : 1);
    REQUIRE(side <= LIMIT(MAX_TEXTURE_SIZE), GL_INVALID_VALUE);
    REQUIRE(target != GL_TEXTURE_CUBE_MAP || p.width == p.height, GL_INVALID_VALUE);
    texture *t = c->textures[c->unit][texture_slot(target)];
    REQUIRE(t && levels <= 32 - __builtin_clz(side), GL_INVALID_OPERATION);
    if (!redefine(c, t, 0)) return;
    set_unfilterable(c, t, false);
    /* If a large one is refused, the game may try a smaller one on the same texture. */
    bool is_large = (uint64_t)p.width * p.height * p.depth >= LARGE_TEXELS;
    if (is_large) has_run_out_of_memory(c);
    p.is_3d ? put_tex_storage3d(c, target, levels, p.format, p.width, p.height, p.depth)
            : put_tex_storage2d(c, target, levels, p.format, p.width, p.height);
    if (!is_large || !has_run_out_of_memory(c)) t->immutable_levels = levels;
}

void bb_glTexImage2D(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height, GLint border,
                     GLenum format, GLenum type, const void *data) {
    define_image(target, level, internal, border, (pixels){width, height, 1, format, type}, data);
}

void bb_glTexImage3D(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height, GLsizei depth,
                     GLint border, GLenum format, GLenum type, const void *data) {
    define_image(target, level, internal, border, (pixels){width, height, depth, format, type, true}, data);
}

void bb_glTexSubImage2D(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                        GLenum type, const void *data) {
    replace_part(target, level, x, y, 0, (pixels){width, height, 1, format, type}, data);
}

void bb_glTexSubImage3D(GLenum target, GLint level, GLint x, GLint y, GLint z, GLsizei width, GLsizei height,
                        GLsizei depth, GLenum format, GLenum type, const void *data) {
    replace_part(target, level, x, y, z, (pixels){width, height, depth, format, type, true}, data);
}

void bb_glCompressedTexImage2D(GLenum target, GLint level, GLenum format, GLsizei width, GLsizei height,
                               GLint border, GLsizei size, const void *data) {
    define_compressed(target, level, border, (pixels){width, height, 1, format}, size, data);
}

void bb_glCompressedTexImage3D(GLenum target, GLint level, GLenum format, GLsizei width, GLsizei height,
                               GLsizei depth, GLint border, GLsizei size, const void *data) {
    define_compressed(target, level, border, (pixels){width, height, depth, format, .is_3d = true}, size, data);
}

void bb_glCompressedTexSubImage2D(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height,
                                  GLenum format, GLsizei size, const void *data) {
    replace_compressed(target, level, x, y, 0, (pixels){width, height, 1, format}, size, data);
}

void bb_glCompressedTexSubImage3D(GLenum target, GLint level, GLint x, GLint y, GLint z, GLsizei width,
                                  GLsizei height, GLsizei depth, GLenum format, GLsizei size, const void *data) {
    replace_compressed(target, level, x, y, z, (pixels){width, height, depth, format, .is_3d = true}, size, data);
}

void bb_glTexStorage2D(GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
    define_storage(target, levels, (pixels){width, height, 1, format});
}

void bb_glTexStorage3D(GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height, GLsizei depth) {
    define_storage(target, levels, (pixels){width, height, depth, format, .is_3d = true});
}

void bb_glCopyTexImage2D(GLenum target, GLint level, GLenum given, GLint x, GLint y, GLsizei width, GLsizei height,
                         GLint border) {
    CONTEXT();
    GLenum internal = sized_format(given, GL_UNSIGNED_BYTE);
    REQUIRE(is_texture_format(internal), GL_INVALID_ENUM);
    texture *t = image_owner(c, target, level, &(pixels){width, height, 1});
    if (t && redefine(c, t, border)) put_copy_tex_image2d(c, target, level, internal, x, y, width, height);
}

void bb_glCopyTexSubImage2D(GLenum target, GLint level, GLint to_x, GLint to_y, GLint x, GLint y, GLsizei width,
                            GLsizei height) {
    CONTEXT();
    if (!image_owner(c, target, level, &(pixels){width, height, 1})) return;
    put_copy_tex_sub_image2d(c, target, level, to_x, to_y, x, y, width, height);
}

void bb_glCopyTexSubImage3D(GLenum target, GLint level, GLint to_x, GLint to_y, GLint to_z, GLint x, GLint y,
                            GLsizei width, GLsizei height) {
    CONTEXT();
    if (!image_owner(c, target, level, &(pixels){width, height, 1, .is_3d = true})) return;
    put_copy_tex_sub_image3d(c, target, level, to_x, to_y, to_z, x, y, width, height);
}
