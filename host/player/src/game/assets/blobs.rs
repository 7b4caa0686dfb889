//! The handles that the player has passed, of which the latest stay open.

use std::collections::{HashMap, VecDeque};
use std::fs::File;
use std::os::fd::OwnedFd;
use std::sync::{Arc, Weak};

use brinebox_core::Limits;
use brinebox_sandbox::channel::MAX_HANDLES;
use brinebox_sandbox::confinement::set_open_file_limit;

const MOST_KEPT: u64 = 32_768;
/// For channels and the like, and for those in a reply.
const RESERVED: u64 = 64 + 2 * MAX_HANDLES as u64;
/// A file that the cache has evicted takes room on the disk for as long as it is open.
const SHARE_OF_CACHE: u64 = 4;
const LEAST_BYTES: u64 = 128 << 20;

pub struct Blobs {
    by_number: HashMap<u64, Weak<File>>,
    /// Oldest first, each with its number and size.
    kept: VecDeque<(Arc<File>, u64, u64)>,
    bytes: u64,
    most: usize,
    most_bytes: u64,
}

impl Blobs {
    pub fn new(limits: &Limits) -> Self {
        // An open file can have an old version and a rewrite open too.
        let others = 3 * u64::from(limits.open_files) + RESERVED;
        let room = set_open_file_limit(others + MOST_KEPT).saturating_sub(others);
        Self {
            by_number: HashMap::new(),
            kept: VecDeque::new(),
            bytes: 0,
            most: MAX_HANDLES.max(room as usize),
            most_bytes: LEAST_BYTES.max(limits.cache_bytes / SHARE_OF_CACHE),
        }
    }

    /// Gives the handle that it has for this blob already, if any.
    pub fn adopt(&mut self, number: u64, handle: OwnedFd) -> Arc<File> {
        if let Some(blob) = self.by_number.get(&number).and_then(Weak::upgrade) {
            return blob;
        }
        let blob = Arc::new(File::from(handle));
        let size = blob.metadata().map_or(0, |metadata| metadata.len());
        while (self.kept.len() >= self.most || self.bytes > self.most_bytes)
            && let Some((_, oldest, its_size)) = self.kept.pop_front()
        {
            self.by_number.remove(&oldest);
            self.bytes -= its_size;
        }
        self.by_number.insert(number, Arc::downgrade(&blob));
        self.kept.push_back((blob.clone(), number, size));
        self.bytes += size;
        blob
    }
}
