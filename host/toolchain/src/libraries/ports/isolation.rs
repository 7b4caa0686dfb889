//! Giving a shared library's objects names of their own, so that several can be in one module.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use wasmparser::{KnownCustom, Linking, Parser, Payload, SymbolFlags, SymbolInfo};

use super::symbols::rewrite_file;
use crate::error::{At, Error, Result};
use crate::files;

#[derive(Default)]
pub struct Isolated {
    pub exports: Vec<Export>,
    pub has_constructors: bool,
}

pub struct Export {
    pub name: String,
    /// What the linker now knows it by.
    pub symbol: String,
    pub is_function: bool,
}

/// Changes the objects in place.
pub fn isolate(objects: &[PathBuf], prefix: &str) -> Result<Isolated> {
    let mut library = Isolated::default();
    for path in objects {
        library.read(&fs::read(path).at(path)?, prefix).map_err(|cause| {
            Error::Refused(format!("cannot read the symbols of {}: {cause}", path.display()))
        })?;
    }
    let own: BTreeMap<_, _> =
        library.exports.drain(..).map(|one| (one.name.clone(), one)).collect();
    let mut change = |name: &str, flags: &mut SymbolFlags| match own.get(name) {
        Some(export) if !flags.contains(SymbolFlags::BINDING_LOCAL) => export.symbol.clone(),
        _ => name.into(),
    };
    objects.iter().try_for_each(|path| files::write(path, rewrite_file(path, &mut change)?))?;
    // For WebAssembly, clang hides whatever is not marked, so visibility says nothing.
    library.exports.extend(own.into_values());
    Ok(library)
}

impl Isolated {
    fn read(&mut self, object: &[u8], prefix: &str) -> wasmparser::Result<()> {
        for payload in Parser::new(0).parse_all(object) {
            let Payload::CustomSection(section) = payload? else { continue };
            let KnownCustom::Linking(linking) = section.as_known() else { continue };
            for part in linking {
                match part? {
                    Linking::InitFuncs(functions) => self.has_constructors |= functions.count() > 0,
                    Linking::SymbolTable(symbols) => {
                        for symbol in symbols {
                            self.exports.extend(own_definition(symbol?, prefix));
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

/// The compiler's names, and C++'s inline functions and types, are shared with the whole module.
fn own_definition(symbol: SymbolInfo, prefix: &str) -> Option<Export> {
    let (flags, name, is_function) = match symbol {
        SymbolInfo::Func { flags, name, .. } => (flags, name?, true),
        SymbolInfo::Data { flags, name, .. } => (flags, name, false),
        _ => return None,
    };
    let is_shared = name.starts_with("__")
        || name.starts_with("_Z") && flags.contains(SymbolFlags::BINDING_WEAK);
    let is_defined = !flags.intersects(SymbolFlags::UNDEFINED | SymbolFlags::BINDING_LOCAL);
    (is_defined && !is_shared).then(|| Export {
        name: name.into(),
        symbol: format!("{prefix}{name}"),
        is_function,
    })
}
