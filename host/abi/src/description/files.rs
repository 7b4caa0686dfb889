//! What WASI lacks for files. Paths are from the root.

use crate::model::*;

pub const LOADING: Area = area! {
    loading
    constants {
        /// As a total: the size is not known yet.
        SIZE_UNKNOWN: u64 = u64::MAX;
    }
    structs {
        /// In bytes.
        Progress { stored: u64, total: u64 }
    }
    calls {
        file_take_reason(buffer: *mut char, capacity: usize);
        file_prefetch(path: *const char, length: usize);
        file_progress(path: *const char, length: usize, out: &mut Progress);
        file_try_read(
            path: *const char, length: usize, offset: u64,
            buffer: *mut void, capacity: usize, out: &mut usize,
        );
    }
};

pub const OPEN_FILES: Area = area! {
    open_files
    constants {
        FLOCK_SHARED: u32 = 1;
        FLOCK_EXCLUSIVE: u32 = 2;
        /// Added to one of the others.
        FLOCK_NO_WAIT: u32 = 4;
        FLOCK_UNLOCK: u32 = 8;
    }
    calls {
        /// As `flock`.
        file_lock(fd: u32, operation: u32);
        /// As `dup2`, or if the number need not be exact, as `F_DUPFD`.
        file_duplicate(fd: u32, number: u32, is_exact: u32, out: &mut i32);
        /// Gives the quota in bytes and what is left of it, then the same in files.
        file_room(fd: u32, out: &mut [u64; 4]);
    }
};
