//! SDL 1.2 itself, Lua and PhysicsFS.

use brinebox_tests::{Player, write};

use super::{install, make, words};
use crate::media::xvfb::Xvfb;

#[test]
fn an_sdl_1_2_game_gets_its_palette_timer_keys_and_clicks() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    install(&player, "sdl12.c", "-lSDL");
    let mut window = xvfb.play(&player, &["game"]);
    window.expect(&["ready 12"]);
    window.shows("its colour", |picture| picture.at(0, 0) == [200, 100, 50]);
    assert_eq!(window.act("getwindowname @"), "old game");
    window.act("key shift+a Left mousemove --window @ 101 61 click 3 click 4");
    window.expect(&["key a, 65", "key left, 0", "button 3 at 50,30", "button 4 at 50,30"]);
    assert!(window.close().ok().stdout.ends_with("quit\n"));
}

#[test]
#[ignore = "slow"]
fn each_lua_runs_a_script_from_an_archive_and_physfs_keeps_its_result() {
    for version in ["5.1", "5.2", "5.3", "5.4"] {
        let player = Player::new();
        write(player.path("main.lua"), "return select(2, pcall(error, _VERSION, 0))");
        make(&player, "python3 -m zipfile -c data.zip ../main.lua");
        install(&player, "scripted.c", &format!("-llua{version} -lphysfs"));
        player.brinebox(&words("run game")).ok().prints("nothing was saved\n");
        player.brinebox(&words("run game")).ok().prints(&format!("Lua {version} was saved\n"));
    }
}
