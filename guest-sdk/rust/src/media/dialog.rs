use std::io;

use crate::sys::{self, check};

/// A message with buttons, which the player shows over the game.
///
/// ```no_run
/// use brinebox_sdk::Dialog;
///
/// let buttons = &["Start again", "Go on"];
/// let dialog = Dialog { title: "Saved game", text: "Go on from level 3?", buttons, default: 1 };
/// let starts_again = dialog.show()? == Some(0);
/// # std::io::Result::Ok(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Dialog<'a> {
    /// At most 1024 bytes, as is each button's label.
    pub title: &'a str,
    /// At most 16 KiB. It may have line feeds.
    pub text: &'a str,
    /// From one to eight labels, from left to right.
    pub buttons: &'a [&'a str],
    /// The button that Enter presses, and that is chosen when there is no window.
    pub default: usize,
}

impl Dialog<'_> {
    /// Waits for the index of the button that is pressed: `None` after Escape or a request to quit.
    /// It needs no open [`Surface`](crate::Surface).
    pub fn show(&self) -> io::Result<Option<usize>> {
        let raw = |text: &str| sys::SysText { bytes: text.as_ptr(), length: text.len() };
        let buttons: Vec<_> = self.buttons.iter().copied().map(raw).collect();
        let dialog = sys::SysDialog {
            title: raw(self.title),
            text: raw(self.text),
            buttons: buttons.as_ptr(),
            button_count: buttons.len() as u32,
            default_button: self.default as u32,
        };
        let mut choice = 0;
        check(sys::dialog_show(&dialog, &mut choice))?;
        Ok(choice.try_into().ok())
    }
}
