//! The clipboard on Wayland and on Windows, with another program at its other end.

use std::process::Command;

use brinebox_tests::{Player, Running, finish, wait_until};

use super::sway::Sway;
use crate::media::module;
use crate::media::screen::Screen;
use crate::media::xvfb::Xvfb;

/// `copy` holds the clipboard for as long as it runs, with its input in it. Both are for a shell.
fn pastes_and_copies(screen: &dyn Screen, player: &Player, copy: &str, paste: &str) {
    let shell = |line: &str| {
        let mut command = Command::new("sh");
        screen.direct(command.args(["-c", &format!("exec {line}")]).current_dir(player.path("")));
        command
    };
    let pasted = || finish(&mut shell(paste)).stdout;
    brinebox_tests::write(player.path("secret"), "naïve 海\nsecret");
    let _owner = Running::spawn(&mut shell(&format!("{copy} < secret")));
    wait_until("the clipboard", || pasted().contains("secret"));

    let mut window = screen.play(player, &[&module("touch_and_text")]);
    window.expect(&["clipboard []", "focus 1"]);
    window.act("key v");
    window.expect(&["key 25 0 v"]);
    assert!(!window.process.stdout().contains("secret"));
    window.act("key ctrl+v");
    window.expect(&["pasted [naïve 海\nsecret]"]);
    window.act("key F6");
    wait_until("the game's text", || pasted() == "from the game");
    window.close().ok();
}

#[test]
#[ignore = "slow"]
fn on_wayland_a_game_gets_what_the_person_pastes_and_copies_at_a_key() {
    pastes_and_copies(&Sway::start(), &Player::new(), "wl-copy --foreground", "wl-paste -n");
}

/// Wine joins its clipboard to that of X.
#[test]
#[ignore = "slow"]
fn on_windows_a_game_gets_what_the_person_pastes_and_copies_at_a_key() {
    let xvfb = Xvfb::start();
    let player = Player::on_windows(Some(&xvfb.display));
    let xclip = "xclip -selection clipboard";
    pastes_and_copies(&xvfb, &player, &format!("{xclip} -quiet"), &format!("{xclip} -out"));
}
