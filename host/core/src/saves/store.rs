//! The [`Storage`] that holds a game's saves.

use std::collections::{HashMap, VecDeque};
use std::future::poll_fn;
use std::io;
use std::sync::Arc;
use std::task::{Poll, ready};

use parking_lot::Mutex;

use super::checked_blob::{CheckedBlob, Content, Integrity, SealBudget};
use super::folder::{BlobFolder, FolderContents};
use super::ledger::{Ledger, OpenError};
use super::table::TableEdit;
use crate::storage::{Blob, BlobId, Change, Durability, Row, Storage, StorageJob, Version};
use crate::{Errno, Stop};

/// A deletion may take effect later, so the record goes on allowing this many of the last.
const PENDING_DELETIONS: usize = 256;

pub enum Access {
    /// Nothing is changed. A game may be running meanwhile.
    Read,
    /// The caller keeps other writers out.
    Write,
    /// As `Write`, and damage is logged when it is found, with what to do about it.
    Play { remedy: String },
}

#[derive(Clone)]
pub struct Saves(pub(super) Arc<Mutex<State>>);

pub(super) struct State {
    pub folder: Box<dyn BlobFolder>,
    pub ledger: Ledger,
    /// Of each blob that has a file.
    pub contents: HashMap<BlobId, Content>,
    pub access: Access,
    pub seal_budget: SealBudget,
    /// Whether damage has been found that the player has not asked about.
    pub has_new_damage: bool,
    next_blob: u64,
    has_unsynced_names: bool,
    deleted: VecDeque<BlobId>,
}

impl Saves {
    /// Moves saves in format 1 to this one, and puts right what a kill or damage has left.
    pub fn open(
        folder: impl BlobFolder + 'static,
        found: FolderContents,
        access: Access,
    ) -> Result<Self, OpenError> {
        let (mut ledger, was_damaged) = Ledger::load(found.logs)?;
        if ledger.table.serial == 0 {
            found
                .rows_of_format_1
                .into_iter()
                .for_each(|row| ledger.table.apply(TableEdit::Put(row)));
        }
        if let Access::Read = access {
            ledger.stop_writing();
        }
        let known = ledger.table.named_blobs().chain(ledger.table.dropped.iter().copied());
        let last = known.chain(found.blobs.iter().map(|&(id, _)| id)).max();
        let contents = found.blobs.into_iter().map(|(id, length)| (id, Content::found(length)));
        let mut state = State {
            folder: Box::new(folder),
            ledger,
            contents: contents.collect(),
            access,
            seal_budget: SealBudget::default(),
            has_new_damage: false,
            next_blob: last.map_or(1, |last| last.0.saturating_add(1)),
            has_unsynced_names: true,
            deleted: VecDeque::new(),
        };
        state.recover(was_damaged)?;
        Ok(Self(Arc::new(state.into())))
    }

    /// Every version of every save, with its size.
    pub fn rows(&self) -> Vec<(Row, u64)> {
        let state = self.0.lock();
        let size = |row: &Row| Some(state.contents.get(&row.blob?)?.length);
        state.ledger.table.rows.values().map(|row| (row.clone(), size(row).unwrap_or(0))).collect()
    }

    /// One version of each save. A rewrite still staged counts as the one cut off.
    pub fn rows_of(&self, version: Version) -> Vec<(Row, u64)> {
        let mut rows = self.rows();
        rows.retain(|(row, _)| {
            row.version == version || (row.version, version) == (Version::Staged, Version::CutOff)
        });
        rows.dedup_by(|(later, _), (earlier, _)| later.path == earlier.path);
        rows
    }

    pub fn count_files(&self, version: Version) -> usize {
        self.rows_of(version).iter().filter(|(row, _)| row.blob.is_some()).count()
    }

    /// Whether the game has never had a save.
    pub fn is_unused(&self) -> bool {
        !self.0.lock().ledger.table.is_used
    }

    /// Gives a checksum to each save that a kill or format 1 has left without. It comes before play.
    pub async fn seal_all(&self) {
        let unsealed = self.0.lock().unsealed();
        for id in unsealed {
            poll_fn(|_| self.0.lock().poll_seal(id)).await;
        }
    }

    /// Deletes every version of every save.
    pub fn remove_all(&self) -> io::Result<()> {
        let state = &mut *self.0.lock();
        // The bytes go first: on a full disk, the record needs the room that they free.
        std::mem::take(&mut state.contents).into_keys().for_each(|id| state.folder.delete(id));
        let names = state.ledger.table.rows.keys().cloned();
        let edits = names.map(|(path, version)| TableEdit::Remove(path, version)).collect();
        state.commit(edits, Durability::PowerLoss)
    }

    pub(super) fn poll_create(&self) -> Poll<io::Result<(BlobId, Arc<dyn Blob>)>> {
        let mut state = self.0.lock();
        let id = BlobId(state.next_blob);
        let created = ready!(state.folder.create(id));
        state.next_blob = id.0.saturating_add(1);
        let file = created?;
        state.has_unsynced_names = true;
        state.contents.insert(id, Content::created());
        Poll::Ready(Ok((id, CheckedBlob::wrap(self, &mut state, id, file))))
    }

    /// `None` if the blob is missing, or its bytes are not those that were saved.
    pub(super) fn poll_open(&self, id: BlobId) -> Poll<io::Result<Option<Arc<dyn Blob>>>> {
        let mut state = self.0.lock();
        if state.integrity(id) == Integrity::Damaged {
            return Poll::Ready(Ok(None));
        }
        let file = ready!(state.folder.open(id))?;
        let is_sound = state.verify(id, &*file)?;
        Poll::Ready(Ok(is_sound.then(|| CheckedBlob::wrap(self, &mut state, id, file))))
    }
}

impl State {
    pub fn commit(&mut self, edits: Vec<TableEdit>, durability: Durability) -> io::Result<()> {
        if durability == Durability::PowerLoss && self.has_unsynced_names {
            self.folder.sync_names()?;
            self.has_unsynced_names = false;
        }
        self.ledger.commit(edits, durability)
    }

    /// Does nothing to a blob that a row names.
    pub fn delete(&mut self, id: BlobId) {
        if self.ledger.table.is_named(id) || !self.ledger.is_writing() {
            return;
        }
        if self.contents.remove(&id).is_some() {
            self.folder.delete(id);
        }
        self.deleted.push_back(id);
        if self.deleted.len() > PENDING_DELETIONS {
            let table = &mut self.ledger.table;
            self.deleted
                .pop_front()
                .filter(|&id| !table.is_named(id))
                .inspect(|&id| table.forget(id));
        }
    }
}

impl Storage for Saves {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        let mut rows = self.rows();
        rows.retain(|(row, _)| row.version != Version::Recovered);
        Ok(rows)
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        StorageJob::Create.unless_ready(self.poll_create())
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        Ok(StorageJob::Open(id).unless_ready(self.poll_open(id))?.ok_or(Errno::Io)?)
    }

    fn check(&self, id: BlobId) -> Result<(), Stop> {
        let is_sound = self.0.lock().integrity(id) == Integrity::Sound;
        if is_sound { Ok(()) } else { self.open(id).map(drop) }
    }

    fn delete(&self, id: BlobId) {
        self.0.lock().delete(id);
    }

    fn was_left_open(&self, id: BlobId) -> bool {
        self.0.lock().ledger.table.left_open.contains(&id)
    }

    fn finish(&self, left_open: &[BlobId]) {
        let state = &mut *self.0.lock();
        let is_new = |id: &&BlobId| !state.ledger.table.left_open.contains(id);
        let edits: Vec<_> =
            left_open.iter().filter(is_new).copied().map(TableEdit::LeftOpen).collect();
        if !edits.is_empty() {
            let _ = state.commit(edits, Durability::Kill);
        }
        state.unsealed().into_iter().for_each(|id| _ = state.poll_seal(id));
    }

    fn commit(&self, changes: &[Change], durability: Durability) -> io::Result<()> {
        let state = &mut *self.0.lock();
        let mut edits = Vec::new();
        for change in changes {
            match *change {
                // A damaged save does not displace the sound one before it.
                Change::Put(Row { version: Version::Previous, blob: Some(id), .. })
                    if state.integrity(id) == Integrity::Damaged =>
                {
                    continue;
                }
                Change::Put(Row { version: Version::Current, blob: Some(id), .. }) => {
                    edits.extend(state.seal_at_hand(id));
                }
                _ => {}
            }
            edits.push(change.clone().into());
        }
        state.commit(edits, durability)
    }
}
