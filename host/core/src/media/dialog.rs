//! A message with buttons, which the player draws over the game.

use serde::{Deserialize, Serialize};

use super::{Cursor, Pointer, WindowRequest};
use crate::text::is_unprintable;
use crate::{Call, Errno, Game, GuestMemory, Stop};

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

#[derive(Default)]
pub(super) enum State {
    #[default]
    Closed,
    Open {
        buttons: usize,
    },
    Answered(Option<usize>),
}

impl Dialog {
    /// Reads a `bb_sys_dialog`. It may be a failing game's last words, so bad UTF-8 is still shown.
    fn read(memory: &dyn GuestMemory, address: u32) -> Result<Self, Errno> {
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

    /// With nobody there, the log gets the message and the game gets the default.
    pub fn answer_unseen(&self, game: &Game) {
        let Self { title, text, buttons, default } = self;
        let (text, button) = (text.replace('\n', " "), &buttons[*default]);
        tracing::warn!("the game says \"{title}: {text}\"; with no window, {button} is pressed");
        game.answer_dialog(Some(*default));
    }
}

impl Game {
    /// `None` if the person closed it without choosing.
    pub fn answer_dialog(&self, choice: Option<usize>) {
        let state = &mut *self.media.dialog.lock();
        if let State::Open { buttons } = *state {
            *state = State::Answered(choice.filter(|&choice| choice < buttons));
        }
        self.bell.ring();
    }
}

/// Writes the number of the button that was chosen, or -1. A request to quit closes the dialog.
pub(super) fn dialog_show(call: &mut Call, dialog: u32, choice: u32) -> Result<(), Stop> {
    call.memory.check(choice, 4)?;
    let game = call.game;
    let chosen = game.tape.through("dialog", || {
        if call.attempt.step == 0 {
            open(game, Dialog::read(&*call.memory, dialog)?)?;
            call.attempt.step = 1;
        }
        let is_quitting = game.media.events.lock().is_quitting();
        let answer = match *game.media.dialog.lock() {
            State::Answered(answer) => Some(answer),
            _ => is_quitting.then_some(None),
        };
        let answer = answer.ok_or_else(|| call.idle(None))?;
        close(game);
        Ok(answer.map_or(u32::MAX, |button| button as u32))
    })?;
    Ok(call.memory.put_u32(choice, chosen)?)
}

fn open(game: &Game, dialog: Dialog) -> Result<(), Errno> {
    let _one_request_at_a_time = game.media.video.lock();
    match &mut *game.media.dialog.lock() {
        state @ State::Closed => *state = State::Open { buttons: dialog.buttons.len() },
        _ => return Err(Errno::Busy),
    }
    show(game, Some(dialog), Pointer::Visible, Cursor::default());
    Ok(())
}

fn close(game: &Game) {
    let video = game.media.video.lock();
    show(game, None, video.pointer, video.cursor.clone());
    *game.media.dialog.lock() = State::Closed;
}

fn show(game: &Game, dialog: Option<Dialog>, pointer: Pointer, cursor: Cursor) {
    let display = &game.media.backends.display;
    display.request(game, WindowRequest::Dialog(dialog));
    display.request(game, WindowRequest::Pointer(pointer));
    display.request(game, WindowRequest::Cursor(cursor));
}
