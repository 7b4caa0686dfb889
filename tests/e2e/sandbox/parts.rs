//! A large module, which starts before all of it is compiled.

use std::fs;
use std::path::Path;

use brinebox_rewrite::{Editor, Survey};
use brinebox_tests::{Finished, Player, compiler_of, guest, script, wait_until, write};
use wasm_encoder::{BlockType, CodeSection, Function, Module, RawSection, SectionId, ValType};

use super::game_process::kill;
use crate::media::stats;
use crate::media::xvfb::Xvfb;

const LARGE_BYTES: usize = 7 << 20;
/// More than goes in a part with another function.
const LONG_FUNCTION_BYTES: usize = 20 << 10;
const NOP: u8 = 1;

/// Makes every third function long, so that many calls cross between parts, and the module large.
fn padded(module: &[u8]) -> Vec<u8> {
    let (survey, mut padded) = (Survey::of(module).unwrap(), Module::new());
    let padding = LONG_FUNCTION_BYTES.max(LARGE_BYTES / survey.bodies.len().div_ceil(3));
    let mut code = CodeSection::new();
    for (number, body) in survey.bodies.iter().enumerate() {
        let (end, start) = body.as_bytes().split_last().unwrap();
        code.raw(&[start, &vec![NOP; if number % 3 == 0 { padding } else { 0 }], &[*end]].concat());
    }
    for (id, place) in survey.sections {
        match id == u8::from(SectionId::Code) {
            true => padded.section(&code),
            false => padded.section(&RawSection { id, data: &module[place] }),
        };
    }
    padded.finish()
}

/// Adds functions that are slow to compile: every local is merged after every block.
fn with_costly_code(module: &[u8], locals: u32, count: usize) -> Vec<u8> {
    let mut costly = Function::new([(locals, ValType::I32)]);
    let mut code = costly.instructions();
    for local in 0..locals {
        code.block(BlockType::Empty).local_get(0).br_if(0).memory_size(0).local_set(local).end();
    }
    (0..locals).fold(code.i32_const(0), |code, local| code.local_get(local).i32_add()).drop().end();

    let survey = Survey::of(module).unwrap();
    let mut editor = Editor::new(&survey);
    let no_values = editor.add_type(&[], &[]);
    for _ in 0..count {
        editor.add_function("costly", no_values, &costly);
    }
    editor.finish().unwrap()
}

fn has_compiled(player: &Player) -> bool {
    let mut files = fs::read_dir(player.home().join("cache/compiled")).unwrap();
    files.any(|file| file.unwrap().path().extension().is_some())
}

fn with_module(module: Vec<u8>) -> Player {
    let player = Player::new();
    write(player.path("game/game.wasm"), module);
    player
}

/// It runs for as long as it lasts in small parts.
fn never_compiled_whole(module: &Path) -> Player {
    with_module(with_costly_code(&padded(&fs::read(module).unwrap()), 1000, 1000))
}

#[track_caller]
fn runs_alike_in_parts(module: &Path, words: &str) -> Finished {
    let whole = with_module(fs::read(module).unwrap()).script(&["game"], words);
    let player = never_compiled_whole(module);
    let in_parts = player.script(&["game"], words);
    assert_eq!(
        (in_parts.status, &in_parts.stdout),
        (whole.status, &whole.stdout),
        "{}",
        in_parts.stderr
    );
    assert!(!has_compiled(&player));
    in_parts
}

#[test]
fn exceptions_and_virtual_calls_cross_between_parts() {
    let module = guest::c("toolchain/standard_library.cpp", &["-msimd128", "-flto", "-no-pthread"]);
    runs_alike_in_parts(&module, "").ok();
}

#[test]
fn pointers_jumps_and_backtraces_cross_between_parts() {
    let module = guest::c("toolchain/pointer_casts.c", &["-g", "-pthread", "-mtail-call"]);
    runs_alike_in_parts(&module, "").ok();
    runs_alike_in_parts(&module, "crash").exits(134).says("crashes").says("main");
}

#[test]
fn each_thread_gets_the_parts_and_jobs_still_reach_the_main_one() {
    runs_alike_in_parts(&guest::c("sandbox/threads.c", &["-pthread"]), "queue").ok();
}

#[test]
fn a_bad_indirect_call_traps_in_parts_as_it_does_in_the_whole() {
    for (index, cause) in [(0, "uninitialized"), (1, "of another type"), (2, "out of bounds")] {
        let module = guest::wat(&format!(
            r#"(module (memory 1) (table 2 funcref) (elem (i32.const 1) $other) (func $other (param i32))
               (func $call (call_indirect (i32.const {index}))) (func (export "_start") (call $call)))"#
        ));
        runs_alike_in_parts(&module, "").exits(134).says(cause);
    }
}

#[test]
fn a_large_module_that_changes_its_table_runs_too() {
    let module = guest::wat(
        r#"(module (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
           (table 2 funcref) (elem (i32.const 0) $leave) (func $leave (call $exit (i32.const 7)))
           (func (export "_start")
             (table.set (i32.const 1) (table.get (i32.const 0))) (call_indirect (i32.const 1))))"#,
    );
    with_module(padded(&fs::read(module).unwrap())).script(&["game"], "").exits(7);
}

#[test]
fn a_large_module_that_is_invalid_anywhere_never_starts() {
    let module = guest::wat(r#"(module (func (export "_start")) (func (drop)) (func))"#);
    let player = with_module(padded(&fs::read(module).unwrap()));
    player.script(&["game"], "").exits(125).says("not valid WebAssembly");
}

#[test]
#[ignore = "slow"]
fn a_part_is_compiled_within_the_time_limit() {
    let module = guest::wat(r#"(module (memory 1) (func (export "_start") (call 1)) (func))"#);
    let mut module = with_costly_code(&padded(&fs::read(module).unwrap()), 12_000, 1);
    // `call 1` becomes a call of the costly function.
    let call = Survey::of(&module).unwrap().bodies[0].range().start + 1;
    module[call + 1] = 2;
    let limits = ["game", "--max-compile-time", "5s", "--max-compile-memory", "16GiB"];
    with_module(module).script(&limits, "").exits(134).says("--max-compile-time");
}

#[test]
fn a_game_outlives_its_compiler_until_it_lacks_a_function() {
    let player = never_compiled_whole(&script::module());
    let mut game = player.spawn(&["run", "game"]);
    game.send("mkdir\ta\nmkdir\tb\n");
    game.wait_for("ok\nok\n");
    kill(compiler_of(game.id()).unwrap());
    wait_until("the compiler to go", || compiler_of(game.id()).is_none());
    game.send("mkdir\tc\n");
    game.wait_for("ok\nok\nok\n");
    game.send("write\td\ttext\nls\t.\n");
    game.finish().exits(134).says("the rest of it cannot be compiled");
}

#[test]
fn the_whole_is_compiled_while_the_game_plays_and_serves_the_next_start() {
    let player = with_module(padded(&fs::read(script::module()).unwrap()));
    let mut game = player.spawn(&["run", "game"]);
    game.send("write\ta\tfirst\n");
    game.wait_for("ok");
    wait_until("the whole module's code", || has_compiled(&player));
    // The compiler leaves once it has sent the large parts.
    wait_until("the compiler to leave", || compiler_of(game.id()).is_none());
    game.send("cat\ta\n");
    game.finish().ok().prints("ok\nfirst\n");

    player.script(&["game", "--stats", "stats.json"], "cat a").ok().prints("first\n");
    assert!(stats(&player)["compile_seconds"].is_null());
}

#[test]
fn a_game_in_parts_can_be_started_again() {
    let (xvfb, player) = (Xvfb::start(), never_compiled_whole(&guest::c("media/stuck.c", &[])));
    let mut window = xvfb.play(&player, &["game", "--", "trap"]);
    crate::media::opening::restart_after_crash(&mut window);
    let crashes = window.close().exits(134).stderr.matches("it aborted").count();
    assert!(crashes == 2 && !has_compiled(&player));
}
