//! The game's own requests and WebSockets. The browser applies CORS and its address rules.

mod fetch;
mod socket;

use brinebox_core::Errno;
use brinebox_core::net::{Connection, Failure, NetBackend, Notifier, Request, Transfer};

pub use socket::{SocketCommand, SocketEvent, Sockets};

use crate::browser::{Refusal, RefusalKind};

pub struct Backend {
    /// The URL of the manifest.
    pub game: String,
    pub sockets: Sockets,
}

impl NetBackend for Backend {
    fn fetch(&self, request: Request, notifier: Notifier) -> Box<dyn Transfer> {
        Box::new(fetch::start(&self.game, request, notifier))
    }

    fn connect(
        &self,
        url: String,
        protocols: Vec<String>,
        notifier: Notifier,
    ) -> Box<dyn Connection> {
        let command = SocketCommand::Connect { url, game: self.game.clone(), protocols };
        Box::new(self.sockets.connect(command, notifier))
    }
}

/// A browser tells no script why it refused a response, so the game may know all that we do.
impl From<Refusal> for Failure {
    fn from(Refusal { kind, message }: Refusal) -> Self {
        let errno = match kind {
            RefusalKind::Invalid => Errno::Invalid,
            RefusalKind::Forbidden => Errno::Access,
            RefusalKind::TimedOut => Errno::TimedOut,
            RefusalKind::Full => Errno::FileTooBig,
            RefusalKind::Other => Errno::Io,
        };
        Self { errno, reason: message }
    }
}
