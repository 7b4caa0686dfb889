//! Input, as events and as state.

use crate::abi::{Event, Input};
use crate::{Call, Stop};

/// With no event by the timeout, it gives one of type zero.
pub fn event_wait(call: &mut Call, timeout: u64, address: u32) -> Result<(), Stop> {
    call.pump()?;
    call.memory.check_room::<Event>(address)?;
    let game = call.game;
    let event = game.recorder.through("events", || {
        let deadline = call.deadline(timeout);
        let event = game.media.events.lock().pop();
        if event.is_none() && !call.has_passed(deadline) {
            return Err(call.idle(deadline));
        }
        Ok(event)
    })?;
    Ok(call.memory.write(address, &event.map_or(Event::None, Event::from))?)
}

pub fn input_read(call: &mut Call, address: u32) -> Result<(), Stop> {
    call.pump()?;
    call.memory.check_room::<Input>(address)?;
    let game = call.game;
    let state = game.recorder.through("input", || Ok(game.media.events.lock().read_state()))?;
    Ok(call.memory.write(address, &Input::from(state))?)
}

pub fn input_read_locks(call: &mut Call, address: u32) -> Result<(), Stop> {
    call.memory.check(address, 4)?;
    let game = call.game;
    let locks = game.recorder.through("locks", || Ok(game.media.events.lock().read_locks()))?;
    Ok(call.memory.put_u32(address, locks.bits())?)
}
