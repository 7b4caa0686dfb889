//! `brinebox cache`

use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use brinebox_assets::pin::{self, Pinned};
use brinebox_assets::{OpenedGame, Setup, lookup};
use brinebox_core::Limits;
use brinebox_core::assets::Progress;
use brinebox_core::text::{printable, printable_lines};
use brinebox_fetch::{Network, Settings};
use brinebox_player::terminal::progress;
use brinebox_store::Home;
use brinebox_store::cache::{Cache, CachedGame, GameCache, Listing};
use bytesize::ByteSize;
use serde_json::{Value, json};

use super::show;
use crate::limits;
use crate::table::print_json;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    /// The budget of the cache, pinned games aside [default: 10GiB]
    #[arg(long, global = true, value_name = "SIZE", value_parser = limits::size)]
    max_cache: Option<u64>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the games in the cache
    List,
    /// List a game's files, and draw which parts of each are present
    Show { game: String },
    /// Write a cached file to stdout
    Cat { game: String, path: String },
    /// Check every stored byte. The next run fetches again what is damaged
    Verify { game: Option<String> },
    /// Remove a game from the cache. Its saves stay
    Remove {
        #[arg(required_unless_present = "all")]
        game: Option<String>,
        /// Remove every game, pinned ones too
        #[arg(long, conflicts_with = "game")]
        all: bool,
    },
    /// Drop what no game uses, and evict until the cache is in its budget
    Prune,
    /// Download a game whole, and keep it from eviction
    Pin { game: String },
    /// Let a game be evicted again
    Unpin { game: String },
}

pub fn run(options: Options) -> Result<ExitCode> {
    let (home, defaults) = (Home::from_environment()?, Limits::default());
    let limits =
        Limits { cache_bytes: options.max_cache.unwrap_or(defaults.cache_bytes), ..defaults };
    if matches!(options.action, Action::Verify { .. }) && Cache::delete_if_index_is_damaged(&home)?
    {
        show::lost_index(options.json)?;
        return Ok(ExitCode::FAILURE);
    }
    let cache = Cache::open_ambient(&home, limits.cache_bytes)?;
    let part = |game: &CachedGame| GameCache::new(cache.clone(), game.key.clone());
    let find = |name: &str| lookup::cached_game(&cache, name);
    let one_or_all = |name: Option<String>| -> Result<_> {
        Ok(name.map_or_else(|| Ok(cache.games()?), |name| find(&name).map(|game| vec![game]))?)
    };
    let report = |sentence: String, value: Value| -> Result<()> {
        match options.json {
            true => Ok(print_json(&value)?),
            false => Ok(writeln!(std::io::stdout(), "{}", printable(&sentence))?),
        }
    };
    match options.action {
        Action::List => show::games(&cache.games()?, options.json)?,
        Action::Show { game } => {
            let game = find(&game)?;
            show::files(&game, &Listing::read(part(&game))?.assets(), options.json)?;
        }
        Action::Cat { game, path } => cat(&Listing::read(part(&find(&game)?))?, &path)?,
        Action::Verify { game } => {
            let games = one_or_all(game)?;
            let damage =
                games.iter().map(|game| part(game).verify()).collect::<Result<Vec<_>, _>>()?;
            show::damage(&games, &damage, options.json)?;
            return Ok(ExitCode::from(u8::from(damage.iter().any(|damage| !damage.is_empty()))));
        }
        Action::Remove { game, .. } => {
            let games = one_or_all(game)?;
            games.iter().try_for_each(|game| cache.remove_game(&game.key))?;
            let bytes = games.iter().map(|game| game.bytes).sum();
            let keys: Vec<_> = games.iter().map(|game| &game.key).collect();
            let sentence =
                format!("Removed {} from the cache. Saves are untouched.", ByteSize(bytes));
            report(sentence, json!({ "games": keys, "bytes": bytes }))?;
        }
        Action::Prune => {
            let bytes = cache.prune()?;
            report(format!("Freed {}.", ByteSize(bytes)), json!({ "bytes": bytes }))?;
        }
        Action::Pin { game } => {
            // What is damaged would pass for present.
            find(&game).iter().try_for_each(|stored| part(stored).verify().map(drop))?;
            let pinned = pin(&cache, &game, &home, limits)?;
            let note = match pinned.knows_all_names {
                true => "",
                false => " It is not packed, so that is only the files that it has used so far.",
            };
            report(
                format!("Pinned {}: {}.{note}", pinned.game, ByteSize(pinned.bytes)),
                json!(pinned),
            )?;
        }
        Action::Unpin { game } => {
            let game = find(&game)?;
            part(&game).set_pinned(false)?;
            report(format!("Unpinned {}.", game.key), json!({ "game": game.key }))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn cat(listing: &Listing, path: &str) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    if !stdout.is_terminal() {
        return Ok(listing.copy(path, &mut stdout)?);
    }
    // A game's file could hold commands for the terminal.
    let mut start = vec![0; 1 << 20];
    let mut sink = std::io::Cursor::new(&mut start[..]);
    let copied = listing.copy(path, &mut sink);
    let length = sink.position() as usize;
    ensure!(
        length < start.len(),
        "{path} is too large for a terminal; send it to a file or a pipe"
    );
    copied?;
    let text = String::from_utf8_lossy(&start[..length]).replace("\r\n", "\n");
    Ok(write!(stdout, "{}", printable_lines(&text))?)
}

fn pin(cache: &Arc<Cache>, name: &str, home: &Home, limits: Limits) -> Result<Pinned> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
    let setup = Setup {
        home,
        limits,
        unsized_bytes: Setup::DEFAULT_UNSIZED_BYTES,
        network: Network::new(Settings::default()),
        runtime: runtime.handle().clone(),
        on_progress: &|download: &Progress| progress::show(name, download.stored, download.total),
    };
    let game = OpenedGame::open_ambient(&lookup::place_of(cache, name)?, None, &limits)?;
    let pinned = pin::pin(game.load(&setup)?, &setup)?;
    progress::clear();
    Ok(pinned)
}
