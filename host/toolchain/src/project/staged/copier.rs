//! Copying a game's data to its folder, without reading again what the last build found to be right.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::work_folder::WorkFolder;
use crate::error::Result;
use crate::files;
use crate::toolchain::keyed;

pub struct Copier {
    /// It has a line for each pair of files that were equal, which fits until either is written.
    list: PathBuf,
    before: HashSet<String>,
    now: String,
}

impl Copier {
    pub fn open(work: &WorkFolder) -> Self {
        let list = work.path().join("placed.txt");
        let before = fs::read_to_string(&list).unwrap_or_default();
        Self { list, before: before.lines().map(Into::into).collect(), now: String::new() }
    }

    /// A copy that is right already keeps its date.
    pub fn update(&mut self, original: &Path, copy: &Path) -> Result<()> {
        let describe = |path: &Path| format!("{path:?} {:?}", files::stamp_of(path));
        // Before it is read, so that an edit meanwhile is seen next time.
        let as_read = describe(original);
        let line = || keyed("pair", [&as_read, &describe(copy)]);
        let mut pair = line();
        if !self.before.contains(&pair) && !files::are_equal(original, copy) {
            files::replace_with(copy, |draft| files::copy(original, draft))?;
            pair = line();
        }
        self.now.extend([&pair, "\n"]);
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        files::write(&self.list, self.now)
    }
}
