//! `brinebox saves repair`

use anyhow::{Context, Result};
use brinebox_core::saves::{Access, Repair};
use brinebox_store::quoted;
use brinebox_store::saves::{GameInfo, SaveStore, at_once};
use serde_json::{Value, json};

pub fn run(store: &SaveStore, info: &GameInfo) -> Result<(Vec<String>, Value)> {
    let saves = store.write(info, Access::Write)?;
    let Repair { restored, removed, recovered } =
        at_once(saves.repair()).context("cannot repair the saves")?;
    let mut lines = Vec::new();
    lines.extend(
        restored
            .iter()
            .map(|path| format!("{path} was damaged, and is back at its last sound version.")),
    );
    lines.extend(removed.iter().map(|path| {
        format!("{path} was damaged and had no sound version, so the game no longer sees it.")
    }));
    if lines.is_empty() {
        lines.push(format!("No save of {} is damaged.", info.game));
    }
    if recovered > 0 {
        lines.push(format!(
            "What was damaged or lost its name is kept. To get it: brinebox saves export {} recovered.tar --recovered",
            quoted(&info.name_among(&store.games()?))
        ));
    }
    let value = json!({ "game": info.game, "restored": restored, "removed": removed, "recovered": recovered });
    Ok((lines, value))
}
