use super::{flags, rights};
use crate::files::{OpenOptions, Place};
use crate::{Call, Errno, GamePath, Stop};

const CREATE: u32 = 1;
const DIRECTORY: u32 = 2;
const EXCLUSIVE: u32 = 4;
const TRUNCATE: u32 = 8;

/// `PATH_MAX`: a path may be this long before `.` and `..` are taken out.
const MAX_TEXT_BYTES: u32 = 4096;

/// Reads a path from the game, and follows it from `base`.
pub fn path_from(call: &Call, base: &GamePath, address: u32, length: u32) -> Result<Place, Errno> {
    if length > MAX_TEXT_BYTES {
        return Err(Errno::NameTooLong);
    }
    let text = call.memory.text(address, length, length as usize)?;
    if text.is_empty() {
        return Err(Errno::NotFound);
    }
    let must_be_directory = matches!(text.rsplit('/').next(), Some("" | "." | ".."));
    Ok(Place { path: base.resolve(&text)?, must_be_directory })
}

/// As [`path_from`], from an open directory.
pub fn place(call: &Call, fd: u32, address: u32, length: u32) -> Result<Place, Errno> {
    let base = call.game.files.lock().descriptors.directory(fd)?.path.clone();
    path_from(call, &base.ok_or(Errno::NotFound)?, address, length)
}

#[expect(clippy::too_many_arguments, reason = "WASI's signature")]
pub fn path_open(
    call: &mut Call,
    fd: u32,
    _lookup: u32,
    path: u32,
    length: u32,
    how: u32,
    wanted: u64,
    _inherited: u64,
    fd_flags: u32,
    fd_out: u32,
) -> Result<(), Stop> {
    call.memory.check(fd_out, 4)?;
    let mut place = place(call, fd, path, length)?;
    if how & DIRECTORY != 0 && how & (CREATE | TRUNCATE) != 0 {
        return Err(Errno::Invalid.into());
    }
    place.must_be_directory |= how & DIRECTORY != 0;
    let options = OpenOptions {
        read: wanted & rights::READ != 0,
        // Some runtimes ask for every right on a directory.
        write: wanted & rights::WRITE != 0 && how & DIRECTORY == 0,
        create: how & CREATE != 0,
        exclusive: how & EXCLUSIVE != 0,
        truncate: how & TRUNCATE != 0,
        flags: fd_flags as u16 & flags::ALL,
        thread: call.thread,
    };
    let opened = call.game.files.lock().open(&place, options)?;
    Ok(call.memory.put_u32(fd_out, opened)?)
}
