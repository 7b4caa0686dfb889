//! Where the game's module and assets come from.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use brinebox_assets::{Assets, LoadedGame, OpenedGame, Setup};
use brinebox_core::assets::{AssetJob, AssetSource, Progress, Traced};
use brinebox_core::job::Completion;
use brinebox_core::{GameId, Limits};
use brinebox_fetch::Client;
use brinebox_store::{GameKey, Home};
use serde_json::json;

use super::network;
use super::outputs::Stats;
use crate::{limits, progress};

#[derive(Clone, clap::Args)]
#[group(id = "source")]
pub struct Options {
    /// Take the game's assets from this folder
    #[arg(long, value_name = "URL|DIR")]
    assets: Option<String>,
    /// Use only what is in the cache, and make no request
    #[arg(long)]
    offline: bool,
    /// The size of an asset whose server does not state it [default: 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = limits::size, help_heading = "Limits")]
    max_unsized_asset: Option<u64>,
}

pub struct Opened {
    game: OpenedGame,
    options: Options,
    home: Home,
    limits: Limits,
}

pub struct Loaded {
    pub key: GameKey,
    /// The URL or canonical path that the game was run from.
    pub place: String,
    pub id: Option<GameId>,
    pub title: Option<String>,
    pub arguments: Vec<String>,
    pub module: Vec<u8>,
    pub assets: Arc<dyn AssetSource>,
    /// For the game's own requests.
    pub client: Client,
    downloads: Assets,
    traced: Option<Arc<Traced>>,
}

/// Comes before confinement, and starts no thread.
pub fn open(game: &str, options: &Options, home: &Home, limits: &Limits) -> Result<Opened> {
    let game = OpenedGame::open_ambient(game, options.assets.as_deref(), limits)?;
    Ok(Opened { game, options: options.clone(), home: home.clone(), limits: *limits })
}

impl Opened {
    /// What must stay readable under confinement.
    pub fn readable(&self) -> Vec<PathBuf> {
        self.game.readable().to_vec()
    }

    pub fn load(
        self,
        runtime: &tokio::runtime::Handle,
        network: &network::Options,
    ) -> Result<Loaded> {
        let Self { game, options, home, limits } = self;
        let setup = Setup {
            home: &home,
            limits,
            unsized_bytes: options.max_unsized_asset.unwrap_or(Setup::DEFAULT_UNSIZED_BYTES),
            network: network.network(&limits, options.offline, game.named_origin()),
            runtime: runtime.clone(),
            on_progress: &|download: &Progress| {
                progress::show("the game", download.stored, download.total)
            },
        };
        let LoadedGame { key, place, id, title, args, module, client, assets: downloads, .. } =
            game.load(&setup)?;
        let (arguments, assets) = (args, downloads.source());
        Ok(Loaded {
            key,
            place,
            id,
            title,
            arguments,
            module,
            assets,
            client,
            downloads,
            traced: None,
        })
    }
}

impl Loaded {
    /// Has [`Self::finish`] say what the game read before its first frame.
    pub fn trace_start_up(&mut self) {
        let traced = Arc::new(Traced::new(self.assets.clone()));
        (self.assets, self.traced) = (traced.clone(), Some(traced));
    }

    pub fn start(&self, job: AssetJob, completion: Completion) {
        self.downloads.start(job, completion);
    }

    pub fn finish(self, has_played: bool) -> Stats {
        let boot = self.traced.map(|traced| ("boot".to_owned(), json!(traced.boot_trace())));
        self.downloads.finish(has_played);
        boot.into_iter().collect()
    }
}
