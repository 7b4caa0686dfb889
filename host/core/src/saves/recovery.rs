//! What happens when files are damaged or lost. Nothing that may be a save is deleted: it is kept as
//! a [`Version::Recovered`], which no quota drops.

use std::future::poll_fn;
use std::io;

use super::checked_blob::Integrity;
use super::store::{Access, Saves, State};
use super::table::{Table, TableEdit};
use crate::GamePath;
use crate::storage::{BlobId, Durability, Row, Version};

/// The folders, among the recovered files, of damaged bytes, of those whose name was lost, and of
/// the sound versions that earlier damage left.
const DAMAGED: &str = "damaged";
const UNNAMED: &str = "unnamed";
const EARLIER: &str = "earlier";

#[derive(Debug, Default, serde::Serialize)]
pub struct Repair {
    /// Damaged saves that have gone back to an earlier version.
    pub restored: Vec<GamePath>,
    /// Damaged saves that had none, and are no longer among the game's files.
    pub removed: Vec<GamePath>,
    /// How many recovered files are kept for export.
    pub recovered: usize,
}

fn recovered(folder: &str, name: &dyn std::fmt::Display, blob: BlobId, time: u64) -> Row {
    let inside = |name: &dyn std::fmt::Display| GamePath::try_from(format!("{folder}/{name}"));
    let path = inside(name).or_else(|_| inside(&blob.0)).expect("a number is a plain name");
    Row { path, version: Version::Recovered, blob: Some(blob), accessed: time, modified: time }
}

pub(super) fn is_kept_as_damaged(row: &Row) -> bool {
    row.version == Version::Recovered && row.path.names().next() == Some(DAMAGED)
}

/// Adds a recovered row. One that has its name already moves aside, under its blob's number.
fn keep(table: &Table, row: Row) -> impl Iterator<Item = TableEdit> + use<> {
    let earlier = table.row(&row.path, Version::Recovered).filter(|other| other.blob != row.blob);
    let moved = earlier.and_then(|other| {
        let (folder, blob) =
            (if is_kept_as_damaged(other) { DAMAGED } else { EARLIER }, other.blob?);
        Some(recovered(
            folder,
            &format_args!("{}.{}", other.path.name(), blob.0),
            blob,
            other.modified,
        ))
    });
    moved.into_iter().chain([row]).map(TableEdit::Put)
}

impl State {
    /// Fails only if saves in format 1 cannot be moved to this one.
    pub fn recover(&mut self, has_damaged_copy: bool) -> io::Result<()> {
        let table = &self.ledger.table;
        if table.is_used && self.ledger.has_copy_behind() {
            let is_migration = table.serial == 0;
            match self.commit(Vec::new(), Durability::PowerLoss) {
                Err(error) if is_migration => return Err(error),
                Ok(()) if has_damaged_copy => tracing::warn!(
                    "one copy of the record of saves was damaged, and has been rebuilt from the other"
                ),
                // On a full disk the game can still read its saves.
                _ => {}
            }
        }
        self.sweep();
        self.keep_unnamed();
        self.check_lengths();
        Ok(())
    }

    pub fn check_lengths(&mut self) {
        let is_wrong = |&id: &BlobId| {
            let seal = self.recorded_seal(id);
            let length = self.contents.get(&id).map(|content| content.length);
            length.is_none_or(|length| {
                length < seal.length || (length > seal.length && seal.is_final)
            })
        };
        let wrong: Vec<_> = self.ledger.table.named_blobs().filter(is_wrong).collect();
        wrong.into_iter().for_each(|id| self.set_aside(id));
    }

    /// Deletes the blobs that the record has let go of. No game may be using the saves.
    pub fn sweep(&mut self) {
        for id in self.ledger.table.dropped.clone() {
            if self.contents.contains_key(&id) {
                self.delete(id);
            } else {
                self.ledger.table.forget(id);
            }
        }
    }

    fn keep_unnamed(&mut self) {
        let table = &self.ledger.table;
        let is_unknown = |id: &BlobId| !table.is_named(*id) && !table.dropped.contains(id);
        let unknown = self.contents.keys().copied().filter(is_unknown);
        let (empty, unnamed): (Vec<_>, Vec<_>) =
            unknown.partition(|id| self.contents[id].length == 0);
        empty.into_iter().for_each(|id| self.delete(id));
        if !unnamed.is_empty() {
            let edits = unnamed.iter().map(|&id| TableEdit::Put(recovered(UNNAMED, &id.0, id, 0)));
            // If this fails they stay where they are, for the next run to find.
            let _ = self.commit(edits.collect(), Durability::PowerLoss);
            self.report(format_args!(
                "the record of saves has lost the names of {} of its files; their bytes are kept",
                unnamed.len()
            ));
        }
    }

    /// Keeps a damaged blob, and the version before it, where the game's next saves cannot
    /// displace them. The game gets an error for that save until it writes a new one.
    pub fn set_aside(&mut self, id: BlobId) {
        let has_bytes = self.contents.get_mut(&id).is_some_and(|content| {
            content.integrity = Integrity::Damaged;
            content.length > 0
        });
        let table = &self.ledger.table;
        let (kept, rows): (Vec<_>, Vec<_>) =
            table.rows_naming(id).partition(|row| is_kept_as_damaged(row));
        let (mut edits, mut current) = (Vec::new(), None);
        if let Some(row) = rows.first().filter(|_| has_bytes && kept.is_empty()) {
            edits.extend(keep(table, recovered(DAMAGED, &row.path, id, row.modified)));
        }
        for row in rows.into_iter().chain(kept.into_iter().filter(|_| !has_bytes)) {
            if row.version != Version::Current {
                edits.push(TableEdit::Remove(row.path.clone(), row.version));
                continue;
            }
            let previous = table.row(&row.path, Version::Previous).cloned();
            let previous = previous.map(|row| Row { version: Version::Recovered, ..row });
            edits.extend(previous.into_iter().flat_map(|row| keep(table, row)));
            current = Some(row.path.clone());
        }
        if !edits.is_empty() {
            let _ = self.commit(edits, Durability::PowerLoss);
        }
        if let Some(path) = current {
            self.report(format_args!("the save {path} is damaged, so the game cannot open it"));
        }
    }

    fn report(&mut self, trouble: std::fmt::Arguments) {
        self.has_new_damage = true;
        if let Access::Play { remedy } = &self.access {
            tracing::warn!("{trouble}; {remedy}");
        }
    }

    fn restore_damaged(&mut self) -> io::Result<Repair> {
        let (mut repair, mut edits, table) = (Repair::default(), Vec::new(), &self.ledger.table);
        let has_verdict =
            |row: &Row, integrity| row.blob.is_some_and(|id| self.integrity(id) == integrity);
        let current = table.rows.values().filter(|row| row.version == Version::Current);
        for Row { path, .. } in current.filter(|row| has_verdict(row, Integrity::Damaged)) {
            let versions = [Version::Previous, Version::Recovered].into_iter();
            let mut earlier = versions.filter_map(|version| table.row(path, version));
            let Some(sound) = earlier.find(|row| has_verdict(row, Integrity::Sound)) else {
                edits.push(TableEdit::Remove(path.clone(), Version::Current));
                repair.removed.push(path.clone());
                continue;
            };
            // The game may change a current save, so no other row may share its blob.
            let sharing = sound.blob.into_iter().flat_map(|blob| table.rows_naming(blob));
            edits.extend(sharing.map(|row| TableEdit::Remove(row.path.clone(), row.version)));
            edits.push(TableEdit::Put(Row { version: Version::Current, ..sound.clone() }));
            repair.restored.push(path.clone());
        }
        self.commit(edits, Durability::PowerLoss)?;
        Ok(repair)
    }
}

impl Saves {
    /// Whether damage has been found since this was last asked.
    pub fn take_damage(&self) -> bool {
        std::mem::take(&mut self.0.lock().has_new_damage)
    }

    /// Checks every version of every save, and puts each damaged save back to its last sound one.
    /// No game may be using the saves.
    pub async fn repair(&self) -> io::Result<Repair> {
        let blobs = self.0.lock().ledger.table.named_blobs();
        for id in blobs {
            poll_fn(|_| self.poll_open(id)).await?;
        }
        self.seal_all().await;
        let repair = self.0.lock().restore_damaged()?;
        Ok(Repair { recovered: self.count_files(Version::Recovered), ..repair })
    }
}
