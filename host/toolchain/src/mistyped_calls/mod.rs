//! Lets a function be called as if it had another type, as old C does and WebAssembly forbids.

mod conversion;
mod direct;
mod indirect;
mod lost_pointers;

use brinebox_rewrite::{Editor, Result, Survey};
use wasmparser::Operator;

pub use direct::wrongly_declared;
use indirect::Table;
pub use lost_pointers::lost_pointers;

/// The module must export each function that is [`wrongly_declared`]. If there are any, `relocated`
/// is the same program linked with `--emit-relocs`.
pub fn mend(survey: &Survey, relocated: Option<&[u8]>, editor: &mut Editor) -> Result<()> {
    let stand_ins = direct::stand_ins(survey, editor);
    let mut sites = Vec::new();
    for body in &survey.bodies {
        Survey::walk(body, |operator, place| {
            let (callee, is_tail_call) = match operator {
                Operator::Call { function_index } => (function_index, false),
                Operator::ReturnCall { function_index } => (function_index, true),
                other => {
                    sites.extend(indirect::Site::of(&other, place));
                    return Ok(());
                }
            };
            let Some(stand_in) = stand_ins.get(&callee) else { return Ok(()) };
            editor.overwrite(place, |code| call(code, stand_in.adapter, is_tail_call))
        })?;
    }
    let Some(mut table) = Table::of(survey) else { return Ok(()) };
    let meant = |function| stand_ins.get(&function).map_or(function, |found| found.meant);
    table.functions.iter_mut().for_each(|function| *function = meant(*function));
    if let Some(relocated) = relocated {
        lost_pointers::restore(survey, relocated, editor, |function| table.pointer_to(function))?;
    }
    indirect::mend(&table, editor, &sites)
}

fn call(code: &mut wasm_encoder::InstructionSink, function: u32, is_tail_call: bool) {
    if is_tail_call {
        code.return_call(function);
    } else {
        code.call(function);
    }
}
