//! The asset format: two numbers and a colour, which are slow to turn into a picture.

use std::io;

pub const SIDE: usize = 120;
const DEPTH: u32 = 400;

pub fn decode(text: &str) -> io::Result<Vec<u32>> {
    let parse = || match text.split_whitespace().collect::<Vec<_>>()[..] {
        [re, im, colour] => Some((
            re.parse().ok()?,
            im.parse().ok()?,
            u32::from_str_radix(colour.strip_prefix('#')?, 16).ok()?,
        )),
        _ => None,
    };
    let (re, im, colour) =
        parse().ok_or(io::Error::other("a tile is like `-0.8 0.156 #ff9e4a`"))?;
    let coordinate = |pixel: usize| (pixel as f32 / SIDE as f32 - 0.5) * 3.2;
    let pixel = |index| {
        shade(colour, escape([coordinate(index % SIDE), coordinate(index / SIDE)], [re, im]))
    };
    Ok((0..SIDE * SIDE).map(pixel).collect())
}

/// How long a point of the Julia set for `c` takes to fly off, from 0 to 1.
fn escape([mut x, mut y]: [f32; 2], c: [f32; 2]) -> f32 {
    let steps = (0..DEPTH).take_while(|_| {
        (x, y) = (x * x - y * y + c[0], 2.0 * x * y + c[1]);
        x * x + y * y < 16.0
    });
    (steps.count() as f32 / 60.0).min(1.0)
}

fn shade(colour: u32, brightness: f32) -> u32 {
    u32::from_be_bytes(colour.to_be_bytes().map(|channel| (f32::from(channel) * brightness) as u8))
}
