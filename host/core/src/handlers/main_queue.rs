//! Handing work to the game's main thread.

use crate::main_queue::MAIN_THREAD;
use crate::{Call, Errno, Stop};

/// How long a worker waits for a job to start before the log says so.
const STALL: u64 = 2_000_000_000;

pub fn main_post(call: &mut Call, function: u32, data: u32, delay: u64) -> Result<(), Stop> {
    let due = call.started().saturating_add(delay);
    call.game.main_queue.lock().push(due, function, data)?;
    call.game.waker.wake();
    Ok(())
}

/// A job that has begun is always waited for, whatever the timeout: it may use the caller's stack.
pub fn main_run(call: &mut Call, function: u32, data: u32, timeout: u64) -> Result<(), Stop> {
    if call.thread == MAIN_THREAD {
        call.attempt.step += 1;
        return if call.attempt.step == 1 { Err(Stop::RunJob { function, data }) } else { Ok(()) };
    }
    let (due, deadline) = (call.started(), call.deadline(timeout));
    let mut queue = call.game.main_queue.lock();
    if call.attempt.step == 0 {
        call.attempt.step = queue.push(due, function, data)?;
        call.game.waker.wake();
    }
    let id = call.attempt.step;
    let Some(place) = queue.find(due, id) else {
        queue.reported.remove(&id);
        return if queue.running == Some(id) { Err(Stop::Park { deadline: None }) } else { Ok(()) };
    };
    if call.has_passed(deadline) {
        queue.waiting.remove(place);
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

pub fn main_pump(call: &mut Call) -> Result<(), Stop> {
    call.pump()
}

pub fn main_is_current(call: &mut Call, out: u32) -> Result<(), Stop> {
    Ok(call.memory.put_u32(out, (call.thread == MAIN_THREAD).into())?)
}
