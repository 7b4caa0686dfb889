//! Every import, with seeded arbitrary arguments. `BRINEBOX_TEST_SEEDS=500` runs a longer form.

use std::fmt::Write;

use brinebox_core::abi::{self, Import, ValueType};
use brinebox_tests::{Player, write};
use fastrand::Rng;

const CALLS: usize = 6000;
const MEMORY: u32 = 2 << 16;
/// Memory starts with these, each in 16 bytes; then come words that may pass for structs.
const TEXTS: [&str; 10] =
    ["a", "b", "a/b", "asset", "dir/asset", "/tmp/a", "/home/a", "..", "{\"a\":1}", "GET"];
const WORDS_AT: u32 = 256;
const WORDS: u32 = 512;

fn word(random: &mut Rng) -> u32 {
    match random.u32(0..20) {
        0..=8 => random.u32(0..9),
        9..=11 => random.u32(0..200),
        12..=16 => WORDS_AT + 4 * random.u32(0..WORDS),
        17 => MEMORY - random.u32(0..9),
        18 => random
            .choice([u32::MAX, u32::MAX - 7, 1 << 31, (1 << 31) - 1, 1 << 30, 8193, 48000])
            .unwrap(),
        _ => random.u32(..),
    }
}

fn call(random: &mut Rng, index: usize, import: &Import) -> String {
    let (mut code, mut text) = (String::new(), None);
    for (kind, &name) in import.parameters.iter().zip(import.parameter_names) {
        let value = match (kind, name, text.take()) {
            // A long wait is the game's own affair, and would only hang the test.
            (_, "timeout", _) => random.u64(0..1000),
            (ValueType::I64, ..) if random.bool() => word(random).into(),
            (ValueType::I64, ..) => {
                random.choice([u64::MAX, 1 << 63, (1 << 63) - 1, 1 << 32, 0x42]).unwrap()
            }
            (_, _, Some(length)) => length,
            (_, "path" | "to" | "text" | "url", _) if random.u32(0..5) > 0 => {
                let chosen = random.usize(0..TEXTS.len());
                text = Some(TEXTS[chosen].len() as u64);
                16 * chosen as u64
            }
            (_, "fd" | "to_fd", _) if import.name.starts_with("path_") && random.bool() => 3,
            _ => word(random).into(),
        };
        if name == "subscriptions" && value < u64::from(MEMORY - 48) {
            // For the same reason, the first subscription is one that is met at once.
            code = format!("(i32.store8 offset=8 (i32.const {value}) (i32.const 2))");
        }
        write!(code, "({}.const {value})", if *kind == ValueType::I32 { "i32" } else { "i64" })
            .unwrap();
    }
    format!("{code} (call {index}) drop\n")
}

fn module(seed: u64) -> Vec<u8> {
    let mut random = Rng::with_seed(seed);
    let imports: Vec<_> = abi::imports().filter(|(_, import)| import.returns_errno()).collect();
    let mut text = "(module\n".to_owned();
    for (module, import) in &imports {
        let parameters =
            format!("{:?}", import.parameters).to_lowercase().replace(['[', ']', ','], "");
        writeln!(
            text,
            "(import {module:?} {:?} (func (param {parameters}) (result i32)))",
            import.name
        )
        .unwrap();
    }
    text += if seed.is_multiple_of(2) {
        "(memory (export \"memory\") 2)"
    } else {
        "(import \"env\" \"memory\" (memory 2 2 shared))"
    };
    let mut start: Vec<u8> =
        TEXTS.iter().flat_map(|text| format!("{text:\0<16}").into_bytes()).collect();
    start.resize(WORDS_AT as usize, 0);
    start.extend((0..WORDS).flat_map(|_| word(&mut random).to_le_bytes()));
    let escaped: String = start.iter().map(|byte| format!("\\{byte:02x}")).collect();
    writeln!(text, "(data \"{escaped}\") (func (export \"brinebox_run_job\") (param i32 i32))")
        .unwrap();

    // The root stays open, so that later calls have something to work on.
    let spares_the_root = |code: &String, import: &Import| {
        !(matches!(import.name, "fd_close" | "fd_renumber") && code.contains("(i32.const 3)"))
    };
    for group in 0..CALLS / 50 {
        write!(
            text,
            "(func $group{group} (memory.init 0 (i32.const 0) (i32.const 0) (i32.const {}))",
            start.len()
        )
        .unwrap();
        for _ in 0..50 {
            let index = random.usize(0..imports.len());
            text.extend(
                Some(call(&mut random, index, imports[index].1))
                    .filter(|code| spares_the_root(code, imports[index].1)),
            );
        }
        text += ")\n";
    }
    let groups: String = (0..CALLS / 50).map(|group| format!("(call $group{group})")).collect();
    wat::parse_str(format!("{text} (func (export \"_start\") {groups}))")).unwrap()
}

#[test]
fn no_arguments_make_the_host_panic() {
    for seed in 0..std::env::var("BRINEBOX_TEST_SEEDS").map_or(10, |count| count.parse().unwrap()) {
        let player = Player::new();
        write(player.path("game/game.wasm"), module(seed));
        write(player.path("game/asset"), "asset");
        write(player.path("game/dir/asset"), "another");
        // Offline, so that no made-up URL is ever asked for.
        let finished =
            player.brinebox(&["run", "game", "--headless", "--offline", "--max-saves", "8MiB"]);
        assert_eq!(finished.status, Some(0), "seed {seed}: {}", finished.stderr);
        assert!(!finished.stderr.contains("panicked"), "seed {seed}: {}", finished.stderr);
    }
}
