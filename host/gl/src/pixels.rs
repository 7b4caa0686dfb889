//! Formats of pixels, and the room that they take.

use crate::consts::*;
use crate::table::Extension;
use crate::table::extension::{ASTC, BPTC, ETC, RGTC, S3TC, S3TC_SRGB};

/// An internal format that is not compressed.
#[derive(Debug)]
pub struct Format {
    pub internal: u32,
    /// What a driver is likely to spend on each texel.
    pub texel_bytes: u32,
    /// The format of the pixels that can be given for it, and their types.
    pub format: u32,
    pub types: &'static [u32],
}

#[derive(Debug)]
pub struct CompressedFormat {
    pub internal: u32,
    pub block_width: u32,
    pub block_height: u32,
    pub block_bytes: u32,
    pub extension: &'static Extension,
}

const fn format(internal: u32, texel_bytes: u32, format: u32, types: &'static [u32]) -> Format {
    Format { internal, texel_bytes, format, types }
}

const fn blocks(
    internal: u32,
    [block_width, block_height]: [u32; 2],
    block_bytes: u32,
    extension: &'static Extension,
) -> CompressedFormat {
    CompressedFormat { internal, block_width, block_height, block_bytes, extension }
}

/// The unsized come first.
pub const FORMATS: &[Format] = &[
    format(RGBA, 4, RGBA, &[UNSIGNED_BYTE, UNSIGNED_SHORT_4_4_4_4, UNSIGNED_SHORT_5_5_5_1]),
    format(RGB, 4, RGB, &[UNSIGNED_BYTE, UNSIGNED_SHORT_5_6_5]),
    format(LUMINANCE_ALPHA, 2, LUMINANCE_ALPHA, &[UNSIGNED_BYTE]),
    format(LUMINANCE, 1, LUMINANCE, &[UNSIGNED_BYTE]),
    format(ALPHA, 1, ALPHA, &[UNSIGNED_BYTE]),
    format(R8, 1, RED, &[UNSIGNED_BYTE]),
    format(R8_SNORM, 1, RED, &[BYTE]),
    format(R16F, 2, RED, &[HALF_FLOAT, FLOAT]),
    format(R32F, 4, RED, &[FLOAT]),
    format(RG8, 2, RG, &[UNSIGNED_BYTE]),
    format(RG8_SNORM, 2, RG, &[BYTE]),
    format(RG16F, 4, RG, &[HALF_FLOAT, FLOAT]),
    format(RG32F, 8, RG, &[FLOAT]),
    format(RGB8, 4, RGB, &[UNSIGNED_BYTE]),
    format(SRGB8, 4, RGB, &[UNSIGNED_BYTE]),
    format(RGB565, 2, RGB, &[UNSIGNED_SHORT_5_6_5, UNSIGNED_BYTE]),
    format(RGB8_SNORM, 4, RGB, &[BYTE]),
    format(R11F_G11F_B10F, 4, RGB, &[UNSIGNED_INT_10F_11F_11F_REV, HALF_FLOAT, FLOAT]),
    format(RGB9_E5, 4, RGB, &[UNSIGNED_INT_5_9_9_9_REV, HALF_FLOAT, FLOAT]),
    format(RGB16F, 8, RGB, &[HALF_FLOAT, FLOAT]),
    format(RGB32F, 16, RGB, &[FLOAT]),
    format(RGBA8, 4, RGBA, &[UNSIGNED_BYTE]),
    format(SRGB8_ALPHA8, 4, RGBA, &[UNSIGNED_BYTE]),
    format(RGBA8_SNORM, 4, RGBA, &[BYTE]),
    format(RGB5_A1, 2, RGBA, &[UNSIGNED_SHORT_5_5_5_1, UNSIGNED_BYTE, UNSIGNED_INT_2_10_10_10_REV]),
    format(RGBA4, 2, RGBA, &[UNSIGNED_SHORT_4_4_4_4, UNSIGNED_BYTE]),
    format(RGB10_A2, 4, RGBA, &[UNSIGNED_INT_2_10_10_10_REV]),
    format(RGBA16F, 8, RGBA, &[HALF_FLOAT, FLOAT]),
    format(RGBA32F, 16, RGBA, &[FLOAT]),
    format(R8UI, 1, RED_INTEGER, &[UNSIGNED_BYTE]),
    format(R8I, 1, RED_INTEGER, &[BYTE]),
    format(R16UI, 2, RED_INTEGER, &[UNSIGNED_SHORT]),
    format(R16I, 2, RED_INTEGER, &[SHORT]),
    format(R32UI, 4, RED_INTEGER, &[UNSIGNED_INT]),
    format(R32I, 4, RED_INTEGER, &[INT]),
    format(RG8UI, 2, RG_INTEGER, &[UNSIGNED_BYTE]),
    format(RG8I, 2, RG_INTEGER, &[BYTE]),
    format(RG16UI, 4, RG_INTEGER, &[UNSIGNED_SHORT]),
    format(RG16I, 4, RG_INTEGER, &[SHORT]),
    format(RG32UI, 8, RG_INTEGER, &[UNSIGNED_INT]),
    format(RG32I, 8, RG_INTEGER, &[INT]),
    format(RGB8UI, 4, RGB_INTEGER, &[UNSIGNED_BYTE]),
    format(RGB8I, 4, RGB_INTEGER, &[BYTE]),
    format(RGB16UI, 8, RGB_INTEGER, &[UNSIGNED_SHORT]),
    format(RGB16I, 8, RGB_INTEGER, &[SHORT]),
    format(RGB32UI, 16, RGB_INTEGER, &[UNSIGNED_INT]),
    format(RGB32I, 16, RGB_INTEGER, &[INT]),
    format(RGBA8UI, 4, RGBA_INTEGER, &[UNSIGNED_BYTE]),
    format(RGBA8I, 4, RGBA_INTEGER, &[BYTE]),
    format(RGBA16UI, 8, RGBA_INTEGER, &[UNSIGNED_SHORT]),
    format(RGBA16I, 8, RGBA_INTEGER, &[SHORT]),
    format(RGBA32UI, 16, RGBA_INTEGER, &[UNSIGNED_INT]),
    format(RGBA32I, 16, RGBA_INTEGER, &[INT]),
    format(RGB10_A2UI, 4, RGBA_INTEGER, &[UNSIGNED_INT_2_10_10_10_REV]),
    format(DEPTH_COMPONENT16, 2, DEPTH_COMPONENT, &[UNSIGNED_SHORT, UNSIGNED_INT]),
    format(DEPTH_COMPONENT24, 4, DEPTH_COMPONENT, &[UNSIGNED_INT]),
    format(DEPTH_COMPONENT32F, 4, DEPTH_COMPONENT, &[FLOAT]),
    format(DEPTH24_STENCIL8, 4, DEPTH_STENCIL, &[UNSIGNED_INT_24_8]),
    format(DEPTH32F_STENCIL8, 8, DEPTH_STENCIL, &[FLOAT_32_UNSIGNED_INT_24_8_REV]),
    format(STENCIL_INDEX8, 1, NONE, &[]),
];

pub const COMPRESSED_FORMATS: &[CompressedFormat] = &[
    blocks(COMPRESSED_RGB_S3TC_DXT1_EXT, [4, 4], 8, &S3TC),
    blocks(COMPRESSED_RGBA_S3TC_DXT1_EXT, [4, 4], 8, &S3TC),
    blocks(COMPRESSED_RGBA_S3TC_DXT3_EXT, [4, 4], 16, &S3TC),
    blocks(COMPRESSED_RGBA_S3TC_DXT5_EXT, [4, 4], 16, &S3TC),
    blocks(COMPRESSED_SRGB_S3TC_DXT1_EXT, [4, 4], 8, &S3TC_SRGB),
    blocks(COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT, [4, 4], 8, &S3TC_SRGB),
    blocks(COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT, [4, 4], 16, &S3TC_SRGB),
    blocks(COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT, [4, 4], 16, &S3TC_SRGB),
    blocks(COMPRESSED_RED_RGTC1_EXT, [4, 4], 8, &RGTC),
    blocks(COMPRESSED_SIGNED_RED_RGTC1_EXT, [4, 4], 8, &RGTC),
    blocks(COMPRESSED_RED_GREEN_RGTC2_EXT, [4, 4], 16, &RGTC),
    blocks(COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT, [4, 4], 16, &RGTC),
    blocks(COMPRESSED_RGBA_BPTC_UNORM_EXT, [4, 4], 16, &BPTC),
    blocks(COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT, [4, 4], 16, &BPTC),
    blocks(COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT, [4, 4], 16, &BPTC),
    blocks(COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT, [4, 4], 16, &BPTC),
    blocks(COMPRESSED_R11_EAC, [4, 4], 8, &ETC),
    blocks(COMPRESSED_SIGNED_R11_EAC, [4, 4], 8, &ETC),
    blocks(COMPRESSED_RG11_EAC, [4, 4], 16, &ETC),
    blocks(COMPRESSED_SIGNED_RG11_EAC, [4, 4], 16, &ETC),
    blocks(COMPRESSED_RGB8_ETC2, [4, 4], 8, &ETC),
    blocks(COMPRESSED_SRGB8_ETC2, [4, 4], 8, &ETC),
    blocks(COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2, [4, 4], 8, &ETC),
    blocks(COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2, [4, 4], 8, &ETC),
    blocks(COMPRESSED_RGBA8_ETC2_EAC, [4, 4], 16, &ETC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ETC2_EAC, [4, 4], 16, &ETC),
    blocks(COMPRESSED_RGBA_ASTC_4X4_KHR, [4, 4], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_5X4_KHR, [5, 4], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_5X5_KHR, [5, 5], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_6X5_KHR, [6, 5], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_6X6_KHR, [6, 6], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_8X5_KHR, [8, 5], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_8X6_KHR, [8, 6], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_8X8_KHR, [8, 8], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_10X5_KHR, [10, 5], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_10X6_KHR, [10, 6], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_10X8_KHR, [10, 8], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_10X10_KHR, [10, 10], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_12X10_KHR, [12, 10], 16, &ASTC),
    blocks(COMPRESSED_RGBA_ASTC_12X12_KHR, [12, 12], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_4X4_KHR, [4, 4], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_5X4_KHR, [5, 4], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_5X5_KHR, [5, 5], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_6X5_KHR, [6, 5], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_6X6_KHR, [6, 6], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_8X5_KHR, [8, 5], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_8X6_KHR, [8, 6], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_8X8_KHR, [8, 8], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_10X5_KHR, [10, 5], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_10X6_KHR, [10, 6], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_10X8_KHR, [10, 8], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_10X10_KHR, [10, 10], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_12X10_KHR, [12, 10], 16, &ASTC),
    blocks(COMPRESSED_SRGB8_ALPHA8_ASTC_12X12_KHR, [12, 12], 16, &ASTC),
];

/// Each format of pixels, and how many components it has.
pub const COMPONENTS: &[(u32, u32)] = &[
    (RED, 1),
    (RED_INTEGER, 1),
    (ALPHA, 1),
    (LUMINANCE, 1),
    (DEPTH_COMPONENT, 1),
    (RG, 2),
    (RG_INTEGER, 2),
    (LUMINANCE_ALPHA, 2),
    (DEPTH_STENCIL, 2),
    (RGB, 3),
    (RGB_INTEGER, 3),
    (RGBA, 4),
    (RGBA_INTEGER, 4),
];

/// Each type that holds one component, and its bytes.
pub const COMPONENT_TYPES: &[(u32, u32)] = &[
    (BYTE, 1),
    (UNSIGNED_BYTE, 1),
    (SHORT, 2),
    (UNSIGNED_SHORT, 2),
    (HALF_FLOAT, 2),
    (INT, 4),
    (UNSIGNED_INT, 4),
    (FLOAT, 4),
];

/// Each type that holds a whole pixel, and its bytes.
pub const PACKED_TYPES: &[(u32, u32)] = &[
    (UNSIGNED_SHORT_5_6_5, 2),
    (UNSIGNED_SHORT_4_4_4_4, 2),
    (UNSIGNED_SHORT_5_5_5_1, 2),
    (UNSIGNED_INT_2_10_10_10_REV, 4),
    (UNSIGNED_INT_10F_11F_11F_REV, 4),
    (UNSIGNED_INT_5_9_9_9_REV, 4),
    (UNSIGNED_INT_24_8, 4),
    (FLOAT_32_UNSIGNED_INT_24_8_REV, 8),
];

/// `None` if either is unknown. It does not say whether they go together.
pub fn bytes_per_pixel(format: u32, pixel_type: u32) -> Option<u32> {
    let find = |table: &[(u32, u32)], key| table.iter().find(|row| row.0 == key).map(|row| row.1);
    let components = find(COMPONENTS, format)?;
    find(PACKED_TYPES, pixel_type).or_else(|| Some(components * find(COMPONENT_TYPES, pixel_type)?))
}

impl Format {
    pub fn of(internal: u32) -> Option<&'static Self> {
        FORMATS.iter().find(|format| format.internal == internal)
    }
}

impl CompressedFormat {
    /// The memory that one block takes. Few desktop cards read ETC or ASTC, so their drivers keep a
    /// plain copy too.
    pub fn block_cost(&self) -> u32 {
        let is_copied = ["_etc", "_astc"].iter().any(|kind| self.extension.webgl.contains(kind));
        self.block_bytes + u32::from(is_copied) * 4 * self.block_width * self.block_height
    }

    pub fn of(internal: u32) -> Option<&'static Self> {
        COMPRESSED_FORMATS.iter().find(|format| format.internal == internal)
    }

    /// The length of an image's data.
    pub fn bytes(&self, width: u32, height: u32, depth: u32) -> u64 {
        let across = u64::from(width.div_ceil(self.block_width));
        let down = u64::from(height.div_ceil(self.block_height));
        (across * down).saturating_mul(depth.into()).saturating_mul(self.block_bytes.into())
    }
}
