//! Saves and the asset cache on disk, on cap-std and SQLite. It depends on `core` alone.

pub mod cache;
mod database;
mod home;

pub use database::{Database, Schema};
pub use home::{GameKey, Home, StoreError};
