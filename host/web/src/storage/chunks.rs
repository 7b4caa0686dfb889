//! A game's cache: a sparse file for each data file, and a journal of the chunks in them.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;
use std::task::{Poll, ready};

use brinebox_core::Limits;
use brinebox_core::assets::eviction::{Candidate, victims};
use brinebox_core::assets::packed::{ChunkStore, ContentHash, Segment};
use brinebox_core::storage::{Blob, Durability};
use parking_lot::Mutex;

use super::folder::{self, Folder};
use super::inventory::{Change, Inventory};
use super::{Home, Journal, Table};
use crate::browser::File;
use crate::tasks;

pub struct Chunks {
    folder: Arc<Folder>,
    ledger: Arc<Ledger>,
    budget: u64,
    /// What may be stored before other games must make room.
    headroom: Mutex<u64>,
    used_in_this_run: Mutex<BTreeSet<ContentHash>>,
}

struct Ledger(Mutex<Journal<Inventory>>);

impl Ledger {
    /// The inventory is only a hint, so a change that cannot be written still counts for this run.
    fn note(&self, change: Change) {
        let mut journal = self.0.lock();
        if journal.commit(&[change], Durability::Kill).is_err() {
            journal.table.apply(change);
        }
    }
}

impl Chunks {
    pub async fn open(home: &Home, limits: &Limits) -> io::Result<Self> {
        let path = home.folder("cache");
        let files = folder::list(&path).await?;
        let present = files.iter().filter_map(|file| file.name.parse().ok());
        let present: BTreeSet<ContentHash> = present.collect();
        let folder = Folder::new(path);
        let journal = Journal::<Inventory>::open(&folder.path_of("inventory")).await?;
        let listed: BTreeSet<_> = journal.table.segments.keys().copied().collect();
        let quota = Home::quota().await?;
        // The other half is for saves.
        let budget = limits.cache_bytes.min(quota.quota / 2);
        let chunks = Self {
            folder,
            ledger: Arc::new(Ledger(journal.into())),
            budget,
            headroom: budget.saturating_sub(quota.usage).into(),
            used_in_this_run: Mutex::default(),
        };
        present.symmetric_difference(&listed).for_each(|&file| chunks.evict(file));
        Ok(chunks)
    }

    /// Drops what only other versions of the game use.
    pub fn keep_only(&self, wanted: impl Iterator<Item = ContentHash>) {
        let mut unwanted: BTreeSet<_> =
            self.ledger.0.lock().table.segments.keys().copied().collect();
        wanted.for_each(|file| _ = unwanted.remove(&file));
        unwanted.into_iter().for_each(|file| self.evict(file));
    }

    fn evict(&self, file: ContentHash) {
        self.ledger.note(Change::Evict(file));
        self.folder.remove(&file.to_string());
    }

    fn make_room_among_other_games(&self, bytes: u64) {
        let mut headroom = self.headroom.lock();
        if bytes > *headroom {
            let wanted = bytes.max(self.budget / 8);
            tasks::spawn(async move { _ = Home::evict_other_games(wanted).await });
            *headroom += wanted;
        }
        *headroom -= bytes;
    }
}

impl ChunkStore for Chunks {
    fn stored(&self, file: &ContentHash) -> Vec<u32> {
        let journal = self.ledger.0.lock();
        journal
            .table
            .segments
            .get(file)
            .iter()
            .flat_map(|held| held.chunks.keys())
            .copied()
            .collect()
    }

    fn find(&self, chunk: &ContentHash) -> Option<(ContentHash, u32)> {
        self.ledger.0.lock().table.find(chunk)
    }

    fn open(&self, name: &ContentHash) -> Poll<io::Result<Arc<dyn Segment>>> {
        let file = ready!(self.folder.open(&name.to_string()))?;
        if self.used_in_this_run.lock().insert(*name) {
            let visit = self.ledger.0.lock().table.visit(*name);
            self.ledger.note(visit);
        }
        Poll::Ready(Ok(Arc::new(OpenSegment { name: *name, file, ledger: self.ledger.clone() })))
    }

    fn make_room(
        &self,
        bytes: u64,
        needed: &dyn Fn() -> Vec<ContentHash>,
    ) -> io::Result<Vec<ContentHash>> {
        self.make_room_among_other_games(bytes);
        let mut journal = self.ledger.0.lock();
        let Inventory { segments, now, .. } = &mut journal.table;
        *now = now.after_storing(bytes, self.budget);
        let total: u64 = segments.values().map(|held| held.length).sum();
        let Some(excess @ 1..) = (total + bytes).checked_sub(self.budget) else {
            return Ok(Vec::new());
        };
        let mut candidates: BTreeMap<_, _> = segments.iter().collect();
        needed().iter().for_each(|file| _ = candidates.remove(file));
        let candidates = candidates.into_iter().map(|(&id, held)| Candidate {
            id,
            bytes: held.length,
            usage: held.usage,
            is_playing: true,
        });
        let gone = victims(candidates.collect(), *now, excess);
        drop(journal);
        Ok(gone.iter().map(|victim| victim.id).inspect(|&file| self.evict(file)).collect())
    }

    fn budget(&self) -> u64 {
        self.budget
    }
}

struct OpenSegment {
    name: ContentHash,
    file: Arc<File>,
    ledger: Arc<Ledger>,
}

impl Segment for OpenSegment {
    fn read_at(&self, offset: u32, buffer: &mut [u8]) -> io::Result<()> {
        self.file.read_at(offset.into(), buffer)
    }

    fn put(&self, offset: u32, hash: &ContentHash, bytes: &[u8]) -> io::Result<()> {
        self.file.write_at(offset.into(), bytes)?;
        let end = u64::from(offset) + bytes.len() as u64;
        self.ledger.note(Change::Put { file: self.name, offset, chunk: *hash, end });
        Ok(())
    }

    fn discard(&self, offset: u32) {
        self.ledger.note(Change::Discard { file: self.name, offset });
    }
}
