//! SDL_image, SDL_ttf, SDL_gfx and SDL_net, for each SDL.

use std::fs;

use brinebox_tests::{Player, write};

use super::{install, make, words};
use crate::media::picture::Picture;

const FONT: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf";

/// As ImageMagick names them.
const PICTURES: &str =
    "PNG24:rgb.png PNG32:rgba.png PNG8:few.png a.jpg a.gif BMP3:a.bmp a.pcx a.tga a.xpm a.ppm";

/// Each picture is red on the left and blue on the right.
fn draws(source: &str, libraries: &str) -> Picture {
    let player = Player::new();
    let mut run = words("run game --headless --screenshot shot.png --");
    for picture in words(PICTURES) {
        make(&player, &format!("convert -size 8x16 xc:red xc:blue +append -depth 8 {picture}"));
        run.extend(picture.rsplit(':').next());
    }
    make(&player, "mogrify -interlace PNG rgb.png");
    write(player.path("game/font.ttf"), fs::read(FONT).unwrap());
    install(&player, source, libraries);
    assert_eq!(player.brinebox(&run).ok().prints("no sockets\n").stderr, "");

    let shot = Picture::open(player.path("shot.png"));
    for (index, picture) in words(PICTURES).into_iter().enumerate() {
        let halves = [shot.at(16 * index + 2, 8), shot.at(16 * index + 13, 8)];
        let rounded = halves.map(|colour| colour.map(|level| (level > 240, level < 15)));
        let (on, off) = ((true, false), (false, true));
        assert_eq!(rounded, [[on, off, off], [off, off, on]], "{picture}: {halves:?}");
    }
    // The left stem of the H, the gap beside it, and about as much ink as the two letters have.
    assert_eq!([shot.at(11, 70), shot.at(26, 70)], [[255, 255, 0], [0; 3]]);
    assert!((1700..2400).contains(&shot.count([255, 255, 0])), "{}", shot.count([255, 255, 0]));
    shot
}

fn assert_disc(shot: &Picture) {
    assert!((4900..5300).contains(&shot.count([0, 255, 255])), "{}", shot.count([0, 255, 255]));
}

#[test]
fn sdl_1_2s_add_ons_draw_pictures_text_and_shapes() {
    assert_disc(&draws("drawing.c", "-lSDL_image -lSDL_ttf -lSDL_gfx -lSDL_net"));
}

#[test]
#[ignore = "slow"]
fn sdl2s_add_ons_draw_pictures_text_and_shapes() {
    assert_disc(&draws("drawing.c", "-lSDL2_image -lSDL2_ttf -lSDL2_gfx -lSDL2_net"));
}

#[test]
#[ignore = "slow"]
fn sdl3s_add_ons_draw_pictures_and_text() {
    draws("drawing3.c", "-lSDL3_image -lSDL3_ttf -lSDL3_net");
}
