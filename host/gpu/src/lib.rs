//! The driver's side of OpenGL: loads the system's EGL, and runs `brinebox-gl`'s decoder on it.

mod context;
pub mod egl;

pub use context::Context;
