//! Compiles a game with wasmtime and runs it: linking, threads, limits, and the shim that blocks a
//! game's thread while `core`'s jobs are done. Of Brinebox's crates it depends on `core`, `rewrite`
//! and `sandbox`.

mod code;
pub mod compiler;
mod computer;
mod engine;
mod heap;
mod instance;
mod limiter;
mod memory;
mod parts;
mod profile;
mod runner;
mod session;
mod shim;
mod system;
mod trap;

pub use code::Code;
pub use computer::ThisComputer;
pub use engine::CompileOptions;
pub use heap::WatchedAllocator;
pub use instance::{StartError, start};
pub use profile::Profile;
pub use runner::{MAX_POSTED, MainThreadRunner};
pub use session::{Ending, GRACE, Session};
pub use system::{SystemClock, SystemRandom, ThreadWaker};
