//! Recording clocks, random numbers, input, the cache and saves. The media tests cover frames.

use std::fs;

use brinebox_tests::{Player, Server, guest, write};

/// A player that has recorded its second run, from a URL, and what that run printed.
fn recorded() -> (Player, String) {
    let player = Player::new();
    let folder = player.folder("game", &guest::c("files/unpredictable.c", &[]));
    write(folder.join("level.txt"), "level one");
    let server = Server::start(&folder, &["--latency", "20ms"]);
    player.brinebox(&["run", &server.url("")]).ok();
    let mut game = player.spawn(&[
        "run",
        &server.url(""),
        "--record",
        "run.rec",
        "--env",
        "LEVEL=1",
        "--",
        "hard",
    ]);
    game.send("typed\n");
    let printed = game.finish().ok().stdout;
    assert!(
        printed.starts_with("hard 1 ")
            && printed.contains("typed\n")
            && printed.contains("level one")
    );
    (player, printed)
}

#[test]
fn a_replay_on_another_machine_prints_the_same_and_leaves_its_saves_alone() {
    let (recorder, printed) = recorded();
    let (game, recording) = (recorder.path("game"), recorder.path("run.rec"));
    let (other, game) = (Player::new(), game.to_str().unwrap());
    other.brinebox(&["run", game]).ok();
    let saves = || other.brinebox(&["saves", "list", game, "--json"]).ok().json();
    let before = saves();
    for pace in [&["--headless"][..], &[]] {
        let replayed = other
            .brinebox(&[&["run", game, "--replay", recording.to_str().unwrap()], pace].concat());
        assert_eq!(replayed.ok().prints(&printed).stderr, "");
    }
    assert_eq!(saves(), before);
}

#[test]
fn a_replay_says_when_an_asset_or_the_module_differs() {
    let (player, printed) = recorded();
    let replay = || player.brinebox(&["run", "game", "--headless", "--replay", "run.rec"]).ok();
    write(player.path("game/level.txt"), "level two");
    replay().says("the asset level.txt differs");
    write(player.path("game/level.txt"), "level one");
    player.folder("game", &guest::c("files/unpredictable.c", &["-O2", "-g"]));
    replay().says("the game's module differs").prints(&printed);
}

#[test]
fn the_recording_of_a_game_that_hangs_survives_a_kill() {
    let player = Player::new();
    player.folder("game", &brinebox_tests::script::module());
    let mut game = player.spawn(&["run", "game", "--record", "run.rec"]);
    game.send("write\ta\ttyped\ncat\ta\n");
    game.wait_for("typed");
    let replay = || player.brinebox(&["run", "game", "--headless", "--replay", "run.rec"]).stdout;
    brinebox_tests::wait_until("the recording", || replay() == "ok\ntyped\n");
    drop(game);
    assert_eq!(replay(), "ok\ntyped\n");
}

#[test]
fn a_bad_recording_is_refused_with_its_reason() {
    let (player, _) = recorded();
    let good = fs::read(player.path("run.rec")).unwrap();
    let changed = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    for (at, reason) in
        [(0, "not a Brinebox recording"), (8, "newer Brinebox"), (good.len() - 9, "damaged")]
    {
        write(player.path("bad.rec"), changed(at));
        player.brinebox(&["run", "game", "--replay", "bad.rec"]).exits(125).says(reason);
    }
}

#[test]
fn a_threaded_game_is_not_recorded_and_an_earlier_recording_stays() {
    let player = Player::new();
    player.folder("game", &guest::c("sandbox/threads.c", &["-pthread"]));
    write(player.path("run.rec"), "earlier");
    player
        .brinebox(&["run", "game", "--record", "run.rec"])
        .exits(125)
        .says("threads cannot be recorded");
    assert_eq!(fs::read(player.path("run.rec")).unwrap(), b"earlier");
}
