//! What a player supplies to load a packed game.

use std::io;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use super::{Chunk, ContentHash};

/// One game's decoded chunks: a [`Segment`] for each data file. It must hold nothing of a game from
/// another origin. What it says of its contents is only a hint: every chunk is checked before use.
pub trait ChunkStore: Send + Sync {
    /// The offsets of the chunks that a data file's segment holds.
    fn stored(&self, file: &ContentHash) -> Vec<u32>;

    /// A data file and offset at which this chunk is held, perhaps from another version of the game.
    fn find(&self, chunk: &ContentHash) -> Option<(ContentHash, u32)>;

    /// Opens a segment, or creates it empty. It may be asked for one that is open already. After
    /// `Pending`, poll the loader once the answer would be `Ready`.
    fn open(&self, file: &ContentHash) -> Poll<io::Result<Arc<dyn Segment>>>;

    /// Called before `bytes` more are stored. If it must evict (see [`crate::assets::eviction`]), it
    /// keeps the segments that `needed` gives, even at the price of going over its budget. It
    /// gives the data files whose segments went.
    fn make_room(
        &self,
        bytes: u64,
        needed: &dyn Fn() -> Vec<ContentHash>,
    ) -> io::Result<Vec<ContentHash>>;

    /// This data file is needed to start, so its segment should be among the last to go.
    fn keep(&self, _file: &ContentHash) {}

    /// This data file is needed to play offline until the update takes over.
    fn keep_until_replaced(&self, file: &ContentHash) {
        self.keep(file);
    }

    /// The most that this game may keep.
    fn budget(&self) -> u64;
}

/// A sparse file in which each chunk has the place that it would in the decoded data file. Once it
/// has been evicted, reads and writes fail with `NotFound`, and the loader opens it anew.
pub trait Segment: Send + Sync {
    /// Fills all of `buffer`.
    fn read_at(&self, offset: u32, buffer: &mut [u8]) -> io::Result<()>;

    fn put(&self, offset: u32, hash: &ContentHash, bytes: &[u8]) -> io::Result<()>;

    /// Forgets a chunk that turned out to be damaged.
    fn discard(&self, offset: u32);

    /// The store's number for its file, if another process can read that.
    fn blob(&self) -> Option<u64> {
        None
    }

    /// The CRC-32 of what an earlier run put at `offset`, if it put this very chunk there.
    fn crc(&self, _offset: u32, _chunk: &Chunk) -> Option<u32> {
        None
    }
}

/// Whatever polls the [`super::Loader`] and carries out its downloads.
pub trait Driver: Send + Sync {
    /// Asks for the loader to be polled soon, but not from inside this call. Any thread may.
    fn wake(&self);

    /// From any fixed moment.
    fn now(&self) -> Duration;

    /// This run's totals.
    fn traffic(&self) -> Traffic;

    /// Whether a download could succeed. While not, nothing is fetched ahead of need.
    fn is_online(&self) -> bool;

    /// Whether the user allows requests at all.
    fn may_connect(&self) -> bool {
        true
    }

    /// Whether the game can spare the time for one more request of the background fill. After a
    /// refusal, poll the loader once it could.
    fn has_time_to_fill(&self) -> bool {
        true
    }

    /// [`super::decompress`], or a faster one.
    fn decompressor(&self) -> super::Decompress;
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub requests: u64,
    pub bytes: u64,
}
