//! The process that runs a game's OpenGL, in the real player.

use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;

use brinebox_tests::{Player, Running, finish, guest, has_gone, repository, wait_until, write};
use rustix::process::{Pid, Signal, kill_process};

use crate::media::picture::Picture;
use crate::media::xvfb::Xvfb;

const NO_DRIVER: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "no-such-driver.json");

fn player() -> Player {
    let player = Player::new();
    player.folder("game", &guest::c("gl/mishaps.c", &["-lGLESv2"]));
    player
}

fn headless(player: &Player, flags: &[&str], mishap: &str) -> Command {
    player.command(&[&["run", "game", "--headless"], flags, &["--", mishap]].concat())
}

fn gpu_process(game: &Running) -> Option<u32> {
    let tasks = fs::read_dir(format!("/proc/{}/task", game.id())).unwrap().flatten();
    let children = tasks.filter_map(|task| fs::read_to_string(task.path().join("children")).ok());
    let is_gpu = |id: &u32| {
        fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|words| words.ends_with(b"__gpu\0"))
    };
    children.collect::<String>().split_whitespace().map(|id| id.parse().unwrap()).find(is_gpu)
}

fn kill(process: u32) {
    kill_process(Pid::from_raw(process.cast_signed()).unwrap(), Signal::KILL).unwrap();
}

fn halves(size: [usize; 2]) -> Picture {
    Picture::from_fn(size, |_, y| if y < size[1] / 2 { [0, 255, 0] } else { [255, 0, 0] })
}

fn shader_folders(player: &Player) -> Vec<PathBuf> {
    let folders = fs::read_dir(player.home().join("cache/shaders")).unwrap();
    folders.map(|folder| folder.unwrap().path()).collect()
}

#[test]
fn a_headless_run_has_a_screenshot_a_digest_of_each_frame_and_its_own_shaders() {
    let player = player();
    finish(&mut headless(&player, &["--screenshot", "last.png"], "none")).ok().prints("life 1\n");
    assert!(Picture::open(player.path("last.png")) == halves([320, 240]));
    let flags = ["--frames", "5", "--frame-digests", "digests.txt", "--screenshot", "fifth.png"];
    finish(&mut headless(&player, &flags, "wait")).ok();
    assert!(Picture::open(player.path("fifth.png")) == halves([320, 240]));
    assert_eq!(fs::read_to_string(player.path("digests.txt")).unwrap().lines().count(), 5);

    let [folder] = shader_folders(&player).try_into().unwrap();
    let files = finish(Command::new("find").arg(folder).args(["-type", "f"])).stdout;
    assert!(files.lines().count() > 1, "the driver has cached nothing: {files}");
}

#[test]
fn a_window_shows_the_frames_under_the_overlay() {
    let (xvfb, player) = (Xvfb::start(), player());
    let mut window = xvfb.play(&player, &["game", "--", "wait"]);
    window.shows("the frame", |picture| *picture == halves(picture.size));
    window.act("key shift+F3");
    window.shows("the overlay", |it| (0.5..1.0).contains(&it.likeness(&halves(it.size))));
}

#[test]
fn a_killed_process_is_a_lost_context_and_another_is_started_a_few_times() {
    let player = player();
    let mut game = Running::spawn(&mut headless(&player, &[], "wait"));
    for life in 1..=5 {
        game.wait_for(&format!("life {life}\n"));
        kill(gpu_process(&game).unwrap());
    }
    let finished = game.finish().exits(1).says("has failed 5 times");
    assert_eq!(finished.stdout.matches("it was killed").count(), 5, "{}", finished.stdout);
}

#[test]
fn an_endless_shader_is_stopped_and_the_game_draws_again() {
    let player = player();
    let flags = ["--max-gpu-time", "5s", "--screenshot", "last.png"];
    let finished = finish(&mut headless(&player, &flags, "hang")).ok().says("--max-gpu-time");
    assert!(finished.stdout.contains("lost: the graphics driver spent more than 5s"));
    assert!(finished.stdout.ends_with("life 2\n"), "{}", finished.stdout);
    assert!(Picture::open(player.path("last.png")) == halves([320, 240]));
}

#[test]
fn a_game_that_gets_far_ahead_of_the_driver_waits_and_loses_no_command() {
    finish(&mut headless(&player(), &[], "flood"))
        .ok()
        .prints("life 1\n10000000 words are right\n");
}

#[test]
fn a_game_past_its_budget_is_refused_and_draws_on() {
    let finished = finish(&mut headless(&player(), &["--max-gpu-memory", "30MiB"], "greed"));
    finished
        .ok()
        .prints("life 1\nrefused at 32 MiB\n")
        .says("raise the limit with --max-gpu-memory");
}

#[test]
fn a_texture_that_was_refused_can_be_tried_again_smaller() {
    let player = player();
    let finished = finish(&mut headless(&player, &["--max-gpu-memory", "40MiB"], "halving"));
    finished.ok().prints("life 1\nmade 1 at 2048\nmade 1 at 2048\n");
}

#[test]
fn with_no_driver_the_game_is_told_and_the_person_is_given_the_remedy() {
    let player = player();
    let without = |mut command: Command| finish(command.env(NO_DRIVER.0, NO_DRIVER.1));
    without(headless(&player, &[], "none"))
        .exits(1)
        .prints("no context\n")
        .says("apt install libegl1");

    let row =
        |report: String| report.lines().find(|row| row.starts_with("OpenGL")).unwrap().to_owned();
    assert!(row(without(player.command(&["doctor"])).ok().stdout).contains("apt install libegl1"));
    assert!(row(player.brinebox(&["doctor"]).ok().stdout).contains(" ok "));
    let examination = ["doctor", "game", "--headless"];
    assert!(player.brinebox(&examination).ok().stdout.contains("OpenGL"));
    assert!(without(player.command(&examination)).stdout.contains("apt install libegl1"));
}

#[test]
fn it_is_started_only_to_draw_and_ends_with_the_player() {
    let scripted = crate::files::scripted(&[]);
    let mut plain = scripted.spawn(&["run", "game"]);
    plain.send("write\tsave\tkept\n");
    plain.wait_for("ok\n");
    assert_eq!(gpu_process(&plain), None);

    let player = player();
    let mut choosy = Running::spawn(&mut headless(&player, &[], "no-card"));
    choosy.wait_for("no card\n");
    assert_eq!((gpu_process(&choosy), choosy.finish().ok().stderr), (None, String::new()));

    let mut game = Running::spawn(&mut headless(&player, &[], "wait"));
    game.wait_for("life 1\n");
    let process = gpu_process(&game).unwrap();
    game.signal(Signal::KILL);
    wait_until("the gpu process to end", || has_gone(process));
}

/// A run whose driver does that deed.
fn with_rogue_driver(player: &Player, flags: &[&str], deed: &str) -> Command {
    write(player.path("driver/empty"), "");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o"]).arg(player.path("driver/libEGL.so.1"));
    finish(compiler.arg(repository().join("tests/e2e/sandbox/rogue_driver.c"))).ok();
    let mut command = headless(player, flags, "none");
    command.env("LD_LIBRARY_PATH", player.path("driver")).env("MESA_ROGUE_DEED", deed);
    command
}

#[test]
fn code_in_the_gpu_process_reaches_only_the_driver_and_the_games_shaders() {
    let (player, listener) = (player(), TcpListener::bind("127.0.0.1:0").unwrap());
    let others = player.home().join("cache/shaders/another");
    write(player.path("secret"), "the test's own");
    write(others.join("shader"), "another game's");
    let mut run = with_rogue_driver(&player, &[], "walls");
    run.env("MESA_ROGUE_FILE", player.path("secret"));
    run.env("MESA_ROGUE_SAVES", player.home().join("data/saves"));
    run.env("MESA_ROGUE_SHADER", others.join("shader"));
    run.env("MESA_ROGUE_PORT", listener.local_addr().unwrap().port().to_string());
    finish(&mut run).exits(1).says("it aborted");

    let own = shader_folders(&player).into_iter().find(|folder| *folder != others).unwrap();
    let report = fs::read_to_string(own.join("report")).unwrap();
    let open = Vec::from_iter(report.lines().filter_map(|line| line.strip_suffix(" 1")));
    let needs = vec!["read the driver's files", "lock its own shaders"];
    assert_eq!((open, report.lines().count()), (needs, 10), "{report}");

    // The same attempts succeed in a process with no walls.
    let mut unconfined = Command::new("true");
    unconfined.envs(run.get_envs().filter_map(|(name, value)| Some((name, value?))));
    unconfined
        .env("LD_PRELOAD", player.path("driver/libEGL.so.1"))
        .env("MESA_SHADER_CACHE_DIR", &own);
    finish(&mut unconfined).ok();
    assert_eq!(fs::read_to_string(own.join("report")).unwrap().matches(" 1\n").count(), 9);
}

#[test]
fn a_driver_that_takes_too_much_memory_or_disk_is_stopped() {
    let flags = ["--max-gpu-memory", "1MiB", "--max-frame", "320", "--max-gpu-time", "60s"];
    for (deed, why) in [("memory", "--max-gpu-memory"), ("disk", "overfilled its cache")] {
        let player = player();
        finish(&mut with_rogue_driver(&player, &flags, deed)).exits(1).says(why);
        assert!(shader_folders(&player).iter().all(|folder| !folder.join("report").exists()));
    }
}
