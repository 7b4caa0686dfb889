//! Every function that a game can import. Both players link from these tables.
//!
//! A function returns an errno, zero for success, and gives its results through pointers.

#[rustfmt::skip]
mod generated;
mod wasi;

use crate::{Call, Outcome, Stop};

pub const WASI: &str = "wasi_snapshot_preview1";
pub const BRINEBOX: &str = crate::abi::MODULE;

/// The most parameters that any import has.
pub const MAX_PARAMETERS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueType {
    I32,
    I64,
}

pub struct Import {
    pub name: &'static str,
    pub parameters: &'static [ValueType],
    #[cfg(not(target_family = "wasm"))]
    pub parameter_names: &'static [&'static str],
    /// Takes each argument zero-extended.
    pub handler: fn(&mut Call, &[u64; MAX_PARAMETERS]) -> Result<(), Stop>,
}

impl Import {
    pub fn returns_errno(&self) -> bool {
        self.name != "proc_exit"
    }
}

/// Each import, with the module that it is in.
pub fn all() -> impl Iterator<Item = (&'static str, &'static Import)> {
    let wasi = wasi::IMPORTS.iter().map(|import| (WASI, import));
    wasi.chain(generated::IMPORTS.iter().map(|import| (BRINEBOX, import)))
}

impl Call<'_> {
    /// Tries a call once.
    pub fn make(mut self, import: &Import, arguments: &[u64; MAX_PARAMETERS]) -> Outcome {
        self.finish_job();
        let errno = match (import.handler)(&mut self, arguments) {
            Ok(()) => 0,
            Err(Stop::Errno(errno)) => errno as u16,
            Err(Stop::Asset(error)) => {
                self.game.reasons.lock().insert(self.thread, error.to_string());
                error.errno() as u16
            }
            Err(Stop::Wait(job)) => return Outcome::Wait(job),
            Err(Stop::Park { deadline }) => return Outcome::Park { deadline },
            Err(Stop::RunJob { function, data }) => return Outcome::RunJob { function, data },
            Err(Stop::Exit(status)) => return Outcome::Exit(status),
            Err(Stop::Finished) => return Outcome::Finished,
        };
        self.game.recorder.call_returned();
        Outcome::Return(errno)
    }
}

/// The types that a handler's parameters can have.
pub(crate) trait Parameter {
    const TYPE: ValueType;

    fn from_bits(bits: u64) -> Self;
}

macro_rules! parameters {
    ($($type:ty => $value_type:ident),*) => {$(
        impl Parameter for $type {
            const TYPE: ValueType = ValueType::$value_type;

            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}
parameters!(u32 => I32, i32 => I32, u64 => I64, i64 => I64);

/// Builds a table from lines like `video::present(surface: u32, frame: u32);`. Each names a handler
/// `fn(&mut Call, …) -> Result<(), Stop>`, and the import has the handler's name.
macro_rules! import_table {
    ($($(#[$doc:meta])* $module:ident :: $name:ident ($($parameter:ident : $type:ty),*);)*) => {
        &[$($crate::imports::Import {
            name: stringify!($name),
            parameters: &[$(<$type as $crate::imports::Parameter>::TYPE),*],
            #[cfg(not(target_family = "wasm"))]
            parameter_names: &[$(stringify!($parameter)),*],
            handler: |call, arguments| {
                let [$($parameter,)* ..] = *arguments;
                $module::$name(call, $(<$type as $crate::imports::Parameter>::from_bits($parameter)),*)
            },
        }),*]
    };
}
use import_table;
