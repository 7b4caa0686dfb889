//! What passes between the player and the compiler's process, in the form of a channel's messages.

use std::io::{self, BufRead, Write};

use brinebox_rewrite::parts::Slot;
use brinebox_sandbox::channel::{self, MessageLimits};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::CompileOptions;

/// Its body is the module. After it come the [`Slot`]s that a game waits for.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub options: CompileOptions,
    pub may_be_in_parts: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    /// The whole module's code is in the folder.
    Stored,
    /// Only `CannotStore` is ever followed by more.
    Failed(Failure),
    Code(Delivery),
    /// There are no more parts.
    Done,
}

#[derive(Serialize, Deserialize)]
pub enum Failure {
    OutOfTime,
    OutOfMemory,
    Invalid(String),
    CannotStore(String),
}

/// What the player passes on to the game's process. A part's code is its body.
#[derive(Serialize, Deserialize)]
pub enum Delivery {
    FirstPart(ModuleSize),
    LaterPart {
        /// For each of its functions.
        slots: Vec<Vec<Slot>>,
        /// Only a large part takes the place of another.
        is_large: bool,
    },
    /// Why no more will come.
    Failed(String),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ModuleSize {
    pub functions: usize,
    pub code_bytes: usize,
}

impl ModuleSize {
    /// Roughly.
    pub fn compiled_bytes(self) -> usize {
        4 * self.code_bytes
    }

    /// What wasmtime allocates for one thread's parts, at most.
    pub fn thread_bytes(self) -> usize {
        100 * self.functions
    }

    /// For one thread: each function is in the link table, a large part's, and perhaps a small part's.
    pub fn table_entries(self) -> usize {
        3 * self.functions
    }
}

pub fn write(sink: &mut impl Write, head: &impl Serialize, body: &[u8]) -> io::Result<()> {
    let mut start = Vec::new();
    channel::encode(&mut start, head, body.len(), 0)?;
    [&start, body].iter().try_for_each(|bytes| sink.write_all(bytes))?;
    sink.flush()
}

/// `None` once the other end has gone.
pub fn read<T: DeserializeOwned>(source: &mut impl BufRead) -> Option<(T, Vec<u8>)> {
    let (head, body, _) = channel::decode(source, MessageLimits::NONE, &mut Vec::new()).ok()?;
    Some((head, body))
}
