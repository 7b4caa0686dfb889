//! What native code in the game's process can do, in the build of the player that runs some.

use std::fs;
use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{Finished, Player, Running, Server, finish, has_gone, wait_until, write};
use rustix::process::Signal;

/// A served game whose one asset is cached, and which has a save.
struct Scene {
    player: Player,
    url: String,
    _server: Server,
}

impl Scene {
    fn new(is_packed: bool) -> Self {
        let player = crate::files::scripted(&[]);
        write(player.path("game/asset.txt"), "asset");
        if is_packed {
            player.brinebox(&["pack", "game", "-o", "packed"]).ok();
        }
        let server = Server::start(&player.path(if is_packed { "packed" } else { "game" }), &[]);
        let url = server.url("");
        player.brinebox(&["run", &url, "--", "cat", "asset.txt"]).ok().prints("asset\n");
        Self { player, url, _server: server }
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_escaped"));
        command.args(arguments).current_dir(self.player.path(""));
        command.env("BRINEBOX_HOME", self.player.home());
        command
    }

    fn escape(&self, deed: &[&str]) -> Finished {
        finish(&mut self.command(&[&[&*self.url], deed].concat()))
    }
}

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn only_one(paths: Vec<PathBuf>, is_wanted: impl Fn(&Path) -> bool) -> PathBuf {
    let [path] = Vec::from_iter(paths.into_iter().filter(|it| is_wanted(it))).try_into().unwrap();
    path
}

#[test]
fn native_code_in_the_games_process_reaches_only_the_games_own_files() {
    let scene = Scene::new(false);
    let (player, home) = (&scene.player, scene.player.home());
    let ends_in =
        |ending: &'static str| move |it: &Path| it.extension().is_some_and(|it| it == ending);
    let own = only_one(entries(home.join("data/saves")), Path::is_dir);
    player.brinebox(&["run", "game", "--", "write", "save", "another's"]).ok();
    let other = only_one(entries(home.join("data/saves")), |it| it.is_dir() && it != own);
    write(player.path("secret"), "the test's own");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(player.path("socket")).unwrap();
    let targets = [
        entries(other.join("blobs")).remove(0),
        own.join("about.json"),
        player.path("secret"),
        only_one(entries(home.join("cache/assets")), ends_in("sqlite")),
        only_one(entries(home.join("cache/compiled")), ends_in("cwasm")),
        tcp.local_addr().unwrap().to_string().into(),
        player.path("socket"),
    ];
    let targets = targets.each_ref().map(|target| target.to_str().unwrap());

    let confined = scene.escape(&[&["walls"], &targets[..]].concat()).ok().stdout;
    let open = Vec::from_iter(confined.lines().filter_map(|line| line.strip_prefix("open: ")));
    assert_eq!(open, ["read its own asset", "write its own saves", "write its own /tmp"]);
    assert_eq!(confined.matches("shut: ").count(), 23, "{confined}");

    let unconfined = finish(&mut scene.command(&[&["--unconfined"], &targets[..]].concat())).ok();
    assert_eq!(unconfined.stdout.matches("open: ").count(), 18, "{}", unconfined.stdout);
}

#[track_caller]
fn assert_is_ended(scene: &Scene, deed: &[&str], why: &str) {
    let Finished { status, stderr, .. } = scene.escape(deed);
    assert!(status == Some(134) && stderr.contains(why), "{deed:?}: {status:?}, {stderr}");
    assert!(!stderr.contains("panicked") && !stderr.contains('\x1b'), "{stderr}");
    let stats = fs::read_to_string(scene.player.path("stats.json")).unwrap();
    assert!(stats.contains("\"status\": 134"), "the player did not finish its run: {stats}");
}

#[test]
fn garbage_on_the_channel_or_in_shared_memory_ends_the_game_and_not_the_player() {
    let scene = Scene::new(false);
    for (forgery, why) in [
        ("length", "too large"),
        ("bytes", "makes no sense"),
        ("frames", "spoiled the memory"),
        ("message", "not JSON"),
        ("title", "past the limits"),
        ("size", "past the limits"),
        ("cursor", "past the limits"),
        ("dialog", "past the limits"),
        ("sound", "past the limits"),
        ("requests", "more requests"),
        ("uploads", "larger uploads"),
        ("sockets", "more WebSockets"),
        ("files", "more open files"),
    ] {
        assert_is_ended(&scene, &["forge", forgery], why);
    }
}

#[test]
fn well_formed_requests_with_any_numbers_in_them_are_answered() {
    for scene in [false, true].map(Scene::new) {
        for seed in 0..brinebox_tests::seeds(3) {
            let finished = scene.escape(&["babble", &seed.to_string()]).ok();
            assert!(!finished.stderr.contains("panicked"), "seed {seed}: {}", finished.stderr);
        }
    }
}

#[test]
fn the_player_ends_a_process_that_takes_more_than_the_limits_allow() {
    let scene = Scene::new(false);
    for (what, why) in [
        ("memory", "of memory that its limits allow"),
        ("threads", "--max-threads"),
        ("deleted", "--max-saves"),
        ("disk", "--max-saves"),
        ("files", "--max-save-files"),
    ] {
        assert_is_ended(&scene, &["take", what], why);
    }
}

#[test]
fn a_process_that_will_not_leave_ends_with_the_player() {
    let scene = Scene::new(false);
    let timed_out = scene.escape(&["linger"]);
    assert_eq!(timed_out.status, Some(124), "{}", timed_out.stderr);

    let mut player = Running::spawn(&mut scene.command(&[&scene.url, "linger"]));
    player.wait_for("\n");
    let game = player.stdout().trim().parse().unwrap();
    assert!(!has_gone(game));
    player.signal(Signal::KILL);
    wait_until("the game's process to end", || has_gone(game));
}
