//! Opening and closing.

use std::sync::Arc;

use super::lookup::asset_inode;
use super::node::{File, Node, Times, row};
use super::read_ahead::ReadAhead;
use super::{Body, Descriptor, Found, Lock, NodeId, OpenDirectory, OpenFile, Place, Tree};
use crate::assets::{AssetError, AssetFile, Kind};
use crate::storage::{Blob, Change, Durability, Version};
use crate::{Errno, GamePath, Stop};

#[derive(Clone, Copy, Default)]
pub struct OpenOptions {
    pub read: bool,
    pub write: bool,
    pub create: bool,
    pub exclusive: bool,
    pub truncate: bool,
    /// WASI's `fdflags`.
    pub flags: u16,
    pub thread: u32,
}

impl Tree {
    pub fn open(&mut self, place: &Place, options: OpenOptions) -> Result<u32, Stop> {
        let number = self.descriptors.free_number(0)?;
        if let Some(device) = self.open_device(place, options)? {
            self.descriptors.put(number, device);
            return Ok(number);
        }
        let (path, found) = if options.create {
            let place = self.spelled(place);
            let found = self.find_to_create(&place, options)?;
            (place.path, found)
        } else {
            self.find_to_read(place).map(|(path, found)| (path, Some(found)))?
        };
        if found.as_ref().is_some_and(|found| self.kind(found) == Kind::Directory) {
            if options.create || options.truncate || options.write {
                return Err(Errno::IsDirectory.into());
            }
            self.descriptors.put(number, Descriptor::Directory(OpenDirectory::new(path)));
            return Ok(number);
        }
        let id = match found {
            Some(Found::Node(id)) if !options.truncate => {
                let (node, volume) = self.node_and_volume(id);
                // A game may take a file that opens but cannot be read for an empty one.
                node.file().map_or(Ok(()), |file| volume.storage.check(file.blob))?;
                id
            }
            Some(Found::Node(id)) if self.nodes[id].file().is_some() => {
                self.truncate_at_open(id, options.thread)?;
                id
            }
            Some(Found::Asset(file)) if !options.truncate => self.open_asset(&path, file),
            _ => self.create_file(&path, None)?,
        };
        self.nodes[id].opens += 1;
        let OpenOptions { read, write, flags, truncate: publishes, .. } = options;
        let open =
            OpenFile { node: id, position: 0, read, write, flags, publishes, lock: Lock::None };
        self.descriptors.put(number, Descriptor::File(open));
        Ok(number)
    }

    /// What `O_CREAT` must open, or `None` if it must create.
    fn find_to_create(&self, place: &Place, options: OpenOptions) -> Result<Option<Found>, Stop> {
        if place.must_be_directory {
            return Err(Errno::IsDirectory.into());
        }
        let found = match (self.names.get(&place.path), self.peek(&place.path)) {
            (_, Some(_)) if options.exclusive => return Err(Errno::Exists.into()),
            (Some(&id), _) => Found::Node(id),
            (_, Some(Kind::Directory)) => Found::AssetDirectory,
            _ if options.truncate => return Ok(None),
            // As `mkstemp` does, with a name that no server has heard of.
            _ if options.exclusive && self.is_private(&place.path) => return Ok(None),
            (_, known) => match self.find(&place.path) {
                Ok(_) if options.exclusive => return Err(Errno::Exists.into()),
                Ok(found) => found,
                Err(Stop::Errno(Errno::NotFound) | Stop::Asset(AssetError::Missing(_))) => {
                    return Ok(None);
                }
                // Object stores refuse names that they do not have.
                Err(Stop::Asset(AssetError::Refused(_))) if known.is_none() => return Ok(None),
                // The game wants a new file, so being offline hides nothing from it.
                Err(Stop::Asset(AssetError::Failed(_))) if options.exclusive => return Ok(None),
                Err(stop) => return Err(stop),
            },
        };
        Ok(Some(found))
    }

    fn open_asset(&mut self, path: &GamePath, file: Arc<dyn AssetFile>) -> NodeId {
        let body = Body::Asset(Arc::new(ReadAhead::new(file)));
        let id = self.nodes.insert(Node::new(path.clone(), Times::FIXED, body));
        self.open_assets.insert(path.clone(), id);
        id
    }

    /// Makes a save at `path`: empty, or a copy of an asset.
    pub(super) fn create_file(
        &mut self,
        path: &GamePath,
        content: Option<&dyn AssetFile>,
    ) -> Result<NodeId, Stop> {
        let parents = self.missing_parents(path)?;
        let times = Times::at(self.now());
        self.volume_for(path).check_files(parents.len() + 1)?;
        let file = self.new_blob(path, content)?;
        let own = row(path, Version::Current, Some(file.blob), times);
        if let Err(errno) =
            self.commit_with_parents(path, parents, vec![Change::Put(own)], Durability::Kill)
        {
            let blob = file.blob;
            drop(file);
            self.volume_for(path).storage.delete(blob);
            return Err(errno.into());
        }
        self.volume_for(path).bytes += file.size;
        let mut node = Node::new(path.clone(), times, Body::File(file));
        let Some(id) = self.open_assets.remove(path) else { return Ok(self.insert(node)) };
        node.opens = self.nodes[id].opens;
        node.asset_inode = Some(asset_inode(path));
        self.nodes[id] = node;
        self.volume_for(path).files += 1;
        self.names.insert(path.clone(), id);
        Ok(id)
    }

    /// A blob that no row names yet.
    pub(super) fn new_blob(
        &mut self,
        path: &GamePath,
        content: Option<&dyn AssetFile>,
    ) -> Result<File, Stop> {
        let volume = self.volume_for(path);
        let size = content.map_or(Ok(0), AssetFile::size)?;
        volume.check_bytes(size)?;
        content.map(|asset| asset.ready(0..size)).transpose()?;
        let (blob, handle) = volume.storage.create()?;
        if let Err(stop) = content.map_or(Ok(()), |asset| copy(asset, size, &*handle)) {
            drop(handle);
            volume.storage.delete(blob);
            return Err(stop);
        }
        Ok(File::new(blob, size, Some(handle)))
    }

    pub fn close(&mut self, number: u32) -> Result<(), Errno> {
        let Some(Descriptor::File(open)) = self.descriptors.release(number)? else { return Ok(()) };
        let settled = if open.publishes { self.settle(open.node) } else { Ok(()) };
        self.nodes[open.node].opens -= 1;
        if self.nodes[open.node].opens == 0 {
            // The bytes are safe; a time that could not be stored is no reason to fail.
            let _ = self.store_times(open.node, Durability::Kill);
            self.put_away(open.node);
        }
        settled
    }

    /// Lets go of what a node that nobody has open no longer needs.
    pub(super) fn put_away(&mut self, id: NodeId) {
        let (node, volume) = self.node_and_volume(id);
        match &mut node.body {
            Body::File(file) if node.unlinked => {
                file.handle = None;
                volume.bytes -= file.size;
                volume.release(node.path.clone(), file.blob, file.size);
            }
            Body::File(file) => return file.handle = None,
            Body::Directory if !node.unlinked => return,
            Body::Directory | Body::Asset(_) => {}
        }
        let node = self.nodes.remove(id);
        if !node.unlinked {
            self.open_assets.remove(&node.path);
        }
    }
}

fn copy(asset: &dyn AssetFile, size: u64, blob: &dyn Blob) -> Result<(), Stop> {
    super::data::copy(size, |offset, piece| Ok(asset.read_at(offset, piece)?), blob)?;
    // From now on the copy hides the asset, so it must be whole even after a power loss.
    Ok(blob.sync()?)
}
