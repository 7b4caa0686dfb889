//! Lets a function be called as if it had another type, as old C does and WebAssembly forbids.

mod conversion;
mod direct;
mod indirect;
mod lost_pointers;

use std::collections::BTreeSet;
use std::ops::Range;

use brinebox_rewrite::{Editor, Result, Survey};
use wasmparser::Operator;

pub use direct::wrongly_declared;
use indirect::Table;
pub use lost_pointers::lost_pointers;

/// The calls in a module that may be mistyped.
#[derive(Default)]
pub struct Calls {
    /// Those of stubs, each with its place and whether it is a tail call.
    direct: Vec<(u32, Range<usize>, bool)>,
    indirect: Vec<indirect::Site>,
}

impl Calls {
    pub fn of(survey: &Survey) -> Result<Self> {
        let stubs: BTreeSet<_> = wrongly_declared(survey).map(|(stub, _)| stub).collect();
        let mut calls = Self::default();
        for body in &survey.bodies {
            Survey::walk(body, |operator, place| {
                match operator {
                    Operator::Call { function_index } | Operator::ReturnCall { function_index }
                        if stubs.contains(&function_index) =>
                    {
                        let is_tail_call = matches!(operator, Operator::ReturnCall { .. });
                        calls.direct.push((function_index, place, is_tail_call));
                    }
                    _ => calls.indirect.extend(indirect::Site::of(&operator, place)),
                }
                Ok(())
            })?;
        }
        Ok(calls)
    }
}

/// The module must export each function that is [`wrongly_declared`]. If there are any, `relocated`
/// is the same program linked with `--emit-relocs`.
pub fn mend(
    survey: &Survey,
    calls: Calls,
    relocated: Option<&[u8]>,
    editor: &mut Editor,
) -> Result<()> {
    let stand_ins = direct::stand_ins(survey, editor);
    for (stub, place, is_tail_call) in calls.direct {
        if let Some(stand_in) = stand_ins.get(&stub) {
            editor.overwrite(place, |code| call(code, stand_in.adapter, is_tail_call))?;
        }
    }
    let Some(mut table) = Table::of(survey) else { return Ok(()) };
    let meant = |function| stand_ins.get(&function).map_or(function, |found| found.meant);
    table.functions.iter_mut().for_each(|function| *function = meant(*function));
    if let Some(relocated) = relocated {
        lost_pointers::restore(survey, relocated, editor, |function| table.pointer_to(function))?;
    }
    indirect::mend(&table, editor, &calls.indirect)
}

fn call(code: &mut wasm_encoder::InstructionSink, function: u32, is_tail_call: bool) {
    if is_tail_call {
        code.return_call(function);
    } else {
        code.call(function);
    }
}
