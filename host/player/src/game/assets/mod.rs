//! Assets that come from a server. The player says where a file's stored bytes lie, and passes
//! read-only handles to them. This process checks and reads them for itself, and asks again only for
//! bytes that are missing or damaged.

mod blobs;
mod file;
mod pieces;

use std::collections::HashMap;
use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::{Asset, AssetSource, AssetStats, Kind, Progress, Unready};
use brinebox_sandbox::channel::Message;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;

use super::Client;
use crate::protocol::{AssetRequest, FoundFile, Request, Start};
use blobs::Blobs;
use file::{KnownFile, OpenFile};

/// What is remembered of files, and of other names, is forgotten when there is more than this.
const MOST_FILES: usize = 200_000;
const MOST_PIECES: usize = 1 << 20;
const MOST_NAMES: usize = 4096;

pub struct RemoteAssets(Arc<Shared>);

struct Shared {
    player: Arc<Client>,
    /// They are listed in a manifest, so no answer about a name ever changes.
    knows_all_names: bool,
    blobs: Blobs,
    memory: Mutex<Memory>,
}

/// What the player need not be asked again.
#[derive(Default)]
struct Memory {
    files: HashMap<GamePath, Arc<KnownFile>>,
    pieces: usize,
    kinds: HashMap<GamePath, Option<Kind>>,
}

impl RemoteAssets {
    /// Before confinement, as it raises the limit on open files.
    pub fn new(player: Arc<Client>, start: &Start) -> Self {
        let (knows_all_names, blobs) = (start.knows_all_names, Blobs::new(&start.limits));
        Self(Arc::new(Shared { player, knows_all_names, blobs, memory: Mutex::default() }))
    }

    /// Tells the player what has been read without it. Call it before anything may be evicted.
    pub fn report_uses(&self) {
        let used = self.0.blobs.take_used();
        if !used.is_empty() {
            self.0.player.post(&Request::Asset(AssetRequest::Used(used)));
        }
    }
}

impl Shared {
    fn ask<T: DeserializeOwned>(&self, request: AssetRequest) -> Message<T> {
        self.player.exchange(&Request::Asset(request), &[])
    }

    fn remember(&self, file: &Arc<KnownFile>) {
        let mut memory = self.memory.lock();
        if memory.files.len() >= MOST_FILES || memory.pieces >= MOST_PIECES {
            *memory = Memory::default();
        }
        let earlier = memory.files.insert(file.path.clone(), file.clone());
        let replaced = earlier.map_or(0, |earlier| earlier.piece_count());
        memory.pieces = memory.pieces.saturating_sub(replaced) + file.piece_count();
    }

    fn forget(&self, path: &GamePath) {
        self.memory.lock().files.remove(path);
    }
}

impl AssetSource for RemoteAssets {
    fn lookup(&self, path: &GamePath) -> Result<Asset, Unready> {
        let shared = &self.0;
        let known = shared.memory.lock().files.get(path).cloned();
        if let Some(file) = known.and_then(|known| OpenFile::again(shared, known)) {
            return Ok(Asset::File(Arc::new(file)));
        }
        let reply =
            shared.ask::<Result<Option<FoundFile>, Unready>>(AssetRequest::Lookup(path.clone()));
        let Some(found) = reply.head? else { return Ok(Asset::Directory) };
        Ok(Asset::File(Arc::new(OpenFile::new(shared, path, found, reply.handles))))
    }

    fn peek(&self, path: &GamePath) -> Option<Kind> {
        let shared = &self.0;
        let memory = shared.memory.lock();
        let known = memory.files.contains_key(path).then_some(Some(Kind::File));
        if let Some(kind) = known.or_else(|| memory.kinds.get(path).copied()) {
            return kind;
        }
        drop(memory);
        let kind = shared.ask(AssetRequest::Peek(path.clone())).head;
        if shared.knows_all_names {
            let kinds = &mut shared.memory.lock().kinds;
            if kinds.len() == MOST_NAMES {
                kinds.clear();
            }
            kinds.insert(path.clone(), kind);
        }
        kind
    }

    fn knows_all_names(&self) -> bool {
        self.0.knows_all_names
    }

    fn list(&self, directory: &GamePath) -> Vec<(String, Kind)> {
        self.0.ask(AssetRequest::List(directory.clone())).head
    }

    fn respell(&self, path: &GamePath) -> Option<GamePath> {
        // Only a manifest can say how else a name is spelled.
        self.0.knows_all_names.then(|| self.0.ask(AssetRequest::Respell(path.clone())).head)?
    }

    fn progress(&self, path: &GamePath) -> Progress {
        self.0.ask(AssetRequest::Progress(path.clone())).head
    }

    fn stats(&self) -> AssetStats {
        self.0.ask(AssetRequest::Stats).head
    }

    fn first_frame_shown(&self) {
        self.0.player.post(&Request::Asset(AssetRequest::FirstFrameShown));
    }
}
