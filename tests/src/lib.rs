//! What the end-to-end tests share: a player with a home of its own, guests, and servers.
//! `cargo xtask test` builds the binary and the examples that these use.

pub mod debian;
mod family;
pub mod guest;
mod player;
mod process;
pub mod script;
mod server;
pub mod wine;

use std::path::{Path, PathBuf};

pub use family::{compiler_of, has_gone, status_bytes, with_game_process};
pub use player::Player;
pub use process::{Finished, Running, finish, wait_until};
pub use server::Server;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn binary() -> PathBuf {
    let test_binary = std::env::current_exe().unwrap();
    test_binary.ancestors().nth(2).unwrap().join("brinebox")
}

pub fn target_directory() -> PathBuf {
    binary().ancestors().nth(2).unwrap().to_owned()
}

/// Writes a file, and the directories above it.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
}

/// Bytes that do not compress, the same for each seed.
pub fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// How many seeds a property test tries.
pub fn seeds(usual: u64) -> u64 {
    std::env::var("BRINEBOX_TEST_SEEDS").map_or(usual, |count| count.parse().unwrap())
}
