use std::collections::VecDeque;

use brinebox_core::media::{InboxFull, Message, MessageHost};
use brinebox_core::{Game, Stop};
use parking_lot::Mutex;

use crate::page::{self, PageUpdate};
use crate::tasks;

/// The page's messages that the game's inbox has had no room for.
#[derive(Default)]
pub struct Messages(Mutex<VecDeque<Message>>);

impl Messages {
    pub fn queue(&self, json: &str) {
        match Message::parse(json) {
            Ok(message) => self.0.lock().push_back(message),
            Err(error) => tracing::warn!("refused a message for the game: {error}"),
        }
    }

    pub fn deliver(&self, game: &Game) {
        let mut waiting = self.0.lock();
        while let Some(message) = waiting.pop_front() {
            if let Err(InboxFull(message)) = game.deliver_message(message) {
                return waiting.push_front(message);
            }
        }
    }
}

impl MessageHost for Messages {
    /// A page that falls behind holds up the game's next call.
    fn send(&self, message: &Message) -> Result<(), Stop> {
        page::tell(PageUpdate::Message(message.as_str()));
        Ok(())
    }

    fn inbox_has_room(&self) {
        if !self.0.lock().is_empty() {
            tasks::wake();
        }
    }
}
