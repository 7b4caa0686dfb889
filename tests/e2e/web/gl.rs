//! OpenGL on the page: its picture, and what happens when there is none.

use std::path::PathBuf;

use brinebox_tests::{Player, guest};
use serde_json::json;

use super::browser::{Browser, Tab};
use super::{StaticHost, in_worker, publish};
use crate::media::picture::{Picture, pattern};

/// Loses the newest context at a message on the channel `lose`.
const LOSER: &str = "
new BroadcastChannel('lose').onmessage = () => self.loser.loseContext();
const { getContext } = OffscreenCanvas.prototype;
OffscreenCanvas.prototype.getContext = function (...values) {
  const gl = getContext.apply(this, values);
  self.loser = gl.getExtension('WEBGL_lose_context');
  return gl;
};";

pub fn module() -> PathBuf {
    guest::c("web/gl.c", &["-lGLESv2"])
}

#[track_caller]
pub fn shows_pattern(tab: &Tab, what: &str) {
    let expected = Picture::from_fn([520, 390], |x, y| pattern(x / 13, y / 13));
    tab.shows(what, |picture| *picture == expected);
}

#[test]
fn an_opengl_picture_is_opaque_scaled_resized_and_clicked_as_a_frame_is() {
    let player = Player::new();
    publish(&player, "game", &module(), "");
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let tab = browser.open(&host.url("game/"));
    shows_pattern(&tab, "the picture");
    tab.command("mouse", json!(["click", 60 + 13 * 10, 5 + 13 * 20]));
    tab.prints("click 10 20\n");
    tab.keys("r");
    tab.shows("a larger frame", |it| it.size == [480, 360] && it.at(6, 359) == pattern(1, 29));
    tab.command("mouse", json!(["click", 80 + 6 * 70, 20 + 6 * 50]));
    tab.prints("click 70 50\n");
    tab.command("resize", json!([400, 444]));
    tab.shows("a smaller page", |picture| picture.size == [400, 300]);

    tab.command("resize", json!([640, 444]));
    let kept = ["preserve", "preserve alpha antialias", "preserve reads"];
    for words in ["alpha", "antialias", "reads"].into_iter().chain(kept) {
        tab.begin(words);
        // Until its first frame, the canvas has the last run's picture.
        tab.prints("each row is drawn\n");
        shows_pattern(&tab, words);
    }
    tab.prints("the pixel is read\n");
    tab.begin("many");
    tab.prints("4 contexts: a browser gives a game 4 OpenGL contexts at once");
    shows_pattern(&tab, "the first context's picture");
    assert_eq!(tab.evaluate("heard.error ?? []"), json!([]));
}

#[test]
fn a_page_shows_opengl_after_pixels_and_pixels_after_opengl() {
    let player = Player::new();
    publish(&player, "splash", &module(), "args = ['splash']");
    publish(&player, "game", &module(), "");
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let tab = browser.open(&host.url("splash/"));
    shows_pattern(&tab, "OpenGL after pixels");
    tab.go(&host.url("game/"));
    shows_pattern(&tab, "OpenGL first");
    tab.begin("pixel");
    let is_one_white_pixel = |it: &Picture| it.size[0] == it.size[1] && it.at(9, 9) == [255; 3];
    tab.shows("pixels after OpenGL", is_one_white_pixel);
}

#[test]
fn a_game_with_threads_draws_from_any_of_them() {
    let player = Player::new();
    publish(&player, "game", &guest::c("web/gl.c", &["-lGLESv2", "-pthread"]), "");
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let tab = browser.open(&host.url("game/"));
    tab.wait("heard.start");
    shows_pattern(&tab, "the main thread's picture");
    tab.begin("thread");
    shows_pattern(&tab, "another thread's picture");
}

#[test]
fn with_no_webgl_the_game_is_refused_and_the_page_says_why() {
    let player = Player::new();
    publish(&player, "game", &module(), "");
    in_worker(&player, "OffscreenCanvas.prototype.getContext = () => null;");
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let tab = browser.open(&host.url("game/"));
    tab.prints("refused: this browser gives the game no WebGL 2; turn on its hardware");
    tab.says("It reported an error (status 1).");
    tab.says("no WebGL 2");
}

#[test]
fn a_context_that_the_browser_takes_away_is_lost_to_the_game_and_the_page_says_so() {
    let player = Player::new();
    publish(&player, "game", &module(), "");
    in_worker(&player, LOSER);
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let tab = browser.open(&host.url("game/"));
    shows_pattern(&tab, "the picture");
    tab.evaluate("new BroadcastChannel('lose').postMessage(null)");
    tab.prints("lost: the browser took the game's graphics away");
    assert_eq!(tab.evaluate("heard.error.map(({ kind }) => kind)"), json!(["graphics"]));
    tab.says("close other tabs");
    tab.begin("");
    shows_pattern(&tab, "the picture again");
}

#[test]
fn an_sdl_games_picture_outlasts_a_swap_and_it_can_replace_a_lost_context() {
    let browser = Browser::start();
    for sdl in ["-lSDL2", "-lSDL3"] {
        let player = Player::new();
        publish(&player, "game", &guest::c("gl/sdl_loss.c", &[sdl, "-lGL"]), "");
        in_worker(&player, LOSER);
        let host = StaticHost::start(&player);
        let tab = browser.open(&host.url("game/"));
        let halves = |it: &Picture| [it.at(0, 0), it.at(it.size[0] - 1, 0)];
        tab.shows("red and blue", |it| halves(it) == [[255, 0, 0], [0, 0, 255]]);
        tab.evaluate("new BroadcastChannel('lose').postMessage(null)");
        tab.shows("green and blue", |it| halves(it) == [[0, 255, 0], [0, 0, 255]]);
    }
}
