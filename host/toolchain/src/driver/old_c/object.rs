//! The symbol table of a WebAssembly object.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use wasmparser::{KnownCustom, Linking, Parser, Payload, SymbolFlags, SymbolInfo};

use super::Unit;
use crate::error::Result;
use crate::files;

const WEAK: u8 = SymbolFlags::BINDING_WEAK.bits() as u8;

pub struct Object {
    bytes: Vec<u8>,
    /// Those that it defines for other files.
    symbols: Vec<Symbol>,
}

struct Symbol {
    name: String,
    kind: Kind,
    /// Where the low bits of its flags are.
    flags_at: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Function,
    Zeroed { size: u32 },
    Initialised,
}

impl Unit for Object {
    fn flags(_: bool) -> &'static [&'static str] {
        &[]
    }

    fn read(bytes: Vec<u8>) -> Result<Self, String> {
        let symbols = definitions(&bytes).map_err(|cause| cause.to_string())?;
        Ok(Self { bytes, symbols })
    }

    fn functions(&self) -> BTreeSet<String> {
        let is_wanted = |symbol: &&Symbol| symbol.kind == Kind::Function && !self.is_weak(symbol);
        self.symbols.iter().filter(is_wanted).map(|symbol| symbol.name.clone()).collect()
    }

    fn weakened(mut self, functions: &BTreeSet<String>, merges_globals: bool) -> Vec<u8> {
        for symbol in &self.symbols {
            let is_common = merges_globals && matches!(symbol.kind, Kind::Zeroed { .. });
            if is_common || functions.contains(&symbol.name) {
                self.bytes[symbol.flags_at] |= WEAK;
            }
        }
        self.bytes
    }
}

impl Object {
    fn is_weak(&self, symbol: &Symbol) -> bool {
        self.bytes[symbol.flags_at] & WEAK != 0
    }
}

/// Of weak variables the linker takes the first, and of common ones it should take the largest.
/// Where those differ, this puts among its arguments a copy of the object with that one made strong.
pub fn with_largest_variables(arguments: &mut [OsString], scratch: &Path) -> Result<()> {
    let read = |(position, path): (usize, &OsString)| {
        let is_input = files::has_extension(path.as_ref(), &["o", "obj"]);
        Some((position, Object::read(is_input.then(|| fs::read(path).ok())??).ok()?))
    };
    let mut objects: Vec<_> = arguments.iter().enumerate().filter_map(read).collect();
    // By name: the largest size so far, and where to make it strong if it is not the first.
    let mut largest = BTreeMap::<&str, (u32, Option<(usize, usize)>)>::new();
    for (index, (_, object)) in objects.iter().enumerate() {
        for symbol in &object.symbols {
            let (size, place) = match symbol.kind {
                Kind::Zeroed { size } if object.is_weak(symbol) => {
                    (size, Some((index, symbol.flags_at)))
                }
                _ => (u32::MAX, None),
            };
            let best = largest.entry(&symbol.name).or_insert((size, None));
            if size > best.0 {
                *best = (size, place);
            }
        }
    }
    for (index, flags_at) in largest.into_values().filter_map(|best| best.1).collect::<Vec<_>>() {
        let (position, object) = &mut objects[index];
        object.bytes[flags_at] &= !WEAK;
        let name = Path::new(&arguments[*position]).file_name().unwrap_or_default();
        let copy = scratch.join(position.to_string()).join(name);
        files::write(&copy, &object.bytes)?;
        arguments[*position] = copy.into();
    }
    Ok(())
}

fn definitions(object: &[u8]) -> wasmparser::Result<Vec<Symbol>> {
    let (mut table, mut segments) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(object) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Linking(linking) = section.as_known() else { continue };
        for part in linking {
            match part? {
                Linking::SymbolTable(symbols) => {
                    table = symbols.into_iter_with_offsets().collect::<Result<_, _>>()?;
                }
                Linking::SegmentInfo(list) => {
                    segments = list.into_iter().collect::<Result<_, _>>()?;
                }
                _ => {}
            }
        }
    }
    let is_zeroed =
        |index| segments.get(index as usize).is_some_and(|s| s.name.starts_with(".bss"));
    let definition = |(offset, symbol): (usize, SymbolInfo)| {
        let (flags, name, kind) = match symbol {
            SymbolInfo::Func { flags, name, .. } => (flags, name?, Kind::Function),
            SymbolInfo::Data { flags, name, symbol: Some(data) } if is_zeroed(data.index) => {
                (flags, name, Kind::Zeroed { size: data.size })
            }
            SymbolInfo::Data { flags, name, .. } => (flags, name, Kind::Initialised),
            _ => return None,
        };
        let is_shared = !flags.intersects(SymbolFlags::BINDING_LOCAL | SymbolFlags::UNDEFINED);
        // A symbol starts with its kind, then its flags.
        is_shared.then(|| Symbol { name: name.into(), kind, flags_at: offset + 1 })
    };
    Ok(table.into_iter().filter_map(definition).collect())
}
