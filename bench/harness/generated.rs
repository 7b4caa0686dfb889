//! Games for `guests/files.c`, with assets made to measure.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use brinebox_tests::{Player, Server, finish, noise, write};

use crate::builds::{self, text};

pub const MIB: usize = 1 << 20;
/// These two are as in the guest.
pub const SMALL_BYTES: usize = 4096;
pub const FILES_PER_FOLDER: usize = 100;

pub static MODULE: LazyLock<PathBuf> = LazyLock::new(|| builds::wasm("files", &[]));
pub static NATIVE: LazyLock<PathBuf> = LazyLock::new(|| builds::native("files", &[]));

/// Dropping it deletes its files.
pub struct Game {
    author: Player,
    pub folder: PathBuf,
}

/// A game on a server of its own.
pub struct Hosted {
    server: Server,
    entry: &'static str,
    pub url: String,
}

/// Bytes that never repeat, and compress to about half.
fn contents(seed: usize, length: usize) -> Vec<u8> {
    noise(seed as u64, length).into_iter().map(|byte| byte & 0xf).collect()
}

pub fn small_path(number: usize) -> String {
    format!("small/{:04}/{:02}.bin", number / FILES_PER_FOLDER, number % FILES_PER_FOLDER)
}

type Host = fn(&Game, &[&str]) -> Hosted;

impl Game {
    pub const HOSTS: [(&str, Host); 2] =
        [("loose", Self::host_loose), ("packed", Self::host_packed)];

    /// Games with different seeds share no assets.
    pub fn new(seed: usize, big_bytes: usize, small_files: usize) -> Self {
        let author = Player::new();
        let folder = author.folder("loose", &MODULE);
        let mut seeds = seed << 32..;
        let mut big = File::create(folder.join("big.bin")).unwrap();
        for seed in seeds.by_ref().take(big_bytes / MIB) {
            big.write_all(&contents(seed, MIB)).unwrap();
        }
        for (number, seed) in (0..small_files).zip(seeds) {
            write(folder.join(small_path(number)), contents(seed, SMALL_BYTES));
        }
        Self { author, folder }
    }

    /// Packs it as a folder or a `.brine` file, as the name says.
    pub fn pack(&self, name: &str) -> PathBuf {
        finish(&mut self.pack_command(name)).ok();
        self.author.path(name)
    }

    pub fn pack_command(&self, name: &str) -> Command {
        self.author.command(&["pack", text(&self.folder), "-o", name])
    }

    pub fn host_loose(&self, link: &[&str]) -> Hosted {
        Hosted::new(Server::start(&self.folder, link), "game.wasm")
    }

    pub fn host_packed(&self, link: &[&str]) -> Hosted {
        Hosted::new(Server::start(&self.pack("packed"), link), "brinebox.json")
    }
}

impl Hosted {
    fn new(server: Server, entry: &'static str) -> Self {
        Self { url: server.url(entry), server, entry }
    }

    /// The URL of another of its files.
    pub fn beside(&self, path: &str) -> String {
        self.server.url(path)
    }

    /// At the same URL, over another link.
    pub fn restart(self, folder: &Path, link: &[&str]) -> Self {
        let port = self.server.port;
        drop(self.server);
        Self::new(Server::start_on(port, folder, link), self.entry)
    }
}

/// The arguments of `brinebox` that play `game`, and the guest's after them.
pub fn play<'a>(game: &'a str, flags: &[&'a str], guest: &[&'a str]) -> Vec<&'a str> {
    [&["run", game], flags, &["--"], guest].concat()
}
