//! Rewriting a save whole: opened with `O_TRUNC`, it gets a new blob, and the old one stays current
//! on disk until the new one is complete.

use super::ending::RewriteProgress;
use super::node::{File, Times, row};
use super::{Descriptor, NodeId, Tree};
use crate::storage::{BlobId, Change, Durability, Row, Version};
use crate::{Errno, Stop};

/// The save that is being replaced.
pub struct Staging {
    pub blob: BlobId,
    pub size: u64,
    pub times: Times,
    /// After a failed write the new bytes are never published.
    pub failed: bool,
    pub progress: RewriteProgress,
}

impl Tree {
    /// Empties a file for `O_TRUNC`. Whoever did so last publishes the rewrite by closing it.
    pub(super) fn truncate_at_open(&mut self, id: NodeId, thread: u32) -> Result<(), Stop> {
        let now = self.now();
        let (node, volume) = self.node_and_volume(id);
        let (path, times) = (node.path.clone(), node.times);
        let Some(file) = node.file() else { return Ok(()) };
        let old = file.staging.as_ref().map_or(file.blob, |staging| staging.blob);
        let progress = RewriteProgress::new(thread, volume.storage.was_left_open(old));
        if !volume.persistent || file.staging.is_some() {
            self.resize(id, 0)?;
            if let Some(staging) = self.nodes[id].file().and_then(|file| file.staging.as_mut()) {
                (staging.failed, staging.progress) = (false, progress);
            }
        } else {
            volume.check_staging(file.size)?;
            let (blob, handle) = volume.storage.create()?;
            let staged = row(&path, Version::Staged, Some(blob), Times::at(now));
            if let Err(error) = volume.commit(&[Change::Put(staged)], Durability::Kill) {
                drop(handle);
                volume.storage.delete(blob);
                return Err(error.into());
            }
            volume.bytes -= file.size;
            volume.staged_over += file.size;
            let staging =
                Staging { blob: file.blob, size: file.size, times, failed: false, progress };
            *file = File { staging: Some(staging.into()), ..File::new(blob, 0, Some(handle)) };
            node.times.modified = now;
        }
        for descriptor in self.descriptors.iter_mut() {
            if let Descriptor::File(open) = descriptor {
                open.publishes &= open.node != id;
            }
        }
        Ok(())
    }

    /// Makes a rewrite current, if one is in progress and has had no failed write.
    pub(super) fn publish(&mut self, id: NodeId) -> Result<(), Errno> {
        let (node, volume) = self.node_and_volume(id);
        let (old, old_size) = node.committed();
        let (path, times) = (node.path.clone(), node.times);
        let Some(file) = node.file() else { return Ok(()) };
        let Some(staging) = &mut file.staging else { return Ok(()) };
        if staging.failed {
            return Err(Errno::Io);
        }
        let previous = Row { version: Version::Previous, ..old };
        let changes = [
            Change::Put(row(&path, Version::Current, Some(file.blob), times)),
            Change::Put(previous.clone()),
            Change::Remove(path, Version::Staged),
        ];
        let synced = file.handle.as_ref().map_or(Ok(()), |handle| handle.sync());
        let result = synced.and_then(|()| volume.commit(&changes, Durability::PowerLoss));
        staging.failed = result.is_err();
        result?;
        file.staging = None;
        file.touched = false;
        volume.staged_over -= old_size;
        volume.keep(&previous, old_size);
        Ok(())
    }

    /// Ends a rewrite: publishes it, or else goes back to the old save.
    pub(super) fn settle(&mut self, id: NodeId) -> Result<(), Errno> {
        self.publish(id).inspect_err(|_| self.abandon(id))
    }

    pub(super) fn abandon(&mut self, id: NodeId) {
        let (node, volume) = self.node_and_volume(id);
        let (path, times) = (node.path.clone(), node.times);
        let Some(file) = node.file() else { return };
        let Some(old) = file.staging.take() else { return };
        tracing::warn!(
            "the game could not finish writing {path}, so the old save stays; what it wrote is kept as the cut-off version"
        );
        let cut_off = row(&path, Version::CutOff, Some(file.blob), times);
        let File { blob, size, .. } = std::mem::replace(file, File::new(old.blob, old.size, None));
        node.times = old.times;
        volume.bytes = volume.bytes - size + old.size;
        volume.staged_over -= old.size;
        let changes = [Change::Remove(path, Version::Staged), Change::Put(cut_off.clone())];
        match volume.commit(&changes, Durability::Kill) {
            Ok(()) => volume.keep(&cut_off, size),
            // The disk is full, most likely: the space is worth more than the fragment.
            Err(_) => drop(volume.storage.open(blob).map(|handle| handle.set_len(0))),
        }
    }
}
