//! Exporting and importing saves, in the archives of `brinebox saves`.

use std::future::poll_fn;
use std::io::{self, BufWriter, Write};

use brinebox_core::Limits;
use brinebox_core::saves::{ArchiveError, ArchiveWriter, ImportError, plan_import, read_archive};
use brinebox_core::storage::{Blob, BlobId, Durability, Row, Storage, Version};

use super::Saves;
use crate::page::{self, News, Transfer};
use crate::tasks;

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    Import(#[from] ImportError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

struct ToPage;

impl Write for ToPage {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        page::tell_with(News::ExportPart(()), bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Sends the page an archive of the saves, which must not change meanwhile.
pub async fn export(saves: &Saves) -> Result<Transfer, TransferError> {
    let mut archive = ArchiveWriter::new(BufWriter::with_capacity(1 << 20, ToPage));
    let mut files = 0;
    for row in saves.rows().iter().filter(|row| row.version == Version::Current) {
        tasks::until(|| (!page::is_behind()).then_some(())).await;
        let Some(id) = row.blob else {
            archive.add(row, None)?;
            continue;
        };
        let file = poll_fn(|_| saves.blobs().open(id)).await?;
        archive.add(row, Some((&*file, file.size()?)))?;
        files += 1;
    }
    archive.finish()?.flush()?;
    Ok(Transfer { files, replaced: Vec::new() })
}

/// Says what an import would do. With `commit`, which no game may be using the saves for, does it.
pub async fn import(
    saves: &Saves,
    archive: &[u8],
    commit: bool,
    limits: &Limits,
) -> Result<Transfer, TransferError> {
    let mut items = Vec::new();
    read_archive(archive, limits, |item, content| {
        let mut bytes = Vec::new();
        content.read_to_end(&mut bytes)?;
        items.push((item, bytes));
        Ok(())
    })?;
    let mut incoming = Vec::new();
    for (item, bytes) in items {
        let blob = match item.size {
            Some(_) if commit => Some(store(saves, &bytes).await?),
            Some(_) => Some(BlobId(u64::MAX)),
            None => None,
        };
        let (accessed, modified) = (item.modified, item.modified);
        let row = Row { path: item.path, version: Version::Current, blob, accessed, modified };
        incoming.push((row, bytes.len() as u64));
    }
    let plan = plan_import(&saves.load()?, &incoming, limits)?;
    if commit {
        saves.commit(&plan.changes, Durability::PowerLoss)?;
    }
    let files = incoming.iter().filter(|(row, _)| row.blob.is_some()).count();
    Ok(Transfer { files, replaced: plan.replaced })
}

/// If no row comes to name the blob, the next start deletes it.
async fn store(saves: &Saves, bytes: &[u8]) -> io::Result<BlobId> {
    let (id, file) = poll_fn(|_| saves.blobs().create()).await?;
    file.write_at(0, bytes)?;
    file.sync().map(|()| id)
}
