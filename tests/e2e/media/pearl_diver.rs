use brinebox_tests::{Player, guest};

use super::picture::{Colour, Picture};
use super::text;
use super::xvfb::Xvfb;

pub const GOLD: Colour = [0xff, 0xd4, 0x5e];
pub const WHITE: Colour = [0xf4, 0xfb, 0xff];

#[test]
fn every_level_can_be_cleared() {
    let (player, folder) = (Player::new(), text(&guest::example("pearl-diver")));
    let run = player.brinebox(&["run", &folder, "--headless", "--", "--autopilot"]).ok();
    assert!(run.stdout.starts_with("won with "), "{}", run.stdout);
}

/// Where a colour is, in a row of the game's pixels along the top of a window twice their size.
pub fn lettering(picture: &Picture, left: usize, colour: Colour) -> Vec<bool> {
    let places = (3..8).flat_map(|y| (left..left + 19).map(move |x| (x, y)));
    places.map(|(x, y)| picture.at(2 * x, 2 * y) == colour).collect()
}

#[test]
fn a_score_made_with_real_keys_is_the_best_score_next_time() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    let folder = text(&guest::example("pearl-diver"));
    let score = |picture: &Picture| lettering(picture, 232, GOLD);
    let best = |picture: &Picture| lettering(picture, 295, WHITE);
    let is_playing =
        |picture: &Picture| picture.size == [640, 360] && score(picture).contains(&true);

    let mut window = xvfb.play(&player, &[&folder]);
    window.act("key space");
    let zero = score(&window.shows("the first level", is_playing));
    window.act("keydown Right");
    window.shows("a pearl's points", |picture| score(picture) != zero);
    window.act("keyup Right key p");
    let paused =
        window.shows("the pause", |picture| (280..360).any(|x| picture.at(x, 155) == GOLD));
    assert_eq!(best(&paused), score(&paused));
    window.close().ok();

    let mut window = xvfb.play(&player, &[&folder]);
    window.act("key space");
    let next_time = window.shows("the first level", is_playing);
    assert_eq!((score(&next_time), best(&next_time)), (zero, score(&paused)));
}
