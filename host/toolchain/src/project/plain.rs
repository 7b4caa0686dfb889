//! Projects with no build system: every C and C++ file under `src`, or else at the top, with the flags
//! in `flags.txt`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Build, Preset, names};
use crate::build_tool::brinebox;
use crate::cross::Prefix;
use crate::driver::{OBJECTS_VARIABLE, response_file};
use crate::error::{At, Error, Result};
use crate::libraries::ports::{self, Port};
use crate::toolchain::{FOLDER_VARIABLE, Toolchain, keyed};
use crate::{clang, files, process};

const CXX_EXTENSIONS: &[&str] = &["cc", "cpp", "cxx"];
const HEADER_EXTENSIONS: &[&str] = &["h", "hpp"];
const SEARCH_FLAGS: [&str; 4] = ["-I", "-idirafter", "-iquote", "-isystem"];
const FLAGS_FILE: &str = "flags.txt";

pub fn build(toolchain: &Toolchain, build: &Build, work: &Path) -> Result<PathBuf> {
    let extensions = [&["c"], CXX_EXTENSIONS].concat();
    let mut sources = all_in(&build.project.join("src"), &extensions)?;
    sources.retain(|source| !is_in_a_copy(source, build.project));
    if sources.is_empty() {
        sources = files::with_extension(build.project, &extensions)?;
    }
    if sources.is_empty() {
        return Err(Error::Refused(format!(
            "{} has no makefile, configure, CMakeLists.txt, meson.build, Cargo.toml or main.lua, and \
             no C or C++ at its top or under src; go to a project's folder, or start one with \
             `brinebox new`",
            std::path::absolute(build.project).at(build.project)?.display()
        )));
    }
    fs::create_dir_all(work).at(work)?;
    let _lock = files::lock(&work.join(".lock"))?;
    let module = work.join("game.wasm");

    let mut arguments: Vec<OsString> = flags(build.preset).iter().map(Into::into).collect();
    arguments
        .extend(sources.iter().flat_map(|path| path.strip_prefix(build.project)).map(Into::into));
    if build.project.join(FLAGS_FILE).exists() {
        arguments.push(format!("@{FLAGS_FILE}").into());
    }
    let headers = headers(build.project)?;
    arguments.extend(port_flags(toolchain, build.project, &sources, &headers)?);
    arguments.extend(build.definition_flags().map(Into::into));
    if let Some(folder) = build.prefix {
        arguments.extend(Prefix::open(folder)?.compiler_flags());
    }
    // `cc` compiles each file as its name says; `c++` would take the C for C++ too.
    if sources.iter().any(|source| files::has_extension(source, CXX_EXTENSIONS)) {
        arguments.push("-lc++".into());
    }
    // In a process of its own, so that paths among the flags start from the project.
    let mut compiler = Command::new(brinebox()?);
    compiler.envs(folder_of_objects(build, work)?.map(|folder| (OBJECTS_VARIABLE, folder)));
    compiler.env(FOLDER_VARIABLE, toolchain.folder());
    compiler.current_dir(build.project).arg("cc").args(arguments).arg("-o").arg(&module);
    process::run(&mut compiler).map(|()| module)
}

/// Objects are kept for as long as Brinebox is the same, and no new file might hide a header.
fn folder_of_objects(build: &Build, work: &Path) -> Result<Option<PathBuf>> {
    // As a dotfile, it is no asset of a game that is built in place.
    let parent = work.join(".objects");
    let searched = folders_in_flags(build.project);
    let tops = [build.project].into_iter().chain(build.prefix);
    let Some(mut names) = names::under(tops.chain(searched.iter().map(PathBuf::as_path)), work)
    else {
        return files::remove(&parent).map(|()| None);
    };
    names.retain(|name| !files::has_extension(name, &[&["c"], CXX_EXTENSIONS].concat()));
    let key = keyed("objects", [format!("{:?} {names:?}", files::stamp_of(&brinebox()?))]);
    if !parent.join(&key).exists() {
        files::remove(&parent)?;
    }
    Ok(Some(parent.join(key)))
}

/// Those in which headers may be looked for.
fn folders_in_flags(project: &Path) -> Vec<PathBuf> {
    let flags = response_file::words(&project.join(FLAGS_FILE)).unwrap_or_default();
    let folder = |flag: &String| {
        let joined = SEARCH_FLAGS.iter().find_map(|start| flag.strip_prefix(start));
        Some(project.join(joined.unwrap_or(flag))).filter(|path| path.is_dir())
    };
    flags.iter().filter_map(folder).collect()
}

fn headers(project: &Path) -> Result<Vec<PathBuf>> {
    let mut headers = files::with_extension(project, HEADER_EXTENSIONS)?;
    let mut folders = files::entries(project)?;
    folders.retain(|it| {
        it.ends_with("include") || it.ends_with("src") || ports::is_copy_of_source(it)
    });
    for folder in folders {
        headers.extend(all_in(&folder, HEADER_EXTENSIONS)?);
    }
    Ok(headers)
}

fn all_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    if folder.is_dir() { files::all_under(folder, extensions) } else { Ok(Vec::new()) }
}

/// Whether a file belongs to the project's copy of a port's source.
fn is_in_a_copy(file: &Path, project: &Path) -> bool {
    file.ancestors().take_while(|folder| *folder != project).any(ports::is_copy_of_source)
}

/// Links the ports that the code includes, and has their headers read in place of the project's copies.
fn port_flags(
    toolchain: &Toolchain,
    project: &Path,
    sources: &[PathBuf],
    headers: &[PathBuf],
) -> Result<Vec<OsString>> {
    let own = headers.iter().filter(|header| !is_in_a_copy(header, project));
    let mut flags = Vec::from_iter(included_ports(sources.iter().chain(own))?);
    for header in headers {
        if let Some(stand_in) = ports::stand_in_for(toolchain, header)? {
            flags.extend(clang::read_instead(&std::path::absolute(header).at(header)?, &stand_in));
        }
    }
    Ok(flags)
}

/// The `-l` flags of the ports that are asked for by a header.
fn included_ports<'a>(code: impl Iterator<Item = &'a PathBuf>) -> Result<BTreeSet<OsString>> {
    let mut flags = BTreeSet::new();
    for path in code {
        let text = fs::read(path).at(path)?;
        for header in String::from_utf8_lossy(&text).lines().filter_map(included_file) {
            let ports = Port::all().iter();
            let named = ports.filter(|port| port.names.headers.iter().any(|own| own == header));
            flags.extend(named.map(|port| format!("-l{}", port.names.link[0]).into()));
        }
    }
    Ok(flags)
}

/// Without its folders.
fn included_file(line: &str) -> Option<&str> {
    let directive = line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix('#')?;
    let path = directive.trim_start().strip_prefix("include")?.split(['"', '<', '>']).nth(1)?;
    path.rsplit('/').next()
}

fn flags(preset: Preset) -> &'static [&'static str] {
    match preset {
        Preset::Debug => &["-Og", "-g"],
        Preset::Profile => &["-O2", "-flto", "-msimd128", "-DNDEBUG", "-gline-tables-only"],
        Preset::Release => &["-O2", "-flto", "-msimd128", "-DNDEBUG", "-Wl,--strip-debug"],
    }
}
