//! The names in a project. A build tool follows the files that it has read, but not a new one that a
//! pattern would fit or that would hide a header.

use std::fs;
use std::path::{Path, PathBuf};

use super::staged::is_output;
use crate::files;

/// Looking at more would take longer than it saves. Links that go round in a circle end here too.
const MOST_NAMES: usize = 10_000;

/// All that is under `tops`, but for dotfiles and what builds have made. `None` if that is too much.
pub fn under<'a>(tops: impl IntoIterator<Item = &'a Path>, work: &Path) -> Option<Vec<PathBuf>> {
    let absolute = |path: &Path| std::path::absolute(path).ok();
    let mut waiting: Vec<_> = tops.into_iter().map(absolute).collect::<Option<_>>()?;
    let (work, mut names) = (absolute(work)?, Vec::new());
    while let Some(folder) = waiting.pop() {
        for path in files::entries(&folder).ok()? {
            let is_folder = fs::metadata(&path).is_ok_and(|found| found.is_dir());
            // A project may have its programs put among its sources.
            let is_made = path == work || files::has_extension(&path, &["wasm"]);
            if is_made || files::name_of(&path).starts_with('.') || is_folder && is_output(&path) {
                continue;
            }
            waiting.extend(is_folder.then(|| path.clone()));
            names.push(path);
            if names.len() > MOST_NAMES {
                return None;
            }
        }
    }
    Some(names)
}
