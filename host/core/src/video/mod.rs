//! Frames, cursors, dialogs and requests of the window, as plain data.

mod cursor;
mod dialog;
mod frame;
mod monitor;
mod pacing;
mod viewport;
mod window;

pub use cursor::Cursor;
pub use dialog::Dialog;
pub(crate) use frame::check_size;
pub use frame::{Frame, PixelFormat};
pub use monitor::Monitor;
pub use pacing::FrameTimes;
pub(crate) use pacing::{Pacer, SECOND, STANDARD_PERIOD};
pub use viewport::{Scaling, Size, Viewport};
pub(crate) use window::DEFAULT_SIZE;
pub use window::{Pointer, SurfaceSettings, WindowRequest};
