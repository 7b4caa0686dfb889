//! The second wall. `escape` shows what the game's process is denied.

use std::fs;

use brinebox_tests::{Player, Server, finish, guest, wait_until, with_game_process, write};

use crate::media::xvfb::Xvfb;

/// The names of a player's and its game's threads that lack the marks of confinement, and how many
/// they have.
pub fn unconfined_threads(player: u32) -> (Vec<String>, usize) {
    let processes = with_game_process(player).into_iter();
    let tasks =
        processes.flat_map(|process| fs::read_dir(format!("/proc/{process}/task")).unwrap());
    let statuses: Vec<_> = tasks
        .filter_map(|task| fs::read_to_string(task.unwrap().path().join("status")).ok())
        .collect();
    let filters = |status: &str| -> u32 {
        status
            .lines()
            .find_map(|line| line.strip_prefix("Seccomp_filters:\t"))
            .unwrap()
            .parse()
            .unwrap()
    };
    // Landlock leaves no mark of its own. The filter is set with it, and both are inherited alike.
    let inherited = filters(&fs::read_to_string("/proc/self/status").unwrap());
    let unconfined = statuses
        .iter()
        .filter(|status| !status.contains("NoNewPrivs:\t1") || filters(status) <= inherited);
    (unconfined.map(|status| status.lines().next().unwrap().to_owned()).collect(), statuses.len())
}

#[test]
fn every_thread_of_a_running_player_is_confined() {
    let player = Player::new();
    let server =
        Server::start(&player.folder("game", &guest::c("sandbox/hostile.c", &["-pthread"])), &[]);
    let flags = ["--stats", "stats.json", "--timeout", "10m", "--max-threads", "5"];
    let mut game =
        player.spawn(&[&["run", &server.url("")], &flags[..], &["--", "threads"]].concat());
    game.wait_for("done");
    let (unconfined, count) = unconfined_threads(game.id());
    assert!(unconfined.is_empty() && count > 8, "{unconfined:?} of {count}");
    game.finish().ok();
    assert!(fs::read_to_string(player.path("stats.json")).unwrap().contains("\"confined\": true"));
}

#[test]
fn every_thread_of_a_player_with_a_window_and_sound_is_confined() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    write(player.path("alsa.conf"), "pcm.!default { type null }");
    let mut command = player.command(&["run", guest::example("pearl-diver").to_str().unwrap()]);
    let window = xvfb.open(command.env("ALSA_CONFIG_PATH", player.path("alsa.conf")));
    let id = window.process.id();
    wait_until("the sound's thread", || {
        let mut tasks = fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten();
        tasks.any(|task| {
            fs::read_to_string(task.path().join("comm")).is_ok_and(|name| name.contains("alsa"))
        })
    });
    assert_eq!(unconfined_threads(id).0, [""; 0]);
    window.close().ok();
}

#[test]
fn a_game_still_runs_where_the_kernel_lacks_landlock() {
    let player = crate::files::scripted(&[]);
    write(player.path("old_kernel.c"), include_str!("old_kernel.c"));
    finish(std::process::Command::new("cc").current_dir(player.path("")).args([
        "old_kernel.c",
        "-o",
        "old_kernel",
    ]))
    .ok();
    let old_kernel = player.path("old_kernel");
    let run = |arguments| finish(&mut player.through(&[old_kernel.to_str().unwrap()], arguments));
    run(&["run", "game", "--stats", "stats.json", "--", "write", "a", "1"]).ok().prints("ok\n");
    assert!(fs::read_to_string(player.path("stats.json")).unwrap().contains("\"confined\": false"));
}
