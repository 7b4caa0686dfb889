//! A game's messages as JSON Lines, in files or pipes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};

use brinebox_core::media::{MAX_MESSAGE_BYTES, Message, MessageError};

/// Where the game's messages go, if anywhere.
pub struct MessageFile(pub Option<File>);

impl MessageFile {
    /// Like standard output, it holds the game up while a pipe is full.
    pub fn write(&mut self, message: &Message) {
        if let Some(file) = &mut self.0
            && let Err(error) = file.write_all(format!("{}\n", message.as_str()).as_bytes())
        {
            tracing::warn!("dropping the game's messages: cannot write --messages-out: {error}");
            self.0 = None;
        }
    }
}

/// Reads no faster than `deliver` takes the messages.
pub fn read_messages(input: File, deliver: impl FnMut(Message)) {
    if let Err(error) = read_lines(input, deliver) {
        tracing::warn!("the game gets no more messages: cannot read --messages-in: {error}");
    }
}

fn read_lines(input: impl Read, mut deliver: impl FnMut(Message)) -> io::Result<()> {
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
