use std::io::Cursor;
use std::path::Path;

pub type Colour = [u8; 3];

/// The player's own: of a progress bar, the overlay's graph, and a dialog's title and default button.
pub const ACCENT: Colour = [0x3f, 0xd0, 0xc0];
/// What lies behind that bar and that graph.
pub const TRACK: Colour = [0x27, 0x40, 0x4f];
/// Of the window, until the game has shown a frame.
pub const BACKDROP: Colour = [0x0b, 0x16, 0x20];

#[derive(PartialEq)]
pub struct Picture {
    pub size: [usize; 2],
    pixels: Vec<Colour>,
}

impl Picture {
    /// Takes only what is opaque.
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(info.bit_depth, png::BitDepth::Eight);
        let colour = |pixel: &[u8]| match *pixel {
            [red, green, blue] | [red, green, blue, u8::MAX] => [red, green, blue],
            _ => panic!("{pixel:?} is no opaque colour"),
        };
        Self {
            size: [info.width as usize, info.height as usize],
            pixels: bytes.chunks(info.color_type.samples()).map(colour).collect(),
        }
    }

    pub fn open(path: impl AsRef<Path>) -> Self {
        Self::from_png(&std::fs::read(path).unwrap())
    }

    pub fn from_fn(size: [usize; 2], colour: impl Fn(usize, usize) -> Colour) -> Self {
        let pixels = (0..size[0] * size[1]).map(|index| colour(index % size[0], index / size[0]));
        Self { size, pixels: pixels.collect() }
    }

    pub fn at(&self, x: usize, y: usize) -> Colour {
        self.pixels[y * self.size[0] + x]
    }

    pub fn count(&self, colour: Colour) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }

    pub fn scaled_to(&self, size: [usize; 2]) -> Self {
        Self::from_fn(size, |x, y| self.at(x * self.size[0] / size[0], y * self.size[1] / size[1]))
    }

    /// The share of this picture's pixels that `other`, which may be larger, has in the same place.
    pub fn likeness(&self, other: &Self) -> f64 {
        let scaled = other.scaled_to(self.size);
        let same = self.pixels.iter().zip(&scaled.pixels).filter(|(ours, theirs)| ours == theirs);
        same.count() as f64 / self.pixels.len() as f64
    }
}

/// What the guest `pattern` draws.
pub fn pattern(x: usize, y: usize) -> Colour {
    [6 * x as u8, 8 * y as u8, 200]
}
