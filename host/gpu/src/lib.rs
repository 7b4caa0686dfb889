//! The driver's side of OpenGL on the desktop, and the process that it runs in.
//!
//! [`serve`] is that process: `brinebox-gl`'s decoder on the system's driver. The player starts and
//! watches it as a [`GpuProcess`], and the game's process sends it work through a [`RemoteGpu`]. This
//! crate depends on `core`, `gl`, `sandbox` and `system`.

mod context;
pub mod driver;
mod egl;
mod process;
mod protocol;
mod remote;
mod ring;
mod shader_cache;
mod supervision;
#[cfg(windows)]
mod wgl;

pub use context::Context;
pub use process::{SUBCOMMAND, serve};
pub use remote::{Player, RemoteGpu};
pub use supervision::{GamesEnd, GpuProcess, cannot_start, examine_driver, may_have_card};
