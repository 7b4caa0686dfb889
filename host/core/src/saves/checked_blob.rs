//! Keeps a checksum of each save, so that damaged bytes never reach a game.
//!
//! The record must never hold a seal that sound bytes would fail, even after a power loss. So a seal
//! is recorded only after its bytes are synced, and is durably withdrawn before they change.
//! A blob that has never been synced needs neither: if a power loss tears it, it is damaged.

use std::io;
use std::sync::Arc;
use std::task::{Poll, ready};

use super::store::{Saves, State};
use super::table::{Seal, TableEdit};
use crate::storage::{Blob, BlobId, Durability};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Integrity {
    Unchecked,
    Sound,
    Damaged,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SyncState {
    /// Made in this run, and never synced.
    Never,
    Behind,
    Done,
}

pub struct Content {
    pub length: u64,
    pub integrity: Integrity,
    /// Of as many of the first bytes as have been read or written in order.
    summed: Seal,
    syncing: SyncState,
    handles: u32,
}

impl Content {
    pub fn found(length: u64) -> Self {
        Self {
            length,
            integrity: Integrity::Unchecked,
            syncing: SyncState::Behind,
            ..Self::created()
        }
    }

    pub fn created() -> Self {
        let (integrity, summed, syncing) = (Integrity::Sound, Seal::default(), SyncState::Never);
        Self { length: 0, integrity, summed, syncing, handles: 0 }
    }

    fn sum_up_to(&mut self, end: u64, file: &dyn Blob) -> io::Result<()> {
        const PIECE: u64 = 256 << 10;
        let mut buffer = vec![0; end.saturating_sub(self.summed.length).min(PIECE) as usize];
        while self.summed.length < end {
            let piece = &mut buffer[..(end - self.summed.length).min(PIECE) as usize];
            file.read_at(self.summed.length, piece)?;
            self.summed.extend(piece);
        }
        Ok(())
    }
}

/// Sealing a save that was changed in place takes a sync, and may take reading all of it. A game
/// that opens, changes and closes a file all the time pays that at first, then only now and then, and
/// when it ends.
pub struct SealBudget(u64);

impl SealBudget {
    /// Each close earns one.
    const PER_SYNC: u64 = 64;
    const BYTES_FOR_ONE: u64 = 256 << 10;

    fn allows(&mut self, bytes: u64) -> bool {
        self.0 += 1;
        let left = self.0.checked_sub(Self::PER_SYNC + bytes / Self::BYTES_FOR_ONE);
        left.inspect(|&left| self.0 = left).is_some()
    }
}

impl Default for SealBudget {
    fn default() -> Self {
        Self(128 * Self::PER_SYNC)
    }
}

impl State {
    pub fn integrity(&self, id: BlobId) -> Integrity {
        self.contents.get(&id).map_or(Integrity::Damaged, |content| content.integrity)
    }

    /// Reads the blob against its seal, once in a run, and says whether it is sound.
    pub fn verify(&mut self, id: BlobId, file: &dyn Blob) -> io::Result<bool> {
        let seal = self.recorded_seal(id);
        if let Some(content) = self.contents.get_mut(&id)
            && content.integrity == Integrity::Unchecked
        {
            content.sum_up_to(seal.length, file)?;
            if content.summed.crc == seal.crc {
                content.integrity = Integrity::Sound;
            } else {
                self.set_aside(id);
            }
        }
        Ok(self.integrity(id) == Integrity::Sound)
    }

    /// A better seal than the record has, if that takes no read and no sync.
    pub fn seal_at_hand(&self, id: BlobId) -> Option<TableEdit> {
        let (content, recorded) = (self.contents.get(&id)?, self.recorded_seal(id));
        let is_final = content.handles == 0 && content.summed.length == content.length;
        let seal = Seal { is_final, ..content.summed };
        let is_better = (seal.length, is_final) > (recorded.length, recorded.is_final);
        let is_safe = content.integrity == Integrity::Sound && content.syncing != SyncState::Behind;
        (is_better && is_safe && seal.length > 0).then_some(TableEdit::Seal(id, Some(seal)))
    }

    pub fn recorded_seal(&self, id: BlobId) -> Seal {
        self.ledger.table.seals.get(&id).copied().unwrap_or_default()
    }

    fn lacks_seal(&self, id: BlobId) -> bool {
        let has_bytes = self.contents.get(&id).is_some_and(|content| content.length > 0);
        has_bytes && !self.recorded_seal(id).is_final && self.ledger.table.is_named(id)
    }

    /// Those that were changed in place or come from format 1, and are not known to be damaged.
    pub fn unsealed(&self) -> Vec<BlobId> {
        let is_due = |&id: &BlobId| self.lacks_seal(id) && self.integrity(id) != Integrity::Damaged;
        super::table::oldest_first(self.contents.keys().copied().filter(is_due))
    }

    /// Seals a blob whatever the budget says. After a failure, the next start tries again.
    pub fn poll_seal(&mut self, id: BlobId) -> Poll<()> {
        if let Ok(file) = ready!(self.folder.open(id))
            && self.verify(id, &*file).unwrap_or(false)
        {
            let _ = self.seal(id, &*file, false);
        }
        Poll::Ready(())
    }

    fn seal(&mut self, id: BlobId, file: &dyn Blob, is_budgeted: bool) -> io::Result<()> {
        /// All that the default quota allows. Reading more would hold up a game's end.
        const MOST_BYTES: u64 = 1 << 30;
        let is_due = self.lacks_seal(id) && self.ledger.is_writing();
        let Some(content) = self.contents.get_mut(&id).filter(|_| is_due) else { return Ok(()) };
        let (unread, must_sync) =
            (content.length - content.summed.length, content.syncing == SyncState::Behind);
        let is_costly = unread > 0 || must_sync;
        if is_costly && unread <= MOST_BYTES && (!is_budgeted || self.seal_budget.allows(unread)) {
            content.sum_up_to(content.length, file)?;
            if must_sync {
                file.sync()?;
                content.syncing = SyncState::Done;
            }
        }
        self.seal_at_hand(id).map_or(Ok(()), |seal| self.commit(vec![seal], Durability::Kill))
    }

    /// Comes before any change to the bytes from `offset` on.
    fn prepare_change(&mut self, id: BlobId, offset: u64) -> io::Result<&mut Content> {
        let table = &self.ledger.table;
        if !table.is_named(id) && !table.dropped.contains(&id) {
            // Else a kill before it has a name would leave what looks like a lost save.
            self.commit(vec![TableEdit::Dropped(id)], Durability::Kill)?;
        }
        let is_new = self.contents.get(&id).is_some_and(|it| it.syncing == SyncState::Never);
        let seal = self.recorded_seal(id);
        if offset < seal.length || seal.is_final {
            let durability = if is_new { Durability::Kill } else { Durability::PowerLoss };
            let still_true = (offset >= seal.length).then_some(Seal { is_final: false, ..seal });
            self.commit(vec![TableEdit::Seal(id, still_true)], durability)?;
        }
        let content = self.contents.get_mut(&id).ok_or(io::ErrorKind::NotFound)?;
        if offset < content.summed.length {
            content.summed = Seal::default();
        }
        if !is_new {
            content.syncing = SyncState::Behind;
        }
        Ok(content)
    }
}

pub struct CheckedBlob {
    saves: Saves,
    id: BlobId,
    file: Arc<dyn Blob>,
}

impl CheckedBlob {
    pub fn wrap(
        saves: &Saves,
        state: &mut State,
        id: BlobId,
        file: Arc<dyn Blob>,
    ) -> Arc<dyn Blob> {
        state.contents.entry(id).and_modify(|content| content.handles += 1);
        Arc::new(Self { saves: saves.clone(), id, file })
    }
}

impl Blob for CheckedBlob {
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.file.read_at(offset, buffer)
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.saves.0.lock();
        let content = state.prepare_change(self.id, offset)?;
        self.file.write_at(offset, bytes)?;
        content.length = content.length.max(offset + bytes.len() as u64);
        if offset == content.summed.length {
            content.summed.extend(bytes);
        }
        Ok(())
    }

    fn set_len(&self, length: u64) -> io::Result<()> {
        let mut state = self.saves.0.lock();
        let content = state.prepare_change(self.id, length)?;
        self.file.set_len(length)?;
        content.length = length;
        Ok(())
    }

    fn sync(&self) -> io::Result<()> {
        let mut state = self.saves.0.lock();
        self.file.sync()?;
        state.contents.entry(self.id).and_modify(|content| content.syncing = SyncState::Done);
        Ok(())
    }
}

impl Drop for CheckedBlob {
    fn drop(&mut self) {
        let mut state = self.saves.0.lock();
        let Some(content) = state.contents.get_mut(&self.id) else { return };
        content.handles -= 1;
        if content.handles == 0 {
            // The bytes are stored all the same, and the next close tries again.
            let _ = state.seal(self.id, &*self.file, true);
        }
    }
}
