use brinebox_core::media::StereoFrame;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler as _, SincInterpolationParameters, WindowFunction};

/// Frames in each block of output.
const BLOCK: usize = 128;
const FILTER_TAPS: usize = 128;

/// Turns frames at the game's rate into blocks at the output's. Once made, it never allocates.
pub(super) struct Resampler {
    filter: Async<f32>,
    input: Vec<StereoFrame>,
    output: [StereoFrame; BLOCK],
}

impl Resampler {
    /// This much silence pushes the last of a sound through the filter.
    pub const TAIL: usize = FILTER_TAPS;

    /// Neither rate may be zero.
    pub fn new(from: u32, to: u32) -> Self {
        let parameters = SincInterpolationParameters::new(FILTER_TAPS, WindowFunction::Blackman2);
        let ratio = f64::from(to) / f64::from(from);
        let filter = Async::new_sinc(ratio, 1.0, &parameters, BLOCK, 2, FixedAsync::Output)
            .expect("the ratio is positive");
        Self { input: vec![[0.0; 2]; filter.input_frames_max()], filter, output: [[0.0; 2]; BLOCK] }
    }

    /// How many frames the next block takes.
    pub fn wanted(&self) -> usize {
        self.filter.input_frames_next()
    }

    /// Makes the next block. Where `source` has run out it takes silence.
    pub fn advance(&mut self, mut source: impl FnMut() -> Option<StereoFrame>) {
        const FITS: &str = "the buffers have the sizes that the filter asks for";
        let wanted = self.wanted();
        self.input[..wanted].fill_with(|| source().unwrap_or_default());
        let input = InterleavedSlice::new(self.input.as_flattened(), 2, wanted).expect(FITS);
        let mut output =
            InterleavedSlice::new_mut(self.output.as_flattened_mut(), 2, BLOCK).expect(FITS);
        self.filter.process_into_buffer(&input, &mut output, None).expect(FITS);
    }

    pub fn block(&self) -> &[StereoFrame; BLOCK] {
        &self.output
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_and_level_between_any_rates() {
        for (from, to) in [(4000, 192_000), (11_025, 48_000), (48_000, 48_000), (192_000, 8000)] {
            let step = std::f64::consts::TAU * 440.0 / f64::from(from);
            let mut tone = (0..).map(|index| [0.5 * (f64::from(index) * step).sin() as f32, 0.0]);
            let (mut resampler, mut heard) = (Resampler::new(from, to), Vec::new());
            while heard.len() < 2 * to as usize {
                resampler.advance(|| tone.next());
                heard.extend(resampler.block());
            }
            let second: &[StereoFrame] = &heard[to as usize / 2..][..to as usize];
            let cycles = second.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0);
            assert!(cycles.count().abs_diff(440) <= 1, "{from} to {to}");
            let peak = |side: usize| second.iter().map(|frame| frame[side]).fold(0.0, f32::max);
            assert!((peak(0) - 0.5).abs() < 0.02 && peak(1) == 0.0, "{from} to {to}: {}", peak(0));
        }
    }
}
