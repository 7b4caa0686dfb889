//! What a player needs in order to play sound.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::platform::Clock;
use crate::video::SECOND;

const RATES: RangeInclusive<u32> = 4_000..=192_000;
const MAX_QUEUED_SECONDS: u32 = 4;

/// Left and right, each from -1 to 1.
pub type StereoFrame = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AudioFormat {
    /// The game's frames a second.
    pub rate: u32,
    /// The most frames that the game may have queued.
    pub capacity: u32,
}

impl AudioFormat {
    pub fn is_valid(&self) -> bool {
        RATES.contains(&self.rate) && self.capacity <= self.rate * MAX_QUEUED_SECONDS
    }

    /// How many nanoseconds these frames last, rounded up.
    pub fn duration(&self, frames: u32) -> u64 {
        (u64::from(frames) * SECOND).div_ceil(self.rate.into())
    }
}

pub trait Speaker: Send + Sync {
    /// Never fails: with nothing to play on, it gives a [`SilentStream`]. A game has one stream at a
    /// time.
    fn open(&self, game: &Game, format: AudioFormat) -> Box<dyn AudioStream>;
}

/// Plays what is pushed, in order, and silence whenever that runs out. Frames are the game's.
pub trait AudioStream: Send {
    /// Frames pushed and not yet played; zero once it has run dry.
    fn queued(&mut self) -> u32;

    /// Never waits. Only a replay pushes past the capacity, and the excess may be dropped.
    fn push(&mut self, frames: &[StereoFrame]);
}

pub struct Silence;

impl Speaker for Silence {
    fn open(&self, game: &Game, format: AudioFormat) -> Box<dyn AudioStream> {
        Box::new(SilentStream::new(game.clock.clone(), format))
    }
}

/// Uses up frames as the clock advances, so that a game behaves as if it were heard.
pub struct SilentStream {
    clock: Arc<dyn Clock>,
    rate: u32,
    /// When the queue runs dry, in frames since the clock's zero.
    end: Option<u64>,
}

impl SilentStream {
    pub fn new(clock: Arc<dyn Clock>, format: AudioFormat) -> Self {
        Self { clock, rate: format.rate, end: None }
    }

    /// Queues frames, and gives how many frames of silence came between them and the last.
    pub fn append(&mut self, frames: usize) -> u64 {
        let now = self.now();
        let end = self.end.unwrap_or(now);
        self.end = Some(end.max(now) + frames as u64);
        now.saturating_sub(end)
    }

    fn now(&self) -> u64 {
        let (time, rate) = (self.clock.monotonic(), u64::from(self.rate));
        time / SECOND * rate + time % SECOND * rate / SECOND
    }
}

impl AudioStream for SilentStream {
    fn queued(&mut self) -> u32 {
        self.end.unwrap_or(0).saturating_sub(self.now()).try_into().unwrap_or(u32::MAX)
    }

    fn push(&mut self, frames: &[StereoFrame]) {
        self.append(frames.len());
    }
}
