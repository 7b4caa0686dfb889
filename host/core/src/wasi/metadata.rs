use super::descriptor::stream_type;
use super::open::place;
use super::{CHARACTER_DEVICE, file_type};
use crate::files::{Descriptor, Metadata, OpenDirectory, Place, Tree};
use crate::{Call, Errno, GamePath, Stop};

fn put(call: &mut Call, out: u32, metadata: &Metadata) -> Result<(), Stop> {
    let Metadata { kind, inode, links, size, times } = *metadata;
    let fields = [
        1,
        inode,
        file_type(kind).into(),
        links,
        size,
        times.accessed,
        times.modified,
        times.modified,
    ];
    Ok(call.memory.copy_in(out, fields.map(u64::to_le_bytes).as_flattened())?)
}

fn put_type_alone(call: &mut Call, out: u32, kind: u8) -> Result<(), Stop> {
    let mut fields = [0; 64];
    fields[16] = kind;
    Ok(call.memory.copy_in(out, &fields)?)
}

fn metadata_at(tree: &Tree, place: &Place) -> Result<Metadata, Stop> {
    let (path, found) = tree.find_to_read(place)?;
    tree.metadata(&path, &found)
}

fn directory(path: &GamePath) -> Place {
    Place { path: path.clone(), must_be_directory: true }
}

pub fn fd_filestat_get(call: &mut Call, fd: u32, out: u32) -> Result<(), Stop> {
    let mut tree = call.game.files.lock();
    let metadata = match tree.descriptors.get(fd)? {
        &mut Descriptor::File(open) => tree.node_metadata(open.node)?,
        Descriptor::Directory(OpenDirectory { path: None, .. }) => Metadata::REMOVED_DIRECTORY,
        Descriptor::Directory(OpenDirectory { path: Some(path), .. }) => {
            let place = directory(path);
            metadata_at(&tree, &place)?
        }
        &mut Descriptor::Stream { stream, .. } => {
            let kind = stream_type(call, stream);
            return put_type_alone(call, out, kind);
        }
        Descriptor::Device { .. } => return put_type_alone(call, out, CHARACTER_DEVICE),
    };
    put(call, out, &metadata)
}

pub fn path_filestat_get(
    call: &mut Call,
    fd: u32,
    _: u32,
    path: u32,
    length: u32,
    out: u32,
) -> Result<(), Stop> {
    let place = place(call, fd, path, length)?;
    if call.game.files.lock().device_at(&place)?.is_some() {
        return put_type_alone(call, out, CHARACTER_DEVICE);
    }
    let metadata = metadata_at(&call.game.files.lock(), &place)?;
    put(call, out, &metadata)
}

/// The access and modification times to set: `which` has a "given" and a "now" bit for each.
fn times(tree: &Tree, accessed: u64, modified: u64, which: u32) -> Result<[Option<u64>; 2], Errno> {
    let choose = |given, bits| match bits {
        0 => Ok(None),
        1 => Ok(Some(given)),
        2 => Ok(Some(tree.now())),
        _ => Err(Errno::Invalid),
    };
    Ok([choose(accessed, which & 3)?, choose(modified, which >> 2)?])
}

pub fn fd_filestat_set_times(
    call: &mut Call,
    fd: u32,
    accessed: u64,
    modified: u64,
    which: u32,
) -> Result<(), Stop> {
    let mut tree = call.game.files.lock();
    let times = times(&tree, accessed, modified, which)?;
    match tree.descriptors.get(fd)? {
        &mut Descriptor::File(open) => tree.set_times(open.node, times),
        Descriptor::Directory(OpenDirectory { path: None, .. }) => Ok(()),
        Descriptor::Directory(OpenDirectory { path: Some(path), .. }) => {
            let place = directory(path);
            tree.set_times_at(&place, times)
        }
        Descriptor::Stream { .. } | Descriptor::Device { .. } => Err(Errno::BadHandle.into()),
    }
}

#[expect(clippy::too_many_arguments, reason = "WASI's signature")]
pub fn path_filestat_set_times(
    call: &mut Call,
    fd: u32,
    _lookup: u32,
    path: u32,
    length: u32,
    accessed: u64,
    modified: u64,
    which: u32,
) -> Result<(), Stop> {
    let place = place(call, fd, path, length)?;
    let mut tree = call.game.files.lock();
    let times = times(&tree, accessed, modified, which)?;
    tree.set_times_at(&place, times)
}
