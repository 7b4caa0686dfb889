//! All that is written to the terminal, and read from it. Only the player's process touches it.

mod console;
pub mod log;
pub mod progress;
pub mod stderr;

pub(crate) use console::{StandardConsole, terminals};
