//! Downloads are decoded in the worker that runs the game's calls. A game that waits for its next
//! frame leaves time for that, and one that never waits would lose frames to it.

use std::cell::Cell;
use std::time::Duration;

use crate::browser::{imports, sleep};
use crate::tasks;

/// In milliseconds. A game that has not waited for this long has no time to spare.
const LONGEST_FRAME: f64 = 50.0;
/// The rest of such a game comes at one request after each pause of this long, which costs it about a
/// twentieth.
const FILL_PAUSE: f64 = 500.0;

thread_local! {
    static BUSY_SINCE: Cell<Option<f64>> = Cell::default();
    static LAST_REQUEST: Cell<f64> = Cell::default();
    static IS_FILL_RESTING: Cell<bool> = Cell::default();
}

pub fn note_call_returned() {
    BUSY_SINCE.set(BUSY_SINCE.get().or_else(|| Some(imports::monotonic_milliseconds())));
}

/// By its own choice, and not for a download.
pub fn note_game_waits() {
    BUSY_SINCE.set(None);
}

pub(super) fn note_request() {
    LAST_REQUEST.set(imports::monotonic_milliseconds());
}

/// If not, the tasks get a turn when the pause is over.
pub(super) fn has_time_to_fill() -> bool {
    let now = imports::monotonic_milliseconds();
    let busy_since = BUSY_SINCE.get().filter(|since| now - since > LONGEST_FRAME);
    let left = busy_since.map_or(0.0, |since| since.max(LAST_REQUEST.get()) + FILL_PAUSE - now);
    if left > 0.0 && !IS_FILL_RESTING.replace(true) {
        tasks::spawn(async move {
            sleep(Duration::from_millis(left.ceil() as u64)).await;
            IS_FILL_RESTING.set(false);
            tasks::wake();
        });
    }
    left <= 0.0
}

pub(super) fn is_fill_resting() -> bool {
    IS_FILL_RESTING.get()
}
