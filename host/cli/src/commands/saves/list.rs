use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use brinebox_core::storage::Version;
use brinebox_store::GameKey;
use brinebox_store::saves::{About, Shelf};
use bytesize::ByteSize;
use serde::Serialize;

use crate::table::{print_json, print_table};

fn date(nanoseconds: u64) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_nanos(nanoseconds)).to_string()
}

#[derive(Serialize)]
struct GameLine {
    #[serde(flatten)]
    about: About,
    files: usize,
    bytes: u64,
    modified: String,
}

pub fn games(shelf: &Shelf, json: bool) -> Result<()> {
    let mut lines = Vec::new();
    let games = shelf.games()?;
    for about in &games {
        let rows = shelf.read(&about.game)?.rows();
        let Some(modified) = rows.iter().map(|(row, _)| row.modified).max() else { continue };
        let current =
            rows.iter().filter(|(row, _)| row.version == Version::Current && row.blob.is_some());
        let (files, bytes) = (current.clone().count(), current.map(|(_, size)| size).sum());
        let about = About { game: GameKey::new(about.name_among(&games)), ..about.clone() };
        lines.push(GameLine { about, files, bytes, modified: date(modified) });
    }
    if json {
        return Ok(print_json(&lines)?);
    }
    let rows = lines.into_iter().map(|GameLine { about, files, bytes, modified }| {
        [
            about.game.to_string(),
            about.title.unwrap_or_default(),
            files.to_string(),
            ByteSize(bytes).to_string(),
            modified,
        ]
    });
    Ok(print_table(["GAME", "TITLE", "FILES", "SIZE", "MODIFIED"], rows)?)
}

#[derive(Serialize)]
struct FileLine {
    path: String,
    version: &'static str,
    bytes: u64,
    modified: String,
}

pub fn files(shelf: &Shelf, about: &About, json: bool) -> Result<()> {
    let saves = shelf.read(&about.game)?;
    let mut lines = Vec::new();
    for (wanted, version) in Version::NAMED {
        for (row, bytes) in saves.rows_of(wanted).into_iter().filter(|(row, _)| row.blob.is_some())
        {
            lines.push(FileLine {
                path: row.path.to_string(),
                version,
                bytes,
                modified: date(row.modified),
            });
        }
    }
    if json {
        return Ok(print_json(&lines)?);
    }
    let rows = lines.into_iter().map(|line| {
        [line.path, line.version.into(), ByteSize(line.bytes).to_string(), line.modified]
    });
    Ok(print_table(["PATH", "VERSION", "SIZE", "MODIFIED"], rows)?)
}
