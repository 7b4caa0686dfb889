//! Turns a chunk that the planner wants into a download, or into a copy within the store.

use std::sync::atomic::Ordering::Acquire;
use std::task::Poll;

use super::chunk_states::ChunkStates;
use super::planner::{ACTIVE_WAITERS, Planner, Step};
use super::{ContentHash, Download, PlacedChunk};
use crate::GamePath;

/// Unwanted bytes between wanted ones cost less than another request, up to this many.
const BRIDGED_BYTES: u32 = 32 * 1024;

impl Planner {
    /// Gets `first`, and the wanted chunks that follow it closely in its data file.
    pub fn request(
        &self,
        first: usize,
        is_wanted: impl Fn(usize) -> bool,
        most_bytes: u64,
        purpose: &Option<GamePath>,
    ) -> Option<Step> {
        let chunk_states = &self.chunk_states;
        let start = chunk_states.chunk(first);
        // A server with no ranges would send the whole data file to each.
        let is_busy = chunk_states.downloads_of(start.file).load(Acquire) > 0;
        if purpose.is_none() && is_busy && !self.boot.contains(first) {
            return None;
        }
        let mut span = vec![first];
        let mut end = start.position + start.chunk.stored;
        for number in first + 1..chunk_states.catalog.chunks_of(start.file).end {
            let PlacedChunk { position, chunk, .. } = *chunk_states.chunk(number);
            if position - end > BRIDGED_BYTES || u64::from(end - start.position) >= most_bytes {
                break;
            }
            if chunk_states.is_absent(number) && is_wanted(number) {
                span.push(number);
                end = position + chunk.stored;
            }
        }
        // First, or room would be made again at each poll until the segment has opened.
        if !chunk_states.open(start.file) {
            return chunk_states.recent_failure(first).map(|_| Step::Again);
        }
        if !chunk_states.make_room(&span, &|| self.needed(start.file)) {
            return Some(Step::Again);
        }
        match self.salvage(&span) {
            Poll::Ready(false) => {
                Some(Step::Download(Download::new(chunk_states.clone(), &span, purpose.clone())))
            }
            Poll::Ready(true) => Some(Step::Again),
            Poll::Pending => None,
        }
    }

    /// Copies those of these chunks that the store has elsewhere, and says if there were any.
    fn salvage(&self, span: &[usize]) -> Poll<bool> {
        let chunk_states = &self.chunk_states;
        let mut has_copied = false;
        for &number in span {
            let chunk = chunk_states.chunk(number).chunk;
            let Some((donor, offset)) = chunk_states.store.find(&chunk.hash) else { continue };
            let Ok(donor) = std::task::ready!(chunk_states.store.open(&donor)) else { continue };
            let mut bytes = vec![0; chunk.size as usize];
            if donor.read_at(offset, &mut bytes).is_err() || !chunk.matches(&bytes) {
                donor.discard(offset);
            } else if let Err(error) = chunk_states.put(number, &bytes) {
                chunk_states.fail_in_store(chunk_states.neighbours(number), &error);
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
        let ChunkStates { catalog, .. } = &*self.chunk_states;
        let mut is_needed = vec![self.is_filling; catalog.names().len()];
        is_needed[next] = true;
        for chunk in
            self.readers.iter().take(ACTIVE_WAITERS).flat_map(|reader| reader.chunks.iter())
        {
            is_needed[self.chunk_states.chunk(chunk).file] = true;
        }
        let is_busy = |file| self.chunk_states.downloads_of(file).load(Acquire) > 0;
        let files = catalog.names().enumerate();
        files.filter(|&(file, _)| is_needed[file] || is_busy(file)).map(|(_, name)| name).collect()
    }
}
