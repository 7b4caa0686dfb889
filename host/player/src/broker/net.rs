//! The game's own requests and WebSockets. `fetch` applies CORS and the address rules to each; this
//! holds them to their number and size.

use std::collections::{HashMap, VecDeque};
use std::mem::take;
use std::thread::{self, JoinHandle};

use brinebox_core::media::{Event, EventSender};
use brinebox_core::net::{
    Connection, MAX_SOCKET_MESSAGE_BYTES, MAX_SOCKETS, MAX_UPLOAD_BYTES, NetBackend, Notifier,
    Progress, SocketMessage, SocketUpdate, Transfer,
};
use brinebox_core::{Errno, Limits};
use brinebox_sandbox::channel::Sender;

use super::{Breach, require};
use crate::protocol::{NetRequest, PayloadKind};

const UNKNOWN: Breach = Breach::Forged("a connection that it has not opened");

#[derive(Default)]
pub struct NetBroker {
    /// Each with the size of its upload.
    fetches: HashMap<u32, (Box<dyn Transfer>, usize)>,
    sockets: HashMap<u32, Socket>,
    /// A socket that is dropped takes up to a second to send what is queued.
    closing: VecDeque<JoinHandle<()>>,
}

struct Socket {
    connection: Box<dyn Connection>,
    is_finishing: bool,
}

impl NetBroker {
    pub fn answer(
        &mut self,
        request: NetRequest,
        body: Vec<u8>,
        (backend, limits, events): (&dyn NetBackend, &Limits, &EventSender),
        replies: &Sender,
    ) -> Result<(), Breach> {
        let notifier = |event| Notifier { events: events.clone(), event };
        match request {
            NetRequest::Fetch { handle, mut request } => {
                let uploading: usize = self.fetches.values().map(|(_, bytes)| bytes).sum();
                let bytes = body.len();
                require(self.fetches.len() < limits.requests as usize, "more requests at once")?;
                require(uploading + bytes <= MAX_UPLOAD_BYTES, "larger uploads")?;
                request.body = request.body.map(|_| body);
                let transfer = backend.fetch(request, notifier(Event::Fetch(handle)));
                self.fetches.insert(handle, (transfer, bytes));
            }
            NetRequest::TakeProgress { handle } => {
                let mut progress = self.fetches.get_mut(&handle).ok_or(UNKNOWN)?.0.take();
                let data =
                    if let Some(Progress::Data(it)) = &mut progress { take(it) } else { vec![] };
                replies.send_with(&progress, &data, &[])?;
            }
            NetRequest::EndFetch { handle } => drop(self.fetches.remove(&handle)),
            NetRequest::Connect { handle, url, protocols } => {
                require(self.sockets.len() < MAX_SOCKETS as usize, "more WebSockets")?;
                let connection = backend.connect(url, protocols, notifier(Event::Socket(handle)));
                self.sockets.insert(handle, Socket { connection, is_finishing: false });
            }
            NetRequest::TakeUpdate { handle } => {
                let mut news = self.socket(handle)?.connection.take();
                let data = match &mut news {
                    Some(SocketUpdate::Message(SocketMessage::Binary(data))) => take(data),
                    _ => Vec::new(),
                };
                replies.send_with(&news, &data, &[])?;
            }
            NetRequest::HasRoom { handle, length } => {
                let length = MAX_SOCKET_MESSAGE_BYTES.min(length as usize);
                replies.send(&self.socket(handle)?.connection.has_room(length))?;
            }
            NetRequest::Send { handle, kind } => self.socket(handle)?.send(kind, body)?,
            NetRequest::EndSocket { handle } => self.close(handle),
        }
        Ok(())
    }

    fn close(&mut self, handle: u32) {
        let socket = self.sockets.remove(&handle);
        self.closing.retain(|thread| !thread.is_finished());
        if self.closing.len() == MAX_SOCKETS as usize {
            self.closing.pop_front().map(JoinHandle::join);
        }
        self.closing.extend(thread::Builder::new().name("socket".into()).spawn(|| drop(socket)));
    }

    /// Waits for what the game has queued to be sent.
    pub fn finish(mut self) {
        Vec::from_iter(self.sockets.keys().copied()).into_iter().for_each(|it| self.close(it));
        self.closing.into_iter().for_each(|thread| _ = thread.join());
    }

    fn socket(&mut self, handle: u32) -> Result<&mut Socket, Breach> {
        self.sockets.get_mut(&handle).ok_or(UNKNOWN)
    }
}

impl Socket {
    fn send(&mut self, kind: PayloadKind, payload: Vec<u8>) -> Result<(), Breach> {
        let text = |payload| String::from_utf8(payload).or(Err(Breach::Forged("text that is not")));
        let message = match kind {
            PayloadKind::Text => SocketMessage::Text(text(payload)?),
            PayloadKind::Binary => SocketMessage::Binary(payload),
            PayloadKind::Close { code } => SocketMessage::Close { code, reason: text(payload)? },
        };
        require(message.may_be_sent() && !self.is_finishing, "a message that no page may send")?;
        self.is_finishing = matches!(message, SocketMessage::Close { .. });
        match self.connection.has_room(message.payload().len()) {
            _ if self.is_finishing => self.connection.send(message),
            Ok(true) => self.connection.send(message),
            Ok(false) => return Err(Breach::Forged("more to be sent than there is room for")),
            // It has closed since the game asked.
            Err::<_, Errno>(_) => {}
        }
        Ok(())
    }
}
