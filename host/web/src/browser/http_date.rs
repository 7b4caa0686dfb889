//! The function that core's `http_date` declares.

use std::time::Duration;

use super::imports;

#[unsafe(no_mangle)]
fn time_since_1970(date: &str) -> Option<Duration> {
    // SAFETY: JavaScript reads only inside `date`.
    let milliseconds = unsafe { imports::parse_date(date.as_ptr(), date.len()) };
    (milliseconds >= 0.0).then(|| Duration::from_millis(milliseconds as u64))
}
