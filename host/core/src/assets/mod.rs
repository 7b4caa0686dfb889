//! A game's read-only files, wherever they come from.

mod source;

pub use source::*;
