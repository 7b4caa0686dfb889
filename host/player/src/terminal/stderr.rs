//! Writing the log. A game shares stderr and can fill a pipe that nobody reads, so during a run a
//! thread does the writing: the window, `--timeout` and signals never wait on it for long.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

/// How long a line's author waits for it, so that it keeps its place among the game's own.
const PATIENCE: Duration = Duration::from_millis(250);

struct Queue {
    /// The first is being written. The log's cap on repeats bounds them.
    lines: VecDeque<String>,
    has_writer: bool,
    is_stalled: bool,
    is_hurried: bool,
}

static QUEUE: Mutex<Queue> = Mutex::new(Queue {
    lines: VecDeque::new(),
    has_writer: false,
    is_stalled: false,
    is_hurried: false,
});
static CHANGED: Condvar = Condvar::new();

pub fn start_writer() -> io::Result<()> {
    std::thread::Builder::new().name("log".into()).spawn(|| {
        let mut queue = QUEUE.lock();
        loop {
            while let Some(line) = queue.lines.front().cloned() {
                parking_lot::MutexGuard::unlocked(&mut queue, || write_now(&line));
                queue.lines.pop_front();
            }
            queue.is_stalled = false;
            CHANGED.notify_all();
            CHANGED.wait(&mut queue);
        }
    })?;
    QUEUE.lock().has_writer = true;
    Ok(())
}

pub fn write(line: String) {
    let mut queue = QUEUE.lock();
    if !queue.has_writer {
        drop(queue);
        return write_now(&line);
    }
    queue.lines.push_back(line);
    CHANGED.notify_all();
    if !queue.is_stalled {
        CHANGED.wait_while_for(&mut queue, |queue| !queue.lines.is_empty(), PATIENCE);
        queue.is_stalled = !queue.lines.is_empty();
    }
}

fn write_now(line: &str) {
    super::progress::clear();
    let _ = io::stderr().write_all(line.as_bytes());
}

/// The person wants the run over, which matters more than its last lines.
pub fn hurry() {
    QUEUE.lock().is_hurried = true;
    CHANGED.notify_all();
}

/// Waits for a slow reader to take every line, unless there is a hurry.
pub fn finish() {
    let mut queue = QUEUE.lock();
    CHANGED.wait_while(&mut queue, |queue| !queue.lines.is_empty() && !queue.is_hurried);
    CHANGED.wait_while_for(&mut queue, |queue| !queue.lines.is_empty(), 2 * PATIENCE);
}
