//! Calls on a descriptor itself.

use super::{CHARACTER_DEVICE, file_type, flags, rights};
use crate::assets::Kind;
use crate::files::{Descriptor, OpenDirectory, Tree};
use crate::platform::Stream;
use crate::{Call, Errno, Stop};

pub fn fd_close(call: &mut Call, fd: u32) -> Result<(), Stop> {
    Ok(close(call, &mut call.game.files.lock(), fd)?)
}

pub fn close(call: &Call, tree: &mut Tree, fd: u32) -> Result<(), Errno> {
    let was_locked = tree.descriptors.get(fd)?.is_locked();
    let closed = tree.close(fd);
    if was_locked {
        call.game.waker.wake();
    }
    closed
}

pub fn fd_renumber(call: &mut Call, from: u32, to: u32) -> Result<(), Stop> {
    let mut tree = call.game.files.lock();
    tree.descriptors.get(from)?;
    tree.descriptors.get(to)?;
    if from != to {
        // As with dup2, a failure to close the old file is not this call's.
        let _ = close(call, &mut tree, to);
        tree.descriptors.duplicate(from, to)?;
        tree.close(from)?;
    }
    Ok(())
}

pub fn fd_seek(call: &mut Call, fd: u32, offset: i64, whence: u32, out: u32) -> Result<(), Stop> {
    call.memory.check(out, 8)?;
    let mut tree = call.game.files.lock();
    if let Descriptor::Device { .. } = tree.descriptors.get(fd)? {
        return Ok(call.memory.put_u64(out, 0)?);
    }
    let otherwise = unseekable(&mut tree, fd)?;
    let open = *tree.descriptors.file(fd, otherwise)?;
    let base = match whence {
        0 => 0,
        1 => open.position,
        2 => tree.node_metadata(open.node)?.size,
        _ => return Err(Errno::Invalid.into()),
    };
    let position = base.checked_add_signed(offset).filter(|&position| position <= i64::MAX as u64);
    let position = position.ok_or(Errno::Invalid)?;
    tree.descriptors.file(fd, otherwise)?.position = position;
    Ok(call.memory.put_u64(out, position)?)
}

fn unseekable(tree: &mut Tree, fd: u32) -> Result<Errno, Errno> {
    let is_stream = matches!(tree.descriptors.get(fd)?, Descriptor::Stream { .. });
    Ok(if is_stream { Errno::NotSeekable } else { Errno::BadHandle })
}

pub fn fd_tell(call: &mut Call, fd: u32, out: u32) -> Result<(), Stop> {
    fd_seek(call, fd, 0, 1, out)
}

/// A terminal is a character device, which is how `isatty` knows; a pipe is of no known type.
pub fn stream_type(call: &Call, stream: Stream) -> u8 {
    let key = ("is a terminal", stream as u8);
    if call.game.recorder.fact(&key, || call.game.console.is_terminal(stream)) {
        CHARACTER_DEVICE
    } else {
        0
    }
}

pub fn fd_fdstat_get(call: &mut Call, fd: u32, out: u32) -> Result<(), Stop> {
    let without = |read: bool, write: bool| {
        rights::ALL
            & !if read { 0 } else { rights::READ | rights::READ_DIRECTORY }
            & !if write { 0 } else { rights::WRITE }
    };
    let (kind, flags, own, inherited) = match *call.game.files.lock().descriptors.get(fd)? {
        Descriptor::Stream { stream, flags } => {
            let own = without(stream == Stream::Input, stream != Stream::Input);
            (stream_type(call, stream), flags, own & !rights::SEEK_AND_TELL, 0)
        }
        Descriptor::Device { read, write, flags, .. } => {
            (CHARACTER_DEVICE, flags, without(read, write), 0)
        }
        Descriptor::File(open) => {
            (file_type(Kind::File), open.flags, without(open.read, open.write), 0)
        }
        Descriptor::Directory(_) => {
            let own = without(true, false) & !rights::SEEK_AND_TELL & !rights::SET_SIZE;
            (file_type(Kind::Directory), 0, own, rights::ALL)
        }
    };
    let fields = [u64::from(kind) | u64::from(flags) << 16, own, inherited];
    Ok(call.memory.copy_in(out, fields.map(u64::to_le_bytes).as_flattened())?)
}

pub fn fd_fdstat_set_flags(call: &mut Call, fd: u32, wanted: u32) -> Result<(), Stop> {
    let wanted = u16::try_from(wanted)
        .ok()
        .filter(|wanted| wanted & !flags::ALL == 0)
        .ok_or(Errno::Invalid)?;
    match call.game.files.lock().descriptors.get(fd)? {
        Descriptor::Stream { flags, .. } | Descriptor::Device { flags, .. } => *flags = wanted,
        Descriptor::File(open) => open.flags = wanted,
        Descriptor::Directory(_) => {}
    }
    Ok(())
}

/// Rights were dropped from WASI after preview 1, and no libc narrows them.
pub fn fd_fdstat_set_rights(call: &mut Call, fd: u32, _: u64, _: u64) -> Result<(), Stop> {
    refuse(call, fd, Errno::NotSupported)
}

fn require_preopened(call: &Call, fd: u32) -> Result<(), Errno> {
    match call.game.files.lock().descriptors.get(fd)? {
        Descriptor::Directory(OpenDirectory { preopened: true, .. }) => Ok(()),
        _ => Err(Errno::BadHandle),
    }
}

pub fn fd_prestat_get(call: &mut Call, fd: u32, out: u32) -> Result<(), Stop> {
    require_preopened(call, fd)?;
    Ok(call.memory.write(out, &[0_u32, 1])?)
}

pub fn fd_prestat_dir_name(call: &mut Call, fd: u32, buffer: u32, length: u32) -> Result<(), Stop> {
    require_preopened(call, fd)?;
    if length == 0 {
        return Err(Errno::NameTooLong.into());
    }
    Ok(call.memory.copy_in(buffer, b"/")?)
}

fn refuse(call: &Call, fd: u32, errno: Errno) -> Result<(), Stop> {
    call.game.files.lock().descriptors.get(fd)?;
    Err(errno.into())
}

/// The root is libc's. To the program its number is not open, as at the start on any system.
fn refuse_as_socket(call: &Call, fd: u32) -> Result<(), Stop> {
    let is_root = require_preopened(call, fd).is_ok();
    refuse(call, fd, if is_root { Errno::BadHandle } else { Errno::NotSocket })
}

pub fn sock_accept(call: &mut Call, fd: u32, _: u32, _: u32) -> Result<(), Stop> {
    refuse_as_socket(call, fd)
}

pub fn sock_recv(
    call: &mut Call,
    fd: u32,
    _: u32,
    _: u32,
    _: u32,
    _: u32,
    _: u32,
) -> Result<(), Stop> {
    refuse_as_socket(call, fd)
}

pub fn sock_send(call: &mut Call, fd: u32, _: u32, _: u32, _: u32, _: u32) -> Result<(), Stop> {
    refuse_as_socket(call, fd)
}

pub fn sock_shutdown(call: &mut Call, fd: u32, _: u32) -> Result<(), Stop> {
    refuse_as_socket(call, fd)
}
