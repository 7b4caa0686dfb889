//! What the launcher holds, and where its parts were last drawn.

use brinebox_core::text::printable;

use super::StoredGame;
use super::field::Field;
use crate::paint::{Corners, encloses};

/// What can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Field,
    Open,
    Row(usize),
    Play(usize),
    Remove(usize),
}

impl Part {
    pub fn row(self) -> Option<usize> {
        match self {
            Self::Field | Self::Open => None,
            Self::Row(row) | Self::Play(row) | Self::Remove(row) => Some(row),
        }
    }
}

#[derive(Default)]
pub(super) struct Page {
    pub games: Vec<StoredGame>,
    /// Why there is no list.
    pub trouble: Option<String>,
    pub field: Field,
    /// The game that the keys act on. With none, they act on the field.
    pub selected: Option<usize>,
    /// The places of the games that were started here, and have not ended.
    pub playing: Vec<String>,
    /// In the window's pixels.
    pub pointer: Option<[f64; 2]>,
    pub is_file_held_over: bool,
    /// How many games are out of sight above.
    pub scroll: usize,
    pub rows_in_sight: usize,
    /// With their first and last corners, in the window's pixels. A later one lies on top.
    pub parts: Vec<(Part, Corners)>,
}

impl Page {
    /// The selection stays on its game, or else in its place.
    pub fn set_games(&mut self, games: Result<Vec<StoredGame>, String>) {
        self.trouble = games.as_ref().err().cloned();
        let earlier = std::mem::replace(&mut self.games, games.unwrap_or_default());
        if earlier == self.games {
            return;
        }
        self.parts.clear();
        if let Some(row) = self.selected {
            let moved = self.games.iter().position(|game| game.key == earlier[row].key);
            self.select(moved.unwrap_or(row));
        }
    }

    /// The last game, if there is no such row.
    pub fn select(&mut self, row: usize) {
        self.selected = self.games.len().checked_sub(1).map(|last| row.min(last));
        if let Some(row) = self.selected {
            self.scroll = self.scroll.max((row + 1).saturating_sub(self.rows_in_sight)).min(row);
        }
    }

    pub fn scroll_by(&mut self, rows: isize) {
        let most = self.games.len().saturating_sub(self.rows_in_sight);
        self.scroll = self.scroll.saturating_add_signed(rows).min(most);
    }

    pub fn pointed_at(&self) -> Option<Part> {
        let pointer = self.pointer?;
        self.parts.iter().rfind(|(_, corners)| encloses(*corners, pointer)).map(|(part, _)| *part)
    }
}

impl StoredGame {
    /// Its title, or else the last name in its address.
    pub(super) fn name(&self) -> String {
        let mut names = self.place.rsplit(['/', '\\']);
        let last = names.find(|name| !["", "game.wasm", "brinebox.json"].contains(name));
        printable(self.title.as_deref().or(last).unwrap_or(&self.place)).into_owned()
    }
}
