//! Where the game's module and assets come from.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use brinebox_core::Limits;
use brinebox_core::assets::{AssetJob, AssetSource, NoAssets};
use brinebox_core::job::Completion;
use brinebox_store::{GameKey, Home};

use super::network;
use super::outputs::Stats;

#[derive(clap::Args)]
#[group(id = "source")]
pub struct Options {}

pub struct Opened {
    path: PathBuf,
}

pub struct Loaded {
    pub key: GameKey,
    /// The URL or canonical path that the game was run from.
    pub place: String,
    pub id: Option<String>,
    pub title: Option<String>,
    pub arguments: Vec<String>,
    pub module: Vec<u8>,
    pub assets: Arc<dyn AssetSource>,
}

/// Comes before confinement, and starts no thread.
pub fn open(game: &str, _: &Options, _: &Home, _: &Limits) -> Result<Opened> {
    Ok(Opened { path: std::fs::canonicalize(game)? })
}

impl Opened {
    /// What must stay readable under confinement.
    pub fn readable(&self) -> Vec<PathBuf> {
        vec![self.path.clone()]
    }

    pub fn load(self, _: &tokio::runtime::Handle, _: &network::Options) -> Result<Loaded> {
        let place = self.path.display().to_string();
        Ok(Loaded {
            key: GameKey::new(&place),
            place,
            id: None,
            title: None,
            arguments: Vec::new(),
            module: std::fs::read(&self.path)?,
            assets: Arc::new(NoAssets),
        })
    }
}

impl Loaded {
    pub fn start(&self, _: AssetJob, _: Completion) {}

    pub fn finish(self) -> Stats {
        Stats::new()
    }
}
