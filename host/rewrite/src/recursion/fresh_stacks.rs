use std::collections::{HashMap, HashSet};

use wasm_encoder::{BlockType, Catch, ExportKind, Function, InstructionSink, RefType, ValType};
use wasmparser::{BinaryReader, Operator};

use super::SECTION;
use crate::{Editor, Error, Result, Survey, numbers, push_locals};

/// The player puts a function in the first entry of this table. Given the index of another entry, it
/// must call that one on a fresh stack.
const TABLE: &str = "brinebox_fresh_stack";
/// The player sets this to how many fresh stacks a thread may have at once. It starts as zero.
const ALLOWANCE: &str = "brinebox_fresh_stacks_left";

/// About a third of the smallest stack that a browser gives.
const BYTES_PER_STACK: i32 = 160 << 10;
/// The frame of the function that counts.
const OWN_BYTES: u32 = 96;
const MAX_CALLS: usize = 4096;
const MAX_PARAMETERS: usize = 32;

/// `None` if the module notes no recursion, or none that makes sense.
pub fn with_fresh_stacks(module: &[u8]) -> Option<Vec<u8>> {
    let survey = Survey::of(module).ok()?;
    let (_, notes) = survey.custom_sections.iter().find(|(name, _)| *name == SECTION)?;
    rewrite(&survey, notes).ok()
}

struct Shared {
    /// In bytes, on the present stack.
    depth: u32,
    allowance: u32,
    table: u32,
    takes_index: u32,
    takes_nothing: u32,
}

fn rewrite(survey: &Survey, notes: &[u8]) -> Result<Vec<u8>> {
    let mut reader = BinaryReader::new(notes, 0);
    let (mut callers, mut weights) = (HashMap::<u32, HashSet<u32>>::new(), HashMap::new());
    for _ in 0..MAX_CALLS {
        if reader.eof() {
            break;
        }
        let (caller, callee) = (reader.read_var_u32()?, reader.read_var_u32()?);
        callers.entry(caller).or_default().insert(callee);
        let weight = weights.entry(callee).or_insert(0);
        *weight = reader.read_var_u32()?.min(BYTES_PER_STACK as u32 / 4).max(*weight);
    }

    let mut editor = Editor::new(survey);
    let shared = Shared {
        depth: editor.add_global(ValType::I32),
        allowance: editor.add_global(ValType::I32),
        table: editor.add_table(1 + weights.len() as u64),
        takes_index: editor.add_type(&[ValType::I32], &[]),
        takes_nothing: editor.add_type(&[], &[]),
    };
    editor.add_export(TABLE, ExportKind::Table, shared.table);
    editor.add_export(ALLOWANCE, ExportKind::Global, shared.allowance);
    let counting = |(entry, (&callee, &weight))| {
        Some((callee, shared.add_counter(survey, &mut editor, callee, weight + OWN_BYTES, entry)?))
    };
    let counters: HashMap<u32, u32> = (1..).zip(&weights).filter_map(counting).collect();

    for (caller, callees) in callers {
        Survey::walk(survey.body_of(caller).ok_or(Error::Missing)?, |operator, place| {
            if let Operator::Call { function_index } = operator
                && callees.contains(&function_index)
                && let Some(counter) = counters.get(&function_index)
            {
                editor.overwrite(place, |code| {
                    code.call(*counter);
                })?;
            }
            Ok(())
        })?;
    }
    editor.finish()
}

impl Shared {
    /// A function to call in place of `callee`. Values cross to a fresh stack in globals.
    fn add_counter(
        &self,
        survey: &Survey,
        editor: &mut Editor,
        callee: u32,
        weight: u32,
        entry: u32,
    ) -> Option<u32> {
        let signature = survey.type_of(callee)?;
        let (parameters, results) = (numbers(signature.params())?, numbers(signature.results())?);
        if parameters.len() > MAX_PARAMETERS || results.len() > 1 {
            return None;
        }
        let arguments: Vec<_> = parameters.iter().map(|of| editor.add_global(*of)).collect();
        let result = results.first().map(|of| editor.add_global(*of));

        let mut resume = Function::new([]);
        let mut code = resume.instructions();
        arguments.iter().fold(&mut code, |code, global| code.global_get(*global)).call(callee);
        result.into_iter().fold(&mut code, InstructionSink::global_set).end();
        let resume = editor.add_function("[fresh stack]", self.takes_nothing, &resume);
        editor.add_elements(self.table, entry, &[resume]);

        let (depth, allowance) = (parameters.len() as u32, parameters.len() as u32 + 1);
        let restore = |code: &mut InstructionSink| {
            code.local_get(depth).global_set(self.depth);
            code.local_get(allowance).global_set(self.allowance);
        };
        let mut counter = Function::new([(2, ValType::I32)]);
        let mut code = counter.instructions();
        code.global_get(self.allowance).local_set(allowance);
        code.global_get(self.depth).local_tee(depth).i32_const(weight.cast_signed()).i32_add();
        code.global_set(self.depth);
        // Exceptions and longjmp pass through here too.
        code.block(BlockType::Result(ValType::Ref(RefType::EXNREF)));
        code.try_table(BlockType::Empty, [Catch::AllRef { label: 0 }]);

        code.local_get(depth).i32_const(BYTES_PER_STACK).i32_lt_u();
        code.local_get(allowance).i32_eqz().i32_or().if_(BlockType::Empty);
        restore(push_locals(&mut code, parameters.len()).call(callee));
        code.return_().end();

        for (local, global) in (0..).zip(&arguments) {
            code.local_get(local).global_set(*global);
        }
        code.i32_const(0).global_set(self.depth);
        code.local_get(allowance).i32_const(1).i32_sub().global_set(self.allowance);
        code.i32_const(entry.cast_signed())
            .i32_const(0)
            .call_indirect(self.table, self.takes_index);
        restore(&mut code);
        result.into_iter().fold(&mut code, InstructionSink::global_get).return_();

        restore(code.end().unreachable().end());
        code.throw_ref().end();
        let type_index = survey.function_types[callee as usize];
        Some(editor.add_function("[recursion]", type_index, &counter))
    }
}
