//! Video, sound and messages, all of which the page carries out.

mod canvas;
mod capture;
mod gl;
mod messages;
mod speaker;

pub use canvas::Canvas;
pub use gl::WebGl;
pub use messages::Messages;
pub use speaker::Worklet;
