//! From `brinebox new` to a running game, with the binary alone in a prefix of its own.

use std::process::Command;
use std::{env, fs};

use brinebox_tests::{Finished, Player, Server, binary, finish, write};

use super::{with_files, words};
use crate::media::picture::Picture;
use crate::media::xvfb::Xvfb;

const WATER: [u8; 3] = [0x10, 0x40, 0x6a];
const FISH: [u8; 3] = [0xff, 0x90, 0x40];
const PEARL: [u8; 3] = [0xf0, 0xf0, 0xff];
const BEST: [u8; 3] = [0x50, 0x80, 0xb0];

/// Someone who has just installed Brinebox, and has none of its compilers yet.
struct Newcomer(Player);

impl Newcomer {
    fn new() -> Self {
        let player = Player::new();
        fs::create_dir_all(player.path("prefix/bin")).unwrap();
        // By another process: a file that this one held open for writing could not be run at once.
        finish(Command::new("cp").arg(binary()).arg(player.path("prefix/bin"))).ok();
        Self(player)
    }

    fn command(&self, folder: &str, line: &[&str]) -> Command {
        let inherited = env::var_os("PATH").unwrap();
        let path = [self.0.path("prefix/bin")].into_iter().chain(env::split_paths(&inherited));
        let mut command = Command::new(line[0]);
        command.args(&line[1..]).current_dir(self.0.path(folder));
        command.env("PATH", env::join_paths(path).unwrap()).env_remove("CARGO_TARGET_DIR");
        command.env("BRINEBOX_HOME", self.0.home()).env_remove("BRINEBOX_ZIG");
        command.env("BRINEBOX_TOOLCHAIN", self.0.path("toolchain")).env_remove("DISPLAY");
        command
    }

    #[track_caller]
    fn run(&self, folder: &str, line: &str) -> Finished {
        finish(&mut self.command(folder, &words(line)))
    }

    #[track_caller]
    fn screenshot(&self, folder: &str, game: &str) -> Picture {
        self.run(folder, &format!("brinebox run {game} --headless --frames 3 --screenshot a.png"))
            .ok();
        Picture::open(self.0.path(folder).join("a.png"))
    }
}

#[test]
fn each_kind_of_new_project_builds_plays_saves_and_is_published() {
    let (newcomer, xvfb) = (Newcomer::new(), Xvfb::start());
    for kind in ["rust", "c", "sdl"] {
        let folder = format!("My \"{kind}\" game");
        finish(&mut newcomer.command("", &["brinebox", "new", &folder, "--lang", kind])).ok();
        let built = newcomer.run(&folder, "brinebox build").ok();
        assert!(!built.stderr.contains("warning"), "{}", built.stderr);

        let first = newcomer.screenshot(&folder, ".");
        assert_eq!(first.size, [160, 90]);
        assert_eq!([FISH, PEARL, WATER].map(|colour| first.count(colour)), [68, 9, 160 * 90 - 77]);

        let mut window = xvfb.open(&mut newcomer.command(&folder, &words("brinebox run .")));
        window.shows("the fish", |picture| picture.count(FISH) > 0);
        assert_eq!(window.act("getwindowname @"), folder);
        window.act("keydown Right");
        window.shows("a score", |picture| {
            let scale = picture.size[0] / 160;
            picture.at(3 * scale, 3 * scale) == PEARL
        });
        window.act("keyup Right");
        window.close().ok();
        assert_eq!(newcomer.screenshot(&folder, ".").count(BEST), 4, "{kind} kept no best score");

        newcomer.run(&folder, "brinebox build --preset release").ok();
        newcomer.run(&folder, &format!("brinebox pack . -o ../{kind}-site")).ok();
        let server = Server::start(&newcomer.0.path(format!("{kind}-site")), &[]);
        assert!(newcomer.screenshot("", &server.url("")) == first);
    }
}

#[test]
fn cargo_runs_and_tests_a_new_project_through_brinebox() {
    let newcomer = Newcomer::new();
    newcomer.run("", "brinebox new 2048").ok();
    newcomer.run("2048", "cargo fmt --check").ok();
    newcomer.run("2048", "cargo clippy --all-targets -- -Dwarnings").ok();
    assert!(newcomer.run("2048", "cargo test").ok().stdout.contains("2 passed"));
    assert!(newcomer.run("2048", "cargo test sprite").ok().stdout.contains("1 passed"));

    let xvfb = Xvfb::start();
    newcomer.run("2048", "cargo build").ok();
    let mut window = xvfb.open(&mut newcomer.command("2048", &words("cargo run")));
    window.shows("the fish", |picture| picture.count(FISH) > 0);
    window.close().ok();

    write(newcomer.0.path("2048/tests/wrong.rs"), "#[test] fn sums() { assert_eq!(1 + 1, 3) }");
    newcomer.run("2048", "cargo test --test wrong").exits(134).says("left: 2");
}

#[test]
fn new_never_writes_into_a_folder_that_has_files() {
    let player = with_files(&[("game/src/main.c", "mine")]);
    player.brinebox(&words("new game --lang c")).exits(125).says("choose another name");
    assert_eq!(fs::read_to_string(player.path("game/src/main.c")).unwrap(), "mine");
}
