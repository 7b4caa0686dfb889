//! A message with buttons, which the player draws over the game.

use serde::{Deserialize, Serialize};

use crate::abi::{
    DIALOG_BUTTONS, DIALOG_LINE_BYTES, DIALOG_TEXT_BYTES, Encode, SysDialog, SysText,
};
use crate::text::is_unprintable;
use crate::{Errno, GuestMemory};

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
    pub(super) fn is_valid(&self) -> bool {
        let fits = |text: &str, limit| text.chars().count() <= limit;
        let mut lines = self.buttons.iter().chain([&self.title]);
        self.default < self.buttons.len()
            && self.buttons.len() <= DIALOG_BUTTONS as usize
            && lines.all(|line| fits(line, DIALOG_LINE_BYTES) && !line.contains(is_unprintable))
            && fits(&self.text, DIALOG_TEXT_BYTES)
            && !self.text.split('\n').any(|line| line.contains(is_unprintable))
    }

    /// Reads a `bb_sys_dialog`. It may be a failing game's last words, so bad UTF-8 is still shown.
    pub(crate) fn read(memory: &dyn GuestMemory, address: u32) -> Result<Self, Errno> {
        let read = |text: SysText, limit, kept: &[char]| -> Result<String, Errno> {
            let bytes = memory.bytes(text.bytes, text.length, limit)?;
            let is_unwanted = |character| is_unprintable(character) && !kept.contains(&character);
            Ok(String::from_utf8_lossy(&bytes).replace(is_unwanted, " "))
        };
        let SysDialog { title, text, buttons, button_count: count, default_button: default } =
            memory.read(address)?;
        if count > DIALOG_BUTTONS || default >= count {
            return Err(Errno::Invalid);
        }
        memory.check(buttons, (count * SysText::SIZE).into())?;
        let label =
            |index| read(memory.read(buttons + index * SysText::SIZE)?, DIALOG_LINE_BYTES, &[]);
        Ok(Self {
            title: read(title, DIALOG_LINE_BYTES, &[])?,
            text: read(text, DIALOG_TEXT_BYTES, &['\n'])?,
            buttons: (0..count).map(label).collect::<Result<_, _>>()?,
            default: default as usize,
        })
    }
}
