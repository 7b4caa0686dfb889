//! What a platform supplies: in a browser, little more than its own `fetch` and `WebSocket`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Errno;
use crate::abi::MAX_SOCKET_MESSAGE_BYTES;
use crate::input::{Event, EventSender};

pub const MAX_SOCKETS: u32 = 16;
/// For the bodies of all open requests together.
pub const MAX_UPLOAD_BYTES: usize = 64 << 20;
/// What fits in a close frame.
pub const MAX_CLOSE_REASON_BYTES: usize = 123;

/// Applies a browser's rules, with credentials omitted, and logs each failure with its cause and
/// fix. No method waits for the network, and every failure, even a bad URL, comes from `take`.
/// A backend holds a bounded amount for each handle, and stops reading until the game catches up.
pub trait NetBackend: Send + Sync {
    fn fetch(&self, request: Request, notifier: Notifier) -> Box<dyn Transfer>;

    fn connect(
        &self,
        url: String,
        protocols: Vec<String>,
        notifier: Notifier,
    ) -> Box<dyn Connection>;
}

/// Just as the game gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// It may be relative to the game's own.
    pub url: String,
    pub method: String,
    pub headers: Vec<(Vec<u8>, Vec<u8>)>,
    pub body: Option<Vec<u8>>,
    pub same_origin_only: bool,
    /// For the whole exchange. It replaces the player's limit on how long a server may be silent.
    pub time_limit: Option<Duration>,
}

/// One request. Dropping it cancels the request.
pub trait Transfer: Send {
    /// `Head`, any number of `Data`, then `End`; or at any point `Failed`, which is the last.
    fn take(&mut self) -> Option<Progress>;
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Progress {
    Head(Head),
    /// Decoded.
    Data(Vec<u8>),
    End,
    Failed(Failure),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Head {
    pub status: u16,
    pub url: String,
    pub redirected: bool,
    /// Only those that the game may see: in lower case, sorted, and with repeats joined.
    pub headers: Vec<(String, Vec<u8>)>,
}

/// The game sees both fields, so they tell nothing of a response that was refused.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub errno: Errno,
    pub reason: String,
}

/// One WebSocket. Dropping it drops the connection, after a moment to send what is queued.
pub trait Connection: Send {
    /// `Open`, then messages up to a `Close`; or at any point `Failed`, which is the last.
    fn take(&mut self) -> Option<SocketUpdate>;

    /// Whether a message of this length can be queued now. If not, the notifier is told when it can.
    /// `ENOTCONN` once nothing more can be sent.
    fn has_room(&mut self, length: usize) -> Result<bool, Errno>;

    /// Queues a message that there is room for, or a `Close`, which needs none and is the last.
    fn send(&mut self, message: SocketMessage);
}

#[derive(Debug, Serialize, Deserialize)]
pub enum SocketUpdate {
    Open { protocol: String },
    Message(SocketMessage),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SocketMessage {
    Text(String),
    Binary(Vec<u8>),
    Close { code: u16, reason: String },
}

impl SocketMessage {
    /// Whether a web page could send it.
    pub fn may_be_sent(&self) -> bool {
        match self {
            Self::Close { code, reason } => {
                matches!(code, 1000 | 3000..=4999) && reason.len() <= MAX_CLOSE_REASON_BYTES
            }
            _ => self.payload().len() <= MAX_SOCKET_MESSAGE_BYTES,
        }
    }

    pub fn payload(&self) -> &[u8] {
        match self {
            Self::Text(text) | Self::Close { reason: text, .. } => text.as_bytes(),
            Self::Binary(bytes) => bytes,
        }
    }
}

/// Tells the game that a handle has something to take, or room. Any thread may use it.
#[derive(Clone)]
pub struct Notifier {
    pub events: EventSender,
    pub event: Event,
}

impl Notifier {
    pub fn notify(&self) {
        self.events.push(self.event);
    }
}

pub(super) struct NoNetwork;

impl NoNetwork {
    fn failure() -> Failure {
        Failure { errno: Errno::Io, reason: "this player has no network".into() }
    }
}

impl NetBackend for NoNetwork {
    fn fetch(&self, _: Request, notifier: Notifier) -> Box<dyn Transfer> {
        notifier.notify();
        Box::new(Self)
    }

    fn connect(&self, _: String, _: Vec<String>, notifier: Notifier) -> Box<dyn Connection> {
        notifier.notify();
        Box::new(Self)
    }
}

impl Transfer for NoNetwork {
    fn take(&mut self) -> Option<Progress> {
        Some(Progress::Failed(Self::failure()))
    }
}

impl Connection for NoNetwork {
    fn take(&mut self) -> Option<SocketUpdate> {
        Some(SocketUpdate::Failed(Self::failure()))
    }

    fn has_room(&mut self, _: usize) -> Result<bool, Errno> {
        Err(Errno::NotConnected)
    }

    fn send(&mut self, _: SocketMessage) {}
}
