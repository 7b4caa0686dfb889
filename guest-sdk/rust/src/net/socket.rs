use std::io;
use std::time::Duration;

use super::results;
use crate::sys::{self, FOREVER, SocketMessageType};

const BINARY: u32 = SocketMessageType::Binary as u32;
const TEXT: u32 = SocketMessageType::Text as u32;

/// What a [`WebSocket`] receives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A text message.
    Text(String),
    /// A binary message.
    Binary(Vec<u8>),
    /// The server's goodbye. It is the last message, and is given again if asked.
    Closed {
        /// 1000 for a normal end, and 1005 if the server gave none.
        code: u16,
        /// Often empty.
        reason: String,
    },
}

/// A WebSocket client. Threads can share one, to send and receive at once. A message can have up to
/// 4 MiB. Dropping the socket drops the connection once what is queued has had a second to go;
/// see [`Self::close`].
///
/// ```no_run
/// use brinebox_sdk::net::{Message, WebSocket};
///
/// let socket = WebSocket::connect("wss://lobby.example/chat", &[])?;
/// socket.send_text("hello")?;
/// if let Message::Text(answer) = socket.receive()? {
///     println!("{answer}");
/// }
/// socket.close()?;
/// # std::io::Result::Ok(())
/// ```
#[derive(Debug)]
#[must_use = "dropping this drops the connection"]
pub struct WebSocket(u32);

impl WebSocket {
    /// Connects, and waits for the server to accept. The URL is `ws://`, `wss://`, or relative to the
    /// game's own. If any subprotocols are offered, the server must choose one.
    pub fn connect(url: &str, protocols: &[&str]) -> io::Result<Self> {
        let socket = Self::start(url, protocols)?;
        socket.wait_open(FOREVER).map(|_| socket)
    }

    /// As [`Self::connect`], without waiting.
    pub fn start(url: &str, protocols: &[&str]) -> io::Result<Self> {
        let (protocols, mut id) = (protocols.join(","), 0);
        sys::check(sys::socket_connect(
            url.as_ptr(),
            url.len(),
            protocols.as_ptr(),
            protocols.len(),
            &mut id,
        ))?;
        Ok(Self(id))
    }

    /// What [`Event::Socket`](crate::Event::Socket) calls this socket.
    pub fn id(&self) -> u32 {
        self.0
    }

    /// Whether the server has accepted yet.
    pub fn has_opened(&self) -> io::Result<bool> {
        self.wait_open(0)
    }

    /// The subprotocol that the server chose, if it has.
    pub fn protocol(&self) -> Option<String> {
        // SAFETY: `text` gives a buffer of that capacity.
        let name = results::text(|buffer, capacity, length| unsafe {
            sys::socket_protocol(self.0, buffer, capacity, length)
        });
        name.and_then(results::string).ok().filter(|name| !name.is_empty())
    }

    /// Queues a text message, waiting for the socket to open and for room.
    pub fn send_text(&self, text: &str) -> io::Result<()> {
        self.send(TEXT, text.as_bytes(), FOREVER).map(drop)
    }

    /// Queues a binary message, waiting for the socket to open and for room.
    pub fn send_binary(&self, bytes: &[u8]) -> io::Result<()> {
        self.send(BINARY, bytes, FOREVER).map(drop)
    }

    /// As [`Self::send_text`], but gives `false` instead of waiting. An event says when to try again.
    pub fn try_send_text(&self, text: &str) -> io::Result<bool> {
        self.send(TEXT, text.as_bytes(), 0)
    }

    /// As [`Self::send_binary`], but gives `false` instead of waiting.
    pub fn try_send_binary(&self, bytes: &[u8]) -> io::Result<bool> {
        self.send(BINARY, bytes, 0)
    }

    /// Waits for the next message.
    pub fn receive(&self) -> io::Result<Message> {
        self.receive_timeout(Duration::MAX)?.ok_or_else(|| io::ErrorKind::TimedOut.into())
    }

    /// The next message, if it is here. After an event, go on until `None` or [`Message::Closed`].
    pub fn try_receive(&self) -> io::Result<Option<Message>> {
        self.receive_timeout(Duration::ZERO)
    }

    /// The next message, if it comes within `timeout`.
    pub fn receive_timeout(&self, timeout: Duration) -> io::Result<Option<Message>> {
        let (mut data, mut message) = (Vec::new(), sys::SocketMessage::default());
        let timeout = sys::nanoseconds(Some(timeout));
        loop {
            // SAFETY: the capacity is the buffer's.
            let errno = unsafe {
                sys::socket_receive(self.0, data.as_mut_ptr(), data.len(), timeout, &mut message)
            };
            let sys::SocketMessage { r#type: kind, size, close_code: code } = message;
            data.resize(size, 0);
            if errno == sys::Errno::Range as i32 {
                continue;
            } else if !self.in_time(errno)? {
                return Ok(None);
            }
            return Ok(Some(match kind {
                BINARY => Message::Binary(data),
                TEXT => Message::Text(results::string(data)?),
                _ => Message::Closed { code: code as u16, reason: results::string(data)? },
            }));
        }
    }

    /// Says goodbye, after what is queued, without waiting. The server's [`Message::Closed`] shows
    /// that all arrived. `code` is 1000, or from 3000 to 4999; `reason` has up to 123 bytes.
    pub fn finish(&self, code: u16, reason: &str) -> io::Result<()> {
        sys::check(sys::socket_finish(self.0, code.into(), reason.as_ptr(), reason.len()))
    }

    /// Sends what is queued, says goodbye and waits for the server's, ignoring any other message.
    pub fn close(self) -> io::Result<()> {
        self.finish(1000, "")?;
        while !matches!(self.receive()?, Message::Closed { .. }) {}
        Ok(())
    }

    fn wait_open(&self, timeout: u64) -> io::Result<bool> {
        self.in_time(sys::socket_wait_open(self.0, timeout))
    }

    fn send(&self, kind: u32, data: &[u8], timeout: u64) -> io::Result<bool> {
        self.in_time(sys::socket_send(self.0, kind, data.as_ptr(), data.len(), timeout))
    }

    fn in_time(&self, errno: i32) -> io::Result<bool> {
        // SAFETY: `text` gives a buffer of that capacity.
        let reason = |buffer, capacity, length: &mut _| unsafe {
            sys::socket_error(self.0, buffer, capacity, length)
        };
        results::in_time(errno, || results::text(reason))
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        sys::socket_close(self.0);
    }
}
