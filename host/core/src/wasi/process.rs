//! Arguments, environment, clocks, random numbers and exit.

use crate::{Call, Errno, Stop};

pub const WALL_CLOCK: u32 = 0;
/// After the monotonic clock come the process's and thread's CPU clocks, which read the same.
pub const LAST_CLOCK: u32 = 3;

fn put_strings(call: &mut Call, list: &[String], pointers: u32, strings: u32) -> Result<(), Stop> {
    let mut block = Vec::new();
    let mut addresses = Vec::new();
    for text in list {
        addresses.extend(strings.wrapping_add(block.len() as u32).to_le_bytes());
        block.extend(text.bytes().chain([0]));
    }
    call.memory.copy_in(strings, &block)?;
    Ok(call.memory.copy_in(pointers, &addresses)?)
}

fn put_sizes(call: &mut Call, list: &[String], count_out: u32, size_out: u32) -> Result<(), Stop> {
    call.memory.put_u32(count_out, list.len() as u32)?;
    Ok(call
        .memory
        .put_u32(size_out, list.iter().map(|text| text.len() + 1).sum::<usize>() as u32)?)
}

pub fn args_get(call: &mut Call, pointers: u32, strings: u32) -> Result<(), Stop> {
    put_strings(call, &call.game.arguments, pointers, strings)
}

pub fn args_sizes_get(call: &mut Call, count_out: u32, size_out: u32) -> Result<(), Stop> {
    put_sizes(call, &call.game.arguments, count_out, size_out)
}

pub fn environ_get(call: &mut Call, pointers: u32, strings: u32) -> Result<(), Stop> {
    put_strings(call, &call.game.environment, pointers, strings)
}

pub fn environ_sizes_get(call: &mut Call, count_out: u32, size_out: u32) -> Result<(), Stop> {
    put_sizes(call, &call.game.environment, count_out, size_out)
}

pub fn clock_res_get(call: &mut Call, clock: u32, out: u32) -> Result<(), Stop> {
    if clock > LAST_CLOCK {
        return Err(Errno::Invalid.into());
    }
    Ok(call.memory.put_u64(out, 1000)?)
}

pub fn clock_time_get(call: &mut Call, clock: u32, _precision: u64, out: u32) -> Result<(), Stop> {
    let game = call.game;
    let time = match clock {
        WALL_CLOCK => game.recorder.through("wall clock", || Ok(game.clock.wall()))?,
        1..=LAST_CLOCK => game.recorder.through("clock", || Ok(game.clock.monotonic()))?,
        _ => return Err(Errno::Invalid.into()),
    };
    Ok(call.memory.put_u64(out, time)?)
}

pub fn random_get(call: &mut Call, buffer: u32, length: u32) -> Result<(), Stop> {
    /// The most that a browser gives at once.
    const PIECE: u32 = 65536;
    call.memory.check(buffer, length.into())?;
    for offset in (0..length).step_by(PIECE as usize) {
        let count = (length - offset).min(PIECE) as usize;
        let mut bytes: Vec<u8> = call.game.recorder.through("random", || {
            let mut bytes = vec![0; count];
            call.game.random.fill(&mut bytes)?;
            Ok(bytes)
        })?;
        bytes.resize(count, 0);
        call.memory.copy_in(buffer + offset, &bytes)?;
    }
    Ok(())
}

pub fn proc_exit(_: &mut Call, status: i32) -> Result<(), Stop> {
    Err(Stop::Exit(status))
}

pub fn proc_raise(_: &mut Call, _signal: u32) -> Result<(), Stop> {
    Err(Errno::NotSupported.into())
}

/// Parks for no time at all, which a shim takes as a yield.
pub fn sched_yield(call: &mut Call) -> Result<(), Stop> {
    call.attempt.step += 1;
    if call.attempt.step == 1 { Err(Stop::Park { deadline: Some(0) }) } else { Ok(()) }
}
