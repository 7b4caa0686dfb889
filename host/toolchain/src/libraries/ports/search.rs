//! Where the compiler and the linker look for ports.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path};

use super::catalogue::{Port, distinct};
use super::prefix;
use crate::clang::{if_needed, joined};
use crate::error::Result;
use crate::libraries::named_by;
use crate::libraries::sdl::Sdl;
use crate::toolchain::Toolchain;

/// Where makefiles expect libraries to be installed.
const SYSTEM_PREFIXES: &[&str] = &["/usr", "/usr/local", "/usr/X11R6", "/opt/local"];

const WEBASSEMBLY: &[u8] = b"\0asm\x01\0\0\0";
/// An object made with `-flto` names its target.
const BITCODE: &[u8] = b"wasm32-unknown-wasi";

/// Makes a compiler's arguments find the ports that they name, and nothing of this computer's.
pub fn adjust_arguments(toolchain: &Toolchain, arguments: &[OsString]) -> Result<Vec<OsString>> {
    let only_compiles = arguments.iter().any(|flag| flag == "-c");
    let (mut adjusted, mut ports) = (Vec::new(), Vec::new());
    let mut arguments = without_absorbed(toolchain, arguments).peekable();
    while let Some(argument) = arguments.next() {
        let text = argument.to_str().unwrap_or_default();
        if let Some(port) = text.strip_prefix("-l").and_then(port_of) {
            ports.extend(port.with_needs());
            // It has its use, for the headers, so clang must not warn that it has none.
            if only_compiles {
                continue;
            }
        } else if let Some(flag) = ["-I", "-isystem", "-L"].iter().find(|&f| text.starts_with(f)) {
            let attached = Some(&text[flag.len()..]).filter(|folder| !folder.is_empty());
            let folder = attached.or_else(|| arguments.peek()?.to_str()).unwrap_or_default();
            if let Some(inside) = in_system_prefix(Path::new(folder)) {
                if attached.is_none() {
                    arguments.next();
                }
                if *flag != "-L" {
                    adjusted.push(joined(flag, &prefix(toolchain)?.join(inside)));
                }
                continue;
            }
        }
        adjusted.push(argument.clone());
    }
    let mut search = Vec::new();
    for port in distinct(ports) {
        let folders = port.header_folders(&port.installed(toolchain)?);
        search.extend(folders.iter().map(|folder| joined("-idirafter", folder)));
    }
    // These come after any of the user's own, but before a `--`, which ends the flags.
    let end = adjusted.iter().position(|argument| argument == "--").unwrap_or(adjusted.len());
    if !search.is_empty() {
        adjusted.splice(end..end, if_needed(search));
    }
    Ok(adjusted)
}

fn without_absorbed<'a>(
    toolchain: &Toolchain,
    arguments: &'a [OsString],
) -> impl Iterator<Item = &'a OsString> {
    let library = |argument: &'a OsString| named_by(toolchain, argument.to_str()?);
    let ports = arguments.iter().filter_map(library).filter_map(Port::linked_as);
    let absorbed: Vec<&str> =
        ports.flat_map(|port| &port.names.absorbs).map(String::as_str).collect();
    let is_absorbed = move |argument| library(argument).is_some_and(|it| absorbed.contains(&it));
    arguments.iter().filter(move |&argument| !is_absorbed(argument))
}

fn port_of(library: &str) -> Option<&'static Port> {
    Port::linked_as(Sdl::owning(library).map_or(library, |sdl| sdl.name))
}

/// The rest of a path to a system's headers or libraries. Projects, too, may lie under `/usr`.
fn in_system_prefix(folder: &Path) -> Option<&Path> {
    let mut rests = SYSTEM_PREFIXES.iter().filter_map(|prefix| folder.strip_prefix(prefix).ok());
    rests.find(|rest| {
        let first = rest.components().next().map(Component::as_os_str);
        first.is_some_and(|name| name == "include" || name == "lib" || name == "lib64")
    })
}

/// Whether a linker's `-L` folders hold a build for Brinebox of what would otherwise be a port.
pub fn is_supplied_by_project(linker_arguments: &[String], argument: &str) -> bool {
    let Some(name) = argument.strip_prefix("-l").filter(|name| Port::linked_as(name).is_some())
    else {
        return false;
    };
    let folders = linker_arguments.iter().filter_map(|argument| argument.strip_prefix("-L"));
    let mut archives =
        folders.flat_map(|folder| fs::read(Path::new(folder).join(format!("lib{name}.a"))));
    let holds = |archive: &[u8], mark: &[u8]| archive.windows(mark.len()).any(|part| part == mark);
    archives.next().is_some_and(|archive| holds(&archive, WEBASSEMBLY) || holds(&archive, BITCODE))
}
