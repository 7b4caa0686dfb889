//! Draws the launcher.

use std::time::Duration;

use brinebox_core::text::printable;
use bytesize::ByteSize;

use super::StoredGame;
use super::page::{Page, Part};
use crate::paint::{
    ACCENT, BACKDROP, Canvas, Corners, FAINT, TEXT, TRACK, WARNING, mix, shortened, spelled,
    text_width, wrapped,
};

const MARGIN: i32 = 14;
const WIDEST: i32 = 560;
const BANNER_HEIGHT: i32 = 42;
/// A window with less room than this has no banner.
const HEIGHT_FOR_BANNER: i32 = 190;
const FIELD_HEIGHT: i32 = 20;
const BUTTON_HEIGHT: i32 = 16;
const ROW_HEIGHT: i32 = 32;
const FOOTER_HEIGHT: i32 = 20;
const GAP: i32 = 6;

const WATER: u32 = 0x123347;
const RAISED: u32 = 0x152836;
const TILES: [u32; 6] = [0xffd45e, 0xff9f8a, 0x9fd8ff, 0xb9e67a, 0xd7a8ff, 0xffb3d1];

struct View<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    page: &'a Page,
    hovered: Option<Part>,
    left: i32,
    width: i32,
    parts: Vec<(Part, Corners)>,
}

pub(super) fn draw(canvas: &mut Canvas, page: &mut Page) {
    let [across, down] = canvas.size();
    let width = (across - 2 * MARGIN).min(WIDEST);
    let has_banner = down >= HEIGHT_FOR_BANNER;
    let field_top = if has_banner { BANNER_HEIGHT + 2 * GAP } else { GAP };
    let list_top = field_top + FIELD_HEIGHT + 2 * GAP;
    page.rows_in_sight = ((down - FOOTER_HEIGHT - list_top) / ROW_HEIGHT).max(1) as usize;
    page.scroll_by(0);

    canvas.clear(BACKDROP);
    let (left, hovered) = ((across - width) / 2, page.pointed_at());
    let mut view = View { canvas, page, hovered, left, width, parts: Vec::new() };
    if has_banner {
        view.banner();
    }
    view.field(field_top);
    view.list(list_top, down - FOOTER_HEIGHT);
    view.footer(down - FOOTER_HEIGHT + GAP);
    page.parts = view.parts;
}

impl View<'_, '_> {
    fn place(&mut self, part: Part, [x, y]: [i32; 2], [width, height]: [i32; 2]) {
        self.parts.push((part, [[x, y], [x + width, y + height]].map(|at| self.canvas.pixel(at))));
    }

    /// It ends at `right`, and gives where it begins.
    fn button(&mut self, part: Part, label: &str, [right, top]: [i32; 2], height: i32) -> i32 {
        let width = text_width(label) + 16;
        let (ground, ink) = match part {
            Part::Remove(_) => (TRACK, TEXT),
            Part::Open if self.page.field.characters.is_empty() => (TRACK, FAINT),
            _ => (ACCENT, BACKDROP),
        };
        let ground = if self.hovered == Some(part) { mix(ground, TEXT, 56) } else { ground };
        self.canvas.fill([right - width, top], [width, height], ground);
        self.canvas.text([right - width + 8, top + (height - 7) / 2], label, ink);
        self.place(part, [right - width, top], [width, height]);
        right - width
    }

    fn banner(&mut self) {
        for x in 0..=self.canvas.size()[0] {
            let depth = BANNER_HEIGHT - 2 + (2.2 * (x as f32 / 9.0).sin()).round() as i32;
            self.canvas.fill([x, 0], [1, depth], WATER);
            self.canvas.fill([x, depth], [1, 1], mix(WATER, ACCENT, 96));
        }
        self.canvas.large_text([self.left, 12], "Brinebox", ACCENT, 2);
        for (back, y, side) in [(8, 22, 4), (19, 9, 6), (29, 25, 3), (42, 14, 2)] {
            let (x, colour) = (self.left + self.width - back, mix(WATER, TEXT, 96));
            self.canvas.fill([x, y - 1], [side, side + 2], colour);
            self.canvas.fill([x - 1, y], [side + 2, side], colour);
            self.canvas.fill([x, y], [side, side], WATER);
        }
    }

    fn field(&mut self, top: i32) {
        let (Page { field, selected, is_file_held_over, .. }, left) = (self.page, self.left);
        let width = self.button(Part::Open, "Play", [left + self.width, top], FIELD_HEIGHT);
        let width = width - GAP - left;
        let edge = if selected.is_none() || *is_file_held_over { ACCENT } else { TRACK };
        self.canvas.fill([left, top], [width, FIELD_HEIGHT], edge);
        self.canvas.fill([left + 1, top + 1], [width - 2, FIELD_HEIGHT - 2], RAISED);
        self.place(Part::Field, [left, top], [width, FIELD_HEIGHT]);

        let ([x, y], room) = ([left + GAP, top + GAP], width - 2 * GAP);
        let before = fitting(field.characters[..field.caret].iter().rev(), room);
        let before: String = before.chars().rev().collect();
        let after = fitting(field.characters[field.caret..].iter(), room - text_width(&before));
        let shown = before.clone() + &after;
        if shown.is_empty() {
            self.canvas.text([x + 1, y], &shortened("Type or paste a game's URL", room), FAINT);
        } else if field.is_selected {
            self.canvas.fill([x - 1, y - 2], [text_width(&shown) + 1, 12], TRACK);
        }
        self.canvas.text([x, y], &shown, TEXT);
        if selected.is_none() {
            self.canvas.fill([x + text_width(&before) - 1, y - 2], [1, 12], ACCENT);
        }
    }

    fn list(&mut self, top: i32, bottom: i32) {
        let Page { games, trouble, scroll, rows_in_sight, .. } = self.page;
        if games.is_empty() {
            let invitation = "No games yet.\n\nA game that you play from a URL is kept here, \
                              and then starts at once, even offline.";
            let (text, colour) = trouble.as_deref().map_or((invitation, FAINT), |it| (it, WARNING));
            let lines = wrapped(text, self.width.min(300));
            let height = lines.len() as i32 * Canvas::LINE_HEIGHT;
            let first = top.max((top + bottom - height) / 2 - GAP);
            for (row, line) in (0..).zip(lines) {
                self.canvas.centred_text(first + row * Canvas::LINE_HEIGHT, &line, colour);
            }
        }
        let in_sight = games.iter().enumerate().skip(*scroll).take(*rows_in_sight);
        for (line, (row, game)) in (0..).zip(in_sight) {
            self.row(row, game, top + line * ROW_HEIGHT);
        }
        if games.len() > *rows_in_sight {
            let (x, height) = (self.left + self.width + 4, *rows_in_sight * ROW_HEIGHT as usize);
            let share = |rows: usize| (height * rows / games.len()) as i32;
            self.canvas.fill([x, top], [2, height as i32], RAISED);
            self.canvas.fill([x, top + share(*scroll)], [2, share(*rows_in_sight).max(2)], FAINT);
        }
    }

    fn row(&mut self, row: usize, game: &StoredGame, top: i32) {
        let (left, size) = (self.left, [self.width, ROW_HEIGHT - 2]);
        let is_selected = self.page.selected == Some(row);
        let is_lit = is_selected || self.hovered.and_then(Part::row) == Some(row);
        self.place(Part::Row(row), [left, top], size);
        if is_lit {
            self.canvas.fill([left, top], size, RAISED);
        }
        if is_selected {
            self.canvas.fill([left, top], [2, size[1]], ACCENT);
        }
        let name = game.name();
        let initial: String =
            name.chars().flat_map(char::to_uppercase).flat_map(spelled).take(1).collect();
        let tile = TILES[game.key.bytes().map(usize::from).sum::<usize>() % TILES.len()];
        self.canvas.fill([left + GAP, top + 4], [22, 22], tile);
        let corner = [left + GAP + 12 - text_width(&initial), top + 8];
        self.canvas.large_text(corner, &initial, BACKDROP, 2);

        let (x, mut right) = (left + 2 * GAP + 23, left + self.width - GAP);
        if self.page.playing.contains(&game.place) {
            right -= text_width("Playing");
            self.canvas.text([right, top + 11], "Playing", ACCENT);
        } else if is_lit {
            right = self.button(Part::Remove(row), "Remove", [right, top + 7], BUTTON_HEIGHT);
            right = self.button(Part::Play(row), "Play", [right - 4, top + 7], BUTTON_HEIGHT);
        } else {
            let played = ago(game.played.elapsed().unwrap_or_default());
            let lines = [(top + 5, played), (top + 17, ByteSize(game.bytes).to_string())];
            for (y, text) in &lines {
                self.canvas.text([right - text_width(text), *y], text, FAINT);
            }
            right -= lines.iter().map(|(_, text)| text_width(text)).max().unwrap_or(0);
        }
        let place = printable(game.place.strip_prefix("https://").unwrap_or(&game.place));
        self.canvas.text([x, top + 5], &shortened(&name, right - GAP - x), TEXT);
        self.canvas.text([x, top + 17], &shortened(&place, right - GAP - x), FAINT);
    }

    fn footer(&mut self, y: i32) {
        let Page { games, playing, selected, is_file_held_over, .. } = self.page;
        let is_unlisted = |place: &&String| games.iter().all(|game| game.place != **place);
        let (text, colour) = match playing.iter().rfind(is_unlisted) {
            _ if *is_file_held_over => ("Drop it to play".into(), ACCENT),
            Some(place) => (format!("Playing {}", printable(place)), ACCENT),
            None if selected.is_some() => ("Enter plays. Delete removes.".into(), FAINT),
            None => ("Or drop a .brine file on this window.".into(), FAINT),
        };
        self.canvas.centred_text(y, &shortened(&text, self.width), colour);
    }
}

/// As many of the characters as have room.
fn fitting<'a>(characters: impl Iterator<Item = &'a char>, mut room: i32) -> String {
    let fits = |character: &&char| {
        room -= text_width(character.encode_utf8(&mut [0; 4]));
        room >= 0
    };
    characters.take_while(fits).collect()
}

fn ago(time: Duration) -> String {
    const DAY: u64 = 24 * 3600;
    let units =
        [(365 * DAY, "year"), (30 * DAY, "month"), (DAY, "day"), (3600, "hour"), (60, "minute")];
    let counts = units.map(|(seconds, unit)| (time.as_secs() / seconds, unit));
    match counts.into_iter().find(|(count, _)| *count > 0) {
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
        None => "Just now".into(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use brinebox_core::media::{Size, WindowSize};

    use super::*;

    #[test]
    fn the_selected_game_is_in_sight_in_any_window() {
        let game = |number: usize| StoredGame {
            key: number.to_string(),
            place: "\u{1b}é界/".repeat(number),
            title: number.is_multiple_of(2).then(|| "ß ".repeat(number)),
            bytes: u64::MAX >> number,
            played: UNIX_EPOCH,
        };
        let mut page = Page::default();
        page.set_games(Ok((0..60).map(game).collect()));
        page.field.insert(&"long ".repeat(5000));
        for (width, height, scale) in
            [(1, 1, 1.0), (90, 700, 1.5), (1700, 60, 2.0), (900, 600, 1.0)]
        {
            let window = WindowSize { pixels: Size { width, height }, scale };
            let mut pixels = vec![0; (width * height) as usize];
            draw(&mut Canvas::new(&mut pixels, window), &mut page);
            for row in [59, 0, 31] {
                page.select(row);
                draw(&mut Canvas::new(&mut pixels, window), &mut page);
                assert!(page.parts.iter().any(|(part, _)| *part == Part::Play(row)));
            }
        }
    }
}
