//! Memory that two processes map. The other one can change any byte at any time, so it is reached
//! only through atomics and copies.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::atomic::{AtomicU32, AtomicU64};

use memmap2::MmapRaw;

/// It starts as zeros, and costs only the pages that are used. An offset out of range panics, so
/// check any that the other process gave.
pub struct SharedMemory {
    map: MmapRaw,
    file: File,
}

impl SharedMemory {
    /// `name` is for people who look at the process's maps.
    pub fn create(name: &str, bytes: u64) -> io::Result<Self> {
        Self::map(sized_for_good(name, bytes)?)
    }

    /// From the handle that the player has sent.
    pub fn map(handle: OwnedFd) -> io::Result<Self> {
        let file = File::from(handle);
        Ok(Self { map: MmapRaw::map_raw(&file)?, file })
    }

    pub fn size(&self) -> usize {
        self.map.len()
    }

    pub fn word(&self, offset: usize) -> &AtomicU32 {
        // SAFETY: it is in range and aligned, and lives as long as the mapping.
        unsafe { AtomicU32::from_ptr(self.aligned(offset)) }
    }

    pub fn long_word(&self, offset: usize) -> &AtomicU64 {
        // SAFETY: as above.
        unsafe { AtomicU64::from_ptr(self.aligned(offset)) }
    }

    pub fn read(&self, offset: usize, into: &mut [u8]) {
        // SAFETY: the range is mapped, and any bytes will do, even those of a write in progress.
        unsafe { self.at(offset, into.len()).copy_to(into.as_mut_ptr(), into.len()) }
    }

    pub fn write(&self, offset: usize, bytes: &[u8]) {
        // SAFETY: the range is mapped.
        unsafe { self.at(offset, bytes.len()).copy_from(bytes.as_ptr(), bytes.len()) }
    }

    /// For a writer that fills a range in place. It must not rely on what it reads there.
    pub fn bytes_mut(&mut self, offset: usize, length: usize) -> &mut [u8] {
        // SAFETY: the range is mapped, and the borrow keeps this process's other uses away.
        unsafe { std::slice::from_raw_parts_mut(self.at(offset, length), length) }
    }

    fn aligned<T>(&self, offset: usize) -> *mut T {
        assert!(offset.is_multiple_of(size_of::<T>()));
        self.at(offset, size_of::<T>()).cast()
    }

    fn at(&self, offset: usize, length: usize) -> *mut u8 {
        assert!(offset <= self.size() && length <= self.size() - offset);
        self.map.as_mut_ptr().wrapping_add(offset)
    }
}

impl AsFd for SharedMemory {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}

/// Sealed, since a process that shrank it would crash whoever read the lost part.
#[cfg(target_os = "linux")]
fn sized_for_good(name: &str, bytes: u64) -> io::Result<OwnedFd> {
    use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, ftruncate, memfd_create};
    let file = memfd_create(name, MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?;
    ftruncate(&file, bytes)?;
    fcntl_add_seals(&file, SealFlags::SHRINK | SealFlags::GROW | SealFlags::SEAL)?;
    Ok(file)
}

/// macOS lets such an object be sized only once.
#[cfg(not(target_os = "linux"))]
fn sized_for_good(_name: &str, bytes: u64) -> io::Result<OwnedFd> {
    use std::sync::atomic::Ordering::Relaxed;

    use rustix::shm::{self, Mode, OFlags};
    static MADE: AtomicU32 = AtomicU32::new(0);
    let name = format!("/brinebox-{}-{}", std::process::id(), MADE.fetch_add(1, Relaxed));
    let file = shm::open(&name, OFlags::CREATE | OFlags::EXCL | OFlags::RDWR, Mode::RWXU)?;
    shm::unlink(&name)?;
    rustix::fs::ftruncate(&file, bytes)?;
    Ok(file)
}
