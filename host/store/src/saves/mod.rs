//! Each game's saves are a folder: `about.json`, an index of names, and blobs.

mod shelf;
mod table;
mod transfer;

use std::fs::File;
use std::io;
use std::sync::Arc;

use brinebox_core::Stop;
use brinebox_core::storage::{Blob, BlobId, Change, Durability, Row, Storage};

pub use shelf::{About, Shelf};
pub use transfer::{Import, TransferError};

use crate::Database;
use crate::blobs::Blobs;

/// One game's saves, open for reading or, with their lock, for writing.
pub struct Saves {
    index: Database,
    blobs: Blobs,
    lock: Option<File>,
}

impl Saves {
    /// Every version of every save, with its size.
    pub fn rows(&self) -> io::Result<Vec<(Row, u64)>> {
        let rows = self.index.read(table::rows)?;
        let mut lengths = self.blobs.survey()?;
        let mut sized = Vec::with_capacity(rows.len());
        for row in rows {
            row.blob.inspect(|&blob| self.blobs.skip_past(blob));
            match row.blob.map(|blob| lengths.remove(&blob)) {
                None => sized.push((row, 0)),
                Some(Some(length)) => sized.push((row, length)),
                // A power loss can take a file that was never synced. Its row goes when replaced.
                Some(None) => {}
            }
        }
        if self.lock.is_some() {
            lengths.into_keys().for_each(|leftover| self.blobs.delete(leftover));
        }
        Ok(sized)
    }
}

impl Storage for Saves {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        self.rows()
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        Ok(self.blobs.create()?)
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        Ok(self.blobs.open(id)?)
    }

    fn delete(&self, id: BlobId) {
        self.blobs.delete(id);
    }

    fn commit(&self, changes: &[Change], durability: Durability) -> io::Result<()> {
        match durability {
            Durability::Kill => self.index.write(|transaction| table::apply(transaction, changes)),
            Durability::PowerLoss => {
                self.blobs.sync_names()?;
                self.index.write_durably(|transaction| {
                    table::touch(transaction)?;
                    table::apply(transaction, changes)
                })
            }
        }
    }
}
