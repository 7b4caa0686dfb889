//! What is written alike in every part: its share of the module's functions, and the types they use.

use std::collections::{BTreeSet, HashMap};

use wasm_encoder::{
    Encode, ExportKind, InstructionSink, Module, NameMap, NameSection, RefType, SectionId,
    TableType,
};
use wasmparser::{BlockType, Operator};

use super::outline::{Global, Outline};
use super::table_name;
use crate::entries::Entries;
use crate::{Error, Result, Survey};

const EMPTY_FUNCTION_TYPE: &[u8] = &[0x60, 0, 0];
/// A variable `i32`.
pub const CALLEE_TYPE: &[u8] = &[0x7f, 1];

pub struct Functions<'a> {
    outline: &'a Outline<'a>,
    first: u32,
    /// Each member's index in the part, by its index in the module.
    pub indices: HashMap<u32, u32>,
    pub used_types: BTreeSet<u32>,
    pub declarations: Entries,
    pub code: Entries,
    names: NameMap,
}

impl<'a> Functions<'a> {
    /// `first` is the index that the first member gets.
    pub fn of(outline: &'a Outline<'a>, members: &[u32], first: u32) -> Result<Self> {
        let mut functions = Self {
            outline,
            first,
            indices: members.iter().copied().zip(first..).collect(),
            used_types: outline.tags.iter().map(|&(type_index, _)| type_index).collect(),
            declarations: Entries::default(),
            code: Entries::default(),
            names: NameMap::new(),
        };
        for &member in members {
            let body = functions.body_of(member)?;
            let name = outline.names.get(&member).map(|&name| name.into());
            let name = name.unwrap_or_else(|| format!("function {member}"));
            functions.add(&name, outline.type_of(member)?, &body);
        }
        Ok(functions)
    }

    /// Gives its index.
    pub fn add(&mut self, name: &str, type_index: u32, body: &[u8]) -> u32 {
        let index = self.first + self.code.count;
        self.names.append(index, name);
        self.used_types.insert(type_index);
        type_index.encode(self.declarations.push());
        body.encode(self.code.push());
        index
    }

    fn body_of(&mut self, function: u32) -> Result<Vec<u8>> {
        let survey = self.outline.survey;
        let body = survey.body_of(function).ok_or(Error::Missing)?;
        let mut code = survey.bytes
            [body.range().start..body.get_operators_reader()?.original_position()]
            .to_vec();
        Survey::walk(body, |operator, place| {
            self.write(operator, &survey.bytes[place], &mut code)
        })?;
        Ok(code)
    }

    fn write(&mut self, operator: Operator, original: &[u8], code: &mut Vec<u8>) -> Result<()> {
        use Operator::*;
        let (outline, mut sink) = (self.outline, InstructionSink::new(code));
        let global = |index: u32| outline.globals.get(index as usize).ok_or(Error::Missing);
        match operator {
            Call { function_index } => self.call(function_index, false, &mut sink)?,
            ReturnCall { function_index } => self.call(function_index, true, &mut sink)?,
            CallIndirect { type_index, .. } | ReturnCallIndirect { type_index, .. } => {
                self.used_types.insert(type_index);
                sink.global_set(outline.callee()).global_get(outline.callee());
                code.extend(original);
            }
            GlobalGet { global_index } => match *global(global_index)? {
                Global::Constant(value) => code.extend(value),
                Global::Variable(index) => _ = sink.global_get(index),
            },
            GlobalSet { global_index } => match *global(global_index)? {
                Global::Constant(_) => return Err(Error::Missing),
                Global::Variable(index) => _ = sink.global_set(index),
            },
            Block { blockty }
            | Loop { blockty }
            | If { blockty }
            | TryTable { try_table: wasmparser::TryTable { ty: blockty, .. } } => {
                if let BlockType::FuncType(type_index) = blockty {
                    self.used_types.insert(type_index);
                }
                code.extend(original);
            }
            _ => code.extend(original),
        }
        Ok(())
    }

    fn call(&mut self, function: u32, is_tail: bool, sink: &mut InstructionSink) -> Result<()> {
        if let Some(&index) = self.indices.get(&function) {
            _ = if is_tail { sink.return_call(index) } else { sink.call(index) };
            return Ok(());
        }
        let (outline, index) = (self.outline, function.cast_signed());
        let (table, type_index) = (outline.link_table(), outline.type_of(function)?);
        self.used_types.insert(type_index);
        sink.i32_const(index).global_set(outline.callee()).i32_const(index);
        _ = match is_tail {
            true => sink.return_call_indirect(table, type_index),
            false => sink.call_indirect(table, type_index),
        };
        Ok(())
    }

    /// Each keeps its index. wasmtime compiles a little for every type, so the unused are made alike.
    pub fn types(&self) -> Entries {
        let mut types = Entries::default();
        for (index, &bytes) in (0..).zip(&self.outline.types) {
            let is_used = self.used_types.contains(&index);
            types.push().extend(if is_used { bytes } else { EMPTY_FUNCTION_TYPE });
        }
        types
    }

    pub fn finish(&self, mut module: Module) -> Vec<u8> {
        let mut names = NameSection::new();
        names.functions(&self.names);
        module.section(&names);
        module.finish()
    }
}

pub fn write_section(module: &mut Module, id: SectionId, entries: &Entries) -> Result<()> {
    module.section(&wasm_encoder::RawSection { id: id.into(), data: &entries.added_to(&[0])? });
    Ok(())
}

pub fn table_of(functions: u32) -> Vec<u8> {
    let (element_type, minimum, mut bytes) = (RefType::FUNCREF, functions.into(), Vec::new());
    TableType { element_type, minimum, maximum: Some(minimum), table64: false, shared: false }
        .encode(&mut bytes);
    bytes
}

/// One thing that the first part exports and the others import.
pub struct Common {
    pub name: String,
    pub kind: ExportKind,
    pub index: u32,
    /// As an import has it.
    pub encoded_type: Vec<u8>,
}

pub fn common(outline: &Outline) -> Vec<Common> {
    let memory = outline.memory.map(|memory| {
        let wasmparser::MemoryType { initial: minimum, maximum, shared, .. } = memory;
        let mut bytes = Vec::new();
        wasm_encoder::MemoryType {
            minimum,
            maximum,
            shared,
            memory64: false,
            page_size_log2: None,
        }
        .encode(&mut bytes);
        bytes
    });
    let tables = outline.tables.iter().map(|bytes| bytes.to_vec());
    let variables = outline.variables.iter().map(|&(bytes, length)| bytes[..length].to_vec());
    let kinds = [
        (ExportKind::Memory, Vec::from_iter(memory)),
        (ExportKind::Table, tables.chain([table_of(outline.function_count())]).collect()),
        (ExportKind::Global, variables.chain([CALLEE_TYPE.into()]).collect()),
        (ExportKind::Tag, outline.tags.iter().map(|(_, bytes)| bytes.to_vec()).collect()),
    ];
    let of_kind = |(kind, types): (ExportKind, Vec<Vec<u8>>)| {
        (0..).zip(types).map(move |(index, encoded_type)| {
            let name = match kind {
                ExportKind::Table => table_name(index),
                _ => format!("{kind:?} {index}"),
            };
            Common { name, kind, index, encoded_type }
        })
    };
    kinds.into_iter().flat_map(of_kind).collect()
}
