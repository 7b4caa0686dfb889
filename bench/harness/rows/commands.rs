//! The commands whose work grows with their input, each against itself on a tenth of that.

use std::process::Command;

use brinebox_tests::{Player, Server, finish, write};

use super::tenfold::{FACTOR, SCALES};
use crate::builds::{source, text};
use crate::figure::{Figure, Unit};
use crate::generated::{FILES_PER_FOLDER, Game, MIB};
use crate::measure::{Report, interleave, run};

const ROUNDS: usize = 3;
/// Of the smaller game.
const BIG_BYTES: usize = 16 * MIB;
const SMALL_FILES: usize = 2000;
const SAVES: usize = 300;

/// The time of `side(1)`, the larger, over that of `side(0)`.
fn compare(work: &str, side: impl Fn(usize) -> Report) -> Figure {
    let [smaller, larger] = interleave(ROUNDS, [&|| side(0), &|| side(1)]);
    let figure = Figure::new(work, Unit::Seconds, larger.all("seconds"));
    figure.over("a tenth", smaller.all("seconds")).at_most(FACTOR as f64)
}

/// With a store of its own, in an empty folder.
fn afresh(arguments: &[&str]) -> Report {
    run(&mut Player::new().command(arguments))
}

pub fn all() -> Vec<Figure> {
    let games = SCALES.map(|scale| Game::new(0, scale * BIG_BYTES, scale * SMALL_FILES));
    let mut figures = publishing(&games);
    figures.extend(saves(&games));
    figures.push(building(&games));
    figures
}

fn publishing(games: &[Game; 2]) -> Vec<Figure> {
    let packed = games.each_ref().map(|game| game.pack("packed"));
    let servers = packed.each_ref().map(|folder| Server::start(folder, &[]));
    let urls = servers.each_ref().map(|server| server.url(""));
    let players = SCALES.map(|_| Player::new());
    for (player, url) in players.iter().zip(&urls) {
        player.brinebox(&["cache", "pin", url]).ok();
    }

    let pack = |at: usize, name| afresh(&["pack", text(&games[at].folder), "-o", name]);
    let archive = || {
        let (mut tar, scratch) = (Command::new("tar"), Player::new());
        tar.args(["-I", "zstd -9 -T0", "-cf", text(&scratch.path("game.tar.zst")), "."]);
        run(tar.current_dir(&games[1].folder))
    };
    let [ours, theirs] = interleave(ROUNDS, [&|| pack(1, "packed"), &archive]);
    vec![
        Figure::new("`pack`, from nothing", Unit::Seconds, ours.all("seconds"))
            .over("tar and zstd", theirs.all("seconds")),
        compare("`pack` to a `.brine` file", |at| pack(at, "game.brine")),
        compare("`bundle`", |at| {
            afresh(&["bundle", text(&packed[at]), "--for=linux", "-o", "game"])
        }),
        compare("`cache pin`", |at| afresh(&["cache", "pin", &urls[at]])),
        compare("`cache verify`", |at| run(&mut players[at].command(&["cache", "verify"]))),
    ]
}

fn saves(games: &[Game; 2]) -> [Figure; 2] {
    let players = SCALES.map(|_| Player::new());
    let folders = games.each_ref().map(|game| text(&game.folder));
    for ((player, folder), scale) in players.iter().zip(folders).zip(SCALES) {
        player.brinebox(&["run", folder, "--headless", "--", "open", "1", "1"]).ok();
        let names =
            (0..scale * SAVES / FILES_PER_FOLDER).map(|number| format!("small/{number:04}"));
        let archive = player.path("saves.tar");
        finish(Command::new("tar").args(["-cf", text(&archive), "-C", folder]).args(names)).ok();
    }
    ["import", "export"].map(|action| {
        compare(&format!("`saves {action}`"), |at| {
            run(&mut players[at].command(&["saves", action, folders[at], "saves.tar", "--yes"]))
        })
    })
}

/// This makes the games' folders projects.
fn building(games: &[Game; 2]) -> Figure {
    let authors = SCALES.map(|_| Player::new());
    let build = |at: usize| {
        run(&mut authors[at].command(&["build", text(&games[at].folder), "-o", "game"]))
    };
    for (at, game) in games.iter().enumerate() {
        let program = source("guests/files.c");
        write(game.folder.join("Makefile"), format!("files:\n\t$(CC) {program:?} -o $@\n"));
        build(at);
        assert!(authors[at].path("game/small").exists(), "the build has left the data out");
    }
    compare("`build -o` with nothing changed", build)
}
