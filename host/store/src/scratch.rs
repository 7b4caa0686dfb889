use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use brinebox_core::Stop;
use brinebox_core::storage::{Blob, BlobId, Change, Durability, Row, Storage};
use cap_std::fs::{Dir, OpenOptions};
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

use crate::blobs::Blobs;
use crate::{Home, StoreError};

const LOCK: &str = "lock";

/// A storage for one run: `/tmp`, or a replay's saves. If the run is killed, the next one removes it.
pub struct Scratch {
    parent: Dir,
    name: String,
    /// Made at first use, so that a game can start on a full disk. The file is its lock.
    folder: Mutex<Option<(Blobs, File)>>,
    next_blob: AtomicU64,
}

impl Scratch {
    pub fn create(home: &Home) -> Result<Self, StoreError> {
        let parent = Home::open_ambient_folder(&home.scratch())?;
        let _turn = take_turn(&parent)?;
        for entry in parent.entries()?.flatten() {
            let is_abandoned =
                |folder: Dir| lock_file(&folder).is_ok_and(|lock| lock.try_lock().is_ok());
            if entry.open_dir().is_ok_and(is_abandoned) {
                let _ = parent.remove_dir_all(entry.file_name());
            }
        }
        let name = format!("{:016x}", getrandom::u64().map_err(io::Error::other)?);
        Ok(Self { parent, name, folder: Mutex::default(), next_blob: 1.into() })
    }

    fn blobs(&self) -> io::Result<MappedMutexGuard<'_, Blobs>> {
        let mut slot = self.folder.lock();
        let folder = slot.take().map_or_else(|| self.make_folder(), Ok)?;
        Ok(MutexGuard::map(slot, |slot| &mut slot.insert(folder).0))
    }

    fn make_folder(&self) -> io::Result<(Blobs, File)> {
        let _turn = take_turn(&self.parent)?;
        self.parent.create_dir_all(&self.name)?;
        let folder = self.parent.open_dir(&self.name)?;
        let lock = lock_file(&folder)?;
        lock.lock()?;
        Ok((Blobs::new(folder), lock))
    }

    pub fn path(&self, home: &Home) -> PathBuf {
        home.scratch().join(&self.name)
    }

    pub fn remove(&self) {
        let _ = self.parent.remove_dir_all(&self.name);
    }
}

/// Held so that no run takes another's new folder for abandoned before it is locked.
fn take_turn(parent: &Dir) -> io::Result<File> {
    let turn = lock_file(parent)?;
    turn.lock().map(|()| turn)
}

pub(crate) fn lock_file(folder: &Dir) -> io::Result<File> {
    Ok(folder.open_with(LOCK, OpenOptions::new().create(true).write(true))?.into_std())
}

impl Storage for Scratch {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        Ok(Vec::new())
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        let id = BlobId(self.next_blob.fetch_add(1, Ordering::Relaxed));
        Ok((id, self.blobs()?.create(id)?))
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        Ok(self.blobs()?.open(id)?)
    }

    fn delete(&self, id: BlobId) {
        self.folder.lock().iter().for_each(|(blobs, _)| blobs.delete(id));
    }

    fn commit(&self, _: &[Change], _: Durability) -> io::Result<()> {
        Ok(())
    }
}
