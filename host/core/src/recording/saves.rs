//! Saves in a recording. It holds their names, and the bytes of those that the game used, as they
//! were before it did. A replay gets copies in a storage that is thrown away.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Mode, Recorder};
use crate::storage::{Blob, BlobId, Change, Durability, Row, Storage, Version};
use crate::{Errno, Stop};

const NAMES: &str = "save names";
const BYTES: &str = "save bytes";
const PIECE: u64 = 1 << 20;

pub struct Recording {
    recorder: Arc<Recorder>,
    inner: Arc<dyn Storage>,
    /// The saves not yet recorded: each one's place among the names, and its size.
    unread: Mutex<HashMap<BlobId, (u32, u64)>>,
}

impl Recording {
    pub fn new(recorder: Arc<Recorder>, inner: Arc<dyn Storage>) -> Self {
        Self { recorder, inner, unread: Mutex::default() }
    }

    fn note(&self, track: &str, value: &impl serde::Serialize) {
        if let Mode::Record(record) = &self.recorder.0 {
            record.lock().writer.note(track, value);
        }
    }
}

impl Storage for Recording {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        let rows = self.inner.load()?;
        let current = rows.iter().filter(|(row, _)| row.version == Version::Current);
        for (index, entry @ (row, size)) in (0..).zip(current) {
            self.note(NAMES, entry);
            self.unread.lock().extend(row.blob.map(|blob| (blob, (index, *size))));
        }
        Ok(rows)
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        self.inner.create()
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        let blob = self.inner.open(id)?;
        let Some((index, size)) = self.unread.lock().remove(&id) else { return Ok(blob) };
        for offset in (0..size).step_by(PIECE as usize) {
            let mut piece = vec![0; (size - offset).min(PIECE) as usize];
            blob.read_at(offset, &mut piece)?;
            self.note(BYTES, &(index, piece));
        }
        Ok(blob)
    }

    fn check(&self, id: BlobId) -> Result<(), Stop> {
        self.inner.check(id)
    }

    fn was_left_open(&self, id: BlobId) -> bool {
        self.inner.was_left_open(id)
    }

    fn finish(&self, left_open: &[BlobId]) {
        self.inner.finish(left_open);
    }

    fn delete(&self, id: BlobId) {
        self.inner.delete(id);
    }

    fn commit(&self, changes: &[Change], durability: Durability) -> io::Result<()> {
        self.inner.commit(changes, durability)
    }
}

pub struct Replaying {
    scratch: Arc<dyn Storage>,
    rows: Vec<(Row, u64)>,
    saves: Mutex<HashMap<BlobId, Recorded>>,
}

enum Recorded {
    Bytes { bytes: Vec<u8>, size: u64 },
    Copied(BlobId),
}

/// Recorded saves are numbered from the top, clear of the scratch storage's own blobs.
fn recorded_id(index: u32) -> BlobId {
    BlobId(u64::MAX - u64::from(index))
}

impl Replaying {
    pub fn new(recorder: &Recorder, scratch: Arc<dyn Storage>) -> Self {
        /// Bounds what a hostile recording can claim, and keeps sums of sizes from overflowing.
        const MAX_NAMES: usize = 1 << 20;
        const MAX_SIZE: u64 = 1 << 40;
        let (mut rows, mut saves) = (Vec::new(), HashMap::new());
        if let Some(replay) = recorder.replaying() {
            let mut replay = replay.lock();
            let plausible = |(_, size): &(Row, u64)| *size <= MAX_SIZE;
            while rows.len() < MAX_NAMES
                && let Some((row, size)) = replay.next_if(NAMES, plausible)
            {
                let id = recorded_id(rows.len() as u32);
                saves.insert(id, Recorded::Bytes { bytes: Vec::new(), size });
                rows.push((
                    Row { version: Version::Current, blob: row.blob.and(Some(id)), ..row },
                    size,
                ));
            }
            while let Some((index, piece)) = replay.next_if(BYTES, |_: &(u32, Vec<u8>)| true) {
                if let Some(Recorded::Bytes { bytes, .. }) = saves.get_mut(&recorded_id(index)) {
                    bytes.extend(piece);
                }
            }
        }
        Self { scratch, rows, saves: Mutex::new(saves) }
    }
}

impl Storage for Replaying {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        Ok(self.rows.clone())
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        self.scratch.create()
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        let mut saves = self.saves.lock();
        match saves.get(&id) {
            None => self.scratch.open(id),
            Some(Recorded::Copied(copy)) => self.scratch.open(*copy),
            Some(Recorded::Bytes { bytes, size }) if bytes.len() as u64 == *size => {
                let (copy, blob) = self.scratch.create()?;
                blob.write_at(0, bytes)?;
                saves.insert(id, Recorded::Copied(copy));
                Ok(blob)
            }
            Some(Recorded::Bytes { .. }) => {
                tracing::warn!(
                    "the replay has gone another way: it reads a save that the recorded run did not"
                );
                Err(Errno::Io.into())
            }
        }
    }

    fn delete(&self, id: BlobId) {
        match self.saves.lock().remove(&id) {
            None => self.scratch.delete(id),
            Some(Recorded::Copied(copy)) => self.scratch.delete(copy),
            Some(Recorded::Bytes { .. }) => {}
        }
    }

    fn commit(&self, _: &[Change], _: Durability) -> io::Result<()> {
        Ok(())
    }
}
