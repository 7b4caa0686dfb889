//! How a game is running, for the overlay and `--stats`.

use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};

use super::{Game, GlUsage};
use crate::video::FrameTimes;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Figures {
    pub frame_times: FrameTimes,
    pub memory_bytes: u64,
    /// In nanoseconds.
    pub blocked_on_network: u64,
    pub audio_underruns: u32,
    pub gl: GlUsage,
}

impl Game {
    pub fn figures(&self) -> Figures {
        Figures {
            frame_times: self.media.frame_times(),
            memory_bytes: self.usage.memory_bytes.load(Relaxed),
            blocked_on_network: self.usage.blocked_on_network.load(Relaxed),
            audio_underruns: self.media.audio_underruns(),
            gl: self.media.gl_usage(),
        }
    }
}
