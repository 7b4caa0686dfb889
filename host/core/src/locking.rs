//! The lock on a file that WASI lacks.

use crate::abi::{Import, import_table};
use crate::files::Lock;
use crate::{Call, Errno, Stop, locking};

pub(crate) const IMPORTS: &[Import] = import_table! {
    locking::file_lock(fd: u32, operation: u32);
};

// As in `sys/file.h`.
const SHARED: u32 = 1;
const EXCLUSIVE: u32 = 2;
const NO_WAIT: u32 = 4;
const UNLOCK: u32 = 8;

/// As `flock`.
fn file_lock(call: &mut Call, fd: u32, operation: u32) -> Result<(), Stop> {
    let wanted = match operation & !NO_WAIT {
        SHARED => Lock::Shared,
        EXCLUSIVE => Lock::Exclusive,
        UNLOCK => Lock::None,
        _ => return Err(Errno::Invalid.into()),
    };
    let mut tree = call.game.files.lock();
    let was_locked = tree.descriptors.get(fd)?.is_locked();
    let has_lock = tree.try_lock(fd, wanted)?;
    if was_locked {
        call.game.bell.ring();
    }
    match has_lock {
        true => Ok(()),
        false if operation & NO_WAIT != 0 => Err(Errno::Again.into()),
        false => Err(Stop::Park { deadline: None }),
    }
}
