//! Rust projects.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_rewrite::{Editor, Survey, recursion};

use super::{Build, Preset};
use crate::error::{At, Error, Result};
use crate::rust_target::Target;
use crate::{files, process};

const LINUX_STACK: &str = "-Clink-arg=-zstack-size=8388608";

pub fn build(build: &Build, target_folder: Option<&Path>) -> Result<Vec<PathBuf>> {
    if build.prefix.is_some() || !build.definitions.is_empty() {
        return Err(Error::Refused(
            "--prefix and -D are for C and C++; a Rust project has its settings in Cargo.toml"
                .into(),
        ));
    }
    let settings = table(&build.project.join(".cargo/config.toml"));
    let configured = setting(&settings, &["build", "target"]).and_then(toml::Value::as_str);
    let is_threaded = configured == Some(Target::Threaded.triple());
    let target = if is_threaded { Target::Threaded } else { Target::SingleThreaded };
    target.obtain(build.project)?;

    let mut cargo = Command::new("cargo");
    cargo.current_dir(build.project).args(["build", "--target", target.triple()]);
    // For the SDK's build script.
    cargo.env("BRINEBOX", std::env::current_exe().at("brinebox")?);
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
    // Flags for a target would hide those under `build`.
    if setting(&settings, &["build", "rustflags"]).is_none()
        && !settings.to_string().contains("stack-size")
    {
        cargo.arg(format!("--config=target.{}.rustflags=['{LINUX_STACK}']", target.triple()));
    }
    // The players find the faults of wasi-libc by the names of its functions.
    let manifest = table(&build.project.join("Cargo.toml"));
    let strip = setting(&manifest, &["profile", "release", "strip"]);
    if strip.is_some_and(|strip| strip.as_bool() == Some(true) || strip.as_str() == Some("symbols"))
    {
        cargo.arg("--config=profile.release.strip='debuginfo'");
    }
    let executable = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    let messages = process::run_for_output(&mut cargo)?;
    messages.lines().filter_map(executable).map(|path| with_recursion_noted(&path)).collect()
}

/// Empty if there is no such file. cargo reports any that is malformed.
fn table(path: &Path) -> toml::Table {
    fs::read_to_string(path).ok().and_then(|text| text.parse().ok()).unwrap_or_default()
}

fn setting<'a>(table: &'a toml::Table, keys: &[&str]) -> Option<&'a toml::Value> {
    keys[1..].iter().try_fold(table.get(keys[0])?, |value, key| value.get(key))
}

/// A copy of the program that can recurse deeply in a browser, under the same name.
fn with_recursion_noted(program: &Path) -> Result<PathBuf> {
    let module = fs::read(program).at(program)?;
    let note = || {
        let survey = Survey::of(&module)?;
        let mut editor = Editor::new(&survey);
        recursion::note_cycles(&survey, &mut editor)?;
        editor.finish()
    };
    let noted = note()
        .map_err(|cause| Error::Refused(format!("cannot finish {}: {cause}", program.display())))?;
    let copy = program.with_file_name(".brinebox").join(program.file_name().unwrap_or_default());
    files::write(&copy, noted).map(|()| copy)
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
