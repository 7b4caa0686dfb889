//! miniquad's platform in a browser.

use brinebox_tests::{Player, Server};
use serde_json::json;

use super::{HERTZ, is_probe, probe_folder};
use crate::web::browser::Browser;
use crate::web::media::capture_with;

#[test]
fn a_game_fills_the_page_and_has_input_files_sound_and_saves() {
    let player = Player::new();
    let (server, browser) = (Server::start(&probe_folder(&player), &[]), Browser::start());
    let tab = browser.open(&server.url(""));
    tab.prints("starts at (320.0, 200.0) by 1\nsave none\nresized to 640x400 by 1\n");
    tab.shows("the whole page", is_probe([640, 400]));

    tab.keys("+Shift KeyH -Shift");
    tab.prints("down H with shift\ntyped 'H'\n");
    tab.command("mouse", json!(["click", 40, 80]));
    tab.prints("Left button at 40,80\n");
    tab.keys("t");
    tab.wait("player.shadowRoot.getElementById('stage').style.cursor === 'text'");

    tab.keys("l");
    tab.prints("read Some(Ok(\"reef\"))\nread None\n");
    tab.keys("p");
    tab.wait(&format!("Math.abs(pitch() - {HERTZ}) < 8"));

    tab.command("resize", json!([500, 300 + 44]));
    tab.prints("resized to 500x300 by 1\n");
    capture_with(&tab, "g");
    tab.keys("s q");
    assert!(tab.output().ends_with("asked to quit\ndropped\n"));

    tab.begin("fixed");
    tab.prints("starts at (320.0, 200.0) by 1\nsave kept\n");
    tab.shows("a scaled frame", |picture| picture.size == [480, 300]);
}
