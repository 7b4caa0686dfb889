//! Fits a game's module to a browser, which has no limiter: the limits must be in the module's own
//! types. Its memory becomes an import, so that the player sets its maximum and can share it.

use brinebox_core::module::PAGE_BYTES;
use brinebox_core::tables::{self, TableSize, TablesTooLarge};
use brinebox_core::{Limits, imports};
use serde::Serialize;
use wasm_encoder::{Encode, EntityType, Module, RawSection, SectionId, TableSection};
use wasmparser::{
    BinaryReaderError, CompositeInnerType, ImportSectionReader, MemoryType, Parser, Payload,
    RefType, TableInit, TableSectionReader, TypeRef,
};

/// What JavaScript needs in order to run a module.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The module and name of each function that it may import.
    pub imports: Vec<(&'static str, &'static str)>,
    memory_import: (String, String),
    initial_pages: u64,
    maximum_pages: u64,
    /// Whether the game runs in workers of its own, or suspends in this one.
    shared: bool,
    /// The main one included.
    threads: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum FitError {
    #[error("it uses {0}, which Brinebox does not run; build it without that feature")]
    Feature(&'static str),
    #[error(transparent)]
    Tables(#[from] TablesTooLarge),
    #[error("the module is damaged ({0}); build it again")]
    Malformed(BinaryReaderError),
}

impl From<BinaryReaderError> for FitError {
    fn from(error: BinaryReaderError) -> Self {
        Self::Malformed(error)
    }
}

#[derive(Default)]
struct ModuleParts<'a> {
    sections: Vec<RawSection<'a>>,
    imports: Option<ImportSectionReader<'a>>,
    /// With its name, if it is imported.
    memory: Option<(MemoryType, Option<(&'a str, &'a str)>)>,
    tables: Vec<(wasm_encoder::RefType, TableSize)>,
}

/// For a module that has passed [`brinebox_core::module::inspect`].
pub fn fit(module: &[u8], limits: &Limits, shared: bool) -> Result<(Vec<u8>, Plan), FitError> {
    let parts = ModuleParts::of(module)?;
    let (initial, maximum) = parts.memory.map_or((0, Some(0)), |(of, _)| (of.initial, of.maximum));
    let imported_as = parts.memory.and_then(|(_, name)| name);
    let (space, name) = imported_as.unwrap_or(("brinebox", "memory"));
    let sizes: Vec<_> = parts.tables.iter().map(|&(_, size)| size).collect();
    let shares = tables::share_out(&sizes, imported_as.map_or(1, |_| limits.threads))?;
    let plan = Plan {
        imports: imports::all().map(|(module, import)| (module, import.name)).collect(),
        memory_import: (space.into(), name.into()),
        initial_pages: initial,
        maximum_pages: maximum.unwrap_or(u64::MAX).min(limits.memory_bytes / PAGE_BYTES),
        shared,
        threads: shares.threads,
    };

    let mut fitted = Module::new();
    let mut imports = imported_as.is_none().then(|| parts.imports_with_memory(module, &plan));
    for section in &parts.sections {
        let precedes_imports = section.id <= SectionId::Type as u8;
        if let Some(data) = imports.take_if(|_| !precedes_imports) {
            fitted.section(&RawSection { id: SectionId::Import as u8, data: &data });
        }
        if section.id == SectionId::Table as u8 {
            fitted.section(&parts.tables_with(&shares.maxima));
        } else if section.id != SectionId::Memory as u8
            && (section.id != SectionId::Import as u8 || imported_as.is_some())
        {
            fitted.section(section);
        }
    }
    Ok((fitted.finish(), plan))
}

impl<'a> ModuleParts<'a> {
    fn of(module: &'a [u8]) -> Result<Self, FitError> {
        let mut parts = Self::default();
        for payload in Parser::new(0).parse_all(module) {
            let payload = payload?;
            if let Some((id, range)) = payload.as_section() {
                let data = module.get(range).unwrap_or_default();
                parts.sections.push(RawSection { id, data });
            }
            match payload {
                Payload::TypeSection(groups) => {
                    let is_function = |kind| matches!(kind, CompositeInnerType::Func(_));
                    for group in groups {
                        if !group?.into_types().all(|of| is_function(of.composite_type.inner)) {
                            return Err(FitError::Feature("garbage collection"));
                        }
                    }
                }
                Payload::ImportSection(imports) => {
                    for import in parts.imports.insert(imports).clone().into_imports() {
                        let import = import?;
                        if let TypeRef::Memory(memory) = import.ty {
                            parts.add_memory(memory, Some((import.module, import.name)))?;
                        }
                    }
                }
                Payload::MemorySection(memories) => {
                    memories.into_iter().try_for_each(|memory| parts.add_memory(memory?, None))?;
                }
                Payload::TableSection(tables) => parts.add_tables(tables)?,
                _ => {}
            }
        }
        Ok(parts)
    }

    fn add_memory(
        &mut self,
        memory: MemoryType,
        name: Option<(&'a str, &'a str)>,
    ) -> Result<(), FitError> {
        match self.memory.replace((memory, name)) {
            Some(_) => Err(FitError::Feature("several memories")),
            None if memory.memory64 => Err(FitError::Feature("64-bit memory")),
            None => Ok(()),
        }
    }

    fn add_tables(&mut self, tables: TableSectionReader) -> Result<(), FitError> {
        for table in tables {
            let wasmparser::Table { ty, init } = table?;
            let is_plain = matches!(init, TableInit::RefNull) && !ty.table64 && !ty.shared;
            let element_type = match ty.element_type {
                RefType::FUNCREF if is_plain => wasm_encoder::RefType::FUNCREF,
                RefType::EXTERNREF if is_plain => wasm_encoder::RefType::EXTERNREF,
                _ => return Err(FitError::Feature("typed or 64-bit tables")),
            };
            self.tables.push((element_type, ty.into()));
        }
        Ok(())
    }

    fn tables_with(&self, maxima: &[u64]) -> TableSection {
        let mut section = TableSection::new();
        for (&(element_type, size), &most) in self.tables.iter().zip(maxima) {
            let (minimum, maximum, table64, shared) = (size.initial, Some(most), false, false);
            section.table(wasm_encoder::TableType {
                element_type,
                minimum,
                maximum,
                table64,
                shared,
            });
        }
        section
    }

    /// The contents of the import section, with the plan's memory added.
    fn imports_with_memory(&self, module: &[u8], plan: &Plan) -> Vec<u8> {
        let (count, entries) = self.imports.as_ref().map_or((0, &[][..]), |imports| {
            (imports.count(), &module[imports.original_position()..imports.range().end])
        });
        let mut data = Vec::new();
        (count + 1).encode(&mut data);
        data.extend(entries);
        plan.memory_import.0.encode(&mut data);
        plan.memory_import.1.encode(&mut data);
        let memory = wasm_encoder::MemoryType {
            minimum: plan.initial_pages,
            maximum: Some(plan.maximum_pages),
            memory64: false,
            shared: plan.shared,
            page_size_log2: None,
        };
        EntityType::Memory(memory).encode(&mut data);
        data
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(text: &str, shared: bool) -> Result<Vec<u8>, FitError> {
        Ok(fit(&wat::parse_str(text).unwrap(), &Limits::default(), shared)?.0)
    }

    #[test]
    fn memory_becomes_an_import_and_everything_that_grows_gets_a_maximum() {
        for imports in ["", r#"(import "a" "b" (func))"#] {
            let before = format!("(module {imports} (func) (table 1 funcref) (memory 2))");
            let after = format!(
                r#"(module {imports} (import "brinebox" "memory" (memory 2 32768 shared))
                   (func) (table 1 8388608 funcref))"#
            );
            assert_eq!(fitted(&before, true).unwrap(), wat::parse_str(after).unwrap());
        }
    }

    #[test]
    fn ways_around_the_memory_limit_are_refused() {
        let many_tables = "(table 1 funcref)".repeat(17);
        let ways = ["(memory 1) (memory 1)", "(memory i64 1)", "(type (array i8))"];
        for way in ways.into_iter().chain(["(table 9000000 funcref)", &many_tables]) {
            assert!(fitted(&format!("(module {way})"), false).is_err(), "{way}");
        }
    }
}
