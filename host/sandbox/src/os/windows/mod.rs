pub mod job;
mod memory;
mod pipe;
mod process;
pub mod token;
mod usage;

use std::io;
use std::os::windows::io::{FromRawHandle, OwnedHandle};

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};

pub use memory::{Mapping, most_shared_bytes};
pub use pipe::{Pipe, Source};
pub use process::{Process, detach, join_player, lower_thread_priority};
pub use usage::{deleted_bytes, sleep_while_it_runs_for, usage};

/// For the calls that give a `BOOL`.
fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded != 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// # Safety
///
/// `handle` is what a call has just given: a new handle, or either of the signs of failure.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn wide(text: impl AsRef<std::ffi::OsStr>) -> Vec<u16> {
    std::os::windows::ffi::OsStrExt::encode_wide(text.as_ref()).chain([0]).collect()
}
