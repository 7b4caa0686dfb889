//! The game's own main-thread queue: functions that its workers hand to its main thread.

use std::collections::{BTreeMap, HashSet};

use crate::Errno;

pub const MAIN_THREAD: u32 = 0;
const MAX_JOBS: usize = 65536;

#[derive(Default)]
pub(crate) struct MainQueue {
    /// Function and data, by the time due and then by id.
    pub waiting: BTreeMap<(u64, u64), (u32, u32)>,
    /// Jobs do not nest: one that sleeps or presents runs no others.
    pub running: Option<u64>,
    /// Jobs that a worker waits for, and whose stall has been logged.
    pub reported: HashSet<u64>,
    last_id: u64,
}

impl MainQueue {
    pub fn push(&mut self, due: u64, function: u32, data: u32) -> Result<u64, Errno> {
        if self.waiting.len() >= MAX_JOBS {
            tracing::warn!(
                "{MAX_JOBS} jobs are waiting for the game's main thread, the limit; it must pump"
            );
            return Err(Errno::Again);
        }
        self.last_id += 1;
        self.waiting.insert((due, self.last_id), (function, data));
        Ok(self.last_id)
    }
}
