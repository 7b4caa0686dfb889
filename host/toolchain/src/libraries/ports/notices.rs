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
        files::write(
            &item.join("label.o"),
            object_with_section(SECTION, &(names.join("\n") + "\n")),
        )
    })?;
    Ok(item.join("label.o"))
}

/// An object that has nothing else.
pub fn object_with_section(name: &str, text: &str) -> Vec<u8> {
    let mut object = Module::new();
    for (name, data) in [(name, text.as_bytes()), ("linking", &[OBJECT_FORMAT_VERSION])] {
        object.section(&CustomSection { name: name.into(), data: data.into() });
    }
    object.finish()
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
        let mut comments = contents.split("/*").filter_map(|rest| Some(rest.split_once("*/")?.0));
        let comment = comments.find(|text| text.contains("Permission is hereby granted"));
        let comment = comment.filter(|_| files::has_extension(&path, &["h"]));
        let licence = comment.map_or(&*contents, |text| text.trim_matches('*'));
        text += &format!("\n{}\n", licence.trim_end());
    }
    Ok(text)
}
