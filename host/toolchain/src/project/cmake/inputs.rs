//! What CMake's configure step may have seen. CMake itself repeats that step only for an edit of its
//! own files, and not when a pattern such as `*.c` would find others.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::files;
use crate::project::Build;
use crate::project::staged::{is_code, is_output};
use crate::toolchain::keyed;

/// Looking at more would take longer than configuring. Links that go round in a circle end here too.
const MOST_FILES: usize = 10_000;

/// A key that changes with the command and its environment, with the names in the project and its
/// prefix, and with the contents of all but their code. There is none if that is too much to tell.
pub fn key(configure: &Command, build: &Build, outputs: &[&Path]) -> Option<String> {
    let absolute = |path: &Path| std::path::absolute(path).ok();
    let outputs: Vec<_> = outputs.iter().copied().filter_map(absolute).collect();
    let tops = [build.project].into_iter().chain(build.prefix);
    let mut waiting: Vec<PathBuf> = tops.map(absolute).collect::<Option<_>>()?;
    let mut seen = vec![format!("{configure:?} {:?}", Vec::from_iter(env::vars_os()))];
    while let Some(folder) = waiting.pop() {
        for path in files::entries(&folder).ok()? {
            // A project may have its programs put among its sources.
            let is_made = files::has_extension(&path, &["wasm"]) || outputs.contains(&path);
            if is_made || files::name_of(&path).starts_with('.') {
                continue;
            }
            let stamp = match fs::metadata(&path) {
                Ok(file) if file.is_dir() && is_output(&path) => continue,
                Ok(file) if file.is_dir() => {
                    waiting.push(path.clone());
                    None
                }
                Ok(file) if !is_code(&path) => Some(files::stamp(&file)),
                _ => None,
            };
            seen.push(format!("{path:?} {stamp:?}"));
            if seen.len() > MOST_FILES {
                return None;
            }
        }
    }
    Some(keyed("inputs", seen))
}
