//! Makes what a run has fetched the version to play offline: once every name of the last one has
//! been checked, every file that was whole is whole again, and an update's new files are whole too.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use brinebox_core::GamePath;
use brinebox_core::assets::Need;
use brinebox_core::assets::offline::{Predecessor, Successor};
use brinebox_core::job::Completion;
use brinebox_store::cache::{Files, Freshness, ItemKind, MODULE_BASE, PromotedName, pending_base};
use parking_lot::{Condvar, Mutex};
use tokio::sync::{Notify, mpsc};

use super::RemoteFolder;
use super::file::FILLED_SIZE;
use super::names::Resolved;
use super::probe::ProbeResult;
use super::versions::Replacement;

/// Between rounds, each of which looks at every name. It doubles.
const PAUSES: [Duration; 2] = [Duration::from_millis(20), Duration::from_secs(30)];
const BATCH: usize = 256;

/// Wakes the task that promotes, and waits for it.
#[derive(Default)]
pub struct Promoter {
    due: Notify,
    hurry: Notify,
    rounds: Mutex<Rounds>,
    round_ended: Condvar,
}

#[derive(Default)]
struct Rounds {
    begun: u64,
    ended: u64,
}

/// Each name of the next version, and whether it must be whole.
type Wanted = BTreeMap<GamePath, bool>;

impl Promoter {
    pub fn wake(&self) {
        self.due.notify_one();
    }

    pub fn hurry(&self) {
        self.wake();
        self.hurry.notify_one();
    }

    /// Blocks until a round that begins from now on has ended.
    pub fn await_round(&self, limit: Option<Duration>) {
        let mut rounds = self.rounds.lock();
        let begun = rounds.begun;
        self.hurry();
        let waits = |rounds: &mut Rounds| rounds.ended <= begun;
        match limit {
            Some(limit) => _ = self.round_ended.wait_while_for(&mut rounds, waits, limit),
            None => self.round_ended.wait_while(&mut rounds, waits),
        }
    }
}

impl RemoteFolder {
    /// Runs for as long as the game does.
    pub(super) async fn keep_promoting(self: Arc<Self>) {
        let Promoter { due, hurry, rounds, round_ended } = &self.promoter;
        let (mut pause, mut cleared_doubts) = (PAUSES[0], 0);
        loop {
            due.notified().await;
            rounds.lock().begun += 1;
            if let Err(error) = self.round(&mut cleared_doubts).await {
                tracing::warn!("cannot keep the game for offline play: {error}");
            }
            rounds.lock().ended += 1;
            round_ended.notify_all();
            let _ = tokio::time::timeout(pause, hurry.notified()).await;
            pause = PAUSES[1].min(2 * pause);
        }
    }

    async fn round(self: &Arc<Self>, cleared_doubts: &mut u64) -> io::Result<()> {
        if !self.versions.lock().has_pending() || self.downloader.reachability.is_down() {
            return Ok(());
        }
        self.promote_unchanged().await?;
        let additions = {
            let versions = self.versions.lock();
            if !versions.has_pending() {
                return Ok(());
            }
            versions.additions.clone()
        };
        if self.promote_all(cleared_doubts).await? {
            // Those that were not promoted have been replaced, or have left the cache.
            self.versions.lock().additions.retain(|id| !additions.contains(id));
        }
        Ok(())
    }

    /// A file that has come again with the same bytes is no update, and needs no other name checked.
    async fn promote_unchanged(self: &Arc<Self>) -> io::Result<()> {
        let mut unchanged = {
            let versions = self.versions.lock();
            let mut replacements = versions.replacements.clone();
            replacements.retain(|_, replacement| versions.members.contains(&replacement.old.id));
            replacements
        };
        let wanted = unchanged.iter().map(|(path, one)| (path.clone(), one.old.is_whole()));
        self.fetch(&wanted.collect()).await?;
        unchanged.retain(|_, replacement| replacement.has_same_bytes());
        let unchanged: Vec<_> = unchanged.into_iter().map(|(path, one)| (path, one.new)).collect();
        if unchanged.is_empty() { Ok(()) } else { self.commit(&unchanged, false).map(drop) }
    }

    async fn promote_all(self: &Arc<Self>, cleared_doubts: &mut u64) -> io::Result<bool> {
        self.fetch(&self.wanted()?).await?;
        // That may have shown this to be an update, of which more is wanted.
        let wanted = self.wanted()?;
        self.fetch(&wanted).await?;
        let Some(names) = self.settled_as_wanted(&wanted) else { return Ok(false) };
        let (doubts, must_recheck) = {
            let versions = self.versions.lock();
            let has_files = names.iter().any(|(_, known)| matches!(known, Resolved::File(_)));
            // A module that comes with none of its files is an upload in progress.
            let is_whole = has_files || versions.update.is_none() || !wanted.values().any(|&is| is);
            let successor =
                Successor { has_played: versions.has_played, is_whole, is_served: true };
            if versions.has_diverged() && !successor.supersedes(Predecessor::Whole) {
                return Ok(false);
            }
            let mut items = names.iter().filter_map(|(_, known)| known.item());
            let is_confirmed = items.all(|item| versions.confirmed.contains_key(&item));
            (versions.doubts, versions.doubts != *cleared_doubts || !is_confirmed)
        };
        if must_recheck {
            let mut is_same = self.recheck(names.clone()).await == ProbeResult::Same;
            if let Some(module) = self.served_module.as_ref().filter(|_| is_same) {
                is_same = matches!(module.probe().await, Ok(ProbeResult::Same));
            }
            if !is_same {
                return Ok(false);
            }
            *cleared_doubts = doubts;
        }
        let is_promoted = self.commit(&names, true)?;
        let mut versions = self.versions.lock();
        versions.is_current = is_promoted && versions.doubts == doubts;
        Ok(is_promoted)
    }

    pub(super) fn wanted(&self) -> io::Result<Wanted> {
        let base = self.base.as_str();
        let (kept, pending) =
            (self.cache.items_below(base)?, self.cache.items_below(&pending_base(base))?);
        let room = self.room()?;
        let versions = self.versions.lock();
        let earlier = versions.update.iter().flat_map(|update| update.files.iter().cloned());
        let mut wanted: Wanted = earlier.collect();
        for item in kept.iter().chain(&pending) {
            let Ok(path) = GamePath::try_from(item.label.name.clone()) else { continue };
            let is_kept_file = item.label.base == base && item.label.kind == ItemKind::File;
            *wanted.entry(path).or_default() |= is_kept_file && item.is_whole();
        }
        if versions.has_diverged() {
            // A new name may have taken over from a whole file, of whatever size those have.
            let has_large = kept.iter().any(|item| item.is_whole() && item.stored() > FILLED_SIZE);
            let largest = if has_large { room } else { room.min(FILLED_SIZE) };
            for item in pending.iter().filter(|item| item.label.kind == ItemKind::File) {
                let is_new = versions.additions.contains(&item.id)
                    && item.label.version.size.is_none_or(|size| size <= largest);
                if let Some(must_be_whole) = wanted.get_mut(item.label.name.as_str()) {
                    *must_be_whole |= is_new;
                }
            }
        }
        Ok(wanted)
    }

    /// The size of the largest file that the cache would keep.
    fn room(&self) -> io::Result<u64> {
        Ok(if self.cache.is_pinned()? { u64::MAX } else { self.cache.budget() })
    }

    /// Has each name settled, and each file that must be whole filled, as far as that goes.
    async fn fetch(self: &Arc<Self>, wanted: &Wanted) -> io::Result<()> {
        let room = self.room()?;
        for batch in Vec::from_iter(wanted).chunks(BATCH) {
            all_done(batch, |&(path, _), done| {
                let mut names = self.names.lock();
                if self.settled(&mut names, path).is_none() {
                    self.check(&mut names, path, Some((Need::Lookup, done)), false);
                }
            })
            .await;
            all_done(batch, |&(path, &must_be_whole), done| {
                let known = self.settled(&mut self.names.lock(), path);
                if let Some(Ok(Resolved::File(file))) = known
                    && must_be_whole
                    && file.cached.size().is_none_or(|size| size <= room)
                {
                    self.cache.spare(file.cached.id());
                    if !file.cached.is_whole() {
                        file.want(Need::Whole, done);
                    }
                }
            })
            .await;
        }
        Ok(())
    }

    fn settled_as_wanted(self: &Arc<Self>, wanted: &Wanted) -> Option<Vec<(GamePath, Resolved)>> {
        let settle = |(path, &must_be_whole): (&GamePath, &bool)| {
            let known = self.settled(&mut self.names.lock(), path)?.ok()?;
            let is_enough = match &known {
                Resolved::File(file) => !must_be_whole || file.cached.is_whole(),
                Resolved::Directory(_) => true,
                Resolved::Absent(_, item) => item.is_some(),
            };
            is_enough.then(|| (path.clone(), known))
        };
        wanted.iter().map(settle).collect()
    }

    /// `is_all` says that these are all of the version's names, and so has its module go with them.
    fn commit(&self, names: &[(GamePath, Resolved)], is_all: bool) -> io::Result<bool> {
        let versions = &mut *self.versions.lock();
        let unchecked = Freshness { until: 0, module: self.module };
        let freshness = |id| (id, versions.confirmed.get(&id).copied().unwrap_or(unchecked));
        let mut chosen = Vec::with_capacity(names.len());
        for (path, known) in names {
            let item = known.item().map(freshness);
            chosen.push(PromotedName { base: self.base.as_str(), name: path.as_str(), item });
        }
        let update = versions.update.as_ref().filter(|_| is_all);
        if let Some(update) = update
            && let (Files::Loose { module: name, .. }, Some(module)) =
                (&update.record.files, &update.module)
        {
            let Ok(id) = module else { return Ok(false) };
            chosen.push(PromotedName {
                base: MODULE_BASE,
                name,
                item: Some((*id, Freshness::default())),
            });
        }
        if !self.cache.promote(&chosen, update.map(|update| update.record.as_start()).as_ref())? {
            return Ok(false);
        }
        if versions.update.take_if(|_| is_all).is_some() {
            self.cache.release_predecessor();
        }
        for id in names.iter().filter_map(|(_, known)| known.item()) {
            versions.members.insert(id);
            versions.additions.remove(&id);
        }
        let promoted: BTreeMap<_, _> =
            names.iter().map(|(path, known)| (path, known.item())).collect();
        versions.replacements.retain(|path, Replacement { new, .. }| {
            // One that was itself replaced in this run has gone with the rest.
            promoted.get(path).is_none_or(|&item| item.is_some() && item < new.item())
        });
        Ok(true)
    }
}

/// Starts a job for each item, and waits for them all.
async fn all_done<T>(items: &[T], start: impl Fn(&T, Completion)) {
    let (sender, mut done) = mpsc::channel::<()>(1);
    for item in items {
        let sender = sender.clone();
        start(item, Completion::new(move || drop(sender)));
    }
    drop(sender);
    done.recv().await;
}
