mod memory;
mod pipe;
mod process;
#[cfg_attr(target_os = "linux", path = "linux_usage.rs")]
#[cfg_attr(target_os = "macos", path = "macos_usage.rs")]
mod usage;

pub use memory::{Mapping, most_shared_bytes};
pub use pipe::{Pipe, Source};
#[cfg(target_os = "linux")]
pub use process::own_program;
pub use process::{Process, detach, join_player, lower_thread_priority};
pub use usage::{deleted_bytes, sleep_while_it_runs_for, usage};
