//! The web page of a game: the browser player, which this crate's build compiles in, and the files
//! around it that `pack` writes and `serve` offers.
//!
//! It depends on `assets` to pack on the fly, and on `server` to be served.

mod development;
mod player;
mod publish;

pub use development::DevelopmentSite;
pub use publish::{files_for_pack, remove_earlier_players};
