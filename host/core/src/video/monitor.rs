//! The screen that the game's window is on.

use serde::{Deserialize, Serialize};

use super::Size;
use super::pacing::STANDARD_PERIOD;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monitor {
    /// In the screen's own pixels.
    pub pixels: Size,
    /// How many of those make one unit of the desktop.
    pub scale: f32,
    /// Nanoseconds from one refresh to the next.
    pub refresh_period: u64,
}

impl Monitor {
    /// What a game is told when there is none.
    pub const HEADLESS: Self = Self {
        pixels: Size { width: 1280, height: 800 },
        scale: 1.0,
        refresh_period: STANDARD_PERIOD,
    };
}
