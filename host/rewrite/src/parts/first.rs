use std::collections::HashMap;

use wasm_encoder::{
    ConstExpr, ElementSection, Elements, Encode, EntityType, ExportKind, ExportSection, Function,
    Module, RawSection, SectionId,
};
use wasmparser::ExternalKind;

use super::encoding::{CALLEE_TYPE, Functions, common, table_of, write_section};
use super::outline::Outline;
use super::{LOAD, START, Slot};
use crate::entries::Entries;
use crate::{Error, Result, push_locals};

/// Two `i32`, and no result.
const LOAD_TYPE: &[u8] = &[0x60, 2, 0x7f, 0x7f, 0];

struct First<'a> {
    outline: &'a Outline<'a>,
    functions: Functions<'a>,
    /// It follows the module's own imports, which keep their indices.
    load: u32,
    /// By table and type.
    stubs: HashMap<(u32, u32), u32>,
}

pub fn encode(outline: &Outline) -> Result<Vec<u8>> {
    let (survey, load) = (outline.survey, outline.survey.first_defined());
    let members = Vec::from_iter(outline.first_functions.iter().copied());
    let mut functions = Functions::of(outline, &members, load + 1)?;
    functions.used_types.extend(&survey.function_types[..load as usize]);
    let mut first = First { outline, functions, load, stubs: HashMap::new() };
    let (elements, exports) = (first.elements()?, first.exports()?);

    let (mut types, mut imports) = (first.functions.types(), Entries::default());
    types.push().extend(LOAD_TYPE);
    let entry = imports.push();
    LOAD.0.encode(entry);
    LOAD.1.encode(entry);
    EntityType::Function(outline.types.len() as u32).encode(entry);
    let imports = imports.added_to(survey.section(SectionId::Import).unwrap_or(&[0]))?;

    let (mut tables, mut variables) = (Entries::default(), Entries::default());
    outline.tables.iter().for_each(|&bytes| tables.push().extend(bytes));
    tables.push().extend(table_of(outline.function_count()));
    outline.variables.iter().for_each(|&(bytes, _)| variables.push().extend(bytes));
    let callee = variables.push();
    callee.extend(CALLEE_TYPE);
    ConstExpr::i32_const(0).encode(callee);

    let copy_section = |module: &mut Module, id: SectionId| {
        survey.section(id).map(|data| module.section(&RawSection { id: id.into(), data }));
    };
    let mut module = Module::new();
    write_section(&mut module, SectionId::Type, &types)?;
    module.section(&RawSection { id: SectionId::Import.into(), data: &imports });
    write_section(&mut module, SectionId::Function, &first.functions.declarations)?;
    write_section(&mut module, SectionId::Table, &tables)?;
    copy_section(&mut module, SectionId::Memory);
    copy_section(&mut module, SectionId::Tag);
    write_section(&mut module, SectionId::Global, &variables)?;
    module.section(&exports).section(&elements);
    copy_section(&mut module, SectionId::DataCount);
    write_section(&mut module, SectionId::Code, &first.functions.code)?;
    copy_section(&mut module, SectionId::Data);
    Ok(first.functions.finish(module))
}

impl First<'_> {
    /// For an import, or one of this part's own functions.
    fn index_of(&self, function: u32) -> Option<u32> {
        (function < self.load).then_some(function).or(self
            .functions
            .indices
            .get(&function)
            .copied())
    }

    fn exports(&self) -> Result<ExportSection> {
        let (outline, mut exports) = (self.outline, ExportSection::new());
        let index_of = |function| self.index_of(function).ok_or(Error::Missing);
        for export in &outline.exports {
            match export.kind {
                ExternalKind::Memory => exports.export(export.name, ExportKind::Memory, 0),
                _ => exports.export(export.name, ExportKind::Func, index_of(export.index)?),
            };
        }
        if let Some(start) = outline.start {
            exports.export(START, ExportKind::Func, index_of(start)?);
        }
        for export in common(outline) {
            exports.export(&export.name, export.kind, export.index);
        }
        Ok(exports)
    }

    fn elements(&mut self) -> Result<ElementSection> {
        let outline = self.outline;
        let own = outline.entries.iter().map(|(&slot, &function)| (slot, function));
        let links = (0..outline.function_count()).map(|it| ((outline.link_table(), it), it));
        let mut entries: Vec<(Slot, u32)> = Vec::new();
        for (slot, function) in own.chain(links) {
            let index = self.index_of(function).map_or_else(|| self.stub(slot.0, function), Ok)?;
            entries.push((slot, index));
        }
        let mut elements = ElementSection::new();
        for run in entries.chunk_by(|(last, _), (next, _)| *next == (last.0, last.1 + 1)) {
            let ((table, start), _) = run[0];
            let functions = Elements::Functions(run.iter().map(|&(_, index)| index).collect());
            elements.active(Some(table), &ConstExpr::i32_const(start.cast_signed()), functions);
        }
        Ok(elements)
    }

    /// It has the function's own type, so a mistyped call traps as it would have.
    fn stub(&mut self, table: u32, function: u32) -> Result<u32> {
        let (outline, type_index) = (self.outline, self.outline.type_of(function)?);
        if let Some(&stub) = self.stubs.get(&(table, type_index)) {
            return Ok(stub);
        }
        let parameters = outline.survey.type_of(function).ok_or(Error::Missing)?.params().len();
        let mut body = Function::new([]);
        push_locals(&mut body.instructions(), parameters)
            .i32_const(table.cast_signed())
            .global_get(outline.callee())
            .call(self.load)
            .global_get(outline.callee())
            .return_call_indirect(table, type_index)
            .end();
        let stub =
            self.functions.add("(waiting for the compiler)", type_index, &body.into_raw_body());
        self.stubs.insert((table, type_index), stub);
        Ok(stub)
    }
}
