//! The game's own requests.

use std::sync::Arc;

use brinebox_core::Game;
use brinebox_core::job::Completion;
use brinebox_core::net::{Net, NetJob};
use brinebox_core::platform::Bell;

use super::source::Loaded;

#[derive(clap::Args)]
#[group(id = "network")]
pub struct Options {
    /// Let the game reach this machine and the local network
    #[arg(long)]
    pub allow_local_network: bool,
}

pub struct Network;

pub fn start(
    _: &Options,
    _: &Loaded,
    _: &tokio::runtime::Handle,
    _: Arc<dyn Bell>,
) -> (Net, Network) {
    (Net::default(), Network)
}

impl Network {
    pub fn attach(&self, _: &Arc<Game>) {}

    pub fn start(&self, _: NetJob, _: Completion) {}
}
