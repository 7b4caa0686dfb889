//! SDL 1.2 itself, libpng, Lua and PhysicsFS.

use brinebox_tests::{Player, write};

use super::{install, make, words};
use crate::media::picture::Picture;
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

#[test]
fn an_sdl_1_2_blend_sets_the_destinations_alpha_only_from_a_run_length_encoded_source() {
    let player = Player::new();
    install(&player, "blend12.c", "-lSDL");
    player.brinebox(&words("run game --headless")).ok().prints("00123456 ff123456 ");
}

#[test]
fn an_sdl_1_2_game_shows_its_logical_palette_until_it_sets_a_physical_one() {
    let player = Player::new();
    install(&player, "palettes12.c", "-lSDL");
    for (more, colour) in [("", [200, 100, 50]), (" -- physical", [10, 20, 30])] {
        let run = format!("run game --headless --frames 5 --screenshot last.png{more}");
        player.brinebox(&words(&run)).ok();
        assert_eq!(Picture::open(player.path("last.png")).at(0, 0), colour);
    }
}

#[test]
fn a_game_for_libpng_1_2_reads_pictures_and_recovers_from_a_broken_one() {
    let player = Player::new();
    make(&player, "convert -size 3x2 xc:#c86432 PNG24:a.png");
    write(player.path("game/b.png"), "not a picture");
    install(&player, "old_png.c", "-lpng");
    let run = player.brinebox(&words("run game -- b.png a.png")).ok();
    run.prints("b.png is broken\n3 x 2, 3 channels, red 200\n");
}
