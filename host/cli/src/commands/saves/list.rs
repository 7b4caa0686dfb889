use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use brinebox_core::storage::Version;
use brinebox_store::GameKey;
use brinebox_store::saves::{GameInfo, SaveStore};
use bytesize::ByteSize;
use serde::Serialize;

use crate::table::{print_json, print_table};

fn date(nanoseconds: u64) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_nanos(nanoseconds)).to_string()
}

#[derive(Serialize)]
struct GameLine {
    #[serde(flatten)]
    info: GameInfo,
    files: usize,
    bytes: u64,
    modified: String,
}

pub fn games(store: &SaveStore, json: bool) -> Result<()> {
    let mut lines = Vec::new();
    let games = store.games()?;
    for info in &games {
        let rows = store.read(&info.game)?.rows();
        let Some(modified) = rows.iter().map(|(row, _)| row.modified).max() else { continue };
        let current =
            rows.iter().filter(|(row, _)| row.version == Version::Current && row.blob.is_some());
        let (files, bytes) = (current.clone().count(), current.map(|(_, size)| size).sum());
        let info = GameInfo { game: GameKey::new(info.name_among(&games)), ..info.clone() };
        lines.push(GameLine { info, files, bytes, modified: date(modified) });
    }
    if json {
        return Ok(print_json(&lines)?);
    }
    let rows = lines.into_iter().map(|GameLine { info, files, bytes, modified }| {
        [
            info.game.to_string(),
            info.title.unwrap_or_default(),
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

pub fn files(store: &SaveStore, info: &GameInfo, json: bool) -> Result<()> {
    let saves = store.read(&info.game)?;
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
