use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use brinebox_assets::Layout;
use brinebox_toolchain::{self as toolchain, Template, Toolchain};
use clap::Parser;

use crate::commands::Cli;
use crate::log;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// Rust, with the Brinebox SDK
    Rust,
    /// C, with brinebox.h
    C,
    /// C, with SDL3
    Sdl,
}

#[derive(clap::Args)]
pub struct New {
    /// The folder to make, which is also the game's title
    name: PathBuf,
    /// What the game is written in
    #[arg(long, value_enum, default_value = "rust")]
    lang: Language,
}

impl New {
    pub fn run(self) -> Result<ExitCode> {
        let template = match self.lang {
            Language::Rust => Template::Rust,
            Language::C => Template::C,
            Language::Sdl => Template::Sdl,
        };
        template.create(&self.name)?;
        let folder = self.name.display();
        log::say(&format!("made {folder}; go there, and run `brinebox build && brinebox run .`"));
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Preset {
    /// Quick to build, with assertions and line numbers
    Debug,
    /// As fast as a release, with line numbers
    Profile,
    /// Fast and small
    Release,
}

#[derive(clap::Args)]
pub struct Build {
    /// A folder with a Cargo.toml, a CMakeLists.txt, or C and C++ files under src
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// What to build for
    #[arg(long, value_enum, default_value = "debug")]
    preset: Preset,
    /// Which is the game, if the project makes several programs
    #[arg(long, value_name = "NAME")]
    program: Option<String>,
    /// A CMake option, or a macro for C and C++ files under src
    #[arg(short = 'D', value_name = "NAME=VALUE")]
    definitions: Vec<String>,
    /// The folder in which other libraries are installed, and found
    #[arg(long, value_name = "DIR")]
    prefix: Option<PathBuf>,
    /// Run this instead, such as ./configure or make, with Brinebox's compilers as its own
    #[arg(last = true, conflicts_with_all = ["preset", "program", "definitions"])]
    command: Vec<OsString>,
}

impl Build {
    pub fn run(self) -> Result<ExitCode> {
        let toolchain = Toolchain::from_environment()?;
        let (project, prefix) = (&self.dir, self.prefix.as_deref());
        if let Some((program, arguments)) = self.command.split_first() {
            let ran = toolchain.run_for_cross_build(project, prefix, program, arguments);
            return super::status_of(ran);
        }
        let preset = match self.preset {
            Preset::Debug => toolchain::Preset::Debug,
            Preset::Profile => toolchain::Preset::Profile,
            Preset::Release => toolchain::Preset::Release,
        };
        let module = Layout::read_ambient(&self.dir)?.module;
        let built = toolchain.build(&toolchain::Build {
            project,
            module: &module,
            preset,
            program: self.program.as_deref(),
            prefix,
            definitions: &self.definitions,
        });
        super::status_of(built.map(|()| log::say(&format!("built {}", module.display()))))
    }
}

/// What a Rust project names as its runner, for `cargo run` and `cargo test`.
#[derive(clap::Args)]
pub struct CargoRunner {
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl CargoRunner {
    pub fn run(self) -> Result<ExitCode> {
        let package = std::env::var_os("CARGO_MANIFEST_DIR")
            .context("this command is for cargo to call; use `cargo run` or `brinebox run`")?;
        let assets = Layout::read_ambient(package.as_ref())?.assets;
        let arguments = toolchain::runner_arguments(&assets, &self.arguments)?;
        let command = ["brinebox".into(), "run".into()].into_iter().chain(arguments);
        Cli::try_parse_from(command)?.command.run()
    }
}
