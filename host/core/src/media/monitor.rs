//! The screen that the game's window is on.

use serde::{Deserialize, Serialize};

use super::Size;
use super::pacing::{SECOND, STANDARD_PERIOD};
use crate::{Call, Stop};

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

/// Writes a `bb_monitor`, once the player has found one.
pub(super) fn monitor_read(call: &mut Call, address: u32) -> Result<(), Stop> {
    call.memory.check(address, 16)?;
    let game = call.game;
    let Monitor { pixels, scale, refresh_period } = game.tape.through("monitor", || {
        game.media.backends.display.monitor().ok_or(Stop::Park { deadline: None })
    })?;
    let rate = SECOND as f32 / refresh_period.max(1) as f32;
    let words = [pixels.width, pixels.height, scale.to_bits(), rate.to_bits()];
    Ok(call.memory.put_words(address, words)?)
}
