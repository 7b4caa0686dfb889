//! Notices that a game is held up by a download, with no timer running for one that is not.

use std::time::{Duration, Instant};

use brinebox_core::GamePath;
use brinebox_core::assets::Progress;

use crate::Session;

/// A shorter wait shows nothing, so that the window does not flash.
const PATIENCE: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Loading {
    pub shown: Option<(GamePath, Progress)>,
    pub next_look: Option<Instant>,
    /// Whether the main thread has had work since the last look. Every download begins with a job.
    was_woken: bool,
}

impl Loading {
    pub fn woken(&mut self, now: Instant) {
        self.next_look.get_or_insert(now + PATIENCE);
        self.was_woken = true;
    }

    /// A game that still presents is not held up, whatever its other threads wait for.
    pub fn frame_arrived(&mut self, now: Instant) {
        *self = Self { next_look: Some(now + PATIENCE), ..Self::default() };
    }

    /// Says whether what is shown has changed.
    pub fn update(&mut self, now: Instant, session: &dyn Session) -> bool {
        if self.next_look.is_none_or(|due| now < due) {
            return false;
        }
        let awaited = session.asset_stats().awaited;
        let is_between_files = std::mem::take(&mut self.was_woken) && awaited.is_none();
        self.next_look = (awaited.is_some() || is_between_files).then(|| now + REFRESH);
        let has_changed = !is_between_files && awaited != self.shown;
        if has_changed {
            self.shown = awaited;
        }
        has_changed
    }
}
