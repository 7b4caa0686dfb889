//! Ordered messages between two processes.
//!
//! A message is three little-endian words (the length of its head, the length of its body, and its
//! number of handles), then the head in postcard, then the body as it is. Bulk goes in the body: a
//! head takes many times its size once decoded, so its limit is small.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, IoSlice, IoSliceMut, Read};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rustix::io::{Errno, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recv, recvmsg, sendmsg,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// In one message.
pub const MAX_HANDLES: usize = 64;

/// About what it takes to wake a thread that sleeps, and then to be woken in turn.
const EAGERNESS: Duration = Duration::from_micros(50);
const HEADER_BYTES: usize = 12;
const CONTROL_BYTES: usize = rustix::cmsg_space!(ScmRights(MAX_HANDLES));

/// What a receiver accepts in one message.
#[derive(Clone, Copy, Debug)]
pub struct MessageLimits {
    pub head_bytes: u32,
    pub body_bytes: u32,
    pub takes_handles: bool,
}

impl MessageLimits {
    /// For a child, which trusts the player.
    pub const NONE: Self = Self { head_bytes: u32::MAX, body_bytes: u32::MAX, takes_handles: true };
}

#[derive(Debug, thiserror::Error)]
pub enum ReceiveError {
    #[error("its channel is closed")]
    Closed,
    #[error("it sent a message that is too large")]
    TooLarge,
    #[error("it sent a message that makes no sense")]
    Garbled,
}

impl From<io::Error> for ReceiveError {
    fn from(_: io::Error) -> Self {
        Self::Closed
    }
}

pub struct Message<T> {
    pub head: T,
    pub body: Vec<u8>,
    pub handles: Vec<OwnedFd>,
}

/// One end. It is itself a handle, which can be sent to the process that is to use it.
pub struct Channel(UnixStream);

impl Channel {
    pub fn pair() -> io::Result<(Self, Self)> {
        UnixStream::pair().map(|(one, other)| (Self(one), Self(other)))
    }

    pub fn split(self, limits: MessageLimits) -> (Sender, Receiver) {
        let socket = Arc::new(self.0);
        let handles = limits.takes_handles.then(VecDeque::new);
        let source = BufReader::new(Source { socket: socket.clone(), handles, is_eager: false });
        (Sender { socket, buffer: Mutex::default() }, Receiver { source, limits, head: Vec::new() })
    }
}

impl From<OwnedFd> for Channel {
    fn from(handle: OwnedFd) -> Self {
        Self(handle.into())
    }
}

impl From<Channel> for OwnedFd {
    fn from(channel: Channel) -> Self {
        channel.0.into()
    }
}

impl AsFd for Channel {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// Any thread may send. It blocks while the other end does not read.
pub struct Sender {
    socket: Arc<UnixStream>,
    /// Kept, so that a message in every frame allocates nothing.
    buffer: Mutex<Vec<u8>>,
}

impl Sender {
    pub fn send(&self, head: &impl Serialize) -> io::Result<()> {
        self.send_with(head, &[], &[])
    }

    pub fn send_with(
        &self,
        head: &impl Serialize,
        body: &[u8],
        handles: &[BorrowedFd],
    ) -> io::Result<()> {
        let mut buffer = self.buffer.lock();
        encode(&mut buffer, head, body.len(), handles.len())?;
        let mut space = [MaybeUninit::uninit(); CONTROL_BYTES];
        let mut control = SendAncillaryBuffer::new(&mut space);
        if !handles.is_empty() && !control.push(SendAncillaryMessage::ScmRights(handles)) {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        let mut parts = &mut [IoSlice::new(&buffer), IoSlice::new(body)][..];
        while !parts.is_empty() {
            let sent =
                retry_on_intr(|| sendmsg(&*self.socket, parts, &mut control, SendFlags::empty()))?;
            control.clear();
            IoSlice::advance_slices(&mut parts, sent);
        }
        Ok(())
    }

    /// Ends the channel at both ends, and so frees every thread that is blocked on it.
    pub fn close(&self) {
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

/// Puts in `buffer` all of a message that comes before its body.
pub fn encode(
    buffer: &mut Vec<u8>,
    head: &impl Serialize,
    body_bytes: usize,
    handles: usize,
) -> io::Result<()> {
    buffer.clear();
    buffer.resize(HEADER_BYTES, 0);
    postcard::to_io(head, &mut *buffer).map_err(io::Error::other)?;
    let counts = [buffer.len() - HEADER_BYTES, body_bytes, handles];
    for (word, count) in buffer.as_chunks_mut().0.iter_mut().zip(counts) {
        *word = u32::try_from(count).map_err(io::Error::other)?.to_le_bytes();
    }
    Ok(())
}

pub struct Receiver {
    source: BufReader<Source>,
    limits: MessageLimits,
    head: Vec<u8>,
}

impl Receiver {
    /// For requests that come in bursts, and their replies: it looks again for a moment before it
    /// sleeps, which spares most of a round trip's time.
    pub fn eager(mut self) -> Self {
        self.source.get_mut().is_eager = true;
        self
    }

    /// Blocks. After an error the channel is of no more use.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Result<Message<T>, ReceiveError> {
        let (head, body, count) = decode(&mut self.source, self.limits, &mut self.head)?;
        let handles = match &mut self.source.get_mut().handles {
            _ if count == 0 => Vec::new(),
            Some(arrived) if count <= arrived.len() => arrived.drain(..count).collect(),
            _ => return Err(ReceiveError::Garbled),
        };
        Ok(Message { head, body, handles })
    }
}

/// The next message's head, its body, and how many handles it says that it has. Memory grows only as
/// bytes arrive, whatever length is claimed.
pub fn decode<T: DeserializeOwned>(
    source: &mut impl BufRead,
    limits: MessageLimits,
    scratch: &mut Vec<u8>,
) -> Result<(T, Vec<u8>, usize), ReceiveError> {
    let mut header = [[0; 4]; 3];
    source.read_exact(header.as_flattened_mut())?;
    let [head_bytes, body_bytes, handles] = header.map(u32::from_le_bytes);
    if head_bytes > limits.head_bytes || body_bytes > limits.body_bytes {
        return Err(ReceiveError::TooLarge);
    }
    let mut read = |length: u32, into: &mut Vec<u8>| {
        let count = source.by_ref().take(length.into()).read_to_end(into)?;
        if count == length as usize { Ok(()) } else { Err(ReceiveError::Closed) }
    };
    scratch.clear();
    read(head_bytes, scratch)?;
    let Ok((head, [])) = postcard::take_from_bytes(scratch) else {
        return Err(ReceiveError::Garbled);
    };
    let mut body = Vec::new();
    read(body_bytes, &mut body)?;
    Ok((head, body, handles as usize))
}

/// The socket's bytes. Handles come with the first byte of their message, and wait here for it.
struct Source {
    socket: Arc<UnixStream>,
    /// With `None`, the system closes whatever handles are sent.
    handles: Option<VecDeque<OwnedFd>>,
    is_eager: bool,
}

impl Read for Source {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let started = Instant::now();
        while self.is_eager && started.elapsed() < EAGERNESS {
            match self.receive(into, RecvFlags::DONTWAIT) {
                Err(Errno::AGAIN) => thread::yield_now(),
                received => return Ok(received?),
            }
        }
        Ok(self.receive(into, RecvFlags::empty())?)
    }
}

impl Source {
    fn receive(&mut self, into: &mut [u8], flags: RecvFlags) -> Result<usize, Errno> {
        let Some(handles) = &mut self.handles else {
            return Ok(recv(&*self.socket, into, flags)?.0);
        };
        let mut space = [MaybeUninit::uninit(); CONTROL_BYTES];
        let mut control = RecvAncillaryBuffer::new(&mut space);
        let received = recvmsg(&*self.socket, &mut [IoSliceMut::new(into)], &mut control, flags)?;
        for message in control.drain() {
            if let RecvAncillaryMessage::ScmRights(arrived) = message {
                handles.extend(arrived);
            }
        }
        Ok(received.bytes)
    }
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::io::Write;
    use std::os::unix::fs::FileExt;

    use super::*;

    const STRICT: MessageLimits =
        MessageLimits { head_bytes: 64, body_bytes: 64, takes_handles: false };

    fn ends(limits: MessageLimits) -> (Sender, Receiver) {
        let (one, other) = Channel::pair().unwrap();
        (one.split(limits).0, other.split(limits).1)
    }

    #[test]
    fn each_message_gets_its_own_body_and_handles() {
        let (sender, mut receiver) = ends(MessageLimits::NONE);
        let send = move || {
            for number in 0..50_u8 {
                let mut file = tempfile::tempfile().unwrap();
                file.write_all(&[number]).unwrap();
                let handles = vec![file.as_fd(); usize::from(number % 3)];
                let body = vec![number; usize::from(number % 7) * 100_000];
                sender.send_with(&number, &body, &handles).unwrap();
            }
        };
        std::thread::spawn(send);
        for number in 0..50_u8 {
            let Message { head, body, handles } = receiver.receive::<u8>().unwrap();
            assert_eq!((head, handles.len()), (number, usize::from(number % 3)));
            assert!(body == vec![number; usize::from(number % 7) * 100_000]);
            for handle in handles {
                let mut byte = [0];
                File::from(handle).read_exact_at(&mut byte, 0).unwrap();
                assert_eq!(byte, [number]);
            }
        }
        assert!(matches!(receiver.receive::<u8>(), Err(ReceiveError::Closed)));
    }

    #[test]
    fn a_message_past_a_limit_or_of_another_type_is_refused() {
        let refusal = |send: &dyn Fn(&Sender) -> io::Result<()>| {
            let (sender, mut receiver) = ends(STRICT);
            send(&sender).unwrap();
            receiver.receive::<String>().err().unwrap()
        };
        assert!(matches!(refusal(&|to| to.send(&"x".repeat(64))), ReceiveError::TooLarge));
        assert!(matches!(refusal(&|to| to.send_with(&"", &[0; 65], &[])), ReceiveError::TooLarge));
        assert!(matches!(refusal(&|to| to.send(&("x", 1))), ReceiveError::Garbled));
        let handle = refusal(&|to| to.send_with(&"", &[], &[io::stdin().as_fd()]));
        assert!(matches!(handle, ReceiveError::Garbled));
    }
}
