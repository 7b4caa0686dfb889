//! The system's default output. Its callback only takes frames from a ring and resamples them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use brinebox_core::Game;
use brinebox_core::media::{AudioFormat, AudioStream, SilentStream, Speaker, StereoFrame};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, Error, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig,
    SupportedBufferSize,
};
use rtrb::{Consumer, Producer, RingBuffer};

use super::resampler::Resampler;

/// Frames in each callback: about 10 ms. Some systems' default is longer than a game keeps queued.
const PERIOD: u32 = 512;

/// It touches no device until a game opens a stream.
pub struct SoundCard;

impl Speaker for SoundCard {
    fn open(&self, game: &Game, format: AudioFormat) -> Box<dyn AudioStream> {
        let silence = SilentStream::new(game.clock.clone(), format);
        let (ring, consumer) = RingBuffer::new(format.capacity as usize);
        let is_lost = Arc::<AtomicBool>::default();
        match start(format.rate, consumer, is_lost.clone()) {
            Ok(stream) => Box::new(CardStream { _stream: stream, ring, is_lost, silence }),
            Err(error) => {
                tracing::warn!("playing without sound; check the system's sound settings: {error}");
                Box::new(silence)
            }
        }
    }
}

struct CardStream {
    _stream: cpal::Stream,
    ring: Producer<StereoFrame>,
    is_lost: Arc<AtomicBool>,
    /// Takes over if the device is unplugged.
    silence: SilentStream,
}

impl AudioStream for CardStream {
    fn queued(&mut self) -> u32 {
        if self.is_lost.load(Ordering::Relaxed) {
            return self.silence.queued();
        }
        (self.ring.buffer().capacity() - self.ring.slots()) as u32
    }

    fn push(&mut self, frames: &[StereoFrame]) {
        if self.is_lost.load(Ordering::Relaxed) {
            return self.silence.push(frames);
        }
        let (_taken, _excess) = self.ring.push_partial_slice(frames);
    }
}

/// `cpal::default_host` would panic if the system's settings cannot be read.
pub(crate) fn default_device() -> Result<Device, Error> {
    let host = cpal::available_hosts().pop().ok_or(Error::from(ErrorKind::HostUnavailable))?;
    cpal::host_from_id(host)?.default_output_device().ok_or(ErrorKind::DeviceNotAvailable.into())
}

fn start(
    game_rate: u32,
    ring: Consumer<StereoFrame>,
    is_lost: Arc<AtomicBool>,
) -> Result<cpal::Stream, Error> {
    // Or ALSA would print a screenful about a missing card.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();

    let device = default_device()?;
    let supported = device.default_output_config()?;
    let mut config = supported.config();
    if let SupportedBufferSize::Range { min, max } = *supported.buffer_size()
        && (min..=max / 2).contains(&PERIOD)
    {
        config.buffer_size = BufferSize::Fixed(PERIOD);
    }
    let build = match supported.sample_format() {
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::U8 => build::<u8>,
        SampleFormat::U16 => build::<u16>,
        _ => return Err(ErrorKind::UnsupportedConfig.into()),
    };
    let resampler = Resampler::new(game_rate, config.sample_rate);
    let stream = build(&device, config, resampler, ring, is_lost)?;
    stream.play()?;
    Ok(stream)
}

fn build<S: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut resampler: Resampler,
    mut ring: Consumer<StereoFrame>,
    is_lost: Arc<AtomicBool>,
) -> Result<cpal::Stream, Error> {
    let mut played = resampler.block().len();
    let fill = move |samples: &mut [S], _: &_| {
        samples.fill(S::EQUILIBRIUM);
        for frame in samples.chunks_exact_mut(config.channels.into()) {
            if played == resampler.block().len() {
                resampler.advance(|| ring.pop().ok());
                played = 0;
            }
            // The filter can overshoot, which would wrap around in some sample formats.
            let [left, right] = resampler.block()[played].map(|value| value.clamp(-1.0, 0.9999));
            played += 1;
            match frame {
                [mono] => *mono = S::from_sample((left + right) / 2.0),
                _ => frame[..2].copy_from_slice(&[left, right].map(S::from_sample)),
            }
        }
    };
    let on_error = move |error: Error| {
        let is_fatal =
            matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
        if is_fatal && !is_lost.swap(true, Ordering::Relaxed) {
            tracing::warn!("playing on without sound ({error}); restart the game to get it back");
        }
    };
    device.build_output_stream(config, fill, on_error, None)
}
