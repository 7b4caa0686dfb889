//! Finding what is at a path: in the saves first, then among the assets.

use std::sync::Arc;

use super::node::Times;
use super::{Body, NodeId, Tree};
use crate::assets::{Asset, AssetError, AssetFile, Kind, Unready, is_private};
use crate::{Errno, GamePath, Stop};

/// A path as a game gave it.
#[derive(Clone)]
pub struct Place {
    pub path: GamePath,
    /// It ended in `/`, `/.` or `/..`.
    pub must_be_directory: bool,
}

pub enum Found {
    Node(NodeId),
    Asset(Arc<dyn AssetFile>),
    AssetDirectory,
}

pub struct Metadata {
    pub kind: Kind,
    pub inode: u64,
    pub links: u64,
    pub size: u64,
    pub times: Times,
}

impl Metadata {
    pub const REMOVED_DIRECTORY: Self =
        Self { kind: Kind::Directory, inode: 0, links: 0, size: 0, times: Times::FIXED };
}

impl Tree {
    /// What has exactly this name. It may wait for the network.
    pub(super) fn find(&self, path: &GamePath) -> Result<Found, Stop> {
        if let Some(&id) = self.names.get(path).or_else(|| self.open_assets.get(path)) {
            return Ok(Found::Node(id));
        }
        self.refuse_file_as_directory(path)?;
        match self.assets.lookup(path) {
            Ok(Asset::File(file)) => Ok(Found::Asset(file)),
            Ok(Asset::Directory) => Ok(Found::AssetDirectory),
            // Saves there work the same offline, and whatever a server makes of their names.
            Err(Unready::Failed(_)) if self.is_private(path) => Err(Errno::NotFound.into()),
            Err(Unready::Failed(AssetError::Missing(_)))
                if path.ancestors().any(|above| self.peek(&above) == Some(Kind::File)) =>
            {
                Err(Errno::NotDirectory.into())
            }
            Err(unready) => Err(unready.into()),
        }
    }

    /// As [`Self::find`], for a read: a name that is missing is tried in the asset's own spelling.
    pub fn find_to_read(&self, place: &Place) -> Result<(GamePath, Found), Stop> {
        let (path, found) = match self.find(&place.path) {
            Err(missing @ (Stop::Asset(AssetError::Missing(_)) | Stop::Errno(Errno::NotFound))) => {
                let path = self.respell(&place.path).ok_or(missing)?;
                let found = self.find(&path)?;
                (path, found)
            }
            found => (place.path.clone(), found?),
        };
        if place.must_be_directory && self.kind(&found) == Kind::File {
            return Err(Errno::NotDirectory.into());
        }
        Ok((path, found))
    }

    /// The place that a name means, for any call: if nothing has exactly that name, it may mean an
    /// asset, or be in a directory of assets, that is spelled another way.
    pub fn spelled(&self, place: &Place) -> Place {
        let respelled = self.peek(&place.path).is_none().then(|| self.respell(&place.path));
        Place { path: respelled.flatten().unwrap_or(place.path.clone()), ..*place }
    }

    fn respell(&self, missing: &GamePath) -> Option<GamePath> {
        self.assets.respell(missing).or_else(|| {
            let mut unknown = missing.ancestors().take_while(|above| self.peek(above).is_none());
            unknown
                .find_map(|above| self.assets.respell(&above)?.resolve(missing.below(&above)?).ok())
        })
    }

    /// What is known to be at `path`, without asking the network.
    pub(super) fn peek(&self, path: &GamePath) -> Option<Kind> {
        match self.names.get(path).or_else(|| self.open_assets.get(path)) {
            Some(&id) => Some(self.kind(&Found::Node(id))),
            None => self.assets.peek(path),
        }
    }

    pub(super) fn is_private(&self, path: &GamePath) -> bool {
        is_private(path, |folder| self.assets.peek(folder))
    }

    /// Fails unless a path that has `.` or `..` after this one may go on. An asset is found even
    /// through a directory that is missing, since a game that is shipped loses its empty ones.
    pub fn pass_through(&self, directory: GamePath, on_way_to: &GamePath) -> Result<(), Errno> {
        let path = self.spelled(&Place { path: directory, must_be_directory: true }).path;
        match self.peek(&path) {
            Some(Kind::File) => Err(Errno::NotDirectory),
            Some(Kind::Directory) => Ok(()),
            None if self.is_shipped(on_way_to) => Ok(()),
            None if self.assets.knows_all_names() || self.is_private(&path) => {
                self.missing_parents(&path).and(Err(Errno::NotFound))
            }
            None => Ok(()),
        }
    }

    fn is_shipped(&self, path: &GamePath) -> bool {
        !path.is_root() && (self.assets.peek(path).is_some() || self.assets.respell(path).is_some())
    }

    /// Whether the player holds this name itself, so that no asset is involved.
    pub fn is_own(&self, path: &GamePath) -> bool {
        self.names.contains_key(path)
    }

    pub fn kind(&self, found: &Found) -> Kind {
        match found {
            Found::Node(id) if self.nodes[*id].is_directory() => Kind::Directory,
            Found::AssetDirectory => Kind::Directory,
            _ => Kind::File,
        }
    }

    fn refuse_file_as_directory(&self, path: &GamePath) -> Result<(), Errno> {
        let text = path.as_str();
        let nearest = text.rmatch_indices('/').find_map(|(end, _)| self.names.get(&text[..end]));
        match nearest {
            Some(&id) if !self.nodes[id].is_directory() => Err(Errno::NotDirectory),
            _ => Ok(()),
        }
    }

    /// The directories that the saves must gain before they can hold `path`, nearest first. Where
    /// the assets' names are not known, any directory is taken to exist.
    pub(super) fn missing_parents(&self, path: &GamePath) -> Result<Vec<GamePath>, Errno> {
        self.refuse_file_as_directory(path)?;
        let missing: Vec<_> =
            path.ancestors().take_while(|above| !self.names.contains_key(above)).collect();
        for above in missing.iter().rev() {
            match self.peek(above) {
                Some(Kind::File) => return Err(Errno::NotDirectory),
                None if self.assets.knows_all_names() || self.is_private(above) => {
                    return Err(Errno::NotFound);
                }
                _ => {}
            }
        }
        Ok(missing)
    }

    pub fn metadata(&self, path: &GamePath, found: &Found) -> Result<Metadata, Stop> {
        let kind = self.kind(found);
        let asset =
            |size| Metadata { kind, inode: asset_inode(path), links: 1, size, times: Times::FIXED };
        let id = match found {
            Found::Asset(file) => return Ok(asset(file.size()?)),
            Found::AssetDirectory => return Ok(asset(0)),
            Found::Node(id) => *id,
        };
        let node = &self.nodes[id];
        let size = match &node.body {
            Body::Asset(file) => return Ok(asset(file.size()?)),
            Body::Directory => 0,
            Body::File(file) => file.size,
        };
        let links = u64::from(!node.unlinked);
        Ok(Metadata { kind, inode: self.inode(id), links, size, times: node.times })
    }

    /// A file keeps its number when an asset becomes a save, since SQLite and its like compare them.
    pub(super) fn inode(&self, id: NodeId) -> u64 {
        self.nodes[id].asset_inode.unwrap_or(id.inode())
    }

    pub fn node_metadata(&self, id: NodeId) -> Result<Metadata, Stop> {
        self.metadata(&self.nodes[id].path, &Found::Node(id))
    }
}

/// FNV-1a of the name, with the top bit set to keep clear of nodes' numbers.
pub(super) fn asset_inode(path: &GamePath) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    path.as_str().bytes().fold(0xcbf2_9ce4_8422_2325, mix) | 1 << 63
}
