//! Where saves and `/tmp` are kept: numbered blobs, and a table of names that changes atomically.

use std::io;
use std::sync::Arc;
use std::task::Poll;

use serde::{Deserialize, Serialize};

use crate::job::Job;
pub use crate::job::{BlobId, StorageJob};
use crate::{GamePath, Stop};

/// Which of a path's versions a row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Version {
    /// What the game sees.
    Current,
    /// A rewrite in progress. One found at start was cut off.
    Staged,
    /// The last rewrite that a kill, a trap or a failed write cut off.
    CutOff,
    /// The last version that was replaced or deleted.
    Previous,
    /// Kept after damage: bytes that were damaged or lost their name, and the last sound version.
    Recovered,
}

impl Version {
    /// Those that a person can list and export, by the names that they see.
    pub const NAMED: [(Self, &str); 4] = [
        (Self::Current, "current"),
        (Self::Previous, "previous"),
        (Self::CutOff, "cut-off"),
        (Self::Recovered, "recovered"),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub path: GamePath,
    pub version: Version,
    /// `None` for a directory.
    pub blob: Option<BlobId>,
    /// Nanoseconds since 1970.
    pub accessed: u64,
    pub modified: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Adds a row, or replaces the one with the same path and version.
    Put(Row),
    Remove(GamePath, Version),
}

/// What a commit must survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    Kill,
    /// Earlier commits survive with it.
    PowerLoss,
}

impl StorageJob {
    /// The result of opening a blob, or else the wait for it.
    pub fn unless_ready<T>(self, poll: Poll<io::Result<T>>) -> Result<T, Stop> {
        match poll {
            Poll::Ready(result) => Ok(result?),
            Poll::Pending => Err(Stop::Wait(Job::Storage(self))),
        }
    }
}

/// One writer at a time uses a storage. Only `create`, `open` and `check` may give [`Stop::Wait`].
pub trait Storage: Send + Sync {
    /// The table as last committed, each row with its blob's length.
    fn load(&self) -> io::Result<Vec<(Row, u64)>>;

    /// A new, empty blob.
    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop>;

    /// Never called while an earlier handle to that blob is alive.
    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop>;

    /// Fails if the blob is known to be damaged, or reading it shows that it is.
    fn check(&self, _: BlobId) -> Result<(), Stop> {
        Ok(())
    }

    /// Called once no row names the blob and no handle to it is alive.
    fn delete(&self, id: BlobId);

    /// Whether [`Self::finish`] has been told so of the blob, in any run.
    fn was_left_open(&self, _: BlobId) -> bool {
        false
    }

    /// The game has come to an ordinary end, with these blobs open for writing. None is open now.
    fn finish(&self, _left_open: &[BlobId]) {}

    /// Applies all the changes, in order, or none.
    fn commit(&self, changes: &[Change], durability: Durability) -> io::Result<()>;
}

/// An open blob, closed when dropped. What was written to it survives a kill.
pub trait Blob: Send + Sync {
    /// Fills all of `buffer`.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()>;

    /// Writes all of `bytes`; any gap before them reads as zeros.
    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()>;

    fn set_len(&self, length: u64) -> io::Result<()>;

    /// Makes the bytes survive a power loss.
    fn sync(&self) -> io::Result<()>;
}
