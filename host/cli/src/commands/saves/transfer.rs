use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use brinebox_assets::lookup::saved_game;
use brinebox_core::GamePath;
use brinebox_core::saves::{Access, Exported, Saves};
use brinebox_core::storage::Version;
use brinebox_store::GameKey;
use brinebox_store::saves::{SaveStore, at_once};
use serde_json::{Value, json};

use super::{confirm, count};
use crate::limits::SaveLimitFlags;

#[derive(clap::Args)]
pub struct Export {
    game: String,
    /// The tar file to write
    file: PathBuf,
    /// Export the last version of each save that was replaced or deleted
    #[arg(long)]
    previous: bool,
    /// Export the rewrites that a crash or a kill cut off
    #[arg(long, conflicts_with = "previous")]
    cut_off: bool,
    /// Export what was kept after damage
    #[arg(long, conflicts_with_all = ["previous", "cut_off"])]
    recovered: bool,
    /// Overwrite the file without asking
    #[arg(long, short)]
    yes: bool,
}

#[derive(clap::Args)]
pub struct Import {
    game: String,
    /// A tar file, as `export` writes
    #[arg(required_unless_present = "from")]
    file: Option<PathBuf>,
    /// Copy the saves of this game instead
    #[arg(long, value_name = "GAME", conflicts_with = "file")]
    from: Option<String>,
    /// Overwrite saves without asking
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    limits: SaveLimitFlags,
}

fn left_out(damaged: &[GamePath]) -> impl Iterator<Item = String> {
    let why =
        "it is damaged, or the game is changing it; quit the game, and try `brinebox saves repair`";
    damaged.iter().map(move |path| format!("Left out {path}: {why}."))
}

fn saves_with(store: &SaveStore, game: &GameKey, version: Version) -> Result<Saves> {
    let saves = store.read(game)?;
    ensure!(
        !saves.rows_of(version).is_empty(),
        "{game} has no such saves; `brinebox saves list GAME` shows what it has"
    );
    Ok(saves)
}

impl Export {
    pub fn run(self, store: &SaveStore) -> Result<(Vec<String>, Value)> {
        let (game, name) = (saved_game(store, &self.game)?.game, self.file.display());
        let version = match self {
            Self { previous: true, .. } => Version::Previous,
            Self { cut_off: true, .. } => Version::CutOff,
            Self { recovered: true, .. } => Version::Recovered,
            _ => Version::Current,
        };
        if let Ok(metadata) = self.file.metadata() {
            ensure!(metadata.is_file(), "{name} is not a file; name one, like saves.tar");
            confirm(self.yes, &format!("overwrite {name}"))?;
        }
        let cannot_write = || format!("cannot write {name}");
        let folder = self.file.parent().unwrap_or(Path::new("."));
        let file = tempfile::NamedTempFile::new_in(folder).with_context(cannot_write)?;
        let saves = saves_with(store, &game, version)?;
        let Exported { files, damaged } =
            at_once(saves.export(version, BufWriter::new(file.as_file()), async || {}))
                .context("cannot export the saves; if the game is running, quit it first")?;
        file.as_file().sync_all().with_context(cannot_write)?;
        file.persist(&self.file).with_context(cannot_write)?;
        let done = format!("Exported {} of {game} to {name}.", count(files));
        let lines = [done].into_iter().chain(left_out(&damaged)).collect();
        Ok((lines, json!({ "game": game, "files": files, "damaged": damaged })))
    }
}

impl Import {
    pub fn run(self, store: &SaveStore) -> Result<(Vec<String>, Value)> {
        let info =
            saved_game(store, &self.game).context("cannot import before the game's first run")?;
        let (saves, limits) = (store.write(&info, Access::Write)?, self.limits.limits());
        let (name, import) = match (&self.file, &self.from) {
            (Some(path), _) => {
                let prepare = |file| at_once(saves.prepare_import(BufReader::new(file), &limits));
                (path.display().to_string(), File::open(path).map_err(Into::into).and_then(prepare))
            }
            (None, from) => {
                let from = saved_game(store, from.as_deref().unwrap_or_default())?.game;
                let theirs = saves_with(store, &from, Version::Current)?;
                (from.to_string(), at_once(saves.prepare_copy(&theirs, &limits)))
            }
        };
        let cannot_import = || format!("cannot import {name}");
        let import = import.with_context(cannot_import)?;
        let (files, replaced) = (import.files(), import.replaced().to_vec());
        ensure!(files > 0, "{name} holds no saves; name a file that `brinebox saves export` wrote");
        if let Some(first) = replaced.first() {
            confirm(
                self.yes,
                &format!(
                    "overwrite {} of {}, starting with {first}",
                    count(replaced.len()),
                    info.game
                ),
            )?;
        }
        let done = format!("Imported {} into {}.", count(files), info.game);
        let lines = [done].into_iter().chain(left_out(&import.damaged)).collect();
        import.commit().with_context(cannot_import)?;
        Ok((lines, json!({ "game": info.game, "files": files, "replaced": replaced })))
    }
}
