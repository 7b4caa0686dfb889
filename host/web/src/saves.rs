//! Opens the game's saves, and does with them what the page asks.

use std::io::{self, BufWriter, Write};

use brinebox_core::saves::{Access, OpenError, Saves, TransferError};
use brinebox_core::storage::Version;
use brinebox_core::{GameId, GamePath, Limits};
use serde::{Deserialize, Serialize};

use crate::loading::ResolvedGame;
use crate::page::{self, Failure, FailureKind, News};
use crate::storage::{GameFolder, Lineage, open_saves};
use crate::tasks;

#[derive(Deserialize)]
pub enum Request {
    /// By its name in [`Version::NAMED`].
    Export(String),
    /// Comes with the archive. With `commit`, no game may be using the saves.
    Import { commit: bool },
    /// No game may be using the saves.
    Repair(()),
}

#[derive(Default, Serialize)]
pub struct Outcome {
    files: usize,
    /// By an import, or by their earlier versions in a repair.
    replaced: Vec<GamePath>,
    /// Left out of an export, or removed by a repair.
    damaged: Vec<GamePath>,
    /// The versions of which there are any files.
    versions: Vec<&'static str>,
}

/// `home` is the folder of the game's own key.
pub async fn open(home: &GameFolder, resolved: &ResolvedGame) -> Result<Saves, Failure> {
    let saves = if resolved.manifest.id.as_ref().is_none_or(GameId::is_generated) {
        open_in_lineage(home, resolved).await?
    } else {
        open_to_play(home).await?
    };
    saves.seal_all().await;
    report_damage(&saves);
    Ok(saves)
}

/// A new key inherits from the last. An earlier one, as of a version that is still the one to play
/// offline, goes on with the saves of its heir.
async fn open_in_lineage(home: &GameFolder, resolved: &ResolvedGame) -> Result<Saves, Failure> {
    let (key, known) =
        (resolved.game_key(), Lineage::open(resolved.folder()).await?.keys().to_vec());
    match known.last() {
        Some(last) if *last == key => return open_to_play(home).await,
        Some(heir) if known.contains(&key) => {
            return open_to_play(&GameFolder::claim(heir).await?).await;
        }
        _ => {}
    }
    let (saves, predecessors) = (open_to_play(home).await?, resolved.predecessors());
    for earlier in
        known.last().into_iter().chain(predecessors.iter().filter(|key| !known.contains(key)))
    {
        if saves.is_unused() && GameFolder::has_saves(earlier).await? {
            saves
                .inherit(&open_with(&GameFolder::claim(earlier).await?, Access::Read).await?)
                .await?;
        }
    }
    Lineage::open(resolved.folder()).await?.extend(predecessors.into_iter().chain([key]))?;
    Ok(saves)
}

async fn open_to_play(home: &GameFolder) -> Result<Saves, Failure> {
    open_with(home, Access::Play { remedy: "the page offers a repair".into() }).await
}

async fn open_with(home: &GameFolder, access: Access) -> Result<Saves, Failure> {
    open_saves(home.folder("saves"), access).await.map_err(|error| match error {
        OpenError::Io(error) => Failure::from(error),
        newer => FailureKind::Storage.because(newer),
    })
}

pub fn report_damage(saves: &Saves) {
    if saves.take_damage() {
        page::tell(News::SavesDamaged(()));
    }
}

/// The game must not change the saves meanwhile.
pub async fn carry_out(
    saves: &Saves,
    request: Request,
    bytes: &[u8],
) -> Result<Outcome, TransferError> {
    let mut outcome = Outcome::default();
    match request {
        Request::Export(wanted) => {
            let version = Version::NAMED.into_iter().find(|(_, name)| *name == wanted);
            let unknown = "the versions are current, previous, cut-off and recovered";
            let (version, _) = version.ok_or_else(|| io::Error::other(unknown))?;
            let pace = async || tasks::until(|| (!page::is_behind()).then_some(())).await;
            let exported =
                saves.export(version, BufWriter::with_capacity(1 << 20, ToPage), pace).await?;
            (outcome.files, outcome.damaged) = (exported.files, exported.damaged);
        }
        Request::Import { commit } => {
            let import = saves.prepare_import(bytes, &Limits::default()).await?;
            (outcome.files, outcome.replaced) = (import.files(), import.replaced().to_vec());
            if commit {
                import.commit()?;
            }
        }
        Request::Repair(()) => {
            let repair = saves.repair().await?;
            (outcome.replaced, outcome.damaged) = (repair.restored, repair.removed);
            outcome.files = repair.recovered;
        }
    }
    let held = Version::NAMED.into_iter().filter(|(version, _)| saves.count_files(*version) > 0);
    Ok(Outcome { versions: held.map(|(_, name)| name).collect(), ..outcome })
}

struct ToPage;

impl Write for ToPage {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        page::tell_with(News::ExportPart(()), bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
