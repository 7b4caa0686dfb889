//! Which chunks a game's cache holds, and how much each segment is used.

use std::collections::HashMap;

use brinebox_core::assets::eviction::{Candidate, Moment, Usage, victims};
use brinebox_core::assets::packed::ContentHash;
use serde::{Deserialize, Serialize};

use super::Table;

#[derive(Default)]
pub struct Inventory {
    pub segments: HashMap<ContentHash, SegmentInfo>,
    pub now: Moment,
    /// Where each chunk was last put. It may have gone since.
    places: HashMap<ContentHash, (ContentHash, u32)>,
}

#[derive(Default)]
pub struct SegmentInfo {
    /// By offset.
    pub chunks: HashMap<u32, ContentHash>,
    /// A browser counts the holes in a file too.
    pub length: u64,
    pub usage: Usage,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Change {
    Put { file: ContentHash, offset: u32, chunk: ContentHash, end: u64 },
    Discard { file: ContentHash, offset: u32 },
    Use(ContentHash, Usage),
    Evict(ContentHash),
}

impl Inventory {
    pub fn find(&self, chunk: &ContentHash) -> Option<(ContentHash, u32)> {
        let &(file, offset) = self.places.get(chunk)?;
        (self.segments.get(&file)?.chunks.get(&offset) == Some(chunk)).then_some((file, offset))
    }

    pub fn total(&self) -> u64 {
        self.segments.values().map(|held| held.length).sum()
    }

    /// The segments to evict in order to free `bytes`, as far as those not `needed` allow.
    pub fn victims(&self, bytes: u64, needed: &[ContentHash]) -> Vec<ContentHash> {
        let spare = self.segments.iter().filter(|(file, _)| !needed.contains(file));
        let candidates = spare.map(|(&id, &SegmentInfo { length, usage, .. })| Candidate {
            id,
            bytes: length,
            usage,
            is_playing: true,
        });
        victims(candidates.collect(), self.now, bytes).iter().map(|victim| victim.id).collect()
    }

    /// The change that counts one more use of a segment.
    pub fn visit(&self, file: ContentHash) -> Change {
        let usage = self.segments.get(&file).map(|held| held.usage).unwrap_or_default();
        Change::Use(file, usage.used(self.now))
    }
}

impl Table for Inventory {
    type Change = Change;

    fn apply(&mut self, change: Change) {
        match change {
            Change::Put { file, offset, chunk, end } => {
                let held = self.segments.entry(file).or_default();
                held.chunks.insert(offset, chunk);
                held.length = held.length.max(end);
                self.places.insert(chunk, (file, offset));
            }
            Change::Discard { file, offset } => {
                self.segments.entry(file).and_modify(|held| _ = held.chunks.remove(&offset));
            }
            Change::Use(file, usage) => {
                self.segments.entry(file).or_default().usage = usage;
                self.now = Moment(self.now.0.max(usage.last.0));
            }
            Change::Evict(file) => _ = self.segments.remove(&file),
        }
    }

    fn snapshot(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for (&file, SegmentInfo { chunks, length, usage }) in &self.segments {
            let put = |(&offset, &chunk)| Change::Put { file, offset, chunk, end: *length };
            changes.push(Change::Use(file, *usage));
            changes.extend(chunks.iter().map(put));
        }
        changes
    }
}
