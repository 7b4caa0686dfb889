//! `brinebox build SOURCE -o GAME`: builds a copy of a project with its own build system, stages its
//! install, and makes a game's folder of the program and its data.

mod contents;
mod copier;
mod diagnosis;
mod entries;
mod game_folder;
mod installed;
mod job;
mod kinds;
mod love_game;
mod mentions;
mod mirror;
mod places;
mod plugins;
mod program;
mod source_tree;
mod work_folder;

use std::collections::HashMap;

use super::system::System;
use super::{Build, autotools, cargo, cmake, love, make, meson, plain};
use crate::build_tool::outputs::Output;
use crate::build_tool::runnable;
use crate::error::{At, Error, Result};
use crate::files;
use crate::toolchain::Toolchain;
use contents::{Built, Contents};
pub use game_folder::{GameFolder, Settings, is_game_folder};
pub use job::{Job, Progress, Step};
pub use kinds::{is_code, is_output};
pub(super) use mentions::Mentions;
use mirror::Changes;
use plugins::Plugins;
use program::choose_program;
use work_folder::WorkFolder;

impl Toolchain {
    pub fn build_game_folder(
        &self,
        build: &Build,
        game: &GameFolder,
        progress: &dyn Fn(Progress),
    ) -> Result<()> {
        let source = dunce::canonicalize(build.project).at(build.project)?;
        if let Some(found) = love::Source::find(&source)? {
            return love_game::build(self, build, &source, &found, game);
        } else if !source.is_dir() {
            let source = build.project.display();
            return Err(Error::Refused(format!(
                "{source} is a file; unpack it, or name its folder"
            )));
        }
        game.check(&source)?;
        let work = WorkFolder::open(game.builds, &source, self, build)?;
        let changes = mirror::update(self, &source, &work, game.path)?;
        changes.warnings.iter().for_each(|warning| progress(Progress::Warning(warning)));

        let mut plugins = Plugins::default();
        let (program, folder) = match System::under(&work.tree) {
            None => {
                let copy = Build { project: &source, ..*build };
                (plain::build(self, &copy, &work.path().join("plain"))?, work.tree.clone())
            }
            Some((System::Cargo, folder)) => {
                // In place, it finds the crates beside it.
                let original = source.join(folder.strip_prefix(&work.tree).unwrap_or(&folder));
                let build = Build { project: &original, ..*build };
                let built = cargo::build(self, &build, &source, Some(&work.path().join("target")))?;
                let package = dunce::canonicalize(&built.package).at(&built.package)?;
                let copy = package.strip_prefix(&source).map(|inside| work.tree.join(inside));
                (built.module, copy.unwrap_or(folder))
            }
            Some((system, folder)) => {
                remove_stale_outputs(&work, system, &changes)?;
                let job = Job::start(self, build, &work, folder, changes, progress)?;
                match system {
                    System::CMake => cmake::build_and_stage(&job),
                    System::Meson => meson::build_and_stage(&job),
                    System::Autotools => autotools::build_and_stage(&job),
                    _ => make::build_and_stage(&job),
                }?;
                let program = choose_program(build, &work)?;
                let built = Built { work: &work, folder: &job.folder, program: &program };
                plugins = Plugins::link(self, &job, &built, game.data)?;
                (program, job.folder)
            }
        };

        let built = Built { work: &work, folder: &folder, program: &program };
        let module = runnable::module(plugins.program.as_ref().unwrap_or(&program))?;
        let mut contents = Contents::gather(&built, module, game)?;
        plugins.place(&built, &mut contents)?;
        game.write(&contents, &self.notices(&contents.module)?, &work)
    }
}

/// Removes what the build system would wrongly take to be up to date.
fn remove_stale_outputs(work: &WorkFolder, system: System, changes: &Changes) -> Result<()> {
    let has_new_rules = matches!(system, System::Make | System::Autotools)
        && changes.edited.iter().any(|path| kinds::is_make_rule(path));
    let (outputs, mut dates) = (Output::all_in(work.path()), HashMap::new());
    for output in &outputs {
        let made = files::modified(&output.path);
        let has_new_headers = output.headers.iter().any(|header| {
            let date = dates.entry(header.as_os_str()).or_insert_with(|| files::modified(header));
            // The build itself may remove a header that it has generated.
            date.map_or(changes.has_removals, |date| Some(date) > made)
        });
        let is_program = || runnable::is_runnable(&output.path);
        if has_new_rules || has_new_headers || changes.has_removals && is_program() {
            files::remove(&output.path)?;
        }
    }
    Ok(())
}
