//! Making games: the compiler drivers, their libraries, SDL, projects, and others' real programs.

mod build_systems;
mod cargo;
mod doctor;
mod driver;
mod game_folders;
mod gl;
mod libraries;
mod love;
mod old_code;
mod ports;
mod programs;
mod projects;
mod rebuilds;
mod sdk_examples;
mod sdl;
mod shared_libraries;
mod sopwith;
pub mod sources;

use std::path::{Path, PathBuf};

use brinebox_tests::{Player, repository, write};

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn guest_source(name: &str) -> PathBuf {
    repository().join("tests/guests/toolchain").join(name)
}

/// A player whose folder holds these files.
fn with_files(files: &[(&str, &str)]) -> Player {
    let player = Player::new();
    for (name, contents) in files {
        write(player.path(name), contents);
    }
    player
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}
