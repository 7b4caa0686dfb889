//! The game's own requests and WebSockets, which the player makes for it.

use std::sync::Arc;

use brinebox_core::Errno;
use brinebox_core::media::Event;
use brinebox_core::net::{
    self, Connection, NetBackend, Notifier, Progress, SocketMessage, SocketUpdate, Transfer,
};

use super::Client;
use crate::protocol::{NetRequest, PayloadKind, Request};

pub struct RemoteNet(pub Arc<Client>);

struct RemoteFetch {
    player: Arc<Client>,
    handle: u32,
}

struct RemoteSocket {
    player: Arc<Client>,
    handle: u32,
}

/// The player sends the notifier's event itself, among all the others.
fn handle_of(notifier: &Notifier) -> u32 {
    match notifier.event {
        Event::Fetch(handle) | Event::Socket(handle) => handle,
        _ => unreachable!("a notifier is for a request or a WebSocket"),
    }
}

impl NetBackend for RemoteNet {
    fn fetch(&self, mut request: net::Request, notifier: Notifier) -> Box<dyn Transfer> {
        let handle = handle_of(&notifier);
        let body = request.body.as_mut().map(std::mem::take).unwrap_or_default();
        self.0.post_with(&Request::Net(NetRequest::Fetch { handle, request }), &body);
        Box::new(RemoteFetch { player: self.0.clone(), handle })
    }

    fn connect(
        &self,
        url: String,
        protocols: Vec<String>,
        notifier: Notifier,
    ) -> Box<dyn Connection> {
        let handle = handle_of(&notifier);
        self.0.post(&Request::Net(NetRequest::Connect { handle, url, protocols }));
        Box::new(RemoteSocket { player: self.0.clone(), handle })
    }
}

impl Transfer for RemoteFetch {
    fn take(&mut self) -> Option<Progress> {
        let request = Request::Net(NetRequest::TakeProgress { handle: self.handle });
        let reply = self.player.exchange::<Option<Progress>>(&request, &[]);
        Some(match reply.head? {
            Progress::Data(_) => Progress::Data(reply.body),
            progress => progress,
        })
    }
}

impl Drop for RemoteFetch {
    fn drop(&mut self) {
        self.player.post(&Request::Net(NetRequest::EndFetch { handle: self.handle }));
    }
}

impl Connection for RemoteSocket {
    fn take(&mut self) -> Option<SocketUpdate> {
        let request = Request::Net(NetRequest::TakeUpdate { handle: self.handle });
        let reply = self.player.exchange::<Option<SocketUpdate>>(&request, &[]);
        Some(match reply.head? {
            SocketUpdate::Message(SocketMessage::Binary(_)) => {
                SocketUpdate::Message(SocketMessage::Binary(reply.body))
            }
            news => news,
        })
    }

    fn has_room(&mut self, length: usize) -> Result<bool, Errno> {
        let (handle, length) = (self.handle, length as u32);
        self.player.call(&Request::Net(NetRequest::HasRoom { handle, length }))
    }

    fn send(&mut self, message: SocketMessage) {
        let kind = match message {
            SocketMessage::Text(_) => PayloadKind::Text,
            SocketMessage::Binary(_) => PayloadKind::Binary,
            SocketMessage::Close { code, .. } => PayloadKind::Close { code },
        };
        let request = Request::Net(NetRequest::Send { handle: self.handle, kind });
        self.player.post_with(&request, message.payload());
    }
}

impl Drop for RemoteSocket {
    fn drop(&mut self) {
        self.player.post(&Request::Net(NetRequest::EndSocket { handle: self.handle }));
    }
}
