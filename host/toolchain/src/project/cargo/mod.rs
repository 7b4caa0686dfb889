//! Rust projects.

mod configuration;
mod graph;
mod invocation;
mod obstacles;
mod patches;
mod places;
mod recipe;
mod runner;
mod sdl;
mod tools;
mod workspace;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Build, Preset};
use crate::error::{At, Error, Result};
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::{build_tool, files, process};
use configuration::setting;
use graph::Graph;
use invocation::{Cargo, quoted};
use patches::Patcher;
use places::Places;
pub use runner::runner_arguments;
use workspace::Workspace;

pub struct Built {
    pub module: PathBuf,
    /// The folder of the package that it belongs to.
    pub package: PathBuf,
}

/// `root` is the folder that the game will see as `/`.
pub fn build(
    toolchain: &Toolchain,
    build: &Build,
    root: &Path,
    target_folder: Option<&Path>,
) -> Result<Built> {
    if build.prefix.is_some() || !build.definitions.is_empty() {
        return Err(Error::Refused(
            "--prefix and -D are for C and C++; a Rust project has its settings in Cargo.toml"
                .into(),
        ));
    }
    let project = build.project;
    let configured = setting(project, &["build", "target"]);
    let is_threaded = configured.iter().any(|triple| triple == Target::Threaded.triple());
    let target = if is_threaded { Target::Threaded } else { Target::SingleThreaded };
    target.obtain(project)?;

    let workspace = Workspace::of(project)?;
    let program = workspace.program(build.program)?;
    let target_folder = target_folder.unwrap_or(&workspace.target_folder);
    let mut cargo = Cargo::new(project, &workspace, target_folder)?;
    let mut graph = Graph::of(&cargo, program, target)?;
    let patches = Patcher { toolchain, cargo: &cargo, graph: &graph, target }.settings()?;
    if !patches.is_empty() {
        cargo = cargo.with_patches(patches)?;
        graph = Graph::of(&cargo, program, target)?;
    }
    obstacles::check_graph(&graph, program.is_example())?;
    // rustc would hide the linker's word of what it is waiting for.
    sdl::libraries(&graph).iter().try_for_each(|name| toolchain.port_archives(name).map(drop))?;

    let mut command = cargo.command("rustc");
    command.args(program.package_flags()).arg(program.target_flag());
    command.args(["--target", target.triple()]).args(profile_flags(build.preset));
    tools::supply(toolchain, &mut command, target)?;
    let mut settings = sdl::settings(&graph, target);
    let has_own_linker = !setting(project, &["target", target.triple(), "linker"]).is_empty();
    if !has_own_linker {
        let linker = quoted(build_tool::brinebox()?);
        settings.push(format!("target.{}.linker={linker}", target.triple()));
    }
    command.args(settings.iter().map(|setting| format!("--config={setting}")));
    let places = Places { root, project, package: program.package };
    let linked = link(command, &places.start_object(toolchain, target)?)?;

    let mut module = fs::read(&linked).at(&linked)?;
    obstacles::check_module(&graph, &module)?;
    places.move_packages(&workspace, &mut module);
    let finished = linked.with_file_name(".brinebox").join(linked.file_name().unwrap_or_default());
    files::write(&finished, module)?;
    if has_own_linker {
        build_tool::rust_linker::note_recursion(&finished)?;
    }
    Ok(Built { module: finished, package: program.package.folder().into() })
}

fn profile_flags(preset: Preset) -> &'static [&'static str] {
    match preset {
        Preset::Debug => &[],
        Preset::Profile => &[
            "--profile=profiling",
            "--config=profile.profiling.inherits='release'",
            "--config=profile.profiling.debug='line-tables-only'",
        ],
        Preset::Release => &["--release"],
    }
}

/// Runs `cargo rustc`, and gives the program that it has made.
fn link(mut cargo: Command, object: &Path) -> Result<PathBuf> {
    cargo.args(["--message-format=json-render-diagnostics", "--"]);
    cargo.arg(crate::clang::joined("-Clink-arg=", object));
    let executable = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    let messages = process::run_for_output(&mut cargo)?;
    messages.lines().rev().find_map(executable).ok_or_else(|| super::undecided(&[]))
}
