//! Core's storage: a file for each blob, and for the saves a journal of their names.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Poll, ready};

use brinebox_core::job::Job;
use brinebox_core::storage::{Blob, BlobId, Change, Durability, Row, Storage, StorageJob, Version};
use brinebox_core::{GamePath, Stop};
use parking_lot::Mutex;

use super::folder::{self, Folder};
use super::{Journal, Table};
use crate::browser::File;

pub(super) struct Blobs {
    folder: Arc<Folder>,
    next: AtomicU64,
}

impl Blobs {
    pub fn open(&self, id: BlobId) -> Poll<io::Result<Arc<File>>> {
        self.folder.open(&id.0.to_string())
    }

    pub fn create(&self) -> Poll<io::Result<(BlobId, Arc<File>)>> {
        let id = BlobId(self.next.load(Relaxed));
        let file = ready!(self.open(id))?;
        self.next.store(id.0 + 1, Relaxed);
        // So that the next one need not wait.
        let _ = self.open(BlobId(id.0 + 1));
        Poll::Ready(Ok((id, file)))
    }

    pub fn delete(&self, id: BlobId) {
        self.folder.remove(&id.0.to_string());
    }
}

fn or_wait<T>(poll: Poll<io::Result<T>>, job: StorageJob) -> Result<T, Stop> {
    match poll {
        Poll::Ready(result) => Ok(result?),
        Poll::Pending => Err(Stop::Wait(Job::Storage(job))),
    }
}

/// Blobs with no names, which the next start removes.
pub struct Scratch(Blobs);

impl Scratch {
    pub async fn create(path: String) -> io::Result<Self> {
        folder::remove(&path).await?;
        Ok(Self(Blobs { folder: Folder::new(path), next: 0.into() }))
    }
}

impl Storage for Scratch {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        Ok(Vec::new())
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        let (id, file) = or_wait(self.0.create(), StorageJob::Create)?;
        Ok((id, file))
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        Ok(or_wait(self.0.open(id), StorageJob::Open(id))?)
    }

    fn delete(&self, id: BlobId) {
        self.0.delete(id);
    }

    fn commit(&self, _: &[Change], _: Durability) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Default)]
struct Names(BTreeMap<(GamePath, Version), Row>);

impl Table for Names {
    type Change = Change;

    fn apply(&mut self, change: Change) {
        match change {
            Change::Put(row) => self.0.insert((row.path.clone(), row.version), row),
            Change::Remove(path, version) => self.0.remove(&(path, version)),
        };
    }

    fn snapshot(&self) -> Vec<Change> {
        self.0.values().cloned().map(Change::Put).collect()
    }
}

pub struct Saves {
    blobs: Scratch,
    names: Mutex<Journal<Names>>,
    /// Each blob's length when the saves were opened.
    sizes: BTreeMap<BlobId, u64>,
}

impl Saves {
    pub async fn open(path: String) -> io::Result<Self> {
        let files = folder::list(&path).await?;
        let sizes =
            files.iter().filter_map(|file| Some((BlobId(file.name.parse().ok()?), file.size)));
        let sizes: BTreeMap<_, _> = sizes.collect();
        let folder = Folder::new(path);
        let names = Journal::<Names>::open(&folder.path_of("names")).await?;
        let named: BTreeSet<_> = names.table.0.values().filter_map(|row| row.blob).collect();
        let next = named.iter().chain(sizes.keys()).max().map_or(0, |last| last.0 + 1);
        let blobs = Blobs { folder, next: next.into() };
        sizes.keys().filter(|id| !named.contains(id)).for_each(|&id| blobs.delete(id));
        Ok(Self { blobs: Scratch(blobs), names: names.into(), sizes })
    }

    pub(super) fn blobs(&self) -> &Blobs {
        &self.blobs.0
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        self.names.lock().table.0.values().cloned().collect()
    }
}

impl Storage for Saves {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        let size = |row: &Row| row.blob.and_then(|id| self.sizes.get(&id).copied()).unwrap_or(0);
        Ok(self.names.lock().table.0.values().map(|row| (row.clone(), size(row))).collect())
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        self.blobs.create()
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        Storage::open(&self.blobs, id)
    }

    fn delete(&self, id: BlobId) {
        self.blobs.delete(id);
    }

    fn commit(&self, changes: &[Change], durability: Durability) -> io::Result<()> {
        self.names.lock().commit(changes, durability)
    }
}
