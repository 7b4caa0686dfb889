//! Fingers, input methods, the clipboard and the keyboard's layout.

use std::path::PathBuf;

use brinebox_tests::{Player, Running, finish, guest, wait_until, write};

use super::xvfb::Xvfb;
use super::{module, sdl, text};

const SCRIPT: &str = "touch 5 10 20, wait 100ms, touch 6 30 40, wait 100ms, touch 5 11 21, wait 100ms\n\
                          lift 5, wait 100ms, lift 6, press F2\n\
                          compose にほ\n\
                          type 日\n\
                          paste one, until two\n\
                          label KeyQ a, press KeyQ, quit\n";

/// What the game prints under [`SCRIPT`], which is also what it prints when that is replayed.
fn printed(game: &str) -> String {
    let player = sdl::player();
    write(player.path("script"), SCRIPT);
    let run = ["run", game, "--headless", "--input", "script", "--record", "recording"];
    let played = player.brinebox(&run).ok().stdout;
    player.brinebox(&["run", game, "--headless", "--replay", "recording"]).ok().prints(&played);
    played
}

#[track_caller]
pub fn assert_in_order(printed: &str, expected: &[&str]) {
    let mut lines = printed.lines();
    for line in expected {
        assert!(lines.any(|found| found == *line), "no `{line}` in its place in:\n{printed}");
    }
}

#[test]
fn a_script_touches_composes_and_pastes_and_all_of_it_replays() {
    let printed = printed(&module("touch_and_text"));
    let fingers = ["finger 0 began at 10 20", "finger 1 began at 30 40", "finger 0 moved at 11 21"];
    assert_in_order(&printed, &fingers);
    assert_in_order(&printed, &["finger 0 ended at 11 21", "finger 1 ended at 30 40"]);
    assert_in_order(&printed, &["composing [にほ] 6 6", "composing [] 0 0", "text 65e5"]);
    assert_in_order(
        &printed,
        &["clipboard []", "pasted [one, until two]", "key 25 1 v", "key 20 1 a"],
    );
    assert!(!printed.contains("button"), "{printed}");
}

#[test]
fn a_game_that_asks_for_none_of_it_gets_one_finger_as_the_mouse_and_no_new_event() {
    let player = Player::new();
    write(player.path("script"), SCRIPT);
    let run = ["run", &module("events"), "--headless", "--input", "script"];
    let printed = player.brinebox(&run).exits(7).stdout;
    assert_in_order(
        &printed,
        &["button 0 1 at 10 20", "move to 11 21 by 1 1", "button 0 0 at 11 21"],
    );
    assert!(!printed.contains("unexpected") && !printed.contains("30 40"), "{printed}");
}

#[test]
fn the_rust_sdk_has_the_same() {
    let expected = [
        r#""own" [Some('q'), None]"#,
        "Touch { finger: Finger { number: 1, at: [30.0, 40.0], pressure: 1.0 }, phase: Began } of 2",
        r#"Composition { text: "にほ", selection: 6..6 }"#,
        "pasted one, until two",
        "KeyLabel { key: Key(20), label: 'a' }",
    ];
    assert_in_order(&printed(&text(&guest::rust("touch_and_text"))), &expected);
}

/// The guest, for SDL2 and for SDL3.
pub fn sdl_modules() -> [PathBuf; 2] {
    [&["-lSDL2"][..], &["-lSDL3", "-DSDL3"]].map(|flags| guest::c("media/sdl_text.c", flags))
}

#[test]
fn sdl_gives_fingers_with_its_own_mouse_editing_the_clipboard_and_the_layouts_keycodes() {
    for game in sdl_modules() {
        let printed = printed(&text(&game));
        let down = ["finger 1 down at 0.050 0.200", "finger 2 down at 0.150 0.400"];
        assert_in_order(&printed, &[down[0], down[1], "finger 1 up at 0.055 0.210"]);
        assert_in_order(&printed, &["click by finger at 10 20", "editing [にほ] 2 0", "text [日]"]);
        assert_in_order(&printed, &["clipboard 0 []", "pasted [one, until two]", "key A"]);
        assert_eq!(printed.matches("click").count(), 1, "{printed}");
    }
}

#[test]
#[ignore = "slow"]
fn sdl_1_2_gets_a_finger_as_the_mouse_and_the_layouts_keycodes() {
    let printed = printed(&text(&guest::c("ports/touch12.c", &["-lSDL"])));
    assert_in_order(&printed, &["click at 10 20"]);
    assert!(printed.contains("key a "), "{printed}");
}

#[test]
fn a_window_gets_the_layouts_labels_and_the_clipboard_only_when_the_person_pastes() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    finish(xvfb.command("setxkbmap").arg("fr")).ok();
    write(player.path("secret"), "naïve\r\nsecret");
    let clipboard = ["-selection", "clipboard"];
    let pasted = || finish(xvfb.command("xclip").args(clipboard).arg("-out")).stdout;
    let mut owner = xvfb.command("xclip");
    let _owner = Running::spawn(owner.args(clipboard).arg("-quiet").arg(player.path("secret")));
    wait_until("the clipboard", || pasted().contains("secret"));

    let mut window = xvfb.play(&player, &[&module("touch_and_text")]);
    // Until then the window shows the wait for the compiler, and keys are not for the game.
    window.expect(&["clipboard []", "focus 1"]);
    // By its place, which a US keyboard has for Q.
    window.act("key 24 key v");
    window.expect(&["key 20 1 a", "text 61", "key 25 0 v"]);
    assert!(!window.process.stdout().contains("secret"));
    window.act("key ctrl+v");
    window.expect(&["pasted [naïve\nsecret]", "key 25 1 v"]);
    window.act("key F7 key F6");
    wait_until("the game's text", || pasted() == "from the game");

    // With text input on, a dead key goes through X's own input method.
    window.act("key F2");
    window.expect(&["key 59 0 -"]);
    window.act("key 34 key e key b");
    window.expect(&["text ea", "text 62"]);
    assert_eq!(window.close().ok().stdout.matches("text 62").count(), 1);
}
