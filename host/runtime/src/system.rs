//! The clock, random numbers and the waker, on an operating system.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use brinebox_core::platform::{Clock, Random, Waker};
use parking_lot::{Condvar, Mutex};

pub struct SystemClock {
    zero: Instant,
    skipped: AtomicU64,
}

impl Default for SystemClock {
    fn default() -> Self {
        Self { zero: Instant::now(), skipped: AtomicU64::new(0) }
    }
}

impl SystemClock {
    fn ahead(&self, real: Duration) -> u64 {
        (real.as_nanos() as u64).saturating_add(self.skipped.load(Ordering::Relaxed))
    }
}

impl Clock for SystemClock {
    fn monotonic(&self) -> u64 {
        self.ahead(self.zero.elapsed())
    }

    fn wall(&self) -> u64 {
        self.ahead(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
    }

    fn skip(&self, nanoseconds: u64) {
        self.skipped.fetch_add(nanoseconds, Ordering::Relaxed);
    }
}

pub struct SystemRandom;

impl Random for SystemRandom {
    fn fill(&self, bytes: &mut [u8]) -> io::Result<()> {
        getrandom::fill(bytes).map_err(io::Error::other)
    }
}

#[derive(Default)]
pub struct ThreadWaker {
    wakes: AtomicU64,
    lock: Mutex<()>,
    woken: Condvar,
}

impl ThreadWaker {
    /// Read before a call is tried, so that a wake during the call is not missed.
    pub(crate) fn wakes(&self) -> u64 {
        self.wakes.load(Ordering::Acquire)
    }

    pub(crate) fn wait(&self, wakes: u64, timeout: Option<Duration>) {
        let mut lock = self.lock.lock();
        match timeout {
            _ if self.wakes() != wakes => {}
            Some(timeout) => drop(self.woken.wait_for(&mut lock, timeout)),
            None => self.woken.wait(&mut lock),
        }
    }
}

impl Waker for ThreadWaker {
    fn wake(&self) {
        let _lock = self.lock.lock();
        self.wakes.fetch_add(1, Ordering::Release);
        self.woken.notify_all();
    }
}
