//! A game's cache: a sparse file for each data file, and a journal of the chunks in them.

use std::cell::Cell;
use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::task::{Poll, ready};

use brinebox_core::Limits;
use brinebox_core::assets::packed::{ChunkStore, ContentHash, Segment};
use brinebox_core::storage::{Blob, Durability};
use parking_lot::Mutex;

use super::folder::{self, Folder};
use super::inventory::{Change, Inventory};
use super::{GameFolder, Journal, Table};
use crate::browser::File;
use crate::tasks;

/// Room for a data file that is being read, and the next.
const SMALLEST_BUDGET: u64 = 2 << 20;
/// A browser may free room some time after a removal. A read that does not fit would never end.
const MOST_SHRINKS: u32 = 24;

thread_local! {
    static IS_EVICTING_OTHERS: Cell<bool> = Cell::default();
}

pub struct Chunks(Arc<Mutex<Cache>>);

struct Cache {
    folder: Arc<Folder>,
    journal: Journal<Inventory>,
    budget: u64,
    /// What may be stored before other games must make room.
    headroom: u64,
    shrinks: u32,
    used_in_this_run: HashSet<ContentHash>,
    last_to_go: HashSet<ContentHash>,
}

impl Chunks {
    pub async fn open(home: &GameFolder, limits: &Limits) -> io::Result<Self> {
        let path = home.folder("cache");
        let files = folder::list(&path).await?;
        let present: HashSet<_> = files.iter().filter_map(|file| file.name.parse().ok()).collect();
        let folder = Folder::new(path);
        let journal = Journal::<Inventory>::open(&folder.path_of("inventory")).await?;
        let listed: HashSet<_> = journal.table.segments.keys().copied().collect();
        let quota = GameFolder::quota().await?;
        // The other half is for saves.
        let budget = limits.cache_bytes.min(quota.quota / 2);
        let headroom = budget.saturating_sub(quota.usage);
        let (shrinks, used_in_this_run, last_to_go) = Default::default();
        let mut cache =
            Cache { folder, journal, budget, headroom, shrinks, used_in_this_run, last_to_go };
        present.symmetric_difference(&listed).for_each(|&file| cache.evict(file));
        Ok(Self(Arc::new(cache.into())))
    }

    pub fn has_other_than(&self, files: &[ContentHash]) -> bool {
        let files: HashSet<_> = files.iter().copied().collect();
        self.0.lock().journal.table.segments.keys().any(|file| !files.contains(file))
    }

    /// Drops what only other versions of the game use.
    pub fn keep_only(&self, wanted: &[ContentHash]) {
        self.0.lock().free(u64::MAX, wanted);
    }
}

impl Cache {
    /// The inventory is only a hint, so a change that cannot be written still counts for this run.
    fn note(&mut self, change: Change) {
        if self.journal.commit(&[change], Durability::Kill).is_err() {
            self.journal.table.apply(change);
        }
    }

    fn evict(&mut self, file: ContentHash) {
        self.folder.remove(&file.to_string());
        self.note(Change::Evict(file));
    }

    fn free(&mut self, bytes: u64, needed: &[ContentHash]) -> Vec<ContentHash> {
        let victims = self.journal.table.victims(bytes, needed);
        victims.iter().for_each(|&file| self.evict(file));
        victims
    }

    fn take_headroom(&mut self, bytes: u64) {
        // One at a time: each of its steps gives the loader a turn, in which it may ask again.
        if bytes > self.headroom && !IS_EVICTING_OTHERS.replace(true) {
            let wanted = bytes.max(self.budget / 8);
            tasks::spawn(async move {
                _ = GameFolder::evict_other_games(wanted).await;
                IS_EVICTING_OTHERS.set(false);
            });
            self.headroom += wanted;
        }
        self.headroom = self.headroom.saturating_sub(bytes);
    }

    /// A browser may overstate its quota, so that a page cannot learn the size of the disk. This
    /// gives half of the cache back, and says whether to try again.
    fn shrink(&mut self) -> bool {
        let total = self.journal.table.total();
        let half = self.budget.min(total) / 2;
        (self.budget, self.headroom) = (half.max(SMALLEST_BUDGET).min(self.budget), 0);
        self.free(total - half, &[]);
        self.shrinks = self.shrinks.saturating_add(1);
        self.shrinks <= MOST_SHRINKS
    }
}

impl ChunkStore for Chunks {
    fn stored(&self, file: &ContentHash) -> Vec<u32> {
        let segments = &self.0.lock().journal.table.segments;
        segments.get(file).iter().flat_map(|held| held.chunks.keys()).copied().collect()
    }

    fn find(&self, chunk: &ContentHash) -> Option<(ContentHash, u32)> {
        self.0.lock().journal.table.find(chunk)
    }

    fn open(&self, name: &ContentHash) -> Poll<io::Result<Arc<dyn Segment>>> {
        let mut cache = self.0.lock();
        let file = ready!(cache.folder.open(&name.to_string()))?;
        if cache.used_in_this_run.insert(*name) {
            let visit = cache.journal.table.visit(*name);
            cache.note(visit);
        }
        Poll::Ready(Ok(Arc::new(OpenSegment { name: *name, file, cache: self.0.clone() })))
    }

    fn make_room(
        &self,
        bytes: u64,
        needed: &dyn Fn() -> Vec<ContentHash>,
    ) -> io::Result<Vec<ContentHash>> {
        let cache = &mut *self.0.lock();
        cache.take_headroom(bytes);
        let inventory = &mut cache.journal.table;
        inventory.now = inventory.now.after_storing(bytes, cache.budget);
        let excess = (inventory.total() + bytes).saturating_sub(cache.budget);
        if excess == 0 {
            return Ok(Vec::new());
        }
        let needed = needed();
        let spared: Vec<_> = needed.iter().chain(&cache.last_to_go).copied().collect();
        let evicted = cache.free(excess, &spared);
        // The last version and its update may borrow half of what is left for saves.
        let excess = (cache.journal.table.total() + bytes).saturating_sub(cache.budget / 2 * 3);
        Ok([evicted, cache.free(excess, &needed)].concat())
    }

    fn keep(&self, file: &ContentHash) {
        self.0.lock().last_to_go.insert(*file);
    }

    fn budget(&self) -> u64 {
        self.0.lock().budget
    }
}

struct OpenSegment {
    name: ContentHash,
    file: Arc<File>,
    cache: Arc<Mutex<Cache>>,
}

impl Segment for OpenSegment {
    fn read_at(&self, offset: u32, buffer: &mut [u8]) -> io::Result<()> {
        self.file.read_at(offset.into(), buffer)
    }

    fn put(&self, offset: u32, hash: &ContentHash, bytes: &[u8]) -> io::Result<()> {
        let mut cache = self.cache.lock();
        match self.file.write_at(offset.into(), bytes) {
            Err(error) if error.kind() == ErrorKind::QuotaExceeded && cache.shrink() => {
                // As after any eviction, the loader asks for the chunk again.
                cache.evict(self.name);
                return Err(ErrorKind::NotFound.into());
            }
            written => written?,
        }
        let end = u64::from(offset) + bytes.len() as u64;
        cache.note(Change::Put { file: self.name, offset, chunk: *hash, end });
        Ok(())
    }

    fn discard(&self, offset: u32) {
        self.cache.lock().note(Change::Discard { file: self.name, offset });
    }
}
