//! Renaming between `/tmp` and the saves. The bytes are copied, and one commit then makes the move.

use std::sync::Arc;

use super::node::{File, row};
use super::{NodeId, Tree, is_temporary};
use crate::storage::{Blob, BlobId, Change, Durability, Storage, Version};
use crate::{Errno, GamePath, Stop};

/// All are open at once, so a directory with more is refused as between two disks.
const MAX_FILES: usize = 256;

/// What a rename has gathered, kept while it waits for more.
#[derive(Default)]
pub struct CrossVolumeRename {
    /// Empty blobs: those of the saves, then those of `/tmp`.
    blobs: [Vec<(BlobId, Arc<dyn Blob>)>; 2],
    opened: Vec<GamePath>,
}

impl Tree {
    /// Each move is a node and its new path. The first is what the game named.
    pub(super) fn move_across(
        &mut self,
        moves: Vec<(NodeId, GamePath)>,
        replaced: Option<NodeId>,
        parents: Vec<GamePath>,
    ) -> Result<(), Stop> {
        let (from, to) = (self.nodes[moves[0].0].path.clone(), moves[0].1.clone());
        let files = moves.iter().map(|(id, _)| *id).filter(|id| !self.nodes[*id].is_directory());
        let files: Vec<_> = files.collect();
        if files.len() > MAX_FILES {
            return Err(Errno::CrossDevice.into());
        }
        let mut size_of = |id: NodeId| self.nodes[id].file().map_or(0, |file| file.size);
        let (size, freed) =
            (files.iter().map(|id| size_of(*id)).sum::<u64>(), replaced.map(size_of));
        let volume = self.volume_for(&to);
        volume.check_bytes(size.saturating_sub(freed.unwrap_or(0)))?;
        volume.check_files(parents.len() + moves.len() - usize::from(replaced.is_some()))?;
        let side = usize::from(is_temporary(&to));
        self.gather(&files, &to, side)?;

        for (index, &id) in files.iter().enumerate() {
            self.settle(id)?;
            let (source, copy) = (self.source(id)?, self.crossing.blobs[side][index].1.clone());
            source.copy_to(&*copy)?;
            if !is_temporary(&to) {
                copy.sync()?;
            }
        }
        let mut changes = Vec::new();
        if let Some(replaced) = replaced {
            let _ = self.settle(replaced);
            changes = self.removal(replaced);
        }
        let mut blobs = self.crossing.blobs[side].iter().map(|(blob, _)| *blob);
        for (id, path) in &moves {
            let node = &self.nodes[*id];
            let blob = if node.is_directory() { None } else { blobs.next() };
            changes.push(Change::Put(row(path, Version::Current, blob, node.times)));
        }
        // Only the saves have a table, so just one of these two commits does anything.
        let removals: Vec<_> = moves.iter().flat_map(|(id, _)| self.removal(*id)).collect();
        self.volume_for(&from).commit(&removals, Durability::Kill)?;
        self.commit_with_parents(&to, parents, changes, Durability::PowerLoss)?;

        if let Some(replaced) = replaced {
            self.unlink(replaced);
        }
        let copies: Vec<_> = self.crossing.blobs[side].drain(..files.len()).collect();
        for (id, (blob, handle)) in files.into_iter().zip(copies) {
            self.change_blob(id, blob, handle, &to);
        }
        for (id, path) in moves {
            self.volume_for(&from).files -= 1;
            self.volume_for(&to).files += 1;
            self.relink(id, path);
        }
        Ok(())
    }

    /// Opens each file, and makes a blob for it. These are the only steps that may wait.
    fn gather(&mut self, files: &[NodeId], to: &GamePath, side: usize) -> Result<(), Stop> {
        for &id in files {
            let (node, volume) = self.node_and_volume(id);
            let path = node.path.clone();
            let Some(file) = node.file().filter(|file| file.handle.is_none()) else { continue };
            volume.storage.check(file.blob)?;
            file.open(&*volume.storage)?;
            self.crossing.opened.push(path);
        }
        while self.crossing.blobs[side].len() < files.len() {
            let blob = self.volume_for(to).storage.create()?;
            self.crossing.blobs[side].push(blob);
        }
        Ok(())
    }

    /// Gives a file its copy in the other volume. A save that leaves is kept, as a deleted one is.
    fn change_blob(&mut self, id: NodeId, blob: BlobId, handle: Arc<dyn Blob>, to: &GamePath) {
        let (node, volume) = self.node_and_volume(id);
        let (mut old, size) = node.committed();
        let handle = (node.opens > 0).then_some(handle);
        if let Some(file) = node.file() {
            *file = File::new(blob, size, handle);
        }
        old.version = Version::Previous;
        volume.bytes -= size;
        volume.keep(&old, size);
        self.volume_for(to).bytes += size;
    }

    /// Lets go of what a rename gathered and did not use.
    pub(super) fn end_crossing(&mut self) {
        let CrossVolumeRename { blobs, opened } = std::mem::take(&mut self.crossing);
        let storages: [&dyn Storage; 2] = [&*self.saves.storage, &*self.temporary.storage];
        for (storage, blobs) in storages.into_iter().zip(blobs) {
            for (blob, handle) in blobs {
                drop(handle);
                storage.delete(blob);
            }
        }
        for path in opened {
            if let Some(&id) = self.names.get(&path).filter(|id| self.nodes[**id].opens == 0) {
                self.put_away(id);
            }
        }
    }
}
