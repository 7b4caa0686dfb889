//! File operations whose errors name the file.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::error::{At, Result};

/// Enough of a file's first bytes to tell its kind.
const START_BYTES: u64 = 64;
const SCRIPT: &[u8] = b"#!";

/// Writes a file, and the folders above it. A script is made executable.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write_as(path, &mut contents.as_ref(), contents.as_ref().starts_with(SCRIPT))
}

/// As a linker does.
pub fn write_program(path: &Path, mut contents: &[u8]) -> Result<()> {
    write_as(path, &mut contents, true)
}

/// As [`write`], so the copy does not have the original's mode or date.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write_as(to, &mut File::open(from).at(from)?, is_script(from))
}

fn write_as(path: &Path, contents: &mut impl Read, is_executable: bool) -> Result<()> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent).at(parent)?;
    }
    File::create(path).and_then(|mut file| io::copy(contents, &mut file)).at(path)?;
    if is_executable {
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).at(path)?;
    }
    Ok(())
}

/// So that `pack` leaves the folder out, as backup programs do.
pub fn tag_as_cache(folder: &Path) -> Result<()> {
    write(&folder.join("CACHEDIR.TAG"), "Signature: 8a477f597d28d172789f06886806bc55\n")
}

/// Has `make` write a draft, which then takes the path. A server that watches the folder must never
/// see half a file.
pub fn replace_with(path: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let draft = path.with_file_name(".brinebox-build");
    make(&draft)?;
    fs::rename(&draft, path).at(path)
}

pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    replace_with(path, |draft| write(draft, contents))
}

pub fn are_equal(one: &Path, other: &Path) -> bool {
    let compare = || {
        let (one, mut other) = (File::open(one)?, File::open(other)?);
        if one.metadata()?.len() != other.metadata()?.len() {
            return Ok(false);
        }
        let (mut one, mut others) = (BufReader::with_capacity(128 << 10, one), Vec::new());
        while let part @ [_, ..] = one.fill_buf()? {
            others.resize(part.len(), 0);
            other.read_exact(&mut others)?;
            if part != others {
                return Ok(false);
            }
            one.consume(others.len());
        }
        io::Result::Ok(true)
    };
    compare().unwrap_or(false)
}

/// The entries of a folder, sorted.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).at(folder)?;
    let mut paths =
        listing.map(|entry| Ok(entry.at(folder)?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn with_extension(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut paths = entries(folder)?;
    paths.retain(|path| has_extension(path, extensions));
    Ok(paths)
}

/// As [`with_extension`], in the folders below too.
pub fn all_under(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        if path.is_dir() && !path.is_symlink() {
            found.extend(all_under(&path, extensions)?);
        } else if path.is_file() && has_extension(&path, extensions) {
            found.push(path);
        }
    }
    Ok(found)
}

/// The plain files in this folder and in those below it that are `wanted`. It follows no link.
pub fn walk(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let (mut found, mut waiting) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(&folder).at(&folder)? {
            let entry = entry.at(&folder)?;
            let path = entry.path();
            match entry.file_type().at(&path)? {
                kind if kind.is_dir() && wanted(&path) => waiting.push(path),
                kind if kind.is_file() => found.push(path),
                _ => {}
            }
        }
    }
    found.sort();
    Ok(found)
}

/// A file's first bytes, or none if it cannot be read.
pub fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::with_capacity(START_BYTES as usize);
    let _ = File::open(path).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
    start
}

pub fn is_script(path: &Path) -> bool {
    start_of(path).starts_with(SCRIPT)
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// A text that changes when the file is written, or replaced by one of the same size and date.
pub fn stamp(file: &fs::Metadata) -> String {
    #[cfg(unix)]
    let identity = {
        use std::os::unix::fs::MetadataExt;
        (file.ino(), file.ctime(), file.ctime_nsec())
    };
    #[cfg(not(unix))]
    let identity = file.created().ok();
    format!("{} {:?} {identity:?}", file.len(), file.modified().ok())
}

pub fn stamp_of(path: &Path) -> Option<String> {
    fs::metadata(path).ok().as_ref().map(stamp)
}

/// Waits for the lock, which lasts as long as the file is open.
pub fn lock(path: &Path) -> Result<File> {
    File::create(path).and_then(|file| file.lock().map(|()| file)).at(path)
}

pub fn set_modified(path: &Path, date: SystemTime) -> Result<()> {
    File::options().write(true).open(path).and_then(|file| file.set_modified(date)).at(path)
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> Result<()> {
    let Ok(metadata) = fs::symlink_metadata(path) else { return Ok(()) };
    if !metadata.is_dir() {
        return fs::remove_file(path).at(path);
    }
    // Without this, a folder that a build has closed could not be emptied.
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700)).at(path)?;
    entries(path)?.iter().try_for_each(|entry| remove(entry))?;
    fs::remove_dir(path).at(path)
}

pub fn name_of(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// With `/` between its names on Windows too, as a game, CMake and a shell want it.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
}

pub fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::tempdir().at(std::env::temp_dir())
}
