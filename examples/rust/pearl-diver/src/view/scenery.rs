//! The water and the rock, painted once for each level.

use super::canvas::{Canvas, INK, dithered, mix};
use crate::level::Level;
use crate::vector::{Vector, noise};
use crate::{HEIGHT, WIDTH};

const SUNLIGHT: u32 = 0xd8fff4;
const SAND: u32 = 0xf2dca0;
const MOSS: u32 = 0x4fbf8a;
const STONE: u32 = 0x5c5a8c;
const RIM: u32 = 0x7d7fb0;

#[derive(Default)]
pub struct Scenery {
    water: Vec<u32>,
    rock: Vec<Option<u32>>,
}

impl Scenery {
    pub fn paint(level: &Level) -> Self {
        let points = || (0..HEIGHT as i32).flat_map(|y| (0..WIDTH as i32).map(move |x| (x, y)));
        let solid: Vec<bool> =
            points().map(|(x, y)| level.is_rock(Vector::new(x as f32, y as f32))).collect();
        let is_rock = |x: i32, y: i32| {
            solid[y.clamp(0, HEIGHT as i32 - 1) as usize * WIDTH
                + x.clamp(0, WIDTH as i32 - 1) as usize]
        };
        Self {
            water: points().map(|(x, y)| water(level, x, y)).collect(),
            rock: points()
                .map(|(x, y)| is_rock(x, y).then(|| rock(level, x, y, is_rock)))
                .collect(),
        }
    }

    /// With slanting shafts of sunlight, which drift.
    pub fn draw_water(&self, canvas: &mut Canvas, time: f32) {
        let shafts: [f32; WIDTH + HEIGHT / 2] = std::array::from_fn(|along| {
            let wave = |length: f32, speed: f32| (along as f32 / length + time * speed).sin();
            (wave(9.0, 0.35) + wave(23.0, -0.2) + 0.5 * wave(4.1, 0.5)).max(0.0)
        });
        canvas.0.clone_from(&self.water);
        for (y, row) in canvas.0.chunks_mut(WIDTH).enumerate() {
            let strength = 0.11 * (1.0 - y as f32 / HEIGHT as f32).powi(2);
            for (x, pixel) in row.iter_mut().enumerate() {
                let share = shafts[x + y / 2] * strength;
                *pixel = mix(*pixel, SUNLIGHT, dithered(share, 0.03, x as i32, y as i32));
            }
        }
    }

    pub fn draw_rock(&self, canvas: &mut Canvas) {
        for (pixel, rock) in canvas.0.iter_mut().zip(&self.rock) {
            *pixel = rock.unwrap_or(*pixel);
        }
    }
}

/// Darker with depth, and with two ranges of far reefs.
fn water(level: &Level, x: i32, y: i32) -> u32 {
    let [top, bottom] = level.water;
    let colour = mix(top, bottom, dithered(y as f32 / HEIGHT as f32, 0.06, x, y));
    let is_behind = |&(range, horizon): &(f32, f32)| {
        let hills = 55.0 * noise(x as f32 / 37.0, range) + 12.0 * noise(x as f32 / 7.0, range);
        y as f32 > horizon + hills
    };
    let reefs = [(3.0, 52.0), (9.0, 90.0)].into_iter().filter(is_behind).count();
    mix(colour, INK, 0.11 * reefs as f32)
}

/// Sand and moss lie on top. Stone is lit near the water, and fades to dark further in.
fn rock(level: &Level, x: i32, y: i32, is_rock: impl Fn(i32, i32) -> bool) -> u32 {
    let distance_to_water = |(across, down): (i32, i32)| {
        (1..16).find(|step| !is_rock(x + across * step, y + down * step)).unwrap_or(16) as f32
    };
    let grain = |size: f32| noise(x as f32 / size, y as f32 / size * 1.6);
    let cover = distance_to_water((0, -1));
    let colour = if cover < 2.0 + 3.0 * grain(3.0) {
        let ground = if grain(22.0) > 0.55 { MOSS } else { SAND };
        mix(ground, STONE, (cover - 1.0) * 0.18)
    } else {
        let sides = [(1, 0), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)];
        let depth = sides.map(distance_to_water).into_iter().fold(cover, f32::min);
        let shade = 0.05 * depth + 0.45 * (grain(5.0) - 0.5);
        if depth == 1.0 { RIM } else { mix(STONE, INK, dithered(shade.min(0.85), 0.14, x, y)) }
    };
    mix(colour, level.water[1], 0.12 + 0.2 * y as f32 / HEIGHT as f32)
}
