//! A game's folder of sources: making one, and building it.

mod autotools;
mod cargo;
mod cmake;
mod love;
mod make;
mod meson;
mod names;
mod plain;
mod staged;
mod system;
mod template;

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{At, Error, Result};
use crate::files::{self, replace};
use crate::toolchain::Toolchain;

pub use cargo::runner_arguments;
pub use staged::{GameFolder, Progress, Settings};
use system::System;
pub use template::Template;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Quick to build, with assertions, and with line numbers in backtraces.
    Debug,
    /// As fast as a release, with line numbers.
    Profile,
    /// Fast and small. Backtraces still name functions.
    Release,
}

impl Preset {
    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Debug, Self::Profile, Self::Release].into_iter().find(|preset| preset.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Debug => "debug",
            Self::Profile => "profile",
            Self::Release => "release",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Build<'a> {
    pub project: &'a Path,
    pub preset: Preset,
    /// Which is the game, if the project makes several programs.
    pub program: Option<&'a str>,
    /// Where other libraries that were built for Brinebox are installed.
    pub prefix: Option<&'a Path>,
    /// `NAME=VALUE`, for the build system, or else for the preprocessor.
    pub definitions: &'a [String],
}

impl Toolchain {
    /// Builds a project in its own folder, whose `brinebox.toml` has the module and the assets here.
    pub fn build(&self, build: &Build, module: &Path, assets: &Path) -> Result<()> {
        if let Some(game) = love::Source::find(build.project)? {
            return game.build_in_place(self, build, module, assets);
        }
        let programs = match System::in_folder(build.project) {
            Some(System::Cargo) => {
                let program = cargo::build(self, build, build.project, None)?.module;
                return replace(module, &fs::read(&program).at(program)?);
            }
            Some(System::CMake) => cmake::build(self, build)?,
            None => vec![plain::build(self, build, &build.make_work_folder()?)?],
            Some(_) => {
                return Err(Error::Refused(
                    "this project has a build of its own; name a folder for the game, as in \
                     `brinebox build . -o game`, or run its steps yourself, as in `brinebox build \
                     -- make`"
                        .into(),
                ));
            }
        };
        let program = build.choose(&programs)?;
        replace(module, &fs::read(program).at(program)?)
    }
}

fn jobs() -> String {
    std::thread::available_parallelism().map_or(1, usize::from).to_string()
}

impl Build<'_> {
    fn make_work_folder(&self) -> Result<PathBuf> {
        let folder = self.project.join("build").join(format!("brinebox-{}", self.preset.name()));
        files::tag_as_cache(&folder)?;
        std::path::absolute(&folder).at(folder)
    }

    fn definition_flags(&self) -> impl Iterator<Item = String> {
        self.definitions.iter().map(|definition| format!("-D{definition}"))
    }

    fn defines(&self, name: &str) -> bool {
        self.definitions.iter().any(|definition| definition.split([':', '=']).next() == Some(name))
    }

    fn choose<'a>(&self, programs: &'a [PathBuf]) -> Result<&'a Path> {
        let name = |path: &'a PathBuf| files::name_of(path).trim_end_matches(".wasm").to_owned();
        let chosen = match self.program {
            Some(wanted) => {
                let is_stem = |path: &&PathBuf| path.file_stem().is_some_and(|stem| stem == wanted);
                let exact = programs.iter().find(|path| path.ends_with(wanted));
                exact.or_else(|| programs.iter().find(is_stem))
            }
            None => programs.first().filter(|_| programs.len() == 1),
        };
        let names = || programs.iter().map(name).collect::<Vec<_>>();
        chosen.map(PathBuf::as_path).ok_or_else(|| undecided(&names()))
    }
}

/// For a project that makes these programs, none of which is clearly the game.
fn undecided(names: &[String]) -> Error {
    Error::Refused(match names {
        [] => "the project makes no program; give it one with a `main`".into(),
        _ => {
            format!("the project makes {}; say which is the game with --program", names.join(", "))
        }
    })
}

/// Keeps the candidates that are likely, unless none is.
fn narrow<T>(candidates: &mut Vec<T>, is_likely: impl Fn(&T) -> bool) {
    if candidates.iter().any(&is_likely) {
        candidates.retain(is_likely);
    }
}
