//! Making, removing and moving names.

use super::node::{Node, Times, row};
use super::{Body, Descriptor, Found, NodeId, Place, Tree, is_fixed, is_temporary};
use crate::assets::Kind;
use crate::storage::{Change, Durability, Row, Version};
use crate::{Errno, GamePath, Stop};

impl Tree {
    pub fn make_directory(&mut self, place: &Place) -> Result<(), Stop> {
        let path = &self.spelled(place).path;
        if self.peek(path).is_some() {
            return Err(Errno::Exists.into());
        }
        self.create_directory(path).map(drop)
    }

    pub(super) fn create_directory(&mut self, path: &GamePath) -> Result<NodeId, Stop> {
        let parents = self.missing_parents(path)?;
        self.volume_for(path).check_files(parents.len() + 1)?;
        let node = Node::new(path.clone(), Times::at(self.now()), Body::Directory);
        self.commit_with_parents(
            path,
            parents,
            vec![Change::Put(node.committed().0)],
            Durability::Kill,
        )?;
        Ok(self.insert(node))
    }

    /// Commits changes that put something at `path`, along with the directories that it lacks.
    pub(super) fn commit_with_parents(
        &mut self,
        path: &GamePath,
        parents: Vec<GamePath>,
        mut changes: Vec<Change>,
        durability: Durability,
    ) -> Result<(), Errno> {
        let times = Times::at(self.now());
        changes.extend(
            parents.iter().map(|parent| Change::Put(row(parent, Version::Current, None, times))),
        );
        self.volume_for(path).commit(&changes, durability)?;
        for parent in parents {
            self.insert(Node::new(parent, times, Body::Directory));
        }
        Ok(())
    }

    pub fn remove(&mut self, place: &Place, kind: Kind) -> Result<(), Stop> {
        let place = &self.spelled(place);
        let found = self.find(&place.path)?;
        match (self.kind(&found), kind) {
            (Kind::Directory, Kind::File) => return Err(Errno::IsDirectory.into()),
            (Kind::File, _) if kind == Kind::Directory || place.must_be_directory => {
                return Err(Errno::NotDirectory.into());
            }
            _ => {}
        }
        let id = self.movable(&place.path, &found)?;
        if self.descendants(&place.path).next().is_some() {
            return Err(Errno::NotEmpty.into());
        }
        // Either way the file now has one version, which is the one to keep.
        let _ = self.settle(id);
        let changes = self.removal(id);
        self.volume_for(&place.path).commit(&changes, Durability::Kill)?;
        self.unlink(id);
        Ok(())
    }

    pub fn rename(&mut self, from: &Place, to: &Place) -> Result<(), Stop> {
        let renamed = self.try_rename(from, to);
        if !matches!(renamed, Err(Stop::Wait(_))) {
            self.end_crossing();
        }
        renamed
    }

    fn try_rename(&mut self, from: &Place, to: &Place) -> Result<(), Stop> {
        let (from, to) = (&self.spelled(from), &self.spelled(to));
        // As on Linux, a fault in either directory comes before a missing file.
        self.missing_parents(&from.path)?;
        let parents = self.missing_parents(&to.path)?;
        let found = self.find(&from.path)?;
        let kind = self.kind(&found);
        if kind == Kind::File && (from.must_be_directory || to.must_be_directory) {
            return Err(Errno::NotDirectory.into());
        }
        let (from, to) = (&from.path, &to.path);
        if from == to {
            return Ok(());
        }
        let id = self.movable(from, &found)?;
        let replaced = self.replaceable(from, kind, to)?;
        if !parents.is_empty() {
            self.volume_for(to).check_files(parents.len())?;
        }
        let mut moves = vec![(id, to.clone())];
        for (path, &id) in self.descendants(from) {
            moves.push((id, to.resolve(path.below(from).unwrap_or_default())?));
        }
        if is_temporary(from) != is_temporary(to) {
            return self.move_across(moves, replaced, parents);
        }

        let mut durability = Durability::Kill;
        if replaced.is_some() && kind == Kind::File && !is_temporary(to) {
            // Writing a new file and renaming it over the old is how a game saves safely.
            self.source(id).and_then(|source| source.sync())?;
            durability = Durability::PowerLoss;
        }
        for &(id, _) in &moves {
            self.settle(id)?;
        }
        let mut changes = Vec::new();
        if let Some(replaced) = replaced {
            let _ = self.settle(replaced);
            changes = self.removal(replaced);
        }
        for (id, path) in &moves {
            let (row, _) = self.nodes[*id].committed();
            changes.push(Change::Remove(row.path.clone(), Version::Current));
            changes.push(Change::Put(Row { path: path.clone(), ..row }));
        }
        self.commit_with_parents(to, parents, changes, durability)?;

        if let Some(replaced) = replaced {
            self.unlink(replaced);
        }
        for (id, path) in moves {
            self.relink(id, path);
        }
        Ok(())
    }

    /// The node that a game may delete or rename as `path`.
    fn movable(&self, path: &GamePath, found: &Found) -> Result<NodeId, Errno> {
        match found {
            _ if is_fixed(path) => Err(Errno::Busy),
            Found::Node(id) if self.names.contains_key(path) && !self.holds_assets(path) => Ok(*id),
            _ => {
                tracing::warn!(
                    "the game tried to delete or rename {path}, but assets are read-only"
                );
                Err(Errno::Access)
            }
        }
    }

    fn holds_assets(&self, path: &GamePath) -> bool {
        self.assets.peek(path) == Some(Kind::Directory) && self.peek(path) == Some(Kind::Directory)
    }

    /// The node that a rename would replace, if the rename is allowed.
    fn replaceable(
        &self,
        from: &GamePath,
        kind: Kind,
        to: &GamePath,
    ) -> Result<Option<NodeId>, Errno> {
        match (kind, self.peek(to)) {
            _ if is_fixed(to) => Err(Errno::Busy),
            _ if is_temporary(from) != is_temporary(to)
                && !self.recorder.player_has("crossing") =>
            {
                Err(Errno::CrossDevice)
            }
            _ if to.below(from).is_some() => Err(Errno::Invalid),
            _ if from.below(to).is_some() => Err(Errno::NotEmpty),
            (Kind::File, Some(Kind::Directory)) => Err(Errno::IsDirectory),
            (Kind::Directory, Some(Kind::File)) => Err(Errno::NotDirectory),
            _ if self.holds_assets(to) || self.descendants(to).next().is_some() => {
                Err(Errno::NotEmpty)
            }
            _ => Ok(self.names.get(to).copied()),
        }
    }

    pub(super) fn descendants(
        &self,
        directory: &GamePath,
    ) -> impl Iterator<Item = (&GamePath, &NodeId)> {
        let prefix = if directory.is_root() { String::new() } else { format!("{directory}/") };
        let after = (std::ops::Bound::Excluded(prefix.as_str()), std::ops::Bound::Unbounded);
        let following = self.names.range::<str, _>(after);
        following.take_while(move |(path, _)| path.as_str().starts_with(&prefix))
    }

    pub(super) fn removal(&self, id: NodeId) -> Vec<Change> {
        let (row, _) = self.nodes[id].committed();
        let mut changes = vec![Change::Remove(row.path.clone(), Version::Current)];
        if row.blob.is_some() {
            changes.push(Change::Put(Row { version: Version::Previous, ..row }));
        }
        changes
    }

    /// Does in memory what [`Self::removal`] did to the table.
    pub(super) fn unlink(&mut self, id: NodeId) {
        let (node, volume) = self.node_and_volume(id);
        let (row, size) = node.committed();
        let is_open = node.opens > 0;
        node.unlinked = true;
        volume.files -= 1;
        if let Some(blob) = row.blob {
            volume.hold(blob);
            volume.keep(&Row { version: Version::Previous, ..row.clone() }, size);
        }
        self.names.remove(&row.path);
        self.redirect_directories(&row.path, None);
        if !is_open {
            self.put_away(id);
        }
    }

    pub(super) fn relink(&mut self, id: NodeId, path: GamePath) {
        if let Some(hidden) = self.open_assets.remove(&path) {
            self.nodes[hidden].unlinked = true;
        }
        let old = std::mem::replace(&mut self.nodes[id].path, path.clone());
        self.names.remove(&old);
        if self.nodes[id].is_directory() {
            self.redirect_directories(&old, Some(&path));
        }
        self.names.insert(path, id);
    }

    fn redirect_directories(&mut self, from: &GamePath, to: Option<&GamePath>) {
        for descriptor in self.descriptors.iter_mut() {
            if let Descriptor::Directory(open) = descriptor
                && open.path.as_ref() == Some(from)
            {
                open.path = to.cloned();
            }
        }
    }
}
