//! A game's one stream of sound.

use std::ops::RangeInclusive;
use std::sync::atomic::Ordering;

use super::slot::Slot;
use super::{AudioFormat, AudioStream, StereoFrame};
use crate::{Call, Errno, Stop};

const RATES: RangeInclusive<u32> = 4_000..=192_000;
const DEFAULT_RATE: u32 = 48_000;
const MAX_QUEUED_SECONDS: u32 = 4;
/// How many frames are converted at a time.
const PIECE: usize = 512;

pub(super) type Audio = Slot<Stream>;

pub(super) struct Stream {
    output: Box<dyn AudioStream>,
    format: AudioFormat,
    layout: Layout,
    has_started: bool,
}

#[derive(Clone, Copy)]
enum Sample {
    Float,
    Signed16,
}

/// How a frame lies in the game's memory.
#[derive(Clone, Copy)]
struct Layout {
    sample: Sample,
    channels: usize,
}

impl Layout {
    const MAX_FRAME_BYTES: usize = 8;

    fn frame_bytes(self) -> usize {
        self.channels * self.sample_bytes()
    }

    fn sample_bytes(self) -> usize {
        match self.sample {
            Sample::Float => 4,
            Sample::Signed16 => 2,
        }
    }

    /// In mono, the last sample is also the first.
    fn decode(self, frame: &[u8]) -> StereoFrame {
        [frame, &frame[frame.len() - self.sample_bytes()..]].map(|at| match self.sample {
            Sample::Signed16 => f32::from(i16::from_le_bytes([at[0], at[1]])) / 32768.0,
            Sample::Float => match f32::from_le_bytes([at[0], at[1], at[2], at[3]]) {
                sample if sample.is_nan() => 0.0,
                sample => sample.clamp(-1.0, 1.0),
            },
        })
    }
}

pub(super) fn audio_open(call: &mut Call, settings: u32, handle: u32) -> Result<(), Stop> {
    let [rate, channels, sample, capacity] = call.memory.words(settings)?;
    let or_default = |value, default| if value == 0 { default } else { value };
    let (rate, channels) = (or_default(rate, DEFAULT_RATE), or_default(channels, 2));
    // Short by default, as it is also the worst delay that a burst after a stall can leave behind.
    let format = AudioFormat { rate, capacity: or_default(capacity, rate / 4) };
    if !RATES.contains(&rate) || channels > 2 || format.capacity > rate * MAX_QUEUED_SECONDS {
        return Err(Errno::Invalid.into());
    }
    let sample = match sample {
        0 => Sample::Float,
        1 => Sample::Signed16,
        _ => return Err(Errno::Invalid.into()),
    };
    let layout = Layout { sample, channels: channels as usize };
    call.memory.check(handle, 4)?;
    let media = &call.game.media;
    let stream = media.audio.lock().open(|| {
        let output = media.backends.speaker.open(call.game, format);
        Stream { output, format, layout, has_started: false }
    })?;
    Ok(call.memory.put_u32(handle, stream)?)
}

/// Takes as many frames as there is room for.
pub(super) fn audio_push(
    call: &mut Call,
    stream: u32,
    samples: u32,
    frames: u32,
    accepted: u32,
) -> Result<(), Stop> {
    let game = call.game;
    let mut audio = game.media.audio.lock();
    let Stream { output, format, layout, has_started } = audio.get(stream)?;
    let frame_bytes = layout.frame_bytes();
    call.memory.check(samples, u64::from(frames) * frame_bytes as u64)?;
    call.memory.check(accepted, 4)?;

    let queued = output.queued();
    let room: u32 = game.tape.through("audio", || Ok(format.capacity.saturating_sub(queued)))?;
    let count = frames.min(room).min(format.capacity);
    if count > 0 && std::mem::replace(has_started, true) && queued == 0 {
        game.media.underruns.fetch_add(1, Ordering::Relaxed);
    }

    let mut bytes = [0; PIECE * Layout::MAX_FRAME_BYTES];
    let mut decoded = [[0.0; 2]; PIECE];
    for first in (0..count as usize).step_by(PIECE) {
        let length = PIECE.min(count as usize - first);
        let bytes = &mut bytes[..length * frame_bytes];
        call.memory.copy_out(samples + (first * frame_bytes) as u32, bytes)?;
        for (frame, bytes) in decoded.iter_mut().zip(bytes.chunks_exact(frame_bytes)) {
            *frame = layout.decode(bytes);
        }
        output.push(&decoded[..length]);
    }
    Ok(call.memory.put_u32(accepted, count)?)
}

/// Writes a `bb_audio_status`.
pub(super) fn audio_status(call: &mut Call, stream: u32, status: u32) -> Result<(), Stop> {
    let game = call.game;
    let mut audio = game.media.audio.lock();
    let Stream { output, format, .. } = audio.get(stream)?;
    let (queued, underruns) = game.tape.through("audio status", || {
        Ok((output.queued().min(format.capacity), game.media.audio_underruns()))
    })?;
    Ok(call.memory.put_words(status, [queued, format.capacity, underruns])?)
}

/// Waits until no more than `frames` are queued.
pub(super) fn audio_wait(
    call: &mut Call,
    stream: u32,
    frames: u32,
    timeout: u64,
) -> Result<(), Stop> {
    /// A device takes its frames in blocks, so the queue may outlast its duration by a little.
    const SHORTEST_WAIT: u64 = 1_000_000;

    call.pump()?;
    let game = call.game;
    game.tape.through("audio wait", || {
        let deadline = call.deadline(timeout);
        let wait = {
            let mut audio = game.media.audio.lock();
            let Stream { output, format, .. } = audio.get(stream)?;
            format.duration(output.queued().saturating_sub(frames))
        };
        if wait == 0 {
            return Ok(());
        }
        if call.has_passed(deadline) {
            return Err(Errno::TimedOut.into());
        }
        let drained = game.clock.monotonic().saturating_add(wait.max(SHORTEST_WAIT));
        Err(call.idle(Some(deadline.map_or(drained, |deadline| deadline.min(drained)))))
    })
}

pub(super) fn audio_close(call: &mut Call, stream: u32) -> Result<(), Stop> {
    call.game.media.audio.lock().close(stream)?;
    call.game.bell.ring();
    Ok(())
}
