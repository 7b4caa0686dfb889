//! Steer the fish to the pearls with the arrow keys.

use std::ops::ControlFlow;
use std::{fs, io};

use brinebox_sdk::{Audio, AudioOptions, Frame, Game, Input, Key, Surface, SurfaceOptions};

const WIDTH: i32 = 160;
const HEIGHT: i32 = 90;
const SIZE: [u32; 2] = [WIDTH as u32, HEIGHT as u32];

const WATER: u32 = 0x10406a;
const FISH: u32 = 0xff9040;
const PEARL: u32 = 0xf0f0ff;
const BEST: u32 = 0x5080b0;

struct Sea {
    sprite: String,
    fish: [i32; 2],
    score: i32,
    best: i32,
    audio: Audio<i16, 1>,
    pixels: Vec<u32>,
}

/// Where the pearl is once `score` have been eaten.
fn pearl(score: i32) -> [i32; 2] {
    let x = 10 + (110 + score * 53) % (WIDTH - 20);
    let y = 15 + (30 + score * 37) % (HEIGHT - 25);
    [x, y]
}

fn touches(fish: [i32; 2], pearl: [i32; 2]) -> bool {
    (fish[0] - pearl[0]).abs() < 9 && (fish[1] - pearl[1]).abs() < 6
}

/// Draws a square, or as much of it as is on the screen.
fn square(pixels: &mut [u32], [left, top]: [i32; 2], side: i32, colour: u32) {
    for y in top.max(0)..(top + side).min(HEIGHT) {
        for x in left.max(0)..(left + side).min(WIDTH) {
            pixels[(y * WIDTH + x) as usize] = colour;
        }
    }
}

impl Game for Sea {
    fn init(_: &Surface) -> io::Result<Self> {
        // Assets and saves are plain files.
        let best = fs::read_to_string("best.txt").unwrap_or_default();
        Ok(Self {
            sprite: fs::read_to_string("fish.txt")?,
            fish: [WIDTH / 4, HEIGHT / 2],
            score: 0,
            best: best.parse().unwrap_or(0),
            audio: Audio::open(AudioOptions::default())?,
            pixels: vec![WATER; (WIDTH * HEIGHT) as usize],
        })
    }

    fn tick(&mut self, input: &Input) -> io::Result<ControlFlow<()>> {
        let held = |key| i32::from(input.is_down(key));
        let [x, y] = &mut self.fish;
        *x = (*x + held(Key::RIGHT) - held(Key::LEFT)).clamp(0, WIDTH);
        *y = (*y + held(Key::DOWN) - held(Key::UP)).clamp(0, HEIGHT);

        if touches(self.fish, pearl(self.score)) {
            self.score += 1;
            let blip = (0..4000).map(|at| [if at % 60 < 30 { 4000 - at } else { at - 4000 }]);
            self.audio.push(&blip.collect::<Vec<_>>())?;
        }
        if self.score > self.best {
            self.best = self.score;
            fs::write("best.txt", self.best.to_string())?;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn draw(&mut self, _blend: f32) -> Frame<'_> {
        let pixels = &mut self.pixels;
        pixels.fill(WATER);
        for mark in 0..self.best {
            let colour = if mark < self.score { PEARL } else { BEST };
            square(pixels, [3 + mark * 4, 3], 2, colour);
        }
        square(pixels, pearl(self.score), 3, PEARL);
        for (y, row) in (self.fish[1] - 3..).zip(self.sprite.lines()) {
            for (x, cell) in (self.fish[0] - 7..).zip(row.chars()) {
                if cell == '#' {
                    square(pixels, [x, y], 1, FISH);
                }
            }
        }
        Frame::from_rgb(pixels, SIZE)
    }
}

fn main() -> io::Result<()> {
    brinebox_sdk::run::<Sea>(SurfaceOptions {
        size: SIZE,
        ..Default::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eating_one_pearl_never_eats_the_next() {
        assert!((0..1000).all(|score| !touches(pearl(score), pearl(score + 1))));
    }

    #[test]
    fn the_sprite_is_among_the_assets() {
        assert!(fs::read_to_string("fish.txt").unwrap().contains('#'));
    }
}
