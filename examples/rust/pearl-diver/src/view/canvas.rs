//! The picture, and ways to draw on it. Colours are `0xRRGGBB`.

use crate::art::{Font, Sprite};
use crate::vector::Vector;
use crate::{HEIGHT, WIDTH};

pub const INK: u32 = 0x0a1428;

pub struct Canvas(pub Vec<u32>);

/// `share` of the way from one colour to another.
pub fn mix(from: u32, to: u32, share: f32) -> u32 {
    let weight = (share.clamp(0.0, 1.0) * 256.0) as u32;
    let part = |mask: u32| ((from & mask) * (256 - weight) + (to & mask) * weight) >> 8 & mask;
    part(0xff00ff) | part(0x00ff00)
}

/// Rounds to a multiple of `step`, up or down in a fine pattern, as old machines shaded.
pub fn dithered(value: f32, step: f32, x: i32, y: i32) -> f32 {
    let threshold = [[0.125, 0.625], [0.875, 0.375]][y as usize % 2][x as usize % 2];
    (value / step + threshold).floor() * step
}

impl Canvas {
    pub fn tint(&mut self, x: i32, y: i32, colour: u32, share: f32) {
        if (0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y) {
            let pixel = &mut self.0[y as usize * WIDTH + x as usize];
            *pixel = mix(*pixel, colour, share);
        }
    }

    pub fn rectangle(
        &mut self,
        [x, y]: [i32; 2],
        [width, height]: [i32; 2],
        colour: u32,
        share: f32,
    ) {
        for row in y..y + height {
            (x..x + width).for_each(|column| self.tint(column, row, colour, share));
        }
    }

    /// Tints the pixels within `reach`, each by what `share` gives for its offset from the centre.
    pub fn light(
        &mut self,
        centre: Vector,
        reach: i32,
        colour: u32,
        share: impl Fn(Vector) -> f32,
    ) {
        for down in -reach..=reach {
            for across in -reach..=reach {
                let (x, y) = (centre.x as i32 + across, centre.y as i32 + down);
                let share = share(Vector::new(across as f32, down as f32));
                if share > 0.0 {
                    self.tint(x, y, colour, dithered(share, 0.04, x, y));
                }
            }
        }
    }

    pub fn glow(&mut self, centre: Vector, reach: i32, colour: u32, strength: f32) {
        let fade = |offset: Vector| (1.0 - offset.length() / reach as f32).max(0.0);
        self.light(centre, reach, colour, |offset| strength * fade(offset).powi(2));
    }

    pub fn sprite(&mut self, sprite: &Sprite, centre: Vector, mirrored: bool) {
        for (x, y, colour) in placed(sprite, centre, mirrored) {
            self.tint(x, y, colour, 1.0);
        }
    }

    pub fn silhouette(
        &mut self,
        sprite: &Sprite,
        centre: Vector,
        mirrored: bool,
        colour: u32,
        share: f32,
    ) {
        for (x, y, _) in placed(sprite, centre, mirrored) {
            self.tint(x, y, colour, share);
        }
    }

    /// Text with a shadow, centred on `x`, with `size` pixels to each of the font's.
    pub fn text(&mut self, font: &Font, text: &str, [x, y]: [i32; 2], size: i32, colour: u32) {
        let advance =
            |letter| font.get(&letter).map_or(3, |glyph| glyph[0].len() as i32 + 1) * size;
        for (drop, colour) in [((size + 1) / 2, INK), (0, colour)] {
            let mut left = x - (text.chars().map(advance).sum::<i32>() - size) / 2;
            for letter in text.chars() {
                for (column, row, _) in font.get(&letter).into_iter().flat_map(pixels) {
                    self.rectangle(
                        [left + column * size, y + row * size + drop],
                        [size; 2],
                        colour,
                        1.0,
                    );
                }
                left += advance(letter);
            }
        }
    }
}

fn pixels(sprite: &Sprite) -> impl Iterator<Item = (i32, i32, u32)> {
    (0..).zip(sprite).flat_map(|(y, row)| {
        (0..).zip(row).filter_map(move |(x, colour)| colour.map(|colour| (x, y, colour)))
    })
}

fn placed(
    sprite: &Sprite,
    centre: Vector,
    mirrored: bool,
) -> impl Iterator<Item = (i32, i32, u32)> {
    let (width, height) = (sprite[0].len() as i32, sprite.len() as i32);
    let (left, top) = (centre.x as i32 - width / 2, centre.y as i32 - height / 2);
    pixels(sprite).map(move |(x, y, colour)| {
        (left + if mirrored { width - 1 - x } else { x }, top + y, colour)
    })
}
