//! WebSockets.

use super::net::{MAX_URL_BYTES, give_text, wait};
use crate::abi::{self, Numbered, SocketMessageType};
use crate::input::Event;
use crate::net::{
    MAX_CLOSE_REASON_BYTES, MAX_SOCKET_MESSAGE_BYTES, MAX_SOCKETS, Notifier, Received, Socket,
    SocketMessage,
};
use crate::{Call, Errno, Stop};

const MAX_PROTOCOL_BYTES: usize = 1024;

/// `protocols` are separated by commas.
pub fn socket_connect(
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
    let started = game.recorder.through("net-handles", || {
        let started = game.net.sockets.lock().insert(MAX_SOCKETS, |handle| {
            let notifier = Notifier { events: game.events(), event: Event::Socket(handle) };
            Socket::new(game.net.backend.connect(url, protocols, notifier))
        });
        started.ok_or_else(|| {
            tracing::warn!("the game has {MAX_SOCKETS} WebSockets open; it must close one first");
            Errno::TooManyOpen.into()
        })
    })?;
    Ok(call.memory.put_u32(handle, started)?)
}

pub fn socket_wait_open(call: &mut Call, handle: u32, timeout: u64) -> Result<(), Stop> {
    let game = call.game;
    game.recorder.through("net-outcomes", || {
        wait(call, timeout, |_| Ok(game.net.sockets.lock().get(handle)?.protocol()?.map(drop)))
    })
}

/// The subprotocol that the server chose, which may be empty.
pub fn socket_protocol(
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
pub fn socket_send(
    call: &mut Call,
    handle: u32,
    kind: u32,
    data: u32,
    length: u32,
    timeout: u64,
) -> Result<(), Stop> {
    let kind = SocketMessageType::from_number(kind)?;
    if kind == SocketMessageType::Closed {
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
            SocketMessageType::Text => {
                SocketMessage::Text(call.memory.text(data, length, MAX_SOCKET_MESSAGE_BYTES)?)
            }
            _ => {
                SocketMessage::Binary(call.memory.bytes(data, length, MAX_SOCKET_MESSAGE_BYTES)?)
            }
        });
        Ok(Some(()))
    };
    game.recorder.through("net-outcomes", || wait(call, timeout, send))
}

/// Gives the kind, the length and any close code. With `ERANGE` it gives them too, and the message
/// stays.
pub fn socket_receive(
    call: &mut Call,
    handle: u32,
    buffer: u32,
    capacity: u32,
    timeout: u64,
    message: u32,
) -> Result<(), Stop> {
    call.memory.check(buffer, capacity.into())?;
    call.memory.check_room::<abi::SocketMessage>(message)?;
    let game = call.game;
    let Received { kind, length, close_code, payload } =
        game.recorder.through("socket-messages", || {
            wait(call, timeout, |_| game.net.sockets.lock().get(handle)?.receive(capacity))
        })?;
    let (r#type, close_code) = (kind.number(), close_code.into());
    call.memory.write(message, &abi::SocketMessage { r#type, size: length, close_code })?;
    // A recording may be of another build, with a larger buffer.
    let payload = payload.filter(|payload| payload.len() == length as usize && length <= capacity);
    Ok(call.memory.copy_in(buffer, &payload.ok_or(Errno::Range)?)?)
}

/// Starts the closing handshake, behind what is queued. Codes are as a web page may use them.
pub fn socket_finish(
    call: &mut Call,
    handle: u32,
    code: u32,
    reason: u32,
    length: u32,
) -> Result<(), Stop> {
    let reason = call.memory.text(reason, length, MAX_CLOSE_REASON_BYTES)?;
    let close = SocketMessage::Close { code: code.try_into().or(Err(Errno::Invalid))?, reason };
    if !close.may_be_sent() {
        return Err(Errno::Invalid.into());
    }
    call.game.recorder.through("net-outcomes", || {
        let mut sockets = call.game.net.sockets.lock();
        let socket = sockets.get(handle)?;
        if !std::mem::replace(&mut socket.is_finishing, true) {
            socket.connection.send(close);
            call.game.waker.wake();
        }
        Ok(())
    })
}

/// Why the socket failed; `ENOENT` if it has not.
pub fn socket_error(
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
pub fn socket_close(call: &mut Call, handle: u32) -> Result<(), Stop> {
    let game = call.game;
    game.recorder.through("net-outcomes", || {
        let _closed = game.net.sockets.lock().remove(handle)?;
        game.waker.wake();
        Ok(())
    })
}
