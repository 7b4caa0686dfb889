//! Saves and the asset cache on disk, on cap-std and SQLite. It depends on `core` alone.

mod blobs;
pub mod cache;
mod database;
mod health;
mod home;
pub mod saves;
mod scratch;
mod shell;

pub use database::{Database, Schema};
pub use home::{GameKey, Home, StoreError};
pub use scratch::{Scratch, ScratchFolder};
pub use shell::quoted;
