//! What has come of a WebSocket so far.

use serde::{Deserialize, Serialize};

use super::{Connection, Failure, SocketMessage, SocketUpdate};
use crate::Errno;
use crate::abi::SocketMessageType;

pub struct Socket {
    pub connection: Box<dyn Connection>,
    /// Set once it has opened.
    protocol: Option<String>,
    /// A `Close` stays here for good.
    next: Option<SocketMessage>,
    pub failure: Option<Failure>,
    pub is_finishing: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Received {
    pub kind: SocketMessageType,
    pub length: u32,
    pub close_code: u16,
    /// `None` if it did not fit, and so is still waiting.
    pub payload: Option<Vec<u8>>,
}

impl Socket {
    pub fn new(connection: Box<dyn Connection>) -> Self {
        Self { connection, protocol: None, next: None, failure: None, is_finishing: false }
    }

    fn take_updates(&mut self) {
        while self.next.is_none() && self.failure.is_none() {
            match self.connection.take() {
                Some(SocketUpdate::Open { protocol }) => self.protocol = Some(protocol),
                Some(SocketUpdate::Message(message)) => self.next = Some(message),
                Some(SocketUpdate::Failed(failure)) => self.failure = Some(failure),
                None => break,
            }
        }
    }

    fn check(&self) -> Result<(), Errno> {
        self.failure.as_ref().map_or(Ok(()), |failure| Err(failure.errno))
    }

    pub fn protocol(&mut self) -> Result<Option<&str>, Errno> {
        self.take_updates();
        match &self.protocol {
            Some(protocol) => Ok(Some(protocol)),
            None => self.check().map(|()| None),
        }
    }

    pub fn can_send(&mut self, length: usize) -> Result<bool, Errno> {
        let is_open = self.protocol()?.is_some();
        self.check()?;
        if self.is_finishing {
            return Err(Errno::NotConnected);
        }
        Ok(is_open && self.connection.has_room(length)?)
    }

    pub fn receive(&mut self, capacity: u32) -> Result<Option<Received>, Errno> {
        self.take_updates();
        let Some(message) = &self.next else { return self.check().map(|()| None) };
        let (kind, close_code) = match *message {
            SocketMessage::Binary(_) => (SocketMessageType::Binary, 0),
            SocketMessage::Text(_) => (SocketMessageType::Text, 0),
            SocketMessage::Close { code, .. } => (SocketMessageType::Closed, code),
        };
        let length = message.payload().len() as u32;
        let payload = (length <= capacity).then(|| message.payload().to_vec());
        if payload.is_some() && kind != SocketMessageType::Closed {
            self.next = None;
        }
        Ok(Some(Received { kind, length, close_code, payload }))
    }
}
