//! The saves, or `/tmp`: a storage, its quota, and the old versions that it keeps.

use std::collections::{HashMap, HashSet};
use std::io;
use std::ops::Range;
use std::sync::Arc;

use crate::sorting::sort_by;
use crate::storage::{BlobId, Change, Durability, Row, Storage, Version};
use crate::{Errno, GamePath, Limits};

pub struct Volume {
    pub storage: Arc<dyn Storage>,
    /// `/tmp` is not: it has no table, stages nothing and keeps nothing.
    pub persistent: bool,
    pub bytes: u64,
    pub files: u64,
    /// The old saves that rewrites in progress will replace. They have a quota of their own.
    pub staged_over: u64,
    max_bytes: u64,
    max_files: u64,
    kept: HashMap<(GamePath, Version), KeptVersion>,
    kept_by_age: HashMap<u64, (GamePath, Version)>,
    /// From the oldest of those, up to the next to be given out.
    ages: Range<u64>,
    kept_bytes: u64,
    /// Blobs of files that were deleted while open.
    in_use: HashSet<BlobId>,
}

struct KeptVersion {
    blob: BlobId,
    size: u64,
    age: u64,
}

impl Volume {
    pub fn new(storage: Arc<dyn Storage>, persistent: bool, limits: &Limits) -> Self {
        Self {
            storage,
            persistent,
            bytes: 0,
            files: 0,
            staged_over: 0,
            max_bytes: limits.saves_bytes,
            max_files: limits.save_files.into(),
            kept: HashMap::new(),
            kept_by_age: HashMap::new(),
            ages: 0..0,
            kept_bytes: 0,
            in_use: HashSet::new(),
        }
    }

    /// Takes on the old versions of a loaded table. A staged one was cut off by a kill.
    pub fn adopt(&mut self, mut rows: Vec<(Row, u64)>) {
        let age = |row: &Row| (row.version == Version::Staged, row.modified);
        sort_by(&mut rows, |(a, _), (b, _)| {
            (age(a), &a.path, a.version).cmp(&(age(b), &b.path, b.version))
        });
        for (mut row, size) in rows {
            if row.version == Version::Staged {
                row.version = Version::CutOff;
                let staged = Change::Remove(row.path.clone(), Version::Staged);
                if self.commit(&[staged, Change::Put(row.clone())], Durability::Kill).is_err() {
                    // The game can still read its saves on a full disk, and the next run tries again.
                    continue;
                }
            }
            self.remember(&row, size);
        }
    }

    pub fn commit(&self, changes: &[Change], durability: Durability) -> io::Result<()> {
        if self.persistent { self.storage.commit(changes, durability) } else { Ok(()) }
    }

    pub fn room(&self) -> [u64; 4] {
        let Self { bytes, files, max_bytes, max_files, .. } = *self;
        [max_bytes, max_bytes.saturating_sub(bytes), max_files, max_files.saturating_sub(files)]
    }

    pub fn check_bytes(&self, more: u64) -> Result<(), Errno> {
        let fits = more == 0 || self.bytes.saturating_add(more) <= self.max_bytes;
        self.refuse_unless(fits, self.max_bytes, "bytes", "--max-saves")
    }

    pub fn check_files(&self, more: usize) -> Result<(), Errno> {
        let fits = self.files + more as u64 <= self.max_files;
        self.refuse_unless(fits, self.max_files, "files", "--max-save-files")
    }

    pub fn check_staging(&self, old_size: u64) -> Result<(), Errno> {
        let fits = self.staged_over == 0 || self.staged_over + old_size <= self.max_bytes;
        self.refuse_unless(fits, self.max_bytes, "bytes being rewritten", "--max-saves")
    }

    fn refuse_unless(&self, fits: bool, limit: u64, unit: &str, flag: &str) -> Result<(), Errno> {
        if fits {
            return Ok(());
        }
        let place = if self.persistent { "saves" } else { "/tmp" };
        tracing::warn!(
            "the game's {place} would pass the limit of {limit} {unit}; raise it with {flag}"
        );
        Err(Errno::NoSpace)
    }

    /// Takes charge of a blob whose row, as an old version, has just been committed.
    pub fn keep(&mut self, row: &Row, size: u64) {
        if self.persistent {
            self.remember(row, size);
            self.trim();
        } else if let Some(blob) = row.blob {
            self.discard(blob);
        }
    }

    /// Spares a blob from deletion until [`Self::release`].
    pub fn hold(&mut self, blob: BlobId) {
        self.in_use.insert(blob);
    }

    /// The file that was deleted as `path` is closed, at this size.
    pub fn release(&mut self, path: GamePath, blob: BlobId, size: u64) {
        self.in_use.remove(&blob);
        match self.kept.get_mut(&(path, Version::Previous)).filter(|kept| kept.blob == blob) {
            Some(kept) => {
                self.kept_bytes = self.kept_bytes - kept.size + size;
                kept.size = size;
                self.trim();
            }
            None => self.discard(blob),
        }
    }

    fn remember(&mut self, row: &Row, size: u64) {
        let Some(blob) = row.blob else { return };
        let key = (row.path.clone(), row.version);
        self.forget(&key);
        let age = self.ages.end;
        self.ages.end += 1;
        self.kept_by_age.insert(age, key.clone());
        self.kept.insert(key, KeptVersion { blob, size, age });
        self.kept_bytes += size;
    }

    fn forget(&mut self, key: &(GamePath, Version)) {
        if let Some(old) = self.kept.remove(key) {
            self.kept_by_age.remove(&old.age);
            let oldest = self.ages.clone().find(|age| self.kept_by_age.contains_key(age));
            self.ages.start = oldest.unwrap_or(self.ages.end);
            self.kept_bytes -= old.size;
            self.discard(old.blob);
        }
    }

    /// Old versions have a quota as large as the saves' own; past it, the oldest go.
    fn trim(&mut self) {
        while self.kept_bytes > self.max_bytes || self.kept.len() as u64 > self.max_files {
            let Some(key) = self.kept_by_age.get(&self.ages.start).cloned() else { return };
            if self.commit(&[Change::Remove(key.0.clone(), key.1)], Durability::Kill).is_err() {
                return;
            }
            self.forget(&key);
        }
    }

    fn discard(&self, blob: BlobId) {
        if !self.in_use.contains(&blob) {
            self.storage.delete(blob);
        }
    }
}
