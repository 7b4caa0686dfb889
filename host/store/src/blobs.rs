//! A folder of numbered blobs.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use brinebox_core::storage::{Blob, BlobId};
use brinebox_system::files::FileExt;
use cap_std::fs::{Dir, OpenOptions};

/// Whoever opens the files of such a folder, each to read and to write.
pub trait BlobFiles: Send + Sync {
    fn create(&self, id: BlobId) -> io::Result<File>;

    fn open(&self, id: BlobId) -> io::Result<File>;

    /// One that cannot be deleted now is a leftover for the next run to find.
    fn delete(&self, id: BlobId);
}

pub struct BlobDirectory(pub(crate) Dir);

impl BlobDirectory {
    pub fn open_ambient(path: &Path) -> io::Result<Self> {
        Dir::open_ambient_dir(path, cap_std::ambient_authority()).map(Self)
    }

    /// Every blob's length.
    pub(crate) fn survey(&self) -> io::Result<Vec<(BlobId, u64)>> {
        let mut lengths = Vec::new();
        for entry in self.0.entries()? {
            let name = entry?.file_name();
            let number = name.to_str().and_then(|name| name.parse().ok());
            // On Windows, the length in a listing can be behind the file's own.
            match (number, self.0.symlink_metadata(name)) {
                (Some(number), Ok(metadata)) => {
                    lengths.push((BlobId(number), metadata.len()));
                }
                (_, Err(error)) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(lengths)
    }

    fn open_with(&self, id: BlobId, options: &mut OpenOptions) -> io::Result<File> {
        Ok(self.0.open_with(id.0.to_string(), options.read(true).write(true))?.into_std())
    }
}

impl BlobFiles for BlobDirectory {
    fn create(&self, id: BlobId) -> io::Result<File> {
        self.open_with(id, OpenOptions::new().create_new(true))
    }

    fn open(&self, id: BlobId) -> io::Result<File> {
        self.open_with(id, &mut OpenOptions::new())
    }

    fn delete(&self, id: BlobId) {
        let _ = self.0.remove_file(id.0.to_string());
    }
}

pub fn blob(file: File) -> Arc<dyn Blob> {
    Arc::new(FileBlob(file))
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
