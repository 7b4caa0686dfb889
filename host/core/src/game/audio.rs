//! A game's one stream of sound.

use super::{AudioFormat, AudioStream, StereoFrame};
use crate::abi::SampleFormat;

pub struct OpenStream {
    pub output: Box<dyn AudioStream>,
    pub format: AudioFormat,
    pub layout: SampleLayout,
    pub has_started: bool,
}

/// How a frame lies in the game's memory.
#[derive(Clone, Copy)]
pub struct SampleLayout {
    pub sample: SampleFormat,
    pub channels: usize,
}

impl SampleLayout {
    pub const MAX_FRAME_BYTES: usize = 8;

    pub fn frame_bytes(self) -> usize {
        self.channels * self.sample_bytes()
    }

    fn sample_bytes(self) -> usize {
        match self.sample {
            SampleFormat::Float => 4,
            SampleFormat::Int16 => 2,
        }
    }

    /// In mono, the last sample is also the first.
    pub fn decode(self, frame: &[u8]) -> StereoFrame {
        [frame, &frame[frame.len() - self.sample_bytes()..]].map(|at| match self.sample {
            SampleFormat::Int16 => f32::from(i16::from_le_bytes([at[0], at[1]])) / 32768.0,
            SampleFormat::Float => match f32::from_le_bytes([at[0], at[1], at[2], at[3]]) {
                sample if sample.is_nan() => 0.0,
                sample => sample.clamp(-1.0, 1.0),
            },
        })
    }
}
