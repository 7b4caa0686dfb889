//! A game's folder of sources: making one, and building it.

mod cargo;
mod cmake;
mod plain;
mod template;

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{At, Error, Result};
use crate::files;
use crate::toolchain::Toolchain;

pub use cargo::runner_arguments;
pub use template::Template;

/// What is built with `brinebox build -- COMMAND` instead.
const OTHER_BUILD_FILES: &[&str] =
    &["configure", "configure.ac", "GNUmakefile", "Makefile", "makefile"];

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
    fn name(self) -> &'static str {
        match self {
            Self::Debug => "debug",
            Self::Profile => "profile",
            Self::Release => "release",
        }
    }
}

pub struct Build<'a> {
    pub project: &'a Path,
    /// Where the game goes.
    pub module: &'a Path,
    pub preset: Preset,
    /// Which is the game, if the project makes several programs.
    pub program: Option<&'a str>,
    /// Where other libraries that were built for Brinebox are installed.
    pub prefix: Option<&'a Path>,
    /// `NAME=VALUE`, for CMake or else for the preprocessor.
    pub definitions: &'a [String],
}

impl Toolchain {
    /// Builds a project with whichever build system it has.
    pub fn build(&self, build: &Build) -> Result<()> {
        let Build { project, module, .. } = *build;
        let has = |name: &&str| project.join(name).exists();
        let programs = if has(&"Cargo.toml") {
            cargo::build(build)?
        } else if has(&"CMakeLists.txt") {
            cmake::build(self, build)?
        } else if let Some(name) = OTHER_BUILD_FILES.iter().find(|name| has(name)) {
            return Err(Error::Refused(format!(
                "this project has its own {name}; run its steps through Brinebox, as in `brinebox \
                 build -- ./configure` and `brinebox build -- make`, then copy the program to {}",
                module.display()
            )));
        } else {
            vec![plain::build(self, build)?]
        };
        // A server that watches the folder must never see half a module.
        let unfinished = module.with_file_name(".brinebox-build");
        files::copy(build.choose(&programs)?, &unfinished)?;
        fs::rename(&unfinished, module).at(module)
    }
}

impl Build<'_> {
    fn work_folder(&self) -> Result<PathBuf> {
        let folder = self.project.join("build").join(format!("brinebox-{}", self.preset.name()));
        std::path::absolute(&folder).at(folder)
    }

    fn definition_flags(&self) -> impl Iterator<Item = String> {
        self.definitions.iter().map(|definition| format!("-D{definition}"))
    }

    fn choose<'a>(&self, programs: &'a [PathBuf]) -> Result<&'a Path> {
        let name = |path: &'a PathBuf| path.file_stem().unwrap_or_default().to_string_lossy();
        let chosen = match self.program {
            Some(wanted) => programs.iter().find(|path| name(path) == wanted),
            None => programs.first().filter(|_| programs.len() == 1),
        };
        chosen.map(PathBuf::as_path).ok_or_else(|| {
            let names = programs.iter().map(name).collect::<Vec<_>>().join(", ");
            Error::Refused(match programs {
                [] => "the project makes no program; give it one with a `main`".into(),
                _ => format!("the project makes {names}; say which is the game with --program"),
            })
        })
    }
}
