//! A game's messages as JSON Lines, in files or pipes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;

use brinebox_core::media::{InboxFull, MAX_MESSAGE_BYTES, Message, MessageError, MessageHost};
use brinebox_core::{Game, Stop};
use parking_lot::{Condvar, Mutex};

pub struct JsonLines {
    output: Mutex<Option<File>>,
    delivering: Mutex<()>,
    room: Condvar,
}

impl JsonLines {
    pub fn new(output: Option<File>) -> Self {
        Self { output: Mutex::new(output), delivering: Mutex::new(()), room: Condvar::new() }
    }

    /// Starts a thread that reads `input` no faster than the game takes its messages.
    pub fn feed(self: Arc<Self>, input: File, game: Arc<Game>) -> io::Result<()> {
        let feed = move || {
            if let Err(error) = read_messages(input, |message| self.deliver(&game, message)) {
                tracing::warn!(
                    "the game gets no more messages: cannot read --messages-in: {error}"
                );
            }
        };
        std::thread::Builder::new().name("messages".into()).spawn(feed).map(drop)
    }

    fn deliver(&self, game: &Game, mut message: Message) {
        let mut delivering = self.delivering.lock();
        while let Err(InboxFull(refused)) = game.deliver_message(message) {
            message = refused;
            self.room.wait(&mut delivering);
        }
    }
}

impl MessageHost for JsonLines {
    /// Like standard output, it holds the game up while a pipe is full.
    fn send(&self, message: &Message) -> Result<(), Stop> {
        let mut output = self.output.lock();
        if let Some(file) = &mut *output
            && let Err(error) = file.write_all(format!("{}\n", message.as_str()).as_bytes())
        {
            tracing::warn!("dropping the game's messages: cannot write --messages-out: {error}");
            *output = None;
        }
        Ok(())
    }

    fn inbox_has_room(&self) {
        let _delivering = self.delivering.lock();
        self.room.notify_one();
    }
}

fn read_messages(input: impl Read, mut deliver: impl FnMut(Message)) -> io::Result<()> {
    /// With room for a byte order mark and a line ending.
    const MAX_LINE_BYTES: usize = MAX_MESSAGE_BYTES + 8;

    let (mut input, mut line) = (BufReader::new(input), Vec::new());
    for number in 1u64.. {
        line.clear();
        if (&mut input).take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let skip = |reason: &dyn std::fmt::Display| {
            tracing::warn!("skipped line {number} of --messages-in: {reason}");
        };
        if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            skip(&MessageError::TooLong);
            input.skip_until(b'\n')?;
            continue;
        }
        match str::from_utf8(&line).map(|text| text.trim_start_matches('\u{feff}').trim()) {
            Ok("") => {}
            Ok(text) => Message::parse(text).map_or_else(|error| skip(&error), &mut deliver),
            Err(_) => skip(&"it is not UTF-8; save the file in that encoding"),
        }
    }
    Ok(())
}
