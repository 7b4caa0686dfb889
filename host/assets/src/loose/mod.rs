//! A loose folder on a server: each name is asked for when the game first uses it, once a run.

mod discovery;
mod edition;
mod fallback_page;
mod file;
mod names;
mod promotion;
mod recheck;
mod source;
mod transfer;
mod witness;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

use brinebox_core::GamePath;
use brinebox_fetch::Url;
use brinebox_store::cache::{GameCache, Version};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

pub use edition::{Outset, Update};
pub use source::LooseAssets;
pub use witness::ServedModule;

use crate::http::Link;
use crate::tasks::Tasks;

/// Long enough for the call that waited to be tried again and see the failure.
const FAILURE_LIFE: Duration = Duration::from_secs(2);
/// Files that fill in the background at one time.
const FILLS: usize = 4;

/// What all of a source's files and tasks share.
struct Site {
    base: Url,
    link: Arc<Link>,
    cache: Arc<GameCache>,
    tasks: Arc<Tasks>,
    /// Stands for the module being played.
    module: u64,
    /// If it comes from the same server as the assets.
    served_module: Option<ServedModule>,
    started: Instant,
    unsized_limit: u64,
    /// Locked before `edition`, where both are.
    names: Mutex<names::Names>,
    edition: Mutex<edition::Edition>,
    promoter: promotion::Promoter,
    witnesses: Mutex<witness::Witnesses>,
    reserves: tokio::sync::Mutex<Vec<(GamePath, Version)>>,
    /// Whether the server has been seen to have the stored version that stands in for it.
    is_back: tokio::sync::Mutex<bool>,
    /// Places for asking about names: for a call that waits, and ahead of need.
    urgent: Semaphore,
    early: Semaphore,
    fills: Semaphore,
    /// Files that the game has used, and how many of those needed a download.
    used: AtomicU64,
    missed: AtomicU64,
}
