//! Rectangles and text, for what the player itself shows.

use any_ascii::any_ascii_char;
use brinebox_core::media::WindowSize;
use font8x8::{BASIC_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};

use super::{BACKDROP, mix};

/// A rectangle's first dot, and the one past its last.
pub(crate) type Corners = [[i32; 2]; 2];

pub(crate) fn encloses([from, to]: Corners, point: [f64; 2]) -> bool {
    (0..2).all(|axis| (from[axis]..to[axis]).contains(&(point[axis] as i32)))
}

/// A window's pixels, measured in dots: squares of a size that makes the font legible. Whatever
/// falls outside is left out.
pub(crate) struct Canvas<'a> {
    pixels: &'a mut [u32],
    stride: i32,
    rows: i32,
    dot: i32,
}

impl<'a> Canvas<'a> {
    pub const LINE_HEIGHT: i32 = 11;

    pub fn new(pixels: &'a mut [u32], window: WindowSize) -> Self {
        let [stride, rows] = [window.pixels.width, window.pixels.height].map(u32::cast_signed);
        let dot = ((2.0 * window.scale).round() as i32).min(stride / 400).max(1);
        Self { pixels, stride, rows, dot }
    }

    pub fn size(&self) -> [i32; 2] {
        [self.stride / self.dot, self.rows / self.dot]
    }

    /// The window's pixel at which a dot begins.
    pub fn pixel(&self, dot: [i32; 2]) -> [i32; 2] {
        dot.map(|at| at * self.dot)
    }

    pub fn clear(&mut self, colour: u32) {
        self.pixels.fill(colour);
    }

    fn recolour(&mut self, [x, y]: [i32; 2], [width, height]: [i32; 2], new: impl Fn(u32) -> u32) {
        let span = |start: i32, length: i32, limit: i32| {
            let clip = |dots: i32| (dots * self.dot).clamp(0, limit) as usize;
            clip(start)..clip(start + length.max(0))
        };
        let columns = span(x, width, self.stride);
        for row in span(y, height, self.rows) {
            let row = &mut self.pixels[row * self.stride as usize..][columns.clone()];
            row.iter_mut().for_each(|pixel| *pixel = new(*pixel));
        }
    }

    pub fn fill(&mut self, at: [i32; 2], size: [i32; 2], colour: u32) {
        self.recolour(at, size, |_| colour);
    }

    /// A background for text, through which the game still shows.
    pub fn panel(&mut self, at: [i32; 2], size: [i32; 2]) {
        self.recolour(at, size, |pixel| mix(pixel, BACKDROP, 224));
    }

    pub fn text(&mut self, at: [i32; 2], text: &str, colour: u32) {
        self.large_text(at, text, colour, 1);
    }

    pub fn large_text(&mut self, [mut x, y]: [i32; 2], text: &str, colour: u32, zoom: i32) {
        for Glyph { rows, advance } in text.chars().flat_map(Glyph::all_for) {
            for (row, bits) in (0..).zip(rows) {
                for column in (0..8).filter(|column| bits >> column & 1 == 1) {
                    self.fill([x + column * zoom, y + row * zoom], [zoom; 2], colour);
                }
            }
            x += advance * zoom;
        }
    }

    pub fn centred_text(&mut self, y: i32, text: &str, colour: u32) {
        self.text([(self.size()[0] - text_width(text)) / 2, y], text, colour);
    }
}

pub(crate) fn text_width(text: &str) -> i32 {
    text.chars().map(character_width).sum()
}

fn character_width(character: char) -> i32 {
    Glyph::all_for(character).map(|glyph| glyph.advance).sum()
}

/// `text`, cut short if it is wider than `room`.
pub(crate) fn shortened(text: &str, room: i32) -> String {
    if text_width(text) <= room {
        return text.into();
    }
    let mut left = room - text_width("...");
    let fits = |&character: &char| {
        left -= character_width(character);
        left >= 0
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
}

/// What the font lacks, such as Cyrillic and Chinese, is spelled in Latin letters.
pub(crate) fn spelled(character: char) -> impl Iterator<Item = char> {
    let own = Glyph::of(character).map(|_| character);
    let spelling = if own.is_some() { "" } else { any_ascii_char(character) };
    own.into_iter().chain(spelling.chars())
}

struct Glyph {
    /// The lowest bit is the leftmost dot.
    rows: [u8; 8],
    advance: i32,
}

impl Glyph {
    fn all_for(character: char) -> impl Iterator<Item = Self> {
        spelled(character).filter_map(Self::of)
    }

    fn of(character: char) -> Option<Self> {
        let fonts: [&dyn UnicodeFonts; 4] =
            [&BASIC_FONTS, &LATIN_FONTS, &GREEK_FONTS, &HIRAGANA_FONTS];
        let rows = fonts.iter().find_map(|font| font.get(character))?;
        let inked = rows.iter().fold(0, |inked, row| inked | row);
        Some(match inked {
            0 => Self { rows, advance: 4 },
            // All of one width, so that changing numbers keep still.
            _ if character.is_ascii_digit() => Self { rows, advance: 8 },
            _ => {
                let margin = inked.trailing_zeros();
                let advance = (9 - inked.leading_zeros() - margin).cast_signed();
                Self { rows: rows.map(|row| row >> margin), advance }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_font_lacks_is_spelled_in_latin_letters() {
        let drawn = String::from_iter("Жук 深海’s é".chars().flat_map(spelled));
        assert_eq!(drawn, "Zhuk ShenHai's é");
    }
}
