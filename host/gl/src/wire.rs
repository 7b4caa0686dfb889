//! The format of commands and replies, which is part of the ABI.
//!
//! A batch is whole commands, in little-endian words. A command is a header, a word for each of its
//! parameters, and then any inline data, padded to a word. A reply is the error word, and then the
//! payload of the query that ended the batch, if one did. A query that fails has no payload. A
//! string in a payload is its length, and then its bytes, padded to a word.
//!
//! A stream that breaks these rules is *malformed*, and loses the context. A command that OpenGL
//! would refuse is skipped, and its error is noted.

/// A header is `opcode | words << OPCODE_BITS`, where `words` counts the whole command.
pub const OPCODE_BITS: u32 = 12;

pub const MAX_BATCH_BYTES: u32 = 1 << 20;
pub const MAX_REPLY_BYTES: u32 = MAX_BATCH_BYTES + 4;
/// The most that one command can be given, through `Stage`.
pub const MAX_STAGED_BYTES: u32 = 256 << 20;
/// A longer log is cut.
pub const MAX_LOG_BYTES: u32 = 64 << 10;

/// As a data parameter: all that is staged, which the command uses up even if it fails. A smaller
/// word is the number of bytes that follow inline.
pub const DATA_STAGED: u32 = 1 << 31;
/// As a data parameter that may be null: the storage must read as zeros.
pub const DATA_NULL: u32 = u32::MAX;

/// The names of each kind of object are below this.
pub const MAX_NAMES: u32 = 1 << 20;
/// The uniform locations of each program are below this.
pub const MAX_LOCATIONS: u32 = 1 << 16;
/// No service reports more vertex attributes than this.
pub const MAX_ATTRIBS: u32 = 16;

/// In the error word, error `e` is bit `e - FIRST_ERROR`, plus [`LATE_ERROR_SHIFT`] if it is late.
pub const FIRST_ERROR: u32 = crate::consts::INVALID_ENUM;
pub const LATE_ERROR_SHIFT: u32 = 8;

pub const fn header(opcode: u16, words: u32) -> u32 {
    opcode as u32 | words << OPCODE_BITS
}

/// Gives a header's opcode and its command's length in words.
pub const fn split_header(header: u32) -> (u16, u32) {
    ((header & ((1 << OPCODE_BITS) - 1)) as u16, header >> OPCODE_BITS)
}
