use super::sys;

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

/// The system's cursors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum CursorShape {
    Arrow,
    Text,
    Wait,
    Crosshair,
    Progress,
    ResizeNwse,
    ResizeNesw,
    ResizeEw,
    ResizeNs,
    Move,
    NotAllowed,
    Hand,
}

impl Cursor<'_> {
    /// `None` if a picture has too few pixels.
    pub(super) fn to_raw(self) -> Option<sys::Cursor> {
        match self {
            Self::Shape(shape) => Some(sys::Cursor {
                shape: shape as u32,
                pixels: std::ptr::null(),
                size: [0; 2],
                hot: [0; 2],
            }),
            Self::Picture { pixels, size, hot } => {
                let is_whole = pixels.len() as u64 >= u64::from(size[0]) * u64::from(size[1]);
                is_whole.then_some(sys::Cursor { shape: 0, pixels: pixels.as_ptr(), size, hot })
            }
        }
    }
}
