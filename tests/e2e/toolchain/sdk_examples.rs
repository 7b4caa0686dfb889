//! The examples in the Rust SDK's documentation.

use std::process::Command;

use brinebox_tests::{binary, finish, repository};
use serde_json::json;

use super::with_files;

const TARGET: &str = "wasm32-wasip1-threads";

/// Those that name a server are only compiled.
#[test]
fn the_sdks_documented_examples_run_in_the_player() {
    let player = with_files(&[
        ("assets/level.map", "map"),
        ("assets/levels/1.map", "one"),
        ("assets/levels/2.map", "two"),
        ("assets/music.ogg", "OggS"),
    ]);
    let runner = json!([binary(), "run", "--headless", "--assets", player.path("assets")]);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(repository()).env("BRINEBOX_HOME", player.home());
    cargo.args(["test", "--doc", "--package", "brinebox-sdk", "--target", TARGET]);
    cargo.arg(format!("--config=target.{TARGET}.runner={runner}"));
    let report = finish(&mut cargo).ok().stdout;
    let ran = |item| report.lines().any(|line| line.contains(item) && line.ends_with(") ... ok"));
    assert!(["Audio", "Game", "Surface", "main_thread"].into_iter().all(ran), "{report}");
}
