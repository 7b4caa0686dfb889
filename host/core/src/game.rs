use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use crate::Limits;
use crate::assets::AssetSource;
use crate::job::JobQueue;
use crate::media::Media;
use crate::net::Net;
use crate::platform::{Bell, Clock, Console, Random};
use crate::tape::Tape;

pub struct Platform;

/// One running game, shared by all its threads.
pub struct Game {
    pub limits: Limits,
    pub clock: Arc<dyn Clock>,
    pub random: Arc<dyn Random>,
    pub console: Arc<dyn Console>,
    pub bell: Arc<dyn Bell>,
    pub jobs: Arc<dyn JobQueue>,
    pub assets: Arc<dyn AssetSource>,
    pub tape: Arc<Tape>,
    pub media: Media,
    pub net: Net,
    pub usage: Usage,
}

/// What the shim measures, for the overlay and `--stats`.
#[derive(Default)]
pub struct Usage {
    pub memory_bytes: AtomicU64,
    /// Nanoseconds that the game's threads spent waiting for assets and requests.
    pub blocked_on_network: AtomicU64,
}
