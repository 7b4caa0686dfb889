//! A loose folder on a server: each name is asked for when the game first uses it, once a run.

mod discovery;
mod fallback_page;
mod file;
mod names;
mod source;
mod transfer;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use brinebox_fetch::Url;
use brinebox_store::cache::GameCache;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

pub use source::LooseAssets;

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
    unsized_limit: u64,
    names: Mutex<names::Names>,
    /// Places for asking about names: for a call that waits, and ahead of need.
    urgent: Semaphore,
    early: Semaphore,
    fills: Semaphore,
    /// Files that the game has used, and how many of those needed a download.
    used: AtomicU64,
    missed: AtomicU64,
}
