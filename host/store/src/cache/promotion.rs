//! A loose game's next version waits under bases of its own, and replaces the last in one step.

use std::io;

use rusqlite::{Transaction, params};

use super::game::{OF_GAME, set_freshness};
use super::{Freshness, GameCache, ItemId, ItemLabel};

pub(super) const PENDING: &str = "next ";
/// The base of what has been replaced, until it is deleted.
const RETIRED: &str = "retired";

/// Where items wait that are not yet part of the version that plays offline.
pub fn pending_base(base: &str) -> String {
    format!("{PENDING}{base}")
}

impl ItemLabel {
    /// The base that it has, or will have once it is promoted. `None` if it has been replaced.
    pub fn final_base(&self) -> Option<&str> {
        Some(self.base.strip_prefix(PENDING).unwrap_or(&self.base)).filter(|&base| base != RETIRED)
    }
}

/// What one name is to have: one of its items, pending or not, or none.
pub struct PromotedName<'a> {
    pub base: &'a str,
    pub name: &'a str,
    pub item: Option<(ItemId, Freshness)>,
}

/// How to start a game from `url` with no network.
pub struct Start<'a> {
    pub url: &'a str,
    pub title: Option<&'a str>,
    pub record: String,
}

impl GameCache {
    /// Gives each name its item alone, and records the start. If an item has left the cache, it
    /// changes nothing and gives `false`.
    pub fn promote(&self, names: &[PromotedName], start: Option<&Start>) -> io::Result<bool> {
        let is_promoted = self.cache.index.write(|transaction| {
            for (id, _) in names.iter().filter_map(|name| name.item) {
                if !transaction.prepare_cached("SELECT 1 FROM items WHERE id = ?")?.exists([id])? {
                    return Ok(false);
                }
            }
            names.iter().try_for_each(|name| self.choose(transaction, name))?;
            start.map_or(Ok(()), |start| self.write_start(transaction, start)).map(|()| true)
        })?;
        self.drop_retired().map(|()| is_promoted)
    }

    fn choose(&self, transaction: &Transaction, chosen: &PromotedName) -> rusqlite::Result<()> {
        let &PromotedName { base, name, item } = chosen;
        let retire = format!(
            "UPDATE items SET base = '{RETIRED}' WHERE {OF_GAME} AND base IN (?2, ?3) AND name = ?4"
        );
        let parameters = params![self.key.as_str(), base, pending_base(base), name];
        transaction.prepare_cached(&retire)?.execute(parameters)?;
        let Some((id, freshness)) = item else { return Ok(()) };
        let restore = "UPDATE items SET base = ? WHERE id = ?";
        transaction.prepare_cached(restore)?.execute(params![base, id])?;
        set_freshness(transaction, id, freshness)
    }

    /// A transaction of its own, since a kill would not roll back the deletion of blobs.
    pub fn drop_retired(&self) -> io::Result<()> {
        let retired = format!("SELECT id FROM items WHERE {OF_GAME} AND base = '{RETIRED}'");
        self.cache.index.write(|transaction| {
            self.cache.delete_selected(transaction, &retired, [self.key.as_str()])
        })
    }
}
