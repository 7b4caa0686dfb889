//! What `brinebox cache` prints about games and their files.

use std::io::{self, Write};

use brinebox_store::cache::{CachedAsset, CachedGame, Damage, ItemKind};
use bytesize::ByteSize;
use serde_json::{Value, json};

use crate::table::{print_json, print_table};

const MAP_CELLS: u64 = 32;

fn played(game: &CachedGame) -> String {
    humantime::format_rfc3339_seconds(game.played).to_string()
}

fn game_json(game: &CachedGame) -> Value {
    let CachedGame { key, title, is_pinned, bytes, .. } = game;
    json!({ "game": key, "title": title, "bytes": bytes, "pinned": is_pinned, "played": played(game) })
}

pub fn games(games: &[CachedGame], json: bool) -> io::Result<()> {
    if json {
        return print_json(&games.iter().map(game_json).collect::<Vec<_>>());
    }
    let row = |game: &CachedGame| {
        let pinned = if game.is_pinned { "yes" } else { "" };
        let title = game.title.clone().unwrap_or_default();
        [game.key.to_string(), title, ByteSize(game.bytes).to_string(), pinned.into(), played(game)]
    };
    print_table(["GAME", "TITLE", "SIZE", "PINNED", "PLAYED"], games.iter().map(row))
}

pub fn files(game: &CachedGame, files: &[CachedAsset], json: bool) -> io::Result<()> {
    if json {
        let mut value = game_json(game);
        value["files"] = json!(files);
        return print_json(&value);
    }
    let row = |file: &CachedAsset| {
        if file.kind != ItemKind::File.as_str() {
            return [file.path.to_string(), String::new(), String::new(), file.kind.into()];
        }
        let size = file.size.map_or("?".into(), |size| ByteSize(size).to_string());
        [file.path.to_string(), size, ByteSize(file.stored).to_string(), map(file)]
    };
    print_table(["PATH", "SIZE", "STORED", "PRESENT"], files.iter().map(row))
}

/// The file from start to end: `█` is all there, `▒` partly, and `·` not at all.
fn map(file: &CachedAsset) -> String {
    let size = u128::from(file.size.unwrap_or(file.stored.saturating_mul(2).max(1)));
    let edge = |cell: u64| (size * u128::from(cell) / u128::from(MAP_CELLS)) as u64;
    let cell = |cell| {
        let (start, end) = (edge(cell), edge(cell + 1).max(edge(cell) + 1));
        let mut touching = file.present.iter().filter(|part| part.start < end && start < part.end);
        match touching.next() {
            Some(part) if part.start <= start && end <= part.end => '█',
            Some(_) => '▒',
            None if size == 0 => '█',
            None => '·',
        }
    };
    (0..MAP_CELLS).map(cell).collect()
}

/// `damage` has an entry for each game.
pub fn damage(games: &[CachedGame], damage: &[Vec<Damage>], json: bool) -> io::Result<()> {
    let name = |damage: &Damage| match damage.item.kind {
        ItemKind::Chunks => format!("data/{}.bin", damage.item.name),
        _ => damage.item.name.clone(),
    };
    let all =
        games.iter().zip(damage).flat_map(|(game, found)| found.iter().map(move |one| (game, one)));
    let checked: u64 = games.iter().map(|game| game.bytes).sum();
    if json {
        let line = |(game, one): (&CachedGame, _)| json!({ "game": game.key, "path": name(one), "bytes": one.bytes });
        return print_json(
            &json!({ "checked_bytes": checked, "damaged": all.map(line).collect::<Vec<_>>() }),
        );
    }
    if damage.iter().all(Vec::is_empty) {
        return writeln!(io::stdout(), "Checked {}, and found no damage.", ByteSize(checked));
    }
    let row = |(game, one): (&CachedGame, _)| {
        [game.key.to_string(), name(one), ByteSize(one.bytes).to_string()]
    };
    print_table(["GAME", "PATH", "DAMAGED"], all.map(row))?;
    writeln!(
        io::stdout(),
        "These parts were dropped. The next run that needs them fetches them again."
    )
}

pub fn lost_index(json: bool) -> io::Result<()> {
    if json {
        let damaged = json!([{ "game": null, "path": "index.sqlite", "bytes": null }]);
        return print_json(&json!({ "checked_bytes": 0, "damaged": damaged }));
    }
    writeln!(
        io::stdout(),
        "The cache's index was damaged, so the cache has been emptied, pinned games too. Saves are \
         untouched."
    )
}
