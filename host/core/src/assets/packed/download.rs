use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};

use super::DataFile;
use super::chunk_states::ChunkStates;
use super::start_up::{START_UP_LEAD, Twin};
use crate::GamePath;
use crate::assets::AssetError;
use crate::assets::retry::BadBody;
use crate::sorting::sort;

/// A range of a data file, or all of its twin, for the platform to fetch, and feed to [`Self::feed`]
/// in order until [`Self::is_done`]. Dropping it before then is a failure.
pub struct Download {
    chunk_states: Arc<ChunkStates>,
    file: usize,
    /// The chunks that are still to come, and which of the data file's it has claimed.
    chunks: Range<usize>,
    claimed: Vec<usize>,
    twin: Option<Arc<Twin>>,
    /// The start of the first of those chunks, or of the twin.
    partial: Vec<u8>,
    /// Its share of [`ChunkStates::bytes_to_come`].
    counted: u64,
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
        twin: Option<Arc<Twin>>,
        purpose: Option<GamePath>,
    ) -> Self {
        let file = chunk_states.chunk(wanted[0]).file;
        chunk_states.downloads.fetch_add(1, AcqRel);
        chunk_states.downloads_of(file).fetch_add(1, AcqRel);
        let claimed = wanted.iter().copied().filter(|&chunk| chunk_states.claim(chunk)).collect();
        let chunks = wanted[0]..wanted[wanted.len() - 1] + 1;
        let (partial, counted, has_failed) = Default::default();
        let mut download = Self {
            chunk_states,
            file,
            chunks,
            claimed,
            twin,
            partial,
            counted,
            purpose,
            has_failed,
        };
        download.recount();
        download
    }

    /// The file, from the manifest's folder.
    pub fn path(&self) -> String {
        let own = self.chunk_states.catalog.name(self.file);
        DataFile::path(self.twin.as_ref().map_or(own, |twin| &twin.file.name))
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
        if let Some(twin) = self.twin.as_ref().filter(|_| !self.is_done()) {
            return self.partial.len() as u64..twin.file.bytes.into();
        }
        let chunks = &self.chunk_states.catalog.chunks()[self.chunks.clone()];
        chunks.first().zip(chunks.last()).map_or(0..0, |(first, last)| {
            first.stored_range().start + self.partial.len() as u64..last.stored_range().end
        })
    }

    /// Whether [`Self::range`] is all of the file, so that the request need name none.
    pub fn is_whole_file(&self) -> bool {
        self.partial.is_empty()
            && (self.twin.is_some()
                || self.chunks == self.chunk_states.catalog.chunks_of(self.file))
    }

    pub fn is_done(&self) -> bool {
        self.chunks.is_empty()
    }

    /// The server has ignored the range, and is sending the file from its start. All of it is kept,
    /// since each later request would cost as much.
    pub fn expect_whole_file(&mut self) {
        self.partial.clear();
        if self.twin.is_some() {
            return;
        }
        self.chunks = self.chunk_states.catalog.chunks_of(self.file);
        self.claimed.extend(self.chunks.clone().filter(|&chunk| self.chunk_states.claim(chunk)));
        sort(&mut self.claimed);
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
            let next = self.chunk_states.chunk(self.chunks.start).chunk;
            let stored = self.twin.as_ref().map_or(next.stored, |twin| twin.file.bytes) as usize;
            let part;
            (part, bytes) = bytes.split_at(bytes.len().min(stored - self.partial.len()));
            self.partial.extend_from_slice(part);
            if self.partial.len() == stored {
                // The next request goes out while this is decoded.
                self.recount();
                let is_twin = self.twin.is_some();
                outcome =
                    outcome.and(if is_twin { self.finish_twin() } else { self.finish_chunk() });
            }
        }
        self.recount();
        outcome
    }

    fn recount(&mut self) {
        let Range { start, end } = self.range();
        let (now, earlier) = (end - start, std::mem::replace(&mut self.counted, end - start));
        let change = now.wrapping_sub(earlier);
        let before = self.chunk_states.bytes_to_come.fetch_add(change, AcqRel);
        let has_made_way = before >= START_UP_LEAD && before.wrapping_add(change) < START_UP_LEAD;
        self.twin.iter().for_each(|twin| twin.received.store(start as u32, Relaxed));
        // A twin brings no chunk until its end, and progress is shown all the same.
        if has_made_way || self.twin.is_some() {
            self.chunk_states.driver.wake();
        }
    }

    fn finish_chunk(&mut self) -> Result<(), DamagedChunk> {
        let (number, stored) = (self.chunks.start, std::mem::take(&mut self.partial));
        self.chunks.start += 1;
        let Ok(claim) = self.claimed.binary_search(&number) else { return Ok(()) };
        let chunk = self.chunk_states.chunk(number).chunk;
        let decoded = chunk.decode(&stored, self.chunk_states.driver.decompressor());
        if let Some(bytes) = &decoded {
            self.store(number, bytes);
        } else {
            let error = AssetError::Failed(format!("the server's copy is damaged: {DamagedChunk}"));
            self.chunk_states.fail(number..number + 1, error);
            self.has_failed = true;
        }
        self.chunk_states.release(self.claimed.remove(claim));
        self.chunk_states.driver.wake();
        decoded.map(drop).ok_or(DamagedChunk)
    }

    /// What a damaged twin fails to bring is then fetched from the data file itself.
    fn finish_twin(&mut self) -> Result<(), DamagedChunk> {
        let (chunk_states, stored) = (self.chunk_states.clone(), std::mem::take(&mut self.partial));
        let last = chunk_states.chunk(chunk_states.catalog.chunks_of(self.file).end - 1);
        let mut decoded = vec![0; last.end() as usize];
        let mut is_sound = chunk_states.driver.decompressor()(&stored, &mut decoded);
        for number in self.claimed.clone() {
            let placed = chunk_states.chunk(number);
            let bytes = &decoded[placed.offset as usize..placed.end() as usize];
            is_sound = is_sound && placed.chunk.matches(bytes);
            if is_sound && !self.is_done() {
                self.store(number, bytes);
                chunk_states.driver.wake();
            }
        }
        self.leave_twin(is_sound);
        is_sound.then_some(()).ok_or(DamagedChunk)
    }

    fn leave_twin(&mut self, is_usable: bool) {
        if let Some(twin) = &self.twin {
            twin.is_unusable.store(!is_usable, Relaxed);
            self.chunks.start = self.chunks.end;
        }
    }

    /// For bytes that have matched the chunk's hash. If the store refuses them, the download is over.
    fn store(&mut self, number: usize, bytes: &[u8]) {
        if let Err(error) = self.chunk_states.put(number, bytes) {
            self.chunk_states.fail_in_store(number..self.chunks.end, &error);
            self.chunks.start = self.chunks.end;
            self.has_failed = true;
        }
    }

    /// Gives up. `error` is for the game to see.
    pub fn fail(mut self, error: AssetError) {
        // The data file may be sound though its twin is not, and a failure of that one is reported.
        self.leave_twin(false);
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
        self.recount();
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
