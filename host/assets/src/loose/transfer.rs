//! Which ranges of a loose file to ask for, and storing them as they come.

use std::collections::HashSet;
use std::ops::Range;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use brinebox_core::GamePath;
use brinebox_core::assets::FileVersion;
use brinebox_fetch::download::{self, DownloadError, FileStream};
use brinebox_store::cache::{BLOCK, FileWriter};

use super::file::{FILLED_SIZE, RemoteFile, State};

const REQUESTS_PER_FILE: usize = 6;
const MOST_READ_AHEAD: u64 = 64 << 20;
/// A read that falls in a running request waits for it, so those in the background are short.
const FILL_REQUEST: u64 = 8 << 20;
/// A kill loses about this much of a download.
const CHECKPOINT: Duration = Duration::from_millis(500);

/// A range that one request has taken on. Dropping it has whatever is still wanted asked for.
pub struct Claim {
    file: Arc<RemoteFile>,
    range: Range<u64>,
}

impl RemoteFile {
    pub fn claim(self: &Arc<Self>, range: Range<u64>) -> Claim {
        self.claim_in(&mut self.state.lock(), range)
    }

    fn claim_in(self: &Arc<Self>, state: &mut State, range: Range<u64>) -> Claim {
        state.claims.push(range.clone());
        state.failure.take_if(|_| !self.is_superseded());
        Claim { file: self.clone(), range }
    }

    /// Wakes those who have their bytes, and starts requests for the rest.
    pub fn plan(self: &Arc<Self>, state: &mut State) {
        self.wake_satisfied(state);
        while state.claims.len() < REQUESTS_PER_FILE {
            let mut readers = state.waiters.iter().filter(|waiter| !waiter.is_prefetch);
            let next = readers.find_map(|reader| {
                let start = self.first_unclaimed(state, &reader.range)?;
                let end = reader.range.end.saturating_add(self.streak_before(start));
                Some(self.span(state, start, end))
            });
            let Some(range) = next else { break };
            state.claims.push(range.clone());
            state.failure = None;
            let file = self.clone();
            // The claim is made in the task, since dropping one takes the lock that is held here.
            self.folder.tasks.spawn(async move { Box::pin(Claim { file, range }.fetch()).await });
        }
        if state.waiters.iter().any(|waiter| waiter.is_prefetch) {
            self.start_filling(state);
        }
    }

    pub fn start_filling(self: &Arc<Self>, state: &mut State) {
        if state.is_filling || self.next_fill(state).is_none() {
            return;
        }
        state.is_filling = true;
        let file = self.clone();
        self.folder.tasks.spawn(async move {
            let _place = file.folder.fills.acquire().await;
            while let Some(claim) = file.claim_next_fill() {
                Box::pin(claim.fetch()).await;
            }
        });
    }

    fn claim_next_fill(self: &Arc<Self>) -> Option<Claim> {
        let mut state = self.state.lock();
        let next = self.next_fill(&state);
        state.is_filling = next.is_some();
        next.map(|range| self.claim_in(&mut state, range))
    }

    fn next_fill(&self, state: &State) -> Option<Range<u64>> {
        let start = self.first_unclaimed(state, &(0..u64::MAX))?;
        self.failure(state).is_none().then(|| self.span(state, start, start + FILL_REQUEST))
    }

    /// The start of the first block that `range` lacks, and that no request will bring.
    fn first_unclaimed(&self, state: &State, range: &Range<u64>) -> Option<u64> {
        let mut gap = self.first_gap(range)?;
        while let Some(claim) = state.claims.iter().find(|claim| claim.contains(&gap)) {
            gap = self.first_gap(&(claim.end..range.end))?;
        }
        Some(gap - gap % BLOCK)
    }

    /// Whole blocks from `start` towards `end`, up to one that is present or claimed.
    fn span(&self, state: &State, start: u64, end: u64) -> Range<u64> {
        let has_ranges = self.version.ranged && !state.ranges_are_ignored;
        let Some(size) = self.cached.size().filter(|_| has_ranges) else { return 0..u64::MAX };
        let end = end.min(start + MOST_READ_AHEAD).next_multiple_of(BLOCK).min(size);
        let is_settled = |block: &u64| {
            state.claims.iter().any(|claim| claim.contains(block))
                || self.first_gap(&(*block..block + BLOCK)).is_none()
        };
        start..(start + BLOCK..end).step_by(BLOCK as usize).find(is_settled).unwrap_or(end)
    }

    /// A game that has read this much in a row is likely to read as much again.
    fn streak_before(&self, start: u64) -> u64 {
        let blocks = (1..=(start.min(MOST_READ_AHEAD) / BLOCK)).map(|back| start - back * BLOCK);
        blocks.take_while(|&block| self.first_gap(&(block..block + 1)).is_none()).count() as u64
            * BLOCK
    }
}

impl Claim {
    async fn fetch(mut self) {
        let RemoteFile { folder, path, version, cached, .. } = &*self.file.clone();
        let Some(url) = download::child(&folder.base, path) else { return };
        let ranged = self.range.end != u64::MAX;
        let version = FileVersion { size: cached.size(), ranged, ..version.clone() };
        match FileStream::part(
            &folder.downloader,
            &url,
            version,
            self.range.clone(),
            folder.limit(),
        )
        .await
        {
            Ok(stream) if stream.is_whole_file() && !self.widen() => {}
            Ok(stream) => self.store_stream(stream).await,
            Err(error) => self.file.fail(&error),
        }
    }

    /// Takes on the whole file, unless another request has.
    fn widen(&mut self) -> bool {
        let mut state = self.file.state.lock();
        state.ranges_are_ignored = true;
        if !state.claims.contains(&(0..u64::MAX)) {
            state.claims.retain(|claim| *claim != self.range);
            self.range = 0..u64::MAX;
            state.claims.push(self.range.clone());
        }
        self.range.end == u64::MAX
    }

    pub async fn store_stream(self, mut stream: FileStream) {
        self.file.note_download();
        if let Err(error) = self.store(&mut stream).await {
            self.file.fail(&error);
        }
    }

    async fn store(&self, stream: &mut FileStream) -> Result<(), DownloadError> {
        let RemoteFile { folder, cached, state, .. } = &*self.file;
        let mut writer = FileWriter::new(cached.clone(), stream.range().start)?;
        let mut checkpoint = Instant::now() + CHECKPOINT;
        loop {
            let mut next = pin!(stream.chunk());
            let next = match tokio::time::timeout_at(checkpoint.into(), &mut next).await {
                Ok(next) => next,
                Err(_) => {
                    writer.checkpoint()?;
                    next.await
                }
            };
            let Some(bytes) = next? else { break };
            for name in folder.cache.make_room(bytes.len() as u64, HashSet::new)? {
                GamePath::try_from(name).iter().for_each(|path| folder.names.lock().evicted(path));
            }
            writer.write(&bytes)?;
            if Instant::now() >= checkpoint || cached.is_whole() {
                writer.checkpoint()?;
                checkpoint = Instant::now() + CHECKPOINT;
            }
            let mut state = state.lock();
            self.file.wake_satisfied(&mut state);
            let is_unwanted = state.handles == 0 && state.waiters.is_empty();
            if is_unwanted && writer.position() > FILLED_SIZE {
                self.file.note_abandoned();
                return Ok(());
            }
        }
        let has_reached_the_end = stream.is_whole_file();
        Ok(if has_reached_the_end { writer.end_file() } else { writer.checkpoint() }?)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut state = self.file.state.lock();
        if let Some(at) = state.claims.iter().position(|claim| *claim == self.range) {
            state.claims.swap_remove(at);
        }
        self.file.plan(&mut state);
    }
}
