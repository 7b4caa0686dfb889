//! The player's end of a game's process. Whatever that process sends may be forged, so each request
//! is checked here, against the same limits that it should have kept to. One that no game's call
//! could have made ends the game, and never the player.

mod assets;
mod gpu;
mod media;
mod net;
mod offers;
mod outbox;
mod output;
mod process;
mod requests;
mod storage;
#[cfg(test)]
mod tests;
mod watchdog;

use std::path::PathBuf;
use std::sync::Arc;

use brinebox_assets::Assets;
use brinebox_core::assets::BootTrace;
use brinebox_core::media::Figures;
use brinebox_core::net::NetBackend;
use brinebox_runtime::compiler::Compiled;
use brinebox_runtime::{Ending, MainThreadRunner, ThisComputer};
use brinebox_sandbox::channel::ReceiveError;
use brinebox_store::Home;

pub use process::{GameProcess, WaitingProcess};

use crate::failures::FailureDisplay;
use crate::files::NamedFile;
use crate::frontend::Outputs;
use crate::protocol::Start;
use crate::terminal::StandardConsole;

/// What the player has for a game, whichever process runs it.
pub struct Services {
    pub start: Start,
    pub home: Home,
    /// The folder for this game's compiled shaders.
    pub shaders: PathBuf,
    pub compiled: Compiled,
    pub recording: Option<NamedFile>,
    pub profile: Option<NamedFile>,
    pub runner: Arc<MainThreadRunner>,
    pub assets: Assets,
    pub net: Box<dyn NetBackend>,
    pub computer: ThisComputer,
    pub outputs: Outputs,
    pub console: StandardConsole,
    pub failure_display: Option<FailureDisplay>,
}

#[derive(Clone)]
pub enum Conclusion {
    Ended(Ending),
    /// Why the game could not be started.
    Failed(String),
    /// Why its process died, or was ended for breaking the rules.
    Lost(String),
}

/// What the game's process has said of its run.
#[derive(Default)]
pub struct GameReport {
    pub is_confined: bool,
    pub figures: Figures,
    pub boot: BootTrace,
    pub failure: Option<String>,
    /// How many it made, by the player's count.
    pub requests: u64,
}

/// Why the player serves a process no longer.
#[derive(Debug, thiserror::Error)]
enum Breach {
    #[error(transparent)]
    Channel(#[from] ReceiveError),
    #[error("it asked for {0}, which no game can")]
    Forged(&'static str),
}

impl From<std::io::Error> for Breach {
    fn from(error: std::io::Error) -> Self {
        Self::Channel(error.into())
    }
}

/// `what` is the request that is refused unless `is_allowed`.
fn require(is_allowed: bool, what: &'static str) -> Result<(), Breach> {
    if is_allowed { Ok(()) } else { Err(Breach::Forged(what)) }
}
