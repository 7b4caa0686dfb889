//! The game's file tree: its assets under a layer of saves, `/home` and `/tmp`.
//!
//! Every operation first gathers what may need a wait, and changes things only after that. On a
//! volume it commits first and updates memory second, so a failed commit changes nothing.

mod cross_volume;
mod data;
mod descriptors;
mod devices;
mod ending;
mod listing;
mod locks;
mod lookup;
mod names;
mod node;
mod open;
mod read_ahead;
mod staging;
mod volume;

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::Arc;

pub(crate) use data::Source;
pub(crate) use descriptors::{Descriptor, Descriptors, OpenDirectory, OpenFile};
pub(crate) use devices::Device;
pub use ending::Departure;
pub(crate) use ending::WriteKind;
pub(crate) use locks::Lock;
pub(crate) use lookup::{Found, Metadata, Place};
pub(crate) use node::{Body, NodeId};
pub(crate) use open::OpenOptions;

use crate::assets::AssetSource;
use crate::platform::Clock;
use crate::recording::Recorder;
use crate::storage::{Storage, Version};
use crate::{Errno, GamePath, Limits};
use cross_volume::CrossVolumeRename;
use node::{Node, Nodes, Times};
use volume::Volume;

pub(crate) struct Tree {
    assets: Arc<dyn AssetSource>,
    clock: Arc<dyn Clock>,
    recorder: Arc<Recorder>,
    saves: Volume,
    temporary: Volume,
    nodes: Nodes,
    /// All that is in the saves and `/tmp`, with every directory above it.
    names: BTreeMap<GamePath, NodeId>,
    /// So that all who have an asset open see it become a save.
    open_assets: HashMap<GamePath, NodeId>,
    crossing: CrossVolumeRename,
    pub descriptors: Descriptors,
}

impl Tree {
    pub fn load(
        assets: Arc<dyn AssetSource>,
        [saves, temporary]: [Arc<dyn Storage>; 2],
        clock: Arc<dyn Clock>,
        recorder: Arc<Recorder>,
        limits: &Limits,
    ) -> io::Result<Self> {
        let rows = saves.load()?;
        let mut tree = Self {
            assets,
            clock,
            recorder,
            saves: Volume::new(saves, true, limits),
            temporary: Volume::new(temporary, false, limits),
            nodes: Nodes::default(),
            names: BTreeMap::new(),
            open_assets: HashMap::new(),
            crossing: CrossVolumeRename::default(),
            descriptors: Descriptors::new(limits.open_files),
        };
        for name in ["", GamePath::HOME, GamePath::TEMPORARY] {
            let path = GamePath::try_from(name.to_owned()).map_err(io::Error::other)?;
            let id = tree.nodes.insert(Node::new(path.clone(), Times::FIXED, Body::Directory));
            tree.names.insert(path, id);
        }
        let (current, others) =
            rows.into_iter().partition::<Vec<_>, _>(|(row, _)| row.version == Version::Current);
        for (row, size) in current.into_iter().filter(|(row, _)| !is_fixed(&row.path)) {
            tree.volume_for(&row.path).bytes += size;
            tree.insert(Node::from_row(row, size));
        }
        tree.saves.adopt(others);
        Ok(tree)
    }

    fn insert(&mut self, node: Node) -> NodeId {
        let path = node.path.clone();
        let id = self.nodes.insert(node);
        self.volume_for(&path).files += 1;
        self.names.insert(path, id);
        id
    }

    fn volume_for(&mut self, path: &GamePath) -> &mut Volume {
        if is_temporary(path) { &mut self.temporary } else { &mut self.saves }
    }

    fn node_and_volume(&mut self, id: NodeId) -> (&mut Node, &mut Volume) {
        let node = &mut self.nodes[id];
        let volume = if is_temporary(&node.path) { &mut self.temporary } else { &mut self.saves };
        (node, volume)
    }

    /// The quota of the volume that an open file is on, and what is left of it: in bytes, then files.
    pub fn room(&mut self, number: u32) -> Result<[u64; 4], Errno> {
        let path = match self.descriptors.get(number)? {
            &mut Descriptor::File(open) => Some(self.nodes[open.node].path.clone()),
            Descriptor::Directory(open) => open.path.clone(),
            _ => None,
        };
        Ok(self.volume_for(&path.unwrap_or_default()).room())
    }

    /// The time to stamp a file with.
    pub fn now(&self) -> u64 {
        self.recorder.file_time(|| self.clock.wall())
    }
}

pub(crate) fn is_temporary(path: &GamePath) -> bool {
    path.names().next() == Some(GamePath::TEMPORARY)
}

/// The directories that are always there, and have no row.
pub(crate) fn is_fixed(path: &GamePath) -> bool {
    matches!(path.as_str(), "" | GamePath::HOME | GamePath::TEMPORARY)
}
