//! Changes to a module that wasm-ld has linked. It depends on no other part of Brinebox.
//!
//! New functions come last, and old code is only ever replaced by as many bytes, so names and line
//! numbers stay true. The linker pads every index to five bytes, which leaves room for that.

mod editor;
mod survey;

pub use editor::Editor;
pub use survey::Survey;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the module is malformed: {0}")]
    Malformed(wasmparser::BinaryReaderError),
    #[error("its instructions leave no room for others")]
    NoRoom,
}

impl From<wasmparser::BinaryReaderError> for Error {
    fn from(error: wasmparser::BinaryReaderError) -> Self {
        Self::Malformed(error)
    }
}

pub type Result<T> = std::result::Result<T, Error>;
