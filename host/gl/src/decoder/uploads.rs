//! The sixteen commands that give a texture pixels: whole or part, plain or compressed, flat or deep,
//! from the command or from a buffer.

use super::Decoder;
use super::fault::{BAD_ENUM, BAD_OPERATION, BAD_VALUE, Fault, Outcome, WRONG_LENGTH, require};
use super::layout::{Layout, UNPACK};
use super::textures::{Image, define};
use crate::consts::*;
use crate::pixels::{CompressedFormat, Format, bytes_per_pixel};
use crate::table::extension::{ASTC, ETC};

pub(super) const NOT_CLEARED: Fault = Fault::Driver("could not clear new storage");

/// Its fields are named as the commands' parameters.
#[derive(Clone, Copy)]
pub(super) struct Upload<'a> {
    pub is_part: bool,
    pub is_compressed: bool,
    pub is_from_buffer: bool,
    pub target: u32,
    pub level: u32,
    pub internal_format: u32,
    pub x: u32,
    pub y: u32,
    pub z: u32,
    pub width: u32,
    pub height: u32,
    pub depth: u32,
    pub format: u32,
    pub pixel_type: u32,
    pub data: Option<&'a [u8]>,
    pub offset: usize,
    /// Of compressed data in a buffer.
    pub size: u32,
    pub alignment: u32,
    pub row_length: u32,
    pub image_height: u32,
    pub skip_pixels: u32,
    pub skip_rows: u32,
    pub skip_images: u32,
}

impl Upload<'_> {
    #[rustfmt::skip]
    pub const PLAIN: Self = Self {
        is_part: false, is_compressed: false, is_from_buffer: false,
        target: 0, level: 0, internal_format: 0, x: 0, y: 0, z: 0, width: 0, height: 0, depth: 1,
        format: 0, pixel_type: 0, data: None, offset: 0, size: 0,
        alignment: 1, row_length: 0, image_height: 0, skip_pixels: 0, skip_rows: 0, skip_images: 0,
    };

    /// All of an image, in the first format and type that suit it, with no data.
    pub fn zeros(target: u32, level: u32, image: Image) -> Self {
        let Image { internal_format, size: [width, height, depth] } = image;
        let plain = Format::of(internal_format);
        let format = plain.map_or(internal_format, |plain| plain.format);
        let pixel_type = plain.and_then(|plain| plain.types.first().copied()).unwrap_or(NONE);
        let kind = Self { is_compressed: plain.is_none(), format, pixel_type, ..Self::PLAIN };
        Self { target, level, internal_format, width, height, depth, ..kind }
    }

    fn extent(&self) -> [u32; 3] {
        [self.width, self.height, self.depth]
    }

    fn layout(&self) -> Layout {
        let Self {
            alignment, row_length, image_height, skip_pixels, skip_rows, skip_images, ..
        } = *self;
        Layout { alignment, row_length, image_height, skip_pixels, skip_rows, skip_images }
    }

    /// How many bytes the driver reads.
    fn span(&self) -> Outcome<u64> {
        if self.is_compressed {
            let internal_format = if self.is_part { self.format } else { self.internal_format };
            let bytes = Image { internal_format, size: self.extent() }.bytes();
            return require(bytes <= i32::MAX as u64, BAD_VALUE).map(|()| bytes);
        }
        let pixel_bytes = bytes_per_pixel(self.format, self.pixel_type).ok_or(BAD_ENUM)?;
        self.layout().span(self.extent(), pixel_bytes)
    }

    /// The table's combinations are WebGL 2's. A driver takes more, whose cost we would not know.
    fn check_combination(&self, internal_format: u32) -> Outcome {
        let suits = match Format::of(internal_format) {
            Some(plain) => plain.format == self.format && plain.types.contains(&self.pixel_type),
            None => self.is_compressed && (!self.is_part || self.format == internal_format),
        };
        require(suits, BAD_OPERATION)
    }
}

impl Decoder {
    pub(super) fn upload(&mut self, upload: Upload) -> Outcome {
        let Upload { target, level, internal_format, .. } = upload;
        let texture = self.textures.bound(target)?;
        self.textures.check_size(target, level, upload.extent())?;
        if !upload.is_part {
            let image = Image { internal_format, size: upload.extent() };
            upload.check_combination(internal_format)?;
            self.check_compressed(image, level)?;
            self.check_source(&upload)?;
            return define(&texture, [((level, target), image)], || self.transfer(&upload));
        }
        let image = texture.state.borrow().images.get(&(level, target)).copied();
        let image = image.ok_or(BAD_OPERATION)?;
        check_inside([upload.x, upload.y, upload.z], upload.extent(), image)?;
        upload.check_combination(image.internal_format)?;
        self.check_source(&upload)?;
        self.transfer(&upload)
    }

    /// The extension must be there, and for most, level zero must be whole blocks.
    pub(super) fn check_compressed(&self, image: Image, level: u32) -> Outcome {
        let Some(format) = CompressedFormat::of(image.internal_format) else { return Ok(()) };
        require(self.has(format.extension), BAD_ENUM)?;
        let is_whole = image.size[..2].iter().all(|side| (side << level).is_multiple_of(4));
        require(is_whole || [&ETC, &ASTC].contains(&format.extension), BAD_OPERATION)
    }

    fn check_source(&self, upload: &Upload) -> Outcome {
        let (buffer, span) = (self.buffer_at(PIXEL_UNPACK_BUFFER), upload.span()?);
        require(buffer.is_some() == upload.is_from_buffer, BAD_OPERATION)?;
        // JavaScript has no array of this type.
        let is_typeless = upload.pixel_type == FLOAT_32_UNSIGNED_INT_24_8_REV;
        require(!is_typeless || upload.data.is_none(), BAD_OPERATION)?;
        let wrong_length = if upload.is_compressed { BAD_VALUE } else { WRONG_LENGTH };
        let Some(buffer) = buffer else {
            return require(upload.data.is_none_or(|data| data.len() as u64 == span), wrong_length);
        };
        require(!upload.is_compressed || u64::from(upload.size) == span, wrong_length)?;
        let room = buffer.state.borrow().size.checked_sub(upload.offset);
        require(room.is_some_and(|room| span <= room as u64), BAD_OPERATION)
    }

    /// Fills storage that the driver has just made.
    pub(super) fn zero_image(&self, target: u32, level: u32, image: Image) -> Outcome {
        self.transfer_zeros(Upload { is_part: true, ..Upload::zeros(target, level, image) })
    }

    pub(super) fn transfer_zeros(&self, upload: Upload) -> Outcome {
        let outcome = self.without_buffer_at(PIXEL_UNPACK_BUFFER, || self.transfer(&upload));
        outcome.map_err(|fault| if matches!(fault, Fault::Error(_)) { NOT_CLEARED } else { fault })
    }

    /// Its source must have passed [`Self::check_source`], or be zeros with no buffer bound.
    fn transfer(&self, upload: &Upload) -> Outcome {
        let Upload { target, level, internal_format: internal, format, pixel_type, .. } = *upload;
        let Upload { x, y, z, width: w, height: h, depth: d, .. } = *upload;
        let (gl, span) = (&self.gl, upload.span()?);
        let (is_deep, size) = (matches!(target, TEXTURE_3D | TEXTURE_2D_ARRAY), span as u32);
        // SAFETY: the driver reads `span` bytes, which the data or the bound buffer has.
        let call = |from: *const u8| unsafe {
            match (upload.is_compressed, upload.is_part, is_deep) {
                (false, false, false) => {
                    gl.TexImage2D(target, level, internal, w, h, 0, format, pixel_type, from)
                }
                (false, false, true) => {
                    gl.TexImage3D(target, level, internal, w, h, d, 0, format, pixel_type, from)
                }
                (false, true, false) => {
                    gl.TexSubImage2D(target, level, x, y, w, h, format, pixel_type, from)
                }
                (false, true, true) => {
                    gl.TexSubImage3D(target, level, x, y, z, w, h, d, format, pixel_type, from)
                }
                (true, false, false) => {
                    gl.CompressedTexImage2D(target, level, internal, w, h, 0, size, from)
                }
                (true, false, true) => {
                    gl.CompressedTexImage3D(target, level, internal, w, h, d, 0, size, from)
                }
                (true, true, false) => {
                    gl.CompressedTexSubImage2D(target, level, x, y, w, h, format, size, from)
                }
                (true, true, true) => {
                    gl.CompressedTexSubImage3D(target, level, x, y, z, w, h, d, format, size, from)
                }
            }
        };
        gl.checked(|| {
            if upload.is_from_buffer {
                upload
                    .layout()
                    .during(gl, UNPACK, || call(std::ptr::without_provenance(upload.offset)));
            } else {
                self.zeros.unless(upload.data, span as usize, |data| call(data.as_ptr()));
            }
        })
    }
}

pub(super) fn check_inside(start: [u32; 3], extent: [u32; 3], image: Image) -> Outcome {
    require((0..3).all(|axis| start[axis] + extent[axis] <= image.size[axis]), BAD_VALUE)
}
