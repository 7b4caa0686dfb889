//! Chromium's WebGL 2 is the oracle: the desktop must give the same errors and the same pixels.

use brinebox_tests::{Player, guest};

use super::browser::Browser;
use super::{StaticHost, publish};

/// By how much two drivers may differ in a byte of a pixel, after several blends.
const ROUNDING: u8 = 3;

fn agree(ours: &str, oracles: &str) -> bool {
    let bytes = |line: &str| -> Option<Vec<u8>> {
        let digits = line.strip_prefix("pixels ")?;
        (0..digits.len())
            .step_by(2)
            .map(|at| u8::from_str_radix(&digits[at..at + 2], 16).ok())
            .collect()
    };
    match (bytes(ours), bytes(oracles)) {
        (Some(ours), Some(oracles)) => {
            ours.iter().zip(oracles).all(|(ours, oracles)| ours.abs_diff(oracles) <= ROUNDING)
        }
        _ => ours == oracles,
    }
}

/// In a part with a seed, only the first: the rest may follow from it.
fn differences(desktop: &str, browser: &str) -> Vec<String> {
    assert_eq!(desktop.lines().count(), browser.lines().count(), "{desktop}\n\n{browser}");
    let mut found = Vec::new();
    for (ours, oracles) in desktop.split("## ").zip(browser.split("## ")) {
        let lines: Vec<_> = ours.lines().zip(oracles.lines()).collect();
        let differing = (1..lines.len()).filter(|&at| !agree(lines[at].0, lines[at].1));
        let most = if ours.starts_with("seed") { 1 } else { usize::MAX };
        found.extend(differing.take(most).map(|at| {
            let (part, before, (ours, oracles)) = (lines[0].0, lines[at - 1].0, lines[at]);
            format!("{part}, line {at}, after {before:.90}\n desktop: {ours}\n browser: {oracles}")
        }));
    }
    found
}

/// Gives what the desktop printed.
#[track_caller]
fn compare(runs: &[&str]) -> String {
    let player = Player::new();
    publish(&player, "game", &guest::c("gl/oracle/main.c", &["-lGLESv2"]), "args = ['nothing']");
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let tab = browser.open(&host.url("game/"));
    let (mut printed, mut found) = (String::new(), Vec::new());
    for words in runs {
        tab.begin(words);
        let command = ["run", "game", "--headless", "--"].into_iter().chain(words.split(' '));
        let desktop = player.brinebox(&command.collect::<Vec<_>>()).ok().stdout;
        found.extend(differences(&desktop, &tab.output()));
        printed += &desktop;
    }
    assert!(found.is_empty(), "{} differences:\n{}", found.len(), found.join("\n"));
    assert!(printed.contains("lost: 0") && !printed.contains("lost: 1"), "{printed}");
    printed
}

#[test]
fn the_same_calls_give_the_same_errors_and_pixels_on_both_players() {
    let printed = compare(&["cases", "random 0 4 250"]);
    for outcome in [":\n", ": 0x500\n", ": 0x501\n", ": 0x502\n", ": 0x506\n", "pixels "] {
        assert!(printed.contains(outcome), "no call gave {outcome}");
    }
}

#[test]
#[ignore = "slow"]
fn many_more_calls_give_the_same_errors_and_pixels_on_both_players() {
    compare(&["random 4 60 500"]);
}

#[test]
#[ignore = "slow"]
fn both_players_hold_a_game_to_the_same_budget() {
    let printed = compare(&["budget"]);
    let outcomes = printed.lines().filter(|line| line.contains("):"));
    let errors: Vec<_> = outcomes.map(|line| line.rsplit_once(':').unwrap().1.trim()).collect();
    let (full, refused) = ("0x505", "0x502");
    assert_eq!(errors, [&[""; 7][..], &[refused, full, full, full, "", full, ""]].concat());
}
