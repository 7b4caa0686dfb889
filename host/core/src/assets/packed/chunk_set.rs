use std::collections::VecDeque;
use std::ops::Range;

use crate::sorting::sort_by;

/// Chunk numbers in ascending order, which is the order that `pack` wrote them in. However often an
/// index repeats a chunk, a set has it once.
#[derive(Clone, Debug, Default)]
pub(super) struct ChunkSet(VecDeque<Range<usize>>);

impl ChunkSet {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(Range::clone)
    }

    pub fn last(&self) -> Option<usize> {
        self.0.back().map(|range| range.end - 1)
    }

    pub fn contains(&self, chunk: usize) -> bool {
        let at = self.0.partition_point(|range| range.end <= chunk);
        self.0.get(at).is_some_and(|range| range.contains(&chunk))
    }

    /// Drops chunks from the front while they are done with, and gives the first that is not.
    pub fn skip_while(&mut self, mut is_done: impl FnMut(usize) -> bool) -> Option<usize> {
        while let Some(front) = self.0.front_mut() {
            if let Some(chunk) = front.clone().find(|&chunk| !is_done(chunk)) {
                front.start = chunk;
                return Some(chunk);
            }
            self.0.pop_front();
        }
        None
    }
}

impl FromIterator<Range<usize>> for ChunkSet {
    fn from_iter<I: IntoIterator<Item = Range<usize>>>(ranges: I) -> Self {
        let mut sorted: Vec<_> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
        sort_by(&mut sorted, |a, b| a.start.cmp(&b.start));
        let mut merged = VecDeque::<Range<usize>>::new();
        for range in sorted {
            match merged.back_mut() {
                Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
                _ => merged.push_back(range),
            }
        }
        Self(merged)
    }
}
