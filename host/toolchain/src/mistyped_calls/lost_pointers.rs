//! Where a file calls a function by a wrong declaration, the linker makes that file's pointers to it
//! null. A link that keeps its relocations says where they are, though it is too large to use itself.

use std::ops::Range;

use brinebox_rewrite::{Editor, Result, Survey};
use wasmparser::{KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo};

use super::direct::STUB_PREFIX;

pub struct LostPointer<'a> {
    /// The function that it should lead to.
    pub name: &'a str,
    /// In the module that has the relocations.
    offset: usize,
    is_in_code: bool,
}

/// `relocated` was linked with `--emit-relocs`.
pub fn lost_pointers<'a>(relocated: &Survey<'a>) -> Result<Vec<LostPointer<'a>>> {
    let (mut symbols, mut lost) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(relocated.bytes) {
        let Payload::CustomSection(section) = payload? else { continue };
        match section.as_known() {
            KnownCustom::Linking(parts) => {
                for part in parts {
                    if let Linking::SymbolTable(table) = part? {
                        symbols = table.into_iter().collect::<wasmparser::Result<_>>()?;
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let (_, section) = &relocated.sections[relocations.section_index() as usize];
                // The linker counts those of a weak function that is absent, and does not write them.
                for entry in relocations.entries().into_iter().map_while(|entry| entry.ok()) {
                    let is_in_code = entry.ty == RelocationType::TableIndexSleb;
                    if (is_in_code || entry.ty == RelocationType::TableIndexI32)
                        && let Some(SymbolInfo::Func { name: Some(stub), .. }) =
                            symbols.get(entry.index as usize)
                        && let Some(name) = stub.strip_prefix(STUB_PREFIX)
                    {
                        let offset = section.start + entry.offset as usize;
                        lost.push(LostPointer { name, offset, is_in_code });
                    }
                }
            }
            _ => {}
        }
    }
    Ok(lost)
}

pub fn restore(
    survey: &Survey,
    relocated: &[u8],
    editor: &mut Editor,
    mut pointer_to: impl FnMut(u32) -> u32,
) -> Result<()> {
    let twin = Survey::of(relocated)?;
    let bodies = |of: &Survey| of.bodies.iter().map(|body| body.range()).collect::<Vec<_>>();
    let (twins_bodies, bodies) = (bodies(&twin), bodies(survey));
    for LostPointer { name, offset, is_in_code } in lost_pointers(&twin)? {
        let Some(pointer) = survey.exported_function(name).map(&mut pointer_to) else { continue };
        if is_in_code && let Some(at) = same_place(offset, &twins_bodies, &bodies) {
            // The whole `i32.const`.
            editor.overwrite(at - 1..at + 5, |code| {
                code.i32_const(pointer.cast_signed());
            })?;
        } else if let Some(at) = same_place(offset, &twin.data, &survey.data) {
            editor.overwrite_bytes(at, &pointer.to_le_bytes());
        }
    }
    Ok(())
}

/// From a place in one module's bodies or segments, to that in the other's.
fn same_place(offset: usize, from: &[Range<usize>], to: &[Range<usize>]) -> Option<usize> {
    let (from, to) = from.iter().zip(to).find(|(part, _)| part.contains(&offset))?;
    (from.len() == to.len()).then(|| to.start + offset - from.start)
}
