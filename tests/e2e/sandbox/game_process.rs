//! The game's own process, in the real player.

use brinebox_tests::{Player, Server, guest, has_gone, noise, wait_until, write};
use rustix::process::{Pid, Signal, kill_process};

use crate::media::sdl::has_dialog;
use crate::media::xvfb::Xvfb;

fn kill(process: u32) {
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
            let stats = std::fs::read(player.path("stats.json")).unwrap();
            serde_json::from_slice::<serde_json::Value>(&stats).unwrap()["player_requests"].as_u64()
        };
        let cold = requests("6144", "1");
        let (one_read, many) = (requests("1", "1"), requests("6144", "3"));
        assert!(one_read == many && many < cold, "{folder}: {one_read:?}, {many:?}, {cold:?}");
    }
}
