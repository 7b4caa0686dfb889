use sha2::{Digest, Sha256};

use super::{PixelFormat, Size};
use crate::abi::{self, Numbered};
use crate::{Errno, GuestMemory};

const PIXEL_BYTES: usize = 4;

/// A presented picture, top row first, with no gap between rows. The default has no pixels.
#[derive(Clone, Default)]
pub struct Frame {
    size: Size,
    format: PixelFormat,
    pixels: Vec<[u8; PIXEL_BYTES]>,
}

impl Frame {
    /// `None` unless there is exactly one pixel for each place.
    pub fn new(size: Size, format: PixelFormat, pixels: Vec<[u8; PIXEL_BYTES]>) -> Option<Self> {
        let area = u64::from(size.width) * u64::from(size.height);
        (pixels.len() as u64 == area).then_some(Self { size, format, pixels })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn format(&self) -> PixelFormat {
        self.format
    }

    pub fn pixels(&self) -> &[[u8; PIXEL_BYTES]] {
        &self.pixels
    }

    /// Names the frame as the game presented it, alike in every player.
    pub fn digest(&self) -> String {
        let header = [self.size.width, self.size.height, self.format as u32].map(u32::to_le_bytes);
        let hash = Sha256::new_with_prefix(header.as_flattened());
        hex::encode(&hash.chain_update(self.pixels.as_flattened()).finalize()[..8])
    }

    pub fn into_pixels(self) -> Vec<[u8; PIXEL_BYTES]> {
        self.pixels
    }

    /// It allocates only to grow.
    pub fn copy_from(&mut self, picture: &Picture) -> Result<(), Errno> {
        (self.size, self.format) = (picture.size, picture.format);
        self.pixels.resize(self.size.width as usize * self.size.height as usize, [0; PIXEL_BYTES]);
        picture.copy_to(self.pixels.as_flattened_mut())
    }
}

/// A frame that is still in the game's memory, so that a player can copy it just once.
pub struct Picture<'a> {
    pub size: Size,
    pub format: PixelFormat,
    memory: &'a dyn GuestMemory,
    top_row: u32,
    stride: i64,
}

impl<'a> Picture<'a> {
    /// Reads a `bb_frame`.
    pub(crate) fn read(
        memory: &'a dyn GuestMemory,
        description: u32,
        max_side: u32,
    ) -> Result<Self, Errno> {
        let abi::Frame { pixels: top_row, width, height, stride, format } =
            memory.read(description)?;
        let format = PixelFormat::from_number(format)?;
        let size = Size { width, height };
        check_size(size, max_side)?;
        let row_bytes = i64::from(width) * PIXEL_BYTES as i64;
        let stride = if stride == 0 { row_bytes } else { stride.into() };
        if width == 0 || height == 0 || stride.abs() < row_bytes {
            return Err(Errno::Invalid);
        }
        let picture = Self { size, format, memory, top_row, stride };
        // Before a player allocates, so that a frame is never larger than the memory that it is in.
        for row in [0, height - 1] {
            memory.check(picture.row_address(row)?, row_bytes as u64)?;
        }
        Ok(picture)
    }

    /// `into` has room for exactly its pixels, which go top row first with no gap between rows.
    pub fn copy_to(&self, into: &mut [u8]) -> Result<(), Errno> {
        let row_bytes = self.size.width as usize * PIXEL_BYTES;
        if self.stride == row_bytes as i64 {
            return Ok(self.memory.copy_out(self.top_row, into)?);
        }
        for (row, pixels) in (0..).zip(into.chunks_exact_mut(row_bytes)) {
            self.memory.copy_out(self.row_address(row)?, pixels)?;
        }
        Ok(())
    }

    fn row_address(&self, row: u32) -> Result<u32, Errno> {
        let offset = self.stride.checked_mul(row.into());
        let address = offset.and_then(|offset| offset.checked_add(self.top_row.into()));
        address.and_then(|address| u32::try_from(address).ok()).ok_or(Errno::Fault)
    }
}

pub(crate) fn check_size(Size { width, height }: Size, max_side: u32) -> Result<(), Errno> {
    if width.max(height) > max_side {
        tracing::warn!(
            "refused a picture of {width} × {height}: the limit is {max_side} pixels a side; \
             raise it with --max-frame"
        );
        return Err(Errno::Range);
    }
    Ok(())
}
