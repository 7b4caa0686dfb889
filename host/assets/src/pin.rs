//! `brinebox cache pin`

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use brinebox_core::assets::{AssetError, AssetJob, AssetSource, Need, Progress};
use brinebox_core::job::Completion;
use brinebox_store::GameKey;
use serde::Serialize;

use crate::loose::LooseAssets;
use crate::start::Source;
use crate::{LoadedGame, Setup};

pub(crate) const PROGRESS_STEP: Duration = Duration::from_millis(100);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} and its assets are on this machine already, and need no pinning")]
    Local(String),
    #[error(
        "only {stored} of the game's {total} bytes could be fetched, so it is not pinned; try again"
    )]
    CutShort { stored: u64, total: u64 },
    #[error(
        "the game changed on its server or in the cache meanwhile, so it is not pinned; try again"
    )]
    Unsettled,
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Serialize)]
pub struct Pinned {
    pub game: GameKey,
    pub bytes: u64,
    /// A loose game's server lists no names, so only the files that it has used can be fetched.
    pub knows_all_names: bool,
}

/// Fetches all of a game, and then keeps it from eviction. Until then, the cache has what it had.
pub fn pin(game: LoadedGame, setup: &Setup) -> Result<Pinned, Error> {
    let LoadedGame { key, assets, module, place, .. } = game;
    let cache = assets.cache.clone().ok_or(Error::Local(place))?;
    cache.begin_pinning();
    let (stored, total, is_whole) = match &assets.source {
        Source::Packed(run) => {
            let Progress { stored, total, .. } = run.fill(setup.on_progress);
            (stored, total.unwrap_or(stored), run.is_whole()?)
        }
        Source::Loose(loose) => {
            let (stored, total) = fill(loose, module.len() as u64, setup)?;
            (stored, total, stored == total && loose.finish(true, None))
        }
        Source::Here(_) | Source::Opened(_) => (module.len() as u64, module.len() as u64, true),
    };
    if is_whole {
        cache.set_pinned(true)?;
    }
    let knows_all_names = assets.source().knows_all_names();
    assets.finish(is_whole);
    match is_whole {
        true => Ok(Pinned { game: key, bytes: total, knows_all_names }),
        false if stored == total => Err(Error::Unsettled),
        false => Err(Error::CutShort { stored, total }),
    }
}

/// Gives the bytes stored, and the total.
fn fill(loose: &LooseAssets, module_bytes: u64, setup: &Setup) -> io::Result<(u64, u64)> {
    let files = loose.known_files()?;
    let measure = || {
        let all = files.iter().map(|path| loose.progress(path));
        let there = all.filter(|file| {
            !matches!(file.error, Some(AssetError::Missing(_) | AssetError::Refused(_)))
        });
        // A file of unknown size lacks at least a byte.
        there.fold((module_bytes, module_bytes), |(stored, total), file| {
            (stored + file.stored, total + file.total.unwrap_or(file.stored + 1))
        })
    };
    for batch in files.chunks(4096) {
        let (sender, all_done) = mpsc::channel::<()>();
        for (path, sender) in batch.iter().zip(std::iter::repeat(sender)) {
            let job = AssetJob { path: path.clone(), need: Need::Whole };
            loose.start(job, Completion::new(move || drop(sender)));
        }
        while all_done.recv_timeout(PROGRESS_STEP) == Err(RecvTimeoutError::Timeout) {
            let (stored, total) = measure();
            (setup.on_progress)(&Progress { stored, total: Some(total), error: None });
        }
    }
    Ok(measure())
}
