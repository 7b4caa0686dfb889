//! Changes to a module that wasm-ld has linked. It depends on no other part of Brinebox.
//!
//! In an [`Editor`], new functions come last, and old code is only ever replaced by as many bytes, so
//! names and line numbers stay true. The linker pads every index to five bytes, which leaves room for that.

mod editor;
mod entries;
pub mod parts;
pub mod recursion;
pub mod repairs;
mod survey;

use wasm_encoder::{InstructionSink, ValType};

pub use editor::Editor;
pub use survey::Survey;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the module is malformed: {0}")]
    Malformed(wasmparser::BinaryReaderError),
    #[error("its instructions leave no room for others")]
    NoRoom,
    #[error("it refers to a function or type that it does not have")]
    Missing,
    #[error("it cannot be cut into parts")]
    Indivisible,
}

impl From<wasmparser::BinaryReaderError> for Error {
    fn from(error: wasmparser::BinaryReaderError) -> Self {
        Self::Malformed(error)
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// Pushes the first `count` locals, which are a function's parameters.
pub fn push_locals<'a, 'b>(
    code: &'a mut InstructionSink<'b>,
    count: usize,
) -> &'a mut InstructionSink<'b> {
    (0..count as u32).fold(code, InstructionSink::local_get)
}

/// `None` if there is a vector or a reference among them.
pub fn numbers(values: &[wasmparser::ValType]) -> Option<Vec<ValType>> {
    let convert = |value: &wasmparser::ValType| match value {
        wasmparser::ValType::I32 => Some(ValType::I32),
        wasmparser::ValType::I64 => Some(ValType::I64),
        wasmparser::ValType::F32 => Some(ValType::F32),
        wasmparser::ValType::F64 => Some(ValType::F64),
        _ => None,
    };
    values.iter().map(convert).collect()
}
