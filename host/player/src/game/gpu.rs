//! What the game's OpenGL needs of the player. The commands themselves go straight to the gpu process.

use std::sync::Arc;

use brinebox_gpu::{GamesEnd, Player, cannot_start};
use brinebox_sandbox::SharedMemory;

use super::Client;
use super::display::RemoteDisplay;
use crate::protocol::{GpuRequest, Request};

pub struct GpuClient {
    pub player: Arc<Client>,
    pub display: Arc<RemoteDisplay>,
    pub offers_card: bool,
}

impl Player for GpuClient {
    fn start_gpu(&self) -> Result<GamesEnd, String> {
        let reply =
            self.player.exchange::<Result<(), String>>(&Request::Gpu(GpuRequest::Start), &[]);
        reply.head?;
        let [channel, commands] =
            reply.handles.try_into().or(Err("the game's process has too many files open"))?;
        let commands = SharedMemory::map(commands).map_err(cannot_start)?;
        Ok(GamesEnd { channel: channel.into(), commands })
    }

    fn end_gpu(&self) -> String {
        self.player.call(&Request::Gpu(GpuRequest::End))
    }

    fn offers_card(&self) -> bool {
        self.offers_card
    }

    fn frame_published(&self) {
        self.display.frame_published();
    }

    fn looks_at_every_frame(&self) -> bool {
        self.display.takes_digests()
    }
}
