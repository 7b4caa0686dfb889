//! The table of open files, shared by all of a game's threads.

use super::listing::Listing;
use super::{Lock, NodeId};
use crate::platform::Stream;
use crate::{Errno, GamePath};

/// The standard streams and the root, which do not count against the limit.
const INHERITED: usize = 4;

pub enum Descriptor {
    Stream { stream: Stream, flags: u16 },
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
    slots: Vec<Option<Descriptor>>,
    limit: u32,
}

impl Descriptors {
    pub fn new(limit: u32) -> Self {
        let streams = [Stream::Input, Stream::Output, Stream::Error];
        let mut slots =
            Vec::from(streams.map(|stream| Some(Descriptor::Stream { stream, flags: 0 })));
        let root = OpenDirectory { preopened: true, ..OpenDirectory::new(GamePath::root()) };
        slots.push(Some(Descriptor::Directory(root)));
        Self { slots, limit }
    }

    pub fn get(&mut self, number: u32) -> Result<&mut Descriptor, Errno> {
        self.slots.get_mut(number as usize).and_then(Option::as_mut).ok_or(Errno::BadHandle)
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

    /// The lowest number not in use, as POSIX has it.
    pub(super) fn free_number(&self) -> Result<u32, Errno> {
        let number = self.slots.iter().position(Option::is_none).unwrap_or(self.slots.len());
        if number.saturating_sub(INHERITED) >= self.limit as usize {
            let limit = self.limit;
            tracing::warn!(
                "the game has {limit} files open, the limit; raise it with --max-open-files"
            );
            return Err(Errno::TooManyOpen);
        }
        Ok(number as u32)
    }

    /// `number` is free, and at most one past the end.
    pub fn put(&mut self, number: u32, descriptor: Descriptor) {
        match self.slots.get_mut(number as usize) {
            Some(slot) => *slot = Some(descriptor),
            None => self.slots.push(Some(descriptor)),
        }
    }

    pub fn take(&mut self, number: u32) -> Result<Descriptor, Errno> {
        self.slots.get_mut(number as usize).and_then(Option::take).ok_or(Errno::BadHandle)
    }

    pub(super) fn numbers(&self) -> std::ops::Range<u32> {
        0..self.slots.len() as u32
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Descriptor> {
        self.slots.iter_mut().flatten()
    }
}
