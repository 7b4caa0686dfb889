//! Input, as events and as state.

use crate::input::{EVENT_WORDS, Event, STATE_WORDS};
use crate::{Call, Stop};

/// With no event by the timeout, it gives one of type zero.
pub fn event_wait(call: &mut Call, timeout: u64, address: u32) -> Result<(), Stop> {
    call.pump()?;
    call.memory.check(address, 4 * EVENT_WORDS as u64)?;
    let game = call.game;
    let event = game.recorder.through("events", || {
        let deadline = call.deadline(timeout);
        let event = game.media.events.lock().pop();
        if event.is_none() && !call.has_passed(deadline) {
            return Err(call.idle(deadline));
        }
        Ok(event)
    })?;
    Ok(call.memory.put_words(address, event.map_or([0; EVENT_WORDS], Event::to_words))?)
}

pub fn input_read(call: &mut Call, address: u32) -> Result<(), Stop> {
    call.pump()?;
    call.memory.check(address, 4 * STATE_WORDS as u64)?;
    let game = call.game;
    let state = game.recorder.through("input", || Ok(game.media.events.lock().read_state()))?;
    Ok(call.memory.put_words(address, state.to_words())?)
}

pub fn input_read_locks(call: &mut Call, address: u32) -> Result<(), Stop> {
    call.memory.check(address, 4)?;
    let game = call.game;
    let locks = game.recorder.through("locks", || Ok(game.media.events.lock().read_locks()))?;
    Ok(call.memory.put_u32(address, locks.bits())?)
}
