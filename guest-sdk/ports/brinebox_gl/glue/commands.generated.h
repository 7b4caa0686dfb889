/* Generated from host/gl/src/table by `cargo xtask generate`. Do not edit. */
#pragma once

static inline void put_stage(context *c, GLsizei total, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_STAGE, 3, data, bytes);
    words[1] = (uint32_t)total;
}

static inline void put_collect_errors(context *c, GLboolean late) {
    uint32_t *words = begin(c, OP_COLLECT_ERRORS, 2);
    words[1] = (uint32_t)late;
}

static inline void put_resize(context *c, GLsizei width, GLsizei height) {
    uint32_t *words = begin(c, OP_RESIZE, 3);
    words[1] = (uint32_t)width;
    words[2] = (uint32_t)height;
}

static inline void put_get_context_info(context *c) {
    begin(c, OP_GET_CONTEXT_INFO, 1);
}

static inline void put_flush(context *c) {
    begin(c, OP_FLUSH, 1);
}

static inline void put_finish(context *c) {
    begin(c, OP_FINISH, 1);
}

static inline void put_get_integer(context *c, GLenum pname) {
    uint32_t *words = begin(c, OP_GET_INTEGER, 2);
    words[1] = (uint32_t)pname;
}

static inline void put_create_buffer(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_BUFFER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_buffer(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_BUFFER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_texture(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_TEXTURE, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_texture(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_TEXTURE, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_framebuffer(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_FRAMEBUFFER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_framebuffer(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_FRAMEBUFFER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_renderbuffer(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_RENDERBUFFER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_renderbuffer(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_RENDERBUFFER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_vertex_array(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_VERTEX_ARRAY, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_vertex_array(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_VERTEX_ARRAY, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_sampler(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_SAMPLER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_sampler(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_SAMPLER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_query(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_QUERY, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_query(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_QUERY, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_transform_feedback(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_TRANSFORM_FEEDBACK, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_transform_feedback(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_TRANSFORM_FEEDBACK, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_shader(context *c, GLuint name, GLenum shader_type) {
    uint32_t *words = begin(c, OP_CREATE_SHADER, 3);
    words[1] = (uint32_t)name;
    words[2] = (uint32_t)shader_type;
}

static inline void put_delete_shader(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_SHADER, 2);
    words[1] = (uint32_t)name;
}

static inline void put_create_program(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_CREATE_PROGRAM, 2);
    words[1] = (uint32_t)name;
}

static inline void put_delete_program(context *c, GLuint name) {
    uint32_t *words = begin(c, OP_DELETE_PROGRAM, 2);
    words[1] = (uint32_t)name;
}

static inline void put_enable(context *c, GLenum capability) {
    uint32_t *words = begin(c, OP_ENABLE, 2);
    words[1] = (uint32_t)capability;
}

static inline void put_disable(context *c, GLenum capability) {
    uint32_t *words = begin(c, OP_DISABLE, 2);
    words[1] = (uint32_t)capability;
}

static inline void put_blend_color(context *c, GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    uint32_t *words = begin(c, OP_BLEND_COLOR, 5);
    words[1] = float_bits(red);
    words[2] = float_bits(green);
    words[3] = float_bits(blue);
    words[4] = float_bits(alpha);
}

static inline void put_blend_equation_separate(context *c, GLenum rgb, GLenum alpha) {
    uint32_t *words = begin(c, OP_BLEND_EQUATION_SEPARATE, 3);
    words[1] = (uint32_t)rgb;
    words[2] = (uint32_t)alpha;
}

static inline void put_blend_func_separate(context *c, GLenum source_rgb, GLenum target_rgb, GLenum source_alpha, GLenum target_alpha) {
    uint32_t *words = begin(c, OP_BLEND_FUNC_SEPARATE, 5);
    words[1] = (uint32_t)source_rgb;
    words[2] = (uint32_t)target_rgb;
    words[3] = (uint32_t)source_alpha;
    words[4] = (uint32_t)target_alpha;
}

static inline void put_clear_color(context *c, GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    uint32_t *words = begin(c, OP_CLEAR_COLOR, 5);
    words[1] = float_bits(red);
    words[2] = float_bits(green);
    words[3] = float_bits(blue);
    words[4] = float_bits(alpha);
}

static inline void put_clear_depthf(context *c, GLfloat depth) {
    uint32_t *words = begin(c, OP_CLEAR_DEPTHF, 2);
    words[1] = float_bits(depth);
}

static inline void put_clear_stencil(context *c, GLint stencil) {
    uint32_t *words = begin(c, OP_CLEAR_STENCIL, 2);
    words[1] = (uint32_t)stencil;
}

static inline void put_color_mask(context *c, GLboolean red, GLboolean green, GLboolean blue, GLboolean alpha) {
    uint32_t *words = begin(c, OP_COLOR_MASK, 5);
    words[1] = (uint32_t)red;
    words[2] = (uint32_t)green;
    words[3] = (uint32_t)blue;
    words[4] = (uint32_t)alpha;
}

static inline void put_cull_face(context *c, GLenum face) {
    uint32_t *words = begin(c, OP_CULL_FACE, 2);
    words[1] = (uint32_t)face;
}

static inline void put_depth_func(context *c, GLenum comparison) {
    uint32_t *words = begin(c, OP_DEPTH_FUNC, 2);
    words[1] = (uint32_t)comparison;
}

static inline void put_depth_mask(context *c, GLboolean write) {
    uint32_t *words = begin(c, OP_DEPTH_MASK, 2);
    words[1] = (uint32_t)write;
}

static inline void put_depth_rangef(context *c, GLfloat near, GLfloat far) {
    uint32_t *words = begin(c, OP_DEPTH_RANGEF, 3);
    words[1] = float_bits(near);
    words[2] = float_bits(far);
}

static inline void put_front_face(context *c, GLenum winding) {
    uint32_t *words = begin(c, OP_FRONT_FACE, 2);
    words[1] = (uint32_t)winding;
}

static inline void put_hint(context *c, GLenum target, GLenum mode) {
    uint32_t *words = begin(c, OP_HINT, 3);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)mode;
}

static inline void put_line_width(context *c, GLfloat width) {
    uint32_t *words = begin(c, OP_LINE_WIDTH, 2);
    words[1] = float_bits(width);
}

static inline void put_polygon_offset(context *c, GLfloat factor, GLfloat units) {
    uint32_t *words = begin(c, OP_POLYGON_OFFSET, 3);
    words[1] = float_bits(factor);
    words[2] = float_bits(units);
}

static inline void put_sample_coverage(context *c, GLfloat value, GLboolean invert) {
    uint32_t *words = begin(c, OP_SAMPLE_COVERAGE, 3);
    words[1] = float_bits(value);
    words[2] = (uint32_t)invert;
}

static inline void put_scissor(context *c, GLint x, GLint y, GLsizei width, GLsizei height) {
    uint32_t *words = begin(c, OP_SCISSOR, 5);
    words[1] = (uint32_t)x;
    words[2] = (uint32_t)y;
    words[3] = (uint32_t)width;
    words[4] = (uint32_t)height;
}

static inline void put_stencil_func_separate(context *c, GLenum face, GLenum comparison, GLint reference, GLuint mask) {
    uint32_t *words = begin(c, OP_STENCIL_FUNC_SEPARATE, 5);
    words[1] = (uint32_t)face;
    words[2] = (uint32_t)comparison;
    words[3] = (uint32_t)reference;
    words[4] = (uint32_t)mask;
}

static inline void put_stencil_mask_separate(context *c, GLenum face, GLuint mask) {
    uint32_t *words = begin(c, OP_STENCIL_MASK_SEPARATE, 3);
    words[1] = (uint32_t)face;
    words[2] = (uint32_t)mask;
}

static inline void put_stencil_op_separate(context *c, GLenum face, GLenum fail, GLenum depth_fail, GLenum pass) {
    uint32_t *words = begin(c, OP_STENCIL_OP_SEPARATE, 5);
    words[1] = (uint32_t)face;
    words[2] = (uint32_t)fail;
    words[3] = (uint32_t)depth_fail;
    words[4] = (uint32_t)pass;
}

static inline void put_viewport(context *c, GLint x, GLint y, GLsizei width, GLsizei height) {
    uint32_t *words = begin(c, OP_VIEWPORT, 5);
    words[1] = (uint32_t)x;
    words[2] = (uint32_t)y;
    words[3] = (uint32_t)width;
    words[4] = (uint32_t)height;
}

static inline void put_bind_buffer(context *c, GLenum target, GLuint buffer) {
    uint32_t *words = begin(c, OP_BIND_BUFFER, 3);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)buffer;
}

static inline void put_bind_buffer_base(context *c, GLenum target, GLuint index, GLuint buffer) {
    uint32_t *words = begin(c, OP_BIND_BUFFER_BASE, 4);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)index;
    words[3] = (uint32_t)buffer;
}

static inline void put_bind_buffer_range(context *c, GLenum target, GLuint index, GLuint buffer, GLintptr offset, GLintptr size) {
    uint32_t *words = begin(c, OP_BIND_BUFFER_RANGE, 6);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)index;
    words[3] = (uint32_t)buffer;
    words[4] = (uint32_t)offset;
    words[5] = (uint32_t)size;
}

static inline void put_buffer_data(context *c, GLenum target, GLintptr size, GLenum usage, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_BUFFER_DATA, 5, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)size;
    words[3] = (uint32_t)usage;
}

static inline void put_buffer_sub_data(context *c, GLenum target, GLintptr offset, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_BUFFER_SUB_DATA, 4, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)offset;
}

static inline void put_copy_buffer_sub_data(context *c, GLenum from, GLenum to, GLintptr from_offset, GLintptr to_offset, GLintptr size) {
    uint32_t *words = begin(c, OP_COPY_BUFFER_SUB_DATA, 6);
    words[1] = (uint32_t)from;
    words[2] = (uint32_t)to;
    words[3] = (uint32_t)from_offset;
    words[4] = (uint32_t)to_offset;
    words[5] = (uint32_t)size;
}

static inline void put_get_buffer_sub_data(context *c, GLenum target, GLintptr offset, GLintptr size) {
    uint32_t *words = begin(c, OP_GET_BUFFER_SUB_DATA, 4);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)offset;
    words[3] = (uint32_t)size;
}

static inline void put_bind_vertex_array(context *c, GLuint array) {
    uint32_t *words = begin(c, OP_BIND_VERTEX_ARRAY, 2);
    words[1] = (uint32_t)array;
}

static inline void put_enable_vertex_attrib_array(context *c, GLuint index) {
    uint32_t *words = begin(c, OP_ENABLE_VERTEX_ATTRIB_ARRAY, 2);
    words[1] = (uint32_t)index;
}

static inline void put_disable_vertex_attrib_array(context *c, GLuint index) {
    uint32_t *words = begin(c, OP_DISABLE_VERTEX_ATTRIB_ARRAY, 2);
    words[1] = (uint32_t)index;
}

static inline void put_vertex_attrib_pointer(context *c, GLuint index, GLint size, GLenum data_type, GLboolean normalized, GLsizei stride, GLintptr offset) {
    uint32_t *words = begin(c, OP_VERTEX_ATTRIB_POINTER, 7);
    words[1] = (uint32_t)index;
    words[2] = (uint32_t)size;
    words[3] = (uint32_t)data_type;
    words[4] = (uint32_t)normalized;
    words[5] = (uint32_t)stride;
    words[6] = (uint32_t)offset;
}

static inline void put_vertex_attrib_i_pointer(context *c, GLuint index, GLint size, GLenum data_type, GLsizei stride, GLintptr offset) {
    uint32_t *words = begin(c, OP_VERTEX_ATTRIB_I_POINTER, 6);
    words[1] = (uint32_t)index;
    words[2] = (uint32_t)size;
    words[3] = (uint32_t)data_type;
    words[4] = (uint32_t)stride;
    words[5] = (uint32_t)offset;
}

static inline void put_vertex_attrib_divisor(context *c, GLuint index, GLuint divisor) {
    uint32_t *words = begin(c, OP_VERTEX_ATTRIB_DIVISOR, 3);
    words[1] = (uint32_t)index;
    words[2] = (uint32_t)divisor;
}

static inline void put_vertex_attrib4f(context *c, GLuint index, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    uint32_t *words = begin(c, OP_VERTEX_ATTRIB4F, 6);
    words[1] = (uint32_t)index;
    words[2] = float_bits(x);
    words[3] = float_bits(y);
    words[4] = float_bits(z);
    words[5] = float_bits(w);
}

static inline void put_vertex_attrib_i4i(context *c, GLuint index, GLint x, GLint y, GLint z, GLint w) {
    uint32_t *words = begin(c, OP_VERTEX_ATTRIB_I4I, 6);
    words[1] = (uint32_t)index;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
    words[4] = (uint32_t)z;
    words[5] = (uint32_t)w;
}

static inline void put_vertex_attrib_i4ui(context *c, GLuint index, GLuint x, GLuint y, GLuint z, GLuint w) {
    uint32_t *words = begin(c, OP_VERTEX_ATTRIB_I4UI, 6);
    words[1] = (uint32_t)index;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
    words[4] = (uint32_t)z;
    words[5] = (uint32_t)w;
}

static inline void put_clear(context *c, GLbitfield mask) {
    uint32_t *words = begin(c, OP_CLEAR, 2);
    words[1] = (uint32_t)mask;
}

static inline void put_clear_bufferfv(context *c, GLenum buffer, GLint draw_buffer, const GLfloat *value, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_CLEAR_BUFFERFV, 4, value, bytes, 16);
    words[1] = (uint32_t)buffer;
    words[2] = (uint32_t)draw_buffer;
}

static inline void put_clear_bufferiv(context *c, GLenum buffer, GLint draw_buffer, const GLint *value, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_CLEAR_BUFFERIV, 4, value, bytes, 16);
    words[1] = (uint32_t)buffer;
    words[2] = (uint32_t)draw_buffer;
}

static inline void put_clear_bufferuiv(context *c, GLenum buffer, GLint draw_buffer, const GLuint *value, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_CLEAR_BUFFERUIV, 4, value, bytes, 16);
    words[1] = (uint32_t)buffer;
    words[2] = (uint32_t)draw_buffer;
}

static inline void put_clear_bufferfi(context *c, GLenum buffer, GLint draw_buffer, GLfloat depth, GLint stencil) {
    uint32_t *words = begin(c, OP_CLEAR_BUFFERFI, 5);
    words[1] = (uint32_t)buffer;
    words[2] = (uint32_t)draw_buffer;
    words[3] = float_bits(depth);
    words[4] = (uint32_t)stencil;
}

static inline void put_draw_arrays(context *c, GLenum mode, GLsizei first, GLsizei count) {
    uint32_t *words = begin(c, OP_DRAW_ARRAYS, 4);
    words[1] = (uint32_t)mode;
    words[2] = (uint32_t)first;
    words[3] = (uint32_t)count;
}

static inline void put_draw_arrays_instanced(context *c, GLenum mode, GLsizei first, GLsizei count, GLsizei instances) {
    uint32_t *words = begin(c, OP_DRAW_ARRAYS_INSTANCED, 5);
    words[1] = (uint32_t)mode;
    words[2] = (uint32_t)first;
    words[3] = (uint32_t)count;
    words[4] = (uint32_t)instances;
}

static inline void put_draw_elements(context *c, GLenum mode, GLsizei count, GLenum index_type, GLintptr offset) {
    uint32_t *words = begin(c, OP_DRAW_ELEMENTS, 5);
    words[1] = (uint32_t)mode;
    words[2] = (uint32_t)count;
    words[3] = (uint32_t)index_type;
    words[4] = (uint32_t)offset;
}

static inline void put_draw_elements_instanced(context *c, GLenum mode, GLsizei count, GLenum index_type, GLintptr offset, GLsizei instances) {
    uint32_t *words = begin(c, OP_DRAW_ELEMENTS_INSTANCED, 6);
    words[1] = (uint32_t)mode;
    words[2] = (uint32_t)count;
    words[3] = (uint32_t)index_type;
    words[4] = (uint32_t)offset;
    words[5] = (uint32_t)instances;
}

static inline void put_active_texture(context *c, GLuint unit) {
    uint32_t *words = begin(c, OP_ACTIVE_TEXTURE, 2);
    words[1] = (uint32_t)unit;
}

static inline void put_bind_texture(context *c, GLenum target, GLuint texture) {
    uint32_t *words = begin(c, OP_BIND_TEXTURE, 3);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)texture;
}

static inline void put_tex_parameteri(context *c, GLenum target, GLenum pname, GLint value) {
    uint32_t *words = begin(c, OP_TEX_PARAMETERI, 4);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)pname;
    words[3] = (uint32_t)value;
}

static inline void put_tex_parameterf(context *c, GLenum target, GLenum pname, GLfloat value) {
    uint32_t *words = begin(c, OP_TEX_PARAMETERF, 4);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)pname;
    words[3] = float_bits(value);
}

static inline void put_generate_mipmap(context *c, GLenum target) {
    uint32_t *words = begin(c, OP_GENERATE_MIPMAP, 2);
    words[1] = (uint32_t)target;
}

static inline void put_tex_storage2d(context *c, GLenum target, GLsizei levels, GLenum internal_format, GLsizei width, GLsizei height) {
    uint32_t *words = begin(c, OP_TEX_STORAGE2D, 6);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)levels;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
}

static inline void put_tex_storage3d(context *c, GLenum target, GLsizei levels, GLenum internal_format, GLsizei width, GLsizei height, GLsizei depth) {
    uint32_t *words = begin(c, OP_TEX_STORAGE3D, 7);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)levels;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
    words[6] = (uint32_t)depth;
}

static inline void put_tex_image2d(context *c, GLenum target, GLsizei level, GLenum internal_format, GLsizei width, GLsizei height, GLenum format, GLenum pixel_type, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_TEX_IMAGE2D, 9, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
    words[6] = (uint32_t)format;
    words[7] = (uint32_t)pixel_type;
}

static inline void put_tex_sub_image2d(context *c, GLenum target, GLsizei level, GLsizei x, GLsizei y, GLsizei width, GLsizei height, GLenum format, GLenum pixel_type, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_TEX_SUB_IMAGE2D, 10, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)x;
    words[4] = (uint32_t)y;
    words[5] = (uint32_t)width;
    words[6] = (uint32_t)height;
    words[7] = (uint32_t)format;
    words[8] = (uint32_t)pixel_type;
}

static inline void put_compressed_tex_image2d(context *c, GLenum target, GLsizei level, GLenum internal_format, GLsizei width, GLsizei height, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_COMPRESSED_TEX_IMAGE2D, 7, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
}

static inline void put_compressed_tex_sub_image2d(context *c, GLenum target, GLsizei level, GLsizei x, GLsizei y, GLsizei width, GLsizei height, GLenum format, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_COMPRESSED_TEX_SUB_IMAGE2D, 9, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)x;
    words[4] = (uint32_t)y;
    words[5] = (uint32_t)width;
    words[6] = (uint32_t)height;
    words[7] = (uint32_t)format;
}

static inline void put_tex_image3d(context *c, GLenum target, GLsizei level, GLenum internal_format, GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLenum pixel_type, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_TEX_IMAGE3D, 10, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
    words[6] = (uint32_t)depth;
    words[7] = (uint32_t)format;
    words[8] = (uint32_t)pixel_type;
}

static inline void put_tex_sub_image3d(context *c, GLenum target, GLsizei level, GLsizei x, GLsizei y, GLsizei z, GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLenum pixel_type, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_TEX_SUB_IMAGE3D, 12, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)x;
    words[4] = (uint32_t)y;
    words[5] = (uint32_t)z;
    words[6] = (uint32_t)width;
    words[7] = (uint32_t)height;
    words[8] = (uint32_t)depth;
    words[9] = (uint32_t)format;
    words[10] = (uint32_t)pixel_type;
}

static inline void put_compressed_tex_image3d(context *c, GLenum target, GLsizei level, GLenum internal_format, GLsizei width, GLsizei height, GLsizei depth, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_COMPRESSED_TEX_IMAGE3D, 8, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
    words[6] = (uint32_t)depth;
}

static inline void put_compressed_tex_sub_image3d(context *c, GLenum target, GLsizei level, GLsizei x, GLsizei y, GLsizei z, GLsizei width, GLsizei height, GLsizei depth, GLenum format, const void *data, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_COMPRESSED_TEX_SUB_IMAGE3D, 11, data, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)x;
    words[4] = (uint32_t)y;
    words[5] = (uint32_t)z;
    words[6] = (uint32_t)width;
    words[7] = (uint32_t)height;
    words[8] = (uint32_t)depth;
    words[9] = (uint32_t)format;
}

static inline void put_tex_image2d_from_buffer(context *c, GLenum target, GLsizei level, GLenum internal_format, GLsizei width, GLsizei height, GLenum format, GLenum pixel_type, GLintptr offset, GLsizei alignment, GLsizei row_length, GLsizei skip_pixels, GLsizei skip_rows) {
    uint32_t *words = begin(c, OP_TEX_IMAGE2D_FROM_BUFFER, 13);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
    words[6] = (uint32_t)format;
    words[7] = (uint32_t)pixel_type;
    words[8] = (uint32_t)offset;
    words[9] = (uint32_t)alignment;
    words[10] = (uint32_t)row_length;
    words[11] = (uint32_t)skip_pixels;
    words[12] = (uint32_t)skip_rows;
}

static inline void put_tex_sub_image2d_from_buffer(context *c, GLenum target, GLsizei level, GLsizei x, GLsizei y, GLsizei width, GLsizei height, GLenum format, GLenum pixel_type, GLintptr offset, GLsizei alignment, GLsizei row_length, GLsizei skip_pixels, GLsizei skip_rows) {
    uint32_t *words = begin(c, OP_TEX_SUB_IMAGE2D_FROM_BUFFER, 14);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)x;
    words[4] = (uint32_t)y;
    words[5] = (uint32_t)width;
    words[6] = (uint32_t)height;
    words[7] = (uint32_t)format;
    words[8] = (uint32_t)pixel_type;
    words[9] = (uint32_t)offset;
    words[10] = (uint32_t)alignment;
    words[11] = (uint32_t)row_length;
    words[12] = (uint32_t)skip_pixels;
    words[13] = (uint32_t)skip_rows;
}

static inline void put_compressed_tex_image2d_from_buffer(context *c, GLenum target, GLsizei level, GLenum internal_format, GLsizei width, GLsizei height, GLsizei size, GLintptr offset) {
    uint32_t *words = begin(c, OP_COMPRESSED_TEX_IMAGE2D_FROM_BUFFER, 8);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
    words[6] = (uint32_t)size;
    words[7] = (uint32_t)offset;
}

static inline void put_compressed_tex_sub_image2d_from_buffer(context *c, GLenum target, GLsizei level, GLsizei x, GLsizei y, GLsizei width, GLsizei height, GLenum format, GLsizei size, GLintptr offset) {
    uint32_t *words = begin(c, OP_COMPRESSED_TEX_SUB_IMAGE2D_FROM_BUFFER, 10);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)x;
    words[4] = (uint32_t)y;
    words[5] = (uint32_t)width;
    words[6] = (uint32_t)height;
    words[7] = (uint32_t)format;
    words[8] = (uint32_t)size;
    words[9] = (uint32_t)offset;
}

static inline void put_tex_image3d_from_buffer(context *c, GLenum target, GLsizei level, GLenum internal_format, GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLenum pixel_type, GLintptr offset, GLsizei alignment, GLsizei row_length, GLsizei image_height, GLsizei skip_pixels, GLsizei skip_rows, GLsizei skip_images) {
    uint32_t *words = begin(c, OP_TEX_IMAGE3D_FROM_BUFFER, 16);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
    words[6] = (uint32_t)depth;
    words[7] = (uint32_t)format;
    words[8] = (uint32_t)pixel_type;
    words[9] = (uint32_t)offset;
    words[10] = (uint32_t)alignment;
    words[11] = (uint32_t)row_length;
    words[12] = (uint32_t)image_height;
    words[13] = (uint32_t)skip_pixels;
    words[14] = (uint32_t)skip_rows;
    words[15] = (uint32_t)skip_images;
}

static inline void put_tex_sub_image3d_from_buffer(context *c, GLenum target, GLsizei level, GLsizei x, GLsizei y, GLsizei z, GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLenum pixel_type, GLintptr offset, GLsizei alignment, GLsizei row_length, GLsizei image_height, GLsizei skip_pixels, GLsizei skip_rows, GLsizei skip_images) {
    uint32_t *words = begin(c, OP_TEX_SUB_IMAGE3D_FROM_BUFFER, 18);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)x;
    words[4] = (uint32_t)y;
    words[5] = (uint32_t)z;
    words[6] = (uint32_t)width;
    words[7] = (uint32_t)height;
    words[8] = (uint32_t)depth;
    words[9] = (uint32_t)format;
    words[10] = (uint32_t)pixel_type;
    words[11] = (uint32_t)offset;
    words[12] = (uint32_t)alignment;
    words[13] = (uint32_t)row_length;
    words[14] = (uint32_t)image_height;
    words[15] = (uint32_t)skip_pixels;
    words[16] = (uint32_t)skip_rows;
    words[17] = (uint32_t)skip_images;
}

static inline void put_compressed_tex_image3d_from_buffer(context *c, GLenum target, GLsizei level, GLenum internal_format, GLsizei width, GLsizei height, GLsizei depth, GLsizei size, GLintptr offset) {
    uint32_t *words = begin(c, OP_COMPRESSED_TEX_IMAGE3D_FROM_BUFFER, 9);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
    words[6] = (uint32_t)depth;
    words[7] = (uint32_t)size;
    words[8] = (uint32_t)offset;
}

static inline void put_compressed_tex_sub_image3d_from_buffer(context *c, GLenum target, GLsizei level, GLsizei x, GLsizei y, GLsizei z, GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLsizei size, GLintptr offset) {
    uint32_t *words = begin(c, OP_COMPRESSED_TEX_SUB_IMAGE3D_FROM_BUFFER, 12);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)x;
    words[4] = (uint32_t)y;
    words[5] = (uint32_t)z;
    words[6] = (uint32_t)width;
    words[7] = (uint32_t)height;
    words[8] = (uint32_t)depth;
    words[9] = (uint32_t)format;
    words[10] = (uint32_t)size;
    words[11] = (uint32_t)offset;
}

static inline void put_copy_tex_image2d(context *c, GLenum target, GLsizei level, GLenum internal_format, GLint x, GLint y, GLsizei width, GLsizei height) {
    uint32_t *words = begin(c, OP_COPY_TEX_IMAGE2D, 8);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)x;
    words[5] = (uint32_t)y;
    words[6] = (uint32_t)width;
    words[7] = (uint32_t)height;
}

static inline void put_copy_tex_sub_image2d(context *c, GLenum target, GLsizei level, GLsizei to_x, GLsizei to_y, GLint x, GLint y, GLsizei width, GLsizei height) {
    uint32_t *words = begin(c, OP_COPY_TEX_SUB_IMAGE2D, 9);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)to_x;
    words[4] = (uint32_t)to_y;
    words[5] = (uint32_t)x;
    words[6] = (uint32_t)y;
    words[7] = (uint32_t)width;
    words[8] = (uint32_t)height;
}

static inline void put_copy_tex_sub_image3d(context *c, GLenum target, GLsizei level, GLsizei to_x, GLsizei to_y, GLsizei to_z, GLint x, GLint y, GLsizei width, GLsizei height) {
    uint32_t *words = begin(c, OP_COPY_TEX_SUB_IMAGE3D, 10);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)level;
    words[3] = (uint32_t)to_x;
    words[4] = (uint32_t)to_y;
    words[5] = (uint32_t)to_z;
    words[6] = (uint32_t)x;
    words[7] = (uint32_t)y;
    words[8] = (uint32_t)width;
    words[9] = (uint32_t)height;
}

static inline void put_bind_sampler(context *c, GLuint unit, GLuint sampler) {
    uint32_t *words = begin(c, OP_BIND_SAMPLER, 3);
    words[1] = (uint32_t)unit;
    words[2] = (uint32_t)sampler;
}

static inline void put_sampler_parameteri(context *c, GLuint sampler, GLenum pname, GLint value) {
    uint32_t *words = begin(c, OP_SAMPLER_PARAMETERI, 4);
    words[1] = (uint32_t)sampler;
    words[2] = (uint32_t)pname;
    words[3] = (uint32_t)value;
}

static inline void put_sampler_parameterf(context *c, GLuint sampler, GLenum pname, GLfloat value) {
    uint32_t *words = begin(c, OP_SAMPLER_PARAMETERF, 4);
    words[1] = (uint32_t)sampler;
    words[2] = (uint32_t)pname;
    words[3] = float_bits(value);
}

static inline void put_bind_renderbuffer(context *c, GLenum target, GLuint renderbuffer) {
    uint32_t *words = begin(c, OP_BIND_RENDERBUFFER, 3);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)renderbuffer;
}

static inline void put_renderbuffer_storage_multisample(context *c, GLenum target, GLsizei samples, GLenum internal_format, GLsizei width, GLsizei height) {
    uint32_t *words = begin(c, OP_RENDERBUFFER_STORAGE_MULTISAMPLE, 6);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)samples;
    words[3] = (uint32_t)internal_format;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
}

static inline void put_get_renderbuffer_parameter(context *c, GLenum pname) {
    uint32_t *words = begin(c, OP_GET_RENDERBUFFER_PARAMETER, 2);
    words[1] = (uint32_t)pname;
}

static inline void put_get_internalformat_samples(context *c, GLenum internal_format) {
    uint32_t *words = begin(c, OP_GET_INTERNALFORMAT_SAMPLES, 2);
    words[1] = (uint32_t)internal_format;
}

static inline void put_bind_framebuffer(context *c, GLenum target, GLuint framebuffer) {
    uint32_t *words = begin(c, OP_BIND_FRAMEBUFFER, 3);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)framebuffer;
}

static inline void put_framebuffer_renderbuffer(context *c, GLenum target, GLenum attachment, GLenum renderbuffer_target, GLuint renderbuffer) {
    uint32_t *words = begin(c, OP_FRAMEBUFFER_RENDERBUFFER, 5);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)attachment;
    words[3] = (uint32_t)renderbuffer_target;
    words[4] = (uint32_t)renderbuffer;
}

static inline void put_framebuffer_texture2d(context *c, GLenum target, GLenum attachment, GLenum texture_target, GLuint texture, GLsizei level) {
    uint32_t *words = begin(c, OP_FRAMEBUFFER_TEXTURE2D, 6);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)attachment;
    words[3] = (uint32_t)texture_target;
    words[4] = (uint32_t)texture;
    words[5] = (uint32_t)level;
}

static inline void put_framebuffer_texture_layer(context *c, GLenum target, GLenum attachment, GLuint texture, GLsizei level, GLsizei layer) {
    uint32_t *words = begin(c, OP_FRAMEBUFFER_TEXTURE_LAYER, 6);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)attachment;
    words[3] = (uint32_t)texture;
    words[4] = (uint32_t)level;
    words[5] = (uint32_t)layer;
}

static inline void put_check_framebuffer_status(context *c, GLenum target) {
    uint32_t *words = begin(c, OP_CHECK_FRAMEBUFFER_STATUS, 2);
    words[1] = (uint32_t)target;
}

static inline void put_get_framebuffer_attachment_parameter(context *c, GLenum target, GLenum attachment, GLenum pname) {
    uint32_t *words = begin(c, OP_GET_FRAMEBUFFER_ATTACHMENT_PARAMETER, 4);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)attachment;
    words[3] = (uint32_t)pname;
}

static inline void put_draw_buffers(context *c, const void *buffers, size_t bytes) {
    begin_with_data(c, OP_DRAW_BUFFERS, 2, buffers, bytes);
}

static inline void put_read_buffer(context *c, GLenum buffer) {
    uint32_t *words = begin(c, OP_READ_BUFFER, 2);
    words[1] = (uint32_t)buffer;
}

static inline void put_blit_framebuffer(context *c, GLint from_x0, GLint from_y0, GLint from_x1, GLint from_y1, GLint to_x0, GLint to_y0, GLint to_x1, GLint to_y1, GLbitfield mask, GLenum filter) {
    uint32_t *words = begin(c, OP_BLIT_FRAMEBUFFER, 11);
    words[1] = (uint32_t)from_x0;
    words[2] = (uint32_t)from_y0;
    words[3] = (uint32_t)from_x1;
    words[4] = (uint32_t)from_y1;
    words[5] = (uint32_t)to_x0;
    words[6] = (uint32_t)to_y0;
    words[7] = (uint32_t)to_x1;
    words[8] = (uint32_t)to_y1;
    words[9] = (uint32_t)mask;
    words[10] = (uint32_t)filter;
}

static inline void put_invalidate_framebuffer(context *c, GLenum target, const void *attachments, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_INVALIDATE_FRAMEBUFFER, 3, attachments, bytes);
    words[1] = (uint32_t)target;
}

static inline void put_invalidate_sub_framebuffer(context *c, GLenum target, GLint x, GLint y, GLsizei width, GLsizei height, const void *attachments, size_t bytes) {
    uint32_t *words = begin_with_data(c, OP_INVALIDATE_SUB_FRAMEBUFFER, 7, attachments, bytes);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
    words[4] = (uint32_t)width;
    words[5] = (uint32_t)height;
}

static inline void put_read_pixels(context *c, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum pixel_type) {
    uint32_t *words = begin(c, OP_READ_PIXELS, 7);
    words[1] = (uint32_t)x;
    words[2] = (uint32_t)y;
    words[3] = (uint32_t)width;
    words[4] = (uint32_t)height;
    words[5] = (uint32_t)format;
    words[6] = (uint32_t)pixel_type;
}

static inline void put_read_pixels_to_buffer(context *c, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum pixel_type, GLintptr offset, GLsizei alignment, GLsizei row_length, GLsizei skip_pixels, GLsizei skip_rows) {
    uint32_t *words = begin(c, OP_READ_PIXELS_TO_BUFFER, 12);
    words[1] = (uint32_t)x;
    words[2] = (uint32_t)y;
    words[3] = (uint32_t)width;
    words[4] = (uint32_t)height;
    words[5] = (uint32_t)format;
    words[6] = (uint32_t)pixel_type;
    words[7] = (uint32_t)offset;
    words[8] = (uint32_t)alignment;
    words[9] = (uint32_t)row_length;
    words[10] = (uint32_t)skip_pixels;
    words[11] = (uint32_t)skip_rows;
}

static inline void put_shader_source(context *c, GLuint shader, const void *source, size_t bytes) {
    uint32_t *words = begin_with_text(c, OP_SHADER_SOURCE, 3, source, bytes);
    words[1] = (uint32_t)shader;
}

static inline void put_compile_shader(context *c, GLuint shader) {
    uint32_t *words = begin(c, OP_COMPILE_SHADER, 2);
    words[1] = (uint32_t)shader;
}

static inline void put_get_shader_info(context *c, GLuint shader) {
    uint32_t *words = begin(c, OP_GET_SHADER_INFO, 2);
    words[1] = (uint32_t)shader;
}

static inline void put_attach_shader(context *c, GLuint program, GLuint shader) {
    uint32_t *words = begin(c, OP_ATTACH_SHADER, 3);
    words[1] = (uint32_t)program;
    words[2] = (uint32_t)shader;
}

static inline void put_detach_shader(context *c, GLuint program, GLuint shader) {
    uint32_t *words = begin(c, OP_DETACH_SHADER, 3);
    words[1] = (uint32_t)program;
    words[2] = (uint32_t)shader;
}

static inline void put_bind_attrib_location(context *c, GLuint program, GLuint index, const void *name, size_t bytes) {
    uint32_t *words = begin_with_text(c, OP_BIND_ATTRIB_LOCATION, 4, name, bytes);
    words[1] = (uint32_t)program;
    words[2] = (uint32_t)index;
}

static inline void put_transform_feedback_varyings(context *c, GLuint program, GLenum mode, const void *names, size_t bytes) {
    uint32_t *words = begin_with_text(c, OP_TRANSFORM_FEEDBACK_VARYINGS, 4, names, bytes);
    words[1] = (uint32_t)program;
    words[2] = (uint32_t)mode;
}

static inline void put_link_program(context *c, GLuint program) {
    uint32_t *words = begin(c, OP_LINK_PROGRAM, 2);
    words[1] = (uint32_t)program;
}

static inline void put_get_program_info(context *c, GLuint program) {
    uint32_t *words = begin(c, OP_GET_PROGRAM_INFO, 2);
    words[1] = (uint32_t)program;
}

static inline void put_require_attrib_locations(context *c, GLuint program, const void *locations, size_t bytes) {
    uint32_t *words = begin_with_text(c, OP_REQUIRE_ATTRIB_LOCATIONS, 3, locations, bytes);
    words[1] = (uint32_t)program;
}

static inline void put_name_uniform(context *c, GLuint program, GLuint location, GLuint elements, const void *name, size_t bytes) {
    uint32_t *words = begin_with_text(c, OP_NAME_UNIFORM, 5, name, bytes);
    words[1] = (uint32_t)program;
    words[2] = (uint32_t)location;
    words[3] = (uint32_t)elements;
}

static inline void put_uniform_block_binding(context *c, GLuint program, GLuint binding, const void *block, size_t bytes) {
    uint32_t *words = begin_with_text(c, OP_UNIFORM_BLOCK_BINDING, 4, block, bytes);
    words[1] = (uint32_t)program;
    words[2] = (uint32_t)binding;
}

static inline void put_use_program(context *c, GLuint program) {
    uint32_t *words = begin(c, OP_USE_PROGRAM, 2);
    words[1] = (uint32_t)program;
}

static inline void put_validate_program(context *c, GLuint program) {
    uint32_t *words = begin(c, OP_VALIDATE_PROGRAM, 2);
    words[1] = (uint32_t)program;
}

static inline void put_get_frag_data_location(context *c, GLuint program, const void *name, size_t bytes) {
    uint32_t *words = begin_with_text(c, OP_GET_FRAG_DATA_LOCATION, 3, name, bytes);
    words[1] = (uint32_t)program;
}

static inline void put_get_uniform(context *c, GLuint program, GLuint location, GLenum data_type) {
    uint32_t *words = begin(c, OP_GET_UNIFORM, 4);
    words[1] = (uint32_t)program;
    words[2] = (uint32_t)location;
    words[3] = (uint32_t)data_type;
}

static inline void put_uniform1f(context *c, GLint location, GLfloat x) {
    uint32_t *words = begin(c, OP_UNIFORM1F, 3);
    words[1] = (uint32_t)location;
    words[2] = float_bits(x);
}

static inline void put_uniform2f(context *c, GLint location, GLfloat x, GLfloat y) {
    uint32_t *words = begin(c, OP_UNIFORM2F, 4);
    words[1] = (uint32_t)location;
    words[2] = float_bits(x);
    words[3] = float_bits(y);
}

static inline void put_uniform3f(context *c, GLint location, GLfloat x, GLfloat y, GLfloat z) {
    uint32_t *words = begin(c, OP_UNIFORM3F, 5);
    words[1] = (uint32_t)location;
    words[2] = float_bits(x);
    words[3] = float_bits(y);
    words[4] = float_bits(z);
}

static inline void put_uniform4f(context *c, GLint location, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    uint32_t *words = begin(c, OP_UNIFORM4F, 6);
    words[1] = (uint32_t)location;
    words[2] = float_bits(x);
    words[3] = float_bits(y);
    words[4] = float_bits(z);
    words[5] = float_bits(w);
}

static inline void put_uniform1fv(context *c, GLint location, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM1FV, 3, values, bytes, 4);
    words[1] = (uint32_t)location;
}

static inline void put_uniform2fv(context *c, GLint location, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM2FV, 3, values, bytes, 8);
    words[1] = (uint32_t)location;
}

static inline void put_uniform3fv(context *c, GLint location, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM3FV, 3, values, bytes, 12);
    words[1] = (uint32_t)location;
}

static inline void put_uniform4fv(context *c, GLint location, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM4FV, 3, values, bytes, 16);
    words[1] = (uint32_t)location;
}

static inline void put_uniform1i(context *c, GLint location, GLint x) {
    uint32_t *words = begin(c, OP_UNIFORM1I, 3);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)x;
}

static inline void put_uniform2i(context *c, GLint location, GLint x, GLint y) {
    uint32_t *words = begin(c, OP_UNIFORM2I, 4);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
}

static inline void put_uniform3i(context *c, GLint location, GLint x, GLint y, GLint z) {
    uint32_t *words = begin(c, OP_UNIFORM3I, 5);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
    words[4] = (uint32_t)z;
}

static inline void put_uniform4i(context *c, GLint location, GLint x, GLint y, GLint z, GLint w) {
    uint32_t *words = begin(c, OP_UNIFORM4I, 6);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
    words[4] = (uint32_t)z;
    words[5] = (uint32_t)w;
}

static inline void put_uniform1iv(context *c, GLint location, const GLint *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM1IV, 3, values, bytes, 4);
    words[1] = (uint32_t)location;
}

static inline void put_uniform2iv(context *c, GLint location, const GLint *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM2IV, 3, values, bytes, 8);
    words[1] = (uint32_t)location;
}

static inline void put_uniform3iv(context *c, GLint location, const GLint *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM3IV, 3, values, bytes, 12);
    words[1] = (uint32_t)location;
}

static inline void put_uniform4iv(context *c, GLint location, const GLint *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM4IV, 3, values, bytes, 16);
    words[1] = (uint32_t)location;
}

static inline void put_uniform1ui(context *c, GLint location, GLuint x) {
    uint32_t *words = begin(c, OP_UNIFORM1UI, 3);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)x;
}

static inline void put_uniform2ui(context *c, GLint location, GLuint x, GLuint y) {
    uint32_t *words = begin(c, OP_UNIFORM2UI, 4);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
}

static inline void put_uniform3ui(context *c, GLint location, GLuint x, GLuint y, GLuint z) {
    uint32_t *words = begin(c, OP_UNIFORM3UI, 5);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
    words[4] = (uint32_t)z;
}

static inline void put_uniform4ui(context *c, GLint location, GLuint x, GLuint y, GLuint z, GLuint w) {
    uint32_t *words = begin(c, OP_UNIFORM4UI, 6);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)x;
    words[3] = (uint32_t)y;
    words[4] = (uint32_t)z;
    words[5] = (uint32_t)w;
}

static inline void put_uniform1uiv(context *c, GLint location, const GLuint *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM1UIV, 3, values, bytes, 4);
    words[1] = (uint32_t)location;
}

static inline void put_uniform2uiv(context *c, GLint location, const GLuint *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM2UIV, 3, values, bytes, 8);
    words[1] = (uint32_t)location;
}

static inline void put_uniform3uiv(context *c, GLint location, const GLuint *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM3UIV, 3, values, bytes, 12);
    words[1] = (uint32_t)location;
}

static inline void put_uniform4uiv(context *c, GLint location, const GLuint *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM4UIV, 3, values, bytes, 16);
    words[1] = (uint32_t)location;
}

static inline void put_uniform_matrix2fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX2FV, 4, values, bytes, 16);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_uniform_matrix3fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX3FV, 4, values, bytes, 36);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_uniform_matrix4fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX4FV, 4, values, bytes, 64);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_uniform_matrix2x3fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX2X3FV, 4, values, bytes, 24);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_uniform_matrix3x2fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX3X2FV, 4, values, bytes, 24);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_uniform_matrix2x4fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX2X4FV, 4, values, bytes, 32);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_uniform_matrix4x2fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX4X2FV, 4, values, bytes, 32);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_uniform_matrix3x4fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX3X4FV, 4, values, bytes, 48);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_uniform_matrix4x3fv(context *c, GLint location, GLboolean transpose, const GLfloat *values, size_t bytes) {
    uint32_t *words = begin_with_array(c, OP_UNIFORM_MATRIX4X3FV, 4, values, bytes, 48);
    words[1] = (uint32_t)location;
    words[2] = (uint32_t)transpose;
}

static inline void put_begin_query(context *c, GLenum target, GLuint query) {
    uint32_t *words = begin(c, OP_BEGIN_QUERY, 3);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)query;
}

static inline void put_end_query(context *c, GLenum target) {
    uint32_t *words = begin(c, OP_END_QUERY, 2);
    words[1] = (uint32_t)target;
}

static inline void put_get_query_object(context *c, GLuint query, GLboolean wait) {
    uint32_t *words = begin(c, OP_GET_QUERY_OBJECT, 3);
    words[1] = (uint32_t)query;
    words[2] = (uint32_t)wait;
}

static inline void put_bind_transform_feedback(context *c, GLenum target, GLuint feedback) {
    uint32_t *words = begin(c, OP_BIND_TRANSFORM_FEEDBACK, 3);
    words[1] = (uint32_t)target;
    words[2] = (uint32_t)feedback;
}

static inline void put_begin_transform_feedback(context *c, GLenum mode) {
    uint32_t *words = begin(c, OP_BEGIN_TRANSFORM_FEEDBACK, 2);
    words[1] = (uint32_t)mode;
}

static inline void put_end_transform_feedback(context *c) {
    begin(c, OP_END_TRANSFORM_FEEDBACK, 1);
}

static inline void put_pause_transform_feedback(context *c) {
    begin(c, OP_PAUSE_TRANSFORM_FEEDBACK, 1);
}

static inline void put_resume_transform_feedback(context *c) {
    begin(c, OP_RESUME_TRANSFORM_FEEDBACK, 1);
}
