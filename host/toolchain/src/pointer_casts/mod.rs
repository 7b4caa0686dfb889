//! `-femulate-function-pointer-casts`: lets a function be called through a pointer of another type,
//! as old C does and WebAssembly forbids.
//!
//! Every function in the table is put behind a thunk of one wide type, and every indirect call goes
//! through a caller that widens its arguments. The new functions come last, and each call is
//! replaced by as many bytes, so names and line numbers stay true.

mod adapters;
mod survey;

use std::collections::BTreeMap;

use wasm_encoder::{ConstExpr, ElementSection, Elements, Encode, Module, RawSection, SectionId};
use wasmparser::{BinaryReader, FuncType};

use adapters::{Wide, is_adaptable};
use survey::{CallSite, Survey};

const CALL: u8 = 0x10;
const RETURN_CALL: u8 = 0x12;
const NOP: u8 = 0x01;
const FUNCTION_NAMES: u8 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Unsupported {
    #[error("the module is malformed: {0}")]
    Malformed(#[from] wasmparser::BinaryReaderError),
    #[error("its table is not one that a static link makes")]
    Table,
    #[error("its calls leave no room; link without --compress-relocations")]
    NoRoom,
}

/// Entries to add to a section, already encoded.
#[derive(Default)]
struct Additions {
    count: u32,
    bytes: Vec<u8>,
}

impl Additions {
    fn push(&mut self) -> &mut Vec<u8> {
        self.count += 1;
        &mut self.bytes
    }

    fn after(&self, section: &[u8]) -> Result<Vec<u8>, Unsupported> {
        let mut reader = BinaryReader::new(section, 0);
        let mut extended = Vec::new();
        (reader.read_var_u32()? + self.count).encode(&mut extended);
        extended.extend([&section[reader.original_position()..], &self.bytes].concat());
        Ok(extended)
    }
}

struct Rewrite<'a> {
    survey: &'a Survey,
    types: Additions,
    functions: Additions,
    code: Additions,
    names: Additions,
}

pub fn emulate(module: &[u8]) -> Result<Vec<u8>, Unsupported> {
    let survey = Survey::of(module)?;
    let (types, functions, code, names) = Default::default();
    let mut rewrite = Rewrite { survey: &survey, types, functions, code, names };
    let wide = Wide::enough_for(&survey.types);
    let wide_type = rewrite.add_type(&wide.function_type());

    let mut table = survey.table.clone();
    for function in &mut table {
        let signature = survey.type_of(*function);
        if is_adaptable(signature) {
            let thunk = wide.thunk(*function, signature);
            *function = rewrite.add_function("[function pointer]", wide_type, &thunk);
        }
    }

    let mut module = module.to_vec();
    let mut callers = BTreeMap::new();
    for site in &survey.call_sites {
        let signature = &survey.types[site.type_index as usize];
        if is_adaptable(signature) {
            let caller = *callers.entry(site.type_index).or_insert_with(|| {
                let caller_type = rewrite.add_type(&adapters::caller_type(signature));
                let caller = wide.caller(wide_type, signature);
                rewrite.add_function("[indirect call]", caller_type, &caller)
            });
            redirect(&mut module, site, caller)?;
        }
    }
    rewrite.assemble(&module, &table)
}

fn redirect(module: &mut [u8], site: &CallSite, caller: u32) -> Result<(), Unsupported> {
    let mut call = vec![if site.is_tail_call { RETURN_CALL } else { CALL }];
    caller.encode(&mut call);
    if call.len() > site.range.len() {
        return Err(Unsupported::NoRoom);
    }
    call.resize(site.range.len(), NOP);
    module[site.range.clone()].copy_from_slice(&call);
    Ok(())
}

impl Rewrite<'_> {
    fn add_type(&mut self, signature: &FuncType) -> u32 {
        let index = self.survey.types.len() as u32 + self.types.count;
        adapters::encode_type(signature, self.types.push());
        index
    }

    fn add_function(&mut self, name: &str, type_index: u32, body: &wasm_encoder::Function) -> u32 {
        let index = self.survey.function_types.len() as u32 + self.functions.count;
        type_index.encode(self.functions.push());
        body.encode(self.code.push());
        let entry = self.names.push();
        index.encode(entry);
        name.encode(entry);
        index
    }

    fn assemble(&self, module: &[u8], table: &[u32]) -> Result<Vec<u8>, Unsupported> {
        let mut assembled = Module::new();
        for (id, range) in &self.survey.sections {
            let (id, section) = (*id, &module[range.clone()]);
            if id == SectionId::Element as u8 {
                let start = ConstExpr::i32_const(self.survey.table_start);
                let entries = Elements::Functions(table.into());
                assembled.section(ElementSection::new().active(None, &start, entries));
                continue;
            }
            let data = match id {
                _ if id == SectionId::Type as u8 => self.types.after(section)?,
                _ if id == SectionId::Function as u8 => self.functions.after(section)?,
                _ if id == SectionId::Code as u8 => self.code.after(section)?,
                _ if id == SectionId::Custom as u8 => self.with_names(section)?,
                _ => section.to_vec(),
            };
            assembled.section(&RawSection { id, data: &data });
        }
        Ok(assembled.finish())
    }

    fn with_names(&self, custom_section: &[u8]) -> Result<Vec<u8>, Unsupported> {
        let mut reader = BinaryReader::new(custom_section, 0);
        if reader.read_string()? != "name" {
            return Ok(custom_section.to_vec());
        }
        let mut section = custom_section[..reader.original_position()].to_vec();
        while !reader.eof() {
            let (id, length) = (reader.read_u8()?, reader.read_var_u32()?);
            let contents = reader.read_bytes(length as usize)?;
            section.push(id);
            match id {
                FUNCTION_NAMES => self.names.after(contents)?.as_slice().encode(&mut section),
                _ => contents.encode(&mut section),
            }
        }
        Ok(section)
    }
}
