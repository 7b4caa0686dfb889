//! The game's own requests and WebSockets.
//!
//! Each call that can wait takes a timeout, and gives `EAGAIN` when that passes. Each does all its
//! work inside the tape, so a replay never reaches the tables or the backend.

mod backend;
mod fetch;
mod socket;
mod table;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use parking_lot::Mutex;

pub use backend::{
    Connection, Failure, Head, MAX_SOCKET_MESSAGE_BYTES, NetBackend, Notifier, Progress, Request,
    SocketMessage, SocketNews, Transfer,
};

use crate::abi::{Import, import_table};
use crate::{Call, Errno, Stop};
use table::Table;

pub(crate) const IMPORTS: &[Import] = import_table! {
    fetch::fetch_start(request: u32, time_limit: u64, handle: u32);
    fetch::fetch_response(handle: u32, timeout: u64, response: u32);
    fetch::fetch_header(handle: u32, index: u32, part: u32, buffer: u32, capacity: u32, length: u32);
    fetch::fetch_url(handle: u32, buffer: u32, capacity: u32, length: u32);
    fetch::fetch_read(handle: u32, buffer: u32, capacity: u32, timeout: u64, count: u32);
    fetch::fetch_error(handle: u32, buffer: u32, capacity: u32, length: u32);
    fetch::fetch_close(handle: u32);
    socket::socket_connect(url: u32, url_length: u32, protocols: u32, protocols_length: u32, handle: u32);
    socket::socket_wait_open(handle: u32, timeout: u64);
    socket::socket_protocol(handle: u32, buffer: u32, capacity: u32, length: u32);
    socket::socket_send(handle: u32, kind: u32, data: u32, length: u32, timeout: u64);
    socket::socket_receive(handle: u32, buffer: u32, capacity: u32, timeout: u64, message: u32);
    socket::socket_finish(handle: u32, code: u32, reason: u32, length: u32);
    socket::socket_error(handle: u32, buffer: u32, capacity: u32, length: u32);
    socket::socket_close(handle: u32);
};

const MAX_URL_BYTES: usize = 32 << 10;

/// The state behind these calls. With the default, every request fails.
pub struct Net {
    backend: Arc<dyn NetBackend>,
    fetches: Mutex<Table<fetch::Fetch>>,
    sockets: Mutex<Table<socket::Socket>>,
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

/// Parks the call until `attempt` gives something, and counts that as time blocked on the network.
fn wait<T>(
    call: &mut Call,
    timeout: u64,
    attempt: impl FnOnce(&Call) -> Result<Option<T>, Errno>,
) -> Result<T, Stop> {
    // `step` is how much of this call's wait has been counted.
    let waited = call.game.clock.monotonic().saturating_sub(call.started());
    let uncounted = waited.saturating_sub(std::mem::replace(&mut call.attempt.step, waited));
    call.game.usage.blocked_on_network.fetch_add(uncounted, Relaxed);

    let deadline = call.deadline(timeout);
    match attempt(call)? {
        Some(value) => Ok(value),
        None if call.has_passed(deadline) => Err(Errno::Again.into()),
        None => Err(Stop::Park { deadline }),
    }
}

/// Gives the game as much of a text as fits, and its whole length.
fn give_text(
    call: &mut Call,
    [buffer, capacity, length]: [u32; 3],
    text: impl FnOnce(&Net) -> Result<Vec<u8>, Errno>,
) -> Result<(), Stop> {
    call.memory.check(buffer, capacity.into())?;
    let text = call.game.tape.through("net-text", || Ok(text(&call.game.net)?))?;
    call.memory.copy_in(buffer, &text[..text.len().min(capacity as usize)])?;
    Ok(call.memory.put_u32(length, text.len() as u32)?)
}
