//! The desktop's side of the game's own requests and WebSockets: a task for each.

mod fetch;
mod pipe;
mod socket;

use std::sync::mpsc;
use std::time::Duration;

use brinebox_core::Errno;
use brinebox_core::net::{Connection, Failure, NetBackend, Notifier, Request, Transfer};
use tokio::runtime::Handle;
use tokio::task::AbortHandle;
use url::Url;

use crate::{Cause, Client, ErrorKind, FetchError};

pub struct Backend {
    client: Client,
    runtime: Handle,
    response_limit: u64,
}

impl Backend {
    /// Follows the rules of `client`. A response's body fails once it passes `response_limit` bytes.
    pub fn new(client: &Client, runtime: Handle, response_limit: u64) -> Self {
        // Its own places in flight, or responses that the game leaves unread would starve assets.
        let client = client.network.client(client.provenance().clone());
        Self { client, runtime, response_limit }
    }

    fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) -> Task {
        let (alive, ended) = mpsc::channel();
        let task = self.runtime.spawn(async move {
            let _alive = alive;
            work.await;
        });
        Task { abort: task.abort_handle(), ended }
    }
}

impl NetBackend for Backend {
    fn fetch(&self, request: Request, notifier: Notifier) -> Box<dyn Transfer> {
        Box::new(fetch::start(self, request, notifier))
    }

    fn connect(
        &self,
        url: String,
        protocols: Vec<String>,
        notifier: Notifier,
    ) -> Box<dyn Connection> {
        Box::new(socket::start(self, url, protocols, notifier))
    }
}

/// Ends when dropped.
struct Task {
    abort: AbortHandle,
    ended: mpsc::Receiver<()>,
}

impl Drop for Task {
    fn drop(&mut self) {
        self.abort.abort();
        // Otherwise a game could start and cancel requests faster than they are freed.
        _ = self.ended.recv_timeout(Duration::from_secs(1));
    }
}

fn resolve(client: &Client, url: &str) -> Result<Url, FetchError> {
    Url::options().base_url(client.provenance().url.as_ref()).parse(url).map_err(|error| {
        let why = match error {
            url::ParseError::RelativeUrlWithoutBase => {
                "a game from a local file has no URL for this to be relative to; give a whole URL"
            }
            _ => "the URL is not valid",
        };
        FetchError::unparsed(url, Cause::BadRequest(why))
    })
}

/// What the game is told.
fn failure(error: &FetchError) -> Failure {
    let errno = match (error.kind(), error.cause()) {
        (_, Cause::BadRequest(_)) => Errno::Invalid,
        (ErrorKind::Refused, _) => Errno::Access,
        (ErrorKind::Stalled, _) => Errno::TimedOut,
        (ErrorKind::TooLarge, _) => Errno::FileTooBig,
        _ => Errno::Io,
    };
    Failure { errno, reason: error.reason().into() }
}
