//! The programs that a build has made, and which of them is the game.

use std::path::{Path, PathBuf};

use super::kinds;
use super::work_folder::WorkFolder;
use crate::build_tool::{is_check, runnable};
use crate::error::{Error, Result};
use crate::files;
use crate::project::{Build, narrow};

/// They are found by their contents, since a makefile may move them anywhere. The newest are first.
pub fn programs_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut programs = files::walk(folder, |inner| !inner.ends_with("CMakeFiles"))?;
    let is_ours = |path: &Path| !is_check(path.strip_prefix(folder).unwrap_or(path));
    programs.retain(|path| is_ours(path) && runnable::is_runnable(path));
    programs.sort_by_key(|path| std::cmp::Reverse(files::modified(path)));
    Ok(programs)
}

pub fn choose_program(build: &Build, work: &WorkFolder) -> Result<PathBuf> {
    let mut programs = programs_under(&work.tree)?;
    programs.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    programs.dedup_by(|one, other| one.file_name() == other.file_name());
    let installed = programs_under(&work.stage())?;
    if programs.is_empty() {
        let is_native = |path: &PathBuf| files::start_of(path).starts_with(kinds::ELF);
        if let Some(native) = files::walk(&work.tree, |_| true)?.into_iter().find(is_native) {
            return Err(Error::Refused(format!(
                "the project built {} with this computer's own compiler; have it use `cc` and \
                 `c++`, as with -D CC=cc -D CXX=c++",
                files::name_of(&native)
            )));
        }
    }
    if let Some(wanted) = build.program {
        // An install rule may give the program another name.
        let all = [&programs[..], &installed].concat();
        if let Ok(chosen) = build.choose(&all) {
            return Ok(chosen.into());
        }
        let error = build.choose(&programs).map(Into::into);
        return error.map_err(|error| Error::Refused(format!("there is no {wanted}: {error}")));
    }
    narrow(&mut programs, |path| {
        installed.iter().any(|other| other.file_name() == path.file_name())
    });
    narrow(&mut programs, |path| {
        runnable::module(path).is_ok_and(|module| runnable::has_window(&module))
    });
    let project = files::name_of(&work.tree).to_lowercase();
    let after_name = |path: &PathBuf| project.strip_prefix(&files::name_of(path).to_lowercase());
    let is_version = |rest: &str| rest.trim_start_matches(['-', '_']).starts_with(char::is_numeric);
    narrow(&mut programs, |path| {
        after_name(path).is_some_and(|rest| rest.is_empty() || is_version(rest))
    });
    build.choose(&programs).map(Into::into)
}
