use std::collections::HashMap;

use crate::Errno;

/// Handles count up from one, so a closed handle, or a late event, names nothing newer.
pub struct Table<T> {
    entries: HashMap<u32, T>,
    last_handle: u32,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: HashMap::new(), last_handle: 0 }
    }
}

impl<T> Table<T> {
    /// Gives `None`, and makes nothing, if the table already holds `limit`.
    pub fn insert(&mut self, limit: u32, make: impl FnOnce(u32) -> T) -> Option<u32> {
        if self.entries.len() >= limit as usize {
            return None;
        }
        let handle = self.last_handle.checked_add(1)?;
        self.last_handle = handle;
        self.entries.insert(handle, make(handle));
        Some(handle)
    }

    pub fn get(&mut self, handle: u32) -> Result<&mut T, Errno> {
        self.entries.get_mut(&handle).ok_or(Errno::BadHandle)
    }

    pub fn remove(&mut self, handle: u32) -> Result<T, Errno> {
        self.entries.remove(&handle).ok_or(Errno::BadHandle)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.values()
    }
}
