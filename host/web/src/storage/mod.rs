//! The origin private file system, which holds:
//!
//! ```text
//! brinebox/entries/HASH.{a,b}     the manifest last kept for a URL
//! brinebox/lineages/HASH.{a,b}    the keys that a URL's saves have passed through
//! brinebox/games/HASH/saves/      numbered blobs, and core's record of their names
//! brinebox/games/HASH/tmp/        numbered blobs
//! brinebox/games/HASH/cache/      a segment for each data file, and the journal of their chunks
//! ```

mod blobs;
mod chunks;
mod folder;
mod game_folder;
mod inventory;
mod journal;
mod key_history;

pub use blobs::{Scratch, open_saves};
pub use chunks::Chunks;
pub use game_folder::{GameFolder, manifest_path, manifest_paths};
pub use journal::{Journal, Table};
pub use key_history::KeyHistory;
