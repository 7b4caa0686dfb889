//! What a server serves. Validators, ranges, compression and faults apply to any [`Site`].

use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::time::SystemTime;

use bytes::Bytes;

/// To add generated files to a folder, wrap a [`crate::Folder`] in another of these.
pub trait Site: Send + Sync + 'static {
    /// `path` is decoded and relative, and no segment of it is empty or starts with a dot. A request
    /// for `dir/` asks for `dir/index.html`. This may block.
    fn find(&self, path: &str) -> io::Result<Lookup>;
}

pub enum Lookup {
    File(Resource),
    Directory,
    Missing,
}

/// One version of one file.
pub struct Resource {
    pub content: Arc<dyn Content>,
    pub length: u64,
    /// Differs whenever the bytes do. The ETag is made of it.
    pub version: u64,
    pub modified: Option<SystemTime>,
}

pub trait Content: Send + Sync {
    /// Exactly these bytes, which lie within the resource's length. This may block.
    fn read(&self, range: Range<u64>) -> io::Result<Bytes>;
}

impl Content for Bytes {
    fn read(&self, range: Range<u64>) -> io::Result<Bytes> {
        Ok(self.slice(range.start as usize..range.end as usize))
    }
}

impl Resource {
    pub fn from_bytes(bytes: Bytes) -> Self {
        let (length, version) = (bytes.len() as u64, fingerprint(&bytes));
        Self { content: Arc::new(bytes), length, version, modified: None }
    }
}

/// The same in every run of one build.
pub(crate) fn fingerprint(value: impl std::hash::Hash) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
