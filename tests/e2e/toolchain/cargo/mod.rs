//! Cargo projects that were not written for Brinebox.

mod c_code;
mod obstacles;
mod patches;
mod places;
mod sdk;
mod sdl;
mod sdl2_examples;
mod threads;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{Finished, Player, finish, repository, target_directory, write};

use super::words;
use crate::web::StaticHost;
use crate::web::browser::{Browser, Tab};

fn manifest(name: &str, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2021'\n{rest}\n")
}

/// In the folder `name`, which no other test may use: they share what they compile.
fn project(name: &str, dependencies: &str, main: &str) -> Player {
    let player = Player::new();
    write(
        player.path(name).join("Cargo.toml"),
        manifest(name, &format!("[dependencies]\n{dependencies}")),
    );
    write(player.path(name).join("src/main.rs"), main);
    player
}

fn guest(name: &str) -> String {
    fs::read_to_string(repository().join("tests/guests/cargo").join(name)).unwrap()
}

fn build_command(player: &Player, arguments: &str) -> Command {
    let mut command = player.command(&words(&format!("build {arguments}")));
    command.env("CARGO_TARGET_DIR", target_directory().join("test-guests/cargo"));
    command
}

#[track_caller]
fn build(player: &Player, arguments: &str) -> Finished {
    finish(&mut build_command(player, arguments))
}

#[track_caller]
fn run(player: &Player, arguments: &str) -> Finished {
    player.brinebox(&words(&format!("run --headless {arguments}")))
}

#[track_caller]
fn cargo(folder: &Path, arguments: &str) -> Finished {
    finish(Command::new(env!("CARGO")).args(words(arguments)).current_dir(folder)).ok()
}

/// Packs the game's folder, and opens it.
fn in_a_browser(player: &Player, game: &str, check: impl FnOnce(&Tab)) {
    player.brinebox(&["pack", game, "-o", "site/game", "--no-run"]).ok();
    let (host, browser) = (StaticHost::start(player), Browser::start());
    check(&browser.open(&host.url("game/")));
}

/// By their paths in the folder.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            let inner = files_in(&entry.path()).into_iter();
            files.extend(inner.map(|(path, bytes)| (name.join(path), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}
