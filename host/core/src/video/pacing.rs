//! When a game may go on after a frame, and how long its frames took. Times are in nanoseconds.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub(crate) const SECOND: u64 = 1_000_000_000;
/// The pace unless a game asks for another. Games that take a step for each frame were made for it,
/// and would race at the rate of a faster display.
pub(crate) const STANDARD_PERIOD: u64 = SECOND / 60;

#[derive(Default)]
pub(crate) struct Pacer {
    last_due: Option<u64>,
}

impl Pacer {
    /// A frame that is a little late is made up for, which keeps the rate. A stall is not: the game
    /// would race afterwards.
    pub fn next_due(&mut self, now: u64, period: u64) -> u64 {
        let on_time = self.last_due.unwrap_or(now).saturating_add(period);
        let due = if now > on_time.saturating_add(period) { now } else { on_time };
        // Several threads that present at once must not book frames far ahead.
        *self.last_due.insert(due.min(now.saturating_add(period)))
    }
}

/// The times from each presented frame to the next, on the game's clock.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FrameTimes {
    pub frames: u64,
    pub total: u64,
    pub longest: u64,
    /// The last [`Self::RECENT`], oldest first.
    pub recent: VecDeque<u64>,
    last_frame_at: Option<u64>,
}

impl Default for FrameTimes {
    fn default() -> Self {
        let recent = VecDeque::with_capacity(Self::RECENT);
        Self { frames: 0, total: 0, longest: 0, recent, last_frame_at: None }
    }
}

impl FrameTimes {
    pub const RECENT: usize = 120;

    pub(crate) fn record(&mut self, now: u64) {
        self.frames += 1;
        let Some(previous) = self.last_frame_at.replace(now) else { return };
        let time = now.saturating_sub(previous);
        self.total += time;
        self.longest = self.longest.max(time);
        if self.recent.len() == Self::RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(time);
    }

    /// Frames a second over the whole run.
    pub fn rate(&self) -> f64 {
        rate(self.frames.saturating_sub(1), self.total)
    }

    pub fn recent_rate(&self) -> f64 {
        rate(self.recent.len() as u64, self.recent.iter().copied().fold(0, u64::saturating_add))
    }
}

fn rate(frames: u64, time: u64) -> f64 {
    frames as f64 * SECOND as f64 / time.max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_frame_is_made_up_for_but_a_stall_is_not() {
        let mut pacer = Pacer::default();
        let dues = [0, 12, 33, 35, 500, 501].map(|now| pacer.next_due(now, 10));
        assert_eq!(dues, [10, 20, 30, 40, 500, 510]);
    }
}
