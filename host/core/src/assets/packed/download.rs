use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};

use super::DataFile;
use super::chunk_states::ChunkStates;
use crate::GamePath;
use crate::assets::AssetError;
use crate::assets::retry::BadBody;

/// A range of a data file for the platform to fetch, and feed to [`Self::feed`] in order until
/// [`Self::is_done`]. Dropping it before then is a failure.
pub struct Download {
    chunk_states: Arc<ChunkStates>,
    file: usize,
    /// The chunks that are still to come, and which of the data file's it has claimed.
    chunks: Range<usize>,
    claimed: Vec<usize>,
    /// The start of the first of them.
    partial: Vec<u8>,
    purpose: Option<GamePath>,
    has_failed: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("it does not match its hash; have the game's files uploaded again")]
pub struct DamagedChunk;

impl Download {
    /// `wanted` are absent chunks of one data file, in order, and at least one.
    pub(super) fn new(
        chunk_states: Arc<ChunkStates>,
        wanted: &[usize],
        purpose: Option<GamePath>,
    ) -> Self {
        let file = chunk_states.chunk(wanted[0]).file;
        chunk_states.downloads.fetch_add(1, AcqRel);
        chunk_states.downloads_of(file).fetch_add(1, AcqRel);
        let claimed = wanted.iter().copied().filter(|&chunk| chunk_states.claim(chunk)).collect();
        let chunks = wanted[0]..wanted[wanted.len() - 1] + 1;
        Self {
            chunk_states,
            file,
            chunks,
            claimed,
            partial: Vec::new(),
            purpose,
            has_failed: false,
        }
    }

    /// The data file, from the manifest's folder.
    pub fn path(&self) -> String {
        DataFile::path(self.chunk_states.catalog.name(self.file))
    }

    /// The asset that asked for it, if one did.
    pub fn purpose(&self) -> Option<&GamePath> {
        self.purpose.as_ref()
    }

    /// What a message calls it.
    pub fn subject(&self) -> String {
        self.purpose().map_or("the game's data".into(), GamePath::to_string)
    }

    /// The bytes that are still to come. After a broken connection, ask for these.
    pub fn range(&self) -> Range<u64> {
        let chunks = &self.chunk_states.catalog.chunks()[self.chunks.clone()];
        chunks.first().zip(chunks.last()).map_or(0..0, |(first, last)| {
            first.stored_range().start + self.partial.len() as u64..last.stored_range().end
        })
    }

    pub fn is_done(&self) -> bool {
        self.chunks.is_empty()
    }

    /// The server has ignored the range, and is sending the file from its start. All of it is kept,
    /// since each later request would cost as much.
    pub fn expect_whole_file(&mut self) {
        self.chunks = self.chunk_states.catalog.chunks_of(self.file);
        self.partial.clear();
        self.claimed.extend(self.chunks.clone().filter(|&chunk| self.chunk_states.claim(chunk)));
        self.claimed.sort_unstable();
    }

    /// Takes a body's next piece, or `None` at its end. A body that is labelled HTML and is not the
    /// data is a login page. Otherwise it goes on past damage, and gives the first for the log.
    pub fn feed(
        &mut self,
        piece: Option<&[u8]>,
        is_labelled_html: bool,
    ) -> Result<Option<DamagedChunk>, BadBody> {
        let was_sound = !self.has_failed;
        match piece.map(|bytes| self.receive(bytes)) {
            None | Some(Err(_)) if is_labelled_html => Err(BadBody::Page),
            None => Err(BadBody::Short),
            Some(received) => Ok(received.err().filter(|_| was_sound)),
        }
    }

    /// Takes the next bytes, and ignores any past the end. After an error, other chunks may be sound.
    pub fn receive(&mut self, mut bytes: &[u8]) -> Result<(), DamagedChunk> {
        let mut outcome = Ok(());
        while !self.is_done() && !bytes.is_empty() {
            let stored = self.chunk_states.chunk(self.chunks.start).chunk.stored as usize;
            let part;
            (part, bytes) = bytes.split_at(bytes.len().min(stored - self.partial.len()));
            self.partial.extend_from_slice(part);
            if self.partial.len() == stored {
                outcome = outcome.and(self.finish_chunk());
            }
        }
        outcome
    }

    fn finish_chunk(&mut self) -> Result<(), DamagedChunk> {
        let (number, stored) = (self.chunks.start, std::mem::take(&mut self.partial));
        self.chunks.start += 1;
        let Ok(claim) = self.claimed.binary_search(&number) else { return Ok(()) };
        let chunk_states = &*self.chunk_states;
        let decoded =
            chunk_states.chunk(number).chunk.decode(&stored, chunk_states.driver.decompressor());
        let stored: Option<io::Result<()>> = decoded.map(|bytes| chunk_states.put(number, &bytes));
        match &stored {
            Some(Ok(())) => {}
            Some(Err(error)) => {
                chunk_states.fail_in_store(number..self.chunks.end, error);
                self.chunks.start = self.chunks.end;
            }
            None => {
                let error =
                    AssetError::Failed(format!("the server's copy is damaged: {DamagedChunk}"));
                chunk_states.fail(number..number + 1, error);
            }
        }
        self.has_failed |= !matches!(stored, Some(Ok(())));
        chunk_states.release(self.claimed.remove(claim));
        chunk_states.driver.wake();
        stored.map(drop).ok_or(DamagedChunk)
    }

    /// Gives up. `error` is for the game to see.
    pub fn fail(mut self, error: AssetError) {
        // The index says that the asset exists, so a data file that does not is an I/O error.
        self.give_up(match error {
            AssetError::Missing(why) => AssetError::Failed(why),
            error => error,
        });
    }

    fn give_up(&mut self, error: AssetError) {
        if !self.is_done() {
            self.chunk_states.fail(self.chunks.clone(), error);
            self.chunks.start = self.chunks.end;
            self.has_failed = true;
        }
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        self.give_up(AssetError::Failed("its download was cut short".into()));
        let chunk_states = &*self.chunk_states;
        self.claimed.iter().for_each(|&chunk| chunk_states.release(chunk));
        if self.has_failed {
            chunk_states.failures_in_a_row.fetch_add(1, Relaxed);
        } else {
            chunk_states.failures_in_a_row.store(0, Relaxed);
        }
        chunk_states.downloads_of(self.file).fetch_sub(1, AcqRel);
        chunk_states.downloads.fetch_sub(1, AcqRel);
        chunk_states.driver.wake();
    }
}
