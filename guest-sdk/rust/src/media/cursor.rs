use super::CursorShape;
use crate::sys;

/// What the pointer looks like while it is visible.
#[derive(Clone, Copy, Debug)]
pub enum Cursor<'a> {
    /// One of the system's.
    Shape(CursorShape),
    /// The game's own. It is enlarged with the frames.
    Picture {
        /// RGBA, not premultiplied, top row first.
        pixels: &'a [[u8; 4]],
        /// Width and height: at most 128 each.
        size: [u32; 2],
        /// The pixel that points.
        hot: [u32; 2],
    },
}

impl Cursor<'_> {
    /// `None` if a picture has too few pixels.
    pub(super) fn to_raw(self) -> Option<sys::Cursor> {
        match self {
            Self::Shape(shape) => Some(sys::Cursor { shape: shape as u32, ..Default::default() }),
            Self::Picture { pixels, size: [width, height], hot: [hot_x, hot_y] } => {
                let is_whole = pixels.len() as u64 >= u64::from(width) * u64::from(height);
                let pixels = pixels.as_ptr().cast();
                is_whole.then_some(sys::Cursor { shape: 0, pixels, width, height, hot_x, hot_y })
            }
        }
    }
}
