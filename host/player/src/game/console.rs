//! The game's standard streams and messages, which the player reads and writes for it.

use std::io;
use std::sync::Arc;

use brinebox_core::Stop;
use brinebox_core::media::{Message, MessageHost};
use brinebox_core::platform::{Console, Stream};
use brinebox_sandbox::Channel;

use super::Client;
use crate::protocol::{MAX_PIECE_BYTES, Output, Request, Start};

pub struct RemoteConsole {
    player: Arc<Client>,
    output: Client,
    terminals: Vec<Stream>,
}

impl RemoteConsole {
    pub fn new(player: Arc<Client>, output: Channel, start: &Start) -> Self {
        Self { player, output: Client::new(output), terminals: start.terminals.clone() }
    }

    fn output(&self, output: Output, bytes: &[u8]) -> io::Result<()> {
        let written: Result<(), Option<i32>> = self.output.exchange(&output, bytes).head;
        written
            .map_err(|code| code.map_or(io::ErrorKind::Other.into(), io::Error::from_raw_os_error))
    }
}

impl Console for RemoteConsole {
    fn is_terminal(&self, stream: Stream) -> bool {
        self.terminals.contains(&stream)
    }

    fn write(&self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        bytes.chunks(MAX_PIECE_BYTES).try_for_each(|it| self.output(Output::Standard(stream), it))
    }

    fn read(&self, limit: usize) -> Option<Vec<u8>> {
        let limit = limit.min(MAX_PIECE_BYTES) as u32;
        let reply = self.player.exchange::<Option<()>>(&Request::ReadInput { limit }, &[]);
        reply.head.map(|()| reply.body)
    }

    fn can_read(&self) -> bool {
        self.player.call(&Request::CanReadInput)
    }
}

impl MessageHost for RemoteConsole {
    fn send(&self, message: &Message) -> Result<(), Stop> {
        let _ = self.output(Output::Message, message.as_str().as_bytes());
        Ok(())
    }

    fn inbox_has_room(&self) {
        self.player.post(&Request::InboxHasRoom);
    }
}
