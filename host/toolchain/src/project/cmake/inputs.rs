//! Whether CMake's configure step may be left out. CMake itself repeats that step only for an edit of
//! its own files, and not when a pattern such as `*.c` would find others.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::error::Result;
use crate::files;
use crate::project::names;
use crate::toolchain::keyed;

/// With any of these, in lower case and with no spaces, a project may depend on more than its names.
const SIGNS_OF_OTHER_INPUTS: [&str; 4] = ["..", "exec_program(", "execute_process(", "timestamp"];

pub struct Inputs {
    /// It changes with the command, its environment and the names that it can see.
    key: Option<String>,
    note: PathBuf,
}

impl Inputs {
    pub fn of(configure: &Command, source: &Path, prefix: Option<&Path>, out: &Path) -> Self {
        let names = names::under([source].into_iter().chain(prefix), out);
        let source = std::path::absolute(source).unwrap_or_default();
        let is_in_doubt = |path: &PathBuf| path.starts_with(&source) && has_other_inputs(path);
        let key = names.filter(|names| !names.iter().any(is_in_doubt)).map(|names| {
            keyed(
                "inputs",
                [format!("{configure:?} {:?} {names:?}", Vec::from_iter(env::vars_os()))],
            )
        });
        Self { key, note: out.join("brinebox-inputs.txt") }
    }

    /// If not, it forgets the last step, as the next may be cut short.
    pub fn are_as_last_time(&self) -> Result<bool> {
        let is_same = self.key.is_some() && fs::read_to_string(&self.note).ok() == self.key;
        let is_same = is_same && self.note.with_file_name("CMakeCache.txt").exists();
        if is_same { Ok(true) } else { files::remove(&self.note).map(|()| false) }
    }

    pub fn note(&self) -> Result<()> {
        self.key.iter().try_for_each(|key| files::write(&self.note, key))
    }
}

fn has_other_inputs(path: &Path) -> bool {
    if !path.ends_with("CMakeLists.txt") && !files::has_extension(path, &["cmake"]) {
        return false;
    }
    let text = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).to_lowercase();
    // The range of versions is no path.
    let text = text.split_whitespace().collect::<String>().replace("...", "");
    let reads_a_file = |(at, _): (usize, &str)| {
        !text[..at].ends_with("configure_") && !text[at..].starts_with("file(glob")
    };
    SIGNS_OF_OTHER_INPUTS.iter().any(|sign| text.contains(sign))
        || text.match_indices("file(").any(reads_a_file)
}
