use std::collections::HashMap;
use std::ops::Range;

use wasm_encoder::{
    ConstExpr, CustomSection, Encode, ExportKind, Function, GlobalType, InstructionSink, Module,
    RawSection, RefType, SectionId, TableType, ValType,
};
use wasmparser::{BinaryReader, ExternalKind};

use crate::entries::Entries;
use crate::{Error, Result, Survey, push_locals};

const NOP: u8 = 0x01;
const FUNCTION_TYPE: u8 = 0x60;
const FUNCTION_NAMES: u8 = 1;
/// An active segment of functions, that names its table.
const TABLE_SEGMENT: u8 = 2;

const ORDER: [SectionId; 13] = {
    use SectionId::*;
    [
        Type, Import, Function, Table, Memory, Tag, Global, Export, Start, Element, DataCount,
        Code, Data,
    ]
};

pub struct Editor<'a> {
    survey: &'a Survey<'a>,
    bytes: Vec<u8>,
    entries: HashMap<u8, Entries>,
    names: Entries,
    custom_sections: Vec<CustomSection<'a>>,
    dropped: &'a [&'a str],
}

impl<'a> Editor<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let (entries, names, custom_sections) = Default::default();
        Self { survey, bytes: survey.bytes.to_vec(), entries, names, custom_sections, dropped: &[] }
    }

    /// The new entry's index, and where to encode it.
    fn add(&mut self, section: SectionId, existing: usize) -> (u32, &mut Vec<u8>) {
        let entries = self.entries.entry(section.into()).or_default();
        let first = if entries.replaces { 0 } else { existing as u32 };
        (first + entries.count, entries.push())
    }

    pub fn add_type(&mut self, parameters: &[ValType], results: &[ValType]) -> u32 {
        let (index, entry) = self.add(SectionId::Type, self.survey.types.len());
        entry.push(FUNCTION_TYPE);
        parameters.encode(entry);
        results.encode(entry);
        index
    }

    pub fn add_function(&mut self, name: &str, type_index: u32, body: &Function) -> u32 {
        body.encode(self.add(SectionId::Code, 0).1);
        self.declare_function(name, type_index)
    }

    fn declare_function(&mut self, name: &str, type_index: u32) -> u32 {
        let (index, entry) = self.add(SectionId::Function, self.survey.function_types.len());
        type_index.encode(entry);
        self.name_function(index, name);
        index
    }

    fn name_function(&mut self, index: u32, name: &str) {
        let entry = self.names.push();
        index.encode(entry);
        name.encode(entry);
    }

    /// It must come before any function is added.
    pub fn rename_functions(&mut self, rename: impl Fn(&str) -> &str) {
        self.names.replaces = true;
        self.survey.names.iter().for_each(|(index, name)| self.name_function(*index, rename(name)));
    }

    /// Has every call of a function go to the one that `wrapper` makes. That is given the index of a
    /// copy of the function, as it has been edited so far.
    pub fn wrap(
        &mut self,
        name: &str,
        function: u32,
        wrapper: impl FnOnce(u32) -> Function,
    ) -> Result<()> {
        let survey = self.survey;
        let (body, signature) =
            survey.body_of(function).zip(survey.type_of(function)).ok_or(Error::Missing)?;
        let (type_index, copy) =
            (survey.function_types[function as usize], self.bytes[body.range()].to_vec());
        copy.as_slice().encode(self.add(SectionId::Code, 0).1);
        let copy = self.declare_function(name, type_index);
        let wrapper = self.add_function(name, type_index, &wrapper(copy));
        self.overwrite(body.get_operators_reader()?.original_position()..body.range().end, |code| {
            push_locals(code, signature.params().len()).call(wrapper).end();
        })
    }

    /// A variable that each thread has one of, which starts as zero.
    pub fn add_global(&mut self, val_type: ValType) -> u32 {
        let (index, entry) = self.add(SectionId::Global, self.survey.global_count as usize);
        GlobalType { val_type, mutable: true, shared: false }.encode(entry);
        match val_type {
            ValType::I64 => ConstExpr::i64_const(0),
            ValType::F32 => ConstExpr::f32_const(0.0.into()),
            ValType::F64 => ConstExpr::f64_const(0.0.into()),
            _ => ConstExpr::i32_const(0),
        }
        .encode(entry);
        index
    }

    pub fn add_table(&mut self, size: u64) -> u32 {
        let (index, entry) = self.add(SectionId::Table, self.survey.table_count as usize);
        let (element_type, minimum, maximum) = (RefType::FUNCREF, size, Some(size));
        TableType { element_type, minimum, maximum, table64: false, shared: false }.encode(entry);
        index
    }

    pub fn add_elements(&mut self, table: u32, start: u32, functions: &[u32]) {
        let entry = self.add(SectionId::Element, 0).1;
        entry.push(TABLE_SEGMENT);
        table.encode(entry);
        ConstExpr::i32_const(start.cast_signed()).encode(entry);
        entry.push(0);
        functions.encode(entry);
    }

    /// With their elements.
    pub fn remove_tables(&mut self) {
        for section in [SectionId::Table, SectionId::Element] {
            self.entries.entry(section.into()).or_default().replaces = true;
        }
    }

    pub fn add_export(&mut self, name: &str, kind: ExportKind, index: u32) {
        let entry = self.add(SectionId::Export, 0).1;
        name.encode(entry);
        kind.encode(entry);
        index.encode(entry);
    }

    pub fn retain_exports(&mut self, keep: impl Fn(&str) -> bool) {
        self.entries.entry(SectionId::Export.into()).or_default().replaces = true;
        for export in self.survey.exports.iter().filter(|export| keep(export.name)) {
            let kind = match export.kind {
                ExternalKind::Func | ExternalKind::FuncExact => ExportKind::Func,
                ExternalKind::Table => ExportKind::Table,
                ExternalKind::Memory => ExportKind::Memory,
                ExternalKind::Global => ExportKind::Global,
                ExternalKind::Tag => ExportKind::Tag,
            };
            self.add_export(export.name, kind, export.index);
        }
    }

    pub fn add_custom_section(&mut self, name: &'a str, data: Vec<u8>) {
        self.custom_sections.push(CustomSection { name: name.into(), data: data.into() });
    }

    pub fn remove_custom_sections(&mut self, names: &'a [&'a str]) {
        self.dropped = names;
    }

    /// Puts other instructions in this place. They end it, as what follows may expect.
    pub fn overwrite(
        &mut self,
        place: Range<usize>,
        write: impl FnOnce(&mut InstructionSink),
    ) -> Result<()> {
        let mut code = Vec::new();
        write(&mut InstructionSink::new(&mut code));
        let spare = place.len().checked_sub(code.len()).ok_or(Error::NoRoom)?;
        let (padding, rest) = self.bytes[place].split_at_mut(spare);
        padding.fill(NOP);
        rest.copy_from_slice(&code);
        Ok(())
    }

    pub fn overwrite_bytes(&mut self, start: usize, bytes: &[u8]) {
        self.bytes[start..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        let mut module = Module::new();
        let rank = |id: u8| ORDER.iter().position(|known| u8::from(*known) == id);
        for (id, range) in &self.survey.sections {
            // Those that the module did not have.
            for earlier in ORDER[..rank(*id).unwrap_or(0)].iter().copied().map(u8::from) {
                if let Some(entries) = self.entries.remove(&earlier) {
                    module.section(&RawSection { id: earlier, data: &entries.added_to(&[0])? });
                }
            }
            let section = self.bytes.get(range.clone()).unwrap_or_default();
            let changed = match self.entries.remove(id) {
                Some(entries) => Some(entries.added_to(section)?),
                None if *id == SectionId::Custom.into() => {
                    match BinaryReader::new(section, 0).read_string()? {
                        name if self.dropped.contains(&name) => continue,
                        "name" => Some(self.with_names(section)?),
                        _ => None,
                    }
                }
                None => None,
            };
            module.section(&RawSection { id: *id, data: changed.as_deref().unwrap_or(section) });
        }
        for section in &self.custom_sections {
            module.section(section);
        }
        Ok(module.finish())
    }

    fn with_names(&self, names: &[u8]) -> Result<Vec<u8>> {
        let mut reader = BinaryReader::new(names, 0);
        reader.read_string()?;
        let mut section = names[..reader.original_position()].to_vec();
        while !reader.eof() {
            let (id, length) = (reader.read_u8()?, reader.read_var_u32()?);
            let contents = reader.read_bytes(length as usize)?;
            section.push(id);
            match id {
                FUNCTION_NAMES => self.names.added_to(contents)?.as_slice().encode(&mut section),
                _ => contents.encode(&mut section),
            }
        }
        Ok(section)
    }
}
