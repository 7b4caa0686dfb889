//! The computer that plays the game.

use std::io;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::sys::{self, check};

/// How many threads can run at once. On WASI, [`std::thread::available_parallelism`] cannot tell.
///
/// ```
/// let workers = brinebox_sdk::computer::processors() - 1;
/// ```
pub fn processors() -> usize {
    let mut count = 1;
    sys::computer_processors(&mut count);
    count as usize
}

/// How the player's time zone tells the time at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalTime {
    /// Seconds ahead of UTC.
    pub offset: i32,
    /// Whether daylight saving is in force.
    pub is_summer_time: bool,
    /// Such as `EST`, or `GMT+9`.
    pub abbreviation: String,
}

/// How the player's time zone tells this time.
///
/// ```no_run
/// let hours_ahead = brinebox_sdk::computer::local_time(std::time::SystemTime::now())?.offset / 3600;
/// # std::io::Result::Ok(())
/// ```
pub fn local_time(at: SystemTime) -> io::Result<LocalTime> {
    let seconds = match at.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_secs() as i64,
        Err(before) => -(before.duration().as_secs() as i64),
    };
    let mut raw = sys::LocalTime::default();
    check(sys::computer_local_time("".as_ptr(), 0, seconds, &mut raw))?;
    let name = raw.abbreviation.split(|byte| *byte == 0).next().unwrap_or_default();
    let abbreviation = String::from_utf8_lossy(name).into();
    Ok(LocalTime { offset: raw.offset, is_summer_time: raw.is_summer_time != 0, abbreviation })
}
