//! The rules for requests, and the backend of the game's own.

use std::sync::Arc;
use std::time::Duration;

use brinebox_core::Limits;
use brinebox_core::net::Net;
use brinebox_fetch::{Backend, Client, Network, Origin, Settings};

use crate::limits;

#[derive(clap::Args)]
#[group(id = "network")]
pub struct Options {
    /// Let the game reach this machine and the local network
    #[arg(long)]
    allow_local_network: bool,
    /// Give up on a server that sends nothing for this long [default: 30s]
    #[arg(long, value_name = "TIME", value_parser = limits::time)]
    stall_timeout: Option<Duration>,
    /// The size of a response to one of the game's own requests, decoded
    #[arg(long, value_name = "SIZE", value_parser = limits::size, default_value = "256MiB")]
    #[arg(help_heading = "Limits")]
    max_response: u64,
}

impl Options {
    /// `named_origin` is that of the user's `--assets`.
    pub fn network(&self, limits: &Limits, offline: bool, named_origin: Option<Origin>) -> Network {
        let defaults = Settings::default();
        Network::new(Settings {
            requests: limits.requests,
            offline,
            allow_local_network: self.allow_local_network,
            named_origin,
            stall_timeout: self.stall_timeout.unwrap_or(defaults.stall_timeout),
            ..defaults
        })
    }

    /// `client` is the one that loads the game's assets.
    pub fn backend(&self, client: &Client, runtime: &tokio::runtime::Handle) -> Net {
        Net::new(Arc::new(Backend::new(client, runtime.clone(), self.max_response)))
    }
}
