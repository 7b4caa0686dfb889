//! The file and start-up rows again, with ten times the work: each is its own peer.

use brinebox_tests::Player;

use super::HOME_BROADBAND;
use super::downloads::{REVALIDATED_FILES, host_revisited};
use super::files::{BIG_BYTES, SMALL_FILES};
use crate::figure::{Figure, Unit};
use crate::generated::{Game, Hosted, MIB, play};
use crate::measure::{Report, interleave, run_for_memory};

pub const FACTOR: usize = 10;
pub const SCALES: [usize; 2] = [1, FACTOR];

/// The time and peak memory of `side(1)`, the larger, over those of `side(0)`.
fn compare(work: &str, rounds: usize, side: impl Fn(usize) -> Report) -> [Figure; 2] {
    let [smaller, larger] = interleave(rounds, [&|| side(0), &|| side(1)]);
    [
        Figure::new(work, Unit::Seconds, larger.all("seconds"))
            .over("a tenth", smaller.all("seconds")),
        Figure::new("… its peak memory", Unit::Bytes, larger.peak_bytes())
            .over("a tenth", smaller.peak_bytes()),
    ]
    .map(|figure| figure.at_most(FACTOR as f64))
}

fn run_game(player: &Player, hosted: &Hosted, flags: &[&str], guest: &[&str]) -> Report {
    // The two sides read different assets.
    run_for_memory(&mut player.command(&play(&hosted.url, flags, guest))).without("sum")
}

/// For a game that is read whole by `guests`, at each scale.
fn compare_cached(work: &str, hosted: &[Hosted; 2], guests: [[&str; 3]; 2]) -> [Figure; 2] {
    let players = SCALES.map(|_| Player::new());
    let side = |at: usize, flags| run_game(&players[at], &hosted[at], flags, &guests[at]);
    side(0, &[]);
    side(1, &[]);
    compare(work, 5, |at| side(at, &["--offline"]))
}

pub fn bytes() -> Vec<Figure> {
    let games = SCALES.map(|scale| Game::new(0, scale * BIG_BYTES, 0));
    let read_all = ["read", &MIB.to_string(), "1"];
    let mut figures = Vec::new();
    for (form, host) in Game::HOSTS {
        let hosted = games.each_ref().map(|game| host(game, &[]));
        let cold = |at: usize| run_game(&Player::new(), &hosted[at], &[], &read_all);
        figures.extend(compare(&format!("Reading 1.25 GiB, cold, {form}"), 3, cold));
        figures.extend(compare_cached(
            &format!("Reading 1.25 GiB, cached, {form}"),
            &hosted,
            [read_all; 2],
        ));
    }
    figures
}

pub fn files() -> Vec<Figure> {
    let games = SCALES.map(|scale| Game::new(0, 0, scale * SMALL_FILES));
    let counts = SCALES.map(|scale| (scale * SMALL_FILES).to_string());
    let open_all = counts.each_ref().map(|count| ["open", count, "1"]);
    let mut figures = Vec::new();
    for (form, host) in Game::HOSTS {
        let hosted = games.each_ref().map(|game| host(game, &[]));
        figures.extend(compare_cached(
            &format!("Reading 200,000 files, cached, {form}"),
            &hosted,
            open_all,
        ));
    }

    let hosted = games.each_ref().map(|game| game.host_packed(HOME_BROADBAND));
    let start =
        |player: &Player, at: usize| run_game(player, &hosted[at], &[], &["open", "1", "1"]);
    figures
        .extend(compare("Starting among 200,000 files, cold", 3, |at| start(&Player::new(), at)));
    let players = SCALES.map(|_| Player::new());
    start(&players[0], 0);
    start(&players[1], 1);
    figures.extend(compare("Starting among 200,000 files, warm", 5, |at| start(&players[at], at)));
    figures
}

pub fn revalidation() -> Vec<Figure> {
    let games = SCALES.map(|scale| Game::new(0, 0, scale * REVALIDATED_FILES));
    let counts = SCALES.map(|scale| (scale * REVALIDATED_FILES).to_string());
    let open_all = counts.each_ref().map(|count| ["open", count, "1"]);
    let players = SCALES.map(|_| Player::new());
    let hosted = [0, 1].map(|at| host_revisited(&games[at], &players[at], &open_all[at]));
    let side = |at: usize| run_game(&players[at], &hosted[at], &[], &open_all[at]);
    compare("10,000 unchanged loose assets", 3, side).into()
}
