//! What the calls on requests and WebSockets share.
//!
//! Each call that can wait takes a timeout, and gives `EAGAIN` when that passes. Each does all its
//! work inside the recorder, so a replay never reaches the tables or the backend.

use std::sync::atomic::Ordering::Relaxed;

use crate::net::Net;
use crate::{Call, Errno, Stop};

pub const MAX_URL_BYTES: usize = 32 << 10;

/// Parks the call until `attempt` gives something, and counts that as time blocked on the network.
pub fn wait<T>(
    call: &mut Call,
    timeout: u64,
    attempt: impl FnOnce(&Call) -> Result<Option<T>, Errno>,
) -> Result<T, Stop> {
    // `step` is how much of this call's wait has been counted.
    let waited = call.game.clock.monotonic().saturating_sub(call.started());
    let uncounted = waited.saturating_sub(std::mem::replace(&mut call.attempt.step, waited));
    call.game.usage.blocked_on_network.fetch_add(uncounted, Relaxed);

    let deadline = call.deadline(timeout);
    match attempt(call)? {
        Some(value) => Ok(value),
        None if call.has_passed(deadline) => Err(Errno::Again.into()),
        None => Err(Stop::Park { deadline }),
    }
}

/// Gives the game as much of a text as fits, and its whole length.
pub fn give_text(
    call: &mut Call,
    [buffer, capacity, length]: [u32; 3],
    text: impl FnOnce(&Net) -> Result<Vec<u8>, Errno>,
) -> Result<(), Stop> {
    call.memory.check(buffer, capacity.into())?;
    let text = call.game.recorder.through("net-text", || Ok(text(&call.game.net)?))?;
    call.memory.copy_in(buffer, &text[..text.len().min(capacity as usize)])?;
    Ok(call.memory.put_u32(length, text.len() as u32)?)
}
