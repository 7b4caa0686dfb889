//! A file for each blob: those of core's saves, and those of `/tmp`.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Once};
use std::task::Poll;

use brinebox_core::Stop;
use brinebox_core::saves::{Access, BlobFolder, FolderContents, LOG_NAMES, OpenError, Saves};
use brinebox_core::storage::{Blob, BlobId, Change, Durability, Row, Storage, StorageJob};

use super::folder::{self, Folder};
use super::journal::open_log;
use crate::page::{self, PageUpdate};

struct Blobs {
    folder: Arc<Folder>,
    /// For a folder of saves, of which the page hears when the first is written.
    first_save: Option<Once>,
}

impl BlobFolder for Blobs {
    fn create(&self, id: BlobId) -> Poll<io::Result<Arc<dyn Blob>>> {
        if let Some(first) = &self.first_save {
            first.call_once(|| page::tell(PageUpdate::Saving(())));
        }
        let file = self.open(id);
        if file.is_ready() {
            // So that the next one need not wait.
            let _ = self.open(BlobId(id.0 + 1));
        }
        file
    }

    fn open(&self, id: BlobId) -> Poll<io::Result<Arc<dyn Blob>>> {
        self.folder.open(&id.0.to_string()).map_ok(|file| file as Arc<dyn Blob>)
    }

    fn delete(&self, id: BlobId) {
        self.folder.remove(&id.0.to_string());
    }

    /// A browser has no call for it.
    fn sync_names(&self) -> io::Result<()> {
        Ok(())
    }
}

pub async fn open_saves(path: String, access: Access) -> Result<Saves, OpenError> {
    let files = folder::list(&path).await?;
    let blobs = files.iter().filter_map(|file| Some((BlobId(file.name.parse().ok()?), file.size)));
    let blobs = blobs.collect();
    let folder = Folder::new(path);
    let [first, second] = LOG_NAMES.map(|name| folder.path_of(name));
    let logs = [open_log(&first).await?, open_log(&second).await?];
    let contents = FolderContents { logs, blobs, rows_of_format_1: Vec::new() };
    Saves::open(Blobs { folder, first_save: Some(Once::new()) }, contents, access)
}

/// Blobs with no names, which the next start removes.
pub struct Scratch {
    blobs: Blobs,
    next: AtomicU64,
}

impl Scratch {
    pub async fn create(path: String) -> io::Result<Self> {
        folder::remove(&path).await?;
        Ok(Self { blobs: Blobs { folder: Folder::new(path), first_save: None }, next: 0.into() })
    }
}

impl Storage for Scratch {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        Ok(Vec::new())
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        let id = BlobId(self.next.load(Relaxed));
        let file = StorageJob::Create.unless_ready(self.blobs.create(id))?;
        self.next.store(id.0 + 1, Relaxed);
        Ok((id, file))
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        StorageJob::Open(id).unless_ready(self.blobs.open(id))
    }

    fn delete(&self, id: BlobId) {
        self.blobs.delete(id);
    }

    fn commit(&self, _: &[Change], _: Durability) -> io::Result<()> {
        Ok(())
    }
}
