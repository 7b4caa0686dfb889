//! A file's bytes, size and times.

use std::sync::Arc;

use super::node::Times;
use super::{Body, Found, NodeId, Place, Tree, is_fixed};
use crate::assets::AssetFile;
use crate::storage::{Blob, Change, Durability};
use crate::{Errno, Stop};

/// What a read reads from. An asset never changes, so reading one needs no lock on the tree.
pub enum Source {
    Asset(Arc<dyn AssetFile>),
    Blob { blob: Arc<dyn Blob>, size: u64 },
}

impl Source {
    /// How many of `length` bytes from `offset` the file has, once they can be read.
    pub fn ready(&self, offset: u64, length: u64) -> Result<u64, Stop> {
        match self {
            Self::Asset(asset) => Ok(asset.ready(offset..offset.saturating_add(length))?),
            Self::Blob { size, .. } => Ok(length.min(size.saturating_sub(offset))),
        }
    }

    pub fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Stop> {
        match self {
            Self::Asset(asset) => Ok(asset.read_at(offset, buffer)?),
            Self::Blob { blob, .. } => Ok(blob.read_at(offset, buffer)?),
        }
    }

    pub(super) fn copy_to(&self, blob: &dyn Blob) -> Result<(), Stop> {
        copy(self.ready(0, u64::MAX)?, |offset, piece| self.read_at(offset, piece), blob)
    }

    pub(super) fn sync(&self) -> Result<(), Stop> {
        match self {
            Self::Asset(_) => Ok(()),
            Self::Blob { blob, .. } => Ok(blob.sync()?),
        }
    }
}

pub(super) fn copy(
    size: u64,
    read_at: impl Fn(u64, &mut [u8]) -> Result<(), Stop>,
    blob: &dyn Blob,
) -> Result<(), Stop> {
    const PIECE: u64 = 256 * 1024;
    let mut buffer = vec![0; size.min(PIECE) as usize];
    for offset in (0..size).step_by(PIECE as usize) {
        let piece = &mut buffer[..(size - offset).min(PIECE) as usize];
        read_at(offset, piece)?;
        blob.write_at(offset, piece)?;
    }
    Ok(())
}

impl Tree {
    pub fn source(&mut self, id: NodeId) -> Result<Source, Stop> {
        if let Body::Asset(asset) = &self.nodes[id].body {
            return Ok(Source::Asset(asset.clone()));
        }
        let (node, volume) = self.node_and_volume(id);
        let is_open = node.opens > 0;
        let file = node.file().ok_or(Errno::IsDirectory)?;
        let blob = file.open(&*volume.storage)?.clone();
        if !is_open {
            file.handle = None;
        }
        Ok(Source::Blob { blob, size: file.size })
    }

    /// Copies an open asset up, if that is what `id` is, and gives the file's size.
    pub fn make_writable(&mut self, id: NodeId) -> Result<u64, Stop> {
        let node = &self.nodes[id];
        if let Body::Asset(asset) = &node.body {
            let (asset, path) = (asset.clone(), node.path.clone());
            if node.unlinked {
                let file = self.new_blob(&path, Some(&*asset))?;
                self.volume_for(&path).bytes += file.size;
                self.nodes[id].body = Body::File(file);
            } else {
                self.create_file(&path, Some(&*asset))?;
            }
        }
        Ok(self.nodes[id].file().ok_or(Errno::IsDirectory)?.size)
    }

    /// Runs a change that leaves the file at `size(old size)` bytes, under the quota.
    pub fn modify(
        &mut self,
        id: NodeId,
        size: impl FnOnce(u64) -> u64,
        change: impl FnOnce(&dyn Blob) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.make_writable(id)?;
        let now = self.now();
        let (node, volume) = self.node_and_volume(id);
        let file = node.file().ok_or(Errno::IsDirectory)?;
        let (old_size, new_size) = (file.size, size(file.size));
        let blob = file.open(&*volume.storage)?.clone();
        let result = volume.check_bytes(new_size.saturating_sub(old_size)).map_err(Stop::from);
        let result = result.and_then(|()| {
            // A write that fails part way must not leave bytes beyond the size on record.
            change(&*blob).inspect_err(|_| drop(blob.set_len(old_size)))
        });
        if let Some(staging) = &mut file.staging {
            staging.failed |= result.is_err();
        }
        result?;
        (file.size, file.touched) = (new_size, true);
        volume.bytes = volume.bytes - old_size + new_size;
        node.times.modified = now;
        Ok(())
    }

    pub fn resize(&mut self, id: NodeId, size: u64) -> Result<(), Stop> {
        if let (Body::Asset(_), 0, false) = (&self.nodes[id].body, size, self.nodes[id].unlinked) {
            return self.create_file(&self.nodes[id].path.clone(), None).map(drop);
        }
        self.modify(id, |_| size, |blob| Ok(blob.set_len(size)?))
    }

    pub fn sync(&mut self, id: NodeId) -> Result<(), Stop> {
        let (node, volume) = self.node_and_volume(id);
        let Some(file) = node.file().filter(|_| volume.persistent) else { return Ok(()) };
        if file.staging.is_some() {
            return Ok(self.publish(id)?);
        }
        file.open(&*volume.storage)?.sync()?;
        file.touched = true;
        Ok(self.store_times(id, Durability::PowerLoss)?)
    }

    /// Makes every change of names so far survive a power loss.
    pub fn sync_names(&self) -> Result<(), Stop> {
        Ok(self.saves.commit(&[], Durability::PowerLoss)?)
    }

    pub fn set_times(&mut self, id: NodeId, times: [Option<u64>; 2]) -> Result<(), Stop> {
        if !self.nodes[id].is_directory() {
            self.make_writable(id)?;
        }
        let node = &mut self.nodes[id];
        let Times { accessed, modified } = node.times;
        node.times = Times {
            accessed: times[0].unwrap_or(accessed),
            modified: times[1].unwrap_or(modified),
        };
        if let Some(file) = node.file() {
            file.touched = true;
        }
        Ok(self.store_times(id, Durability::Kill)?)
    }

    /// An asset whose time is set becomes a save, as at any other write.
    pub fn set_times_at(&mut self, place: &Place, times: [Option<u64>; 2]) -> Result<(), Stop> {
        let id = match self.find_to_read(place)? {
            (_, Found::Node(id)) => id,
            (path, Found::Asset(asset)) => self.create_file(&path, Some(&*asset))?,
            (path, Found::AssetDirectory) => self.create_directory(&path)?,
        };
        let result = self.set_times(id, times);
        if self.nodes[id].opens == 0 {
            self.put_away(id);
        }
        result
    }

    pub(super) fn store_times(&mut self, id: NodeId, durability: Durability) -> Result<(), Errno> {
        let (node, volume) = self.node_and_volume(id);
        let is_behind = match &mut node.body {
            Body::File(file) => file.staging.is_none() && std::mem::take(&mut file.touched),
            Body::Directory => !is_fixed(&node.path),
            Body::Asset(_) => false,
        };
        if is_behind && !node.unlinked {
            volume.commit(&[Change::Put(node.committed().0)], durability)?;
        }
        Ok(())
    }
}
