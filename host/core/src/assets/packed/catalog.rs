//! Where each chunk is, and which chunks hold a range of a file.

use std::ops::Range;

use super::{Chunk, ContentHash, DataFile, Run};
use crate::sorting::sort;

/// The chunks of some data files, numbered from zero across all of them.
pub struct Catalog {
    /// Each data file's name and chunk numbers.
    files: Vec<(ContentHash, Range<usize>)>,
    chunks: Vec<PlacedChunk>,
}

#[derive(Clone, Copy, Debug)]
pub struct PlacedChunk {
    pub chunk: Chunk,
    /// The number of its data file.
    pub file: usize,
    /// Where it starts in the data file, and where it would if all were decoded.
    pub position: u32,
    pub offset: u32,
}

/// The chunks that make up one file.
#[derive(Clone, Debug, Default)]
pub struct Contents(Box<[Extent]>);

/// Neighbouring chunks of one data file.
#[derive(Clone, Debug)]
struct Extent {
    chunks: Range<usize>,
    /// Where they lie in the file.
    bytes: Range<u64>,
}

/// A part of a file that lies in one piece in one decoded data file.
#[derive(Clone, Debug)]
pub struct Slice {
    pub file: usize,
    pub chunks: Range<usize>,
    /// In the decoded data file.
    pub bytes: Range<u32>,
}

impl PlacedChunk {
    pub fn stored_range(&self) -> Range<u64> {
        self.position.into()..(self.position + self.chunk.stored).into()
    }

    pub fn end(&self) -> u32 {
        self.offset + self.chunk.size
    }
}

impl Catalog {
    /// The error says what is wrong with the data files.
    pub fn new(data: &[DataFile]) -> Result<Self, String> {
        let mut catalog = Self { files: Vec::new(), chunks: Vec::new() };
        for (file, DataFile { name, chunks }) in data.iter().enumerate() {
            let (first, mut position, mut offset) = (catalog.chunks.len(), 0, 0_u32);
            for &chunk in chunks {
                let Chunk { size, stored, .. } = chunk;
                if size > Chunk::MAX_SIZE || !(1..=size).contains(&stored) {
                    let limit = Chunk::MAX_SIZE;
                    return Err(format!(
                        "a chunk of {size} bytes is stored in {stored}, where a chunk has at most \
                         {limit} and never grows"
                    ));
                }
                catalog.chunks.push(PlacedChunk { chunk, file, position, offset });
                offset = offset.checked_add(size).ok_or("a data file holds over 4 GiB")?;
                position += stored;
            }
            catalog.files.push((*name, first..catalog.chunks.len()));
        }
        let mut names: Vec<_> = catalog.names().collect();
        sort(&mut names);
        match names.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(format!("{} is listed twice", DataFile::path(&pair[0]))),
            None => Ok(catalog),
        }
    }

    pub fn contents(&self, runs: &[Run]) -> Result<Contents, String> {
        let mut size = 0;
        let extent = |run: &Run| {
            let (_, all) = self.files.get(run.file as usize)?;
            let start = all.start.checked_add(run.first as usize)?;
            let chunks = start..start.checked_add(run.count as usize)?;
            let placed = self.chunks[..all.end].get(chunks.clone())?;
            let bytes = size..size + u64::from(placed.last()?.end() - placed[0].offset);
            size = bytes.end;
            Some(Extent { chunks, bytes })
        };
        let extents = runs.iter().map(extent).collect::<Option<_>>();
        extents.map(Contents).ok_or_else(|| "it refers to chunks that it does not list".into())
    }

    pub fn chunks(&self) -> &[PlacedChunk] {
        &self.chunks
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = ContentHash> {
        self.files.iter().map(|(name, _)| *name)
    }

    pub fn name(&self, file: usize) -> &ContentHash {
        &self.files[file].0
    }

    pub fn chunks_of(&self, file: usize) -> Range<usize> {
        self.files[file].1.clone()
    }

    /// In order, the slices that hold as much of `range` as lies in the file.
    pub fn slices(&self, contents: &Contents, range: Range<u64>) -> impl Iterator<Item = Slice> {
        let first = contents.0.partition_point(|extent| extent.bytes.end <= range.start);
        contents.0[first..].iter().map_while(move |Extent { chunks, bytes }| {
            let wanted = range.start.max(bytes.start)..range.end.min(bytes.end);
            (!wanted.is_empty()).then(|| {
                let placed = &self.chunks[chunks.clone()];
                let offset = |at: u64| placed[0].offset + (at - bytes.start) as u32;
                let (start, end) = (offset(wanted.start), offset(wanted.end));
                let first = chunks.start + placed.partition_point(|chunk| chunk.end() <= start);
                let last = chunks.start + placed.partition_point(|chunk| chunk.offset < end);
                Slice { file: placed[0].file, chunks: first..last, bytes: start..end }
            })
        })
    }
}

impl Contents {
    pub fn size(&self) -> u64 {
        self.0.last().map_or(0, |extent| extent.bytes.end)
    }

    /// How many bytes of `range` lie in the file.
    pub fn overlap(&self, range: &Range<u64>) -> u64 {
        range.end.min(self.size()).saturating_sub(range.start)
    }

    /// The numbers of its chunks, in order.
    pub fn chunks(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().map(|extent| extent.chunks.clone())
    }
}
