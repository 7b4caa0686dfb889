//! `brinebox doctor` and `brinebox completions`.

use std::process::Command;

use brinebox_tests::{Player, Server, finish, guest, write};

use super::{text, with_files, words};
use crate::media::xvfb::Xvfb;

#[track_caller]
fn assert_row(report: &str, check: &str, state: &str, detail: &str) {
    let row = report.lines().find_map(|line| line.strip_prefix(check)).unwrap_or_default();
    assert!(row.trim().starts_with(state) && row.contains(detail), "{check} in:\n{report}");
}

#[test]
fn on_a_bare_computer_it_gives_the_remedies_and_installs_nothing() {
    let player = with_files(&[("alsa.conf", "")]);
    let mut doctor = player.command(&["doctor"]);
    doctor.env("PATH", "").env("ALSA_CONFIG_PATH", player.path("alsa.conf"));
    doctor.env("BRINEBOX_TOOLCHAIN", player.path("toolchain")).env_remove("BRINEBOX_ZIG");
    let report = finish(&mut doctor).ok().stdout;
    assert_row(&report, "display", "no", "--headless");
    assert_row(&report, "sound", "no", "aplay -l");
    assert_row(&report, "store", "ok", text(&player.home()));
    assert_row(&report, "Rust", "no", "rustup");
    assert_row(&report, "C and C++", "no", "python3-pip");
    assert!(!player.path("toolchain").exists());
}

#[test]
fn it_finds_what_is_there() {
    let (player, xvfb) = (with_files(&[("alsa.conf", "pcm.default { type null }")]), Xvfb::start());
    let mut doctor = xvfb.command(text(&brinebox_tests::binary()));
    doctor.env("BRINEBOX_HOME", player.home()).env("ALSA_CONFIG_PATH", player.path("alsa.conf"));
    let report = finish(doctor.arg("doctor")).ok().stdout;
    assert_row(&report, "display", "ok", "");
    assert_row(&report, "sound", "ok", "Hz");
    assert_row(&report, "Rust", "ok", "both WASI targets");
    assert_row(&report, "C and C++", "ok", "Zig");
}

#[test]
fn it_checks_sound_under_the_confinement_that_a_game_runs_in() {
    let player = with_files(&[("out-of-reach.conf", "pcm.default { type null }")]);
    write(player.path("alsa.conf"), format!("<{}>", text(&player.path("out-of-reach.conf"))));
    let mut doctor = player.command(&["doctor"]);
    let report = finish(doctor.env("ALSA_CONFIG_PATH", player.path("alsa.conf"))).ok().stdout;
    assert_row(&report, "sound", "no", "silent");
    assert_row(&report, "confinement", "ok", "");
}

#[test]
fn a_store_that_cannot_be_used_fails_the_check() {
    let report = with_files(&[("home", "a file")]).brinebox(&["doctor"]).exits(1).stdout;
    assert_row(&report, "store", "no", "BRINEBOX_HOME");
}

#[test]
fn it_says_whether_a_game_can_run_without_running_it() {
    let player = Player::new();
    let verdict = |module: &str, status| {
        let module = guest::wat(&format!(r#"(module {module} (memory (export "memory") 100))"#));
        player.brinebox(&["doctor", text(&module)]).exits(status).stdout
    };
    let start = r#"(func (export "_start") unreachable)"#;
    let import = |name| format!(r#"(import {name} (func (param i32 i32) (result i32))) {start}"#);
    assert!(verdict(start, 0).ends_with("can run here, in a terminal\n"));
    assert!(verdict(&import(r#""env" "glClear""#), 1).contains("it imports env.glClear"));
    assert!(verdict(&import(r#""brinebox_v1" "audio_open""#), 0).ends_with("It uses sound\n"));
    assert!(verdict(&import(r#""brinebox_v1" "surface_open""#), 1).contains("--headless"));
    assert!(verdict(r#"(func (export "_start") i32.add)"#, 1).contains("cannot run here"));
}

#[test]
fn it_checks_a_game_on_a_server_under_the_limits_given() {
    let player = Player::new();
    let module = guest::wat(r#"(module (func (export "_start")) (memory (export "memory") 100))"#);
    let server = Server::start(&player.folder("site", &module), &[]);
    player.brinebox(&["doctor", &server.url("")]).ok();
    let refused = player.brinebox(&["doctor", &server.url(""), "--max-memory", "1MiB"]).exits(1);
    assert!(refused.stdout.contains("raise it with --max-memory"), "{}", refused.stdout);
}

#[test]
fn bash_completes_commands_and_values() {
    let player = Player::new();
    write(player.path("script"), player.brinebox(&words("completions bash")).ok().stdout);
    let complete = |line: &str| {
        let script = format!(
            "source ./script; COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _brinebox brinebox ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[@]}}"
        );
        finish(Command::new("bash").args(["-c", &script]).current_dir(player.path(""))).ok().stdout
    };
    assert_eq!(complete("brinebox ca"), "cache\n");
    assert_eq!(complete("brinebox new --lang s"), "sdl\n");
}
