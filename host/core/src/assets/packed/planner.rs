//! Decides which chunks to fetch next, and in which requests.
//!
//! First comes what a call is waiting for, then the start-up set, prefetches and read-ahead. The
//! rest of the game comes only while there is nothing else to do.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::task::Poll;

use super::chunk_set::ChunkSet;
use super::holdings::Holdings;
use super::{ContentHash, Download, PlacedChunk};
use crate::GamePath;
use crate::job::Completion;

/// Work of each kind starts only while fewer downloads than this are running.
const AWAITED_DOWNLOADS: u32 = 24;
const EARLY_DOWNLOADS: u32 = 8;
const FILL_DOWNLOADS: u32 = 2;
/// Short, so that what the game asks for next shares the link with little.
const FILL_REQUEST_BYTES: u64 = 1 << 20;
/// Unwanted bytes between wanted ones cost less than another request, up to this many.
const BRIDGED_BYTES: u32 = 32 * 1024;
const MOST_READ_AHEAD: u64 = 16 << 20;
/// Waiters past these many of a kind are not looked at until earlier ones are done.
const ACTIVE_WAITERS: usize = 128;
/// The fill rests after this many, until something that the game asks for succeeds.
const MOST_FAILURES: u32 = 3;

pub(super) struct Waiter {
    pub path: Option<GamePath>,
    /// All that it asked for, and the part that it has not yet seen arrive.
    chunks: ChunkSet,
    left: ChunkSet,
    _completion: Completion,
}

pub(super) struct Planner {
    pub holdings: Arc<Holdings>,
    pub readers: VecDeque<Waiter>,
    pub prefetches: VecDeque<Waiter>,
    /// The module and the start-up set; and all that the game uses.
    pub boot: ChunkSet,
    pub live: ChunkSet,
    /// What has yet to be asked for ahead of need.
    boot_left: ChunkSet,
    ahead: ChunkSet,
    fill_left: ChunkSet,
    pub is_filling: bool,
}

pub(super) enum Step {
    Download(Download),
    /// It did some work of its own, and may have more.
    Again,
}

impl Waiter {
    pub fn new(path: Option<GamePath>, chunks: ChunkSet, completion: Completion) -> Self {
        Self { path, left: chunks.clone(), chunks, _completion: completion }
    }

    fn is_over(&mut self, holdings: &Holdings) -> bool {
        self.left.skip_while(|chunk| {
            holdings.is_held(chunk) && holdings.open(holdings.chunk(chunk).file)
        });
        let has_failed = |chunk| holdings.recent_failure(chunk).is_some();
        self.left.is_empty() || (holdings.has_ever_failed() && self.left.iter().any(has_failed))
    }
}

impl Planner {
    pub fn new(holdings: Arc<Holdings>, boot: ChunkSet, live: ChunkSet) -> Self {
        let (readers, prefetches, ahead, fill_left) = Default::default();
        let (boot_left, is_filling) = (boot.clone(), false);
        Self { holdings, readers, prefetches, boot, live, boot_left, ahead, fill_left, is_filling }
    }

    /// Has the rest of the game follow, if it fits the cache.
    pub fn start_filling(&mut self) {
        if self.holdings.size_of(self.live.iter()) <= self.holdings.store.budget() {
            self.fill_left = self.live.clone();
            self.is_filling = true;
        }
    }

    pub fn step(&mut self) -> Option<Step> {
        let holdings = self.holdings.clone();
        for waiters in [&mut self.readers, &mut self.prefetches] {
            let mut at = 0;
            while at < waiters.len().min(ACTIVE_WAITERS) {
                if waiters[at].is_over(&holdings) {
                    waiters.remove(at);
                } else {
                    at += 1;
                }
            }
        }
        let running = holdings.downloads.load(Acquire);
        let may_guess =
            holdings.driver.is_online() && holdings.failures_in_a_row.load(Relaxed) < MOST_FAILURES;
        let is_idle = self.readers.is_empty() && self.prefetches.is_empty();
        let when = |is_due: bool| is_due.then_some(());
        let early = when(running < EARLY_DOWNLOADS);
        None.or_else(|| when(running < AWAITED_DOWNLOADS).and_then(|()| self.serve_reader()))
            .or_else(|| early.and(when(may_guess)).and_then(|()| self.serve_boot()))
            .or_else(|| early.and_then(|()| self.serve_prefetch()))
            .or_else(|| early.and(when(may_guess)).and_then(|()| self.serve_read_ahead()))
            .or_else(|| {
                when(running < FILL_DOWNLOADS && may_guess && is_idle)
                    .and_then(|()| self.serve_fill())
            })
    }

    fn serve_reader(&mut self) -> Option<Step> {
        let (at, first) = self.first_absent(&self.readers)?;
        let is_boot = self.boot.contains(first);
        if !is_boot && self.holdings.driver.is_online() {
            self.ahead = self.read_ahead(first, self.readers[at].left.last()?);
        }
        let Waiter { left, path, .. } = &self.readers[at];
        let more = if is_boot { &self.boot } else { &self.ahead };
        self.request(first, |chunk| left.contains(chunk) || more.contains(chunk), u64::MAX, path)
    }

    fn serve_prefetch(&self) -> Option<Step> {
        let (at, first) = self.first_absent(&self.prefetches)?;
        let active = || self.prefetches.iter().take(ACTIVE_WAITERS);
        let is_wanted = |chunk| active().any(|waiter| waiter.left.contains(chunk));
        self.request(first, is_wanted, u64::MAX, &self.prefetches[at].path)
    }

    fn serve_boot(&mut self) -> Option<Step> {
        let first = next_to_ask(&mut self.boot_left, &self.holdings)?;
        self.request(first, |chunk| self.boot.contains(chunk), u64::MAX, &None)
    }

    fn serve_read_ahead(&mut self) -> Option<Step> {
        let first = next_to_ask(&mut self.ahead, &self.holdings)?;
        self.request(first, |chunk| self.ahead.contains(chunk), u64::MAX, &None)
    }

    fn serve_fill(&mut self) -> Option<Step> {
        let first = next_to_ask(&mut self.fill_left, &self.holdings)?;
        self.request(first, |chunk| self.live.contains(chunk), FILL_REQUEST_BYTES, &None)
    }

    /// A waiter that lacks a chunk that nobody is fetching, and that chunk.
    fn first_absent(&self, waiters: &VecDeque<Waiter>) -> Option<(usize, usize)> {
        waiters.iter().take(ACTIVE_WAITERS).enumerate().find_map(|(at, waiter)| {
            Some((at, waiter.left.iter().find(|&chunk| self.holdings.is_absent(chunk))?))
        })
    }

    /// As much after `last` as this run has used without a break before `first`.
    fn read_ahead(&self, first: usize, last: usize) -> ChunkSet {
        let most = MOST_READ_AHEAD.min(self.holdings.store.budget() / 8);
        let is_streak =
            |&chunk: &usize| self.holdings.is_verified(chunk) && !self.boot.contains(chunk);
        let behind = self.up_to((0..first).rev().take_while(is_streak), most);
        let following = (last + 1..).take_while(|&chunk| self.live.contains(chunk));
        self.up_to(following, self.holdings.size_of(behind)).map(|chunk| chunk..chunk + 1).collect()
    }

    /// The first chunks that together come to `bytes`, or just over.
    fn up_to(
        &self,
        chunks: impl Iterator<Item = usize>,
        mut bytes: u64,
    ) -> impl Iterator<Item = usize> {
        chunks.take_while(move |&chunk| {
            let has_room = bytes > 0;
            bytes = bytes.saturating_sub(self.holdings.chunk(chunk).chunk.size.into());
            has_room
        })
    }

    /// Gets `first`, and the wanted chunks that follow it closely in its data file.
    fn request(
        &self,
        first: usize,
        is_wanted: impl Fn(usize) -> bool,
        most_bytes: u64,
        purpose: &Option<GamePath>,
    ) -> Option<Step> {
        let holdings = &self.holdings;
        let start = holdings.chunk(first);
        // A server with no ranges would send the whole data file to each.
        let is_busy = holdings.downloads_of(start.file).load(Acquire) > 0;
        if purpose.is_none() && is_busy && !self.boot.contains(first) {
            return None;
        }
        let mut span = vec![first];
        let mut end = start.position + start.chunk.stored;
        for number in first + 1..holdings.catalog.chunks_of(start.file).end {
            let PlacedChunk { position, chunk, .. } = *holdings.chunk(number);
            if position - end > BRIDGED_BYTES || u64::from(end - start.position) >= most_bytes {
                break;
            }
            if holdings.is_absent(number) && is_wanted(number) {
                span.push(number);
                end = position + chunk.stored;
            }
        }
        if !holdings.make_room(&span, &|| self.needed(start.file)) {
            return Some(Step::Again);
        }
        if !holdings.open(start.file) {
            return holdings.recent_failure(first).map(|_| Step::Again);
        }
        match self.salvage(&span) {
            Poll::Ready(false) => {
                Some(Step::Download(Download::new(holdings.clone(), &span, purpose.clone())))
            }
            Poll::Ready(true) => Some(Step::Again),
            Poll::Pending => None,
        }
    }

    /// Copies those of these chunks that the store has elsewhere, and says if there were any.
    fn salvage(&self, span: &[usize]) -> Poll<bool> {
        let holdings = &self.holdings;
        let mut has_copied = false;
        for &number in span {
            let chunk = holdings.chunk(number).chunk;
            let Some((donor, offset)) = holdings.store.find(&chunk.hash) else { continue };
            let Ok(donor) = std::task::ready!(holdings.store.open(&donor)) else { continue };
            let mut bytes = vec![0; chunk.size as usize];
            if donor.read_at(offset, &mut bytes).is_err() || !chunk.matches(&bytes) {
                donor.discard(offset);
            } else if let Err(error) = holdings.put(number, &bytes) {
                holdings.fail_in_store(holdings.neighbours(number), &error);
                return Poll::Ready(true);
            } else {
                has_copied = true;
            }
        }
        Poll::Ready(has_copied)
    }

    /// The data files that eviction must leave alone: all of a game that is being filled, or else
    /// those that are being written or are about to be read.
    fn needed(&self, next: usize) -> Vec<ContentHash> {
        let Holdings { catalog, .. } = &*self.holdings;
        let mut is_needed = vec![self.is_filling; catalog.names().len()];
        is_needed[next] = true;
        for chunk in
            self.readers.iter().take(ACTIVE_WAITERS).flat_map(|reader| reader.chunks.iter())
        {
            is_needed[self.holdings.chunk(chunk).file] = true;
        }
        let is_busy = |file| self.holdings.downloads_of(file).load(Acquire) > 0;
        let files = catalog.names().enumerate();
        files.filter(|&(file, _)| is_needed[file] || is_busy(file)).map(|(_, name)| name).collect()
    }
}

/// Each chunk is asked for once ahead of need; one that fails is left until the game wants it.
fn next_to_ask(chunks: &mut ChunkSet, holdings: &Holdings) -> Option<usize> {
    chunks
        .skip_while(|chunk| !holdings.is_absent(chunk) || holdings.recent_failure(chunk).is_some())
}
