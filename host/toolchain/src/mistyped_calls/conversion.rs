//! How values cross a call whose two sides disagree. It is as in a processor's registers: integers
//! go to integers in order, and floats to floats. Missing ones are zero, and extra ones are dropped.

use brinebox_rewrite::numbers;
use wasm_encoder::InstructionSink;
use wasm_encoder::ValType::{self, F32, F64, I32, I64};
use wasmparser::FuncType;

#[derive(Clone)]
pub struct Signature {
    pub parameters: Vec<ValType>,
    pub results: Vec<ValType>,
}

impl Signature {
    /// `None` if it has vectors or references, whose calls are left as they are.
    pub fn of(function: &FuncType) -> Option<Self> {
        let signature =
            Self { parameters: numbers(function.params())?, results: numbers(function.results())? };
        (signature.results.len() <= 1).then_some(signature)
    }

    /// One that has a place for every value of each of these.
    pub fn enough_for<'a>(all: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let most = |floats: bool| {
            let count =
                |of: &Self| of.parameters.iter().filter(|v| is_float(**v) == floats).count();
            all.clone().map(count).max().unwrap_or(0)
        };
        let parameters = [vec![I64; most(false)], vec![F64; most(true)]].concat();
        Self { parameters, results: vec![I64, F64] }
    }

    /// In a function of this signature, has `call` call one of another, and returns what it gives.
    /// The function needs the locals of [`Self::scratch`].
    pub fn forward(
        &self,
        code: &mut InstructionSink,
        callee: &Self,
        call: impl FnOnce(&mut InstructionSink),
    ) {
        pass(code, &self.parameters, 0, &callee.parameters);
        call(code);
        let scratch = self.parameters.len() as u32;
        for result in callee.results.iter().rev() {
            let wide = if is_float(*result) { F64 } else { I64 };
            convert(code, *result, wide);
            code.local_set(scratch + u32::from(wide == F64));
        }
        pass(code, &[I64, F64], scratch, &self.results);
        code.return_();
    }

    pub fn scratch() -> [(u32, ValType); 2] {
        [(1, I64), (1, F64)]
    }
}

fn is_float(value: ValType) -> bool {
    matches!(value, F32 | F64)
}

/// Pushes the values that are `wanted`, from the locals that start at `first`.
fn pass(code: &mut InstructionSink, locals: &[ValType], first: u32, wanted: &[ValType]) {
    let mut unused: Vec<_> = (first..).zip(locals.iter().copied()).collect();
    for &value in wanted {
        let alike = unused.iter().position(|(_, local)| is_float(*local) == is_float(value));
        match (alike.map(|position| unused.remove(position)), value) {
            (Some((index, local)), _) => convert(code.local_get(index), local, value),
            (None, I32) => code.i32_const(0),
            (None, I64) => code.i64_const(0),
            (None, F32) => code.f32_const(0.0.into()),
            (None, _) => code.f64_const(0.0.into()),
        };
    }
}

fn convert<'a, 'b>(
    code: &'a mut InstructionSink<'b>,
    from: ValType,
    to: ValType,
) -> &'a mut InstructionSink<'b> {
    match (from, to) {
        (I32, I64) => code.i64_extend_i32_s(),
        (I64, I32) => code.i32_wrap_i64(),
        (F32, F64) => code.f64_promote_f32(),
        (F64, F32) => code.f32_demote_f64(),
        _ => code,
    }
}
