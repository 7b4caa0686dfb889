//! The game's end of a channel to the player. If the player has gone, the process exits.

use std::process::exit;

use brinebox_sandbox::Channel;
use brinebox_sandbox::channel::{Message, MessageLimits, Receiver, Sender};
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Client {
    sender: Sender,
    /// Held from a request to its reply, so that each thread reads its own.
    receiver: Mutex<Receiver>,
}

impl Client {
    pub fn new(channel: Channel) -> Self {
        let (sender, receiver) = channel.split(MessageLimits::NONE);
        Self { sender, receiver: receiver.eager().into() }
    }

    /// For a request that has no reply.
    pub fn post(&self, request: &impl Serialize) {
        self.post_with(request, &[]);
    }

    pub fn post_with(&self, request: &impl Serialize, body: &[u8]) {
        self.sender.send_with(request, body, &[]).unwrap_or_else(|_| exit(1));
    }

    pub fn call<T: DeserializeOwned>(&self, request: &impl Serialize) -> T {
        self.exchange(request, &[]).head
    }

    /// As [`Self::call`], with bodies and handles.
    pub fn exchange<T: DeserializeOwned>(
        &self,
        request: &impl Serialize,
        body: &[u8],
    ) -> Message<T> {
        let mut receiver = self.receiver.lock();
        self.post_with(request, body);
        receiver.receive().unwrap_or_else(|_| exit(1))
    }

    /// Posts the last request, and waits to be ended. If it left at once, the player could find the
    /// channel broken, as it answers another thread, before it has read that request.
    pub fn conclude(&self, request: &impl Serialize) -> ! {
        self.post(request);
        loop {
            self.receive::<()>();
        }
    }

    pub fn receive<T: DeserializeOwned>(&self) -> Message<T> {
        self.receiver.lock().receive().unwrap_or_else(|_| exit(1))
    }
}
