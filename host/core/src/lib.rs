//! The rules that every Brinebox player shares: the game's file tree, WASI, the game ABI and jobs.
//!
//! This crate defines the traits that a platform implements, and never waits: a call gives its
//! result, or says what must happen first. It uses no OS, tokio or wasmtime, and builds for
//! `wasm32-unknown-unknown`.

pub mod abi;
pub mod assets;
mod call;
mod computer;
mod errno;
mod files;
mod game;
mod game_id;
pub mod job;
mod limits;
mod loading;
pub mod log;
mod main_queue;
pub mod media;
mod memory;
pub mod module;
pub mod net;
mod open_files;
mod path;
pub mod platform;
pub mod record_log;
pub mod saves;
pub mod storage;
pub mod tape;
pub mod text;
mod wasi;

pub use call::{Attempt, Call, Stop};
pub use errno::Errno;
pub use files::Departure;
pub use game::{Game, Outcome, Platform, Usage};
pub use game_id::{GameId, PlaceKind};
pub use limits::Limits;
pub use memory::{CopyingMemory, Fault, Filler, GuestMemory};
pub use path::GamePath;
