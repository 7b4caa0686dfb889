//! What a player needs in order to run a game's OpenGL. The commands themselves are `brinebox-gl`'s
//! business: here they are only bytes.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::GuestMemory;
use crate::video::Size;

pub const MAX_CONTEXTS: usize = crate::abi::MAX_GL_CONTEXTS;
pub const MAX_BATCH_BYTES: u32 = 1 << 20;

/// Runs batches of commands, each context's in order. No method may wait: one that gives `Pending`
/// calls the game's waker when it is worth asking again. A context has one request at a time.
pub trait Gpu: Send + Sync {
    /// Is answered by an empty reply, or by a loss. No number is used twice.
    fn open(&self, game: &Game, context: u32, settings: ContextSettings);

    /// Copies the batch, or if it is `Pending`, takes none of it.
    fn submit(&self, game: &Game, context: u32, batch: Batch) -> Poll<Result<(), Lost>>;

    /// Replaces `reply` with the answer to an opening, or to a batch that asks or swaps.
    fn take_reply(&self, game: &Game, context: u32, reply: &mut Vec<u8>) -> Poll<Result<(), Lost>>;

    /// Follows every opening, even one that failed, unless the game ends first.
    fn close(&self, game: &Game, context: u32);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContextSettings {
    /// Of the default framebuffer, which may be resized up to `max_side`.
    pub size: Size,
    pub max_side: u32,
    pub alpha: bool,
    pub depth: bool,
    pub stencil: bool,
    pub antialias: bool,
    /// The default framebuffer keeps its picture after a swap.
    pub preserve: bool,
    /// The game would rather have no context than one that draws in software.
    pub hardware_only: bool,
}

/// Whole words within the memory, and at most [`MAX_BATCH_BYTES`]. There may be none.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub memory: &'a dyn GuestMemory,
    pub address: u32,
    pub length: u32,
    pub ending: BatchEnding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BatchEnding {
    /// There is no reply.
    Flush,
    Ask,
    /// The backend shows the default framebuffer. It may reply a frame ahead of that, unless this is
    /// the game's last.
    Swap {
        is_last: bool,
    },
}

/// The context is gone for good, or never was. The sentence tells the person why, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lost(pub String);

pub(super) struct NoGpu;

impl NoGpu {
    fn refusal() -> Poll<Result<(), Lost>> {
        Poll::Ready(Err(Lost("cannot make an OpenGL context: this player has no OpenGL".into())))
    }
}

impl Gpu for NoGpu {
    fn open(&self, _: &Game, _: u32, _: ContextSettings) {}

    fn submit(&self, _: &Game, _: u32, _: Batch) -> Poll<Result<(), Lost>> {
        Self::refusal()
    }

    fn take_reply(&self, _: &Game, _: u32, _: &mut Vec<u8>) -> Poll<Result<(), Lost>> {
        Self::refusal()
    }

    fn close(&self, _: &Game, _: u32) {}
}

/// For `--stats`. A swap is not counted as a round trip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GlUsage {
    pub round_trips: u64,
    pub round_trips_in_last_frame: u64,
    pub bytes: u64,
    pub(crate) round_trips_at_last_swap: u64,
}

#[derive(Default)]
pub(crate) struct Contexts {
    /// There are so few that a map would only make the web player larger.
    pub open: Vec<Context>,
    pub last_handle: u32,
    /// Why the last opening failed.
    pub refusal: String,
    pub reply: Vec<u8>,
}

pub(crate) struct Context {
    pub handle: u32,
    /// Whether a call is waiting for a reply.
    pub is_busy: bool,
    /// As the backend said. In a replay the game is told what was recorded instead.
    pub loss: Option<Lost>,
    pub told_loss: Option<Lost>,
}
