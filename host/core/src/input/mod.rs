//! Events, their queue, and the state that they add up to.

mod event;
mod event_queue;
mod state;

pub(crate) use event::EVENT_WORDS;
pub use event::{Event, GamepadAxis, GamepadButton, Locks, MouseButton, WindowSize};
pub(crate) use event_queue::EventQueue;
pub use event_queue::EventSender;
pub use state::GAMEPADS;
pub(crate) use state::STATE_WORDS;
