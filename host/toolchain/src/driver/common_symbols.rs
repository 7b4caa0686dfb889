//! `-fcommon`, on which old C relies when it defines a variable in a header.
//!
//! WebAssembly objects have no common symbols, and clang crashes when asked for one. Weak symbols
//! are merged in the same way, so each global that starts as zero is made weak once it is compiled.

use std::fs;
use std::path::Path;

use wasmparser::{KnownCustom, Linking, Parser, Payload, Segment, SymbolFlags, SymbolInfo};

use crate::error::{At, Error, Result};

pub fn weaken(path: &Path) -> Result<()> {
    let mut object = fs::read(path).at(path)?;
    let symbols = zeroed_globals(&object).map_err(|cause| {
        Error::Refused(format!("cannot apply -fcommon to {}: {cause}", path.display()))
    })?;
    for offset in symbols {
        // A symbol starts with its kind, then the low bits of its flags.
        object[offset + 1] |= SymbolFlags::BINDING_WEAK.bits() as u8;
    }
    fs::write(path, object).at(path)
}

/// Where each lies in the symbol table.
fn zeroed_globals(object: &[u8]) -> wasmparser::Result<Vec<usize>> {
    let mut symbols: Vec<(usize, SymbolInfo)> = Vec::new();
    let mut segments: Vec<Segment> = Vec::new();
    for payload in Parser::new(0).parse_all(object) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Linking(linking) = section.as_known() else { continue };
        for part in linking {
            match part? {
                Linking::SymbolTable(table) => {
                    symbols = table.into_iter_with_offsets().collect::<Result<_, _>>()?;
                }
                Linking::SegmentInfo(list) => {
                    segments = list.into_iter().collect::<Result<_, _>>()?
                }
                _ => {}
            }
        }
    }
    let is_zeroed =
        |index| segments.get(index as usize).is_some_and(|s| s.name.starts_with(".bss"));
    symbols.retain(|(_, symbol)| match symbol {
        SymbolInfo::Data { flags, symbol: Some(data), .. } => {
            !flags.contains(SymbolFlags::BINDING_LOCAL) && is_zeroed(data.index)
        }
        _ => false,
    });
    Ok(symbols.into_iter().map(|(offset, _)| offset).collect())
}
