//! The calls on open files that WASI lacks.

use crate::abi::{FLOCK_EXCLUSIVE, FLOCK_NO_WAIT, FLOCK_SHARED, FLOCK_UNLOCK};
use crate::files::Lock;
use crate::wasi::close;
use crate::{Call, Errno, Stop};

/// As `flock`.
pub fn file_lock(call: &mut Call, fd: u32, operation: u32) -> Result<(), Stop> {
    let wanted = match operation & !FLOCK_NO_WAIT {
        FLOCK_SHARED => Lock::Shared,
        FLOCK_EXCLUSIVE => Lock::Exclusive,
        FLOCK_UNLOCK => Lock::None,
        _ => return Err(Errno::Invalid.into()),
    };
    let mut tree = call.game.files.lock();
    let was_locked = tree.descriptors.get(fd)?.is_locked();
    let has_lock = tree.try_lock(fd, wanted)?;
    if was_locked {
        call.game.waker.wake();
    }
    match has_lock {
        true => Ok(()),
        false if operation & FLOCK_NO_WAIT != 0 => Err(Errno::Again.into()),
        false => Err(Stop::Park { deadline: None }),
    }
}

/// As `dup2`, or if the number need not be exact, as `F_DUPFD`.
pub fn file_duplicate(
    call: &mut Call,
    fd: u32,
    number: u32,
    is_exact: u32,
    out: u32,
) -> Result<(), Stop> {
    call.memory.check(out, 4)?;
    let mut tree = call.game.files.lock();
    tree.descriptors.get(fd)?;
    let copy = match (tree.descriptors.allows(number), is_exact != 0) {
        (true, true) => number,
        (true, false) => tree.descriptors.free_number(number)?,
        (false, true) => return Err(Errno::BadHandle.into()),
        (false, false) => return Err(Errno::Invalid.into()),
    };
    if copy != fd {
        // A failure to close the old file is not this call's.
        let _ = close(call, &mut tree, copy);
        tree.descriptors.duplicate(fd, copy)?;
    }
    Ok(call.memory.put_u32(out, copy)?)
}

/// Writes the quota in bytes and what is left of it, then the same in files.
pub fn file_room(call: &mut Call, fd: u32, out: u32) -> Result<(), Stop> {
    let room = call.game.files.lock().room(fd)?;
    Ok(call.memory.write(out, &room)?)
}
