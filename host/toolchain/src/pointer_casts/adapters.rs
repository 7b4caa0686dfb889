//! The functions on either side of a call of the wide type. Values cross it as their bits: missing
//! ones are zero, and extra ones are dropped.

use wasm_encoder::{Encode, Function, InstructionSink};
use wasmparser::FuncType;
use wasmparser::ValType::{self, F32, F64, I32, I64};

const FUNCTION_TYPE: u8 = 0x60;

/// A function that takes vectors or returns several values is left as it is, and so are its calls.
pub fn is_adaptable(signature: &FuncType) -> bool {
    let mut values = signature.params().iter().chain(signature.results());
    signature.results().len() <= 1 && values.all(|value| matches!(value, I32 | I64 | F32 | F64))
}

/// As the call's own type, with the pointer last, where `call_indirect` has it.
pub fn caller_type(signature: &FuncType) -> FuncType {
    FuncType::new([signature.params(), &[I32]].concat(), signature.results().iter().copied())
}

pub fn encode_type(signature: &FuncType, sink: &mut Vec<u8>) {
    let convert = |value: &ValType| match value {
        I32 => wasm_encoder::ValType::I32,
        F32 => wasm_encoder::ValType::F32,
        F64 => wasm_encoder::ValType::F64,
        _ => wasm_encoder::ValType::I64,
    };
    sink.push(FUNCTION_TYPE);
    for values in [signature.params(), signature.results()] {
        values.iter().map(convert).collect::<Vec<_>>().encode(sink);
    }
}

/// The type that takes some number of `i64` and returns one.
pub struct Wide {
    parameters: usize,
}

impl Wide {
    pub fn enough_for(signatures: &[FuncType]) -> Self {
        let counts = signatures.iter().map(|signature| signature.params().len());
        Self { parameters: counts.max().unwrap_or(0) }
    }

    pub fn function_type(&self) -> FuncType {
        FuncType::new(vec![I64; self.parameters], [I64])
    }

    /// A function of the wide type that calls `function`.
    pub fn thunk(&self, function: u32, signature: &FuncType) -> Function {
        let mut body = Function::new([]);
        let mut code = body.instructions();
        for (index, parameter) in (0..).zip(signature.params()) {
            narrow(code.local_get(index), *parameter);
        }
        widen(code.call(function), signature.results().first().copied());
        code.end();
        body
    }

    /// A function of [`caller_type`] that calls a thunk.
    pub fn caller(&self, wide_type: u32, signature: &FuncType) -> Function {
        let mut body = Function::new([]);
        let mut code = body.instructions();
        for index in 0..self.parameters {
            let parameter = signature.params().get(index).copied();
            if parameter.is_some() {
                code.local_get(index as u32);
            }
            widen(&mut code, parameter);
        }
        code.local_get(signature.params().len() as u32).call_indirect(0, wide_type);
        match signature.results().first() {
            Some(result) => narrow(&mut code, *result).end(),
            None => code.drop().end(),
        };
        body
    }
}

fn widen(code: &mut InstructionSink, value: Option<ValType>) {
    match value {
        None => code.i64_const(0),
        Some(I32) => code.i64_extend_i32_s(),
        Some(F32) => code.i32_reinterpret_f32().i64_extend_i32_u(),
        Some(F64) => code.i64_reinterpret_f64(),
        Some(_) => code,
    };
}

fn narrow<'a, 'b>(
    code: &'a mut InstructionSink<'b>,
    value: ValType,
) -> &'a mut InstructionSink<'b> {
    match value {
        I32 => code.i32_wrap_i64(),
        F32 => code.i32_wrap_i64().f32_reinterpret_i32(),
        F64 => code.f64_reinterpret_i64(),
        _ => code,
    }
}
