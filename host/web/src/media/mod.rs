//! Video, sound and messages, all of which the page carries out.

mod canvas;
mod capture;
mod messages;
mod speaker;

pub use canvas::Canvas;
pub use messages::Messages;
pub use speaker::Worklet;
