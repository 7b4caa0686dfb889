//! Write Brinebox games in Rust.

pub mod files;
pub mod main_thread;
mod media;
pub mod net;

pub use media::*;
