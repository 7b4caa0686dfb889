//! The examples, packed and on a plain static host.

use std::collections::HashSet;

use brinebox_tests::{Player, guest, wait_until};

use super::browser::{Browser, Tab};
use super::{StaticHost, pack};
use crate::media::doom::ALIKE;
use crate::media::pearl_diver::{GOLD, WHITE, lettering};
use crate::media::picture::Picture;

pub fn example(name: &str) -> (Player, StaticHost) {
    let player = Player::new();
    pack(&player, &guest::example(name), "");
    let host = StaticHost::start(&player);
    (player, host)
}

pub fn wait_until_fit_for_offline(tab: &Tab) {
    tab.wait("heard.stored && navigator.serviceWorker.controller");
}

/// As the desktop shows it, from the packed game in `site`.
pub fn dooms_first_level(player: &Player) -> Picture {
    let flags = ["--frames", "80", "--screenshot", "start.png", "--", "-warp", "1", "1"];
    player.brinebox(&[&["run", "site", "--headless"], &flags[..]].concat()).ok();
    Picture::open(player.path("start.png"))
}

/// For successive sights of frames of this size. Some views flicker, so at rest they only recur.
pub fn is_at_rest(size: [usize; 2]) -> impl FnMut(&Picture) -> bool {
    let (mut seen, mut sights) = (Vec::<Picture>::new(), 0);
    move |picture| {
        let recurs = seen.iter().rev().take(20).any(|earlier| earlier.likeness(picture) > 0.97);
        sights = if recurs { sights + 1 } else { 0 };
        seen.push(picture.scaled_to(size));
        sights == 5
    }
}

#[test]
#[ignore = "slow"]
fn doom_saved_with_real_keys_loads_after_a_reload_with_the_server_off() {
    let (player, host) = example("doom");
    let start = dooms_first_level(&player);

    let (browser, url) = (Browser::start(), host.url(""));
    let tab = browser.open(&url);
    tab.wait("heard.start");
    // Keys wait in the queue while Doom loads. New game, first episode, usual skill.
    tab.keys("Escape Enter Enter Enter");
    tab.shows("the first level", |picture| start.likeness(picture) > ALIKE);
    tab.keys("+s +ArrowLeft");
    tab.shows("another view", |picture| start.likeness(picture) < 0.4);
    tab.keys("-s -ArrowLeft");
    // Where the turn ends depends on the machine.
    let still = tab.shows("Doom at rest", is_at_rest(start.size)).scaled_to(start.size);
    assert!(start.likeness(&still) < 0.5);
    tab.keys("F2 Enter b r i n e Enter");
    let is_saved = "player.exportSaves().then((saves) => saves.archive.text())
        .then((archive) => archive.includes('doomsav0.dsg'))";
    wait_until("the saved game", || tab.evaluate(is_saved) == true);
    wait_until_fit_for_offline(&tab);

    drop(host);
    tab.go(&url);
    tab.wait("heard.start");
    tab.keys("F3 Enter");
    tab.shows("the saved view", |picture| still.likeness(picture) > ALIKE);
}

#[test]
fn pearl_divers_best_score_is_there_after_a_reload_with_the_server_off() {
    let (_player, host) = example("pearl-diver");
    let score = |picture: &Picture| lettering(picture, 232, GOLD);
    let best = |picture: &Picture| lettering(picture, 295, WHITE);
    let (browser, url) = (Browser::start(), host.url(""));
    let tab = browser.open(&url);
    let start = || {
        tab.wait("heard.start");
        tab.keys("Space");
        tab.shows("the first level", |picture| score(picture).contains(&true))
    };

    let zero = score(&start());
    assert_eq!(tab.evaluate("document.title"), "Pearl Diver");
    tab.keys("+ArrowRight");
    tab.shows("a pearl's points", |picture| score(picture) != zero);
    tab.keys("-ArrowRight p");
    let paused = tab.shows("the pause", |picture| (260..380).any(|x| picture.at(x, 156) == GOLD));
    wait_until_fit_for_offline(&tab);

    drop(host);
    tab.go(&url);
    let next_time = start();
    assert_eq!((score(&next_time), best(&next_time)), (zero, score(&paused)));
}

#[test]
fn the_loader_example_gets_threads_from_a_host_that_sets_no_headers() {
    let (_player, host) = example("loader");
    let browser = Browser::start();
    let tab = browser.open(&host.url(""));
    tab.wait("crossOriginIsolated && heard.start");
    let report = tab.run("--exit");
    assert!(report.starts_with("12 tiles in "), "{report}");
}

#[test]
fn a_recording_from_the_desktop_gives_the_same_frames() {
    let (player, host) = example("doom");
    let run = ["run", "site", "--headless", "--frames", "500", "--record", "site/recording"];
    player.brinebox(&[&run[..], &["--frame-digests", "frames.txt"]].concat()).ok();
    let frames = std::fs::read_to_string(player.path("frames.txt")).unwrap();
    assert!(frames.lines().collect::<HashSet<_>>().len() > 200, "Doom's demo should be playing");

    let page = r#"<script type="module" src="brinebox.js"></script>
        <brinebox-player src="." replay="recording" standalone unpaced></brinebox-player>"#;
    brinebox_tests::write(player.path("site/index.html"), page);
    let browser = Browser::start();
    let tab = browser.open(&host.url(""));
    tab.wait("isOver()");
    let again = tab.evaluate("heard.frame.map(({ digest }) => `${digest}\\n`).join('')");
    assert!(again == frames, "{again}");
    // The module that replays is kept for offline use only by a page that has needed it.
    tab.wait(
        "caches.open(`brinebox ${location}`).then((cache) => cache.keys())
         .then((keys) => keys.some(({ url }) => url.endsWith('/replay/core.bin')))",
    );
}
