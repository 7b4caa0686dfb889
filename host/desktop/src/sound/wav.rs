//! Sound written to a file as it would have been heard, gaps included.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter};

use brinebox_core::media::StereoFrame;
use hound::{SampleFormat, WavSpec, WavWriter};
use parking_lot::{Mutex, MutexGuard};

use super::resampler::Resampler;

const RATE: u32 = 48_000;
/// About 1 GiB. A headless game can make hours of sound in seconds.
const MAX_MINUTES: u32 = 90;

/// 16-bit stereo at 48 kHz, from a stream's first frame to its last.
pub struct WavFile(Mutex<Recording>);

struct Recording {
    /// `None` once finished, failed or full.
    writer: Option<WavWriter<BufWriter<File>>>,
    outcome: hound::Result<()>,
    /// That of the latest stream, with the frames that are too few for a block.
    resampler: Option<(Resampler, VecDeque<StereoFrame>)>,
}

impl WavFile {
    pub fn new(file: File) -> io::Result<Self> {
        let sample_format = SampleFormat::Int;
        let spec = WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format };
        let writer = WavWriter::new(BufWriter::new(file), spec).map_err(io::Error::other)?;
        let recording = Recording { writer: Some(writer), outcome: Ok(()), resampler: None };
        Ok(Self(Mutex::new(recording)))
    }

    pub fn start_stream(&self, game_rate: u32) {
        let mut recording = self.0.lock();
        recording.end_stream();
        recording.resampler = Some((Resampler::new(game_rate, RATE), VecDeque::new()));
    }

    /// Adds to the latest stream, after `gap` frames of silence.
    pub fn append(&self, mut gap: u64, frames: impl Iterator<Item = StereoFrame>) {
        let mut recording = self.0.lock();
        // In pieces, so that hours of silence cannot hold up the end of the run.
        while gap > 0 && recording.writer.is_some() && recording.resampler.is_some() {
            let piece = gap.min(RATE.into());
            recording.write_silence(piece);
            gap -= piece;
            MutexGuard::bump(&mut recording);
        }
        recording.write(frames);
    }

    /// Completes the file, and says whether all of it was written.
    pub fn finish(&self) -> io::Result<()> {
        let mut recording = self.0.lock();
        recording.end_stream();
        recording.close();
        std::mem::replace(&mut recording.outcome, Ok(())).map_err(io::Error::other)
    }
}

impl Recording {
    fn write(&mut self, frames: impl Iterator<Item = StereoFrame>) {
        for frame in frames {
            let (Some(writer), Some((resampler, pending))) =
                (&mut self.writer, &mut self.resampler)
            else {
                return;
            };
            pending.push_back(frame);
            if pending.len() < resampler.wanted() {
                continue;
            }
            resampler.advance(|| pending.pop_front());
            let mut samples = resampler.block().as_flattened().iter();
            self.outcome =
                samples.try_for_each(|sample| writer.write_sample((sample * 32768.0) as i16));
            if self.outcome.is_err() {
                self.writer = None;
            } else if writer.duration() >= MAX_MINUTES * 60 * RATE {
                tracing::warn!("the WAV file ends here: it holds at most {MAX_MINUTES} minutes");
                self.close();
            }
        }
    }

    fn write_silence(&mut self, frames: u64) {
        self.write((0..frames).map(|_| [0.0; 2]));
    }

    fn end_stream(&mut self) {
        if let Some((resampler, _)) = &self.resampler {
            self.write_silence((resampler.wanted() + Resampler::TAIL) as u64);
        }
        self.resampler = None;
    }

    fn close(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.outcome = writer.finalize();
        }
    }
}
