//! The compiler's process.

use std::fs;

use brinebox_tests::{Player, guest, write};

/// A small module that is costly to compile: every local must be merged at the end of every block.
fn bomb() -> Player {
    let locals = "(local i64)".repeat(4000);
    let blocks = "(block (br_if 0 (i32.load (i32.const 0))) (call $other))".repeat(4000);
    let uses: String =
        (0..4000).map(|local| format!("(i64.store (i32.const 0) (local.get {local}))")).collect();
    let module = format!(
        r#"(module (memory 1) (func $other) (func (export "_start") {locals} {blocks} {uses}))"#
    );
    let player = Player::new();
    player.folder("game", &guest::wat(&module));
    player
}

#[test]
fn a_compile_bomb_ends_at_the_time_or_memory_limit() {
    let player = bomb();
    player
        .brinebox(&["run", "game", "--max-compile-time", "50ms"])
        .exits(125)
        .says("--max-compile-time");
    player
        .brinebox(&["run", "game", "--max-compile-memory", "64MiB"])
        .exits(125)
        .says("--max-compile-memory");
    assert_eq!(fs::read_dir(player.home().join("cache/compiled")).unwrap().count(), 0);
}

#[test]
fn a_module_past_the_size_limit_is_refused() {
    bomb().brinebox(&["run", "game", "--max-module", "10KiB"]).exits(125).says("--max-module");
}

#[test]
fn compiled_code_is_not_accepted_as_a_game() {
    let player = Player::new();
    player.folder("game", &guest::wat(r#"(module (func (export "_start")))"#));
    player.brinebox(&["run", "game"]).ok();
    let compiled =
        fs::read_dir(player.home().join("cache/compiled")).unwrap().next().unwrap().unwrap();
    write(player.path("game/game.wasm"), fs::read(compiled.path()).unwrap());
    player.brinebox(&["run", "game"]).exits(125).says("not a WebAssembly module");
}

#[test]
fn damaged_compiled_code_is_compiled_again_and_never_run() {
    let player = Player::new();
    player.folder("game", &brinebox_tests::script::module());
    player.script(&["game"], "write a 1").ok();
    let compiled = fs::read_dir(player.home().join("cache/compiled")).unwrap().next().unwrap();
    let (path, sound) = compiled.map(|file| (file.path(), fs::read(file.path()).unwrap())).unwrap();
    let mut damaged = sound.clone();
    damaged[sound.len() / 8..sound.len() / 2].fill(0);
    write(&path, damaged);
    player.script(&["game"], "cat a").ok().prints("1\n");
    assert!(fs::read(path).unwrap() == sound);
}
