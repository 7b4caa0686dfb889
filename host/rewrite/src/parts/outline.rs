//! What the parts of a module have in common, and whether it can be cut at all.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use wasm_encoder::SectionId;
use wasmparser::{
    BinaryReader, ElementItems, ElementKind, Export, ExternalKind, FromReader, ImportSectionReader,
    MemoryType, Operator, RecGroup, Table, TagType, TypeRef,
};

use super::Slot;
use crate::{Error, Result, Survey};

/// Each part repeats these, so a module with more is not worth cutting.
const MOST_TYPES_AND_VARIABLES: usize = 10_000;
const MOST_TAGS: usize = 16;
/// Each thread needs some memory for each.
const MOST_FUNCTIONS: usize = 200_000;
/// Past this, wasmtime fills a table with code and not from an image.
const MOST_ENTRIES: u64 = 1 << 20;
/// The standard's limit for engines.
const MOST_BODY_BYTES: usize = 7_654_321;
/// What one instruction can become in a part.
const LONGEST_REPLACEMENT: usize = 32;

/// Slices are entries of the module's sections, as they are encoded there.
pub struct Outline<'a> {
    pub survey: &'a Survey<'a>,
    pub types: Vec<&'a [u8]>,
    pub tables: Vec<&'a [u8]>,
    pub memory: Option<MemoryType>,
    /// With the index of each one's type.
    pub tags: Vec<(u32, &'a [u8])>,
    pub globals: Vec<Global<'a>>,
    /// The globals that can change, each with the length of its type.
    pub variables: Vec<(&'a [u8], usize)>,
    pub exports: Vec<Export<'a>>,
    pub start: Option<u32>,
    pub names: HashMap<u32, &'a str>,
    /// What the module's own tables hold.
    pub entries: BTreeMap<Slot, u32>,
    slots: HashMap<u32, Vec<Slot>>,
    /// Those that the player calls, and those that use the data segments.
    pub first_functions: BTreeSet<u32>,
}

#[derive(Clone, Copy)]
pub enum Global<'a> {
    /// The instructions that give its value.
    Constant(&'a [u8]),
    /// Its place among the variables.
    Variable(u32),
}

fn require(is_possible: bool) -> Result<()> {
    is_possible.then_some(()).ok_or(Error::Indivisible)
}

impl<'a> Outline<'a> {
    pub fn of(survey: &'a Survey<'a>, kept_exports: &[&str]) -> Result<Self> {
        let is_kept = |export: &&Export| match export.kind {
            ExternalKind::Func => kept_exports.contains(&export.name),
            kind => kind == ExternalKind::Memory && export.name == "memory",
        };
        let start = survey.section(SectionId::Start).map(|it| BinaryReader::new(it, 0).read());
        let tables = entries::<Table>(survey, SectionId::Table)?;
        let tags = entries::<TagType>(survey, SectionId::Tag)?.into_iter();
        let mut outline = Self {
            survey,
            types: entries::<RecGroup>(survey, SectionId::Type)?.iter().map(|it| it.1).collect(),
            tables: tables.iter().map(|(_, bytes)| *bytes).collect(),
            memory: memory_of(survey)?,
            tags: tags.map(|(tag, bytes)| (tag.func_type_idx, bytes)).collect(),
            globals: Vec::new(),
            variables: Vec::new(),
            exports: survey.exports.iter().filter(is_kept).copied().collect(),
            start: start.transpose()?,
            names: survey.names.iter().copied().collect(),
            entries: BTreeMap::new(),
            slots: HashMap::new(),
            first_functions: BTreeSet::new(),
        };
        outline.read_globals()?;
        require(outline.types.len() + outline.variables.len() <= MOST_TYPES_AND_VARIABLES)?;
        require(outline.tags.len() <= MOST_TAGS && survey.function_types.len() <= MOST_FUNCTIONS)?;
        outline.read_elements(&Vec::from_iter(tables.iter().map(|(table, _)| table.ty.initial)))?;
        outline.read_code()?;
        Ok(outline)
    }

    fn read_globals(&mut self) -> Result<()> {
        for (global, bytes) in entries::<wasmparser::Global>(self.survey, SectionId::Global)? {
            let value = global.init_expr.get_binary_reader().bytes_remaining();
            let type_bytes = bytes.len() - value;
            require(value <= LONGEST_REPLACEMENT)?;
            for operator in global.init_expr.get_operators_reader() {
                require(!matches!(
                    operator?,
                    Operator::RefFunc { .. } | Operator::GlobalGet { .. }
                ))?;
            }
            if global.ty.mutable {
                self.globals.push(Global::Variable(self.variables.len() as u32));
                self.variables.push((bytes, type_bytes));
            } else {
                // Less its `end`.
                self.globals.push(Global::Constant(&bytes[type_bytes..bytes.len() - 1]));
            }
        }
        Ok(())
    }

    fn read_elements(&mut self, table_sizes: &[u64]) -> Result<()> {
        require(table_sizes.iter().all(|&size| size <= MOST_ENTRIES))?;
        for segment in &self.survey.elements {
            let (ElementKind::Active { table_index, offset_expr }, ElementItems::Functions(items)) =
                (&segment.kind, &segment.items)
            else {
                return Err(Error::Indivisible);
            };
            let offset = offset_expr.get_operators_reader().into_iter();
            let offset = offset.collect::<wasmparser::Result<Vec<_>>>()?;
            let [Operator::I32Const { value }, Operator::End] = offset[..] else {
                return Err(Error::Indivisible);
            };
            let (table, first) = (table_index.unwrap_or(0), value.cast_unsigned());
            let end = u64::from(first) + u64::from(items.count());
            require(table_sizes.get(table as usize).is_some_and(|&size| end <= size))?;
            for (index, function) in (first..).zip(items.clone()) {
                self.entries.insert((table, index), function?);
            }
        }
        for (&slot, &function) in &self.entries {
            self.slots.entry(function).or_default().push(slot);
        }
        Ok(())
    }

    fn read_code(&mut self) -> Result<()> {
        use Operator::*;
        let (survey, first) = (self.survey, &mut self.first_functions);
        let exported = self.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        let called = exported.map(|export| export.index).chain(self.start);
        first.extend(called.filter(|&function| survey.body_of(function).is_some()));
        for (function, body) in (survey.first_defined()..).zip(&survey.bodies) {
            let mut bytes = body.range().len();
            Survey::walk(body, |operator, _| {
                match operator {
                    Call { .. } | ReturnCall { .. } | GlobalGet { .. } => {
                        bytes += LONGEST_REPLACEMENT;
                    }
                    CallIndirect { .. } | ReturnCallIndirect { .. } => bytes += LONGEST_REPLACEMENT,
                    MemoryInit { .. } | DataDrop { .. } => _ = first.insert(function),
                    // These would see stubs, or move them from the slots that they ask for.
                    RefFunc { .. } | TableGet { .. } | TableSet { .. } | TableCopy { .. } => {
                        return Err(Error::Indivisible);
                    }
                    TableGrow { .. } | TableFill { .. } | TableInit { .. } | ElemDrop { .. } => {
                        return Err(Error::Indivisible);
                    }
                    _ => {}
                }
                Ok(())
            })?;
            require(bytes <= MOST_BODY_BYTES)?;
        }
        Ok(())
    }

    pub fn link_table(&self) -> u32 {
        self.tables.len() as u32
    }

    /// The variable in which each indirect call leaves its index, for a stub to find.
    pub fn callee(&self) -> u32 {
        self.variables.len() as u32
    }

    pub fn function_count(&self) -> u32 {
        self.survey.function_types.len() as u32
    }

    pub fn type_of(&self, function: u32) -> Result<u32> {
        self.survey.function_types.get(function as usize).copied().ok_or(Error::Missing)
    }

    pub fn size_of(&self, function: u32) -> usize {
        self.survey.body_of(function).map_or(0, |body| body.range().len())
    }

    pub fn later_functions(&self) -> impl Iterator<Item = u32> {
        let defined = self.survey.first_defined()..self.function_count();
        defined.filter(|function| !self.first_functions.contains(function))
    }

    pub fn function_in(&self, slot: Slot) -> Option<u32> {
        if slot.0 == self.link_table() { Some(slot.1) } else { self.entries.get(&slot).copied() }
    }

    pub fn slots_of(&self, function: u32) -> Vec<Slot> {
        let own = self.slots.get(&function).into_iter().flatten().copied();
        own.chain([(self.link_table(), function)]).collect()
    }
}

/// Each entry of a section, with its bytes.
fn entries<'a, T: FromReader<'a>>(
    survey: &Survey<'a>,
    id: SectionId,
) -> Result<Vec<(T, &'a [u8])>> {
    let section = survey.section(id).unwrap_or(&[0]);
    let mut reader = BinaryReader::new(section, 0);
    let read = |reader: &mut BinaryReader<'a>| {
        let start = reader.original_position();
        Ok((reader.read()?, &section[start..reader.original_position()]))
    };
    (0..reader.read_var_u32()?).map(|_| read(&mut reader)).collect()
}

fn memory_of(survey: &Survey) -> Result<Option<MemoryType>> {
    let mut memory = entries(survey, SectionId::Memory)?.pop().map(|(memory, _)| memory);
    let imports = BinaryReader::new(survey.section(SectionId::Import).unwrap_or(&[0]), 0);
    for import in ImportSectionReader::new(imports)?.into_imports() {
        match import?.ty {
            TypeRef::Func(_) => {}
            TypeRef::Memory(imported) => memory = Some(imported),
            _ => return Err(Error::Indivisible),
        }
    }
    Ok(memory)
}
