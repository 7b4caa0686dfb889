//! A thread's stack is a block of the heap, and nothing stops it at its end. This has each function
//! that takes more of the stack check that there is more.

use wasm_encoder::{BlockType, ExportKind, Function, ValType};
use wasmparser::{FunctionBody, Operator};

use super::{has_type, word_at};
use crate::{Editor, Result, Survey};

/// The name of the function that traps.
pub const STACK_CHECK: &str = "[the thread's stack is full]";

const THREAD_START: &str = "wasi_thread_start";
/// A function that calls no other may use 128 bytes beyond the stack pointer.
const MARGIN: i32 = 256;
/// libc's record of a thread is among its thread-local variables, which are looked through this far.
const MAX_SEARCH: i32 = 16 << 20;

/// wasi-libc's start of a thread, which is given the address of a pair: its stack pointer and its
/// thread-local variables. That pair lies at the top of the stack.
pub struct Start {
    function: u32,
    stack_pointer: u32,
}

impl Start {
    pub fn find(survey: &Survey) -> Option<Self> {
        use Operator::{GlobalSet, I32Load, LocalGet};
        let function = survey.exported_function(THREAD_START)?;
        let operators = survey.body_of(function)?.get_operators_reader().ok()?.into_iter();
        match operators.take(6).collect::<wasmparser::Result<Vec<_>>>().ok()?[..] {
            [
                LocalGet { local_index: 1 },
                I32Load { memarg: first },
                GlobalSet { global_index: stack_pointer },
                LocalGet { local_index: 1 },
                I32Load { memarg: second },
                GlobalSet { .. },
            ] if (first.offset, second.offset) == (0, 4) && has_type(survey, function, 2, 0) => {
                Some(Self { function, stack_pointer })
            }
            _ => None,
        }
    }

    pub fn guard(&self, survey: &Survey, editor: &mut Editor) -> Result<()> {
        // It stays zero on the main thread, whose stack ends where memory does.
        let limit = editor.add_global(ValType::I32);
        let mut check = Function::new([]);
        let mut code = check.instructions();
        code.local_get(0).global_get(limit).i32_lt_u().if_(BlockType::Empty).unreachable().end();
        code.local_get(0).global_set(self.stack_pointer).end();
        let check_type = editor.add_type(&[ValType::I32], &[]);
        let check = editor.add_function(STACK_CHECK, check_type, &check);
        survey.bodies.iter().try_for_each(|body| self.check_growth(body, editor, check))?;

        let start_type = survey.function_types[self.function as usize];
        let start = editor.add_function(THREAD_START, start_type, &self.setting(limit));
        editor.retain_exports(|name| name != THREAD_START);
        editor.add_export(THREAD_START, ExportKind::Func, start);
        Ok(())
    }

    /// Leaves alone code that only gives stack back, or that switches to a stack of its own.
    fn check_growth(&self, body: &FunctionBody, editor: &mut Editor, check: u32) -> Result<()> {
        let mut has_subtracted = false;
        Survey::walk(body, |operator, place| {
            match operator {
                Operator::I32Sub | Operator::I32Const { value: ..0 } => has_subtracted = true,
                Operator::Call { .. } | Operator::End => has_subtracted = false,
                Operator::GlobalSet { global_index }
                    if global_index == self.stack_pointer && has_subtracted =>
                {
                    has_subtracted = false;
                    editor.overwrite(place, |code| {
                        code.call(check);
                    })?;
                }
                _ => {}
            }
            Ok(())
        })
    }

    /// A start that first sets the limit. Where in its record libc keeps the stack's top, and then
    /// its size, depends on the version, so this looks for the word that points at about the pair.
    fn setting(&self, limit: u32) -> Function {
        let (id, pair, at) = (0, 1, 2);
        let mut start = Function::new([(1, ValType::I32)]);
        let mut code = start.instructions();
        code.local_get(pair).i32_load(word_at(4)).i32_const(!3).i32_and().local_set(at);
        code.block(BlockType::Empty).loop_(BlockType::Empty);
        code.local_get(at).i32_const(8).i32_add().i32_const(16).i32_shr_u();
        code.memory_size(0).i32_ge_u().br_if(1);
        code.local_get(at).local_get(pair).i32_load(word_at(4)).i32_sub();
        code.i32_const(MAX_SEARCH).i32_gt_s().br_if(1);

        code.local_get(at).i32_load(word_at(0)).local_get(pair).i32_sub();
        code.i32_const(16).i32_add().i32_const(36).i32_lt_u();
        // The record starts with its own address, and may lie just past the pair.
        code.local_get(at).i32_load(word_at(0)).local_get(at).i32_ne();
        code.i32_and().if_(BlockType::Empty);
        code.local_get(at).i32_load(word_at(0)).local_get(at).i32_load(word_at(4)).i32_sub();
        code.i32_const(MARGIN).i32_add().global_set(limit).br(2).end();

        code.local_get(at).i32_const(4).i32_add().local_set(at).br(0).end().end();
        code.local_get(id).local_get(pair).call(self.function).end();
        start
    }
}
