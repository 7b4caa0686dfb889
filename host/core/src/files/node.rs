use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::ending::RewriteProgress;
use super::staging::Staging;
use crate::assets::AssetFile;
use crate::storage::{Blob, BlobId, Row, Storage, Version};
use crate::{GamePath, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

impl NodeId {
    pub fn inode(self) -> u64 {
        self.0 as u64 + 1
    }
}

#[derive(Clone, Copy)]
pub struct Times {
    pub accessed: u64,
    pub modified: u64,
}

impl Times {
    /// 2000-01-01. Assets have one date wherever they are played from.
    pub const FIXED: Self = Self::at(946_684_800_000_000_000);

    pub const fn at(time: u64) -> Self {
        Self { accessed: time, modified: time }
    }
}

/// A file or directory that has a name in a volume, or is open.
pub struct Node {
    /// Its name, or the last one it had.
    pub path: GamePath,
    pub unlinked: bool,
    pub opens: u32,
    /// For a save that began as an asset in this run.
    pub asset_inode: Option<u64>,
    pub times: Times,
    pub body: Body,
}

pub enum Body {
    Directory,
    Asset(Arc<dyn AssetFile>),
    File(File),
}

pub struct File {
    pub blob: BlobId,
    pub size: u64,
    /// Held from first use until the last close.
    pub handle: Option<Arc<dyn Blob>>,
    pub staging: Option<Box<Staging>>,
    /// Whether the row's time is behind.
    pub touched: bool,
}

impl File {
    pub fn new(blob: BlobId, size: u64, handle: Option<Arc<dyn Blob>>) -> Self {
        Self { blob, size, handle, staging: None, touched: false }
    }

    pub fn open(&mut self, storage: &dyn Storage) -> Result<&Arc<dyn Blob>, Stop> {
        Ok(match &mut self.handle {
            Some(handle) => handle,
            none => none.insert(storage.open(self.blob)?),
        })
    }
}

impl Node {
    pub fn new(path: GamePath, times: Times, body: Body) -> Self {
        Self { path, unlinked: false, opens: 0, asset_inode: None, times, body }
    }

    pub fn from_row(row: Row, size: u64) -> Self {
        let body = row.blob.map_or(Body::Directory, |blob| Body::File(File::new(blob, size, None)));
        Self::new(row.path, Times { accessed: row.accessed, modified: row.modified }, body)
    }

    pub fn file(&mut self) -> Option<&mut File> {
        match &mut self.body {
            Body::File(file) => Some(file),
            _ => None,
        }
    }

    /// That of the rewrite in progress, if there is one.
    pub fn progress(&mut self) -> Option<&mut RewriteProgress> {
        Some(&mut self.file()?.staging.as_mut()?.progress)
    }

    pub fn is_directory(&self) -> bool {
        matches!(self.body, Body::Directory)
    }

    /// The row that a kill would leave as current, and its size.
    pub fn committed(&self) -> (Row, u64) {
        match &self.body {
            Body::File(File { staging: Some(old), .. }) => {
                (row(&self.path, Version::Current, Some(old.blob), old.times), old.size)
            }
            Body::File(file) => {
                (row(&self.path, Version::Current, Some(file.blob), self.times), file.size)
            }
            _ => (row(&self.path, Version::Current, None, self.times), 0),
        }
    }
}

pub fn row(path: &GamePath, version: Version, blob: Option<BlobId>, times: Times) -> Row {
    Row { path: path.clone(), version, blob, accessed: times.accessed, modified: times.modified }
}

/// A node lives while it has a name or is open, and its id is held only by those.
#[derive(Default)]
pub struct Nodes(slab::Slab<Node>);

impl Nodes {
    pub fn insert(&mut self, node: Node) -> NodeId {
        NodeId(self.0.insert(node))
    }

    pub fn remove(&mut self, id: NodeId) -> Node {
        self.0.remove(id.0)
    }
}

impl Index<NodeId> for Nodes {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.0[id.0]
    }
}

impl IndexMut<NodeId> for Nodes {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.0[id.0]
    }
}
