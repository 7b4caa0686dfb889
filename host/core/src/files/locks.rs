//! `flock`: advisory locks among a game's own open files.

use super::{Descriptor, Tree};
use crate::Errno;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Lock {
    #[default]
    None,
    Shared,
    Exclusive,
}

impl Descriptor {
    pub fn is_locked(&self) -> bool {
        self.lock() != Lock::None
    }

    fn lock(&self) -> Lock {
        match self {
            Self::File(open) => open.lock,
            Self::Directory(open) => open.lock,
            Self::Stream { .. } | Self::Device { .. } => Lock::None,
        }
    }

    fn set_lock(&mut self, lock: Lock) {
        match self {
            Self::File(open) => open.lock = lock,
            Self::Directory(open) => open.lock = lock,
            Self::Stream { .. } | Self::Device { .. } => {}
        }
    }

    fn is_same_file(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::File(one), Self::File(other)) => one.node == other.node,
            (Self::Directory(one), Self::Directory(other)) => one.path == other.path,
            _ => false,
        }
    }
}

impl Tree {
    /// Says whether it got the lock. As on Linux, any that it had is given up first.
    pub fn try_lock(&mut self, number: u32, wanted: Lock) -> Result<bool, Errno> {
        let is_free = self.descriptors.with_others(number).map(|(own, mut others)| {
            !others.any(|other| {
                let locks = [wanted, other.lock()];
                own.is_same_file(other)
                    && locks.contains(&Lock::Exclusive)
                    && !locks.contains(&Lock::None)
            })
        })?;
        self.descriptors.get(number)?.set_lock(if is_free { wanted } else { Lock::None });
        Ok(is_free)
    }
}
