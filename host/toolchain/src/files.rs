//! File operations whose errors name the file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{At, Result};

/// Writes a file, and the folders above it. A script is made executable.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent).at(parent)?;
    }
    fs::write(path, &contents).at(path)?;
    #[cfg(unix)]
    if contents.as_ref().starts_with(b"#!/") {
        use std::os::unix::fs::PermissionsExt;
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).at(path)?;
    }
    Ok(())
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, fs::read(from).at(from)?)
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

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
}

pub fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::tempdir().at(std::env::temp_dir())
}
