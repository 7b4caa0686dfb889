//! Playing sound.

use std::sync::atomic::Ordering;

use crate::abi::{AudioDesc, AudioStatus, Numbered, SampleFormat};
use crate::game::{AudioFormat, OpenStream, SampleLayout};
use crate::{Call, Errno, Stop};

const DEFAULT_RATE: u32 = 48_000;
/// How many frames are converted at a time.
const PIECE: usize = 512;

pub fn audio_open(call: &mut Call, settings: u32, handle: u32) -> Result<(), Stop> {
    let AudioDesc { rate, channels, format: sample, capacity } = call.memory.read(settings)?;
    let or_default = |value, default| if value == 0 { default } else { value };
    let (rate, channels) = (or_default(rate, DEFAULT_RATE), or_default(channels, 2));
    // Short by default, as it is also the worst delay that a burst after a stall can leave behind.
    let format = AudioFormat { rate, capacity: or_default(capacity, rate / 4) };
    if !format.is_valid() || channels > 2 {
        return Err(Errno::Invalid.into());
    }
    let sample = SampleFormat::from_number(sample)?;
    let layout = SampleLayout { sample, channels: channels as usize };
    call.memory.check(handle, 4)?;
    let media = &call.game.media;
    let stream = media.audio.lock().open(|| {
        let output = media.backends.speaker.open(call.game, format);
        OpenStream { output, format, layout, has_started: false }
    })?;
    Ok(call.memory.put_u32(handle, stream)?)
}

/// Takes as many frames as there is room for.
pub fn audio_push(
    call: &mut Call,
    stream: u32,
    samples: u32,
    frames: u32,
    accepted: u32,
) -> Result<(), Stop> {
    let game = call.game;
    let mut audio = game.media.audio.lock();
    let OpenStream { output, format, layout, has_started } = audio.get(stream)?;
    let frame_bytes = layout.frame_bytes();
    call.memory.check(samples, u64::from(frames) * frame_bytes as u64)?;
    call.memory.check(accepted, 4)?;

    let queued = output.queued();
    let room: u32 =
        game.recorder.through("audio", || Ok(format.capacity.saturating_sub(queued)))?;
    let count = frames.min(room).min(format.capacity);
    if count > 0 && std::mem::replace(has_started, true) && queued == 0 {
        game.media.underruns.fetch_add(1, Ordering::Relaxed);
    }

    let mut bytes = [0; PIECE * SampleLayout::MAX_FRAME_BYTES];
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

pub fn audio_status(call: &mut Call, stream: u32, status: u32) -> Result<(), Stop> {
    let game = call.game;
    let mut audio = game.media.audio.lock();
    let OpenStream { output, format, .. } = audio.get(stream)?;
    let (queued, underruns) = game.recorder.through("audio status", || {
        Ok((output.queued().min(format.capacity), game.media.audio_underruns()))
    })?;
    Ok(call.memory.write(status, &AudioStatus { queued, capacity: format.capacity, underruns })?)
}

/// Waits until no more than `frames` are queued.
pub fn audio_wait(call: &mut Call, stream: u32, frames: u32, timeout: u64) -> Result<(), Stop> {
    /// A device takes its frames in blocks, so the queue may outlast its duration by a little.
    const SHORTEST_WAIT: u64 = 1_000_000;

    call.pump()?;
    let game = call.game;
    game.recorder.through("audio wait", || {
        let deadline = call.deadline(timeout);
        let wait = {
            let mut audio = game.media.audio.lock();
            let OpenStream { output, format, .. } = audio.get(stream)?;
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

pub fn audio_close(call: &mut Call, stream: u32) -> Result<(), Stop> {
    call.game.media.audio.lock().close(stream)?;
    call.game.waker.wake();
    Ok(())
}
