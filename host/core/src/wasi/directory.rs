use super::file_type;
use super::open::{last_name, place};
use crate::assets::Kind;
use crate::files::Place;
use crate::{Call, Errno, Stop};

pub fn fd_readdir(
    call: &mut Call,
    fd: u32,
    buffer: u32,
    capacity: u32,
    cookie: u64,
    out: u32,
) -> Result<(), Stop> {
    call.memory.check(buffer, capacity.into())?;
    let mut tree = call.game.files.lock();
    let mut used = 0;
    for (index, entry) in tree.entries(fd, cookie)?.iter().enumerate() {
        let sizes = entry.name.len() as u64 | u64::from(file_type(entry.kind)) << 32;
        let header = [cookie + index as u64 + 1, entry.inode, sizes].map(u64::to_le_bytes);
        // The last entry is cut short where the buffer ends; that is how a libc knows to go on.
        for bytes in [header.as_flattened(), entry.name.as_bytes()] {
            let fitting = &bytes[..bytes.len().min((capacity - used) as usize)];
            call.memory.copy_in(buffer.wrapping_add(used), fitting)?;
            used += fitting.len() as u32;
        }
        if used == capacity {
            break;
        }
    }
    Ok(call.memory.put_u32(out, used)?)
}

pub fn path_create_directory(call: &mut Call, fd: u32, path: u32, length: u32) -> Result<(), Stop> {
    let place = place(call, fd, path, length)?;
    call.game.files.lock().make_directory(&place)
}

pub fn path_remove_directory(call: &mut Call, fd: u32, path: u32, length: u32) -> Result<(), Stop> {
    let place = place(call, fd, path, length)?;
    match &*last_name(call, fd, path, length)? {
        "." => Err(Errno::Invalid.into()),
        ".." => Err(Errno::NotEmpty.into()),
        _ => call.game.files.lock().remove(&place, Kind::Directory),
    }
}

pub fn path_unlink_file(call: &mut Call, fd: u32, path: u32, length: u32) -> Result<(), Stop> {
    let place = place(call, fd, path, length)?;
    call.game.files.lock().remove(&place, Kind::File)
}

pub fn path_rename(
    call: &mut Call,
    fd: u32,
    path: u32,
    length: u32,
    to_fd: u32,
    to_text: u32,
    to_length: u32,
) -> Result<(), Stop> {
    // Of several faults, the one that Linux meets first counts.
    let names = [last_name(call, fd, path, length)?, last_name(call, to_fd, to_text, to_length)?];
    if names.iter().any(|name| name == "." || name == "..") {
        return Err(Errno::Busy.into());
    }
    let (from, to) = (place(call, fd, path, length)?, place(call, to_fd, to_text, to_length));
    let mut tree = call.game.files.lock();
    match to {
        Ok(to) => tree.rename(&from, &to),
        Err(errno) => {
            tree.find_to_read(&Place { must_be_directory: false, ..from }).and(Err(errno.into()))
        }
    }
}

/// The tree has no links of either kind, like the FAT volumes that games also run from.
#[expect(clippy::too_many_arguments, reason = "WASI's signature")]
pub fn path_link(
    _: &mut Call,
    _: u32,
    _: u32,
    _: u32,
    _: u32,
    _: u32,
    _: u32,
    _: u32,
) -> Result<(), Stop> {
    Err(Errno::NotSupported.into())
}

pub fn path_symlink(_: &mut Call, _: u32, _: u32, _: u32, _: u32, _: u32) -> Result<(), Stop> {
    Err(Errno::NotSupported.into())
}

pub fn path_readlink(
    call: &mut Call,
    fd: u32,
    path: u32,
    length: u32,
    _: u32,
    _: u32,
    _: u32,
) -> Result<(), Stop> {
    let place = place(call, fd, path, length)?;
    let tree = call.game.files.lock();
    // `realpath` asks this of every directory on the way, and a server may deny that they exist.
    if call.game.assets.knows_all_names() || tree.is_own(&place.path) {
        tree.find_to_read(&place)?;
    }
    Err(Errno::Invalid.into())
}
