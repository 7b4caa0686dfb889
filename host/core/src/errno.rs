//! What a failure of the system's becomes for a game.

use crate::Errno;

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
