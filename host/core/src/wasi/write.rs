use smallvec::{SmallVec, smallvec};

use super::flags;
use super::vectors::Vectors;
use crate::files::{Descriptor, NodeId, Tree, WriteKind};
use crate::platform::Stream;
use crate::{Call, Errno, Stop};

pub fn fd_write(call: &mut Call, fd: u32, vectors: u32, count: u32, out: u32) -> Result<(), Stop> {
    write(call, fd, vectors, count, None, out)
}

pub fn fd_pwrite(
    call: &mut Call,
    fd: u32,
    vectors: u32,
    count: u32,
    offset: u64,
    out: u32,
) -> Result<(), Stop> {
    i64::try_from(offset).map_err(|_| Errno::Invalid)?;
    write(call, fd, vectors, count, Some(offset), out)
}

fn write(
    call: &mut Call,
    fd: u32,
    vectors: u32,
    count: u32,
    at: Option<u64>,
    out: u32,
) -> Result<(), Stop> {
    call.memory.check(out, 4)?;
    let vectors = Vectors::read(call.memory, vectors, count)?;
    let mut tree = call.game.files.lock();
    let open = match *tree.descriptors.get(fd)? {
        Descriptor::File(open) if open.write => open,
        Descriptor::Device { write: true, .. } => {
            return Ok(call.memory.put_u32(out, vectors.total)?);
        }
        Descriptor::Stream { .. } if at.is_some() => return Err(Errno::NotSeekable.into()),
        Descriptor::Stream { stream: stream @ (Stream::Output | Stream::Error), .. } => {
            drop(tree);
            for &[address, length] in &vectors.ranges {
                call.memory.drain(address, length, |piece| {
                    Ok(call.game.console.write(stream, piece)?)
                })?;
            }
            return Ok(call.memory.put_u32(out, vectors.total)?);
        }
        _ => return Err(Errno::BadHandle.into()),
    };
    if vectors.total > 0 {
        let size = tree.make_writable(open.node)?;
        let mut offset =
            at.unwrap_or(if open.flags & flags::APPEND != 0 { size } else { open.position });
        let end = offset + u64::from(vectors.total);
        tree.modify(
            open.node,
            |size| size.max(end),
            |blob| {
                vectors.ranges.iter().try_for_each(|&[address, length]| {
                    call.memory.drain(address, length, |piece| {
                        blob.write_at(offset, piece)?;
                        offset += piece.len() as u64;
                        Ok(())
                    })
                })
            },
        )?;
        if at.is_none() {
            tree.descriptors.file(fd, Errno::BadHandle)?.position = end;
        }
        if open.flags & flags::SYNC != 0 {
            tree.sync(open.node)?;
        }
    }
    if tree.note_write(open.node, call.thread, kind_of(&vectors), || tail(call, &vectors)) {
        call.game.note_rewriting(call.thread);
    }
    Ok(call.memory.put_u32(out, vectors.total)?)
}

/// stdio writes its buffer, followed by whatever did not fit there.
fn kind_of(vectors: &Vectors) -> WriteKind {
    const STDIO_BUFFER: u32 = 1024;
    match vectors.total {
        0 => WriteKind::Flush,
        STDIO_BUFFER.. if vectors.has_second => WriteKind::Spill,
        _ => WriteKind::Plain,
    }
}

fn tail(call: &Call, vectors: &Vectors) -> SmallVec<[u8; 32]> {
    let [address, length] = vectors.ranges.last().copied().unwrap_or_default();
    let mut tail = smallvec![0; length.min(32) as usize];
    // The range has been checked, and zeros are no text.
    let _ = call.memory.copy_out(address + (length - tail.len() as u32), &mut tail);
    tail
}

fn writable(tree: &mut Tree, fd: u32, otherwise: Errno) -> Result<NodeId, Errno> {
    let open = tree.descriptors.file(fd, otherwise)?;
    open.write.then_some(open.node).ok_or(otherwise)
}

pub fn fd_allocate(call: &mut Call, fd: u32, offset: u64, length: u64) -> Result<(), Stop> {
    let mut tree = call.game.files.lock();
    let node = writable(&mut tree, fd, Errno::BadHandle)?;
    let end = offset.checked_add(length).ok_or(Errno::FileTooBig)?;
    if end > tree.node_metadata(node)?.size { tree.resize(node, end) } else { Ok(()) }
}

pub fn fd_filestat_set_size(call: &mut Call, fd: u32, size: u64) -> Result<(), Stop> {
    let mut tree = call.game.files.lock();
    let node = writable(&mut tree, fd, Errno::Invalid)?;
    i64::try_from(size).map_err(|_| Errno::Invalid)?;
    tree.resize(node, size)
}

pub fn fd_sync(call: &mut Call, fd: u32) -> Result<(), Stop> {
    let mut tree = call.game.files.lock();
    match *tree.descriptors.get(fd)? {
        Descriptor::File(open) => tree.sync(open.node),
        Descriptor::Directory(_) => tree.sync_names(),
        Descriptor::Stream { .. } | Descriptor::Device { .. } => Err(Errno::Invalid.into()),
    }
}

pub fn fd_datasync(call: &mut Call, fd: u32) -> Result<(), Stop> {
    fd_sync(call, fd)
}
