//! `brinebox saves`

mod list;
mod repair;
mod transfer;

use std::io::{IsTerminal, Write};

use anyhow::{Result, bail, ensure};
use brinebox_core::saves::Access;
use brinebox_core::storage::Version;
use brinebox_core::text::printable;
use brinebox_store::Home;
use brinebox_store::saves::{GameInfo, SaveStore};
use serde_json::json;

use crate::table::print_json;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the games that have saves, or one game's saves
    List { game: Option<String> },
    /// Write a game's saves to a tar file
    Export(transfer::Export),
    /// Add saves to a game, from an export or from another game
    Import(transfer::Import),
    /// Check a game's saves, and put each damaged one back to its last sound version
    Repair { game: String },
    /// Delete all of a game's saves, with their earlier versions
    Remove {
        game: String,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
}

pub fn run(options: Options) -> Result<()> {
    let store = SaveStore::open(&Home::from_environment()?)?;
    let (lines, value) = match options.action {
        Action::List { game: None } => return list::games(&store, options.json),
        Action::List { game: Some(game) } => {
            return list::files(&store, &find(&store, &game)?, options.json);
        }
        Action::Export(export) => export.run(&store)?,
        Action::Import(import) => import.run(&store)?,
        Action::Repair { game } => repair::run(&store, &find(&store, &game)?)?,
        Action::Remove { game, yes } => {
            let info = find(&store, &game)?;
            let files = store.read(&info.game)?.count_files(Version::Current);
            let what = format!("{} of {}", count(files), info.game);
            confirm(yes, &format!("delete {what} for good"))?;
            store.write(&info, Access::Write)?.remove_all()?;
            (vec![format!("Removed {what}.")], json!({ "game": info.game, "files": files }))
        }
    };
    if options.json {
        return Ok(print_json(&value)?);
    }
    Ok(lines.iter().try_for_each(|line| writeln!(std::io::stdout(), "{}", printable(line)))?)
}

/// For a command that a person is to paste.
pub fn quoted(name: &str) -> String {
    shlex::try_quote(name).unwrap_or_default().into_owned()
}

fn count(files: usize) -> String {
    format!("{files} save{}", if files == 1 { "" } else { "s" })
}

/// The game that has been run under this name, or from this URL or path.
fn known(store: &SaveStore, name: &str) -> Result<Option<GameInfo>> {
    let path = std::fs::canonicalize(name).map(|path| path.display().to_string()).ok();
    let names = [Some(name), path.as_deref()].into_iter().flatten();
    let is_named = |text: &str| {
        names.clone().any(|name| name.trim_end_matches('/') == text.trim_end_matches('/'))
    };
    let all = store.games()?;
    let has_id = |info: &GameInfo| info.id.as_ref().is_some_and(|id| id.to_string() == name);
    let mut games: Vec<_> = all.iter().filter(|info| is_named(&info.name_among(&all))).collect();
    if games.is_empty() {
        games.extend(all.iter().filter(|info| is_named(&info.place) || has_id(info)));
        // A game to which `pack` has given an id goes on under that.
        let newest = store.newest(games.iter().copied());
        games.retain(|info| newest.is_none_or(|heir| !heir.inherits_from(info)));
    }
    if games.len() > 1 {
        let names: Vec<_> = games.iter().map(|info| info.name_among(&all)).collect();
        bail!("{name} could be any of these games; name one:\n{}", names.join("\n"));
    }
    Ok(games.pop().cloned())
}

fn find(store: &SaveStore, name: &str) -> Result<GameInfo> {
    let missing = || {
        anyhow::anyhow!(
            "no game called {name} has been run here; `brinebox saves list` shows the names"
        )
    };
    known(store, name)?.ok_or_else(missing)
}

fn confirm(yes: bool, action: &str) -> Result<()> {
    if yes {
        return Ok(());
    }
    ensure!(std::io::stdin().is_terminal(), "this would {action}; pass --yes to go ahead");
    write!(std::io::stderr(), "This will {}. Go ahead? [y/N] ", printable(action))?;
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    ensure!(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"), "nothing was changed");
    Ok(())
}
