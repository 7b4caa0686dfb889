//! Pictures drawn as text. Blank lines separate blocks. The first block is the palette; each other
//! has a name, then rows of palette letters, with `.` for nothing and a space between frames.

use std::collections::HashMap;

use crate::assets::parse_colour;

/// One frame: rows of colours.
pub type Sprite = Vec<Vec<Option<u32>>>;

pub struct Sprites {
    pub submarine: Vec<Sprite>,
    pub pearl: Vec<Sprite>,
    pub jellyfish: Vec<Sprite>,
    pub urchin: Vec<Sprite>,
    pub snapper: Vec<Sprite>,
    pub air: Vec<Sprite>,
    pub vent: Vec<Sprite>,
    pub coral: Vec<Sprite>,
    pub minnow: Vec<Sprite>,
}

impl Sprites {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut blocks = parse_blocks(text)?;
        let mut take = |name| blocks.remove(name).ok_or(format!("it has no {name}"));
        Ok(Self {
            submarine: take("submarine")?,
            pearl: take("pearl")?,
            jellyfish: take("jellyfish")?,
            urchin: take("urchin")?,
            snapper: take("snapper")?,
            air: take("air")?,
            vent: take("vent")?,
            coral: take("coral")?,
            minnow: take("minnow")?,
        })
    }
}

pub type Font = HashMap<char, Sprite>;

/// In a font, a block's name spells out its frames.
pub fn parse_font(text: &str) -> Result<Font, String> {
    let blocks = parse_blocks(text)?.into_iter();
    Ok(blocks.flat_map(|(name, frames)| name.chars().zip(frames)).collect())
}

fn parse_blocks(text: &str) -> Result<HashMap<&str, Vec<Sprite>>, String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let mut blocks = lines.split(|line| line.is_empty()).filter_map(|block| block.split_first());
    let (_, entries) = blocks.next().ok_or("it has no palette")?;
    let mut palette = HashMap::from([('.', None)]);
    for entry in entries {
        let mut characters = entry.chars();
        let letter = characters.next().unwrap_or_default();
        palette.insert(letter, Some(parse_colour(characters.as_str().trim())?));
    }
    blocks.map(|(&name, rows)| Ok((name, parse_frames(name, rows, &palette)?))).collect()
}

fn parse_frames(
    name: &str,
    rows: &[&str],
    palette: &HashMap<char, Option<u32>>,
) -> Result<Vec<Sprite>, String> {
    let count = rows.first().ok_or(format!("{name} has no rows"))?.split_whitespace().count();
    let colour = |letter| {
        palette.get(&letter).copied().ok_or_else(|| format!("{letter:?} is not in the palette"))
    };
    let row_of_frame = |row: &str, frame| {
        let letters = row.split_whitespace().nth(frame);
        letters.ok_or(format!("a row of {name} has too few frames"))?.chars().map(colour).collect()
    };
    (0..count).map(|frame| rows.iter().map(|row| row_of_frame(row, frame)).collect()).collect()
}
