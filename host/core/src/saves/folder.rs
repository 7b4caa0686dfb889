//! What a player supplies for a game's saves: plain files, and no decision about them.

use std::io;
use std::sync::Arc;
use std::task::Poll;

use crate::record_log::LogFiles;
use crate::storage::{Blob, BlobId, Row};

/// The two copies of the record of names. Each is the files `NAME.a` and `NAME.b`.
pub const LOG_NAMES: [&str; 2] = ["names", "names-copy"];

/// Numbered files. One that gives [`Poll::Pending`] has started opening the file, and is asked again.
pub trait BlobFolder: Send + Sync {
    /// An empty file, under a number that none has.
    fn create(&self, id: BlobId) -> Poll<io::Result<Arc<dyn Blob>>>;

    /// A file that is there. It may be open already.
    fn open(&self, id: BlobId) -> Poll<io::Result<Arc<dyn Blob>>>;

    /// It may fail, or take effect later.
    fn delete(&self, id: BlobId);

    /// Makes the names of new files survive a power loss.
    fn sync_names(&self) -> io::Result<()>;
}

/// What was in the folder when it was opened.
pub struct FolderContents {
    /// Those of [`LOG_NAMES`]. A file that was not there is empty.
    pub logs: [LogFiles; 2],
    /// Each blob's length.
    pub blobs: Vec<(BlobId, u64)>,
    /// The desktop's format 1 kept its names elsewhere. They count only while the logs are empty.
    pub rows_of_format_1: Vec<Row>,
}
