//! A folder of numbered blobs.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use brinebox_core::storage::{Blob, BlobId};
use cap_std::fs::{Dir, File, FileExt, OpenOptions};

pub struct Blobs {
    folder: Dir,
    next: AtomicU64,
}

impl Blobs {
    pub fn new(folder: Dir) -> Self {
        Self { folder, next: AtomicU64::new(1) }
    }

    /// Every blob's length. Blobs created afterwards get higher numbers.
    pub fn survey(&self) -> io::Result<HashMap<BlobId, u64>> {
        let mut lengths = HashMap::new();
        for entry in self.folder.entries()? {
            let entry = entry?;
            let number = entry.file_name().to_str().and_then(|name| name.parse().ok());
            match (number, entry.metadata()) {
                (Some(number), Ok(metadata)) => {
                    self.skip_past(BlobId(number));
                    lengths.insert(BlobId(number), metadata.len());
                }
                (_, Err(error)) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(lengths)
    }

    pub fn skip_past(&self, id: BlobId) {
        self.next.fetch_max(id.0.saturating_add(1), Ordering::Relaxed);
    }

    pub fn create(&self) -> io::Result<(BlobId, Arc<dyn Blob>)> {
        let id = BlobId(self.next.fetch_add(1, Ordering::Relaxed));
        Ok((id, self.open_with(id, OpenOptions::new().create_new(true))?))
    }

    pub fn open(&self, id: BlobId) -> io::Result<Arc<dyn Blob>> {
        self.open_with(id, &mut OpenOptions::new())
    }

    fn open_with(&self, id: BlobId, options: &mut OpenOptions) -> io::Result<Arc<dyn Blob>> {
        let file = self.folder.open_with(id.0.to_string(), options.read(true).write(true))?;
        Ok(Arc::new(FileBlob(file)))
    }

    /// One that cannot be deleted now is a leftover for the next run to find.
    pub fn delete(&self, id: BlobId) {
        let _ = self.folder.remove_file(id.0.to_string());
    }

    /// Makes the names of new blobs survive a power loss, on the systems that need it.
    pub fn sync_names(&self) -> io::Result<()> {
        if cfg!(unix) { self.folder.open(".")?.sync_all() } else { Ok(()) }
    }
}

struct FileBlob(File);

impl Blob for FileBlob {
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.0.read_exact_at(buffer, offset)
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all_at(bytes, offset)
    }

    fn set_len(&self, length: u64) -> io::Result<()> {
        self.0.set_len(length)
    }

    fn sync(&self) -> io::Result<()> {
        self.0.sync_data()
    }
}
