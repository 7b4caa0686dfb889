//! One call from a game.

use crate::abi::FOREVER;
use crate::job::Job;
use crate::main_queue::{MAIN_THREAD, QueuedJob};
use crate::{Game, GuestMemory, Stop};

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

/// What a shim does next. After `Wait`, `Park` and `RunJob` it makes the same call again, with the
/// same [`Attempt`]; see [`Stop`] for each.
#[derive(Debug)]
pub enum Outcome {
    /// Return this errno, or zero, to the game.
    Return(u16),
    Wait(Job),
    Park {
        deadline: Option<u64>,
    },
    RunJob {
        function: u32,
        data: u32,
    },
    Exit(i32),
    Finished,
}

impl Call<'_> {
    /// The monotonic time of the first try, from which a timeout counts.
    pub fn started(&mut self) -> u64 {
        *self.attempt.started.get_or_insert_with(|| self.game.clock.monotonic())
    }

    /// The deadline for a timeout in nanoseconds, unless it is for ever.
    pub fn deadline(&mut self, timeout: u64) -> Option<u64> {
        (timeout != FOREVER).then(|| self.started().saturating_add(timeout))
    }

    pub fn has_passed(&self, deadline: Option<u64>) -> bool {
        deadline.is_some_and(|deadline| self.game.clock.monotonic() >= deadline)
    }

    /// On the game's main thread, runs the jobs that were due when this call began. Calls that
    /// present, poll or sleep start with it.
    pub fn pump(&mut self) -> Result<(), Stop> {
        self.game.note_pause(self.thread);
        if self.thread != MAIN_THREAD || self.game.main_queue.lock().waiting.is_empty() {
            return Ok(());
        }
        let started = self.started();
        self.start_job(started).map_or(Ok(()), Err)
    }

    /// Parks a call that presents, polls or sleeps: jobs for the game's main thread run meanwhile.
    pub fn idle(&mut self, deadline: Option<u64>) -> Stop {
        if self.thread != MAIN_THREAD || self.game.recorder.is_replaying() {
            return Stop::Park { deadline };
        }
        self.start_job(self.game.clock.monotonic()).unwrap_or_else(|| {
            let queue = self.game.main_queue.lock();
            let next = queue.waiting.front().filter(|_| queue.running.is_none());
            Stop::Park { deadline: deadline.into_iter().chain(next.map(|job| job.due)).min() }
        })
    }

    fn start_job(&mut self, now: u64) -> Option<Stop> {
        let mut queue = self.game.main_queue.lock();
        if queue.running.is_some() {
            return None;
        }
        let first_due = || queue.waiting.front().filter(|job| job.due <= now).map(|job| job.id);
        let id = self.game.recorder.occasion("main-thread job", first_due)?;
        let place = queue.waiting.iter().position(|job| job.id == id)?;
        let QueuedJob { function, data, .. } = queue.waiting.remove(place)?;
        queue.running = Some(id);
        self.attempt.ran_job = true;
        Some(Stop::RunJob { function, data })
    }

    /// The shim tries a call again only when the job that it started has returned.
    pub(crate) fn finish_job(&mut self) {
        if std::mem::take(&mut self.attempt.ran_job) {
            self.game.main_queue.lock().running = None;
            self.game.waker.wake();
        }
    }
}
