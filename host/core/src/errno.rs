use serde::{Deserialize, Serialize};

/// The WASI error numbers that a game can get, from WASI calls and Brinebox's own alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u16)]
pub enum Errno {
    Access = 2,
    Again = 6,
    BadHandle = 8,
    Busy = 10,
    Canceled = 11,
    Exists = 20,
    Fault = 21,
    FileTooBig = 22,
    IllegalBytes = 25,
    Invalid = 28,
    Io = 29,
    IsDirectory = 31,
    TooManyOpen = 33,
    MessageSize = 35,
    NameTooLong = 37,
    NoDevice = 43,
    NotFound = 44,
    NoMemory = 48,
    NoSpace = 51,
    NotConnected = 53,
    NotDirectory = 54,
    NotEmpty = 55,
    NotSocket = 57,
    NotSupported = 58,
    Overflow = 61,
    Pipe = 64,
    Range = 68,
    NotSeekable = 70,
    TimedOut = 73,
    CrossDevice = 75,
}

impl From<std::io::Error> for Errno {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::{BrokenPipe, FileTooLarge, QuotaExceeded, StorageFull};
        match error.kind() {
            BrokenPipe => Self::Pipe,
            StorageFull | QuotaExceeded | FileTooLarge => {
                tracing::warn!("cannot store the game's data: {error}; free some disk space");
                Self::NoSpace
            }
            _ => {
                tracing::warn!("cannot read or write the game's data: {error}");
                Self::Io
            }
        }
    }
}
