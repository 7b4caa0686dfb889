//! What a game may ask of its window.

use serde::{Deserialize, Serialize};

use super::{Cursor, Dialog, Pointer, Scaling, Size};

pub(crate) const DEFAULT_SIZE: Size = Size { width: 640, height: 360 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WindowRequest {
    /// The surface was opened, or its settings changed.
    Configure(SurfaceSettings),
    /// Free of control characters.
    Title(String),
    /// A player must leave the person a way out of this, and of [`Pointer::Captured`].
    Fullscreen(bool),
    Pointer(Pointer),
    Cursor(Cursor),
    /// To this pixel of the frame. A player does it only while the pointer is over its window.
    MovePointer([u32; 2]),
    /// The window's inside, in the screen's own pixels. With `None`, the player picks it from
    /// the surface's size, as it does at first.
    WindowSize(Option<Size>),
    /// Shows a dialog until [`crate::Game::answer_dialog`], or takes it away.
    Dialog(Option<Dialog>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SurfaceSettings {
    /// The size of the frames that the game means to present. The player picks the window's from it.
    pub size: Size,
    pub scaling: Scaling,
}

impl Default for SurfaceSettings {
    fn default() -> Self {
        Self { size: DEFAULT_SIZE, scaling: Scaling::default() }
    }
}
