//! The guest `files/script.c`, which runs the file operations that it is given.

use std::path::PathBuf;

use crate::{Finished, Player, guest};

pub fn module() -> PathBuf {
    guest::c("files/script.c", &[])
}

/// What the commands `sum`, `range` and `get` print for these bytes, without the line's end.
pub fn sum(bytes: &[u8]) -> String {
    let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    format!("{} {:016x}", bytes.len(), bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

impl Player {
    /// `brinebox run GAME_AND_FLAGS -- WORDS`, with the words split at white space.
    pub fn script(&self, game_and_flags: &[&str], words: &str) -> Finished {
        let words: Vec<_> = words.split_whitespace().collect();
        self.brinebox(&[&["run"], game_and_flags, &["--"], &words].concat())
    }
}
