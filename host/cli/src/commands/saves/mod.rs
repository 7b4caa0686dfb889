//! `brinebox saves`

mod list;
mod transfer;

use std::io::{IsTerminal, Write};

use anyhow::{Result, bail, ensure};
use brinebox_core::storage::Version;
use brinebox_core::text::printable;
use brinebox_store::Home;
use brinebox_store::saves::{About, Shelf};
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
    /// Delete all of a game's saves, with their earlier versions
    Remove {
        game: String,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
}

pub fn run(options: Options) -> Result<()> {
    let shelf = Shelf::open(&Home::from_environment()?)?;
    let (sentence, value) = match options.action {
        Action::List { game: None } => return list::games(&shelf, options.json),
        Action::List { game: Some(game) } => {
            return list::files(&shelf, &find(&shelf, &game)?, options.json);
        }
        Action::Export(export) => export.run(&shelf)?,
        Action::Import(import) => import.run(&shelf)?,
        Action::Remove { game, yes } => {
            let about = find(&shelf, &game)?;
            let rows = shelf.read(&about.game)?.rows_of(Version::Current)?;
            let files = rows.iter().filter(|(row, _)| row.blob.is_some()).count();
            let what = format!("{} of {}", count(files), about.game);
            confirm(yes, &format!("delete {what} for good"))?;
            shelf.remove(&about)?;
            (format!("Removed {what}."), json!({ "game": about.game, "files": files }))
        }
    };
    if options.json {
        return Ok(print_json(&value)?);
    }
    Ok(writeln!(std::io::stdout(), "{}", printable(&sentence))?)
}

fn count(files: usize) -> String {
    format!("{files} save{}", if files == 1 { "" } else { "s" })
}

/// The game that has been run under this name, or from this URL or path.
fn known(shelf: &Shelf, name: &str) -> Result<Option<About>> {
    let path = std::fs::canonicalize(name).map(|path| path.display().to_string()).ok();
    let names = [Some(name), path.as_deref()].into_iter().flatten();
    let is_named = |text: &str| {
        names.clone().any(|name| name.trim_end_matches('/') == text.trim_end_matches('/'))
    };
    let mut games = shelf.games()?;
    if games.iter().any(|about| is_named(about.game.as_str())) {
        games.retain(|about| is_named(about.game.as_str()));
    } else {
        games.retain(|about| is_named(&about.place) || about.id.as_deref() == Some(name));
    }
    if games.len() > 1 {
        let keys: Vec<_> = games.iter().map(|about| about.game.as_str()).collect();
        bail!("{name} could be any of these games; name one:\n{}", keys.join("\n"));
    }
    Ok(games.pop())
}

fn find(shelf: &Shelf, name: &str) -> Result<About> {
    let missing = || {
        anyhow::anyhow!(
            "no game called {name} has been run here; `brinebox saves list` shows the names"
        )
    };
    known(shelf, name)?.ok_or_else(missing)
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
