use std::fs::File;
use std::io::{BufReader, BufWriter, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use brinebox_core::storage::Version;
use brinebox_store::GameKey;
use brinebox_store::saves::Shelf;
use serde_json::{Value, json};

use super::{confirm, count, find};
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

/// Gives the number of files written.
fn export(shelf: &Shelf, game: &GameKey, version: Version, file: &File) -> Result<usize> {
    let saves = shelf.read(game)?;
    let rows = saves.rows_of(version)?;
    ensure!(
        !rows.is_empty(),
        "{game} has no such saves; `brinebox saves list GAME` shows what it has"
    );
    saves
        .export(&rows, BufWriter::new(file))
        .context("cannot export the saves; if the game is running, quit it first")?;
    Ok(rows.iter().filter(|(row, _)| row.blob.is_some()).count())
}

impl Export {
    pub fn run(self, shelf: &Shelf) -> Result<(String, Value)> {
        let (game, name) = (find(shelf, &self.game)?.game, self.file.display());
        let version = match (self.previous, self.cut_off) {
            (true, _) => Version::Previous,
            (_, true) => Version::CutOff,
            _ => Version::Current,
        };
        if let Ok(metadata) = self.file.metadata() {
            ensure!(metadata.is_file(), "{name} is not a file; name one, like saves.tar");
            confirm(self.yes, &format!("overwrite {name}"))?;
        }
        let cannot_write = || format!("cannot write {name}");
        let folder = self.file.parent().unwrap_or(Path::new("."));
        let file = tempfile::NamedTempFile::new_in(folder).with_context(cannot_write)?;
        let files = export(shelf, &game, version, file.as_file())?;
        file.as_file().sync_all().with_context(cannot_write)?;
        file.persist(&self.file).with_context(cannot_write)?;
        Ok((
            format!("Exported {} of {game} to {name}.", count(files)),
            json!({ "game": game, "files": files }),
        ))
    }
}

impl Import {
    pub fn run(self, shelf: &Shelf) -> Result<(String, Value)> {
        let about = find(shelf, &self.game).context("cannot import before the game's first run")?;
        let (name, archive) = match (&self.file, &self.from) {
            (Some(path), _) => (path.display().to_string(), File::open(path)),
            (None, from) => {
                let from = find(shelf, from.as_deref().unwrap_or_default())?.game;
                let mut file = tempfile::tempfile()?;
                export(shelf, &from, Version::Current, &file)?;
                (from.to_string(), file.rewind().map(|()| file))
            }
        };
        let cannot_import = || format!("cannot import {name}");
        let saves = shelf.write(&about)?;
        let archive = BufReader::new(archive.with_context(cannot_import)?);
        let import =
            saves.prepare_import(archive, &self.limits.limits()).with_context(cannot_import)?;
        let (files, replaced) = (import.files, import.replaced().to_vec());
        ensure!(files > 0, "{name} holds no saves; name a file that `brinebox saves export` wrote");
        if let Some(first) = replaced.first() {
            confirm(
                self.yes,
                &format!(
                    "overwrite {} of {}, starting with {first}",
                    count(replaced.len()),
                    about.game
                ),
            )?;
        }
        import.commit().with_context(cannot_import)?;
        let sentence = format!("Imported {} into {}.", count(files), about.game);
        Ok((sentence, json!({ "game": about.game, "files": files, "replaced": replaced })))
    }
}
