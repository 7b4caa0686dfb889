//! The game's own requests and WebSockets.

mod backend;
mod fetch;
mod socket;
mod table;

use std::sync::Arc;

use parking_lot::Mutex;

pub use backend::{
    Connection, Failure, Head, MAX_CLOSE_REASON_BYTES, MAX_SOCKETS, MAX_UPLOAD_BYTES, NetBackend,
    Notifier, Progress, Request, SocketMessage, SocketUpdate, Transfer,
};

pub(crate) use fetch::Fetch;
pub(crate) use socket::{Received, Socket};
use table::Table;

pub use crate::abi::MAX_SOCKET_MESSAGE_BYTES;

/// With the default, every request fails.
pub struct Net {
    pub(crate) backend: Arc<dyn NetBackend>,
    pub(crate) fetches: Mutex<Table<Fetch>>,
    pub(crate) sockets: Mutex<Table<Socket>>,
}

impl Net {
    pub fn new(backend: Arc<dyn NetBackend>) -> Self {
        Self { backend, fetches: Mutex::default(), sockets: Mutex::default() }
    }

    /// For a game that has ended with its sockets open: what it has queued is still sent.
    pub fn close_sockets(&self) {
        let sockets = std::mem::take(&mut *self.sockets.lock());
        drop(sockets);
    }
}

impl Default for Net {
    fn default() -> Self {
        Self::new(Arc::new(backend::NoNetwork))
    }
}
