//! Child processes, the channels and memory that they share with the player, and what each may do.
//!
//! Whoever reads here takes the other end for hostile: nothing that arrives can cause a panic, a
//! crash or an allocation past a stated limit. It depends on no other crate of Brinebox.

pub mod channel;
pub mod child;
pub mod confinement;
pub mod frames;
mod handle;
mod os;
pub mod resolver;
mod shared_memory;
pub mod sound_ring;
pub mod usage;

pub use channel::Channel;
pub use child::Child;
pub use handle::{AsHandle, BorrowedHandle, OwnedHandle};
pub use os::lower_thread_priority;
pub use os::most_shared_bytes as most_file_bytes;
pub use shared_memory::SharedMemory;
