//! Keeps a run, and the version that plays offline, each to one version of the game.
//!
//! A loose game has no manifest, so its offline version is the items under its base that bear its
//! module's stamp. A new answer joins them only while they are all known to be current. Otherwise
//! it is pending, until [`super::promotion`] has checked them all.

use std::collections::{HashMap, HashSet};
use std::io;

use brinebox_core::GamePath;
use brinebox_core::assets::FileVersion;
use brinebox_fetch::download;
use brinebox_store::cache::{Freshness, Item, ItemId, ItemKind, ItemLabel, pending_base};

use super::file::FILLED_SIZE;
use super::names::Resolved;
use super::{RemoteFolder, ServedModule};
use crate::start::StartRecord;

/// How the game's start bears on its assets.
#[derive(Default)]
pub struct StartState {
    pub module: Option<ServedModule>,
    pub update: Option<Update>,
    /// The stored module is being played because the server's could not be had.
    pub is_stand_in: bool,
}

/// A module or settings other than those that play offline.
pub struct Update {
    pub record: StartRecord,
    pub module: Option<io::Result<ItemId>>,
    /// Those of a predecessor that has another base, and whether each is whole.
    pub files: Vec<(GamePath, bool)>,
}

#[derive(Default)]
pub struct VersionState {
    pub update: Option<Update>,
    /// The offline version's items. Another player may promote others, which this run must not use.
    pub members: HashSet<ItemId>,
    /// What the server has vouched for in this run.
    pub confirmed: HashMap<ItemId, Freshness>,
    /// The latest answer for each name of the offline version that the server now has otherwise.
    pub replacements: HashMap<GamePath, Replacement>,
    /// What is pending and is no replacement.
    pub additions: HashSet<ItemId>,
    /// The server has been seen to have the offline version, so new answers join it at once.
    pub is_current: bool,
    /// Counts the signs that the server may have been updated during this run.
    pub doubts: u64,
    pub has_stood_in: bool,
    pub has_played: bool,
    /// The items that this run has had for each name, and that were still stored at its last answer.
    /// A name can be downloaded any number of times, and the sets above must not grow with that.
    pub answers: HashMap<GamePath, Vec<ItemId>>,
}

#[derive(Clone)]
pub struct Replacement {
    pub new: Resolved,
    pub old: Item,
    /// An earlier answer in this run had other bytes than `old`, and the game may have read them.
    follows_a_change: bool,
}

impl Replacement {
    pub fn has_same_bytes(&self) -> bool {
        matches!(&self.new, Resolved::File(file) if file.cached.has_the_bytes_of(&self.old))
    }

    fn is_change(&self) -> bool {
        self.follows_a_change || !self.has_same_bytes()
    }
}

impl VersionState {
    /// Whether this run has met a version other than the one that plays offline.
    pub fn has_diverged(&self) -> bool {
        self.update.is_some() || self.replacements.values().any(Replacement::is_change)
    }

    pub fn has_pending(&self) -> bool {
        self.update.is_some() || !self.additions.is_empty() || !self.replacements.is_empty()
    }

    /// Gives the items that this run has had for it.
    pub fn forget_name(&mut self, path: &GamePath, stored: Option<ItemId>) -> Vec<ItemId> {
        let mut items = self.answers.remove(path).unwrap_or_default();
        items.extend(stored);
        self.forget(&items);
        items
    }

    fn forget(&mut self, items: &[ItemId]) {
        for item in items {
            self.members.remove(item);
            self.confirmed.remove(item);
            self.additions.remove(item);
        }
    }
}

impl RemoteFolder {
    fn member<'a>(&self, versions: &VersionState, stored: &'a [Item]) -> Option<&'a Item> {
        let members = stored.iter().filter(|item| versions.members.contains(&item.id));
        members.max_by_key(|item| item.is_whole())
    }

    /// Whether the offline version has a file, among the items of one name.
    pub(super) fn has_file(&self, stored: &[Item]) -> bool {
        let member = self.member(&self.versions.lock(), stored);
        member.is_some_and(|item| item.label.kind == ItemKind::File)
    }

    /// The stored version that can be used with no request.
    pub(super) fn trusted<'a>(&self, stored: &'a [Item]) -> Option<&'a Item> {
        let has_stood_in = self.versions.lock().has_stood_in;
        match has_stood_in || self.downloader.reachability.is_down() {
            true => self.stand_in(stored),
            false => self.trusted_as_it_stands(stored),
        }
    }

    /// The same, but only if that does not bind the run to the offline version.
    pub(super) fn trusted_as_it_stands<'a>(&self, stored: &'a [Item]) -> Option<&'a Item> {
        let versions = self.versions.lock();
        self.member(&versions, stored).filter(|item| {
            let until = item.label.freshness.until;
            match versions.has_stood_in {
                true => !versions.has_diverged(),
                false => until > 0 && download::seconds_now() < until && !versions.has_pending(),
            }
        })
    }

    /// The item to use though the server has not vouched for it. From then on the run keeps to the
    /// offline version. There is none once it has met another.
    pub(super) fn stand_in<'a>(&self, stored: &'a [Item]) -> Option<&'a Item> {
        let mut versions = self.versions.lock();
        let item = self.member(&versions, stored).filter(|_| !versions.has_diverged())?;
        (versions.has_stood_in, versions.is_current) = (true, false);
        Some(item)
    }

    /// Stores a new answer. `kept` are the name's items that are not pending, and `is_recent` says
    /// that the file may be younger than this run.
    pub(super) fn admit(
        &self,
        path: &GamePath,
        kind: ItemKind,
        version: FileVersion,
        freshness: Freshness,
        kept: &[Item],
        is_recent: bool,
    ) -> io::Result<Item> {
        let mut versions = self.versions.lock();
        if is_recent {
            (versions.doubts, versions.is_current) = (versions.doubts + 1, false);
        }
        // A name with no bytes is not worth a check of all the others.
        let fits = versions.is_current || (kind != ItemKind::File && !versions.has_pending());
        let joins = fits && kept.is_empty();
        let base = if joins { self.base.to_string() } else { pending_base(self.base.as_str()) };
        let name = path.as_str().into();
        let item = self.cache.add(ItemLabel { base, name, kind, version, freshness })?;
        versions.members.extend(joins.then_some(item.id));
        Ok(item)
    }

    /// Notes that `item`, which the game knows as `known`, is what the server has now.
    pub(super) fn confirm(
        &self,
        path: &GamePath,
        (known, item): (&Resolved, &Item),
        freshness: Freshness,
        kept: &[Item],
    ) {
        let mut versions = self.versions.lock();
        self.note_answer(&mut versions, path, item.id);
        versions.confirmed.insert(item.id, freshness);
        if versions.members.contains(&item.id) && kept.len() < 2 {
            if item.label.freshness != freshness {
                // On a full disk, the copy is still good for this run.
                let _ = self.cache.confirm(item.id, freshness);
            }
            return;
        }
        let others = kept.iter().filter(|other| other.id != item.id);
        let earlier = others.max_by_key(|other| other.is_whole());
        // An update's files must all be whole at once, so none may make room for the next.
        let is_filled = item.label.version.size.is_none_or(|size| size <= FILLED_SIZE);
        let must_be_whole = earlier.map_or(versions.update.is_some() && is_filled, Item::is_whole);
        if must_be_whole && item.label.kind == ItemKind::File {
            self.cache.spare(item.id);
        }
        match earlier {
            Some(earlier) => {
                if versions.replacements.is_empty() {
                    versions.members.iter().for_each(|&id| self.cache.spare(id));
                }
                let follows_a_change =
                    versions.replacements.get(path).is_some_and(Replacement::is_change);
                let (new, old) = (known.clone(), earlier.clone());
                versions
                    .replacements
                    .insert(path.clone(), Replacement { new, old, follows_a_change });
                (versions.doubts, versions.is_current) = (versions.doubts + 1, false);
            }
            None => _ = versions.additions.insert(item.id),
        }
        self.promoter.wake();
    }

    /// Forgets the name's earlier answers that have left the cache, which keeps few of one name. The
    /// lock on `versions` keeps a promotion from moving an item between the two bases meanwhile.
    fn note_answer(&self, versions: &mut VersionState, path: &GamePath, answer: ItemId) {
        let mut items = versions.answers.remove(path).unwrap_or_default();
        items.retain(|&item| item != answer);
        let stored = |base: &str| self.cache.versions_of(base, path.as_str());
        if !items.is_empty()
            && let Ok(kept) = stored(self.base.as_str())
            && let Ok(pending) = stored(&pending_base(self.base.as_str()))
        {
            let is_stored = |id| kept.iter().chain(&pending).any(|item| item.id == id);
            let gone: Vec<_> = items.extract_if(.., |id| !is_stored(*id)).collect();
            versions.forget(&gone);
            gone.into_iter().for_each(|item| self.cache.forget(item));
        }
        items.reserve_exact(1);
        items.push(answer);
        versions.answers.insert(path.clone(), items);
    }
}
