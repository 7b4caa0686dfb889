//! wasi-libc joins every thread's relative paths in one buffer, keeps `..` in the name of the working
//! directory, and says that no file may be read or written. Its functions are known by their names.

use wasm_encoder::{BlockType, Function, InstructionSink, ValType};
use wasmparser::Operator;

use super::{BYTE, has_type, word_at};
use crate::{Editor, Error, Result, Survey, push_locals};

const JOIN: &str = "__wasilibc_find_relpath_alloc";
/// Each with its number of parameters, and which of them is the `struct stat`.
const STATS: [(&str, usize, u32); 2] = [("fstat", 2, 1), ("__wasilibc_nocwd_fstatat", 4, 2)];
const MODE_OFFSET: u64 = 24;
const FILE_TYPE: i32 = 0xf000;
const DIRECTORY: i32 = 0x4000;

pub struct Faulty {
    /// With the functions that lock and unlock the working directory.
    join: Option<[u32; 3]>,
    /// With the `fstatat` that it checks its path with.
    chdir: Option<[u32; 2]>,
    stats: [Option<u32>; 2],
}

impl Faulty {
    pub fn find(survey: &Survey) -> Self {
        let find = |name, parameters, results| {
            survey.named(name).filter(|found| has_type(survey, *found, parameters, results))
        };
        let lock = |name| find(name, 0, 0);
        let join = || {
            Some([find(JOIN, 5, 1)?, lock("__wasilibc_cwd_lock")?, lock("__wasilibc_cwd_unlock")?])
        };
        let chdir = || Some([find("chdir", 1, 1)?, find("fstatat", 4, 1)?]);
        let stats = STATS.map(|(name, parameters, _)| find(name, parameters, 1));
        Self { join: join(), chdir: chdir(), stats }
    }

    pub fn has_any(&self) -> bool {
        self.join.is_some() || self.chdir.is_some() || self.stats.iter().any(Option::is_some)
    }

    pub fn repair(&self, survey: &Survey, editor: &mut Editor) -> Result<()> {
        if let Some([join, lock, unlock]) = self.join {
            // It takes that lock for a part of its work, and now has it for the whole.
            replace_calls(survey, editor, join, &[lock, unlock], None)?;
            editor.wrap(JOIN, join, |original| {
                let mut body = Function::new([]);
                push_locals(body.instructions().call(lock), 5).call(original).call(unlock).end();
                body
            })?;
        }
        if let Some([chdir, fstatat]) = self.chdir {
            let type_index = survey.function_types[fstatat as usize];
            let simplifying = editor.add_function("fstatat", type_index, &then_simplify(fstatat));
            replace_calls(survey, editor, chdir, &[fstatat], Some(simplifying))?;
        }
        for (function, (name, parameters, status)) in self.stats.into_iter().zip(STATS) {
            let Some(function) = function else { continue };
            editor.wrap(name, function, |original| then_permit(original, parameters, status))?;
        }
        Ok(())
    }
}

fn replace_calls(
    survey: &Survey,
    editor: &mut Editor,
    caller: u32,
    callees: &[u32],
    replacement: Option<u32>,
) -> Result<()> {
    Survey::walk(survey.body_of(caller).ok_or(Error::Missing)?, |operator, place| match operator {
        Operator::Call { function_index } if callees.contains(&function_index) => {
            editor.overwrite(place, |code| {
                if let Some(function) = replacement {
                    code.call(function);
                }
            })
        }
        _ => Ok(()),
    })
}

/// Calls a function, and returns -1 if that fails.
fn try_call(code: &mut InstructionSink, function: u32, parameters: usize) {
    push_locals(code, parameters).call(function);
    code.if_(BlockType::Empty).i32_const(-1).return_().end();
}

fn then_permit(stat: u32, parameters: usize, status: u32) -> Function {
    let mut body = Function::new([]);
    let mut code = body.instructions();
    try_call(&mut code, stat, parameters);
    code.local_get(status).local_get(status).i32_load(word_at(MODE_OFFSET));
    code.i32_const(0o755).i32_const(0o644).local_get(status).i32_load(word_at(MODE_OFFSET));
    code.i32_const(FILE_TYPE).i32_and().i32_const(DIRECTORY).i32_eq().select();
    code.i32_or().i32_store(word_at(MODE_OFFSET)).i32_const(0).end();
    body
}

/// Once `fstatat` has found a path, takes `.` and `..` out of it in place. It has no leading slash.
fn then_simplify(fstatat: u32) -> Function {
    const SLASH: i32 = b'/' as i32;
    const DOT: i32 = b'.' as i32;
    let (path, from, to, name, letter) = (1, 4, 5, 6, 7);
    let advance = |code: &mut InstructionSink, local, by| {
        code.local_get(local).i32_const(by).i32_add().local_set(local);
    };
    let mut body = Function::new([(4, ValType::I32)]);
    let mut code = body.instructions();
    try_call(&mut code, fstatat, 4);
    code.local_get(path).local_tee(from).local_tee(to).local_set(name);

    // Copies each letter. At the end of a name that should not stay, it steps back instead.
    code.loop_(BlockType::Empty);
    code.local_get(to).local_get(from).i32_load8_u(BYTE).local_tee(letter).i32_store8(BYTE);
    advance(&mut code, from, 1);
    advance(&mut code, to, 1);
    code.local_get(letter).i32_const(0).i32_ne().local_get(letter).i32_const(SLASH).i32_ne();
    code.i32_and().br_if(0);
    let is_dots = |code: &mut InstructionSink, count: i32| {
        code.local_get(to).local_get(name).i32_sub().i32_const(count + 1).i32_eq();
        for offset in 0..count {
            code.local_get(name).i32_const(offset).i32_add().i32_load8_u(BYTE);
            code.i32_const(DOT).i32_eq().i32_and();
        }
        code.if_(BlockType::Empty).local_get(name).local_set(to);
    };
    for count in [0, 1] {
        is_dots(&mut code, count);
        code.end();
    }
    is_dots(&mut code, 2);
    code.loop_(BlockType::Empty).local_get(to).local_get(path).i32_eq().br_if(1);
    advance(&mut code, to, -1);
    code.local_get(to).i32_const(1).i32_sub().i32_load8_u(BYTE).i32_const(SLASH).i32_ne();
    code.br_if(0).end().end();
    code.local_get(to).local_set(name).local_get(letter).br_if(0).end();

    // What was kept ends in a slash or a zero. If nothing was, the path is a dot.
    code.local_get(to).local_get(path).i32_eq().if_(BlockType::Empty);
    code.local_get(to).i32_const(DOT).i32_store8(BYTE);
    advance(&mut code, to, 2);
    code.end().local_get(to).i32_const(1).i32_sub().i32_const(0).i32_store8(BYTE);
    code.i32_const(0).end();
    body
}
