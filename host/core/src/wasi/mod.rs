//! The handlers of WASI preview 1.

pub mod descriptor;
pub mod directory;
pub mod metadata;
pub mod open;
pub mod poll;
pub mod process;
pub mod read;
mod vectors;
pub mod write;

pub(crate) use descriptor::close;
pub(crate) use open::path_from;
pub(crate) use read::read_into;

use crate::assets::Kind;

mod flags {
    pub const APPEND: u16 = 1;
    pub const NONBLOCK: u16 = 4;
    /// `O_DSYNC` and `O_SYNC`.
    pub const SYNC: u16 = 2 | 16;
    pub const ALL: u16 = 31;
}

mod rights {
    pub const READ: u64 = 1 << 1;
    pub const SEEK_AND_TELL: u64 = 1 << 2 | 1 << 5;
    pub const WRITE: u64 = 1 << 6;
    pub const READ_DIRECTORY: u64 = 1 << 14;
    /// To set the size of the open file, and of one at a path.
    pub const SET_SIZE: u64 = 1 << 19 | 1 << 22;
    /// All but those of sockets.
    pub const ALL: u64 = (1 << 28) - 1;
}

const CHARACTER_DEVICE: u8 = 2;

fn file_type(kind: Kind) -> u8 {
    match kind {
        Kind::Directory => 3,
        Kind::File => 4,
    }
}
