//! Cuts a module into parts, so that a game can start before all of it is compiled.
//!
//! The first part has the memory, tables, variables and tags, which the others import. One more table,
//! the link table, has an entry for each function, and calls between parts go through it. An entry
//! starts as a stub, which asks for its slot through [`LOAD`] and then calls what is there. A later part
//! lists its functions in a table of its own, from which the player copies them to their slots.

mod encoding;
mod first;
mod later;
mod outline;
mod small;

use crate::{Result, Survey};
use outline::Outline;
pub use small::SmallParts;

/// The first part's import that takes a [`Slot`], and returns once that holds its function.
pub const LOAD: (&str, &str) = ("brinebox_parts", "load");
/// The first part's export of the module's start function, which may need other parts.
pub const START: &str = "start function";
/// A later part's export of its own table.
pub const FUNCTIONS: &str = "functions";

/// Calls within a part are direct, so larger ones run faster.
const LARGE_PART_BYTES: usize = 8 << 20;

/// A table's number, and an index in it.
pub type Slot = (u32, u32);

pub struct Part {
    pub module: Vec<u8>,
    /// For each entry of its own table.
    pub slots: Vec<Vec<Slot>>,
}

/// The first part exports each table under this name.
pub fn table_name(table: u32) -> String {
    format!("table {table}")
}

pub struct Splitter<'a> {
    outline: Outline<'a>,
}

impl<'a> Splitter<'a> {
    /// Of the module's exports, only its memory and the functions in `exports` are kept. The module
    /// must be valid without typed references to functions, or the parts may not be.
    pub fn new(survey: &'a Survey<'a>, exports: &[&str]) -> Result<Self> {
        Outline::of(survey, exports).map(|outline| Self { outline })
    }

    pub fn first_part(&self) -> Result<Vec<u8>> {
        first::encode(&self.outline)
    }

    /// Every function that the first part lacks, to take the place of the small parts.
    pub fn large_parts(&self) -> impl Iterator<Item = Result<Part>> {
        let mut functions = self.outline.later_functions();
        std::iter::from_fn(move || {
            let (mut members, mut bytes) = (Vec::new(), 0);
            while bytes < LARGE_PART_BYTES
                && let Some(function) = functions.next()
            {
                members.push(function);
                bytes += self.outline.size_of(function);
            }
            (!members.is_empty()).then(|| later::encode(&self.outline, &members))
        })
    }
}
