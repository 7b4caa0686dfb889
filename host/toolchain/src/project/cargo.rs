//! Rust projects.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Build, Preset};
use crate::error::{Error, Result};
use crate::rust_target::Target;
use crate::{files, process};

pub fn build(build: &Build, target_folder: Option<&Path>) -> Result<Vec<PathBuf>> {
    if build.prefix.is_some() || !build.definitions.is_empty() {
        return Err(Error::Refused(
            "--prefix and -D are for C and C++; a Rust project has its settings in Cargo.toml"
                .into(),
        ));
    }
    let is_threaded =
        configured_target(build.project).as_deref() == Some(Target::Threaded.triple());
    let target = if is_threaded { Target::Threaded } else { Target::SingleThreaded };
    target.obtain(build.project)?;

    let mut cargo = Command::new("cargo");
    cargo.current_dir(build.project).args(["build", "--target", target.triple()]);
    cargo.envs(target_folder.map(|folder| ("CARGO_TARGET_DIR", folder)));
    cargo.arg("--message-format=json-render-diagnostics").args(match build.preset {
        Preset::Debug => &[][..],
        Preset::Profile => &[
            "--profile=profiling",
            "--config=profile.profiling.inherits='release'",
            "--config=profile.profiling.debug='line-tables-only'",
        ],
        Preset::Release => &["--release"],
    });
    let executable = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    Ok(process::run_for_output(&mut cargo)?.lines().filter_map(executable).collect())
}

fn configured_target(project: &Path) -> Option<String> {
    let settings: toml::Table =
        fs::read_to_string(project.join(".cargo/config.toml")).ok()?.parse().ok()?;
    Some(settings.get("build")?.get("target")?.as_str()?.into())
}

/// The arguments of `brinebox run` for those that cargo gives a runner: any flags of the runner's
/// own, the module, then the module's arguments.
pub fn runner_arguments(assets: &OsStr, arguments: &[OsString]) -> Result<Vec<OsString>> {
    let is_module = |argument: &OsString| files::has_extension(argument.as_ref(), &["wasm"]);
    let position = arguments.iter().position(is_module).ok_or_else(|| {
        Error::Refused("cargo gave no .wasm to run; build for wasm32-wasip1".into())
    })?;
    let module = Path::new(&arguments[position]);
    let mut run = arguments[..=position].to_vec();
    let lacks = |flag| !arguments[..position].iter().any(|given| given == flag);
    if lacks("--assets") {
        run.extend(["--assets".into(), assets.into()]);
    }
    if module.parent().is_some_and(|folder| folder.ends_with("deps")) {
        // A panic ends a module, which would take a failing test's captured output with it.
        run.push("--env=RUST_TEST_NOCAPTURE=1".into());
        run.extend(lacks("--headless").then(|| "--headless".into()));
    }
    run.push("--".into());
    run.extend_from_slice(&arguments[position + 1..]);
    Ok(run)
}
