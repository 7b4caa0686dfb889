//! Exporting and importing.

use std::io::{self, Read, Write};

use brinebox_core::saves::{
    ArchiveError, ArchiveWriter, ImportError, ImportPlan, plan_import, read_archive,
};
use brinebox_core::storage::{Blob, BlobId, Durability, Row, Storage, Version};
use brinebox_core::{GamePath, Limits};

use super::Saves;

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    Import(#[from] ImportError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// An import that is ready. Nothing changes until it is committed.
pub struct Import<'a> {
    saves: &'a Saves,
    plan: ImportPlan,
    pub files: usize,
}

impl Saves {
    /// One version of each save. A rewrite still staged counts as the one cut off.
    pub fn rows_of(&self, version: Version) -> io::Result<Vec<(Row, u64)>> {
        let mut rows = self.rows()?;
        rows.retain(|(row, _)| {
            row.version == version || (row.version, version) == (Version::Staged, Version::CutOff)
        });
        rows.sort_by(|(a, _), (b, _)| (&a.path, a.version).cmp(&(&b.path, b.version)));
        rows.dedup_by(|(later, _), (earlier, _)| later.path == earlier.path);
        Ok(rows)
    }

    pub fn export(&self, rows: &[(Row, u64)], sink: impl Write) -> io::Result<()> {
        let mut archive = ArchiveWriter::new(sink);
        for (row, size) in rows {
            let blob = row.blob.map(|blob| self.blobs.open(blob)).transpose()?;
            archive.add(row, blob.as_deref().map(|blob| (blob, *size)))?;
        }
        archive.finish()?.flush()
    }

    pub fn prepare_import(
        &self,
        archive: impl Read,
        limits: &Limits,
    ) -> Result<Import<'_>, TransferError> {
        let existing = self.rows()?;
        // From here on, dropping this deletes the blobs that no row came to name.
        let plan = ImportPlan { changes: Vec::new(), replaced: Vec::new() };
        let mut import = Import { saves: self, plan, files: 0 };
        let mut incoming = Vec::new();
        read_archive(archive, limits, |item, content| {
            let blob = item.size.map(|_| self.store(content)).transpose()?;
            let (accessed, modified) = (item.modified, item.modified);
            let row = Row { path: item.path, version: Version::Current, blob, accessed, modified };
            incoming.push((row, item.size.unwrap_or(0)));
            Ok(())
        })?;
        import.files = incoming.iter().filter(|(row, _)| row.blob.is_some()).count();
        import.plan = plan_import(&existing, &incoming, limits)?;
        Ok(import)
    }

    fn store(&self, content: &mut dyn Read) -> io::Result<BlobId> {
        let (id, blob) = self.blobs.create()?;
        io::copy(content, &mut BlobWriter { blob: &*blob, offset: 0 })?;
        blob.sync().map(|()| id)
    }
}

impl Import<'_> {
    pub fn replaced(&self) -> &[GamePath] {
        &self.plan.replaced
    }

    pub fn commit(self) -> io::Result<()> {
        self.saves.commit(&self.plan.changes, Durability::PowerLoss)
    }
}

impl Drop for Import<'_> {
    fn drop(&mut self) {
        let _ = self.saves.rows();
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
