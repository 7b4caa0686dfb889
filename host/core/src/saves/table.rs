//! The record of a game's saves: their names, their checksums, and which blobs may be deleted.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::GamePath;
use crate::storage::{BlobId, Change, Row, Version};

pub const FORMAT: u32 = 2;

/// The checksum of a blob's first bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal {
    pub length: u64,
    pub crc: u32,
    /// Whether the blob ends there. If not, it is being appended to.
    pub is_final: bool,
}

impl Seal {
    pub fn extend(&mut self, bytes: &[u8]) {
        self.crc = super::checksum::extended(self.crc, bytes);
        self.length += bytes.len() as u64;
    }
}

/// The browser's format 1 had only the first two. It cannot read the others, and so refuses the log.
#[derive(Clone, Serialize, Deserialize)]
pub enum TableEdit {
    Put(Row),
    Remove(GamePath, Version),
    Format(u32),
    /// Counts commits, to tell which copy of the record is ahead.
    Serial(u64),
    Seal(BlobId, Option<Seal>),
    /// The blob holds nothing of value unless a row comes to name it.
    Dropped(BlobId),
    /// There has been a save, even if there is none now.
    Used,
    /// The game still had the blob open when it ended.
    LeftOpen(BlobId),
}

impl From<Change> for TableEdit {
    fn from(change: Change) -> Self {
        match change {
            Change::Put(row) => Self::Put(row),
            Change::Remove(path, version) => Self::Remove(path, version),
        }
    }
}

#[derive(Default)]
pub struct Table {
    /// Zero if the log states none.
    pub format: u32,
    pub serial: u64,
    pub is_used: bool,
    pub rows: BTreeMap<(GamePath, Version), Row>,
    pub seals: HashMap<BlobId, Seal>,
    /// The only blobs that may be deleted: that no row names a blob is no proof that none did.
    pub dropped: HashSet<BlobId>,
    pub left_open: HashSet<BlobId>,
    /// The rows that name each blob.
    names: HashMap<BlobId, Vec<(GamePath, Version)>>,
}

/// What is kept of two damaged versions of a save depends on which is found first.
pub fn oldest_first(blobs: impl Iterator<Item = BlobId>) -> Vec<BlobId> {
    let mut blobs = Vec::from_iter(blobs);
    crate::sorting::sort(&mut blobs);
    blobs
}

impl Table {
    pub fn apply(&mut self, edit: TableEdit) {
        match edit {
            TableEdit::Put(row) => {
                let key = (row.path.clone(), row.version);
                self.remove(&key);
                if let Some(blob) = row.blob {
                    self.names.entry(blob).or_default().push(key.clone());
                    self.dropped.remove(&blob);
                }
                self.rows.insert(key, row);
                self.is_used = true;
            }
            TableEdit::Remove(path, version) => self.remove(&(path, version)),
            TableEdit::Format(format) => self.format = format,
            TableEdit::Serial(serial) => self.serial = serial,
            TableEdit::Seal(blob, Some(seal)) => _ = self.seals.insert(blob, seal),
            TableEdit::Seal(blob, None) => _ = self.seals.remove(&blob),
            TableEdit::Dropped(blob) => _ = self.dropped.insert(blob),
            TableEdit::Used => self.is_used = true,
            TableEdit::LeftOpen(blob) => _ = self.left_open.insert(blob),
        }
    }

    fn remove(&mut self, key: &(GamePath, Version)) {
        let Some(blob) = self.rows.remove(key).and_then(|row| row.blob) else { return };
        let names = self.names.entry(blob).or_default();
        names.retain(|other| other != key);
        if names.is_empty() {
            self.names.remove(&blob);
            self.dropped.insert(blob);
        }
    }

    pub fn snapshot(&self) -> Vec<TableEdit> {
        let mut edits = vec![TableEdit::Format(FORMAT), TableEdit::Serial(self.serial)];
        edits.extend(self.is_used.then_some(TableEdit::Used));
        edits.extend(self.rows.values().cloned().map(TableEdit::Put));
        edits.extend(self.seals.iter().map(|(&blob, &seal)| TableEdit::Seal(blob, Some(seal))));
        edits.extend(self.dropped.iter().copied().map(TableEdit::Dropped));
        edits.extend(self.left_open.iter().copied().map(TableEdit::LeftOpen));
        edits
    }

    pub fn row(&self, path: &GamePath, version: Version) -> Option<&Row> {
        self.rows.get(&(path.clone(), version))
    }

    pub fn named_blobs(&self) -> impl Iterator<Item = BlobId> + use<> {
        oldest_first(self.names.keys().copied()).into_iter()
    }

    pub fn is_named(&self, blob: BlobId) -> bool {
        self.names.contains_key(&blob)
    }

    pub fn rows_naming(&self, blob: BlobId) -> impl Iterator<Item = &Row> {
        self.names.get(&blob).into_iter().flatten().map(|key| &self.rows[key])
    }

    /// For a dropped blob whose file is gone.
    pub fn forget(&mut self, blob: BlobId) {
        self.dropped.remove(&blob);
        self.seals.remove(&blob);
        self.left_open.remove(&blob);
    }
}
