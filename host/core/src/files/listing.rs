//! Listing a directory.

use std::collections::HashMap;

use super::lookup::asset_inode;
use super::{Descriptor, Found, Tree};
use crate::assets::Kind;
use crate::sorting::sort_by;
use crate::{Errno, GamePath};

/// For all open directories together.
const MAX_LISTING_BYTES: usize = 64 << 20;

pub struct DirectoryEntry {
    pub name: Box<str>,
    pub kind: Kind,
    pub inode: u64,
}

/// A directory as it was when the game began to read it, so that deleting as it goes skips nothing.
#[derive(Default)]
pub struct Listing {
    entries: Vec<DirectoryEntry>,
    bytes: usize,
}

impl Tree {
    /// The entries of an open directory from `cookie` on. Zero lists it afresh.
    pub fn entries(&mut self, number: u32, cookie: u64) -> Result<&[DirectoryEntry], Errno> {
        let open = self.descriptors.directory(number)?;
        if cookie == 0 || open.listing.entries.is_empty() {
            open.listing = Listing::default();
            let listing = open.path.clone().map(|path| self.list(&path)).unwrap_or_default();
            let held = self.descriptors.iter_mut().map(|descriptor| match descriptor {
                Descriptor::Directory(open) => open.listing.bytes,
                _ => 0,
            });
            if held.sum::<usize>() > MAX_LISTING_BYTES {
                tracing::warn!(
                    "the game is reading too many large directories at once; it must close some"
                );
                return Err(Errno::NoMemory);
            }
            self.descriptors.directory(number)?.listing = listing;
        }
        let entries = &self.descriptors.directory(number)?.listing.entries;
        Ok(&entries[cookie.min(entries.len() as u64) as usize..])
    }

    fn list(&self, directory: &GamePath) -> Listing {
        let mut children = HashMap::new();
        if !self.is_private(directory) {
            if !self.assets.knows_all_names() {
                tracing::warn!(
                    "the game listed {directory}, but a server's loose files cannot be listed, so it saw \
                     only the names known so far; publish it with `brinebox pack` for whole listings"
                );
            }
            for (name, kind) in self.assets.list(directory) {
                let Ok(path) = directory.resolve(&name) else { continue };
                children.insert(name.into_boxed_str(), (kind, asset_inode(&path)));
            }
        }
        for (path, &id) in self.descendants(directory) {
            if let Some(name) = path.below(directory).filter(|name| !name.contains('/')) {
                children.insert(name.into(), (self.kind(&Found::Node(id)), self.inode(id)));
            }
        }
        let mut children = Vec::from_iter(children);
        sort_by(&mut children, |(a, _), (b, _)| a.cmp(b));
        let parent = directory.parent().unwrap_or_default();
        let dots = [(".", directory), ("..", &parent)].map(|(name, path)| {
            let inode =
                self.names.get(path).map_or_else(|| asset_inode(path), |&id| self.inode(id));
            (name.into(), (Kind::Directory, inode))
        });
        let entries = dots.into_iter().chain(children);
        let entries: Vec<_> =
            entries.map(|(name, (kind, inode))| DirectoryEntry { name, kind, inode }).collect();
        // The same figure on every platform, so that a game meets the limit at the same point.
        let bytes = entries.iter().map(|entry| entry.name.len() + 48).sum();
        Listing { entries, bytes }
    }
}
