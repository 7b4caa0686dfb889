//! The game's process: wasmtime and `core`, with its own saves and `/tmp`, and the player behind
//! every other backend.
//!
//! All that runs before [`enter`] returns is Brinebox's own code. After that, the walls are up.

mod assets;
mod client;
mod console;
mod display;
mod gpu;
mod net;
mod notices;
mod play;
mod rehearsal;
mod speaker;
mod storage;
mod system;

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::exit;
use std::sync::Arc;

use brinebox_assets::local::Overflow;
use brinebox_core::assets::AssetSource;
use brinebox_core::storage::Storage;
use brinebox_runtime::compiler::CodeSource;
use brinebox_sandbox::channel::Message;
use brinebox_sandbox::confinement::{self, Grants, Role, Status};
use brinebox_sandbox::{Channel, OwnedHandle, child};
use brinebox_store::Scratch;

pub use client::Client;

use crate::error::explain;
use crate::protocol::{MAX_TEXT, Request, Start, Volume};
use crate::terminal::log;
use assets::RemoteAssets;

/// The hidden subcommand that runs [`serve`].
pub const SUBCOMMAND: &str = "__game";

type Failure = Box<dyn std::error::Error>;

/// All that the process holds.
pub struct Confined {
    pub start: Start,
    pub player: Arc<Client>,
    pub handles: Handles,
    pub assets: Arc<dyn AssetSource>,
    remote_assets: Arc<RemoteAssets>,
    pub saves: Arc<dyn Storage>,
    pub temporary: Arc<dyn Storage>,
}

/// See [`Start`].
pub struct Handles {
    pub code: CodeSource,
    pub outputs: [Channel; 3],
    pub notices: Channel,
    pub frames: OwnedHandle,
    pub counters: OwnedHandle,
    pub recording: Option<File>,
    pub profile: Option<File>,
}

/// Runs the game that the player names.
pub fn serve() -> ! {
    let confined = enter();
    let player = confined.player.clone();
    let ended = play::play(confined).unwrap_or_else(|failure| fail(&player, &*failure));
    player.conclude(&ended)
}

/// Waits for the player's word, opens what is the game's own, and gives up everything else. The
/// process must have no other thread.
pub fn enter() -> Confined {
    let Ok(channel) = child::join_player(c"brinebox-game") else { exit(1) };
    let player = Arc::new(Client::new(channel));
    let Message { head: (start, scratch, is_in_parts), handles, .. } =
        player.receive::<(Start, Option<OsString>, bool)>();

    let (logged, panicked) = (player.clone(), player.clone());
    log::redirect(move |line| logged.call(&Request::Log(shortened(line))));
    std::panic::set_hook(Box::new(move |panic| {
        panicked.post(&Request::Log(shortened(&format!("the game's process {panic}"))));
        std::process::abort()
    }));
    let handles = Handles::sort(handles, &start, is_in_parts);
    open(start, scratch.as_deref().map(Path::new), handles, &player)
        .unwrap_or_else(|failure| fail(&player, &*failure))
}

fn open(
    start: Start,
    scratch: Option<&Path>,
    handles: Option<Handles>,
    player: &Arc<Client>,
) -> Result<Confined, Failure> {
    let handles = handles.ok_or("the player sent too few handles")?;
    let remote_assets = Arc::new(RemoteAssets::new(player.clone(), &start));
    let files = |volume, path: &Path| storage::blob_files(volume, path, player);
    let temporary = Scratch::new(scratch.map(|path| files(Volume::Scratch, path)).transpose()?);
    let assets = match &start.local_assets {
        Some(local) => {
            let most_bytes = start.overflow_bytes;
            let file = (most_bytes > 0).then(|| temporary.nameless_file().ok()).flatten();
            local.open_ambient(&start.limits, file.map(|file| Overflow { file, most_bytes }))?
        }
        None => remote_assets.clone(),
    };
    let temporary: Arc<dyn Storage> = Arc::new(temporary);
    let saves = match &start.saves {
        Some(place) => Arc::new(place.open_ambient(files(Volume::Saves, &place.blobs())?)?),
        None => temporary.clone(),
    };
    // The record of names is open already. The game's description, beside it, is the player's: it
    // says whose saves these may inherit.
    let blobs = start.saves.iter().map(|place| place.blobs());
    let local = start.local_assets.iter().filter_map(|local| local.path());
    let grants = Grants {
        readable: local.map(PathBuf::from).collect(),
        writable: blobs.chain(scratch.map(PathBuf::from)).collect(),
    };
    if confinement::confine(Role::Game, &grants) == Status::Confined {
        player.post(&Request::Confined);
    }
    Ok(Confined { start, player: player.clone(), handles, assets, remote_assets, saves, temporary })
}

impl Handles {
    fn sort(handles: Vec<OwnedHandle>, start: &Start, is_in_parts: bool) -> Option<Self> {
        let mut handles = handles.into_iter();
        Some(Self {
            code: CodeSource { is_in_parts, handle: handles.next()? },
            outputs: [handles.next()?.into(), handles.next()?.into(), handles.next()?.into()],
            notices: handles.next()?.into(),
            frames: handles.next()?,
            counters: handles.next()?,
            recording: start.recording.as_ref().and_then(|_| handles.next()).map(File::from),
            profile: handles.next().map(File::from),
        })
    }
}

fn fail(player: &Client, failure: &dyn std::error::Error) -> ! {
    player.conclude(&Request::Failed(shortened(&explain(failure))))
}

fn shortened(text: &str) -> String {
    format!("{text:.MAX_TEXT$}")
}
