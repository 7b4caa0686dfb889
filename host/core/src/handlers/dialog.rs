//! Asking the person.

use crate::game::DialogState;
use crate::video::{Cursor, Dialog, Pointer, WindowRequest};
use crate::{Call, Errno, Game, Stop};

/// Writes the number of the button that was chosen, or -1. A request to quit closes the dialog.
pub fn dialog_show(call: &mut Call, dialog: u32, choice: u32) -> Result<(), Stop> {
    call.memory.check(choice, 4)?;
    let game = call.game;
    let chosen = game.recorder.through("dialog", || {
        if call.attempt.step == 0 {
            open(game, Dialog::read(&*call.memory, dialog)?)?;
            call.attempt.step = 1;
        }
        let is_quitting = game.media.events.lock().is_quitting();
        let answer = match *game.media.dialog.lock() {
            DialogState::Answered(answer) => Some(answer),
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
        state @ DialogState::Closed => *state = DialogState::Open { buttons: dialog.buttons.len() },
        _ => return Err(Errno::Busy),
    }
    show(game, Some(dialog), Pointer::Visible, Cursor::default());
    Ok(())
}

fn close(game: &Game) {
    let video = game.media.video.lock();
    show(game, None, video.pointer, video.cursor.clone());
    *game.media.dialog.lock() = DialogState::Closed;
}

fn show(game: &Game, dialog: Option<Dialog>, pointer: Pointer, cursor: Cursor) {
    let display = &game.media.backends.display;
    display.request(game, WindowRequest::Dialog(dialog));
    display.request(game, WindowRequest::Pointer(pointer));
    display.request(game, WindowRequest::Cursor(cursor));
}
