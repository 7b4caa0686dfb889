//! The one description of `brinebox_v1`: its calls, structs, enums, constants, events, keys and
//! errnos. `cargo xtask generate` writes them out for core, both SDKs, the desktop and the page.
//!
//! What it writes is checked in, so only `xtask` depends on this crate, and this depends on nothing.

mod description;
mod generate;
mod layout;
mod model;
#[cfg(test)]
mod released;

pub use generate::outputs;
