//! The game's own main-thread queue: functions that its workers hand to its main thread.

use std::collections::{BTreeMap, HashSet};

use crate::abi::{Import, import_table};
use crate::{Call, Errno, Stop, main_queue};

pub(crate) const IMPORTS: &[Import] = import_table! {
    main_queue::main_post(function: u32, data: u32, delay: u64);
    main_queue::main_run(function: u32, data: u32, timeout: u64);
    main_queue::main_pump();
    main_queue::main_is_current(out: u32);
};

const MAIN_THREAD: u32 = 0;
const MAX_JOBS: usize = 65536;
/// How long a worker waits for a job to start before the log says so.
const STALL: u64 = 2_000_000_000;
const TRACK: &str = "main-thread job";

#[derive(Default)]
pub(crate) struct MainQueue {
    /// Function and data, by the time due and then by id.
    waiting: BTreeMap<(u64, u64), (u32, u32)>,
    /// Jobs do not nest: one that sleeps or presents runs no others.
    running: Option<u64>,
    /// Jobs that a worker waits for, and whose stall has been logged.
    reported: HashSet<u64>,
    last_id: u64,
}

impl MainQueue {
    fn push(&mut self, due: u64, function: u32, data: u32) -> Result<u64, Errno> {
        if self.waiting.len() >= MAX_JOBS {
            tracing::warn!(
                "{MAX_JOBS} jobs are waiting for the game's main thread, the limit; it must pump"
            );
            return Err(Errno::Again);
        }
        self.last_id += 1;
        self.waiting.insert((due, self.last_id), (function, data));
        Ok(self.last_id)
    }
}

impl Call<'_> {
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
        if self.thread != MAIN_THREAD || self.game.tape.is_replaying() {
            return Stop::Park { deadline };
        }
        self.start_job(self.game.clock.monotonic()).unwrap_or_else(|| {
            let queue = self.game.main_queue.lock();
            let next = queue.waiting.keys().next().filter(|_| queue.running.is_none());
            Stop::Park { deadline: deadline.into_iter().chain(next.map(|&(due, _)| due)).min() }
        })
    }

    fn start_job(&mut self, now: u64) -> Option<Stop> {
        let mut queue = self.game.main_queue.lock();
        if queue.running.is_some() {
            return None;
        }
        let first_due =
            || queue.waiting.keys().next().filter(|&&(due, _)| due <= now).map(|&(_, id)| id);
        let id = self.game.tape.occasion(TRACK, first_due)?;
        let key = *queue.waiting.keys().find(|key| key.1 == id)?;
        let (function, data) = queue.waiting.remove(&key)?;
        queue.running = Some(id);
        self.attempt.ran_job = true;
        Some(Stop::RunJob { function, data })
    }

    /// The shim tries a call again only when the job that it started has returned.
    pub(crate) fn finish_job(&mut self) {
        if std::mem::take(&mut self.attempt.ran_job) {
            self.game.main_queue.lock().running = None;
            self.game.bell.ring();
        }
    }
}

fn main_post(call: &mut Call, function: u32, data: u32, delay: u64) -> Result<(), Stop> {
    let due = call.started().saturating_add(delay);
    call.game.main_queue.lock().push(due, function, data)?;
    call.game.bell.ring();
    Ok(())
}

/// A job that has begun is always waited for, whatever the timeout: it may use the caller's stack.
fn main_run(call: &mut Call, function: u32, data: u32, timeout: u64) -> Result<(), Stop> {
    if call.thread == MAIN_THREAD {
        call.attempt.step += 1;
        return if call.attempt.step == 1 { Err(Stop::RunJob { function, data }) } else { Ok(()) };
    }
    let (due, deadline) = (call.started(), call.deadline(timeout));
    let mut queue = call.game.main_queue.lock();
    if call.attempt.step == 0 {
        call.attempt.step = queue.push(due, function, data)?;
        call.game.bell.ring();
    }
    let id = call.attempt.step;
    if !queue.waiting.contains_key(&(due, id)) {
        queue.reported.remove(&id);
        return if queue.running == Some(id) { Err(Stop::Park { deadline: None }) } else { Ok(()) };
    }
    if call.has_passed(deadline) {
        queue.waiting.remove(&(due, id));
        queue.reported.remove(&id);
        return Err(Errno::TimedOut.into());
    }
    let stall = Some(due + STALL).filter(|_| !queue.reported.contains(&id));
    if call.has_passed(stall) {
        queue.reported.insert(id);
        tracing::warn!(
            "a thread has waited 2 s for the game's main thread to run its job; the main thread must \
             present, poll, sleep or pump, and must not join a thread that waits for it"
        );
    }
    Err(Stop::Park { deadline: deadline.into_iter().chain(stall).min() })
}

fn main_pump(call: &mut Call) -> Result<(), Stop> {
    call.pump()
}

fn main_is_current(call: &mut Call, out: u32) -> Result<(), Stop> {
    Ok(call.memory.put_u32(out, (call.thread == MAIN_THREAD).into())?)
}
