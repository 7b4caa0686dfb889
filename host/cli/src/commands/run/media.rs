//! The window or its headless twin.

use std::sync::Arc;

use anyhow::Result;
use brinebox_core::media::Media;
use brinebox_core::platform::{Bell, Clock};
use brinebox_runtime::ModuleInfo;

use super::host::Host;
use super::outputs::Stats;
use super::source::Loaded;

#[derive(clap::Args)]
#[group(id = "media")]
pub struct Options {
    /// Use no display or sound device, and do not pace the game
    #[arg(long)]
    headless: bool,
}

pub struct Opened {
    headless: bool,
}

pub struct Frontend;

/// Comes before confinement, and starts no thread.
pub fn open(options: &Options) -> Result<Opened> {
    Ok(Opened { headless: options.headless })
}

impl Opened {
    pub fn is_headless(&self) -> bool {
        self.headless
    }

    pub fn start(
        self,
        _: &ModuleInfo,
        _: &Loaded,
        _: Arc<dyn Clock>,
        _: Arc<dyn Bell>,
    ) -> Result<(Media, Frontend)> {
        Ok((Media::default(), Frontend))
    }
}

impl Frontend {
    /// The main loop. It returns when the game is over.
    pub fn run(self, host: &Host) -> Result<Stats> {
        while host.pump(|_, _| {}) {
            std::thread::park();
        }
        Ok(Stats::new())
    }
}
