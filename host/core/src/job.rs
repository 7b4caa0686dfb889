//! Work that a game's thread hands to the host's main thread.

use serde::{Deserialize, Serialize};

use crate::assets::AssetJob;
use crate::media::MediaJob;
use crate::storage::StorageJob;

/// Plain data, so that it can cross into a browser worker. A job has no result: what it achieved,
/// or why it failed, is left with the backend, where the call that is tried again finds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Asset(AssetJob),
    Storage(StorageJob),
    Media(MediaJob),
}

/// Wakes whoever waits for a job. It does so when dropped, so that no path leaves them waiting.
pub struct Completion(Option<Box<dyn FnOnce() + Send>>);

impl Completion {
    pub fn new(wake: impl FnOnce() + Send + 'static) -> Self {
        Self(Some(Box::new(wake)))
    }

    /// For a job that nobody waits for.
    pub fn detached() -> Self {
        Self(None)
    }

    pub fn complete(self) {}
}

impl Drop for Completion {
    fn drop(&mut self) {
        if let Some(wake) = self.0.take() {
            wake();
        }
    }
}

/// The main thread's queue, as far as `core` may use it: without waiting.
pub trait JobQueue: Send + Sync {
    fn post(&self, job: Job) -> Result<(), QueueError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueueError {
    #[error("too many jobs are waiting for the main thread")]
    Full,
    #[error("the player is shutting down")]
    Cancelled,
    #[error("the main thread cannot wait for a job that it would have to run")]
    WouldDeadlock,
}
