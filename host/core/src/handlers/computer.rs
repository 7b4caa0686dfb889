//! What a game may ask about the computer that plays it.

use crate::abi::LocalTime;
use crate::{Call, Errno, Stop};

const MAX_ZONE_NAME: u32 = 64;
/// About the years 1 and 9990. A time beyond is told as the nearer of these is.
const SECONDS: (i64, i64) = (-62_000_000_000, 253_100_000_000);

/// No more than the game may have threads.
pub fn computer_processors(call: &mut Call, out: u32) -> Result<(), Stop> {
    let game = call.game;
    let live = || game.computer.processors().min(game.limits.threads).max(1);
    Ok(call.memory.put_u32(out, game.recorder.fact(&"processors", live))?)
}

pub fn computer_local_time(
    call: &mut Call,
    zone: u32,
    length: u32,
    seconds: i64,
    out: u32,
) -> Result<(), Stop> {
    if length > MAX_ZONE_NAME {
        return Err(Errno::NotFound.into());
    }
    call.memory.check_room::<LocalTime>(out)?;
    let mut name = vec![0; length as usize];
    call.memory.copy_out(zone, &mut name)?;
    let (name, seconds) = (String::from_utf8_lossy(&name), seconds.clamp(SECONDS.0, SECONDS.1));
    let live = || call.game.computer.local_time(Some(&*name).filter(|_| length > 0), seconds);
    let found =
        call.game.recorder.fact(&("local time", &name, seconds), live).ok_or(Errno::NotFound)?;
    let mut time = LocalTime {
        offset: found.offset,
        is_summer_time: found.is_summer_time.into(),
        ..LocalTime::default()
    };
    let length = found.abbreviation.floor_char_boundary(time.abbreviation.len() - 1);
    time.abbreviation[..length].copy_from_slice(&found.abbreviation.as_bytes()[..length]);
    Ok(call.memory.write(out, &time)?)
}
