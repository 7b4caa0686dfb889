//! Plays a game's `--input` script in Chromium, with the browser's own keyboard and mouse.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use brinebox_tests::{Server, wait_until};
use serde_json::json;

use super::list::Game;
use crate::web::browser::{Browser, Tab};

const PRESS: Duration = Duration::from_millis(120);
const CANVAS: &str = "player.shadowRoot.querySelector('canvas')";

pub fn play(site: &Path, game: &Game, picture: &Path) {
    let (server, browser) = (Server::start(site, &[]), Browser::start());
    let tab = browser.open(&server.url(""));
    tab.wait("heard.start");
    // The page listens by itself, so that no short sound falls between two questions.
    tab.evaluate("setInterval(() => (window.hasSounded ||= pitch() !== null), 50)");
    for line in game.script.lines().filter(|line| !line.starts_with('#')) {
        let (actions, until) =
            line.split_once("until ").map_or((line, None), |(actions, end)| (actions, Some(end)));
        let act = || actions.split(',').for_each(|action| act(&tab, action, picture));
        let Some(condition) = until else {
            act();
            continue;
        };
        wait_until(line, || {
            let is_over = tab.evaluate("isOver()") == true;
            assert!(!is_over || condition == "exit", "it ended early: {:?}", tab.console());
            let holds = is_over || condition != "exit" && shows(&tab, condition);
            if !holds {
                act();
            }
            holds
        });
    }
    tab.wait("isOver()");
    assert_eq!(tab.evaluate("heard.error ?? []"), json!([]));
    assert!(game.silent || tab.evaluate("window.hasSounded") == true, "it made no sound");
    if let Some(path) = &game.saves {
        let archive = "player.exportSaves().then((saves) => saves.archive.text())";
        let has_it = tab.evaluate(&format!("{archive}.then((text) => text.includes({path:?}))"));
        assert!(has_it == true, "it did not save {path}");
    }
}

fn shows(tab: &Tab, pixel: &str) -> bool {
    let [x, y, colour] = pixel.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{pixel}")
    };
    let bytes =
        tab.evaluate(&format!("[...{CANVAS}.getContext('2d').getImageData({x}, {y}, 1, 1).data]"));
    let [red, green, blue] = [0, 1, 2].map(|index| bytes[index].as_u64().unwrap());
    format!("#{red:02x}{green:02x}{blue:02x}") == colour
}

fn act(tab: &Tab, action: &str, picture: &Path) {
    let input = |device, values| {
        tab.command(device, values);
        sleep(PRESS);
    };
    let point_at = |x: &str, y: &str| {
        let place = tab.evaluate(&format!(
            "((canvas, box = canvas.getBoundingClientRect()) => [
                box.left + ({x} + 0.5) * box.width / canvas.width,
                box.top + ({y} + 0.5) * box.height / canvas.height])({CANVAS})"
        ));
        input("mouse", json!(["move", place[0], place[1]]));
    };
    match action.split_whitespace().collect::<Vec<_>>()[..] {
        [] => {}
        ["wait", time] => sleep(humantime::parse_duration(time).unwrap()),
        ["hold", key] => input("keyboard", json!(["down", key])),
        ["release", key] => input("keyboard", json!(["up", key])),
        ["press", key] => {
            ["down", "up"].into_iter().for_each(|way| input("keyboard", json!([way, key])))
        }
        ["move", x, y] => point_at(x, y),
        ["click", x, y] => {
            point_at(x, y);
            ["down", "up"].into_iter().for_each(|way| input("mouse", json!([way])));
        }
        ["screenshot"] => drop(tab.command("picture", json!([picture]))),
        ["quit"] => drop(tab.evaluate("void player.stop()")),
        _ => panic!("what is `{action}`?"),
    }
}
