//! Unpacking a `.love`, which is a zip file from anywhere.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use zip::ZipArchive;

use super::MAIN;
use crate::error::{At, Error, Result};
use crate::files;

const MOST_ENTRIES: usize = 100_000;
/// An archive may unpack to this many bytes, or to `MOST_GROWTH` times its own.
const ALWAYS_ALLOWED: u64 = 256 << 20;
const MOST_GROWTH: u64 = 100;
/// It has the SHA-256 of the archive that a folder came from, and is written last. As a dotfile, no
/// archive can bring it.
const MARK: &str = ".brinebox-unpacked";

struct Entry {
    index: usize,
    path: PathBuf,
    /// A folder has none.
    size: Option<u64>,
}

/// As [`unpack`], where the author may have put files or edited them. None of those is lost.
pub fn unpack_in_project(archive: &Path, folder: &Path) -> Result<()> {
    let mark = folder.join(MARK);
    if fs::read_to_string(&mark).ok() == Some(hash_of(archive)?) {
        return Ok(());
    }
    let present = if folder.exists() { files::walk(folder, |_| true)? } else { Vec::new() };
    let unpacked_at = files::modified(&mark);
    match present.iter().find(|path| files::modified(path) > unpacked_at) {
        None => unpack(archive, folder),
        Some(own) => Err(Error::Refused(format!(
            "unpacking {} would lose {}, which this command did not write; move {} away, or name a \
             folder for the game with -o",
            archive.display(),
            own.display(),
            folder.display()
        ))),
    }
}

fn hash_of(archive: &Path) -> Result<String> {
    let (mut file, mut hash) = (BufReader::new(File::open(archive).at(archive)?), Sha256::new());
    while let chunk @ [_, ..] = file.fill_buf().at(archive)? {
        let length = chunk.len();
        hash.update(chunk);
        file.consume(length);
    }
    Ok(hex::encode(hash.finalize()))
}

/// Makes `folder` the game's files, with `main.lua` at its top. After a failure it is as it was.
pub fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    let refused =
        |why: String| Error::Refused(format!("cannot unpack {}: {why}", archive.display()));
    let file = File::open(archive).at(archive)?;
    let most_bytes =
        file.metadata().at(archive)?.len().saturating_mul(MOST_GROWTH).max(ALWAYS_ALLOWED);
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|cause| {
        refused(format!("it is not a whole zip file ({cause}); download or make it again"))
    })?;
    let entries = list(&mut zip, most_bytes).map_err(refused)?;
    let top = folder_of_main(&entries).map_err(refused)?;

    let parent = folder.parent().unwrap_or(folder);
    let partial =
        fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent)).at(parent)?;
    let unpacked = partial.path().join("game");
    for entry in &entries {
        let Ok(inside) = entry.path.strip_prefix(top) else { continue };
        write(&mut zip, entry, &unpacked.join(inside))
            .map_err(|cause| refused(format!("{}: {cause}", entry.path.display())))?;
    }
    files::write(&unpacked.join(MARK), hash_of(archive)?)?;
    files::remove(folder)?;
    fs::rename(&unpacked, folder).at(folder)
}

fn list(zip: &mut ZipArchive<BufReader<File>>, most_bytes: u64) -> Result<Vec<Entry>, String> {
    if zip.len() > MOST_ENTRIES {
        return Err(format!(
            "it has more than {MOST_ENTRIES} files; if you trust it, unzip it yourself"
        ));
    }
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(|cause| cause.to_string())?;
        // Many programs write UTF-8 without saying so.
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
        let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        let is_left_out = parts.clone().any(|part| part.starts_with('.') || part == "__MACOSX");
        if name.contains(char::is_control) {
            // macOS keeps a folder's icon in an empty file of this name.
            if !is_left_out && parts.clone().next_back() != Some("Icon\r") {
                return Err(format!("{name:?} has a control character; rename it, and zip again"));
            }
        } else if parts.clone().any(|part| part == ".." || part.contains(':')) {
            return Err(format!(
                "{name} is not a path inside the game; make it again without that"
            ));
        } else if file.is_symlink() {
            return Err(format!("{name} is a link; make it again with the file itself"));
        } else if !is_left_out {
            let size = (!name.ends_with(['/', '\\'])).then(|| file.size());
            entries.push(Entry { index, path: parts.collect(), size });
        }
    }
    if entries.iter().filter_map(|entry| entry.size).fold(0, u64::saturating_add) > most_bytes {
        let most = most_bytes >> 20;
        return Err(format!(
            "it would take more than {most} MiB; if you trust it, unzip it yourself"
        ));
    }
    Ok(entries)
}

/// People often zip the game's folder, and not what is in it.
fn folder_of_main(entries: &[Entry]) -> Result<&Path, String> {
    let mains = entries.iter().filter(|entry| entry.size.is_some() && entry.path.ends_with(MAIN));
    let mut folders: Vec<_> = mains.filter_map(|entry| entry.path.parent()).collect();
    folders.sort_by_key(|folder| folder.iter().count());
    let top = *folders.first().ok_or(format!("it has no {MAIN}, so it is not a game for LÖVE"))?;
    match folders.iter().find(|other| !other.starts_with(top)) {
        None => Ok(top),
        Some(other) => Err(format!(
            "both {} and {} have a {MAIN}; unzip it, and build the one that is the game",
            top.display(),
            other.display()
        )),
    }
}

fn write(zip: &mut ZipArchive<BufReader<File>>, entry: &Entry, path: &Path) -> io::Result<()> {
    let Some(size) = entry.size else { return fs::create_dir_all(path) };
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // Reading on to the end is what checks it.
    let mut contents = zip.by_index(entry.index)?.take(size + 1);
    if io::copy(&mut contents, &mut File::create(path)?)? != size {
        return Err(io::Error::other("it does not have the size that the archive gives"));
    }
    Ok(())
}
