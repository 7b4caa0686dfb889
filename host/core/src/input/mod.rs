//! Events, their queue, and the state that they add up to.

mod event;
mod event_queue;
mod state;

pub use event::{Event, Locks, WindowSize};
pub(crate) use event_queue::EventQueue;
pub use event_queue::EventSender;

pub use crate::abi::{GAMEPADS, GamepadAxis, GamepadButton, MouseButton};
