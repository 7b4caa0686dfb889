//! JSON values passed between a game and whatever hosts it.

use std::collections::VecDeque;
use std::fmt::Write;

use serde::de::IgnoredAny;

use super::Event;
use crate::{Call, Errno, Game, Stop};

pub const MAX_MESSAGE_BYTES: usize = 1 << 20;
const INBOX_CAPACITY: usize = 16;

/// Whatever hosts the game.
pub trait MessageHost: Send + Sync {
    /// Passes a message on. A host that has no room for it gives [`Stop::Park`], and rings the bell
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
        serde_json::from_str::<IgnoredAny>(json)?;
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
}

pub(super) type Inbox = VecDeque<Message>;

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

pub(super) fn message_send(call: &mut Call, text: u32, length: u32) -> Result<(), Stop> {
    let text = call.memory.text(text, length, MAX_MESSAGE_BYTES)?;
    let message = Message::parse(&text).map_err(|error| {
        tracing::warn!("refused a message from the game: {error}");
        match error {
            MessageError::TooLong => Errno::MessageSize,
            MessageError::NotJson(_) => Errno::Invalid,
        }
    })?;
    call.game.media.backends.host.as_ref().map_or(Ok(()), |host| host.send(&message))
}

/// Gives `EAGAIN` with none waiting. One that does not fit stays, and gives its length and `ERANGE`.
pub(super) fn message_receive(
    call: &mut Call,
    buffer: u32,
    capacity: u32,
    length: u32,
) -> Result<(), Stop> {
    call.memory.check(buffer, capacity.into())?;
    call.memory.check(length, 4)?;
    let game = call.game;
    match game.tape.through("messages", || Ok(take(game, capacity)?))? {
        Ok(text) => {
            call.memory.copy_in(buffer, text.as_bytes())?;
            Ok(call.memory.put_u32(length, text.len() as u32)?)
        }
        Err(needed) => {
            call.memory.put_u32(length, needed)?;
            Err(Errno::Range.into())
        }
    }
}

/// The next message, or else the capacity that it needs.
fn take(game: &Game, capacity: u32) -> Result<Result<String, u32>, Errno> {
    let mut inbox = game.media.inbox.lock();
    let needed = inbox.front().ok_or(Errno::Again)?.0.len() as u32;
    let Some(message) = inbox.pop_front_if(|_| needed <= capacity) else { return Ok(Err(needed)) };
    let has_more = !inbox.is_empty();
    drop(inbox);
    // For a game that takes one message for each event.
    if has_more {
        game.events().push(Event::Message);
    }
    if let Some(host) = &game.media.backends.host {
        host.inbox_has_room();
    }
    Ok(Ok(message.0))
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
