//! Work that a game's thread hands to the host's main thread.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::GamePath;

/// Plain data, so that it can cross into a browser worker. A job has no result: what it achieved,
/// or why it failed, is left with the backend, where the call that is tried again finds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Asset(AssetJob),
    Storage(StorageJob),
    Media(MediaJob),
}

/// Completes when the need is met, or has failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AssetJob {
    pub path: GamePath,
    pub need: Need,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Need {
    /// Whether the name exists, and as what.
    Lookup,
    /// Those of these bytes that lie in the file.
    Bytes(Range<u64>),
    /// All of the file, and so its size. Also what a prefetch posts, with no lookup before it.
    Whole,
}

/// Asks a storage that opens asynchronously to have a blob ready when the call is tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageJob {
    Create,
    Open(BlobId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BlobId(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MediaJob {
    /// The display holds a frame or requests that the window has yet to take.
    UpdateWindow,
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
