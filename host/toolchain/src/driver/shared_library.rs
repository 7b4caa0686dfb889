//! `-shared`. A game is one module, so a shared library is an archive of its objects, with a note of
//! the libraries that it needs. It is linked in: by name, or by `brinebox build` for `dlopen` to find.

use std::fs;
use std::path::{Path, PathBuf};

use wasmparser::{Parser, Payload};

use crate::error::{At, Result};
use crate::libraries::ports::Port;
use crate::libraries::{self, ports};
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{clang, files, process};

/// The first member. Its custom section has the linker's arguments, a line each.
const NOTE: &str = "brinebox-needs.o";
const SECTION: &str = "brinebox.needs";
pub const ARCHIVE: &[u8] = b"!<arch>\n";
const OBJECT: &[u8] = b"\0asm";
const BITCODE: &[u8] = b"BC\xc0\xde";

pub fn write(toolchain: &Toolchain, zig: &Zig, planned: &[String], scratch: &Path) -> Result<()> {
    let output = Path::new(super::plan::value_of(planned, "-o").unwrap_or("a.out"));
    let (mut members, mut needs) = (vec![scratch.join(NOTE)], String::new());
    for (index, argument) in planned.iter().enumerate() {
        let (path, start) = (Path::new(argument), files::start_of(argument.as_ref()));
        // Two objects may have one name.
        let member = scratch.join(format!("{index}-{}.o", files::name_of(path)));
        if argument.ends_with("libclang_rt.builtins.a") {
            continue;
        } else if let Some(name) = libraries::named_by(toolchain, argument) {
            needs += &format!("-l{name}\n");
        } else if let Some(folder) = argument.strip_prefix("-L") {
            needs += &format!("-L{}\n", std::path::absolute(folder).at(folder)?.display());
        } else if path == output || path.starts_with(toolchain.folder()) {
            continue;
        } else if start.starts_with(ARCHIVE) {
            needs += &format!("{}\n", std::path::absolute(path).at(path)?.display());
        } else if start.starts_with(OBJECT) {
            files::copy(path, &member)?;
            members.push(member);
        } else if start.starts_with(BITCODE) {
            // Its symbols may have to be renamed, which only an object's can be.
            let mut clang = zig.tool("clang");
            clang.args(clang::flags(toolchain, zig, Target::SingleThreaded)?);
            process::output(clang.args(["-O2", "-c", "-xir", argument, "-o"]).arg(&member))?;
            members.push(member);
        }
    }
    files::write(&members[0], ports::object_with_section(SECTION, &needs))?;
    files::remove(output)?;
    process::run(zig.tool("ar").arg("qcs").arg(output).args(members))
}

pub fn is_one(path: &Path) -> bool {
    let holds_note = |bytes: Vec<u8>| bytes.windows(NOTE.len()).any(|part| part == NOTE.as_bytes());
    files::name_of(path).contains(".so")
        && files::start_of(path).starts_with(ARCHIVE)
        && fs::read(path).is_ok_and(holds_note)
}

/// Gives its objects, and the linker's arguments for what it needs.
pub fn unpack(zig: &Zig, library: &Path, folder: &Path) -> Result<(Vec<PathBuf>, Vec<String>)> {
    fs::create_dir_all(folder).at(folder)?;
    let library = std::path::absolute(library).at(library)?;
    process::output(zig.tool("ar").current_dir(folder).arg("x").arg(library))?;
    let note = folder.join(NOTE);
    let mut needs = Vec::new();
    for payload in Parser::new(0).parse_all(&fs::read(&note).at(&note)?).map_while(Result::ok) {
        if let Payload::CustomSection(section) = payload
            && section.name() == SECTION
        {
            needs.extend(String::from_utf8_lossy(section.data()).lines().map(String::from));
        }
    }
    files::remove(&note)?;
    Ok((files::entries(folder)?, needs))
}

/// The linker finds only `.a` files. So this gives it the path of each shared library that is named,
/// and then what that needs.
pub fn resolve(zig: &Zig, planned: &[String], scratch: &Path) -> Result<Vec<String>> {
    let (mut arguments, mut seen) = (planned.to_vec(), Vec::new());
    let mut index = 0;
    while let Some(argument) = arguments.get(index) {
        let path = match argument.strip_prefix("-l") {
            Some(name) if Port::linked_as(name).is_none() => search(&arguments, name),
            _ => Some(argument.into()),
        };
        if let Some(path) = path.filter(|path| is_one(path)) {
            arguments[index] = path.display().to_string();
            if !seen.contains(&path) {
                arguments.extend(unpack(zig, &path, &scratch.join(format!("shared-{index}")))?.1);
                seen.push(path);
            }
        }
        index += 1;
    }
    Ok(arguments)
}

fn search(arguments: &[String], name: &str) -> Option<PathBuf> {
    let folders = arguments.iter().filter_map(|argument| argument.strip_prefix("-L"));
    let in_folder =
        |folder| ["a", "so"].map(|end| Path::new(folder).join(format!("lib{name}.{end}")));
    folders.flat_map(in_folder).find(|path| path.is_file())
}
