use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use brinebox_core::Errno;
use brinebox_core::net::{Connection, Notifier, SocketMessage, SocketUpdate};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::error::{CapacityError, ProtocolError};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::pipe::{Receiver, Sender, pipe};
use super::{Backend, Task, failure, resolve};
use crate::websocket::WebSocket;
use crate::{Cause, Client, FetchError};

/// In each direction.
const QUEUE_BYTES: usize = 1 << 20;
/// What a web page is told when the server's close frame has no code.
const NO_CLOSE_CODE: u16 = 1005;

/// How long a socket that is dropped waits for its queue to be sent.
const LINGER: Duration = Duration::from_secs(1);

/// The sender is dropped once the message has gone out, or never will.
type Queued = (SocketMessage, Option<mpsc::Sender<()>>);

pub(super) struct Socket {
    updates: Receiver<SocketUpdate>,
    outgoing: Sender<Queued>,
    /// Each queued message holds a clone, so the receiver is cut off when all have gone.
    unsent: Option<mpsc::Sender<()>>,
    all_sent: mpsc::Receiver<()>,
    wants_room: Arc<AtomicBool>,
    _task: Task,
}

impl Connection for Socket {
    fn take(&mut self) -> Option<SocketUpdate> {
        self.updates.try_receive()
    }

    fn has_room(&mut self, length: usize) -> Result<bool, Errno> {
        if self.outgoing.is_closed() {
            return Err(Errno::NotConnected);
        }
        if !self.outgoing.has_room(length) {
            self.wants_room.store(true, SeqCst);
        }
        // Asked again, since room may have been made just before the wish was noted.
        Ok(self.outgoing.has_room(length))
    }

    fn send(&mut self, message: SocketMessage) {
        let length = message.payload().len();
        self.outgoing.send_now((message, self.unsent.clone()), length);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.unsent = None;
        _ = self.all_sent.recv_timeout(LINGER);
    }
}

pub(super) fn start(
    backend: &Backend,
    url: String,
    protocols: Vec<String>,
    notifier: Notifier,
) -> Socket {
    let (update_sender, updates) = pipe(QUEUE_BYTES);
    let (outgoing, queued) = pipe(QUEUE_BYTES);
    let wants_room = Arc::<AtomicBool>::default();
    let client = backend.client.clone();
    let relay = Relay { client, updates: update_sender, wants_room: wants_room.clone(), notifier };
    let task = backend.spawn(async move {
        let last = match relay.run(&url, &protocols, queued).await {
            Ok(close) => SocketUpdate::Message(close),
            Err(error) => {
                tracing::warn!("the game's WebSocket failed: {error}");
                SocketUpdate::Failed(failure(&error))
            }
        };
        relay.updates.send_now(last, 0);
        relay.notifier.notify();
    });
    let (unsent, all_sent) = mpsc::channel();
    Socket { updates, outgoing, unsent: Some(unsent), all_sent, wants_room, _task: task }
}

/// Carries messages between the queues and the server.
struct Relay {
    client: Client,
    updates: Sender<SocketUpdate>,
    wants_room: Arc<AtomicBool>,
    notifier: Notifier,
}

impl Relay {
    /// Ends with the server's `Close`.
    async fn run(
        &self,
        url: &str,
        protocols: &[String],
        queued: Receiver<Queued>,
    ) -> Result<SocketMessage, FetchError> {
        let url = resolve(&self.client, url)?;
        let (socket, protocol) = self.client.connect_websocket(&url, protocols).await?;
        self.updates.send_now(SocketUpdate::Open { protocol }, 0);
        self.notifier.notify();
        let (mut sink, stream) = socket.split();
        let ended = tokio::select! {
            ended = self.receive_all(stream) => ended,
            stalled = self.send_all(&mut sink, queued) => Err(stalled),
        };
        let close = ended.map_err(|cause| FetchError::new(&url, cause))?;
        // Answering the server's close is a courtesy; the socket is closed either way.
        _ = timeout(Duration::from_secs(1), sink.flush()).await;
        Ok(close)
    }

    async fn receive_all(
        &self,
        mut stream: SplitStream<WebSocket>,
    ) -> Result<SocketMessage, Cause> {
        loop {
            let received = stream.next().await.unwrap_or(Err(Error::ConnectionClosed));
            let message = match received.map_err(explain)? {
                Message::Text(text) => SocketMessage::Text(text.as_str().into()),
                Message::Binary(bytes) => SocketMessage::Binary(bytes.to_vec()),
                Message::Close(frame) => {
                    let parts =
                        frame.map(|frame| (frame.code.into(), frame.reason.as_str().into()));
                    let (code, reason) = parts.unwrap_or((NO_CLOSE_CODE, String::new()));
                    return Ok(SocketMessage::Close { code, reason });
                }
                Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => continue,
            };
            let length = message.payload().len();
            self.updates.send(SocketUpdate::Message(message), length).await;
            self.notifier.notify();
        }
    }

    /// Ends only if the server stalls: any other end is for the receiving side to find and explain.
    async fn send_all(
        &self,
        sink: &mut SplitSink<WebSocket, Message>,
        mut queued: Receiver<Queued>,
    ) -> Cause {
        let network = &self.client.network;
        let stall = network.settings().stall_timeout;
        while let Some((message, _unsent)) = queued.receive().await {
            if self.wants_room.swap(false, SeqCst) {
                self.notifier.notify();
            }
            let is_last = matches!(message, SocketMessage::Close { .. });
            let patience = crate::network::patience(stall, message.payload().len());
            match timeout(patience, sink.send(to_wire(message))).await {
                Err(_) => return Cause::Stalled(stall),
                Ok(Ok(())) if !is_last => {}
                Ok(_) => break,
            }
        }
        drop(queued);
        self.notifier.notify();
        // While the game has messages to read, it may be the one that holds up the server's close.
        loop {
            tokio::time::sleep(stall).await;
            if self.updates.has_room(QUEUE_BYTES) {
                return Cause::Stalled(stall);
            }
        }
    }
}

fn to_wire(message: SocketMessage) -> Message {
    match message {
        SocketMessage::Text(text) => Message::text(text),
        SocketMessage::Binary(bytes) => Message::binary(bytes),
        SocketMessage::Close { code, reason } => {
            Message::Close(Some(CloseFrame { code: code.into(), reason: reason.into() }))
        }
    }
}

fn explain(error: Error) -> Cause {
    match error {
        Error::Capacity(CapacityError::MessageTooLong { .. }) => Cause::MessageTooLarge,
        Error::Io(_)
        | Error::ConnectionClosed
        | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => {
            Cause::Broken(error.to_string())
        }
        _ => Cause::BadResponse(crate::error::shorten(&error.to_string())),
    }
}
