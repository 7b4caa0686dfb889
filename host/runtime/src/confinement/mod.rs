//! The second wall: what the process itself may still do, should a game ever get out of wasmtime.
//! Everything that is particular to one system is here.

#[cfg(target_os = "linux")]
mod linux;
pub mod names;

use std::path::PathBuf;

#[cfg(target_os = "linux")]
use linux::name_settings;
#[cfg(target_os = "linux")]
pub use linux::{confine, limit_memory, raise_open_file_limit};
#[cfg(not(target_os = "linux"))]
pub use unsupported::*;

/// What stays within reach. Files that are already open do too.
#[derive(Default)]
pub struct Grants {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// The system's files and devices that the network, the window, sound and gamepads need.
    pub system: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Confined,
    /// The game runs all the same, behind wasmtime's wall alone.
    Unavailable {
        reason: String,
    },
}

#[cfg(not(target_os = "linux"))]
mod unsupported {
    use super::{Grants, Status};

    pub fn confine(_: &Grants) -> Status {
        Status::Unavailable { reason: "only Linux has the second wall".into() }
    }

    pub(super) fn name_settings() -> Vec<std::path::PathBuf> {
        Vec::new()
    }

    pub fn limit_memory(_bytes: u64) {}

    pub fn raise_open_file_limit() {}
}
