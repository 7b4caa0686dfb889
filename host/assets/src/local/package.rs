//! A packed game on disk, as a folder or as one `.brine` file: a tar archive of that folder.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::Arc;

use brinebox_core::assets::packed::{
    ContentHash, Contents, DataFile, Layout, Manifest, PackError, PlacedChunk,
};
use brinebox_core::assets::{Asset, AssetError, AssetFile, AssetSource, Kind, Progress, Unready};
use brinebox_core::{GamePath, Limits};
use parking_lot::Mutex;

use super::LocalFolder;
use crate::LoadError;
use crate::packed::decompress;

const MOST_MEMBERS: usize = 200_000;
/// Small reads come many to a chunk, and decoding costs far more than a read.
const DECODED_CHUNKS: usize = 128;

pub enum PackageFiles {
    Folder(LocalFolder),
    /// The archive, and where each member lies in it.
    Archive(File, HashMap<String, Range<u64>>),
}

impl PackageFiles {
    pub fn archive(file: File, path: &Path) -> Result<Self, LoadError> {
        let members = members(&file).map_err(|cause| {
            let why = format!("it is not a whole Brinebox package ({cause}); download it again");
            LoadError::Unreadable { path: path.into(), cause: io::Error::other(why) }
        })?;
        Ok(Self::Archive(file, members))
    }

    /// As much of `range` as lies in a file.
    pub fn read(&self, name: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        let read = |file: &File, member: Range<u64>| {
            let length = range.end.min(member.end - member.start).saturating_sub(range.start);
            let mut bytes = vec![0; length as usize];
            file.read_exact_at(&mut bytes, member.start + range.start).map(|()| bytes)
        };
        let failed = |why: &dyn std::fmt::Display| io::Error::other(format!("{name}: {why}"));
        match self {
            Self::Folder(folder) => {
                let path = GamePath::try_from(name.to_owned()).map_err(|why| failed(&why))?;
                let file = folder.open(&path).map_err(|why| failed(&why))?;
                read(&file, 0..file.metadata()?.len())
            }
            Self::Archive(file, members) => {
                read(file, members.get(name).ok_or_else(|| failed(&"it is not there"))?.clone())
            }
        }
    }

    pub fn manifest(&self, limits: &Limits) -> Result<Manifest, PackError> {
        let limit = Manifest::size_limit(limits);
        let json = self.read(Manifest::FILE_NAME, 0..limit + 1);
        let json = json.map_err(|cause| PackError::BadManifest(cause.to_string()))?;
        if json.len() as u64 > limit {
            return Err(PackError::BadManifest(format!(
                "it is over {limit} bytes (--max-manifest)"
            )));
        }
        Manifest::parse(&json)
    }

    pub fn index(&self, manifest: &Manifest, limits: &Limits) -> Result<Vec<u8>, PackError> {
        let read = |chunk: &PlacedChunk| self.chunk(&manifest.index.name, chunk);
        manifest.read_index(limits, |chunk| read(chunk).map_err(unavailable("index")))
    }

    /// Decoded, and checked against its hash.
    fn chunk(&self, file: &ContentHash, placed: &PlacedChunk) -> io::Result<Vec<u8>> {
        let name = DataFile::path(file);
        let decoded = placed.chunk.decode(&self.read(&name, placed.stored_range())?, decompress);
        decoded.ok_or_else(|| io::Error::other(format!("{name} does not match its hash")))
    }
}

fn members(file: &File) -> io::Result<HashMap<String, Range<u64>>> {
    let (mut archive, mut members) = (tar::Archive::new(file), HashMap::new());
    let size = file.metadata()?.len();
    // Raw, so that a header that claims a long name is not read into memory.
    for (count, entry) in archive.entries_with_seek()?.raw(true).enumerate() {
        // The library's own message would quote the garbage.
        let entry = entry.map_err(|_| io::Error::other("a header is garbled"))?;
        let start = entry.raw_file_position();
        let end = start.checked_add(entry.size()).filter(|&end| end <= size);
        let end = end.ok_or_else(|| io::Error::other("it is cut short"))?;
        if count == MOST_MEMBERS {
            return Err(io::Error::other(format!("it has over {MOST_MEMBERS} members")));
        }
        members.insert(String::from_utf8_lossy(&entry.path_bytes()).into(), start..end);
    }
    Ok(members)
}

fn unavailable(what: &'static str) -> impl Fn(io::Error) -> PackError {
    move |cause| {
        let cause = AssetError::Failed(format!("{cause}; get the game again"));
        PackError::Unavailable { what, cause }
    }
}

/// A chunk's number, and its bytes.
type Decoded = (usize, Arc<Vec<u8>>);

#[derive(Clone)]
pub struct Package(Arc<Opened>);

struct Opened {
    files: PackageFiles,
    layout: Layout,
    decoded: [Mutex<Option<Decoded>>; DECODED_CHUNKS],
}

impl Package {
    pub fn open(files: PackageFiles, limits: &Limits) -> Result<(Manifest, Self), PackError> {
        let manifest = files.manifest(limits)?;
        let layout = Layout::decode(&files.index(&manifest, limits)?, limits)?;
        let decoded = std::array::from_fn(|_| Mutex::default());
        Ok((manifest, Self(Arc::new(Opened { files, layout, decoded }))))
    }

    pub fn module(&self) -> Result<Vec<u8>, PackError> {
        let contents = &self.0.layout.module;
        let mut module = vec![0; contents.size() as usize];
        self.read(contents, 0, &mut module).map_err(unavailable("module"))?;
        Ok(module)
    }

    fn read(&self, contents: &Contents, offset: u64, mut into: &mut [u8]) -> io::Result<()> {
        let catalog = &self.0.layout.catalog;
        for slice in catalog.slices(contents, offset..offset.saturating_add(into.len() as u64)) {
            for number in slice.chunks {
                let placed = &catalog.chunks()[number];
                let start = slice.bytes.start.saturating_sub(placed.offset) as usize;
                let end = (slice.bytes.end.min(placed.end()) - placed.offset) as usize;
                let part;
                (part, into) = into.split_at_mut(end - start);
                part.copy_from_slice(&self.decoded(number)?[start..end]);
            }
        }
        Ok(())
    }

    fn decoded(&self, number: usize) -> io::Result<Arc<Vec<u8>>> {
        let Opened { files, layout, decoded } = &*self.0;
        let mut slot = decoded[number % DECODED_CHUNKS].lock();
        if let Some((_, bytes)) = slot.as_ref().filter(|(held, _)| *held == number) {
            return Ok(bytes.clone());
        }
        let placed = &layout.catalog.chunks()[number];
        let bytes = Arc::new(files.chunk(layout.catalog.name(placed.file), placed)?);
        *slot = Some((number, bytes.clone()));
        Ok(bytes)
    }
}

impl AssetSource for Package {
    fn lookup(&self, path: &GamePath) -> Result<Asset, Unready> {
        let file = |number| Asset::File(Arc::new(PackageFile { package: self.clone(), number }));
        Ok(self.0.layout.lookup(path)?.map_or(Asset::Directory, file))
    }

    fn peek(&self, path: &GamePath) -> Option<Kind> {
        self.0.layout.kind(path)
    }

    fn knows_all_names(&self) -> bool {
        true
    }

    fn list(&self, directory: &GamePath) -> Vec<(String, Kind)> {
        self.0.layout.list(directory)
    }

    fn respell(&self, path: &GamePath) -> Option<GamePath> {
        self.0.layout.respell(path)
    }

    fn progress(&self, path: &GamePath) -> Progress {
        let found = self.0.layout.lookup(path);
        let total = found.clone().ok().flatten().map(|number| self.0.layout.file(number).1.size());
        Progress { stored: total.unwrap_or(0), total, error: found.err() }
    }
}

struct PackageFile {
    package: Package,
    number: usize,
}

impl PackageFile {
    fn entry(&self) -> (&GamePath, &Contents) {
        self.package.0.layout.file(self.number)
    }
}

impl AssetFile for PackageFile {
    fn size(&self) -> Result<u64, Unready> {
        Ok(self.entry().1.size())
    }

    fn ready(&self, range: Range<u64>) -> Result<u64, Unready> {
        Ok(self.entry().1.overlap(&range))
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Unready> {
        let (path, contents) = self.entry();
        self.package.read(contents, offset, buffer).map_err(|cause| {
            tracing::warn!("cannot load {path}: {cause}; get the game again");
            AssetError::Failed(format!("{path} is damaged")).into()
        })
    }
}
