//! OpenGL ES 2.0 and 3.0, less what WebGL 2 forbids, as a stream of commands.
//!
//! The *encoder*, inside a game, writes the stream. A *service* runs it: the decoder on the desktop,
//! and the replayer in a browser. All three come from one [`table`]. This crate uses no OS, and
//! depends on no other crate of the workspace.

pub mod budget;
pub mod consts;
#[cfg(feature = "decoder")]
pub mod decoder;
pub mod generate;
pub mod pixels;
pub mod table;
pub mod wire;
