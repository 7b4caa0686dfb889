//! One call from a game, and the ways in which it can stop short of success.

use std::io;

use crate::assets::AssetError;
use crate::job::{Job, QueueError};
use crate::{Errno, Fault, Game, GuestMemory};

/// After `Wait`, `Park` and `RunJob` the shim tries the same call again, so a handler must leave
/// nothing half done when it gives one.
#[derive(Debug)]
pub enum Stop {
    /// The call failed; the game gets this number.
    Errno(Errno),
    /// As `Errno`, with a reason that the SDK can show.
    Asset(AssetError),
    /// This job must complete first.
    Wait(Job),
    /// Nothing to do until the bell rings, or the monotonic clock reaches the deadline.
    Park { deadline: Option<u64> },
    /// The game's main thread must first call its export `brinebox_run_job(function, data)`.
    RunJob { function: u32, data: u32 },
    /// The game ends itself.
    Exit(i32),
    /// The player ends the game, as asked: it has shown its frames, or its recording is over.
    Finished,
}

/// What a call remembers between tries. The shim keeps one for the length of each call.
#[derive(Debug, Default)]
pub struct Attempt {
    started: Option<u64>,
    pub(crate) ran_job: bool,
    /// For a handler that acts once and then waits: it starts at zero, and is the handler's own.
    pub step: u64,
}

pub struct Call<'a> {
    pub game: &'a Game,
    pub memory: &'a mut dyn GuestMemory,
    /// Zero for the game's main thread.
    pub thread: u32,
    pub attempt: &'a mut Attempt,
}

impl Call<'_> {
    /// The monotonic time of the first try, from which a timeout counts.
    pub fn started(&mut self) -> u64 {
        *self.attempt.started.get_or_insert_with(|| self.game.clock.monotonic())
    }

    /// The deadline for a timeout in nanoseconds, where `u64::MAX` means never.
    pub fn deadline(&mut self, timeout: u64) -> Option<u64> {
        (timeout != u64::MAX).then(|| self.started().saturating_add(timeout))
    }

    pub fn has_passed(&self, deadline: Option<u64>) -> bool {
        deadline.is_some_and(|deadline| self.game.clock.monotonic() >= deadline)
    }
}

impl Stop {
    /// The number that the game gets, if this ends the call.
    pub fn errno(&self) -> Option<Errno> {
        match self {
            Self::Errno(errno) => Some(*errno),
            Self::Asset(error) => Some(error.errno()),
            _ => None,
        }
    }
}

impl From<Errno> for Stop {
    fn from(errno: Errno) -> Self {
        Self::Errno(errno)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Errno(fault.into())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Errno(error.into())
    }
}

impl From<QueueError> for Stop {
    fn from(error: QueueError) -> Self {
        Self::Errno(if error == QueueError::Full { Errno::Again } else { Errno::Canceled })
    }
}
