//! Drawing what the window shows, in software.

mod canvas;
mod dialog;
mod notices;
mod overlay;
mod scaler;

use brinebox_core::media::PixelFormat;

pub(crate) use canvas::{Canvas, Corners, encloses, shortened, spelled, text_width};
pub(crate) use dialog::{DialogView, wrapped};
pub(crate) use notices::{draw_download, draw_hint, draw_splash, draw_unmeasured_work};
pub(crate) use overlay::draw_overlay;
pub(crate) use scaler::Scaler;

pub(crate) const BACKDROP: u32 = 0x0b1620;
pub(crate) const TEXT: u32 = 0xe8f1f2;
pub(crate) const FAINT: u32 = 0x8aa4b0;
pub(crate) const TRACK: u32 = 0x27404f;
pub(crate) const ACCENT: u32 = 0x3fd0c0;
pub(crate) const WARNING: u32 = 0xff8a5c;

/// A frame's pixel as `0xRRGGBB`.
#[inline]
pub(crate) fn rgb(format: PixelFormat, pixel: [u8; 4]) -> u32 {
    match format {
        PixelFormat::Rgba => u32::from_be_bytes(pixel) >> 8,
        PixelFormat::Bgra => u32::from_le_bytes(pixel) & 0xff_ffff,
    }
}

/// `weight` 256ths of the way from one colour to another. Red and blue share a multiplication.
#[inline]
pub(crate) fn mix(from: u32, to: u32, weight: u32) -> u32 {
    let part = |mask: u32| {
        let share = |colour: u32, weight: u32| (colour & mask).wrapping_mul(weight);
        share(from, 256u32.wrapping_sub(weight)).wrapping_add(share(to, weight)) >> 8 & mask
    };
    part(0xff_00ff) | part(0x00_ff00)
}

fn mebibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
