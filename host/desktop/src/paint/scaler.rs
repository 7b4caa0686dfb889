//! Fits a frame to the window.

use brinebox_core::media::{Frame, Scaling, Size, Viewport};

use super::{mix, rgb};

/// Holds working rows, so that drawing allocates only when the window grows.
#[derive(Default)]
pub(crate) struct Scaler {
    columns: Vec<Sample>,
    /// Two of the frame's rows at the viewport's width, each with its number.
    rows: [(Option<usize>, Vec<u32>); 2],
}

/// A place between two neighbouring pixels of the frame.
#[derive(Clone, Copy)]
struct Sample {
    near: usize,
    far: usize,
    weight: u32,
}

impl Sample {
    /// Where the middle of pixel `index`, of `shown`, falls among `side` pixels.
    fn at(index: usize, shown: usize, side: usize) -> Self {
        let middle = (2 * index as u64 + 1) * side as u64 * 128 / shown as u64;
        let place = middle.saturating_sub(128);
        let near = (place / 256) as usize;
        Self { near, far: (near + 1).min(side - 1), weight: (place % 256) as u32 }
    }
}

impl Scaler {
    /// Fills all of `window`, with black around the frame.
    pub fn draw(&mut self, frame: &Frame, scaling: Scaling, window: &mut [u32], size: Size) {
        let Some(viewport) = Viewport::fit(frame.size(), size, scaling) else {
            return window.fill(0);
        };
        let [stride, left, top, width, height] =
            [size.width, viewport.left, viewport.top, viewport.size.width, viewport.size.height]
                .map(|length| length as usize);
        let (above, rest) = window.split_at_mut(top * stride);
        let (band, below) = rest.split_at_mut(height * stride);
        above.fill(0);
        below.fill(0);
        let rows = band.chunks_exact_mut(stride).map(|row| {
            row[..left].fill(0);
            row[left + width..].fill(0);
            &mut row[left..left + width]
        });
        let is_enlarged = viewport.size.width >= frame.size().width
            && viewport.size.height >= frame.size().height;
        if viewport.size == frame.size() || scaling == Scaling::WholePixels && is_enlarged {
            repeat_pixels(frame, width / frame.size().width as usize, rows);
        } else {
            self.interpolate(frame, [width, height], rows);
        }
    }

    fn interpolate<'a>(
        &mut self,
        frame: &Frame,
        [width, height]: [usize; 2],
        rows: impl Iterator<Item = &'a mut [u32]>,
    ) {
        let (frame_width, frame_height) =
            (frame.size().width as usize, frame.size().height as usize);
        self.columns.clear();
        self.columns.extend((0..width).map(|column| Sample::at(column, width, frame_width)));
        self.rows.iter_mut().for_each(|(number, _)| *number = None);
        for (index, row) in rows.enumerate() {
            let Sample { near, far, weight } = Sample::at(index, height, frame_height);
            if self.rows[1].0 == Some(near) {
                self.rows.swap(0, 1);
            }
            for ((number, stretched), wanted) in self.rows.iter_mut().zip([near, far]) {
                if number.replace(wanted) != Some(wanted) {
                    let source = &frame.pixels()[wanted * frame_width..][..frame_width];
                    let colour = |column: usize| rgb(frame.format(), source[column]);
                    let blend = |at: &Sample| mix(colour(at.near), colour(at.far), at.weight);
                    stretched.clear();
                    stretched.extend(self.columns.iter().map(blend));
                }
            }
            let [(_, upper), (_, lower)] = &self.rows;
            for ((pixel, &upper), &lower) in row.iter_mut().zip(upper).zip(lower) {
                *pixel = mix(upper, lower, weight);
            }
        }
    }
}

fn repeat_pixels<'a>(frame: &Frame, factor: usize, mut rows: impl Iterator<Item = &'a mut [u32]>) {
    let format = frame.format();
    for source in frame.pixels().chunks_exact(frame.size().width as usize) {
        let Some(first) = rows.next() else { return };
        if factor == 1 {
            // Apart, because this loop vectorises.
            first.iter_mut().zip(source).for_each(|(shown, &pixel)| *shown = rgb(format, pixel));
            continue;
        }
        for (run, &pixel) in first.chunks_exact_mut(factor).zip(source) {
            run.fill(rgb(format, pixel));
        }
        rows.by_ref().take(factor - 1).for_each(|row| row.copy_from_slice(first));
    }
}

#[cfg(test)]
mod tests {
    use brinebox_core::media::PixelFormat;

    use super::*;

    fn draw(frame: &Frame, scaling: Scaling, width: u32, height: u32) -> Vec<u32> {
        let mut window = vec![u32::MAX; (width * height) as usize];
        Scaler::default().draw(frame, scaling, &mut window, Size { width, height });
        window
    }

    #[test]
    fn whole_pixels_are_repeated_and_smooth_ones_blended() {
        let pixels = vec![[0, 0, 0x40, 0], [0, 0, 0xc0, 0xff]];
        let frame = Frame::new(Size { width: 2, height: 1 }, PixelFormat::Rgba, pixels).unwrap();
        assert_eq!(draw(&frame, Scaling::WholePixels, 5, 2), [0x40, 0x40, 0xc0, 0xc0, 0].repeat(2));
        assert_eq!(draw(&frame, Scaling::Smooth, 4, 2), [0x40, 0x60, 0xa0, 0xc0].repeat(2));
    }

    #[test]
    fn any_frame_fills_exactly_its_viewport_in_any_window() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..2000 {
            let [size, window] =
                [0; 2].map(|_| Size { width: random.u32(1..40), height: random.u32(1..40) });
            let scaling = [Scaling::WholePixels, Scaling::Smooth][round % 2];
            let pixels = vec![[0x56, 0x34, 0xff, 0x78]; (size.width * size.height) as usize];
            let frame = Frame::new(size, PixelFormat::Bgra, pixels).unwrap();
            let shown = Viewport::fit(size, window, scaling).unwrap().size;
            let drawn = draw(&frame, scaling, window.width, window.height);
            let count = |colour| drawn.iter().filter(|&&pixel| pixel == colour).count() as u32;
            assert_eq!(count(0xff3456), shown.width * shown.height, "{size:?} in {window:?}");
            assert_eq!(count(0xff3456) + count(0), window.width * window.height);
        }
    }
}
