//! Handing work to the game's main thread, which runs it whenever it presents, polls, sleeps or
//! pumps. Jobs run in the order in which they fall due, one at a time.
//!
//! ```
//! use brinebox_sdk::main_thread;
//!
//! let worker = std::thread::spawn(|| {
//!     let level = std::fs::read("level.map")?;
//!     main_thread::run(|| println!("{} bytes, on the main thread", level.len()))
//! });
//! while !worker.is_finished() {
//!     std::thread::sleep(std::time::Duration::from_millis(16));
//! }
//! worker.join().unwrap()?;
//! # std::io::Result::Ok(())
//! ```

use std::io;
use std::time::Duration;

use crate::sys::{self, Job, check, nanoseconds};

/// The player runs each job through this.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
unsafe extern "C" fn brinebox_run_job(job: Job, data: *mut u8) {
    // SAFETY: the player hands back, once, a pair that it was given.
    unsafe { job(data) }
}

/// Boxes `job` for the player, which runs it once unless `submit` fails.
fn hand_over<F: FnOnce()>(job: F, submit: impl FnOnce(Job, *mut u8) -> i32) -> io::Result<()> {
    unsafe extern "C" fn call<F: FnOnce()>(data: *mut u8) {
        // SAFETY: `data` is the box that `hand_over` gave up.
        let job = unsafe { Box::from_raw(data.cast::<F>()) };
        job();
    }
    let data = Box::into_raw(Box::new(job));
    // SAFETY: a job that was refused never runs, so the box is ours again.
    check(submit(call::<F>, data.cast())).inspect_err(|_| drop(unsafe { Box::from_raw(data) }))
}

/// Runs `job` on the main thread, waits, and gives its result. On the main thread it runs at once.
///
/// The main thread must not join a thread that is waiting here; the player's log says so if it does.
pub fn run<T: Send>(job: impl FnOnce() -> T + Send) -> io::Result<T> {
    run_within(None, job)
}

/// As [`run`], but [`io::ErrorKind::TimedOut`] if the job has not begun in time, in which case it
/// never will. One that has begun is waited for.
pub fn run_timeout<T: Send>(timeout: Duration, job: impl FnOnce() -> T + Send) -> io::Result<T> {
    run_within(Some(timeout), job)
}

fn run_within<T: Send>(timeout: Option<Duration>, job: impl FnOnce() -> T + Send) -> io::Result<T> {
    let mut result = None;
    // SAFETY: the call returns only once the job has run or been withdrawn, so its borrows hold.
    let submit = |job, data| unsafe { sys::main_run(job, data, nanoseconds(timeout)) };
    hand_over(|| result = Some(job()), submit)?;
    Ok(result.expect("the player ran the job"))
}

/// Queues `job`, and returns at once, on the main thread too.
///
/// # Errors
///
/// [`io::ErrorKind::WouldBlock`] while 65,536 jobs are waiting.
pub fn post(job: impl FnOnce() + Send + 'static) -> io::Result<()> {
    post_after(Duration::ZERO, job)
}

/// As [`post`], for a job that runs no sooner than `delay` from now.
pub fn post_after(delay: Duration, job: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // SAFETY: the job borrows nothing, and may move to another thread.
    hand_over(job, |job, data| unsafe { sys::main_post(job, data, nanoseconds(Some(delay))) })
}

/// On the main thread, runs the jobs that are due. Elsewhere it does nothing.
pub fn pump() {
    sys::main_pump();
}

/// Whether this is the game's main thread.
pub fn is_current() -> bool {
    let mut answer = 0;
    sys::main_is_current(&mut answer);
    answer != 0
}
