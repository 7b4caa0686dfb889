//! Calls through pointers. One of the right type must cost next to nothing more than it did.
//!
//! So the commonest types of call each get a copy of the table, in which every function of another
//! type is replaced by a detour. A call notes its pointer in a global for the detour to find, and
//! goes through its own table. The rarer types have few functions, and compare the pointer with those.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use brinebox_rewrite::{Editor, Result, Survey, push_locals};
use wasm_encoder::{BlockType, Function, InstructionSink, ValType};
use wasmparser::{ElementItems, ElementKind, ExternalKind, Operator};

use super::conversion::Signature;

/// The players allow a module 16 tables, and each of 64 threads this many entries in them.
const MAX_TABLES: usize = 16;
const MAX_ENTRIES: usize = 128 << 10;

pub struct Site {
    place: Range<usize>,
    type_index: u32,
    is_tail_call: bool,
}

impl Site {
    pub fn of(operator: &Operator, place: Range<usize>) -> Option<Self> {
        let (type_index, is_tail_call) = match *operator {
            Operator::CallIndirect { type_index, table_index: 0 } => (type_index, false),
            Operator::ReturnCallIndirect { type_index, table_index: 0 } => (type_index, true),
            _ => return None,
        };
        Some(Self { place, type_index, is_tail_call })
    }
}

pub struct Table<'a> {
    survey: &'a Survey<'a>,
    /// The first function's pointer.
    start: u32,
    pub functions: Vec<u32>,
}

pub fn mend(table: &Table, editor: &mut Editor, sites: &[Site]) -> Result<()> {
    let size = table.start as usize + table.functions.len();
    editor.remove_tables();
    editor.add_table(size as u64);
    editor.add_elements(0, table.start, &table.functions);

    let mut by_type = BTreeMap::<u32, Vec<&Site>>::new();
    sites.iter().for_each(|site| by_type.entry(site.type_index).or_default().push(site));
    let mut kinds: Vec<_> = (by_type.into_iter())
        .filter_map(|(index, sites)| Some((index, table.signature(index)?, sites)))
        .map(|(index, signature, sites)| (index, signature, sites, table.pointers_of_type(index)))
        .filter(|(.., pointers)| pointers.len() < table.functions.len())
        .collect();
    if kinds.is_empty() {
        return Ok(());
    }
    kinds.sort_by_key(|(_, _, sites, pointers)| Reverse(sites.len() + pointers.len()));

    let pointer = editor.add_global(ValType::I32);
    let (dispatcher, wide) = table.add_dispatcher(editor, pointer);
    let copies = (MAX_ENTRIES / size).clamp(1, MAX_TABLES) - 1;
    for (rank, (type_index, signature, sites, pointers)) in kinds.into_iter().enumerate() {
        let mut body = Function::new(Signature::scratch());
        signature.forward(&mut body.instructions(), &wide, |code| {
            code.call(dispatcher);
        });
        body.instructions().end();
        let detour = editor.add_function("[mistyped pointer]", type_index, &body);

        if rank < copies {
            let entry = |&f: &u32| if table.type_index(f) == type_index { f } else { detour };
            let entries: Vec<_> = table.functions.iter().map(entry).collect();
            let copy = editor.add_table(size as u64);
            editor.add_elements(copy, table.start, &entries);
            sites.iter().try_for_each(|site| through_table(editor, site, pointer, copy))?;
        } else {
            let caller = add_caller(editor, type_index, &signature, &pointers, pointer, detour);
            for site in sites {
                let redirect = |code: &mut InstructionSink| {
                    super::call(code, caller, site.is_tail_call);
                };
                editor.overwrite(site.place.clone(), redirect)?;
            }
        }
    }
    Ok(())
}

fn through_table(editor: &mut Editor, site: &Site, pointer: u32, table: u32) -> Result<()> {
    editor.overwrite(site.place.clone(), |code| {
        code.global_set(pointer).global_get(pointer);
        if site.is_tail_call {
            code.return_call_indirect(table, site.type_index);
        } else {
            code.call_indirect(table, site.type_index);
        }
    })
}

/// A function that takes a call's arguments and then its pointer, as `call_indirect` does.
fn add_caller(
    editor: &mut Editor,
    type_index: u32,
    signature: &Signature,
    right: &[u32],
    pointer: u32,
    detour: u32,
) -> u32 {
    let last = signature.parameters.len() as u32;
    let mut body = Function::new([]);
    let mut code = body.instructions();
    is_among(&mut code, last, right);
    push_locals(code.if_(BlockType::Empty), last as usize);
    code.local_get(last).call_indirect(0, type_index).return_().end();
    push_locals(code.local_get(last).global_set(pointer), last as usize);
    code.call(detour).end();
    let parameters = [&signature.parameters[..], &[ValType::I32]].concat();
    let caller_type = editor.add_type(&parameters, &signature.results);
    editor.add_function("[indirect call]", caller_type, &body)
}

/// Pushes whether a local is one of these sorted values.
fn is_among(code: &mut InstructionSink, local: u32, values: &[u32]) {
    match values {
        [] => code.i32_const(0),
        [only] => code.local_get(local).i32_const(only.cast_signed()).i32_eq(),
        _ => {
            let (low, high) = values.split_at(values.len() / 2);
            code.local_get(local).i32_const(high[0].cast_signed()).i32_lt_u();
            is_among(code.if_(BlockType::Result(ValType::I32)), local, low);
            is_among(code.else_(), local, high);
            code.end()
        }
    };
}

impl<'a> Table<'a> {
    /// `None` unless it is as a static link makes it: filled once, and out of anyone else's reach.
    pub fn of(survey: &'a Survey) -> Option<Self> {
        let is_shared = survey.exports.iter().any(|export| export.kind == ExternalKind::Table);
        if is_shared || survey.imports_table || survey.table_count > 1 {
            return None;
        }
        let [segment] = &survey.elements[..] else {
            return survey.elements.is_empty().then_some(Self {
                survey,
                start: 1,
                functions: vec![],
            });
        };
        if let ElementKind::Active { offset_expr, .. } = &segment.kind
            && let Ok(Operator::I32Const { value }) = offset_expr.get_operators_reader().read()
            && let ElementItems::Functions(functions) = &segment.items
        {
            let functions =
                functions.clone().into_iter().collect::<wasmparser::Result<_>>().ok()?;
            return Some(Self { survey, start: value.cast_unsigned(), functions });
        }
        None
    }

    /// It adds the function if need be.
    pub fn pointer_to(&mut self, function: u32) -> u32 {
        let position = self.functions.iter().position(|found| *found == function);
        let position = position.unwrap_or_else(|| {
            self.functions.push(function);
            self.functions.len() - 1
        });
        self.start + position as u32
    }

    fn type_index(&self, function: u32) -> u32 {
        self.survey.function_types[function as usize]
    }

    fn signature(&self, type_index: u32) -> Option<Signature> {
        Signature::of(&self.survey.types[type_index as usize])
    }

    fn pointers_of_type(&self, type_index: u32) -> Vec<u32> {
        let pointers = (self.start..).zip(&self.functions);
        pointers.filter(|(_, f)| self.type_index(**f) == type_index).map(|(at, _)| at).collect()
    }

    /// A function with room for any arguments, that calls what `pointer` holds by its true type.
    fn add_dispatcher(&self, editor: &mut Editor, pointer: u32) -> (u32, Signature) {
        let indices = self.functions.iter().map(|function| self.type_index(*function));
        let types: BTreeMap<_, _> =
            indices.clone().filter_map(|index| Some((index, self.signature(index)?))).collect();
        let wide = Signature::enough_for(types.values());
        let depths: BTreeMap<_, _> = types.keys().copied().zip(0..).collect();
        let outermost = depths.len() as u32;
        let targets: Vec<_> =
            indices.map(|index| *depths.get(&index).unwrap_or(&outermost)).collect();

        let mut body = Function::new(Signature::scratch());
        let mut code = body.instructions();
        for _ in 0..=outermost {
            code.block(BlockType::Empty);
        }
        code.global_get(pointer).i32_const(self.start.cast_signed()).i32_sub();
        code.br_table(targets, outermost).end();
        for (type_index, signature) in &types {
            wide.forward(&mut code, signature, |code| {
                code.global_get(pointer).call_indirect(0, *type_index);
            });
            code.end();
        }
        // No function has the wide type, so this traps as the call would have.
        let wide_type = editor.add_type(&wide.parameters, &wide.results);
        wide.forward(&mut code, &wide, |code| {
            code.global_get(pointer).call_indirect(0, wide_type);
        });
        code.end();
        (editor.add_function("[mistyped pointer]", wide_type, &body), wide)
    }
}
