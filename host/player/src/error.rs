use std::io;
use std::path::{Path, PathBuf};

use brinebox_assets::LoadError;
use brinebox_desktop::WindowError;
use brinebox_store::StoreError;

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why the player refused or failed, as opposed to the game. Show it with its causes.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {0}")]
    Read(PathBuf, #[source] Cause),
    #[error("cannot replay {0}")]
    Replay(PathBuf, #[source] Cause),
    #[error("cannot write {0}")]
    Write(PathBuf, #[source] io::Error),
    #[error("cannot write the {0} file")]
    WriteOutput(&'static str, #[source] io::Error),
    #[error("cannot start {0}")]
    Process(&'static str, #[source] io::Error),
    #[error("cannot run {0}")]
    Module(String, #[source] Cause),
    #[error(
        "a game with threads cannot be recorded or replayed, since their order differs from run to \
         run; build it for wasm32-wasip1, or leave out --record and --replay"
    )]
    RecordingThreads,
    /// In the words of the game's process.
    #[error("{0}")]
    Reported(String),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub(crate) fn reading<E: Into<Cause>>(path: &Path) -> impl FnOnce(E) -> Self {
        move |cause| Self::Read(path.into(), cause.into())
    }

    pub(crate) fn running<E: Into<Cause>>(game: &str) -> impl FnOnce(E) -> Self {
        move |cause| Self::Module(game.into(), cause.into())
    }
}

/// An error and its causes, on one line.
pub(crate) fn explain(error: &dyn std::error::Error) -> String {
    let causes = std::iter::successors(error.source(), |&cause| cause.source());
    causes.fold(error.to_string(), |text, cause| format!("{text}: {cause}"))
}
