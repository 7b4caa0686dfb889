/* What a context says it is, and has. */
#include "encoder.h"

/* These are part of OpenGL ES 3.0, or the encoder supplies them. */
static const char *const always[] = {
    "GL_ANGLE_instanced_arrays",
    "GL_EXT_blend_minmax",
    "GL_EXT_discard_framebuffer",
    "GL_EXT_draw_buffers",
    "GL_EXT_draw_instanced",
    "GL_EXT_frag_depth",
    "GL_EXT_instanced_arrays",
    "GL_EXT_map_buffer_range",
    "GL_EXT_occlusion_query_boolean",
    "GL_EXT_sRGB",
    "GL_EXT_shader_texture_lod",
    "GL_EXT_texture_rg",
    "GL_EXT_unpack_subimage",
    "GL_KHR_debug",
    "GL_OES_depth24",
    "GL_OES_depth_texture",
    "GL_OES_element_index_uint",
    "GL_OES_fbo_render_mipmap",
    "GL_OES_mapbuffer",
    "GL_OES_packed_depth_stencil",
    "GL_OES_rgb8_rgba8",
    "GL_OES_standard_derivatives",
    "GL_OES_texture_float",
    "GL_OES_texture_half_float",
    "GL_OES_texture_half_float_linear",
    "GL_OES_texture_npot",
    "GL_OES_vertex_array_object",
    "GL_OES_vertex_half_float",
};

#define NAME(name) name,
static const char *const optional[] = {EACH_EXTENSION(NAME)};

void list_extensions(context *c) {
    const char **names = c->extensions = allocate(c, COUNT(always) + EXTENSIONS + 1, sizeof *names);
    if (!names) return;
    GLuint count = 0;
    for (size_t i = 0; i < COUNT(always); i++) names[count++] = always[i];
    for (int i = 0; i < EXTENSIONS; i++) {
        if (has_extension(c, i)) names[count++] = optional[i];
    }
    if (has_extension(c, HAS_ANGLE_COMPRESSED_TEXTURE_ETC)) names[count++] = "GL_OES_compressed_ETC1_RGB8_texture";
    c->extension_count = count;

    size_t length = 1;
    for (GLuint i = 0; i < count; i++) length += strlen(names[i]) + 1;
    char *end = c->extension_text = allocate(c, length, 1);
    /* Each ends with a space, which some parsers count on. */
    for (GLuint i = 0; end && i < count; i++) end = stpcpy(stpcpy(end, names[i]), " ");
}

static const char *string(context *c, GLenum name) {
    bool is_3 = c->desc.version == 3;
    switch (name) {
    case GL_VENDOR: return c->vendor;
    case GL_RENDERER: return c->renderer;
    case GL_EXTENSIONS: return c->extension_text;
    case GL_VERSION: return is_3 ? "OpenGL ES 3.0 Brinebox" : "OpenGL ES 2.0 Brinebox";
    case GL_SHADING_LANGUAGE_VERSION: return is_3 ? "OpenGL ES GLSL ES 3.00" : "OpenGL ES GLSL ES 1.00";
    }
    return NULL;
}

const GLubyte *bb_glGetString(GLenum name) {
    CONTEXT(NULL);
    REQUIRE(string(c, name), GL_INVALID_ENUM, NULL);
    return (const GLubyte *)string(c, name);
}

const GLubyte *bb_glGetStringi(GLenum name, GLuint index) {
    CONTEXT(NULL);
    REQUIRE(name == GL_EXTENSIONS, GL_INVALID_ENUM, NULL);
    REQUIRE(index < c->extension_count, GL_INVALID_VALUE, NULL);
    return (const GLubyte *)c->extensions[index];
}
