//! The game's own process, in the real player.

use brinebox_tests::{Player, Server, finish, guest, has_gone, noise, wait_until, write};
use rustix::process::{Pid, Signal, kill_process};

use crate::media::sdl::has_dialog;
use crate::media::stats;
use crate::media::xvfb::Xvfb;

pub fn kill(process: u32) {
    kill_process(Pid::from_raw(process.cast_signed()).unwrap(), Signal::KILL).unwrap();
}

#[test]
fn a_window_says_why_its_game_died_and_starts_it_again() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    let mut window = crate::media::input::play(&xvfb, &player, &[]);
    let first = window.process.game_process();
    kill(first);
    window.shows("why the game has stopped", has_dialog);

    window.act("key Return");
    window.expect(&["focus 1"]);
    window.shows("the game again", |picture| !has_dialog(picture));
    window.act("key a");
    window.expect(&["text a"]);
    let second = window.process.game_process();
    assert!(second != first && has_gone(first));

    kill(second);
    window.shows("why it has stopped again", has_dialog);
    window.act("key Right key Return");
    let finished = window.process.finish();
    assert_eq!(finished.status, Some(134));
    assert_eq!(finished.stderr.matches("it was killed").count(), 2, "{}", finished.stderr);
}

#[test]
fn with_no_window_a_dead_process_ends_the_run_and_its_saves_are_kept() {
    let player = crate::files::scripted(&[]);
    let mut game = player.spawn(&["run", "game"]);
    game.send("write\tsave\tkept\n");
    game.wait_for("ok\n");
    kill(game.game_process());
    wait_until("the run to end", || game.has_ended());
    let finished = game.finish();
    assert!(finished.status == Some(134) && finished.stderr.contains("it was killed"));
    player.brinebox(&["run", "game", "--", "cat", "save"]).ok().prints("kept\n");
}

#[test]
fn reading_cached_assets_again_and_again_asks_nothing_more_of_the_player() {
    let player = Player::new();
    player.folder("loose", &guest::c("sandbox/reader.c", &[]));
    write(player.path("loose/large"), noise(1, 6 << 20));
    player.brinebox(&["pack", "loose", "-o", "packed"]).ok();
    for folder in ["loose", "packed"] {
        let server = Server::start(&player.path(folder), &[]);
        let requests = |kibibytes: &str, passes: &str| {
            let url = server.url("");
            player.brinebox(&["run", &url, "--stats", "stats.json", "--", kibibytes, passes]).ok();
            stats(&player)["player_requests"].as_u64()
        };
        let cold = requests("6144", "1");
        let (one_read, many) = (requests("1", "1"), requests("6144", "3"));
        assert!(one_read == many && many < cold, "{folder}: {one_read:?}, {many:?}, {cold:?}");
    }
}

#[test]
fn an_asset_that_is_read_again_and_again_outlasts_those_that_are_read_once() {
    let player = crate::files::scripted(&[]);
    let names = Vec::from_iter((0..20).map(|number| number.to_string()));
    for (seed, name) in (0..).zip(names.iter().chain([&"hot".into()])) {
        write(player.path("game").join(name), noise(seed, 2 << 20));
    }
    let server = Server::start(&player.path("game"), &[]);
    let reads: String = names.iter().map(|name| format!("sum hot sum {name} ")).collect();
    player.script(&[&server.url(""), "--max-cache", "10MiB"], reads.trim()).ok();
    let offline = player.script(&[&server.url(""), "--offline"], "sum hot sum 0").ok().stdout;
    assert!(!offline.starts_with('E') && offline.contains("\nE"), "{offline}");
}

#[test]
fn a_stalled_stdout_holds_up_neither_stderr_nor_the_games_exit() {
    let player = Player::new();
    let module = guest::c("sandbox/flooder.c", &["-pthread"]);
    let (_unread, stdout) = std::io::pipe().unwrap();
    let mut command = player.command(&["run", module.to_str().unwrap(), "--timeout", "2m"]);
    let output = command.stdout(stdout).output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(7), &b"bye\n"[..]));
}

#[test]
fn a_bad_recording_leaves_earlier_outputs_as_they_were() {
    let player = crate::files::scripted(&[]);
    ["junk", "digests", "sound"].into_iter().for_each(|name| write(player.path(name), "earlier"));
    let run = ["run", "game", "--replay", "junk", "--frame-digests", "digests", "--wav", "sound"];
    player.brinebox(&run).exits(125).says("cannot replay junk");
    for name in ["digests", "sound"] {
        assert_eq!(std::fs::read(player.path(name)).unwrap(), b"earlier");
    }
}

#[test]
fn a_game_shows_frames_under_a_limit_on_the_size_of_files() {
    let (player, game) = (Player::new(), guest::example("pearl-diver"));
    let run = ["run", game.to_str().unwrap(), "--headless", "--frames", "2"];
    finish(&mut player.through(&["prlimit", "--fsize=50000000"], &run)).ok().says("ulimit -f");
}
