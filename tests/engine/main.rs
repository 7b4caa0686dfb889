//! Seeded random file calls, compared with a real directory under wasmtime-wasi: on the real binary,
//! and on `core` alone as a browser drives it. `BRINEBOX_TEST_SEEDS=500` runs a longer form.

mod browser_like;
mod later;
mod oracle;

use std::sync::LazyLock;

use brinebox_tests::{Player, guest, noise, write};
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
    (0..std::env::var("BRINEBOX_TEST_SEEDS").map_or(12, |count| count.parse().unwrap()))
        .map(|seed: u32| seed.to_string())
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
