//! On an origin that strangers share, the saves of an earlier upload may lie under another id.

use std::cell::Cell;

use brinebox_core::saves::{Access, Saves};
use brinebox_core::sorting::sort;

use crate::loading::ResolvedGame;
use crate::page::{self, Failure, PageUpdate};
use crate::saves::{open_with, report_damage};
use crate::storage::GameFolder;
use crate::tasks;

thread_local! {
    static ANSWER: Cell<Option<bool>> = Cell::default();
}

pub fn hear(is_same_game: bool) {
    ANSWER.set(Some(is_same_game));
    tasks::wake();
}

/// If the game has never saved, the person may give it a copy of what seem to be its earlier saves.
pub async fn offer_saves(saves: &Saves, resolved: &ResolvedGame) -> Result<(), Failure> {
    if !saves.is_unused() {
        return Ok(());
    }
    let mut namesakes = Vec::new();
    for (key, name) in resolved.possible_predecessors().await? {
        namesakes.extend(GameFolder::last_saved(&key).await?.map(|time| (time, key, name)));
    }
    sort(&mut namesakes);
    namesakes.dedup_by(|(_, key, _), (_, earlier, _)| key == earlier);
    for (_, key, name) in namesakes.iter().rev() {
        page::tell(PageUpdate::Namesake(name));
        if tasks::until(|| ANSWER.take()).await {
            saves.inherit(&open_with(&GameFolder::claim(key).await?, Access::Read).await?).await?;
            saves.seal_all().await;
            report_damage(saves);
            break;
        }
    }
    Ok(())
}
