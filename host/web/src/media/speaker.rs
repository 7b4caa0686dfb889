//! Sound goes to an AudioWorklet, with no shared memory. So the clock says how much is queued, as it
//! does before the first gesture, and the worklet's reports keep that from drifting.

use std::sync::Arc;

use brinebox_core::Game;
use brinebox_core::media::{AudioFormat, AudioStream, SilentStream, Speaker, StereoFrame};
use parking_lot::Mutex;

use crate::page::{self, PageUpdate};

#[derive(Clone, Default)]
pub struct Worklet(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// Frames, over all the streams that the game has had.
    pushed: u64,
    stream: Option<(AudioFormat, SilentStream)>,
}

impl Worklet {
    /// The worklet has just played this many of all the frames pushed.
    pub fn played(&self, game: &Game, frames: u64) {
        let State { pushed, stream } = &mut *self.0.lock();
        if let Some((format, queue)) = stream {
            *queue = SilentStream::new(game.clock.clone(), *format);
            queue.append(pushed.saturating_sub(frames).min(format.capacity.into()) as usize);
        }
    }
}

impl Speaker for Worklet {
    fn open(&self, game: &Game, format: AudioFormat) -> Box<dyn AudioStream> {
        self.0.lock().stream = Some((format, SilentStream::new(game.clock.clone(), format)));
        page::tell(PageUpdate::AudioFormat { rate: format.rate, capacity: format.capacity });
        Box::new(self.clone())
    }
}

impl AudioStream for Worklet {
    fn queued(&mut self) -> u32 {
        self.0.lock().stream.as_mut().map_or(0, |(_, queue)| queue.queued())
    }

    fn push(&mut self, frames: &[StereoFrame]) {
        let State { pushed, stream: Some((_, queue)) } = &mut *self.0.lock() else { return };
        let samples: Vec<_> = frames.as_flattened().iter().map(|one| one.to_le_bytes()).collect();
        page::tell_with(PageUpdate::Audio(*pushed), samples.as_flattened());
        queue.push(frames);
        *pushed += frames.len() as u64;
    }
}
