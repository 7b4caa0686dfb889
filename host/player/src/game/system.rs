//! The game's clock, and what it may know of the computer.

use std::sync::Arc;
use std::sync::atomic::Ordering::Release;

use brinebox_core::platform::{Clock, Computer, LocalTime};
use brinebox_runtime::SystemClock;
use brinebox_sandbox::SharedMemory;

use super::Client;
use crate::protocol::{CLOCK_SKIPPED, Request};

/// The player can follow it, as an input script must.
pub struct SharedClock {
    clock: SystemClock,
    counters: Arc<SharedMemory>,
}

impl SharedClock {
    pub fn new(counters: Arc<SharedMemory>) -> Self {
        Self { clock: SystemClock::default(), counters }
    }
}

impl Clock for SharedClock {
    fn monotonic(&self) -> u64 {
        self.clock.monotonic()
    }

    fn wall(&self) -> u64 {
        self.clock.wall()
    }

    fn skip(&self, nanoseconds: u64) {
        self.clock.skip(nanoseconds);
        self.counters.long_word(CLOCK_SKIPPED).fetch_add(nanoseconds, Release);
    }
}

pub struct RemoteComputer {
    pub player: Arc<Client>,
    pub processors: u32,
}

impl Computer for RemoteComputer {
    fn processors(&self) -> u32 {
        self.processors
    }

    fn local_time(&self, zone: Option<&str>, seconds: i64) -> Option<LocalTime> {
        self.player.call(&Request::LocalTime { zone: zone.map(Into::into), seconds })
    }
}
