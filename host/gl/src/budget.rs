//! What a game's contexts may hold together. Both players follow this rule, with the size in
//! `core`'s limits.
//!
//! A buffer costs its size, an image its texels times its samples, a shader its source, and every
//! object [`OBJECT_BYTES`] besides. A call that would pass the budget does nothing, and gives
//! `GL_OUT_OF_MEMORY`. A deleted object is paid for until nothing holds it.

/// What a driver keeps about any object. It also bounds their number.
pub const OBJECT_BYTES: u64 = 4 << 10;
/// A linked program's machine code.
pub const PROGRAM_BYTES: u64 = 64 << 10;
/// A longer shader fails to compile.
pub const MAX_SHADER_BYTES: usize = 1 << 20;
/// Of an attribute, a uniform, a block or a varying, as in WebGL 2.
pub const MAX_NAME_BYTES: usize = 1024;
