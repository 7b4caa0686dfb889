use super::flags;
use super::process::random_get;
use super::vectors::Vectors;
use crate::files::{Descriptor, Device, OpenFile, Source};
use crate::platform::Stream;
use crate::{Call, Errno, GuestMemory, Stop};

/// Reads wait for all that they ask for, so a game sees the same counts however fast the network is.
pub fn read_into(
    memory: &mut dyn GuestMemory,
    source: &Source,
    offset: u64,
    ranges: &[[u32; 2]],
    total: u32,
) -> Result<u32, Stop> {
    let count = source.ready(offset, total.into())? as u32;
    let mut done = 0;
    for &[address, length] in ranges {
        let length = length.min(count - done);
        if length > 0 {
            let start = offset + u64::from(done);
            memory.fill(address, length, &mut |within, piece| {
                source.read_at(start + within, piece)
            })?;
        }
        done += length;
    }
    Ok(count)
}

pub fn fd_read(call: &mut Call, fd: u32, vectors: u32, count: u32, out: u32) -> Result<(), Stop> {
    read(call, fd, vectors, count, None, out)
}

pub fn fd_pread(
    call: &mut Call,
    fd: u32,
    vectors: u32,
    count: u32,
    offset: u64,
    out: u32,
) -> Result<(), Stop> {
    i64::try_from(offset).map_err(|_| Errno::Invalid)?;
    read(call, fd, vectors, count, Some(offset), out)
}

fn read(
    call: &mut Call,
    fd: u32,
    vectors: u32,
    count: u32,
    at: Option<u64>,
    out: u32,
) -> Result<(), Stop> {
    call.memory.check(out, 4)?;
    let vectors = Vectors::read(call.memory, vectors, count)?;
    loop {
        let mut tree = call.game.files.lock();
        let OpenFile { node, position, .. } = match *tree.descriptors.get(fd)? {
            Descriptor::File(open) if open.read => open,
            Descriptor::Directory(_) => return Err(Errno::IsDirectory.into()),
            Descriptor::Stream { .. } if at.is_some() => return Err(Errno::NotSeekable.into()),
            Descriptor::Stream { stream: Stream::Input, flags } => {
                drop(tree);
                return read_input(call, &vectors, flags & flags::NONBLOCK == 0, out);
            }
            Descriptor::Device { device, read: true, .. } => {
                drop(tree);
                return read_device(call, device, &vectors, out);
            }
            _ => return Err(Errno::BadHandle.into()),
        };
        let source = tree.source(node)?;
        let mut read = || {
            read_into(call.memory, &source, at.unwrap_or(position), &vectors.ranges, vectors.total)
        };
        let count = match source {
            Source::Asset(_) => parking_lot::MutexGuard::unlocked(&mut tree, read)?,
            Source::Blob { .. } => read()?,
        };
        if at.is_none() {
            let open = tree.descriptors.file(fd, Errno::BadHandle)?;
            if open.position != position {
                // Another thread read through this descriptor meanwhile, and those bytes are its.
                continue;
            }
            open.position += u64::from(count);
        }
        return Ok(call.memory.put_u32(out, count)?);
    }
}

fn read_device(call: &mut Call, device: Device, vectors: &Vectors, out: u32) -> Result<(), Stop> {
    for &[address, length] in &vectors.ranges {
        match device {
            Device::Random => random_get(call, address, length)?,
            Device::Zero => call.memory.fill(address, length, &mut |_, piece| {
                piece.fill(0);
                Ok(())
            })?,
            Device::Null | Device::Standard(_) => return Ok(call.memory.put_u32(out, 0)?),
        }
    }
    Ok(call.memory.put_u32(out, vectors.total)?)
}

fn read_input(call: &mut Call, vectors: &Vectors, blocking: bool, out: u32) -> Result<(), Stop> {
    let nothing_yet = if blocking { Stop::Park { deadline: None } } else { Errno::Again.into() };
    let bytes: Vec<u8> = match vectors.total {
        0 => Vec::new(),
        total => call
            .game
            .recorder
            .through("stdin", || call.game.console.read(total as usize).ok_or(nothing_yet))?,
    };
    let mut rest = &bytes[..];
    for &[address, length] in &vectors.ranges {
        let (piece, after) = rest.split_at(rest.len().min(length as usize));
        call.memory.copy_in(address, piece)?;
        rest = after;
    }
    Ok(call.memory.put_u32(out, (bytes.len() - rest.len()) as u32)?)
}

/// `POSIX_FADV_WILLNEED` starts fetching those bytes; other advice changes nothing.
pub fn fd_advise(
    call: &mut Call,
    fd: u32,
    offset: u64,
    length: u64,
    advice: u32,
) -> Result<(), Stop> {
    const WILL_NEED: u32 = 3;
    let mut tree = call.game.files.lock();
    let node = tree.descriptors.file(fd, Errno::BadHandle)?.node;
    if advice > 5 {
        return Err(Errno::Invalid.into());
    }
    if advice == WILL_NEED
        && let Ok(source) = tree.source(node)
    {
        drop(tree);
        if let Err(Stop::Wait(job)) =
            source.ready(offset, if length == 0 { u64::MAX } else { length })
        {
            let _ = call.game.jobs.post(job);
        }
    }
    Ok(())
}
