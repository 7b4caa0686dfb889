//! A level file: its name, the water's colours at the top and bottom, then a letter for each tile.

use crate::assets::parse_colour;
use crate::vector::{Vector, between_corners, noise};
use crate::{HEIGHT, WIDTH};

/// A tile's side, in pixels.
pub const TILE: f32 = 10.0;
pub const COLUMNS: usize = WIDTH / TILE as usize;
pub const ROWS: usize = HEIGHT / TILE as usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Water,
    Rock,
    Start,
    Pearl,
    Jellyfish,
    Snapper,
    Urchin,
    Vent,
    Kelp,
    Coral,
}

impl Tile {
    fn parse(letter: char) -> Result<Self, String> {
        Ok(match letter {
            '.' => Self::Water,
            '#' => Self::Rock,
            'S' => Self::Start,
            'o' => Self::Pearl,
            'J' => Self::Jellyfish,
            'F' => Self::Snapper,
            '*' => Self::Urchin,
            'v' => Self::Vent,
            '!' => Self::Kelp,
            'c' => Self::Coral,
            _ => return Err(format!("{letter:?} is not a tile; use one of .#SoJF*v!c")),
        })
    }
}

pub struct Level {
    pub name: String,
    pub water: [u32; 2],
    pub start: Vector,
    tiles: Vec<Vec<Tile>>,
}

/// The paths of the levels, one a line.
pub fn parse_list(text: &str) -> Result<Vec<String>, String> {
    let paths: Vec<String> = text.split_whitespace().map(String::from).collect();
    if paths.is_empty() { Err("it names no level".into()) } else { Ok(paths) }
}

pub fn centre_of(column: usize, row: usize) -> Vector {
    Vector::new(column as f32 + 0.5, row as f32 + 0.5) * TILE
}

impl Level {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut lines = text.trim().lines().map(str::trim);
        let name = lines.next().unwrap_or_default().to_uppercase();
        let colours = lines.next().and_then(|line| line.split_once(' '));
        let (top, bottom) = colours.ok_or("its second line needs two colours")?;
        let water = [parse_colour(top)?, parse_colour(bottom.trim())?];
        let rows = lines.map(|line| line.chars().map(Tile::parse).collect());
        let tiles: Vec<Vec<Tile>> = rows.collect::<Result<_, _>>()?;
        if tiles.len() != ROWS || tiles.iter().any(|row| row.len() != COLUMNS) {
            return Err(format!("it needs {ROWS} rows of {COLUMNS} tiles"));
        }
        let level = Self { name, water, start: Vector::default(), tiles };
        let start = level.places(Tile::Start).next().ok_or("it needs an S to start from")?;
        Ok(Self { start, ..level })
    }

    /// The tiles at the edges go on for ever.
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        let within = |index: i32, count: usize| (index.max(0) as usize).min(count - 1);
        self.tiles[within(row, ROWS)][within(column, COLUMNS)]
    }

    pub fn places(&self, wanted: Tile) -> impl Iterator<Item = Vector> {
        let all = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)));
        all.filter(move |&(column, row)| self.tiles[row][column] == wanted)
            .map(|(column, row)| centre_of(column, row))
    }

    /// The tiles' square outline, rounded and roughened. Drawing and collisions both use it.
    pub fn is_rock(&self, Vector { x, y }: Vector) -> bool {
        let solid = |column, row| f32::from(self.tile(column, row) == Tile::Rock);
        let solidity = between_corners(x / TILE - 0.5, y / TILE - 0.5, solid);
        solidity > 0.0 && solidity > 0.22 + 0.4 * noise(x / 6.0, y / 6.0)
    }
}
