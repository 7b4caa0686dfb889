//! A message with buttons, which the player draws over the game.

use serde::{Deserialize, Serialize};

use crate::text::is_unprintable;
use crate::{Errno, GuestMemory};

const MAX_BUTTONS: u32 = 8;
const MAX_LINE_BYTES: usize = 1024;
const MAX_TEXT_BYTES: usize = 16 << 10;

/// Its texts are free of control characters, but for line feeds in `text`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dialog {
    pub title: String,
    pub text: String,
    /// From left to right; at least one.
    pub buttons: Vec<String>,
    /// The button that Enter presses at first.
    pub default: usize,
}

impl Dialog {
    /// Reads a `bb_sys_dialog`. It may be a failing game's last words, so bad UTF-8 is still shown.
    pub(crate) fn read(memory: &dyn GuestMemory, address: u32) -> Result<Self, Errno> {
        let read = |address, length, limit, kept: &[char]| -> Result<String, Errno> {
            let bytes = memory.bytes(address, length, limit)?;
            let is_unwanted = |character| is_unprintable(character) && !kept.contains(&character);
            Ok(String::from_utf8_lossy(&bytes).replace(is_unwanted, " "))
        };
        let [title, title_length, text, text_length, labels, count, default] =
            memory.words(address)?;
        if count > MAX_BUTTONS || default >= count {
            return Err(Errno::Invalid);
        }
        memory.check(labels, 8 * u64::from(count))?;
        let label = |index: u32| {
            let [label, length] = memory.words(labels + 8 * index)?;
            read(label, length, MAX_LINE_BYTES, &[])
        };
        Ok(Self {
            title: read(title, title_length, MAX_LINE_BYTES, &[])?,
            text: read(text, text_length, MAX_TEXT_BYTES, &['\n'])?,
            buttons: (0..count).map(label).collect::<Result<_, _>>()?,
            default: default as usize,
        })
    }
}
