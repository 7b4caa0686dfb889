//! What `GetContextInfo` reports.

use super::Scalar;
use crate::consts;

/// One word of the reply. An integer is clamped to 32 signed bits. It is zero if it needs an
/// extension that is missing.
#[derive(Debug)]
pub struct Limit {
    pub name: &'static str,
    pub pname: u32,
    /// Which of the values, where `glGet` gives two.
    pub element: usize,
    pub scalar: Scalar,
}

macro_rules! limits {
    ($($scalar:ident $name:ident $([$element:literal])?,)*) => {
        &[$(Limit {
            name: stringify!($name),
            pname: consts::$name,
            element: [$($element,)? 0][0],
            scalar: Scalar::$scalar,
        }),*]
    };
}

/// Strings follow these in the reply, so a further limit would need a query of its own.
pub const LIMITS: &[Limit] = limits! {
    Int MAX_TEXTURE_SIZE, Int MAX_CUBE_MAP_TEXTURE_SIZE, Int MAX_3D_TEXTURE_SIZE,
    Int MAX_ARRAY_TEXTURE_LAYERS, Int MAX_RENDERBUFFER_SIZE, Int MAX_SAMPLES,
    Int MAX_COLOR_ATTACHMENTS, Int MAX_DRAW_BUFFERS, Int MAX_VERTEX_ATTRIBS,
    Int MAX_TEXTURE_IMAGE_UNITS, Int MAX_VERTEX_TEXTURE_IMAGE_UNITS,
    Int MAX_COMBINED_TEXTURE_IMAGE_UNITS, Int MAX_VERTEX_UNIFORM_VECTORS,
    Int MAX_FRAGMENT_UNIFORM_VECTORS, Int MAX_VARYING_VECTORS, Int MAX_VERTEX_UNIFORM_COMPONENTS,
    Int MAX_FRAGMENT_UNIFORM_COMPONENTS, Int MAX_VARYING_COMPONENTS,
    Int MAX_VERTEX_OUTPUT_COMPONENTS, Int MAX_FRAGMENT_INPUT_COMPONENTS,
    Int MAX_VERTEX_UNIFORM_BLOCKS, Int MAX_FRAGMENT_UNIFORM_BLOCKS, Int MAX_COMBINED_UNIFORM_BLOCKS,
    Int MAX_UNIFORM_BUFFER_BINDINGS, Int MAX_UNIFORM_BLOCK_SIZE,
    Int MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS, Int MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS,
    Int UNIFORM_BUFFER_OFFSET_ALIGNMENT, Int MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS,
    Int MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS, Int MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS,
    Int MIN_PROGRAM_TEXEL_OFFSET, Int MAX_PROGRAM_TEXEL_OFFSET, Int MAX_ELEMENTS_INDICES,
    Int MAX_ELEMENTS_VERTICES, Int MAX_ELEMENT_INDEX, Int SUBPIXEL_BITS, Int MAX_VIEWPORT_DIMS[0],
    Int MAX_VIEWPORT_DIMS[1], Float ALIASED_LINE_WIDTH_RANGE[0], Float ALIASED_LINE_WIDTH_RANGE[1],
    Float ALIASED_POINT_SIZE_RANGE[0], Float ALIASED_POINT_SIZE_RANGE[1],
    Float MAX_TEXTURE_LOD_BIAS, Float MAX_TEXTURE_MAX_ANISOTROPY_EXT,
};

#[derive(Debug, PartialEq)]
pub struct Extension {
    /// What a game is told.
    pub name: &'static str,
    pub webgl: &'static str,
    /// A driver has it if it lists any of these. With none, it is part of OpenGL ES 3.0.
    pub driver: &'static [&'static str],
}

macro_rules! extensions {
    ($($constant:ident = $name:literal, $webgl:literal, $driver:expr;)*) => {
        /// Each one's place is its bit in the reply.
        pub const EXTENSIONS: &[Extension] = &[$(extension::$constant),*];

        pub mod extension {
            use super::Extension;

            $(pub const $constant: Extension = Extension { name: $name, webgl: $webgl, driver: &$driver };)*
        }
    };
}

extensions! {
    ANISOTROPY = "GL_EXT_texture_filter_anisotropic", "EXT_texture_filter_anisotropic",
        ["GL_EXT_texture_filter_anisotropic"];
    FLOAT_TARGETS = "GL_EXT_color_buffer_float", "EXT_color_buffer_float",
        ["GL_EXT_color_buffer_float"];
    HALF_FLOAT_TARGETS = "GL_EXT_color_buffer_half_float", "EXT_color_buffer_half_float",
        ["GL_EXT_color_buffer_half_float", "GL_EXT_color_buffer_float"];
    FLOAT_BLEND = "GL_EXT_float_blend", "EXT_float_blend", ["GL_EXT_float_blend"];
    FLOAT_LINEAR = "GL_OES_texture_float_linear", "OES_texture_float_linear",
        ["GL_OES_texture_float_linear"];
    S3TC = "GL_EXT_texture_compression_s3tc", "WEBGL_compressed_texture_s3tc",
        ["GL_EXT_texture_compression_s3tc", "GL_ANGLE_texture_compression_dxt5"];
    S3TC_SRGB = "GL_EXT_texture_compression_s3tc_srgb", "WEBGL_compressed_texture_s3tc_srgb",
        ["GL_EXT_texture_compression_s3tc_srgb", "GL_NV_sRGB_formats"];
    RGTC = "GL_EXT_texture_compression_rgtc", "EXT_texture_compression_rgtc",
        ["GL_EXT_texture_compression_rgtc"];
    BPTC = "GL_EXT_texture_compression_bptc", "EXT_texture_compression_bptc",
        ["GL_EXT_texture_compression_bptc"];
    ETC = "GL_ANGLE_compressed_texture_etc", "WEBGL_compressed_texture_etc", [];
    ASTC = "GL_KHR_texture_compression_astc_ldr", "WEBGL_compressed_texture_astc",
        ["GL_KHR_texture_compression_astc_ldr"];
}
