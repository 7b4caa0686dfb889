use std::ops::Range;

use wasm_encoder::SectionId;
use wasmparser::{
    BinaryReader, Data, Element, Export, FuncType, FunctionBody, Name, NameSectionReader, Operator,
    Parser, Payload, TypeRef,
};

use crate::Result;

/// The parts of a module. Nothing has validated it, so any index in them may be out of range.
#[derive(Default)]
pub struct Survey<'a> {
    pub bytes: &'a [u8],
    /// Each one's id, and the place of its contents.
    pub sections: Vec<(u8, Range<usize>)>,
    pub types: Vec<FuncType>,
    /// The index of each function's type, imports first.
    pub function_types: Vec<u32>,
    pub bodies: Vec<FunctionBody<'a>>,
    pub global_count: u32,
    pub table_count: u32,
    pub imports_table: bool,
    pub exports: Vec<Export<'a>>,
    pub elements: Vec<Element<'a>>,
    /// The place of each segment's contents.
    pub data: Vec<Range<usize>>,
    pub custom_sections: Vec<(&'a str, &'a [u8])>,
    /// Functions, with their names.
    pub names: Vec<(u32, &'a str)>,
}

impl<'a> Survey<'a> {
    pub fn of(bytes: &'a [u8]) -> Result<Self> {
        let mut survey = Self { bytes, ..Self::default() };
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            survey.sections.extend(payload.as_section());
            survey.read(payload)?;
        }
        Ok(survey)
    }

    fn read(&mut self, payload: Payload<'a>) -> wasmparser::Result<()> {
        match payload {
            Payload::TypeSection(types) => self.types = all(types.into_iter_err_on_gc_types())?,
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    match import?.ty {
                        TypeRef::Func(type_index) => self.function_types.push(type_index),
                        TypeRef::Global(_) => self.global_count += 1,
                        TypeRef::Table(_) => self.imports_table = true,
                        _ => {}
                    }
                }
            }
            Payload::FunctionSection(functions) => self.function_types.extend(all(functions)?),
            Payload::TableSection(tables) => self.table_count = tables.count(),
            Payload::GlobalSection(globals) => self.global_count += all(globals)?.len() as u32,
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::ElementSection(segments) => self.elements = all(segments)?,
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(segments) => {
                let place = |of: &Data| of.range.end - of.data.len()..of.range.end;
                self.data = all(segments)?.iter().map(place).collect();
            }
            Payload::CustomSection(section) => {
                self.custom_sections.push((section.name(), section.data()));
                if section.name() != "name" {
                    return Ok(());
                }
                let reader = BinaryReader::new(section.data(), section.data_offset());
                for part in NameSectionReader::new(reader) {
                    if let Name::Function(names) = part? {
                        self.names.extend(all(names)?.iter().map(|of| (of.index, of.name)));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn section(&self, id: SectionId) -> Option<&'a [u8]> {
        let (_, place) = self.sections.iter().find(|(found, _)| *found == u8::from(id))?;
        self.bytes.get(place.clone())
    }

    pub fn type_of(&self, function: u32) -> Option<&FuncType> {
        self.types.get(*self.function_types.get(function as usize)? as usize)
    }

    pub fn body_of(&self, function: u32) -> Option<&FunctionBody<'a>> {
        self.bodies.get(function.checked_sub(self.first_defined())? as usize)
    }

    /// The index of the function that has the first body.
    pub fn first_defined(&self) -> u32 {
        self.function_types.len().saturating_sub(self.bodies.len()) as u32
    }

    pub fn named(&self, name: &str) -> Option<u32> {
        self.names.iter().find(|(_, found)| *found == name).map(|(function, _)| *function)
    }

    pub fn exported_function(&self, name: &str) -> Option<u32> {
        let is_it = |of: &&Export| of.name == name && of.kind == wasmparser::ExternalKind::Func;
        self.exports.iter().find(is_it).map(|export| export.index)
    }

    /// Shows each instruction of a body to `visit`, with its place in the module.
    pub fn walk(
        body: &FunctionBody<'a>,
        mut visit: impl FnMut(Operator<'a>, Range<usize>) -> Result<()>,
    ) -> Result<()> {
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            let (operator, start) = operators.read_with_offset()?;
            visit(operator, start..operators.original_position())?;
        }
        Ok(())
    }
}

fn all<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> wasmparser::Result<Vec<T>> {
    items.into_iter().collect()
}
