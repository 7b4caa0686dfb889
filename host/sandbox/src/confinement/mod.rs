//! The second wall: what each process may still do, should code that it runs or data that it reads
//! ever take it over.

#[cfg(target_os = "linux")]
mod linux;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
pub(crate) use linux::name_settings;
#[cfg(target_os = "linux")]
pub use linux::{confine, graphics_devices, limit_memory, set_open_file_limit};
#[cfg(not(target_os = "linux"))]
pub use unsupported::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It also has the system's files and devices that the network, the window, sound and gamepads
    /// need, and may start this program and no other.
    Player,
    /// It runs none of the game's code, and starts no program.
    Helper,
    /// It makes only the system calls that running a game takes: no socket, process or directory.
    Game,
    /// It also has the graphics driver's files and devices, and the calls that a driver makes.
    Gpu,
}

/// What stays within reach. Files that are already open do too.
#[derive(Default)]
pub struct Grants {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Confined,
    /// The game runs all the same, behind what walls there are.
    Unavailable {
        reason: String,
    },
}

#[cfg(not(target_os = "linux"))]
mod unsupported {
    use super::{Grants, Role, Status};

    pub fn confine(_: Role, _: &Grants) -> Status {
        Status::Unavailable { reason: "only Linux has the second wall".into() }
    }

    pub(crate) fn name_settings() -> Vec<std::path::PathBuf> {
        Vec::new()
    }

    pub fn graphics_devices() -> Vec<std::path::PathBuf> {
        Vec::new()
    }

    pub fn limit_memory(_bytes: u64) {}

    pub fn set_open_file_limit(_wanted: u64) -> u64 {
        rustix::process::getrlimit(rustix::process::Resource::Nofile).current.unwrap_or(u64::MAX)
    }
}
