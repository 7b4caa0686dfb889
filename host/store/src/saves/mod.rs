//! Each game's saves are a folder: a description of the game, core's record of names, and blobs.

mod folder;
mod format_1;
mod game_info;
mod play;
mod save_store;

use futures_util::FutureExt;

pub use game_info::GameInfo;
pub use play::{ReservedSaves, SavesPlace};
pub use save_store::SaveStore;

/// The result of one of core's futures for saves. Files on disk open at once, so it never waits.
pub fn at_once<T>(future: impl Future<Output = T>) -> T {
    future.now_or_never().expect("the store on disk is never pending")
}
