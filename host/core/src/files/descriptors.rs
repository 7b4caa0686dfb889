//! The table of open files, shared by all of a game's threads.

use slab::Slab;

use super::listing::Listing;
use super::{Device, Lock, NodeId};
use crate::platform::Stream;
use crate::{Errno, GamePath};

/// The standard streams and the root, which do not count against the limit.
const INHERITED: usize = 4;

/// What has been opened. Several numbers may refer to one.
pub enum Descriptor {
    Stream { stream: Stream, flags: u16 },
    Device { device: Device, read: bool, write: bool, flags: u16 },
    File(OpenFile),
    Directory(OpenDirectory),
}

#[derive(Clone, Copy)]
pub struct OpenFile {
    pub node: NodeId,
    pub position: u64,
    pub read: bool,
    pub write: bool,
    /// WASI's `fdflags`.
    pub flags: u16,
    /// Whether closing this publishes the rewrite that opening it staged.
    pub publishes: bool,
    pub lock: Lock,
}

pub struct OpenDirectory {
    /// `None` once it has been removed.
    pub path: Option<GamePath>,
    pub preopened: bool,
    pub lock: Lock,
    pub(super) listing: Listing,
}

impl OpenDirectory {
    pub fn new(path: GamePath) -> Self {
        Self { path: Some(path), preopened: false, lock: Lock::None, listing: Listing::default() }
    }
}

pub struct Descriptors {
    /// By number, each one's key in `open`.
    slots: Vec<Option<usize>>,
    /// Each with how many numbers it has.
    open: Slab<(Descriptor, u32)>,
    limit: u32,
}

impl Descriptors {
    pub fn new(limit: u32) -> Self {
        let mut table = Self { slots: Vec::new(), open: Slab::new(), limit };
        for (number, stream) in (0..).zip([Stream::Input, Stream::Output, Stream::Error]) {
            table.put(number, Descriptor::Stream { stream, flags: 0 });
        }
        let root = OpenDirectory { preopened: true, ..OpenDirectory::new(GamePath::root()) };
        table.put(3, Descriptor::Directory(root));
        table
    }

    fn key(&self, number: u32) -> Result<usize, Errno> {
        self.slots.get(number as usize).copied().flatten().ok_or(Errno::BadHandle)
    }

    pub fn get(&mut self, number: u32) -> Result<&mut Descriptor, Errno> {
        let key = self.key(number)?;
        Ok(&mut self.open[key].0)
    }

    /// The open file, or `otherwise` for a stream or directory.
    pub fn file(&mut self, number: u32, otherwise: Errno) -> Result<&mut OpenFile, Errno> {
        match self.get(number)? {
            Descriptor::File(open) => Ok(open),
            _ => Err(otherwise),
        }
    }

    pub fn directory(&mut self, number: u32) -> Result<&mut OpenDirectory, Errno> {
        match self.get(number)? {
            Descriptor::Directory(open) => Ok(open),
            _ => Err(Errno::NotDirectory),
        }
    }

    pub fn allows(&self, number: u32) -> bool {
        (number as usize).saturating_sub(INHERITED) < self.limit as usize
    }

    /// The lowest number not in use, from `first` on, as POSIX has it.
    pub fn free_number(&self, first: u32) -> Result<u32, Errno> {
        let number = (first..u32::MAX).find(|number| self.key(*number).is_err()).unwrap_or(first);
        if !self.allows(number) {
            let limit = self.limit;
            tracing::warn!(
                "the game has {limit} files open, the limit; raise it with --max-open-files"
            );
            return Err(Errno::TooManyOpen);
        }
        Ok(number)
    }

    /// `number` is free, and allowed.
    pub(super) fn put(&mut self, number: u32, descriptor: Descriptor) {
        let key = self.open.insert((descriptor, 0));
        self.assign(number, key);
    }

    /// Has `copy`, which is free and allowed, refer to what `number` does.
    pub fn duplicate(&mut self, number: u32, copy: u32) -> Result<(), Errno> {
        self.key(number).map(|key| self.assign(copy, key))
    }

    fn assign(&mut self, number: u32, key: usize) {
        self.slots.resize(self.slots.len().max(number as usize + 1), None);
        self.slots[number as usize] = Some(key);
        self.open[key].1 += 1;
    }

    /// Frees a number. If it was the last of what it referred to, that is given.
    pub(super) fn release(&mut self, number: u32) -> Result<Option<Descriptor>, Errno> {
        let key = self.key(number)?;
        self.slots[number as usize] = None;
        self.open[key].1 -= 1;
        Ok((self.open[key].1 == 0).then(|| self.open.remove(key).0))
    }

    /// What a number refers to, and all else that is open.
    pub(super) fn with_others(
        &self,
        number: u32,
    ) -> Result<(&Descriptor, impl Iterator<Item = &Descriptor>), Errno> {
        let own = self.key(number)?;
        let others = self.open.iter().filter(move |(key, _)| *key != own);
        Ok((&self.open[own].0, others.map(|(_, (other, _))| other)))
    }

    pub(super) fn numbers(&self) -> std::ops::Range<u32> {
        0..self.slots.len() as u32
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Descriptor> {
        self.open.iter_mut().map(|(_, (descriptor, _))| descriptor)
    }
}
