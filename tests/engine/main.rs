//! Seeded random file calls, compared with a real directory under wasmtime-wasi: on the real binary,
//! and on `core` alone as a browser drives it. `BRINEBOX_TEST_SEEDS=500` runs a longer form.

mod browser_like;
mod later;
mod newer_player;
mod oracle;

use std::process::Command;
use std::sync::LazyLock;

use brinebox_tests::{Player, finish, guest, noise, repository, write};
use wasmtime::{Config, Engine, Module};

const STEPS: &str = "600";

static WALK: LazyLock<Module> = LazyLock::new(|| {
    let engine = Engine::new(Config::new().wasm_exceptions(true)).unwrap();
    Module::from_file(&engine, guest::c("files/walk.c", &[])).unwrap()
});

fn assets() -> Vec<(&'static str, Vec<u8>)> {
    vec![("asset", noise(1, 300_000)), ("pack/asset", noise(2, 50))]
}

fn seeds() -> impl Iterator<Item = String> {
    (0..brinebox_tests::seeds(12)).map(|seed| seed.to_string())
}

/// A real directory that holds what the game's tree does at `base`.
fn real_directory(base: &str) -> tempfile::TempDir {
    let directory = tempfile::tempdir().unwrap();
    if base == "/" {
        assets().iter().for_each(|(name, bytes)| write(directory.path().join(name), bytes));
    }
    directory
}

#[track_caller]
fn assert_same(ours: &str, real: &str, context: &str) {
    let ours: Vec<_> = ours.lines().map(|line| line.replace("game.wasm:4 ", "")).collect();
    let real: Vec<_> = real.lines().collect();
    if let Some(at) = (0..real.len().max(ours.len()))
        .find(|&at| ours.get(at).map(String::as_str) != real.get(at).copied())
    {
        let before = real[at.saturating_sub(15)..at].join("\n");
        panic!("{context}, after\n{before}\nours: {:?}\nreal: {:?}", ours.get(at), real.get(at));
    }
    assert!(real.len() >= 600);
}

#[test]
fn the_tree_behaves_like_a_real_directory_within_and_across_runs() {
    for (seed, base) in seeds().zip(["/", "/home", "/", "/tmp"].into_iter().cycle()) {
        let (player, mut real) = (Player::new(), real_directory(base));
        let folder = player.folder("game", &guest::c("files/walk.c", &[]));
        assets().iter().for_each(|(name, bytes)| write(folder.join(name), bytes));
        for seed in [seed.clone(), format!("1000{seed}")] {
            let ours = player.brinebox(&["run", "game", "--", &seed, STEPS, base]).ok().stdout;
            assert_same(
                &ours,
                &oracle::run(&WALK, real.path(), &[&seed, STEPS, "/"]),
                &format!("seed {seed} in {base}"),
            );
            if base == "/tmp" {
                real = real_directory(base);
            }
        }
    }
}

#[test]
fn core_behaves_the_same_with_a_copying_memory_and_storage_that_answers_later() {
    for (seed, base) in seeds().zip(["/", "/home", "/"].into_iter().cycle()) {
        let (saves, real) = (std::sync::Arc::<later::Storage>::default(), real_directory(base));
        for seed in [seed.clone(), format!("1000{seed}")] {
            let ours = browser_like::run(&WALK, &saves, assets(), &[&seed, STEPS, base]);
            assert_same(
                &ours,
                &oracle::run(&WALK, real.path(), &[&seed, STEPS, "/"]),
                &format!("seed {seed} in {base}"),
            );
            saves.assert_no_leftovers();
        }
    }
}

#[test]
fn where_linux_and_wasmtime_agree_on_an_errno_so_does_the_tree() {
    let (player, module) = (Player::new(), guest::c("files/edges.c", &[]));
    let (native, source) = (player.path("edges"), repository().join("tests/guests/files/edges.c"));
    finish(Command::new("cc").arg(source).arg("-o").arg(&native)).ok();
    let linux = finish(Command::new(native).arg(real_directory("").path())).ok().stdout;
    let compiled = Module::from_file(WALK.engine(), &module).unwrap();
    let wasmtime = oracle::run(&compiled, real_directory("").path(), &["/"]);
    player.folder("game", &module);
    let ours = player.brinebox(&["run", "game", "--", "/tmp"]).ok().stdout;

    assert_eq!(ours.lines().count(), linux.lines().count());
    let agreed = linux.lines().zip(wasmtime.lines()).zip(ours.lines());
    let agreed: Vec<_> = agreed.filter(|((linux, wasmtime), _)| linux == wasmtime).collect();
    assert!(agreed.len() > 600, "they agree on only {}", agreed.len());
    let differing = agreed.iter().filter(|((linux, _), ours)| linux != ours);
    let differing =
        differing.map(|((linux, _), ours)| format!("{ours}, not {}\n", last_word(linux)));
    let differing: String = differing.collect();
    assert!(differing.is_empty(), "{differing}");
}

fn last_word(line: &str) -> &str {
    line.rsplit(' ').next().unwrap()
}

#[test]
fn a_directory_has_no_right_to_seek_or_be_resized_and_the_root_is_no_socket() {
    let module = guest::wat(
        r#"(module
          (import "wasi_snapshot_preview1" "fd_fdstat_get" (func $status (param i32 i32) (result i32)))
          (import "wasi_snapshot_preview1" "sock_shutdown" (func $shutdown (param i32 i32) (result i32)))
          (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
          (memory (export "memory") 1)
          (func (export "_start")
            (drop (call $status (i32.const 3) (i32.const 0)))
            (if (i32.and (i32.load (i32.const 8)) (i32.const 0x480004)) (then unreachable))
            (call $exit (call $shutdown (i32.const 3) (i32.const 1)))))"#,
    );
    const EBADF: i32 = 8;
    Player::new().brinebox(&["run", module.to_str().unwrap()]).exits(EBADF);
}
