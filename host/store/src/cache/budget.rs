//! Keeps the cache in its budget, by `core`'s eviction rules.

use std::collections::{BTreeSet, HashSet};
use std::io;

use brinebox_core::assets::eviction::{Candidate, Moment, Usage, victims};
use rusqlite::{Connection, Transaction, params};

use super::promotion::PENDING;
use super::{Cache, GameCache, ItemId, ItemKind, all_rows, unsigned};

/// Far more than a game has files.
const MOST_REPORTED_USES: usize = 1 << 20;
/// What an item costs beyond its bytes: its row, and a disk block's slack.
const OVERHEAD: u64 = 4096;
/// Other processes fill the cache too, so this one counts again after storing this much.
const RECOUNT_BYTES: u64 = 64 << 20;
/// Eviction frees this share of the budget beyond what is needed, so that it runs seldom.
const SLACK_SHARE: u64 = 32;

/// How far past its budget files in use may take the cache.
const OVERDRAFT: u64 = 8 << 30;

/// How much this process may store before it must look at the whole cache again.
#[derive(Default)]
pub(super) struct Estimate {
    room: u64,
}

/// What this process evicts last, open or not, in the order in which it goes.
#[derive(Clone, Default)]
pub(super) struct Kept {
    spared: HashSet<ItemId>,
    needed_to_start: HashSet<ItemId>,
    /// The version that plays offline while an update is arriving.
    predecessor: HashSet<ItemId>,
}

impl Cache {
    /// Evicts until the cache is in its budget.
    pub fn trim(&self) -> io::Result<()> {
        self.index.write(|transaction| {
            let excess = charged(transaction)?.saturating_sub(self.budget);
            self.evict(transaction, excess, "", &HashSet::new()).map(drop)
        })
    }

    /// Gives the names that the game being played has lost.
    fn evict(
        &self,
        transaction: &Transaction,
        excess: u64,
        playing: &str,
        spared: &HashSet<ItemId>,
    ) -> rusqlite::Result<Vec<String>> {
        let mut lost = Vec::new();
        if excess == 0 {
            return Ok(lost);
        }
        let query = "SELECT items.id, stored, uses, last_use, key = ?
                     FROM items JOIN games ON games.id = game WHERE NOT pinned";
        let mut candidates = all_rows(transaction, query, [playing], |row| {
            let usage = Usage { uses: row.get(2)?, last: Moment(row.get(3)?) };
            let bytes = unsigned(row, 1)? + OVERHEAD;
            Ok(Candidate { id: row.get(0)?, bytes, usage, is_playing: row.get(4)? })
        })?;
        candidates.retain(|candidate| !spared.contains(&candidate.id));
        for victim in victims(candidates, now(transaction)?, excess) {
            if victim.is_playing {
                let name = "SELECT name FROM items WHERE id = ?";
                lost.extend(all_rows(transaction, name, [victim.id], |row| row.get(0))?);
            }
            self.delete(transaction, victim.id)?;
        }
        let emptied = "DELETE FROM games WHERE NOT pinned AND key != ?
                       AND NOT EXISTS (SELECT 1 FROM items WHERE game = games.id)";
        transaction.execute(emptied, [playing])?;
        Ok(lost)
    }

    pub(super) fn advance_clock(&self, index: &Transaction, bytes: u64) -> rusqlite::Result<()> {
        let later = now(index)?.after_storing(bytes, self.budget);
        index.prepare_cached("UPDATE clock SET now = ?")?.execute([later.0]).map(drop)
    }
}

impl GameCache {
    pub fn budget(&self) -> u64 {
        self.cache.budget
    }

    /// Counts towards keeping an item, and towards checking it early in the next run.
    pub fn note_use(&self, id: ItemId) {
        self.used.lock().insert(id);
    }

    /// As the game's process reports them. Numbers that are not of this game's items count for nothing.
    pub fn note_uses_of_blobs(&self, blobs: &[u64]) {
        let mut used = self.used.lock();
        let room = MOST_REPORTED_USES.saturating_sub(used.len());
        used.extend(blobs.iter().take(room).copied().map(ItemId::of_blob));
    }

    /// For what the game cannot start without, which it uses only once a run.
    pub fn keep_for_this_run(&self, id: ItemId) {
        self.note_use(id);
        self.cache.kept.lock().needed_to_start.insert(id);
    }

    /// Makes an item among the last that this run evicts.
    pub fn spare(&self, id: ItemId) {
        self.cache.kept.lock().spared.insert(id);
    }

    /// For part of the version that plays offline, until [`Self::release_predecessor`].
    pub fn spare_until_replaced(&self, id: ItemId) {
        self.cache.kept.lock().predecessor.insert(id);
    }

    /// The update has become the version that plays offline.
    pub fn release_predecessor(&self) {
        self.cache.kept.lock().predecessor.clear();
    }

    /// For an item that has left the cache.
    pub fn forget(&self, id: ItemId) {
        self.used.lock().remove(&id);
        self.cache.kept.lock().spared.remove(&id);
    }

    /// Call it before storing `incoming` bytes. If something must go, `spare` is asked which items
    /// must not. Those, and open ones, may take the cache past its budget until [`Self::finish`].
    /// It gives the names of this game's items that went.
    pub fn make_room(
        &self,
        incoming: u64,
        spare: impl FnOnce() -> HashSet<ItemId>,
    ) -> io::Result<Vec<String>> {
        let incoming = incoming.saturating_add(OVERHEAD);
        let mut estimate = self.estimate.lock();
        if let Some(room) = estimate.room.checked_sub(incoming) {
            estimate.room = room;
            return Ok(Vec::new());
        }
        let Cache { index, budget, .. } = &*self.cache;
        let wanted = index.read(charged)?.saturating_add(incoming);
        if wanted <= *budget || self.is_pinned()? {
            estimate.room = budget.saturating_sub(wanted).min(RECOUNT_BYTES);
            return Ok(Vec::new());
        }
        let mut in_use = spare();
        // Held until the eviction is over, so that nothing is opened only to be deleted.
        let open = self.open_blobs.lock();
        in_use.extend(open.iter().filter(|(_, blob)| blob.strong_count() > 0).map(|(id, _)| id));
        let (slack, ceiling) =
            ((budget / SLACK_SHARE).min(RECOUNT_BYTES), budget.saturating_add(OVERDRAFT));
        let lost = index.write(|transaction| {
            self.write_uses(transaction)?;
            let (excess, key) = ((wanted - budget).saturating_add(slack), self.key.as_str());
            let spared = &in_use | &self.spared(transaction)?;
            let lost = self.cache.evict(transaction, excess, key, &spared)?;
            Ok([lost, self.evict_down_to(transaction, ceiling, &in_use)?].concat())
        })?;
        drop(open);
        let left = index.read(charged)?;
        if left > ceiling {
            let why = "the files in use are 8 GiB past the cache's budget, set by --max-cache";
            return Err(io::Error::new(io::ErrorKind::QuotaExceeded, why));
        }
        // Past the budget, each look may free nothing, so they grow rarer as the cache grows.
        estimate.room = slack.max(left / SLACK_SHARE).min(RECOUNT_BYTES);
        Ok(lost)
    }

    /// What this run keeps, and the files that it has added and has yet to store any of.
    fn spared(&self, transaction: &Transaction) -> rusqlite::Result<HashSet<ItemId>> {
        let new =
            "SELECT id FROM items WHERE run = ? AND kind = ? AND stored = 0 AND size IS NOT 0";
        let new = all_rows(transaction, new, params![self.run, ItemKind::File], |row| row.get(0))?;
        let Kept { spared, needed_to_start, predecessor } = self.cache.kept.lock().clone();
        Ok(new.into_iter().chain(spared).chain(needed_to_start).chain(predecessor).collect())
    }

    /// Evicts even what is [`Kept`], if it must, and gives the names that this game has lost.
    fn evict_down_to(
        &self,
        transaction: &Transaction,
        limit: u64,
        in_use: &HashSet<ItemId>,
    ) -> rusqlite::Result<Vec<String>> {
        let excess = || charged(transaction).map(|bytes| bytes.saturating_sub(limit));
        let mut lost = Vec::new();
        if excess()? == 0 {
            return Ok(lost);
        }
        let Kept { spared, needed_to_start, predecessor } = self.cache.kept.lock().clone();
        // An unfinished update goes before the version that it was to replace.
        let pending = format!("SELECT id FROM items WHERE base GLOB '{PENDING}*'");
        let pending = HashSet::from_iter(all_rows(transaction, &pending, [], |row| row.get(0))?);
        let ranks = [&spared - &pending, &needed_to_start - &pending, predecessor];
        for first in 0..=ranks.len() {
            let staying = ranks[first..].iter().flatten().chain(in_use).copied().collect();
            lost.extend(self.cache.evict(transaction, excess()?, self.key.as_str(), &staying)?);
        }
        Ok(lost)
    }

    /// Tells the index what has been used so far.
    pub fn flush_uses(&self) -> io::Result<()> {
        self.cache.index.write(|transaction| self.write_uses(transaction))
    }

    /// Ends a run: the cache goes back into its budget, open files or not.
    pub fn finish(&self) -> io::Result<()> {
        self.cache.index.write(|transaction| {
            self.write_uses(transaction)?;
            let excess = charged(transaction)?.saturating_sub(self.cache.budget);
            if excess == 0 {
                return Ok(());
            }
            // Or the rest of the game would go, only for that one item to go after it.
            let oversized = "SELECT items.id FROM items JOIN games ON games.id = game
                             WHERE stored > ? AND NOT pinned";
            let room = self.cache.budget.saturating_sub(OVERHEAD).cast_signed();
            self.cache.delete_selected(transaction, oversized, [room])?;
            self.evict_down_to(transaction, self.cache.budget, &HashSet::new()).map(drop)
        })
    }

    fn write_uses(&self, transaction: &Transaction) -> rusqlite::Result<()> {
        let now = now(transaction)?;
        let select = "SELECT uses, last_use FROM items
                      WHERE id = ? AND game = (SELECT id FROM games WHERE key = ?)";
        let update = "UPDATE items SET uses = ?, last_use = ?, run = ? WHERE id = ?";
        // In the index's own order, so that each of its pages is visited once.
        let used = BTreeSet::from_iter(std::mem::take(&mut *self.used.lock()));
        for id in used {
            let usage =
                |row: &rusqlite::Row| Ok(Usage { uses: row.get(0)?, last: Moment(row.get(1)?) });
            if let Some(usage) =
                all_rows(transaction, select, params![id, self.key.as_str()], usage)?.pop()
            {
                let Usage { uses, last } = usage.used(now);
                transaction.prepare_cached(update)?.execute(params![uses, last.0, self.run, id])?;
            }
        }
        Ok(())
    }
}

fn now(index: &Connection) -> rusqlite::Result<Moment> {
    index.prepare_cached("SELECT now FROM clock")?.query_row([], |row| row.get(0).map(Moment))
}

/// The bytes that count against the budget.
fn charged(index: &Connection) -> rusqlite::Result<u64> {
    let query = "SELECT coalesce(sum(stored + ?), 0) FROM items
                 WHERE game NOT IN (SELECT id FROM games WHERE pinned)";
    index.prepare_cached(query)?.query_row([OVERHEAD.cast_signed()], |row| unsigned(row, 0))
}
