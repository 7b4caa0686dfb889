//! A folder of numbered blobs.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use brinebox_core::storage::{Blob, BlobId};
use cap_std::fs::{Dir, File, FileExt, OpenOptions};

pub struct Blobs {
    folder: Dir,
}

impl Blobs {
    pub fn new(folder: Dir) -> Self {
        Self { folder }
    }

    /// Every blob's length.
    pub fn survey(&self) -> io::Result<BTreeMap<BlobId, u64>> {
        let mut lengths = BTreeMap::new();
        for entry in self.folder.entries()? {
            let entry = entry?;
            let number = entry.file_name().to_str().and_then(|name| name.parse().ok());
            match (number, entry.metadata()) {
                (Some(number), Ok(metadata)) => {
                    lengths.insert(BlobId(number), metadata.len());
                }
                (_, Err(error)) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(lengths)
    }

    pub fn create(&self, id: BlobId) -> io::Result<Arc<dyn Blob>> {
        self.open_with(id, OpenOptions::new().create_new(true))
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

    pub fn sync_names(&self) -> io::Result<()> {
        sync_folder(&self.folder)
    }
}

/// Makes the names of new files survive a power loss, on the systems that need it.
pub fn sync_folder(folder: &Dir) -> io::Result<()> {
    if cfg!(unix) { folder.open(".")?.sync_all() } else { Ok(()) }
}

pub struct FileBlob(pub File);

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
