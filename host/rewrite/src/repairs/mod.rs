//! Faults of wasi-libc's that give wrong results with no error. A game built with plain cargo or
//! wasi-sdk has them all, so both players repair a module as they load it.

mod files;
mod thread_stacks;

use std::borrow::Cow;

use wasm_encoder::MemArg;

use crate::{Editor, Result, Survey};
pub use thread_stacks::STACK_CHECK;

/// Code that was compiled after other repairs must not be used again.
pub const VERSION: u32 = 2;

const BYTE: MemArg = MemArg { offset: 0, align: 0, memory_index: 0 };

const fn word_at(offset: u64) -> MemArg {
    MemArg { offset, align: 2, memory_index: 0 }
}

/// A module that is not as wasm-ld leaves one is given back as it is, for the engine to judge.
pub fn repaired(module: &[u8]) -> Cow<'_, [u8]> {
    repair(module).ok().flatten().map_or(module.into(), Into::into)
}

fn repair(module: &[u8]) -> Result<Option<Vec<u8>>> {
    let survey = Survey::of(module)?;
    let (stacks, files) = (thread_stacks::Start::find(&survey), files::Faulty::find(&survey));
    if stacks.is_none() && !files.has_any() {
        return Ok(None);
    }
    let mut editor = Editor::new(&survey);
    stacks.map_or(Ok(()), |start| start.guard(&survey, &mut editor))?;
    files.repair(&survey, &mut editor)?;
    editor.finish().map(Some)
}

/// Whether a function takes and gives just so many `i32`.
fn has_type(survey: &Survey, function: u32, parameters: usize, results: usize) -> bool {
    let are = |values: &[wasmparser::ValType], count| {
        values.len() == count && values.iter().all(|value| *value == wasmparser::ValType::I32)
    };
    survey
        .type_of(function)
        .is_some_and(|of| are(of.params(), parameters) && are(of.results(), results))
}
