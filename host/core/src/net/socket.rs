//! WebSockets.

use serde::{Deserialize, Serialize};

use super::{
    Connection, Failure, MAX_SOCKET_MESSAGE_BYTES, MAX_URL_BYTES, Notifier, SocketMessage,
    SocketNews, give_text, wait,
};
use crate::media::Event;
use crate::{Call, Errno, Stop};

const MAX_SOCKETS: u32 = 16;
const MAX_PROTOCOL_BYTES: usize = 1024;
/// What fits in a close frame.
const MAX_REASON_BYTES: usize = 123;

const BINARY: u32 = 0;
const TEXT: u32 = 1;
const CLOSE: u32 = 2;

pub(super) struct Socket {
    connection: Box<dyn Connection>,
    /// Set once it has opened.
    protocol: Option<String>,
    /// A `Close` stays here for good.
    next: Option<SocketMessage>,
    failure: Option<Failure>,
    is_finishing: bool,
}

#[derive(Serialize, Deserialize)]
struct Received {
    kind: u32,
    length: u32,
    close_code: u16,
    /// `None` if it did not fit, and so is still waiting.
    payload: Option<Vec<u8>>,
}

impl Socket {
    fn take_news(&mut self) {
        while self.next.is_none() && self.failure.is_none() {
            match self.connection.take() {
                Some(SocketNews::Open { protocol }) => self.protocol = Some(protocol),
                Some(SocketNews::Message(message)) => self.next = Some(message),
                Some(SocketNews::Failed(failure)) => self.failure = Some(failure),
                None => break,
            }
        }
    }

    fn check(&self) -> Result<(), Errno> {
        self.failure.as_ref().map_or(Ok(()), |failure| Err(failure.errno))
    }

    fn protocol(&mut self) -> Result<Option<&str>, Errno> {
        self.take_news();
        match &self.protocol {
            Some(protocol) => Ok(Some(protocol)),
            None => self.check().map(|()| None),
        }
    }

    fn can_send(&mut self, length: usize) -> Result<bool, Errno> {
        let is_open = self.protocol()?.is_some();
        self.check()?;
        if self.is_finishing {
            return Err(Errno::NotConnected);
        }
        Ok(is_open && self.connection.has_room(length)?)
    }

    fn receive(&mut self, capacity: u32) -> Result<Option<Received>, Errno> {
        self.take_news();
        let Some(message) = &self.next else { return self.check().map(|()| None) };
        let (kind, close_code) = match *message {
            SocketMessage::Binary(_) => (BINARY, 0),
            SocketMessage::Text(_) => (TEXT, 0),
            SocketMessage::Close { code, .. } => (CLOSE, code),
        };
        let length = message.payload().len() as u32;
        let payload = (length <= capacity).then(|| message.payload().to_vec());
        if payload.is_some() && kind != CLOSE {
            self.next = None;
        }
        Ok(Some(Received { kind, length, close_code, payload }))
    }
}

/// `protocols` are separated by commas.
pub(super) fn socket_connect(
    call: &mut Call,
    url: u32,
    url_length: u32,
    protocols: u32,
    protocols_length: u32,
    handle: u32,
) -> Result<(), Stop> {
    call.memory.check(handle, 4)?;
    let url = call.memory.text(url, url_length, MAX_URL_BYTES)?;
    let protocols = call.memory.text(protocols, protocols_length, MAX_PROTOCOL_BYTES)?;
    let protocols = protocols.split_terminator(',').map(|name| name.trim().to_owned()).collect();
    let game = call.game;
    let started = game.tape.through("net-handles", || {
        let started = game.net.sockets.lock().insert(MAX_SOCKETS, |handle| {
            let notifier = Notifier { events: game.events(), event: Event::Socket(handle) };
            let connection = game.net.backend.connect(url, protocols, notifier);
            Socket { connection, protocol: None, next: None, failure: None, is_finishing: false }
        });
        started.ok_or_else(|| {
            tracing::warn!("the game has {MAX_SOCKETS} WebSockets open; it must close one first");
            Errno::TooManyOpen.into()
        })
    })?;
    Ok(call.memory.put_u32(handle, started)?)
}

pub(super) fn socket_wait_open(call: &mut Call, handle: u32, timeout: u64) -> Result<(), Stop> {
    let game = call.game;
    game.tape.through("net-outcomes", || {
        wait(call, timeout, |_| Ok(game.net.sockets.lock().get(handle)?.protocol()?.map(drop)))
    })
}

/// The subprotocol that the server chose, which may be empty.
pub(super) fn socket_protocol(
    call: &mut Call,
    handle: u32,
    buffer: u32,
    capacity: u32,
    length: u32,
) -> Result<(), Stop> {
    give_text(call, [buffer, capacity, length], |net| {
        Ok(net.sockets.lock().get(handle)?.protocol()?.ok_or(Errno::Again)?.into())
    })
}

/// Waits for the socket to open, and for room.
pub(super) fn socket_send(
    call: &mut Call,
    handle: u32,
    kind: u32,
    data: u32,
    length: u32,
    timeout: u64,
) -> Result<(), Stop> {
    if kind > TEXT {
        return Err(Errno::Invalid.into());
    } else if length as usize > MAX_SOCKET_MESSAGE_BYTES {
        return Err(Errno::MessageSize.into());
    }
    let game = call.game;
    let send = |call: &Call| {
        let mut sockets = game.net.sockets.lock();
        let socket = sockets.get(handle)?;
        if !socket.can_send(length as usize)? {
            return Ok(None);
        }
        socket.connection.send(match kind {
            TEXT => {
                SocketMessage::Text(call.memory.text(data, length, MAX_SOCKET_MESSAGE_BYTES)?)
            }
            _ => {
                SocketMessage::Binary(call.memory.bytes(data, length, MAX_SOCKET_MESSAGE_BYTES)?)
            }
        });
        Ok(Some(()))
    };
    game.tape.through("net-outcomes", || wait(call, timeout, send))
}

/// Gives the kind, the length and any close code. With `ERANGE` it gives them too, and the message
/// stays.
pub(super) fn socket_receive(
    call: &mut Call,
    handle: u32,
    buffer: u32,
    capacity: u32,
    timeout: u64,
    message: u32,
) -> Result<(), Stop> {
    call.memory.check(buffer, capacity.into())?;
    call.memory.check(message, 12)?;
    let game = call.game;
    let Received { kind, length, close_code, payload } =
        game.tape.through("socket-messages", || {
            wait(call, timeout, |_| game.net.sockets.lock().get(handle)?.receive(capacity))
        })?;
    call.memory.put_words(message, [kind, length, close_code.into()])?;
    // A recording may be of another build, with a larger buffer.
    let payload = payload.filter(|payload| payload.len() == length as usize && length <= capacity);
    Ok(call.memory.copy_in(buffer, &payload.ok_or(Errno::Range)?)?)
}

/// Starts the closing handshake, behind what is queued. Codes are as a web page may use them.
pub(super) fn socket_finish(
    call: &mut Call,
    handle: u32,
    code: u32,
    reason: u32,
    length: u32,
) -> Result<(), Stop> {
    let reason = call.memory.text(reason, length, MAX_REASON_BYTES)?;
    let Ok(code @ (1000 | 3000..=4999)) = u16::try_from(code) else {
        return Err(Errno::Invalid.into());
    };
    call.game.tape.through("net-outcomes", || {
        let mut sockets = call.game.net.sockets.lock();
        let socket = sockets.get(handle)?;
        if !std::mem::replace(&mut socket.is_finishing, true) {
            socket.connection.send(SocketMessage::Close { code, reason });
            call.game.bell.ring();
        }
        Ok(())
    })
}

/// Why the socket failed; `ENOENT` if it has not.
pub(super) fn socket_error(
    call: &mut Call,
    handle: u32,
    buffer: u32,
    capacity: u32,
    length: u32,
) -> Result<(), Stop> {
    give_text(call, [buffer, capacity, length], |net| {
        let failure = net.sockets.lock().get(handle)?.failure.clone();
        Ok(failure.ok_or(Errno::NotFound)?.reason.into())
    })
}

/// Drops the connection, after a moment to send what is queued.
pub(super) fn socket_close(call: &mut Call, handle: u32) -> Result<(), Stop> {
    let game = call.game;
    game.tape.through("net-outcomes", || {
        let _closed = game.net.sockets.lock().remove(handle)?;
        game.bell.ring();
        Ok(())
    })
}
