//! Many players at once. A run fails if it says anything on stderr, or computes something else.

use std::process::Command;

use brinebox_tests::{Player, Running, Server, finish};

use crate::builds::text;
use crate::doom::{self, TITLE_SCREEN};
use crate::figure::{Figure, Unit};
use crate::generated::{Game, MIB, NATIVE, play};

const PLAYERS: usize = 64;
const GAMES: usize = 8;

/// Starts all the commands, and counts those that go wrong by `is_right(number, stdout)`.
fn failures(
    commands: impl Iterator<Item = Command>,
    is_right: impl Fn(usize, &str) -> bool,
) -> usize {
    let running: Vec<_> = commands.map(|mut command| Running::spawn(&mut command)).collect();
    let ended = running.into_iter().map(Running::finish).enumerate();
    ended
        .filter(|(at, run)| {
            run.status != Some(0) || !run.stderr.is_empty() || !is_right(*at, &run.stdout)
        })
        .inspect(|(at, run)| eprintln!("run {at} ended with {:?}:\n{}", run.status, run.stderr))
        .count()
}

fn no_failures(work: String, count: usize) -> Vec<Figure> {
    vec![Figure::new(work, Unit::Count, vec![count as f64]).at_most(0.0)]
}

pub fn players() -> Vec<Figure> {
    let author = Player::new();
    let folder = doom::loose(&author, TITLE_SCREEN);
    let server = Server::start(&doom::packed(&author, &folder), &[]);
    let to_title = |player: &Player, game: &str| {
        player.command(&["run", game, "--headless", "--frames", "1", "--frame-digests", "frames"])
    };
    let frames = |player: &Player| std::fs::read(player.path("frames")).unwrap();
    finish(&mut to_title(&author, text(&folder))).ok();

    let players: Vec<_> = (0..PLAYERS).map(|_| Player::new()).collect();
    let commands = players.iter().map(|player| to_title(player, &server.url("")));
    let count = failures(commands, |at, _| frames(&players[at]) == frames(&author));
    no_failures(format!("Failures of {PLAYERS} cold players of Doom on one server"), count)
}

pub fn games() -> Vec<Figure> {
    let games: Vec<_> = (0..GAMES).map(|seed| Game::new(seed, 64 * MIB, 1000)).collect();
    let hosts = Game::HOSTS.iter().cycle();
    let hosted: Vec<_> = games.iter().zip(hosts).map(|(game, (_, host))| host(game, &[])).collect();
    let sum = |stdout: &str| stdout.lines().last().map(String::from);
    let (player, mut count) = (Player::new(), 0);
    for guest in [["open", "1000", "1"], ["read", "4096", "1"]] {
        let native =
            |game: &Game| finish(Command::new(&*NATIVE).args(guest).current_dir(&game.folder));
        let expected: Vec<_> = games.iter().map(|game| sum(&native(game).ok().stdout)).collect();
        // Cold, warm, and from the store alone.
        for flags in [&[][..], &[], &["--offline"]] {
            let commands =
                hosted.iter().map(|game| player.command(&play(&game.url, flags, &guest)));
            count += failures(commands, |at, stdout| sum(stdout) == expected[at]);
        }
    }
    player.brinebox(&["cache", "verify"]).ok();
    no_failures(format!("Failures of {GAMES} games at once on one store"), count)
}
