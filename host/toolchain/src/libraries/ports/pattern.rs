//! Names with at most one `*`, as recipes give them for files and symbols.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files;

/// What the `*` stands for, if the name matches.
pub fn capture<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start)?.strip_suffix(end),
        None => (pattern == name).then_some(""),
    }
}

pub fn matches_any(patterns: &[String], name: &str) -> bool {
    patterns.iter().any(|pattern| capture(pattern, name).is_some())
}

/// The files below `root` that the patterns name. Only a file's own name may hold the `*`.
pub fn expand(root: &Path, patterns: &[String]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for pattern in patterns {
        let (folder, name) = pattern.rsplit_once('/').unwrap_or(("", pattern));
        let mut paths = files::entries(&root.join(folder))?;
        paths.retain(|path| capture(name, &files::name_of(path)).is_some() && path.is_file());
        if paths.is_empty() {
            let root = root.display();
            return Err(Error::Refused(format!(
                "{root} lacks {pattern}; delete that folder's parent"
            )));
        }
        found.extend(paths);
    }
    Ok(found)
}
