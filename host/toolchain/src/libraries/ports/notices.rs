//! The licence texts that a game must carry. A module names what it links in a custom section.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use wasm_encoder::{CustomSection, Module};
use wasmparser::{Parser, Payload};

use super::catalogue::Port;
use crate::error::{At, Error, Result};
use crate::files;
use crate::toolchain::{Toolchain, keyed};
use crate::zig::Zig;

const SECTION: &str = "brinebox.libraries";
const OBJECT_FORMAT_VERSION: u8 = 2;

/// Among Zig's files.
const LIBC_NOTICES: &[&str] = &[
    "libc/wasi/LICENSE",
    "libc/wasi/LICENSE-MIT",
    "libc/wasi/libc-bottom-half/cloudlibc/LICENSE",
    "libc/musl/COPYRIGHT",
];
const CXX_NOTICES: &[&str] = &["libcxx/LICENSE.TXT"];

/// An object that adds these names to the section of any module that it is linked into.
pub fn label(toolchain: &Toolchain, names: &[&str]) -> Result<PathBuf> {
    let item = toolchain.item(&keyed("label", names), |item| {
        let mut object = Module::new();
        let lines = names.join("\n") + "\n";
        for (name, data) in [(SECTION, lines.as_bytes()), ("linking", &[OBJECT_FORMAT_VERSION])] {
            object.section(&CustomSection { name: name.into(), data: data.into() });
        }
        files::write(&item.join("label.o"), object.finish())
    })?;
    Ok(item.join("label.o"))
}

impl Toolchain {
    /// The notices of the libraries in a module. There are none unless `brinebox cc` linked it.
    pub fn notices(&self, module: &[u8]) -> Result<String> {
        let names = labels(module)?;
        if names.is_empty() {
            return Ok(String::new());
        }
        let zig = Zig::obtain(self)?;
        let mut text = String::from("This game includes the libraries below.\n");
        let ports = names.iter().filter_map(|name| Port::named(name));
        for port in ports.filter(|port| port.source.is_some()) {
            let title = format!("{} {} ({})", port.name, port.version, port.licence);
            text += &notice(&title, &port.root(self)?, &port.notices)?;
        }
        if names.contains("libc++") {
            text += &notice("libc++", &zig.library(""), CXX_NOTICES)?;
        }
        Ok(text + &notice("wasi-libc", &zig.library(""), LIBC_NOTICES)?)
    }
}

fn labels(module: &[u8]) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload.map_err(|cause| {
            Error::Refused(format!("it is not a WebAssembly module: {}", cause.message()))
        })?;
        if let Payload::CustomSection(section) = payload
            && section.name() == SECTION
        {
            names.extend(String::from_utf8_lossy(section.data()).lines().map(String::from));
        }
    }
    Ok(names)
}

fn notice(title: &str, root: &Path, paths: &[impl AsRef<Path>]) -> Result<String> {
    let mut text = format!("\n\n{title}\n{}\n", "#".repeat(title.len()));
    for path in paths.iter().map(|path| root.join(path)) {
        let contents = String::from_utf8_lossy(&fs::read(&path).at(&path)?).into_owned();
        // A library with no file for its licence has it in a header's comment.
        let is_header = files::has_extension(&path, &["h"]);
        let comment = contents.rsplit_once("/***").filter(|_| is_header);
        let licence = comment.and_then(|(_, rest)| rest.split_once("**/"));
        let licence = licence.map_or(&*contents, |(text, _)| text.trim_matches('*'));
        text += &format!("\n{}\n", licence.trim_end());
    }
    Ok(text)
}
