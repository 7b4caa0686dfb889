//! Compilers and project templates for Brinebox games. It depends on no part of the player.
//!
//! C and C++ are compiled by the clang inside Zig, and linked with the wasi-libc that comes with
//! Rust's WASI targets. All else is built on first use and kept in the [`Toolchain`]'s folder.

mod build_tool;
mod clang;
mod crate_source;
mod cross;
mod debian_source;
mod driver;
mod edit;
mod embedded;
mod error;
mod files;
mod health;
mod libraries;
mod missing;
mod mistyped_calls;
mod placement;
mod process;
mod project;
mod rust_target;
mod toolchain;
mod wrapper;
mod zig;

pub use build_tool::command_line;
pub use driver::Language;
pub use error::{Error, Result};
pub use health::Finding;
pub use libraries::ports::Port;
pub use project::{Build, GameFolder, Preset, Progress, Settings, Template, runner_arguments};
pub use toolchain::Toolchain;
