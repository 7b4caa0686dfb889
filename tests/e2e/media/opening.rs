//! The window before its game runs, and after it has failed.

use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, OnceLock};

use brinebox_tests::{Player, Server, finish, noise, script, wait_until, write};

use super::module;
use super::picture::{BACKDROP, Picture, TRACK};
use super::sdl::has_dialog;
use super::xvfb::{Window, Xvfb};
use crate::assets::portal::file;
use crate::network::support::Scripted;

/// Plays a module from a server that holds it back until the window has shown that it is loading.
fn play_after_a_wait<'a>(
    xvfb: &'a Xvfb,
    player: &Player,
    game: &Path,
    arguments: &[&str],
) -> Window<'a> {
    let (site, seen) = (player.folder("site", game), Arc::new(OnceLock::<()>::new()));
    let gate = seen.clone();
    let server = Scripted::start(move |request| {
        gate.wait();
        file(&site, request)
    });
    let url = server.url("game.wasm");
    let mut window = xvfb.play(player, &[&[url.as_str(), "--"], arguments].concat());
    window.shows("the bar", |picture| picture.count(TRACK) > 0);
    seen.set(()).unwrap();
    window
}

#[test]
fn the_window_shows_the_download_and_then_the_game() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    let mut window = play_after_a_wait(&xvfb, &player, Path::new(&module("events")), &[]);
    window.process.wait_for("focus 1\n");
    window.act("key a");
    window.expect(&["text a"]);
}

#[test]
fn closing_the_window_ends_a_download_that_has_stalled() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    write(player.path("site/game.wasm"), [b"\0asm\x01\0\0\0", &noise(1, 1 << 20)[..]].concat());
    let server = Server::start(&player.path("site"), &["--fault", "stall=32KiB"]);
    xvfb.play(&player, &[&server.url("game.wasm")]).close().ok();
}

#[test]
fn a_game_that_turns_out_to_need_no_window_runs_on_without_it() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    let words = ["write", "a", "1", "cat", "a"];
    let window = play_after_a_wait(&xvfb, &player, &script::module(), &words);
    window.process.finish().ok().prints("ok\n1\n");
}

#[test]
fn a_download_that_fails_is_told_in_the_window_and_on_the_terminal() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    let server = Server::start(&player.path(""), &["--latency", "500ms"]);
    let mut window = xvfb.play(&player, &[&server.url("gone.wasm")]);
    window.shows("the failure", has_dialog);
    window.act("key Return");
    window.process.finish().exits(125).says("404");
}

#[test]
fn a_failure_opens_a_window_only_if_nobody_reads_stderr_and_then_does_not_hold_a_script_for_ever() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    let started = std::time::Instant::now();
    finish(player.command(&["run", "gone.wasm"]).env("DISPLAY", &xvfb.display)).exits(125);
    // What Node.js gives a child for a pipe.
    let (_ours, theirs) = UnixStream::pair().unwrap();
    let mut command = player.command(&["run", "gone.wasm"]);
    command.env("DISPLAY", &xvfb.display).stderr(OwnedFd::from(theirs));
    assert_eq!(command.status().unwrap().code(), Some(125));
    assert!(started.elapsed().as_secs() < 10);

    let mut window = xvfb.open(&mut unheard(&player, "gone.wasm"));
    window.shows("the failure", has_dialog);
    window.process.finish().exits(125);
}

fn unheard(player: &Player, game: &str) -> Command {
    let mut command =
        player.through(&["sh", "-c", "exec \"$@\" 2>/dev/null", "sh"], &["run", game]);
    command.env("WINIT_X11_SCALE_FACTOR", "1");
    command
}

/// For a game that crashes as it starts. It returns once that has happened twice.
pub fn restart_after_crash(window: &mut Window) {
    // The wait for the compiler is shown in a dialog's colours too, but not over a frame.
    let has_crashed = |picture: &Picture| has_dialog(picture) && picture.at(0, 0) != BACKDROP;
    window.shows("the crash", has_crashed);
    window.act("key Return");
    window.process.wait_for("Starting the game again");
    window.shows("the second crash", has_crashed);
}

#[test]
fn a_crash_is_told_in_the_window_and_the_game_can_be_started_again() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    let mut window = xvfb.play(&player, &[&module("stuck"), "--", "trap"]);
    restart_after_crash(&mut window);
    window.close().exits(134).says("the game crashed");
}

#[test]
fn the_screen_saver_is_kept_away_and_the_compositor_is_kept_on() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    finish(xvfb.command("xset").args(["s", "2"])).ok();
    let idle =
        || finish(&mut xvfb.command("xprintidle")).ok().stdout.trim().parse::<u32>().unwrap();
    let window = super::input::play(&xvfb, &player, &[]);
    // No key is pressed, so only the player can set the count back.
    for _ in 0..2 {
        let mut most = 0;
        wait_until("the count to fall", || std::mem::replace(&mut most, idle()) > most);
    }
    let id = window.act("getactivewindow");
    let hint = finish(xvfb.command("xprop").args(["-id", &id, "_NET_WM_BYPASS_COMPOSITOR"]));
    assert!(hint.stdout.trim().ends_with("= 2"), "{}", hint.stdout);
}
