//! The game's own main-thread queue: functions that its workers hand to its main thread.

use std::collections::{HashSet, VecDeque};

use crate::Errno;

pub const MAIN_THREAD: u32 = 0;
const MAX_JOBS: usize = 65536;

pub(crate) struct QueuedJob {
    pub due: u64,
    pub id: u64,
    pub function: u32,
    pub data: u32,
}

#[derive(Default)]
pub(crate) struct MainQueue {
    /// By the time due, and then by id.
    pub waiting: VecDeque<QueuedJob>,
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
        let place = self.waiting.partition_point(|job| job.due <= due);
        self.waiting.insert(place, QueuedJob { due, id: self.last_id, function, data });
        Ok(self.last_id)
    }

    /// Its place in `waiting`.
    pub fn find(&self, due: u64, id: u64) -> Option<usize> {
        self.waiting.binary_search_by_key(&(due, id), |job| (job.due, job.id)).ok()
    }
}
