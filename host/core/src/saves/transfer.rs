//! Exporting, importing and copying. These futures are pending only while the folder opens a file.

use std::collections::HashMap;
use std::future::poll_fn;
use std::io::{self, Read, Write};
use std::sync::Arc;

use super::archive::{ArchiveError, ArchiveWriter, BlobReader, Item, read_archive};
use super::checked_blob::Content;
use super::import::{ImportError, ImportPlan, plan_import};
use super::recovery::is_kept_as_damaged;
use super::store::Saves;
use super::table::TableEdit;
use crate::storage::{Blob, BlobId, Durability, Row, Storage, Version};
use crate::{GamePath, Limits};

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    Import(#[from] ImportError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Debug, Default)]
pub struct Exported {
    pub files: usize,
    /// Those that were left out.
    pub damaged: Vec<GamePath>,
}

/// An import that is ready. Nothing changes until it is committed.
pub struct Import {
    saves: Saves,
    incoming: Vec<(Row, u64)>,
    plan: ImportPlan,
    /// The saves of another game that could not be copied.
    pub damaged: Vec<GamePath>,
}

impl Saves {
    /// Writes one version of each save as an archive. `pace` is awaited before each.
    pub async fn export(
        &self,
        version: Version,
        sink: impl Write,
        pace: impl AsyncFn(),
    ) -> io::Result<Exported> {
        let mut archive = ArchiveWriter::new(sink);
        let add = async |row: &Row, content: Option<(&dyn Blob, u64)>| {
            pace().await;
            archive.add(row, content)
        };
        let exported = self.each_sound(version, add).await?;
        archive.finish()?.flush()?;
        Ok(exported)
    }

    pub async fn prepare_import(
        &self,
        archive: impl Read,
        limits: &Limits,
    ) -> Result<Import, TransferError> {
        let mut import = Import::new(self);
        read_archive(archive, limits, async |item, content| import.add(item, content).await)
            .await?;
        import.planned(limits)
    }

    /// As [`Self::prepare_import`], from another game's saves.
    pub async fn prepare_copy(
        &self,
        from: &Self,
        limits: &Limits,
    ) -> Result<Import, TransferError> {
        let mut import = Import::new(self);
        let add = async |row: &Row, content: Option<(&dyn Blob, u64)>| {
            let (path, size) = (row.path.clone(), content.map(|(_, size)| size));
            let item = Item { path, size, modified: row.modified };
            import.add(item, &mut BlobReader::new(content)).await
        };
        import.damaged = from.each_sound(Version::Current, add).await?.damaged;
        import.planned(limits)
    }

    /// Makes saves that have never been used a copy of another game's, as those are: with their old
    /// versions, and with any damage, which is then found here.
    pub async fn inherit(&self, from: &Self) -> io::Result<()> {
        let (mut copies, mut edits) = (HashMap::new(), Vec::new());
        for (row, size) in from.rows() {
            if let Some(id) = row.blob.filter(|id| !copies.contains_key(id)) {
                let copy = self.copy_unchecked(from, id, size).await?;
                edits.push(TableEdit::Seal(copy, Some(from.0.lock().recorded_seal(id))));
                copies.insert(id, copy);
            }
            edits.push(TableEdit::Put(Row { blob: row.blob.map(|id| copies[&id]), ..row }));
        }
        let mut state = self.0.lock();
        state.commit(edits, Durability::PowerLoss)?;
        state.check_lengths();
        Ok(())
    }

    async fn copy_unchecked(&self, from: &Self, id: BlobId, size: u64) -> io::Result<BlobId> {
        if !from.0.lock().contents.contains_key(&id) {
            let missing = self.store(&mut io::empty()).await?;
            self.delete(missing);
            return Ok(missing);
        }
        let file = poll_fn(|_| from.0.lock().folder.open(id)).await?;
        let copy = self.store(&mut BlobReader::new(Some((&*file, size)))).await?;
        self.0.lock().contents.insert(copy, Content::found(size));
        Ok(copy)
    }

    /// A synced blob that no row names yet.
    async fn store(&self, content: &mut dyn Read) -> io::Result<BlobId> {
        let (id, file) = poll_fn(|_| self.poll_create()).await?;
        let writer = BlobWriter { blob: &*file, offset: 0 };
        let mut writer = io::BufWriter::with_capacity(256 << 10, writer);
        let stored = io::copy(content, &mut writer).and_then(|_| writer.flush());
        stored.and_then(|()| file.sync()).inspect_err(|_| self.delete(id)).map(|()| id)
    }

    async fn each_sound(
        &self,
        version: Version,
        mut take: impl AsyncFnMut(&Row, Option<(&dyn Blob, u64)>) -> io::Result<()>,
    ) -> io::Result<Exported> {
        let mut exported = Exported::default();
        for (row, size) in self.rows_of(version) {
            let Some(id) = row.blob else {
                take(&row, None).await?;
                continue;
            };
            match self.open_for_export(&row, id).await? {
                Some(blob) => {
                    take(&row, Some((&*blob, size))).await?;
                    exported.files += 1;
                }
                None => exported.damaged.push(row.path),
            }
        }
        Ok(exported)
    }

    async fn open_for_export(&self, row: &Row, id: BlobId) -> io::Result<Option<Arc<dyn Blob>>> {
        if is_kept_as_damaged(row) {
            return poll_fn(|_| self.0.lock().folder.open(id)).await.map(Some);
        }
        poll_fn(|_| self.poll_open(id)).await
    }
}

impl Import {
    fn new(saves: &Saves) -> Self {
        let (incoming, plan, damaged) = Default::default();
        Self { saves: saves.clone(), incoming, plan, damaged }
    }

    async fn add(&mut self, item: Item, content: &mut dyn Read) -> io::Result<()> {
        let blob = if item.size.is_some() { Some(self.saves.store(content).await?) } else { None };
        let (accessed, modified) = (item.modified, item.modified);
        let row = Row { path: item.path, version: Version::Current, blob, accessed, modified };
        self.incoming.push((row, item.size.unwrap_or(0)));
        Ok(())
    }

    fn planned(mut self, limits: &Limits) -> Result<Self, TransferError> {
        self.plan = plan_import(&self.saves.rows(), &self.incoming, limits)?;
        Ok(self)
    }

    fn blobs(&self) -> impl Iterator<Item = BlobId> {
        self.incoming.iter().filter_map(|(row, _)| row.blob)
    }

    pub fn files(&self) -> usize {
        self.blobs().count()
    }

    /// The saves that it would overwrite, about which a player asks first.
    pub fn replaced(&self) -> &[GamePath] {
        &self.plan.replaced
    }

    /// No game may be using the saves.
    pub fn commit(self) -> io::Result<()> {
        self.saves.commit(&self.plan.changes, Durability::PowerLoss)?;
        self.saves.0.lock().sweep();
        Ok(())
    }
}

impl Drop for Import {
    /// Deletes the blobs that no row came to name.
    fn drop(&mut self) {
        self.blobs().for_each(|id| self.saves.delete(id));
    }
}

struct BlobWriter<'a> {
    blob: &'a dyn Blob,
    offset: u64,
}

impl Write for BlobWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.blob.write_at(self.offset, bytes)?;
        self.offset += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
