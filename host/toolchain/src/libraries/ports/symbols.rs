//! Changing the symbols of a finished archive, which is much quicker than compiling it again.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use wasm_encoder::{CustomSection, Encode, Module, RawSection, SectionId};
use wasmparser::{BinaryReader, Parser, Payload, SymbolFlags, TypeRef};

use super::pattern;
use crate::error::{At, Error, Result};
use crate::toolchain::{Toolchain, keyed};
use crate::zig::Zig;
use crate::{files, process};

const SYMBOL_TABLE: u8 = 8;
const DATA_SYMBOL: u8 = 1;
const SECTION_SYMBOL: u8 = 3;

#[derive(Debug)]
pub enum Changes<'a> {
    /// Games were written against shared libraries. So a game's own definition takes precedence,
    /// and the library's inner names, which are given a prefix, do not meet the game's at all.
    AsIfShared { exports: &'a [String], hidden_as: &'a str },
    /// Patterns and their replacements. The first that matches applies.
    Renamed(&'a [(&'a String, &'a String)]),
}

/// A copy of an archive of the toolchain's, with the changes.
pub fn changed(
    toolchain: &Toolchain,
    zig: &Zig,
    archive: &Path,
    changes: &Changes,
) -> Result<PathBuf> {
    let name = files::name_of(archive).into_owned();
    let key = keyed(name.trim_end_matches(".a"), [format!("{archive:?} {changes:?}")]);
    let item = toolchain.item(&key, |item| {
        process::output(zig.tool("ar").current_dir(item).arg("x").arg(archive))?;
        let objects = files::entries(item)?;
        change_objects(&objects, changes)?;
        let members = objects.iter().filter_map(|path| path.file_name());
        process::output(zig.tool("ar").current_dir(item).args(["rcs", &name]).args(members))?;
        objects.iter().try_for_each(|path| fs::remove_file(path).at(path))
    })?;
    Ok(item.join(name))
}

fn change_objects(paths: &[PathBuf], changes: &Changes) -> Result<()> {
    let mut defined = HashSet::new();
    for path in paths {
        rewrite_file(path, &mut |name, flags| {
            if !flags.intersects(SymbolFlags::UNDEFINED | SymbolFlags::BINDING_LOCAL) {
                defined.insert(name.to_owned());
            }
            name.into()
        })?;
    }
    let mut change = |name: &str, flags: &mut SymbolFlags| match changes {
        _ if flags.contains(SymbolFlags::BINDING_LOCAL) => name.into(),
        Changes::AsIfShared { exports, hidden_as } => {
            if !flags.contains(SymbolFlags::UNDEFINED) {
                flags.insert(SymbolFlags::BINDING_WEAK);
            }
            // Names with two underscores are the compiler's, and shared with the whole module.
            let is_inner = defined.contains(name) && !name.starts_with("__");
            let is_hidden = is_inner && !exports.is_empty() && !pattern::matches_any(exports, name);
            format!("{}{name}", if is_hidden { hidden_as } else { "" })
        }
        Changes::Renamed(renames) => renames
            .iter()
            .find_map(|(from, to)| Some(to.replace('*', pattern::capture(from, name)?)))
            .unwrap_or_else(|| name.into()),
    };
    paths.iter().try_for_each(|path| files::write(path, rewrite_file(path, &mut change)?))
}

/// Gives a symbol's new name, and may change its flags.
pub type Change<'a> = dyn FnMut(&str, &mut SymbolFlags) -> String + 'a;

pub fn rewrite_file(path: &Path, change: &mut Change) -> Result<Vec<u8>> {
    rewrite(&fs::read(path).at(path)?, change).map_err(|cause| {
        Error::Refused(format!("cannot read the symbols of {}: {cause}", path.display()))
    })
}

/// Relocations count from the start of their own section, so they are not disturbed.
fn rewrite(object: &[u8], change: &mut Change) -> wasmparser::Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(object) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else { continue };
        match payload {
            Payload::CustomSection(section) if section.name() == "linking" => {
                let data = rewrite_linking(section.data(), change)?.into();
                module.section(&CustomSection { name: "linking".into(), data })
            }
            _ if id == SectionId::Import as u8 => {
                module.section(&RawSection { id, data: &rewrite_imports(&object[range], change)? })
            }
            _ => module.section(&RawSection { id, data: &object[range] }),
        };
    }
    Ok(module.finish())
}

/// An undefined function is named by its import.
fn rewrite_imports(section: &[u8], change: &mut Change) -> wasmparser::Result<Vec<u8>> {
    let (mut reader, mut out) = (BinaryReader::new(section, 0), Vec::new());
    for _ in 0..copy_number(&mut reader, &mut out)? {
        let (module, name) = (reader.read_string()?, reader.read_string()?);
        module.encode(&mut out);
        match module {
            "env" => change(name, &mut SymbolFlags::UNDEFINED.clone()).encode(&mut out),
            _ => name.encode(&mut out),
        }
        let start = reader.current_position();
        reader.read::<TypeRef>()?;
        out.extend(&section[start..reader.current_position()]);
    }
    Ok(out)
}

fn rewrite_linking(section: &[u8], change: &mut Change) -> wasmparser::Result<Vec<u8>> {
    let (mut reader, mut out) = (BinaryReader::new(section, 0), Vec::new());
    let _version = copy_number(&mut reader, &mut out)?;
    while !reader.eof() {
        let (kind, size) = (reader.read_u8()?, reader.read_var_u32()?);
        let part = reader.read_bytes(size as usize)?;
        out.push(kind);
        match kind {
            SYMBOL_TABLE => rewrite_symbol_table(part, change)?.encode(&mut out),
            _ => part.encode(&mut out),
        }
    }
    Ok(out)
}

fn rewrite_symbol_table(table: &[u8], change: &mut Change) -> wasmparser::Result<Vec<u8>> {
    let (mut reader, mut out) = (BinaryReader::new(table, 0), Vec::new());
    for _ in 0..copy_number(&mut reader, &mut out)? {
        let kind = reader.read_u8()?;
        let mut flags = SymbolFlags::from_bits_retain(reader.read_var_u32()?);
        let is_defined = !flags.contains(SymbolFlags::UNDEFINED);
        let has_name = is_defined || flags.contains(SymbolFlags::EXPLICIT_NAME);
        let (numbers_before, has_name, numbers_after) = match kind {
            DATA_SYMBOL => (0, true, if is_defined { 3 } else { 0 }),
            SECTION_SYMBOL => (1, false, 0),
            _ => (1, has_name, 0),
        };
        let mut rest = Vec::new();
        for _ in 0..numbers_before {
            copy_number(&mut reader, &mut rest)?;
        }
        if has_name {
            change(reader.read_string()?, &mut flags).encode(&mut rest);
        }
        for _ in 0..numbers_after {
            copy_number(&mut reader, &mut rest)?;
        }
        out.push(kind);
        flags.bits().encode(&mut out);
        out.extend(rest);
    }
    Ok(out)
}

fn copy_number(reader: &mut BinaryReader, out: &mut Vec<u8>) -> wasmparser::Result<u32> {
    reader.read_var_u32().inspect(|number| number.encode(out))
}
