/* Generated from host/gl/src/table by `cargo xtask generate`. Do not edit. */
#pragma once

#define OPCODE_BITS 0xcu
#define MAX_REPLY_BYTES 0x100004u
#define MAX_STAGED_BYTES 0x10000000u
#define DATA_STAGED 0x80000000u
#define DATA_NULL 0xffffffffu
#define MAX_NAMES 0x100000u
#define MAX_LOCATIONS 0x10000u
#define MAX_ATTRIBS 0x10u
#define FIRST_ERROR 0x500u
#define LATE_ERROR_SHIFT 0x8u

enum opcode {
    OP_STAGE = 1,
    OP_COLLECT_ERRORS = 2,
    OP_RESIZE = 3,
    OP_GET_CONTEXT_INFO = 4,
    OP_FLUSH = 5,
    OP_FINISH = 6,
    OP_GET_INTEGER = 7,
    OP_CREATE_BUFFER = 8,
    OP_DELETE_BUFFER = 9,
    OP_CREATE_TEXTURE = 10,
    OP_DELETE_TEXTURE = 11,
    OP_CREATE_FRAMEBUFFER = 12,
    OP_DELETE_FRAMEBUFFER = 13,
    OP_CREATE_RENDERBUFFER = 14,
    OP_DELETE_RENDERBUFFER = 15,
    OP_CREATE_VERTEX_ARRAY = 16,
    OP_DELETE_VERTEX_ARRAY = 17,
    OP_CREATE_SAMPLER = 18,
    OP_DELETE_SAMPLER = 19,
    OP_CREATE_QUERY = 20,
    OP_DELETE_QUERY = 21,
    OP_CREATE_TRANSFORM_FEEDBACK = 22,
    OP_DELETE_TRANSFORM_FEEDBACK = 23,
    OP_CREATE_SHADER = 24,
    OP_DELETE_SHADER = 25,
    OP_CREATE_PROGRAM = 26,
    OP_DELETE_PROGRAM = 27,
    OP_ENABLE = 28,
    OP_DISABLE = 29,
    OP_BLEND_COLOR = 30,
    OP_BLEND_EQUATION_SEPARATE = 31,
    OP_BLEND_FUNC_SEPARATE = 32,
    OP_CLEAR_COLOR = 33,
    OP_CLEAR_DEPTHF = 34,
    OP_CLEAR_STENCIL = 35,
    OP_COLOR_MASK = 36,
    OP_CULL_FACE = 37,
    OP_DEPTH_FUNC = 38,
    OP_DEPTH_MASK = 39,
    OP_DEPTH_RANGEF = 40,
    OP_FRONT_FACE = 41,
    OP_HINT = 42,
    OP_LINE_WIDTH = 43,
    OP_POLYGON_OFFSET = 44,
    OP_SAMPLE_COVERAGE = 45,
    OP_SCISSOR = 46,
    OP_STENCIL_FUNC_SEPARATE = 47,
    OP_STENCIL_MASK_SEPARATE = 48,
    OP_STENCIL_OP_SEPARATE = 49,
    OP_VIEWPORT = 50,
    OP_BIND_BUFFER = 51,
    OP_BIND_BUFFER_BASE = 52,
    OP_BIND_BUFFER_RANGE = 53,
    OP_BUFFER_DATA = 54,
    OP_BUFFER_SUB_DATA = 55,
    OP_COPY_BUFFER_SUB_DATA = 56,
    OP_GET_BUFFER_SUB_DATA = 57,
    OP_BIND_VERTEX_ARRAY = 58,
    OP_ENABLE_VERTEX_ATTRIB_ARRAY = 59,
    OP_DISABLE_VERTEX_ATTRIB_ARRAY = 60,
    OP_VERTEX_ATTRIB_POINTER = 61,
    OP_VERTEX_ATTRIB_I_POINTER = 62,
    OP_VERTEX_ATTRIB_DIVISOR = 63,
    OP_VERTEX_ATTRIB4F = 64,
    OP_VERTEX_ATTRIB_I4I = 65,
    OP_VERTEX_ATTRIB_I4UI = 66,
    OP_CLEAR = 67,
    OP_CLEAR_BUFFERFV = 68,
    OP_CLEAR_BUFFERIV = 69,
    OP_CLEAR_BUFFERUIV = 70,
    OP_CLEAR_BUFFERFI = 71,
    OP_DRAW_ARRAYS = 72,
    OP_DRAW_ARRAYS_INSTANCED = 73,
    OP_DRAW_ELEMENTS = 74,
    OP_DRAW_ELEMENTS_INSTANCED = 75,
    OP_ACTIVE_TEXTURE = 76,
    OP_BIND_TEXTURE = 77,
    OP_TEX_PARAMETERI = 78,
    OP_TEX_PARAMETERF = 79,
    OP_GENERATE_MIPMAP = 80,
    OP_TEX_STORAGE2D = 81,
    OP_TEX_STORAGE3D = 82,
    OP_TEX_IMAGE2D = 83,
    OP_TEX_SUB_IMAGE2D = 84,
    OP_COMPRESSED_TEX_IMAGE2D = 85,
    OP_COMPRESSED_TEX_SUB_IMAGE2D = 86,
    OP_TEX_IMAGE3D = 87,
    OP_TEX_SUB_IMAGE3D = 88,
    OP_COMPRESSED_TEX_IMAGE3D = 89,
    OP_COMPRESSED_TEX_SUB_IMAGE3D = 90,
    OP_TEX_IMAGE2D_FROM_BUFFER = 91,
    OP_TEX_SUB_IMAGE2D_FROM_BUFFER = 92,
    OP_COMPRESSED_TEX_IMAGE2D_FROM_BUFFER = 93,
    OP_COMPRESSED_TEX_SUB_IMAGE2D_FROM_BUFFER = 94,
    OP_TEX_IMAGE3D_FROM_BUFFER = 95,
    OP_TEX_SUB_IMAGE3D_FROM_BUFFER = 96,
    OP_COMPRESSED_TEX_IMAGE3D_FROM_BUFFER = 97,
    OP_COMPRESSED_TEX_SUB_IMAGE3D_FROM_BUFFER = 98,
    OP_COPY_TEX_IMAGE2D = 99,
    OP_COPY_TEX_SUB_IMAGE2D = 100,
    OP_COPY_TEX_SUB_IMAGE3D = 101,
    OP_BIND_SAMPLER = 102,
    OP_SAMPLER_PARAMETERI = 103,
    OP_SAMPLER_PARAMETERF = 104,
    OP_BIND_RENDERBUFFER = 105,
    OP_RENDERBUFFER_STORAGE_MULTISAMPLE = 106,
    OP_GET_RENDERBUFFER_PARAMETER = 107,
    OP_GET_INTERNALFORMAT_SAMPLES = 108,
    OP_BIND_FRAMEBUFFER = 109,
    OP_FRAMEBUFFER_RENDERBUFFER = 110,
    OP_FRAMEBUFFER_TEXTURE2D = 111,
    OP_FRAMEBUFFER_TEXTURE_LAYER = 112,
    OP_CHECK_FRAMEBUFFER_STATUS = 113,
    OP_GET_FRAMEBUFFER_ATTACHMENT_PARAMETER = 114,
    OP_DRAW_BUFFERS = 115,
    OP_READ_BUFFER = 116,
    OP_BLIT_FRAMEBUFFER = 117,
    OP_INVALIDATE_FRAMEBUFFER = 118,
    OP_INVALIDATE_SUB_FRAMEBUFFER = 119,
    OP_READ_PIXELS = 120,
    OP_READ_PIXELS_TO_BUFFER = 121,
    OP_SHADER_SOURCE = 122,
    OP_COMPILE_SHADER = 123,
    OP_GET_SHADER_INFO = 124,
    OP_ATTACH_SHADER = 125,
    OP_DETACH_SHADER = 126,
    OP_BIND_ATTRIB_LOCATION = 127,
    OP_TRANSFORM_FEEDBACK_VARYINGS = 128,
    OP_LINK_PROGRAM = 129,
    OP_GET_PROGRAM_INFO = 130,
    OP_REQUIRE_ATTRIB_LOCATIONS = 131,
    OP_NAME_UNIFORM = 132,
    OP_UNIFORM_BLOCK_BINDING = 133,
    OP_USE_PROGRAM = 134,
    OP_VALIDATE_PROGRAM = 135,
    OP_GET_FRAG_DATA_LOCATION = 136,
    OP_GET_UNIFORM = 137,
    OP_UNIFORM1F = 138,
    OP_UNIFORM2F = 139,
    OP_UNIFORM3F = 140,
    OP_UNIFORM4F = 141,
    OP_UNIFORM1FV = 142,
    OP_UNIFORM2FV = 143,
    OP_UNIFORM3FV = 144,
    OP_UNIFORM4FV = 145,
    OP_UNIFORM1I = 146,
    OP_UNIFORM2I = 147,
    OP_UNIFORM3I = 148,
    OP_UNIFORM4I = 149,
    OP_UNIFORM1IV = 150,
    OP_UNIFORM2IV = 151,
    OP_UNIFORM3IV = 152,
    OP_UNIFORM4IV = 153,
    OP_UNIFORM1UI = 154,
    OP_UNIFORM2UI = 155,
    OP_UNIFORM3UI = 156,
    OP_UNIFORM4UI = 157,
    OP_UNIFORM1UIV = 158,
    OP_UNIFORM2UIV = 159,
    OP_UNIFORM3UIV = 160,
    OP_UNIFORM4UIV = 161,
    OP_UNIFORM_MATRIX2FV = 162,
    OP_UNIFORM_MATRIX3FV = 163,
    OP_UNIFORM_MATRIX4FV = 164,
    OP_UNIFORM_MATRIX2X3FV = 165,
    OP_UNIFORM_MATRIX3X2FV = 166,
    OP_UNIFORM_MATRIX2X4FV = 167,
    OP_UNIFORM_MATRIX4X2FV = 168,
    OP_UNIFORM_MATRIX3X4FV = 169,
    OP_UNIFORM_MATRIX4X3FV = 170,
    OP_BEGIN_QUERY = 171,
    OP_END_QUERY = 172,
    OP_GET_QUERY_OBJECT = 173,
    OP_BIND_TRANSFORM_FEEDBACK = 174,
    OP_BEGIN_TRANSFORM_FEEDBACK = 175,
    OP_END_TRANSFORM_FEEDBACK = 176,
    OP_PAUSE_TRANSFORM_FEEDBACK = 177,
    OP_RESUME_TRANSFORM_FEEDBACK = 178,
};

enum wire_kind {
    BUFFER,
    TEXTURE,
    FRAMEBUFFER,
    RENDERBUFFER,
    VERTEX_ARRAY,
    SAMPLER,
    QUERY,
    TRANSFORM_FEEDBACK,
    SHADER,
    PROGRAM,
    WIRE_KINDS,
};

enum limit {
    LIMIT_MAX_TEXTURE_SIZE,
    LIMIT_MAX_CUBE_MAP_TEXTURE_SIZE,
    LIMIT_MAX_3D_TEXTURE_SIZE,
    LIMIT_MAX_ARRAY_TEXTURE_LAYERS,
    LIMIT_MAX_RENDERBUFFER_SIZE,
    LIMIT_MAX_SAMPLES,
    LIMIT_MAX_COLOR_ATTACHMENTS,
    LIMIT_MAX_DRAW_BUFFERS,
    LIMIT_MAX_VERTEX_ATTRIBS,
    LIMIT_MAX_TEXTURE_IMAGE_UNITS,
    LIMIT_MAX_VERTEX_TEXTURE_IMAGE_UNITS,
    LIMIT_MAX_COMBINED_TEXTURE_IMAGE_UNITS,
    LIMIT_MAX_VERTEX_UNIFORM_VECTORS,
    LIMIT_MAX_FRAGMENT_UNIFORM_VECTORS,
    LIMIT_MAX_VARYING_VECTORS,
    LIMIT_MAX_VERTEX_UNIFORM_COMPONENTS,
    LIMIT_MAX_FRAGMENT_UNIFORM_COMPONENTS,
    LIMIT_MAX_VARYING_COMPONENTS,
    LIMIT_MAX_VERTEX_OUTPUT_COMPONENTS,
    LIMIT_MAX_FRAGMENT_INPUT_COMPONENTS,
    LIMIT_MAX_VERTEX_UNIFORM_BLOCKS,
    LIMIT_MAX_FRAGMENT_UNIFORM_BLOCKS,
    LIMIT_MAX_COMBINED_UNIFORM_BLOCKS,
    LIMIT_MAX_UNIFORM_BUFFER_BINDINGS,
    LIMIT_MAX_UNIFORM_BLOCK_SIZE,
    LIMIT_MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS,
    LIMIT_MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS,
    LIMIT_UNIFORM_BUFFER_OFFSET_ALIGNMENT,
    LIMIT_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS,
    LIMIT_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS,
    LIMIT_MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS,
    LIMIT_MIN_PROGRAM_TEXEL_OFFSET,
    LIMIT_MAX_PROGRAM_TEXEL_OFFSET,
    LIMIT_MAX_ELEMENTS_INDICES,
    LIMIT_MAX_ELEMENTS_VERTICES,
    LIMIT_MAX_ELEMENT_INDEX,
    LIMIT_SUBPIXEL_BITS,
    LIMIT_MAX_VIEWPORT_DIMS,
    LIMIT_MAX_VIEWPORT_DIMS_SECOND,
    LIMIT_ALIASED_LINE_WIDTH_RANGE,
    LIMIT_ALIASED_LINE_WIDTH_RANGE_SECOND,
    LIMIT_ALIASED_POINT_SIZE_RANGE,
    LIMIT_ALIASED_POINT_SIZE_RANGE_SECOND,
    LIMIT_MAX_TEXTURE_LOD_BIAS,
    LIMIT_MAX_TEXTURE_MAX_ANISOTROPY_EXT,
    LIMITS,
};

enum extension {
    HAS_EXT_TEXTURE_FILTER_ANISOTROPIC,
    HAS_EXT_COLOR_BUFFER_FLOAT,
    HAS_EXT_COLOR_BUFFER_HALF_FLOAT,
    HAS_EXT_FLOAT_BLEND,
    HAS_OES_TEXTURE_FLOAT_LINEAR,
    HAS_EXT_TEXTURE_COMPRESSION_S3TC,
    HAS_EXT_TEXTURE_COMPRESSION_S3TC_SRGB,
    HAS_EXT_TEXTURE_COMPRESSION_RGTC,
    HAS_EXT_TEXTURE_COMPRESSION_BPTC,
    HAS_ANGLE_COMPRESSED_TEXTURE_ETC,
    HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR,
    EXTENSIONS,
};

static inline bool is_attachment(GLenum value) {
    switch (value) {
    case 0x8ce0: case 0x8ce1: case 0x8ce2: case 0x8ce3: case 0x8ce4: case 0x8ce5: case 0x8ce6:
    case 0x8ce7: case 0x8ce8: case 0x8ce9: case 0x8cea: case 0x8ceb: case 0x8cec: case 0x8ced:
    case 0x8cee: case 0x8cef: case 0x8d00: case 0x8d20: case 0x821a:
        return 1;
    }
    return 0;
}

static inline bool is_attachment_parameter(GLenum value) {
    switch (value) {
    case 0x8212: case 0x8213: case 0x8214: case 0x8215: case 0x8216: case 0x8217: case 0x8211:
    case 0x8210:
        return 1;
    }
    return 0;
}

static inline bool is_attrib_type(GLenum value) {
    switch (value) {
    case 0x1400: case 0x1401: case 0x1402: case 0x1403: case 0x1404: case 0x1405: case 0x140b:
    case 0x1406: case 0x8d9f: case 0x8368:
        return 1;
    }
    return 0;
}

static inline bool is_blend_equation(GLenum value) {
    switch (value) {
    case 0x8006: case 0x800a: case 0x800b: case 0x8007: case 0x8008:
        return 1;
    }
    return 0;
}

static inline bool is_blend_factor(GLenum value) {
    switch (value) {
    case 0x0: case 0x1: case 0x300: case 0x301: case 0x306: case 0x307: case 0x302:
    case 0x303: case 0x304: case 0x305: case 0x8001: case 0x8002: case 0x8003: case 0x8004:
    case 0x308:
        return 1;
    }
    return 0;
}

static inline bool is_blit_filter(GLenum value) {
    switch (value) {
    case 0x2600: case 0x2601:
        return 1;
    }
    return 0;
}

static inline bool is_buffer_target(GLenum value) {
    switch (value) {
    case 0x8892: case 0x8893: case 0x8f36: case 0x8f37: case 0x88eb: case 0x88ec: case 0x8c8e:
    case 0x8a11:
        return 1;
    }
    return 0;
}

static inline bool is_buffer_usage(GLenum value) {
    switch (value) {
    case 0x88e0: case 0x88e1: case 0x88e2: case 0x88e4: case 0x88e5: case 0x88e6: case 0x88e8:
    case 0x88e9: case 0x88ea:
        return 1;
    }
    return 0;
}

static inline bool is_capability(GLenum value) {
    switch (value) {
    case 0xbe2: case 0xb44: case 0xb71: case 0xbd0: case 0x8037: case 0x8c89: case 0x809e:
    case 0x80a0: case 0xc11: case 0xb90:
        return 1;
    }
    return 0;
}

static inline bool is_color_buffer(GLenum value) {
    switch (value) {
    case 0x0: case 0x405: case 0x8ce0: case 0x8ce1: case 0x8ce2: case 0x8ce3: case 0x8ce4:
    case 0x8ce5: case 0x8ce6: case 0x8ce7: case 0x8ce8: case 0x8ce9: case 0x8cea: case 0x8ceb:
    case 0x8cec: case 0x8ced: case 0x8cee: case 0x8cef:
        return 1;
    }
    return 0;
}

static inline bool is_comparison(GLenum value) {
    switch (value) {
    case 0x200: case 0x201: case 0x202: case 0x203: case 0x204: case 0x205: case 0x206:
    case 0x207:
        return 1;
    }
    return 0;
}

static inline bool is_compressed_format(GLenum value) {
    switch (value) {
    case 0x83f0: case 0x83f1: case 0x83f2: case 0x83f3: case 0x8c4c: case 0x8c4d: case 0x8c4e:
    case 0x8c4f: case 0x8dbb: case 0x8dbc: case 0x8dbd: case 0x8dbe: case 0x8e8c: case 0x8e8d:
    case 0x8e8e: case 0x8e8f: case 0x9270: case 0x9271: case 0x9272: case 0x9273: case 0x9274:
    case 0x9275: case 0x9276: case 0x9277: case 0x9278: case 0x9279: case 0x93b0: case 0x93b1:
    case 0x93b2: case 0x93b3: case 0x93b4: case 0x93b5: case 0x93b6: case 0x93b7: case 0x93b8:
    case 0x93b9: case 0x93ba: case 0x93bb: case 0x93bc: case 0x93bd: case 0x93d0: case 0x93d1:
    case 0x93d2: case 0x93d3: case 0x93d4: case 0x93d5: case 0x93d6: case 0x93d7: case 0x93d8:
    case 0x93d9: case 0x93da: case 0x93db: case 0x93dc: case 0x93dd:
        return 1;
    }
    return 0;
}

static inline bool is_depth_stencil_buffer(GLenum value) {
    switch (value) {
    case 0x84f9:
        return 1;
    }
    return 0;
}

static inline bool is_discarded_attachment(GLenum value) {
    switch (value) {
    case 0x8ce0: case 0x8ce1: case 0x8ce2: case 0x8ce3: case 0x8ce4: case 0x8ce5: case 0x8ce6:
    case 0x8ce7: case 0x8ce8: case 0x8ce9: case 0x8cea: case 0x8ceb: case 0x8cec: case 0x8ced:
    case 0x8cee: case 0x8cef: case 0x8d00: case 0x8d20: case 0x821a: case 0x1800: case 0x1801:
    case 0x1802:
        return 1;
    }
    return 0;
}

static inline bool is_face(GLenum value) {
    switch (value) {
    case 0x404: case 0x405: case 0x408:
        return 1;
    }
    return 0;
}

static inline bool is_feedback_mode(GLenum value) {
    switch (value) {
    case 0x8c8c: case 0x8c8d:
        return 1;
    }
    return 0;
}

static inline bool is_feedback_primitive(GLenum value) {
    switch (value) {
    case 0x0: case 0x1: case 0x4:
        return 1;
    }
    return 0;
}

static inline bool is_feedback_target(GLenum value) {
    switch (value) {
    case 0x8e22:
        return 1;
    }
    return 0;
}

static inline bool is_float_clear_buffer(GLenum value) {
    switch (value) {
    case 0x1800: case 0x1801:
        return 1;
    }
    return 0;
}

static inline bool is_framebuffer_state(GLenum value) {
    switch (value) {
    case 0xd52: case 0xd53: case 0xd54: case 0xd55: case 0xd56: case 0xd57: case 0x80a9:
    case 0x80a8: case 0x8b9b: case 0x8b9a:
        return 1;
    }
    return 0;
}

static inline bool is_framebuffer_target(GLenum value) {
    switch (value) {
    case 0x8d40: case 0x8ca9: case 0x8ca8:
        return 1;
    }
    return 0;
}

static inline bool is_hint_mode(GLenum value) {
    switch (value) {
    case 0x1100: case 0x1101: case 0x1102:
        return 1;
    }
    return 0;
}

static inline bool is_hint_target(GLenum value) {
    switch (value) {
    case 0x8192: case 0x8b8b:
        return 1;
    }
    return 0;
}

static inline bool is_image_2d_target(GLenum value) {
    switch (value) {
    case 0xde1: case 0x8515: case 0x8516: case 0x8517: case 0x8518: case 0x8519: case 0x851a:
        return 1;
    }
    return 0;
}

static inline bool is_indexed_target(GLenum value) {
    switch (value) {
    case 0x8c8e: case 0x8a11:
        return 1;
    }
    return 0;
}

static inline bool is_index_type(GLenum value) {
    switch (value) {
    case 0x1401: case 0x1403: case 0x1405:
        return 1;
    }
    return 0;
}

static inline bool is_integer_attrib_type(GLenum value) {
    switch (value) {
    case 0x1400: case 0x1401: case 0x1402: case 0x1403: case 0x1404: case 0x1405:
        return 1;
    }
    return 0;
}

static inline bool is_int_clear_buffer(GLenum value) {
    switch (value) {
    case 0x1800: case 0x1802:
        return 1;
    }
    return 0;
}

static inline bool is_pixel_format(GLenum value) {
    switch (value) {
    case 0x1903: case 0x8d94: case 0x8227: case 0x8228: case 0x1907: case 0x8d98: case 0x1908:
    case 0x8d99: case 0x1906: case 0x1909: case 0x190a: case 0x1902: case 0x84f9:
        return 1;
    }
    return 0;
}

static inline bool is_pixel_type(GLenum value) {
    switch (value) {
    case 0x1400: case 0x1401: case 0x1402: case 0x1403: case 0x1404: case 0x1405: case 0x140b:
    case 0x1406: case 0x8363: case 0x8033: case 0x8034: case 0x8368: case 0x8c3b: case 0x8c3e:
    case 0x84fa: case 0x8dad:
        return 1;
    }
    return 0;
}

static inline bool is_primitive(GLenum value) {
    switch (value) {
    case 0x0: case 0x1: case 0x2: case 0x3: case 0x4: case 0x5: case 0x6:
        return 1;
    }
    return 0;
}

static inline bool is_queried_attachment(GLenum value) {
    switch (value) {
    case 0x8ce0: case 0x8ce1: case 0x8ce2: case 0x8ce3: case 0x8ce4: case 0x8ce5: case 0x8ce6:
    case 0x8ce7: case 0x8ce8: case 0x8ce9: case 0x8cea: case 0x8ceb: case 0x8cec: case 0x8ced:
    case 0x8cee: case 0x8cef: case 0x8d00: case 0x8d20: case 0x821a: case 0x405: case 0x1801:
    case 0x1802:
        return 1;
    }
    return 0;
}

static inline bool is_query_target(GLenum value) {
    switch (value) {
    case 0x8c2f: case 0x8d6a: case 0x8c88:
        return 1;
    }
    return 0;
}

static inline bool is_renderbuffer_format(GLenum value) {
    switch (value) {
    case 0x8229: case 0x822d: case 0x822e: case 0x822b: case 0x822f: case 0x8230: case 0x8051:
    case 0x8d62: case 0x8c3a: case 0x8058: case 0x8c43: case 0x8057: case 0x8056: case 0x8059:
    case 0x881a: case 0x8814: case 0x8232: case 0x8231: case 0x8234: case 0x8233: case 0x8236:
    case 0x8235: case 0x8238: case 0x8237: case 0x823a: case 0x8239: case 0x823c: case 0x823b:
    case 0x8d7c: case 0x8d8e: case 0x8d76: case 0x8d88: case 0x8d70: case 0x8d82: case 0x906f:
    case 0x81a5: case 0x81a6: case 0x8cac: case 0x88f0: case 0x8cad: case 0x8d48:
        return 1;
    }
    return 0;
}

static inline bool is_renderbuffer_parameter(GLenum value) {
    switch (value) {
    case 0x8d42: case 0x8d43: case 0x8d44: case 0x8cab: case 0x8d50: case 0x8d51: case 0x8d52:
    case 0x8d53: case 0x8d54: case 0x8d55:
        return 1;
    }
    return 0;
}

static inline bool is_renderbuffer_target(GLenum value) {
    switch (value) {
    case 0x8d41:
        return 1;
    }
    return 0;
}

static inline bool is_sampler_parameter(GLenum value) {
    switch (value) {
    case 0x2800: case 0x2801: case 0x2802: case 0x2803: case 0x8072: case 0x813a: case 0x813b:
    case 0x884c: case 0x884d: case 0x84fe:
        return 1;
    }
    return 0;
}

static inline bool is_shader_type(GLenum value) {
    switch (value) {
    case 0x8b31: case 0x8b30:
        return 1;
    }
    return 0;
}

static inline bool is_stencil_op(GLenum value) {
    switch (value) {
    case 0x1e00: case 0x0: case 0x1e01: case 0x1e02: case 0x1e03: case 0x150a: case 0x8507:
    case 0x8508:
        return 1;
    }
    return 0;
}

static inline bool is_storage_format(GLenum value) {
    switch (value) {
    case 0x8229: case 0x8f94: case 0x822d: case 0x822e: case 0x822b: case 0x8f95: case 0x822f:
    case 0x8230: case 0x8051: case 0x8c41: case 0x8d62: case 0x8f96: case 0x8c3a: case 0x8c3d:
    case 0x881b: case 0x8815: case 0x8058: case 0x8c43: case 0x8f97: case 0x8057: case 0x8056:
    case 0x8059: case 0x881a: case 0x8814: case 0x8232: case 0x8231: case 0x8234: case 0x8233:
    case 0x8236: case 0x8235: case 0x8238: case 0x8237: case 0x823a: case 0x8239: case 0x823c:
    case 0x823b: case 0x8d7d: case 0x8d8f: case 0x8d77: case 0x8d89: case 0x8d71: case 0x8d83:
    case 0x8d7c: case 0x8d8e: case 0x8d76: case 0x8d88: case 0x8d70: case 0x8d82: case 0x906f:
    case 0x81a5: case 0x81a6: case 0x8cac: case 0x88f0: case 0x8cad: case 0x83f0: case 0x83f1:
    case 0x83f2: case 0x83f3: case 0x8c4c: case 0x8c4d: case 0x8c4e: case 0x8c4f: case 0x8dbb:
    case 0x8dbc: case 0x8dbd: case 0x8dbe: case 0x8e8c: case 0x8e8d: case 0x8e8e: case 0x8e8f:
    case 0x9270: case 0x9271: case 0x9272: case 0x9273: case 0x9274: case 0x9275: case 0x9276:
    case 0x9277: case 0x9278: case 0x9279: case 0x93b0: case 0x93b1: case 0x93b2: case 0x93b3:
    case 0x93b4: case 0x93b5: case 0x93b6: case 0x93b7: case 0x93b8: case 0x93b9: case 0x93ba:
    case 0x93bb: case 0x93bc: case 0x93bd: case 0x93d0: case 0x93d1: case 0x93d2: case 0x93d3:
    case 0x93d4: case 0x93d5: case 0x93d6: case 0x93d7: case 0x93d8: case 0x93d9: case 0x93da:
    case 0x93db: case 0x93dc: case 0x93dd:
        return 1;
    }
    return 0;
}

static inline bool is_texture_2d_target(GLenum value) {
    switch (value) {
    case 0xde1: case 0x8513:
        return 1;
    }
    return 0;
}

static inline bool is_texture_3d_target(GLenum value) {
    switch (value) {
    case 0x806f: case 0x8c1a:
        return 1;
    }
    return 0;
}

static inline bool is_texture_format(GLenum value) {
    switch (value) {
    case 0x1908: case 0x1907: case 0x190a: case 0x1909: case 0x1906: case 0x8229: case 0x8f94:
    case 0x822d: case 0x822e: case 0x822b: case 0x8f95: case 0x822f: case 0x8230: case 0x8051:
    case 0x8c41: case 0x8d62: case 0x8f96: case 0x8c3a: case 0x8c3d: case 0x881b: case 0x8815:
    case 0x8058: case 0x8c43: case 0x8f97: case 0x8057: case 0x8056: case 0x8059: case 0x881a:
    case 0x8814: case 0x8232: case 0x8231: case 0x8234: case 0x8233: case 0x8236: case 0x8235:
    case 0x8238: case 0x8237: case 0x823a: case 0x8239: case 0x823c: case 0x823b: case 0x8d7d:
    case 0x8d8f: case 0x8d77: case 0x8d89: case 0x8d71: case 0x8d83: case 0x8d7c: case 0x8d8e:
    case 0x8d76: case 0x8d88: case 0x8d70: case 0x8d82: case 0x906f: case 0x81a5: case 0x81a6:
    case 0x8cac: case 0x88f0: case 0x8cad:
        return 1;
    }
    return 0;
}

static inline bool is_texture_parameter(GLenum value) {
    switch (value) {
    case 0x2800: case 0x2801: case 0x2802: case 0x2803: case 0x8072: case 0x813a: case 0x813b:
    case 0x884c: case 0x884d: case 0x84fe: case 0x813c: case 0x813d:
        return 1;
    }
    return 0;
}

static inline bool is_texture_target(GLenum value) {
    switch (value) {
    case 0xde1: case 0x8513: case 0x806f: case 0x8c1a:
        return 1;
    }
    return 0;
}

static inline bool is_uint_clear_buffer(GLenum value) {
    switch (value) {
    case 0x1800:
        return 1;
    }
    return 0;
}

static inline bool is_uniform_scalar(GLenum value) {
    switch (value) {
    case 0x1406: case 0x1404: case 0x1405:
        return 1;
    }
    return 0;
}

static inline bool is_winding(GLenum value) {
    switch (value) {
    case 0x900: case 0x901:
        return 1;
    }
    return 0;
}

static inline unsigned components_of(GLenum value) {
    switch (value) {
    case 0x1903: case 0x8d94: case 0x1906: case 0x1909: case 0x1902:
        return 1;
    case 0x8227: case 0x8228: case 0x190a: case 0x84f9:
        return 2;
    case 0x1907: case 0x8d98:
        return 3;
    case 0x1908: case 0x8d99:
        return 4;
    }
    return 0;
}

static inline unsigned component_bytes(GLenum value) {
    switch (value) {
    case 0x1400: case 0x1401:
        return 1;
    case 0x1402: case 0x1403: case 0x140b:
        return 2;
    case 0x1404: case 0x1405: case 0x1406:
        return 4;
    }
    return 0;
}

static inline unsigned packed_pixel_bytes(GLenum value) {
    switch (value) {
    case 0x8363: case 0x8033: case 0x8034:
        return 2;
    case 0x8368: case 0x8c3b: case 0x8c3e: case 0x84fa:
        return 4;
    case 0x8dad:
        return 8;
    }
    return 0;
}

#define EACH_LIMIT(F) \
    F(GL_MAX_TEXTURE_SIZE, false) \
    F(GL_MAX_CUBE_MAP_TEXTURE_SIZE, false) \
    F(GL_MAX_3D_TEXTURE_SIZE, false) \
    F(GL_MAX_ARRAY_TEXTURE_LAYERS, false) \
    F(GL_MAX_RENDERBUFFER_SIZE, false) \
    F(GL_MAX_SAMPLES, false) \
    F(GL_MAX_COLOR_ATTACHMENTS, false) \
    F(GL_MAX_DRAW_BUFFERS, false) \
    F(GL_MAX_VERTEX_ATTRIBS, false) \
    F(GL_MAX_TEXTURE_IMAGE_UNITS, false) \
    F(GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, false) \
    F(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, false) \
    F(GL_MAX_VERTEX_UNIFORM_VECTORS, false) \
    F(GL_MAX_FRAGMENT_UNIFORM_VECTORS, false) \
    F(GL_MAX_VARYING_VECTORS, false) \
    F(GL_MAX_VERTEX_UNIFORM_COMPONENTS, false) \
    F(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS, false) \
    F(GL_MAX_VARYING_COMPONENTS, false) \
    F(GL_MAX_VERTEX_OUTPUT_COMPONENTS, false) \
    F(GL_MAX_FRAGMENT_INPUT_COMPONENTS, false) \
    F(GL_MAX_VERTEX_UNIFORM_BLOCKS, false) \
    F(GL_MAX_FRAGMENT_UNIFORM_BLOCKS, false) \
    F(GL_MAX_COMBINED_UNIFORM_BLOCKS, false) \
    F(GL_MAX_UNIFORM_BUFFER_BINDINGS, false) \
    F(GL_MAX_UNIFORM_BLOCK_SIZE, false) \
    F(GL_MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS, false) \
    F(GL_MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS, false) \
    F(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, false) \
    F(GL_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS, false) \
    F(GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS, false) \
    F(GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS, false) \
    F(GL_MIN_PROGRAM_TEXEL_OFFSET, false) \
    F(GL_MAX_PROGRAM_TEXEL_OFFSET, false) \
    F(GL_MAX_ELEMENTS_INDICES, false) \
    F(GL_MAX_ELEMENTS_VERTICES, false) \
    F(GL_MAX_ELEMENT_INDEX, false) \
    F(GL_SUBPIXEL_BITS, false) \
    F(GL_MAX_VIEWPORT_DIMS, false) \
    F(GL_MAX_VIEWPORT_DIMS, false) \
    F(GL_ALIASED_LINE_WIDTH_RANGE, true) \
    F(GL_ALIASED_LINE_WIDTH_RANGE, true) \
    F(GL_ALIASED_POINT_SIZE_RANGE, true) \
    F(GL_ALIASED_POINT_SIZE_RANGE, true) \
    F(GL_MAX_TEXTURE_LOD_BIAS, true) \
    F(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, true)

#define EACH_EXTENSION(F) \
    F("GL_EXT_texture_filter_anisotropic") \
    F("GL_EXT_color_buffer_float") \
    F("GL_EXT_color_buffer_half_float") \
    F("GL_EXT_float_blend") \
    F("GL_OES_texture_float_linear") \
    F("GL_EXT_texture_compression_s3tc") \
    F("GL_EXT_texture_compression_s3tc_srgb") \
    F("GL_EXT_texture_compression_rgtc") \
    F("GL_EXT_texture_compression_bptc") \
    F("GL_ANGLE_compressed_texture_etc") \
    F("GL_KHR_texture_compression_astc_ldr")

#define EACH_COMPRESSED_FORMAT(F) \
    F(0x83f0, HAS_EXT_TEXTURE_COMPRESSION_S3TC) \
    F(0x83f1, HAS_EXT_TEXTURE_COMPRESSION_S3TC) \
    F(0x83f2, HAS_EXT_TEXTURE_COMPRESSION_S3TC) \
    F(0x83f3, HAS_EXT_TEXTURE_COMPRESSION_S3TC) \
    F(0x8c4c, HAS_EXT_TEXTURE_COMPRESSION_S3TC_SRGB) \
    F(0x8c4d, HAS_EXT_TEXTURE_COMPRESSION_S3TC_SRGB) \
    F(0x8c4e, HAS_EXT_TEXTURE_COMPRESSION_S3TC_SRGB) \
    F(0x8c4f, HAS_EXT_TEXTURE_COMPRESSION_S3TC_SRGB) \
    F(0x8dbb, HAS_EXT_TEXTURE_COMPRESSION_RGTC) \
    F(0x8dbc, HAS_EXT_TEXTURE_COMPRESSION_RGTC) \
    F(0x8dbd, HAS_EXT_TEXTURE_COMPRESSION_RGTC) \
    F(0x8dbe, HAS_EXT_TEXTURE_COMPRESSION_RGTC) \
    F(0x8e8c, HAS_EXT_TEXTURE_COMPRESSION_BPTC) \
    F(0x8e8d, HAS_EXT_TEXTURE_COMPRESSION_BPTC) \
    F(0x8e8e, HAS_EXT_TEXTURE_COMPRESSION_BPTC) \
    F(0x8e8f, HAS_EXT_TEXTURE_COMPRESSION_BPTC) \
    F(0x9270, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9271, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9272, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9273, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9274, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9275, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9276, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9277, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9278, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x9279, HAS_ANGLE_COMPRESSED_TEXTURE_ETC) \
    F(0x93b0, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b1, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b2, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b3, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b4, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b5, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b6, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b7, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b8, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93b9, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93ba, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93bb, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93bc, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93bd, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d0, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d1, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d2, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d3, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d4, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d5, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d6, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d7, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d8, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93d9, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93da, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93db, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93dc, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR) \
    F(0x93dd, HAS_KHR_TEXTURE_COMPRESSION_ASTC_LDR)
