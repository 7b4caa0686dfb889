//! One run of a packed game: its loader, taking up an interrupted fill, and when this version
//! becomes the one to play offline.

use std::sync::Arc;
use std::time::Duration;

use super::{ChunkStore, Driver, Loader, Manifest, Next, PackError, PackedAssets};
use crate::Limits;
use crate::assets::offline::{Predecessor, Successor};
use crate::assets::retry::fill_pause;

pub struct Session {
    loader: Loader,
    driver: Arc<dyn Driver>,
    predecessor: Predecessor,
    /// From `Ready` on.
    assets: Option<Arc<PackedAssets>>,
    has_played: bool,
    is_whole: bool,
    promoted: Option<Promotion>,
    resumptions: u32,
    resume_at: Option<Duration>,
}

/// Tells the platform to record this version as the one to play offline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    pub is_whole: bool,
    /// And then to drop the data files that no recorded version uses.
    pub drops_the_rest: bool,
}

impl Session {
    /// See [`super::StoredVersion::as_predecessor`] for the predecessor.
    pub fn new(
        manifest: &Manifest,
        predecessor: Predecessor,
        limits: Limits,
        store: Arc<dyn ChunkStore>,
        driver: Arc<dyn Driver>,
    ) -> Result<Self, PackError> {
        Ok(Self {
            loader: Loader::new(manifest, limits, store, driver.clone())?,
            driver,
            predecessor,
            assets: None,
            has_played: false,
            is_whole: false,
            promoted: None,
            resumptions: 0,
            resume_at: None,
        })
    }

    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    /// As [`Loader::poll`]. Follow each call with [`Self::take_promotion`].
    pub fn poll(&mut self) -> Result<Next, PackError> {
        if self.resume_at.take_if(|at| *at <= self.driver.now()).is_some() {
            self.loader.resume_fill();
            self.resumptions += 1;
        }
        let next = self.loader.poll()?;
        match &next {
            Next::Ready { assets, .. } => {
                // Only a whole update can take the place of a whole version.
                if self.predecessor == Predecessor::Whole {
                    assets.fill();
                }
                (self.assets, self.is_whole) = (Some(assets.clone()), self.loader.holds_all());
            }
            Next::Whole => self.is_whole = true,
            Next::Idle if self.driver.may_connect() && self.loader.is_fill_interrupted() => {
                self.resume_at.get_or_insert(self.driver.now() + fill_pause(self.resumptions));
            }
            _ => {}
        }
        Ok(next)
    }

    /// After `Idle`: how soon to poll again even if nothing wakes the loader.
    pub fn alarm(&self) -> Option<Duration> {
        self.resume_at.map(|at| at.saturating_sub(self.driver.now()))
    }

    /// The game has exited, or is being pinned. That counts as a first frame does.
    pub fn note_played(&mut self) {
        self.has_played = true;
        self.is_whole |= self.assets.is_some() && self.loader.holds_all();
    }

    /// It comes at most twice: once for a partial version, and once when that is whole.
    pub fn take_promotion(&mut self) -> Option<Promotion> {
        let Self { is_whole, promoted, .. } = *self;
        if promoted.is_some_and(|promoted| promoted.is_whole == is_whole) {
            return None;
        }
        let has_played = self.assets.as_ref()?.has_shown_frame() || self.has_played;
        let successor = Successor { has_played, is_whole, is_served: self.loader.is_served() };
        if promoted.is_none() && !successor.supersedes(self.predecessor) {
            return None;
        }
        // Offline, what looks unused may be the next version, half fetched.
        let drops_the_rest = is_whole && self.driver.is_online();
        self.promoted = Some(Promotion { is_whole, drops_the_rest });
        self.promoted
    }
}
