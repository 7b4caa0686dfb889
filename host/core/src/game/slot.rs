use crate::Errno;

/// Room for one open thing. Each opening gets a new handle, so that a stale one is refused.
pub(crate) struct Slot<T> {
    handle: u32,
    value: Option<T>,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self { handle: 0, value: None }
    }
}

impl<T> Slot<T> {
    pub fn open(&mut self, make: impl FnOnce() -> T) -> Result<u32, Errno> {
        if self.value.is_some() {
            return Err(Errno::Busy);
        }
        self.handle = self.handle.checked_add(1).unwrap_or(1);
        self.value = Some(make());
        Ok(self.handle)
    }

    pub fn get(&mut self, handle: u32) -> Result<&mut T, Errno> {
        self.value.as_mut().filter(|_| handle == self.handle).ok_or(Errno::BadHandle)
    }

    pub fn close(&mut self, handle: u32) -> Result<T, Errno> {
        self.value.take_if(|_| handle == self.handle).ok_or(Errno::BadHandle)
    }
}
