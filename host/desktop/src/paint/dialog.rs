//! A game's dialog, as the window shows it.

use brinebox_core::media::Dialog;

use super::canvas::{Canvas, Corners, encloses, shortened, text_width};
use super::{ACCENT, BACKDROP, FAINT, TEXT, TRACK};

const WIDTH: i32 = 300;
const MARGIN: i32 = 10;
const BUTTON_HEIGHT: i32 = 18;
const GAP: i32 = 6;

pub(crate) struct DialogView {
    pub dialog: Dialog,
    /// The button that Enter presses.
    pub focus: usize,
    /// How many lines of the text are out of sight above.
    pub scroll: i32,
    /// The first and last corners of each button, in the window's pixels, as last drawn.
    buttons: Vec<Corners>,
}

impl DialogView {
    pub fn new(dialog: Dialog) -> Self {
        Self { focus: dialog.default, dialog, scroll: 0, buttons: Vec::new() }
    }

    pub fn button_at(&self, point: [f64; 2]) -> Option<usize> {
        self.buttons.iter().position(|&corners| encloses(corners, point))
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let [room_across, room_down] = canvas.size();
        let width = WIDTH.min(room_across - 8) - 2 * MARGIN;
        let lines = wrapped(&self.dialog.text, width);
        let (buttons, buttons_height) = lay_out(&self.dialog.buttons, width);
        let heading_height =
            if self.dialog.title.is_empty() { 0 } else { Canvas::LINE_HEIGHT + GAP };
        let besides_text = heading_height + GAP + buttons_height + 2 * MARGIN;
        let fitting = ((room_down - 8 - besides_text) / Canvas::LINE_HEIGHT).max(1);
        let (all, shown) = (lines.len() as i32, fitting.min(lines.len() as i32));
        self.scroll = self.scroll.clamp(0, all - shown);

        let height = besides_text + shown * Canvas::LINE_HEIGHT;
        let (left, top) = ((room_across - width) / 2, (room_down - height) / 2);
        canvas.panel([0, 0], [room_across + 1, room_down + 1]);
        canvas.fill([left - MARGIN - 1, top - 1], [width + 2 * MARGIN + 2, height + 2], TRACK);
        canvas.fill([left - MARGIN, top], [width + 2 * MARGIN, height], BACKDROP);
        canvas.text([left, top + MARGIN], &shortened(&self.dialog.title, width), ACCENT);

        let text_top = top + MARGIN + heading_height;
        for (row, line) in (0..shown).zip(&lines[self.scroll as usize..]) {
            canvas.text([left, text_top + row * Canvas::LINE_HEIGHT], line, TEXT);
        }
        let text_height = shown * Canvas::LINE_HEIGHT;
        if shown < all {
            let bar = [left + width + 4, text_top + text_height * self.scroll / all];
            canvas.fill(bar, [2, (text_height * shown / all).max(2)], FAINT);
        }

        self.buttons.clear();
        for (index, Button { at: [x, y], width, label }) in buttons.into_iter().enumerate() {
            let [x, y] = [left + x, text_top + text_height + GAP + y];
            let (ground, ink) =
                if index == self.focus { (ACCENT, BACKDROP) } else { (TRACK, TEXT) };
            canvas.fill([x, y], [width, BUTTON_HEIGHT], ground);
            canvas.text([x + (width - text_width(&label)) / 2, y + 5], &label, ink);
            self.buttons.push([[x, y], [x + width, y + BUTTON_HEIGHT]].map(|at| canvas.pixel(at)));
        }
    }
}

struct Button {
    at: [i32; 2],
    width: i32,
    label: String,
}

/// In rows that end at the right. It also gives their height.
fn lay_out(labels: &[String], room: i32) -> (Vec<Button>, i32) {
    let mut buttons: Vec<Button> = Vec::new();
    let mut y = 0;
    for label in labels {
        let label = shortened(label, room - 2 * GAP);
        let width = (text_width(&label) + 2 * GAP).max(40);
        let row_start = buttons.iter().find(|button| button.at[1] == y).map(|first| first.at[0]);
        if row_start.is_some_and(|start| start < width + GAP) {
            y += BUTTON_HEIGHT + GAP;
        }
        for earlier in buttons.iter_mut().filter(|button| button.at[1] == y) {
            earlier.at[0] -= width + GAP;
        }
        buttons.push(Button { at: [room - width, y], width, label });
    }
    (buttons, y + BUTTON_HEIGHT)
}

/// Breaks at spaces, and within a word that is too long for a line.
pub(crate) fn wrapped(text: &str, room: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.trim_end().split('\n') {
        let (mut line, mut used) = (String::new(), 0);
        for word in paragraph.split_inclusive(' ') {
            let mut needed = text_width(word.trim_end());
            for character in word.chars() {
                let width = text_width(character.encode_utf8(&mut [0; 4]));
                if used > 0 && character != ' ' && used + needed.max(width) > room {
                    lines.push(std::mem::take(&mut line));
                    used = 0;
                }
                line.push(character);
                (used, needed) = (used + width, 0);
            }
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use brinebox_core::media::{Size, WindowSize};

    use super::*;

    #[test]
    fn text_breaks_at_spaces_and_within_long_words() {
        let lines = wrapped("11 22 333\n\n4444444444\n", text_width("11 22 3"));
        assert_eq!(lines, ["11 22 ", "333", "", "444444", "4444"]);
    }

    #[test]
    fn any_dialog_can_be_drawn_in_any_window() {
        let long = "word ".repeat(200);
        let dialog =
            Dialog { title: long.clone(), text: long.clone(), buttons: vec![long; 8], default: 7 };
        for side in [1, 7, 30, 120, 900] {
            let window = WindowSize { pixels: Size { width: side, height: side }, scale: 1.0 };
            let mut pixels = vec![0; (side * side) as usize];
            let mut view = DialogView { scroll: i32::MAX, ..DialogView::new(dialog.clone()) };
            view.draw(&mut Canvas::new(&mut pixels, window));
            assert_eq!(view.buttons.len(), 8);
        }
    }
}
