use std::io;
use std::marker::PhantomData;
use std::time::Duration;

use crate::sys::{self, check};

/// A type of sample: `f32`, from -1 to 1, or `i16`.
pub trait Sample: sealed::Format {}

impl Sample for f32 {}
impl Sample for i16 {}

mod sealed {
    use crate::sys::SampleFormat;

    pub trait Format: Copy {
        const NUMBER: u32;
    }

    impl Format for f32 {
        const NUMBER: u32 = SampleFormat::Float as u32;
    }

    impl Format for i16 {
        const NUMBER: u32 = SampleFormat::Int16 as u32;
    }
}

/// The settings of an [`Audio`] stream.
#[derive(Clone, Copy, Debug, Default)]
pub struct AudioOptions {
    /// Frames a second, from 4,000 to 192,000. The default is 48,000.
    pub rate: u32,
    /// The most frames that can be queued, up to 4 seconds' worth. The default is a quarter of a
    /// second's. More rides out longer stalls, but lets sound lag further behind.
    pub capacity: u32,
}

/// How an [`Audio`] stream's queue stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AudioStatus {
    /// Frames pushed and not yet played.
    pub queued: u32,
    /// The most frames that can be queued.
    pub capacity: u32,
    /// How often, in this run, the queue ran dry before a push.
    pub underruns: u32,
}

/// The game's stream of sound, in frames of one sample, or of two with the left first.
///
/// With no sound device it works all the same, unheard.
///
/// ```
/// use brinebox_sdk::{Audio, AudioOptions};
///
/// let audio = Audio::<f32, 1>::open(AudioOptions { rate: 8000, capacity: 8000 })?;
/// let step = std::f32::consts::TAU * 440.0 / 8000.0;
/// let tone: Vec<_> = (0..8000).map(|index| [0.2 * (index as f32 * step).sin()]).collect();
/// audio.push(&tone)?;
/// audio.wait(0, None)?;
/// # std::io::Result::Ok(())
/// ```
#[derive(Debug)]
pub struct Audio<S: Sample, const CHANNELS: usize>(u32, PhantomData<S>);

impl<S: Sample, const CHANNELS: usize> Audio<S, CHANNELS> {
    /// Opens the stream. One can be open at a time.
    pub fn open(options: AudioOptions) -> io::Result<Self> {
        const { assert!(matches!(CHANNELS, 1 | 2), "sound is mono or stereo") };
        let mut handle = 0;
        let AudioOptions { rate, capacity } = options;
        let settings =
            sys::AudioDesc { rate, channels: CHANNELS as u32, format: S::NUMBER, capacity };
        check(sys::audio_open(&settings, &mut handle))?;
        Ok(Self(handle, PhantomData))
    }

    /// Queues as many of the frames as there is room for, without waiting, and gives their number.
    pub fn push(&self, frames: &[[S; CHANNELS]]) -> io::Result<usize> {
        let mut accepted = 0;
        check(sys::audio_push(self.0, frames.as_ptr().cast(), frames.len() as u32, &mut accepted))?;
        Ok(accepted as usize)
    }

    /// Says how much is queued.
    pub fn status(&self) -> io::Result<AudioStatus> {
        let mut status = sys::AudioStatus::default();
        check(sys::audio_status(self.0, &mut status))?;
        let sys::AudioStatus { queued, capacity, underruns } = status;
        Ok(AudioStatus { queued, capacity, underruns })
    }

    /// Waits until at most `frames` are queued, or fails with [`io::ErrorKind::TimedOut`].
    pub fn wait(&self, frames: u32, timeout: Option<Duration>) -> io::Result<()> {
        check(sys::audio_wait(self.0, frames, sys::nanoseconds(timeout)))
    }
}

impl<S: Sample, const CHANNELS: usize> Drop for Audio<S, CHANNELS> {
    fn drop(&mut self) {
        sys::audio_close(self.0);
    }
}
