//! The asset cache, which several players and the CLI use at once.
//!
//! The index lists each game's [`Item`]s. An item's bytes are a sparse file, `blobs/ID`, and its
//! [`Piece`]s say which parts of that are present. Three rules make a kill harmless at any instant:
//!
//! - Bytes are written before the piece that names them, and a piece is checked before its first
//!   use in a run.
//! - Blobs are created and deleted inside the transaction that adds or removes their row.
//! - An id is never used twice, so whoever writes to a blob writes the same bytes as anyone else.

mod blob;
mod budget;
mod chunks;
mod file;
mod game;
mod item;
mod listing;
mod maintenance;
mod promotion;
mod start_record;

use std::io;
use std::sync::Arc;

use cap_std::fs::Dir;
use parking_lot::Mutex;
use rusqlite::{OptionalExtension, Transaction};

pub use blob::CacheBlob;
pub use chunks::{CachedChunks, drop_unused_chunks};
pub use file::{BLOCK, CachedFile, FileWriter};
pub use game::GameCache;
pub use item::{Freshness, Item, ItemId, ItemKind, ItemLabel, Piece};
pub use listing::{CachedAsset, CopyError, Listing};
pub use maintenance::{CachedGame, Damage};
pub use promotion::{PromotedName, Start, pending_base};
pub use start_record::{Files, StartRecord};

use crate::{Database, Home, Schema, StoreError};

/// The base of a loose game's module. It is apart from the assets, which a game can have fetched from
/// anywhere that allows it.
pub const MODULE_BASE: &str = "module";

const SCHEMA: Schema = Schema { version: 1, tables: include_str!("schema.sql") };

pub struct Cache {
    index: Database,
    blobs: Dir,
    budget: u64,
    kept: Mutex<budget::Kept>,
}

impl Cache {
    /// `budget` is in bytes, for all games together, pinned ones aside.
    pub fn open_ambient(home: &Home, budget: u64) -> Result<Arc<Self>, StoreError> {
        let path = home.assets();
        let index = Database::open(&Home::open_ambient_folder(&path)?, &path, &SCHEMA)?;
        let blobs = Home::open_ambient_folder(&path.join("blobs"))?;
        Ok(Arc::new(Self { index, blobs, budget, kept: Mutex::default() }))
    }

    /// The record last given to [`GameCache::remember_start`] for `url`.
    pub fn start(&self, url: &str) -> io::Result<Option<String>> {
        let query = "SELECT record FROM starts WHERE url = ?";
        self.index.read(|index| index.query_row(query, [url], |row| row.get(0)).optional())
    }

    /// Deletes an item. Whoever has its blob open can go on reading.
    fn delete(&self, transaction: &Transaction, id: ItemId) -> rusqlite::Result<()> {
        match self.blobs.remove_file(id.to_string()) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                tracing::warn!("cannot delete blob {id} of the cache: {error}");
            }
            _ => {}
        }
        transaction.prepare_cached("DELETE FROM items WHERE id = ?")?.execute([id]).map(drop)
    }

    /// Deletes the items whose ids a query gives.
    fn delete_selected(
        &self,
        transaction: &Transaction,
        query: &str,
        parameters: impl rusqlite::Params,
    ) -> rusqlite::Result<()> {
        let ids: Vec<ItemId> = all_rows(transaction, query, parameters, |row| row.get(0))?;
        ids.into_iter().try_for_each(|id| self.delete(transaction, id))
    }
}

fn all_rows<T>(
    index: &rusqlite::Connection,
    query: &str,
    parameters: impl rusqlite::Params,
    convert: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    index.prepare_cached(query)?.query_map(parameters, convert)?.collect()
}

/// SQLite's integers are signed.
fn unsigned(row: &rusqlite::Row, column: usize) -> rusqlite::Result<u64> {
    row.get(column).map(i64::cast_unsigned)
}

#[cfg(test)]
mod tests;
