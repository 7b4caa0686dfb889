//! JSON values passed between a game and whatever hosts it.

use std::fmt::Write;

use serde::de::IgnoredAny;

use super::Game;
use crate::Stop;
pub use crate::abi::MAX_MESSAGE_BYTES;
use crate::input::Event;

pub const INBOX_CAPACITY: usize = 16;

/// Whatever hosts the game.
pub trait MessageHost: Send + Sync {
    /// Passes a message on. A host that has no room for it gives [`Stop::Park`], and calls the waker
    /// when it has. It gives no other error: a game must not depend on being heard.
    fn send(&self, message: &Message) -> Result<(), Stop>;

    /// The game has taken a message, so [`Game::deliver_message`] has room for another.
    fn inbox_has_room(&self);
}

/// One JSON value, as text with no control character: it fits on a line and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(String);

#[derive(Debug, thiserror::Error)]
pub enum MessageError {
    #[error("it is longer than {MAX_MESSAGE_BYTES} bytes; send it in parts")]
    TooLong,
    #[error("it is not JSON ({0}); plain text needs quotes around it")]
    NotJson(#[from] serde_json::Error),
}

impl Message {
    pub fn parse(json: &str) -> Result<Self, MessageError> {
        serde_json::from_slice::<IgnoredAny>(json.as_bytes())?;
        let mut line = String::with_capacity(json.len());
        for character in json.trim().chars() {
            match character {
                // Valid JSON has these only between tokens, and the other controls only in strings.
                '\t' | '\n' | '\r' => line.push(' '),
                _ if character.is_control() => _ = write!(line, "\\u{:04x}", u32::from(character)),
                _ => line.push(character),
            }
        }
        if line.len() > MAX_MESSAGE_BYTES {
            return Err(MessageError::TooLong);
        }
        Ok(Self(line))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn into_string(self) -> String {
        self.0
    }
}

/// Gives the message back, to be delivered after [`MessageHost::inbox_has_room`].
#[derive(Debug)]
pub struct InboxFull(pub Message);

impl Game {
    pub fn deliver_message(&self, message: Message) -> Result<(), InboxFull> {
        let mut inbox = self.media.inbox.lock();
        if inbox.len() == INBOX_CAPACITY {
            return Err(InboxFull(message));
        }
        inbox.push_back(message);
        drop(inbox);
        self.events().push(Event::Message);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_becomes_one_printable_line_with_the_same_value() {
        let json = "{\r\n\t\"a\": \"\u{9b}2J\u{7f}é\",\n \"b\": 1.10}\n";
        let line = Message::parse(json).unwrap().0;
        assert_eq!(line, r#"{   "a": "\u009b2J\u007fé",  "b": 1.10}"#);
        let value = |text| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(value(&line), value(json));
    }

    #[test]
    fn only_one_json_value_is_a_message() {
        for text in ["", "hello", "1\n2", "\"\u{1b}[2J\"", "\"a\nb\"", &"[".repeat(1 << 20)] {
            assert!(Message::parse(text).is_err(), "{text:.20}");
        }
    }
}
