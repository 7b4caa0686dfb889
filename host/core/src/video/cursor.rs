//! What the pointer looks like.

use serde::{Deserialize, Serialize};

use super::Size;
use crate::abi::{self, CURSOR_SIDE, CursorShape, Numbered};
use crate::{Errno, GuestMemory};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cursor {
    /// One of the system's, by its name in CSS.
    Shape(String),
    /// `pixels` are RGBA, not premultiplied, and `hot` is the one among them that points.
    Picture { size: Size, hot: [u32; 2], pixels: Vec<u8> },
}

impl Default for Cursor {
    fn default() -> Self {
        Self::Shape(CursorShape::Arrow.standard_name().into())
    }
}

impl Cursor {
    /// Reads a `bb_cursor`.
    pub(crate) fn read(memory: &dyn GuestMemory, address: u32) -> Result<Self, Errno> {
        let abi::Cursor { shape, pixels, width, height, hot_x, hot_y } = memory.read(address)?;
        if pixels == 0 {
            return Ok(Self::Shape(CursorShape::from_number(shape)?.standard_name().into()));
        }
        if width.max(height) > CURSOR_SIDE {
            return Err(Errno::Range);
        }
        if hot_x >= width || hot_y >= height {
            return Err(Errno::Invalid);
        }
        let pixels = memory.bytes(pixels, 4 * width * height, usize::MAX)?;
        Ok(Self::Picture { size: Size { width, height }, hot: [hot_x, hot_y], pixels })
    }

    pub(super) fn is_valid(&self) -> bool {
        match *self {
            Self::Shape(ref name) => CursorShape::ALL.iter().any(|it| it.standard_name() == name),
            Self::Picture { size: Size { width, height }, hot: [x, y], ref pixels } => {
                let area = || 4 * (width * height) as usize;
                width.max(height) <= CURSOR_SIDE
                    && x < width
                    && y < height
                    && pixels.len() == area()
            }
        }
    }

    /// A picture grows with the frames that it points at, as far as it can be shown.
    pub fn enlarged(&self, zoom: u32) -> Self {
        let Self::Picture { size, hot, pixels } = self else { return self.clone() };
        let zoom = zoom.min(CURSOR_SIDE / size.width.max(size.height)).max(1);
        let (width, height) = (size.width * zoom, size.height * zoom);
        let source = |index: u32| index / width / zoom * size.width + index % width / zoom;
        let pixel = |index| pixels.as_chunks::<4>().0[source(index) as usize];
        Self::Picture {
            size: Size { width, height },
            hot: hot.map(|at| at * zoom),
            pixels: (0..width * height).flat_map(pixel).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_grows_by_whole_pixels_up_to_the_limit() {
        let picture = |width, height, hot, shades: &[u8]| Cursor::Picture {
            size: Size { width, height },
            hot,
            pixels: shades.iter().flat_map(|&shade| [shade; 4]).collect(),
        };
        let doubled = picture(4, 2, [2, 0], &[1, 1, 2, 2, 1, 1, 2, 2]);
        assert_eq!(picture(2, 1, [1, 0], &[1, 2]).enlarged(2), doubled);
        let long = picture(65, 1, [0, 0], &[7; 65]);
        assert_eq!([long.enlarged(0), long.enlarged(2)], [long.clone(), long]);
    }
}
