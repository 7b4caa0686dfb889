//! What `brinebox cache` does to the cache as a whole.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::Connection;

use super::game::OF_GAME;
use super::{
    Cache, CacheBlob, GameCache, ItemId, ItemLabel, all_rows, drop_unused_chunks, unsigned,
};
use crate::database::{is_damage, lock};
use crate::{Database, GameKey, Home, StoreError};

#[derive(Clone, Debug)]
pub struct CachedGame {
    pub key: GameKey,
    pub title: Option<String>,
    pub is_pinned: bool,
    pub played: SystemTime,
    pub bytes: u64,
}

/// The bytes of an item that no longer read as they were written.
#[derive(Clone, Debug)]
pub struct Damage {
    pub item: ItemLabel,
    pub bytes: u64,
}

impl Cache {
    /// Deletes the whole cache if its index is damaged, and says whether it did. A player that is
    /// running keeps to the deleted files, so it cannot mistake a new blob for one of its own.
    pub fn delete_if_index_is_damaged(home: &Home) -> Result<bool, StoreError> {
        let folder = Home::open_ambient_folder(&home.assets())?;
        // Or the second of two who find the damage would delete what the first has stored since.
        let _repair = lock(&folder, "repair.lock")?;
        let is_sound = |cache: Arc<Self>| {
            let check = |index: &Connection| {
                index.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))
            };
            cache.index.read(|index| match check(index) {
                Err(cause) if is_damage(&cause) => Ok(false),
                verdict => Ok(verdict? == "ok"),
            })
        };
        let is_damaged = match Self::open_ambient(home, u64::MAX) {
            Err(StoreError::Index { cause, .. }) if is_damage(&cause) => true,
            opened => !is_sound(opened?)?,
        };
        if is_damaged {
            Database::delete(&folder, || match folder.exists("blobs") {
                true => folder.remove_dir_all("blobs"),
                false => Ok(()),
            })?;
        }
        Ok(is_damaged)
    }

    /// Whether this process or another has met damage in the index since this was last asked. It
    /// reads nothing of the index.
    pub fn has_met_damage(home: &Home) -> bool {
        Home::open_ambient_folder(&home.assets())
            .is_ok_and(|folder| Database::take_damage_mark(&folder))
    }

    /// The last played first.
    pub fn games(&self) -> io::Result<Vec<CachedGame>> {
        let query = "SELECT key, title, pinned, played,
                            (SELECT coalesce(sum(stored), 0) FROM items WHERE game = games.id)
                     FROM games ORDER BY played DESC";
        self.index.read(|index| {
            all_rows(index, query, [], |row| {
                Ok(CachedGame {
                    key: GameKey::new(row.get::<_, String>(0)?),
                    title: row.get(1)?,
                    is_pinned: row.get(2)?,
                    played: UNIX_EPOCH + Duration::from_micros(unsigned(row, 3)?),
                    bytes: unsigned(row, 4)?,
                })
            })
        })
    }

    pub fn remove_game(&self, key: &GameKey) -> io::Result<()> {
        self.index.write(|transaction| {
            let items = format!("SELECT id FROM items WHERE {OF_GAME}");
            self.delete_selected(transaction, &items, [key.as_str()])?;
            transaction.execute("DELETE FROM games WHERE key = ?", [key.as_str()]).map(drop)
        })
    }

    /// Drops what no game can use, and then evicts until the cache is in its budget. It gives the
    /// bytes freed.
    pub fn prune(self: &Arc<Self>) -> io::Result<u64> {
        let size = |games: &[CachedGame]| games.iter().map(|game| game.bytes).sum::<u64>();
        let games = self.games()?;
        for game in &games {
            let game = GameCache::new(self.clone(), game.key.clone());
            drop_unused_chunks(&game)?;
            game.drop_retired()?;
        }
        self.sweep()?;
        self.trim()?;
        Ok(size(&games).saturating_sub(size(&self.games()?)))
    }

    /// Deletes blobs that no item names, as when the index was deleted by hand.
    fn sweep(&self) -> io::Result<()> {
        // The transaction keeps others from adding blobs meanwhile.
        self.index.write(|transaction| {
            let name = |row: &rusqlite::Row| row.get(0).map(|id: ItemId| id.to_string().into());
            let named = all_rows(transaction, "SELECT id FROM items", [], name)?;
            Ok(self.remove_blobs_except(&named.into_iter().collect()))
        })?
    }

    fn remove_blobs_except(&self, kept: &HashSet<std::ffi::OsString>) -> io::Result<()> {
        for entry in self.blobs.entries()? {
            let entry = entry?;
            if !kept.contains(&entry.file_name()) {
                entry.remove_file()?;
            }
        }
        Ok(())
    }
}

impl GameCache {
    /// Reads back all that is stored, and forgets what is damaged so that a run fetches it again.
    pub fn verify(&self) -> io::Result<Vec<Damage>> {
        let mut damage = Vec::new();
        for item in self.items()?.into_iter().filter(|item| item.label.kind.has_blob()) {
            let bytes = match CacheBlob::open(&self.cache.blobs, item.id) {
                Ok(blob) => {
                    let mut damaged = item.pieces.iter().filter(|&&piece| !blob.holds(piece));
                    damaged.try_fold(0, |bytes, piece| {
                        self.discard(item.id, piece.offset)
                            .map(|()| bytes + u64::from(piece.length))
                    })?
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    let versions = self.versions_of(&item.label.base, &item.label.name)?;
                    let was_just_evicted = versions.iter().all(|version| version.id != item.id);
                    self.remove([item.id])?;
                    if was_just_evicted { 0 } else { item.stored() }
                }
                Err(error) => return Err(error),
            };
            if bytes > 0 {
                damage.push(Damage { item: item.label, bytes });
            }
        }
        Ok(damage)
    }
}
