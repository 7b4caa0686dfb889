//! How pixels lie in memory.

use std::cell::RefCell;

use super::driver::Driver;
use super::fault::{BAD_OPERATION, BAD_VALUE, Outcome, require};
use crate::consts::*;

/// The pixel store's state. The driver's is [`Self::TIGHT`], except during one transfer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub alignment: u32,
    pub row_length: u32,
    pub skip_pixels: u32,
    pub skip_rows: u32,
    pub image_height: u32,
    pub skip_images: u32,
}

pub(super) const PACK: &[u32] =
    &[PACK_ALIGNMENT, PACK_ROW_LENGTH, PACK_SKIP_PIXELS, PACK_SKIP_ROWS];
#[rustfmt::skip]
pub(super) const UNPACK: &[u32] = &[
    UNPACK_ALIGNMENT, UNPACK_ROW_LENGTH, UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS, UNPACK_IMAGE_HEIGHT,
    UNPACK_SKIP_IMAGES,
];

impl Layout {
    pub const TIGHT: Self = Self {
        alignment: 1,
        row_length: 0,
        skip_pixels: 0,
        skip_rows: 0,
        image_height: 0,
        skip_images: 0,
    };

    /// From the start to the end of the last pixel.
    pub fn span(&self, size: [u32; 3], pixel_bytes: u32) -> Outcome<u64> {
        require(matches!(self.alignment, 1 | 2 | 4 | 8), BAD_VALUE)?;
        let [width, height, depth] = size.map(u128::from);
        let or = |given: u32, default| if given == 0 { default } else { given.into() };
        let [across, down] = [or(self.row_length, width), or(self.image_height, height)];
        let [right, bottom] =
            [width + u128::from(self.skip_pixels), height + u128::from(self.skip_rows)];
        require(right <= across && (self.image_height == 0 || bottom <= down), BAD_OPERATION)?;
        if size.contains(&0) {
            return Ok(0);
        }
        let row = (across * u128::from(pixel_bytes)).next_multiple_of(self.alignment.into());
        let rows = (depth + u128::from(self.skip_images) - 1) * down + bottom - 1;
        // Drivers keep strides in 32 bits, even those that one row or one image never uses.
        require(row * down <= i32::MAX as u128, BAD_OPERATION)?;
        u64::try_from(rows * row + right * u128::from(pixel_bytes)).map_err(|_| BAD_OPERATION)
    }

    /// `names` is [`PACK`] or [`UNPACK`].
    pub fn during<T>(&self, gl: &Driver, names: &[u32], transfer: impl FnOnce() -> T) -> T {
        if *self == Self::TIGHT {
            return transfer();
        }
        self.set(gl, names);
        let result = transfer();
        Self::TIGHT.set(gl, names);
        result
    }

    fn set(&self, gl: &Driver, names: &[u32]) {
        let Self { alignment, row_length, skip_pixels, skip_rows, image_height, skip_images } =
            *self;
        let values = [alignment, row_length, skip_pixels, skip_rows, image_height, skip_images];
        names.iter().zip(values).for_each(|(&name, value)| gl.PixelStorei(name, value));
    }
}

/// What new storage is filled with. It is never written, so the system gives it no pages.
#[derive(Default)]
pub(super) struct Zeros(RefCell<Vec<u8>>);

impl Zeros {
    const MAX_KEPT_BYTES: usize = 64 << 20;

    /// Calls `use_it` with the data, or if there is none, with so many zeros.
    pub fn unless<T>(
        &self,
        data: Option<&[u8]>,
        bytes: usize,
        use_it: impl FnOnce(&[u8]) -> T,
    ) -> T {
        match data {
            Some(data) => use_it(data),
            None if bytes > Self::MAX_KEPT_BYTES => use_it(&vec![0; bytes]),
            None => {
                if self.0.borrow().len() < bytes {
                    self.0.replace(vec![0; bytes.next_power_of_two()]);
                }
                use_it(&self.0.borrow()[..bytes])
            }
        }
    }
}
