//! The rules that every Brinebox player shares: the game's file tree, WASI, the game ABI and jobs.
//!
//! This crate defines the traits that a platform implements, and never waits: a call gives its
//! result, or says what must happen first. It uses no OS, tokio or wasmtime, and builds for
//! `wasm32-unknown-unknown`.
//!
//! Its modules form no cycle. From the top: `imports` lists the calls, `handlers` and `wasi` carry
//! them out, `game` joins the state that they work on, the other modules each hold a part of that
//! state, and `stop` and `job` are what any of those may give back. `abi` is generated.

pub mod abi;
pub mod assets;
mod call;
mod errno;
mod files;
mod game;
mod game_id;
pub mod gl;
mod handlers;
mod http_date;
pub mod imports;
mod input;
pub mod job;
pub mod json;
mod limits;
pub mod log;
mod main_queue;
pub mod media;
mod memory;
pub mod module;
pub mod net;
mod path;
pub mod platform;
pub mod record_log;
pub mod recording;
pub mod saves;
pub mod sorting;
mod stop;
pub mod storage;
pub mod tables;
pub mod text;
mod unicode;
mod video;
mod wasi;

#[cfg(test)]
mod layering;

pub use abi::Errno;
pub use call::{Attempt, Call, Outcome};
pub use files::Departure;
pub use game::{Game, Platform, Usage};
pub use game_id::{GameId, PlaceKind};
pub use limits::Limits;
pub use memory::{Fault, Filler, GuestMemory};
pub use path::GamePath;
pub use stop::Stop;
