//! Turns the link command that clang planned into one that names our libraries.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::request::Request;
use super::{plan, response_file};
use crate::error::{At, Error, Result};
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{files, libraries, pointer_casts, process};

/// With the stack first, overflowing it traps instead of overwriting the game's data.
const LAYOUT: &[&str] = &["--stack-first", "-z", "stack-size=1048576"];

/// Under `-flto` it is the linker that generates code, so it must be told what the compiler is.
const LINK_TIME_CODE: &[&str] = &[
    "-mllvm=-exception-model=wasm",
    "-mllvm=-wasm-enable-eh",
    "-mllvm=-wasm-enable-sjlj",
    "-mllvm=-wasm-use-legacy-eh=false",
    "-mllvm=-jump-table-density=40",
];

/// The player supplies the memory, and lowers this maximum to its own limit.
const SHARED_MEMORY: &[&str] =
    &["--shared-memory", "--import-memory", "--export-memory", "--max-memory=4294967296"];

/// Flags for GNU ld that makefiles pass as a matter of course, and that mean nothing in a module.
const MEANINGLESS: &[&str] = &[
    "--as-needed",
    "--enable-new-dtags",
    "--end-group",
    "--hash-style=both",
    "--hash-style=gnu",
    "--no-as-needed",
    "--no-undefined",
    "--sort-common",
    "--start-group",
    "--warn-common",
    "-(",
    "-)",
    "-Bsymbolic-functions",
];

pub fn check(planned: &[String]) -> Result<()> {
    if planned.iter().any(|flag| flag == "-shared") {
        return Err(Error::Refused(
            "a game is one module, and cannot load shared libraries; build a static one \
             (--disable-shared for configure, -DBUILD_SHARED_LIBS=OFF for CMake)"
                .into(),
        ));
    }
    Ok(())
}

pub fn run(
    toolchain: &Toolchain,
    zig: &Zig,
    request: &Request,
    planned: &[String],
    scratch: &Path,
) -> Result<()> {
    let makes_module = !planned.iter().any(|flag| flag == "-r" || flag == "--relocatable");
    let mut arguments: Vec<OsString> = LINK_TIME_CODE.iter().map(Into::into).collect();
    if makes_module {
        arguments.extend(LAYOUT.iter().map(Into::into));
        if request.target == Target::Threaded {
            arguments.extend(SHARED_MEMORY.iter().map(Into::into));
        }
    }
    arguments.extend(translated(toolchain, zig, request.target, planned)?);
    let has = |wanted: &[&str]| planned.iter().any(|argument| wanted.contains(&&**argument));
    if has(&["crt1.o"]) && has(&["-lc++", "-lstdc++"]) {
        arguments.extend(libraries::main_guard(toolchain, zig)?);
    }
    if request.verbose {
        eprintln!(" wasm-ld {}", arguments.join(" ".as_ref()).display());
    }
    let arguments = response_file::write(&scratch.join("link.rsp"), &arguments)?;
    process::run(zig.tool("wasm-ld").arg("--rsp-quoting=posix").arg(arguments))?;

    match plan::output_of(planned) {
        Some(output) if makes_module && request.emulates_pointer_casts => mend_casts(output),
        _ => Ok(()),
    }
}

fn translated(
    toolchain: &Toolchain,
    zig: &Zig,
    target: Target,
    planned: &[String],
) -> Result<Vec<OsString>> {
    let libc = target.libc(toolchain)?;
    let mut arguments: Vec<OsString> = Vec::new();
    let is_the_games_own = |flag| libraries::ports::is_supplied_by_project(planned, flag);
    let mut planned = planned.iter().map(String::as_str).peekable();
    while let Some(argument) = planned.next() {
        if let Some(name) = libraries::named_by(toolchain, argument)
            && !is_the_games_own(argument)
            && let Some(archives) = libraries::provide(toolchain, zig, target, name)?
        {
            arguments.extend(archives.into_iter().map(Into::into));
            continue;
        }
        match argument {
            "crt1.o" => arguments.push(libc.join("crt1-command.o").into()),
            "crt1-reactor.o" => arguments.push(libc.join(argument).into()),
            "-z" if planned.next_if(|value| !value.starts_with("stack-size=")).is_some() => {}
            _ if MEANINGLESS.contains(&argument) => {}
            _ if argument.ends_with("libclang_rt.builtins.a") => {
                arguments.push(libc.join("builtins.a").into());
            }
            _ => arguments.push(argument.into()),
        }
    }
    Ok(arguments)
}

fn mend_casts(path: &Path) -> Result<()> {
    let module = fs::read(path).at(path)?;
    // Should this fail, make must not find a module that looks finished.
    fs::remove_file(path).at(path)?;
    let mended = pointer_casts::emulate(&module).map_err(|cause| {
        Error::Refused(format!("cannot emulate pointer casts in {}: {cause}", path.display()))
    })?;
    files::write(path, mended)
}
