//! What the SDK adds to a language's own file calls. Paths are from the root.

use serde::{Deserialize, Serialize};

use crate::abi::{self, SIZE_UNKNOWN};
use crate::assets::{AssetJob, Need, Progress};
use crate::files::{Found, Place, Source};
use crate::job::Job;
use crate::wasi::{path_from, read_into};
use crate::{Call, Errno, GamePath, Stop};

/// Gives, and forgets, why an asset last failed on this thread. Empty if none has.
pub fn file_take_reason(call: &mut Call, buffer: u32, capacity: u32) -> Result<(), Stop> {
    let reason = call.game.reasons.lock().remove(&call.thread).unwrap_or_default();
    Ok(call.memory.put_c_string(buffer, capacity, &reason)?)
}

/// The asset that a read of `place` would use, or `None` for a file of the game's own.
fn asset_path(call: &Call, place: &Place) -> Option<GamePath> {
    let tree = call.game.files.lock();
    Some(tree.spelled(place).path).filter(|path| !tree.is_own(path))
}

pub fn file_prefetch(call: &mut Call, path: u32, length: u32) -> Result<(), Stop> {
    let place = path_from(call, &GamePath::root(), path, length)?;
    let Some(path) = asset_path(call, &place) else { return Ok(()) };
    let job = Job::Asset(AssetJob { path, need: Need::Whole });
    call.game.recorder.through("prefetch", || Ok(call.game.jobs.post(job)?))
}

#[derive(Serialize, Deserialize)]
struct Report {
    stored: u64,
    total: Option<u64>,
}

/// Fails as the last attempt to get the file did.
pub fn file_progress(call: &mut Call, path: u32, length: u32, out: u32) -> Result<(), Stop> {
    let place = path_from(call, &GamePath::root(), path, length)?;
    let Report { stored, total } = match asset_path(call, &place) {
        Some(path) => {
            call.game.recorder.through("progress", || match call.game.assets.progress(&path) {
                Progress { error: Some(error), .. } => Err(Stop::Asset(error)),
                Progress { stored, total, .. } => Ok(Report { stored, total }),
            })?
        }
        None => {
            let tree = call.game.files.lock();
            let (path, found) = tree.find_to_read(&place)?;
            let size = tree.metadata(&path, &found)?.size;
            Report { stored: size, total: Some(size) }
        }
    };
    Ok(call.memory.write(out, &abi::Progress { stored, total: total.unwrap_or(SIZE_UNKNOWN) })?)
}

/// Reads if that needs no network. Otherwise it starts the fetch, and gives `EAGAIN`.
pub fn file_try_read(
    call: &mut Call,
    path: u32,
    length: u32,
    offset: u64,
    buffer: u32,
    capacity: u32,
    out: u32,
) -> Result<(), Stop> {
    let game = call.game;
    let place = path_from(call, &GamePath::root(), path, length)?;
    call.memory.check(buffer, capacity.into())?;
    let mut read = || {
        let mut tree = game.files.lock();
        let source = match tree.find_to_read(&place)?.1 {
            Found::Node(id) => tree.source(id)?,
            Found::Asset(asset) => Source::Asset(asset),
            Found::AssetDirectory => return Err(Errno::IsDirectory.into()),
        };
        let _held_for_a_save = matches!(source, Source::Blob { .. }).then_some(tree);
        let count = read_into(call.memory, &source, offset, &[[buffer, capacity]], capacity)?;
        Ok(call.memory.put_u32(out, count)?)
    };
    if call.attempt.step == 0 {
        game.recorder.through("try to read", || match read() {
            Err(Stop::Wait(job @ Job::Asset(_))) => {
                // If the queue is full, the game's next try posts it.
                let _ = game.jobs.post(job);
                Err(Errno::Again.into())
            }
            other => other,
        })?;
        call.attempt.step = 1;
    }
    // The recorded run had these bytes at this point, so a replay waits for them.
    if game.recorder.is_replaying() { read() } else { Ok(()) }
}
