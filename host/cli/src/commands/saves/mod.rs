//! `brinebox saves`

mod list;
mod repair;
mod transfer;

use std::io::{IsTerminal, Write};

use anyhow::{Result, ensure};
use brinebox_assets::lookup::saved_game;
use brinebox_core::saves::Access;
use brinebox_core::storage::Version;
use brinebox_core::text::printable;
use brinebox_store::Home;
use brinebox_store::saves::SaveStore;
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
            return list::files(&store, &saved_game(&store, &game)?, options.json);
        }
        Action::Export(export) => export.run(&store)?,
        Action::Import(import) => import.run(&store)?,
        Action::Repair { game } => repair::run(&store, &saved_game(&store, &game)?)?,
        Action::Remove { game, yes } => {
            let info = saved_game(&store, &game)?;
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

fn count(files: usize) -> String {
    format!("{files} save{}", if files == 1 { "" } else { "s" })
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
