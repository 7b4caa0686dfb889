//! What passes between the gpu process, the player and the game's process.
//!
//! The player sends one [`Setup`], and then only watches. The game's process sends [`Request`]s, and
//! gets one [`Answer`] to each, in order.

use std::ffi::OsString;

use brinebox_core::gl::ContextSettings;
use brinebox_gl::wire::{MAX_BATCH_BYTES, MAX_REPLY_BYTES};
use brinebox_sandbox::channel::MessageLimits;
use serde::{Deserialize, Serialize};

/// It holds all of a busy frame, so that the game makes the next one while the driver reads this.
pub const COMMANDS_BYTES: u32 = 8 * MAX_BATCH_BYTES;
/// So many requests fit in the channel, so sending one never blocks.
pub const MAX_UNANSWERED: usize = 64;

/// The places of the words that the watchdog reads: one changes after each step of work, and the
/// other is zero while there is none.
pub const PROGRESS: usize = 0;
pub const IS_BUSY: usize = 4;
pub const PULSE_BYTES: u64 = 8;

pub const NO_CARD: &str = "there is no graphics card to draw with, and the game asked for one";

pub const FROM_GAME: MessageLimits =
    MessageLimits { head_bytes: 256, body_bytes: 0, takes_handles: false };
pub const FROM_GPU: MessageLimits =
    MessageLimits { head_bytes: 4096, body_bytes: MAX_REPLY_BYTES, takes_handles: false };

/// Its handles are the channel to the game, the commands' memory, the frames, and the pulse.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub budget_bytes: u64,
    /// For the process as a whole.
    pub memory_bytes: u64,
    pub max_side: u32,
    pub shader_cache: Option<OsString>,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub context: u32,
    pub work: Work,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Work {
    /// The answer's body is the driver's name.
    Open(ContextSettings),
    /// The answer's body is the reply, unless it is a flush.
    Run {
        start: u32,
        length: u32,
        then: Then,
    },
    Close,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Then {
    Nothing,
    Reply,
    Show,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    /// Why the context is lost, if it is.
    pub loss: Option<String>,
    /// Whether the budget has refused anything yet.
    pub is_over_budget: bool,
    /// The card was reset, so this process is of no more use.
    pub is_last: bool,
}
