//! What `std::fs` has for only some systems.

pub use system::*;

/// What a file system says of a file that changes whenever its contents do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileStamp {
    pub size: u64,
    /// In nanoseconds since 1970. Programs can set the first, but not the second.
    pub modified: i128,
    pub changed: i128,
    /// Tells it from another file that has been put in its place.
    pub identity: [u64; 2],
}

#[cfg(unix)]
mod system {
    use std::fs::{File, Metadata};
    use std::io;
    pub use std::os::unix::fs::FileExt;
    use std::os::unix::fs::MetadataExt;

    use super::FileStamp;

    /// Less any holes.
    pub fn bytes_on_disk(file: &Metadata) -> u64 {
        file.blocks() * 512
    }

    pub fn stamp(file: &File) -> io::Result<FileStamp> {
        let file = file.metadata()?;
        let time = |seconds, rest| i128::from(seconds) * 1_000_000_000 + i128::from(rest);
        Ok(FileStamp {
            size: file.len(),
            modified: time(file.mtime(), file.mtime_nsec()),
            changed: time(file.ctime(), file.ctime_nsec()),
            identity: [file.dev(), file.ino()],
        })
    }

    /// Whether an open file has yet to be deleted.
    pub fn has_name(file: &File) -> bool {
        file.metadata().is_ok_and(|file| file.nlink() > 0)
    }

    /// So that a write far into a new file costs only the bytes that are written.
    pub fn allow_holes(_: &File) {}

    /// What this user may still write to the disk that has this folder.
    pub fn free_bytes(folder: &std::path::Path) -> std::io::Result<u64> {
        let disk = rustix::fs::statvfs(folder)?;
        Ok(disk.f_bavail.saturating_mul(disk.f_frsize))
    }
}

#[cfg(windows)]
mod system {
    use std::fs::{File, Metadata};
    use std::io::{self, ErrorKind};
    use std::os::windows::ffi::OsStrExt;
    use std::os::windows::fs::FileExt as _;
    use std::os::windows::io::AsRawHandle;
    use std::ptr::{null, null_mut};

    use windows_sys::Win32::Storage::FileSystem::{
        FILE_BASIC_INFO, FILE_INFO_BY_HANDLE_CLASS, FILE_STANDARD_INFO, FileBasicInfo,
        FileStandardInfo, GetDiskFreeSpaceExW, GetFileInformationByHandleEx,
    };
    use windows_sys::Win32::System::IO::DeviceIoControl;
    use windows_sys::Win32::System::Ioctl::FSCTL_SET_SPARSE;

    use super::FileStamp;

    /// As on Unix, except that they move the file's position.
    pub trait FileExt {
        fn read_exact_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<()>;
        fn write_all_at(&self, bytes: &[u8], offset: u64) -> io::Result<()>;
    }

    impl FileExt for File {
        fn read_exact_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<()> {
            in_parts(buffer.len(), ErrorKind::UnexpectedEof, |done| {
                self.seek_read(&mut buffer[done..], offset + done as u64)
            })
        }

        fn write_all_at(&self, bytes: &[u8], offset: u64) -> io::Result<()> {
            in_parts(bytes.len(), ErrorKind::WriteZero, |done| {
                self.seek_write(&bytes[done..], offset + done as u64)
            })
        }
    }

    fn in_parts(
        length: usize,
        if_stuck: ErrorKind,
        mut transfer: impl FnMut(usize) -> io::Result<usize>,
    ) -> io::Result<()> {
        let mut done = 0;
        while done < length {
            match transfer(done)? {
                0 => return Err(if_stuck.into()),
                count => done += count,
            }
        }
        Ok(())
    }

    pub fn bytes_on_disk(file: &Metadata) -> u64 {
        file.len()
    }

    pub fn stamp(file: &File) -> io::Result<FileStamp> {
        /// 1970, in Windows's steps of 100 ns since 1601.
        const EPOCH: i128 = 116_444_736_000_000_000;
        // SAFETY: the struct is that class's.
        let facts: FILE_BASIC_INFO = unsafe { facts_of(file, FileBasicInfo) }?;
        let time = |steps| (i128::from(steps) - EPOCH) * 100;
        Ok(FileStamp {
            size: file.metadata()?.len(),
            modified: time(facts.LastWriteTime),
            changed: time(facts.ChangeTime),
            identity: [facts.CreationTime.cast_unsigned(), 0],
        })
    }

    pub fn has_name(file: &File) -> bool {
        // SAFETY: the struct is that class's.
        let facts = unsafe { facts_of::<FILE_STANDARD_INFO>(file, FileStandardInfo) };
        facts.is_ok_and(|facts| facts.NumberOfLinks > 0 && !facts.DeletePending)
    }

    /// # Safety
    /// `T` must be the struct for that class.
    unsafe fn facts_of<T: Default>(file: &File, class: FILE_INFO_BY_HANDLE_CLASS) -> io::Result<T> {
        let mut facts = T::default();
        let (place, size) = ((&raw mut facts).cast(), size_of::<T>() as u32);
        // SAFETY: the caller's promise, and the size is the struct's.
        match unsafe { GetFileInformationByHandleEx(file.as_raw_handle(), class, place, size) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(facts),
        }
    }

    /// A file system with no holes refuses, and writes zeros in their place.
    pub fn allow_holes(file: &File) {
        let (file, code) = (file.as_raw_handle(), FSCTL_SET_SPARSE);
        // SAFETY: this code takes no buffers.
        unsafe { DeviceIoControl(file, code, null(), 0, null_mut(), 0, &mut 0, null_mut()) };
    }

    pub fn free_bytes(folder: &std::path::Path) -> io::Result<u64> {
        let (name, mut free) = (Vec::from_iter(folder.as_os_str().encode_wide().chain([0])), 0);
        // SAFETY: the name ends in a zero, and the other totals may be null.
        match unsafe { GetDiskFreeSpaceExW(name.as_ptr(), &mut free, null_mut(), null_mut()) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(free),
        }
    }
}
