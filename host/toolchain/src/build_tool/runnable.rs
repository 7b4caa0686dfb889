//! Modules that a build can run as it would any program: configure's checks, and its own generators.
//!
//! Such a file is a short script with the module after it. It runs in the real player, headless, so a
//! check learns the truth. The build's folder is its assets, and its saves are then copied back there.
//! Windows runs no script, so there a work folder has a wrapper beside each, with `.exe` added.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use wasmparser::{Parser, Payload};

use super::{COMMAND, RAN_VARIABLE, ROOT_VARIABLE, brinebox, staged_build};
use crate::error::{At, Error, Result};
use crate::placement::{self, Placement};
use crate::wrapper::Wrapper;
use crate::{files, process};

pub const HEADING: &[u8] = b"#!/bin/sh\n# A Brinebox module follows.\n";
const MODULE_START: &[u8] = b"\0asm";

pub fn is_runnable(path: &Path) -> bool {
    files::start_of(path).starts_with(HEADING)
}

pub fn is_wrapper(path: &Path) -> bool {
    files::has_extension(path, &["exe"]) && is_runnable(&path.with_extension(""))
}

/// For a work folder alone: in the author's own, that name may be a native build's.
pub fn add_wrapper(path: &Path) -> Result<()> {
    let wrapper = Wrapper::of_build_tool(&files::name_of(path), "run")?.with([path]);
    wrapper.write_in(&path.with_file_name(""))
}

/// The module in a file, whether or not that is runnable.
pub fn module(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = fs::read(path).at(path)?;
    if bytes.starts_with(HEADING) {
        bytes.drain(..bytes.iter().position(|&byte| byte == 0).unwrap_or_default());
    }
    Ok(bytes)
}

pub fn wrap(path: &Path) -> Result<()> {
    let module = module(path)?;
    if !module.starts_with(MODULE_START) {
        return Ok(());
    }
    let player = process::shell_word(&files::slashed(&brinebox()?));
    let line = format!("exec {player} {COMMAND} run \"$0\" \"$@\"\n");
    files::write(path, [HEADING, line.as_bytes(), &module].concat())
}

/// What has a window, or is named as a module, is more likely the game, and must stay a module.
pub fn may_be_generator(path: &Path) -> Result<bool> {
    let root = env::var_os(ROOT_VARIABLE).unwrap_or_default();
    if files::has_extension(path, &["wasm"])
        || !dunce::canonicalize(path).at(path)?.starts_with(root)
    {
        return Ok(false);
    }
    Ok(!has_window(&module(path)?))
}

pub fn has_window(module: &[u8]) -> bool {
    let opens_window = |payload| match payload {
        Payload::ImportSection(imports) => {
            imports.into_imports().flatten().any(|import| import.name == "surface_open")
        }
        _ => false,
    };
    Parser::new(0).parse_all(module).map_while(Result::ok).any(opens_window)
}

/// Makes plain modules again of the files made since then, but for those listed in `ran`.
pub fn unwrap_unused(folder: &Path, since: SystemTime, ran: &Path) -> Result<()> {
    let ran = fs::read_to_string(ran).unwrap_or_default();
    for path in files::walk(folder, |_| true)? {
        let Some(modified) = files::modified(&path) else { continue };
        if modified >= since && is_runnable(&path) && !ran.lines().any(|line| path == *line) {
            fs::write(&path, module(&path)?).at(&path)?;
            files::set_modified(&path, modified)?;
        }
    }
    Ok(())
}

pub fn run(program: &Path, arguments: &[OsString]) -> Result<()> {
    let program = dunce::canonicalize(program).at(program)?;
    if let Some(list) = env::var_os(RAN_VARIABLE) {
        let noted = File::options().append(true).open(&list);
        noted.and_then(|mut list| writeln!(list, "{}", program.display())).at(list)?;
    }
    let here = env::current_dir().at(".")?;
    let root = env::var_os(ROOT_VARIABLE).map(PathBuf::from).filter(|root| here.starts_with(root));
    let root = root.unwrap_or(here.clone());

    let scratch = files::scratch_folder()?;
    let (home, placed) = (scratch.path().join("home"), scratch.path().join("program.wasm"));
    let mut module = module(&program)?;
    placement::move_to_root(&mut module, &root);
    let inside = |path: &Path| path.strip_prefix(&root).unwrap_or("".as_ref()).to_owned();
    Placement { program: inside(&program), folder: inside(&here), made: &[] }.write(&mut module)?;
    files::write(&placed, module)?;
    // A build may run one generator hundreds of times, and it is compiled once.
    let cache = staged_build().map_or(home.clone(), |(work, _)| work).join(".cache");

    let player = |words: &[&str]| {
        let mut command = Command::new(brinebox()?);
        command.env("BRINEBOX_HOME", &home).env("BRINEBOX_CACHE", &cache).args(words);
        Ok::<_, Error>(command)
    };
    let mut run = player(&["run", "--headless", "--assets"])?;
    run.arg(&root).arg(&placed).args(environment()).arg("--");
    let ran = process::run(run.args(arguments.iter().map(|word| as_seen_inside(word, &root))));

    let saved = process::output(&mut player(&["saves", "list", "--json"])?)?;
    let saved: serde_json::Value = serde_json::from_str(&saved).unwrap_or_default();
    if let Some(game) = saved[0]["game"].as_str() {
        let archive = scratch.path().join("written.tar");
        process::output(player(&["saves", "export", game])?.arg(&archive))?;
        unpack(&archive, &root).at(&root)?;
    }
    ran
}

/// With any path into `root` leading from `/` instead.
fn as_seen_inside(argument: &OsString, root: &Path) -> String {
    let (slashed, root) = (files::slashed(argument.as_ref()), files::slashed(root));
    match slashed.contains(&root) {
        true => slashed.replace(&format!("{root}/"), "/").replace(&root, "/"),
        false => argument.to_string_lossy().into_owned(),
    }
}

fn environment() -> impl Iterator<Item = String> {
    let pairs = env::vars_os().filter_map(|(name, value)| {
        let is_the_players = ["HOME", "PWD", "TMPDIR"].iter().any(|own| name == *own);
        // Windows keeps each drive's folder under a name such as `=C:`.
        let name = name.into_string().ok().filter(|name| !is_the_players && !name.contains('='));
        Some((name?, value.into_string().ok()?))
    });
    pairs.map(|(name, value)| format!("--env={name}={value}"))
}

fn unpack(archive: &Path, root: &Path) -> std::io::Result<()> {
    let mut archive = tar::Archive::new(File::open(archive)?);
    // To make, the files must be newer than the program, which whole seconds would not show.
    archive.set_preserve_mtime(false);
    for entry in archive.entries()? {
        let mut entry = entry?;
        if !entry.path()?.starts_with("home") {
            entry.unpack_in(root)?;
        }
    }
    Ok(())
}
