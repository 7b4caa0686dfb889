//! Our copy of an element buffer, from which the vertices that a draw reads are known.

use std::collections::HashMap;

/// Fewer indices are scanned faster than they are looked up.
const WORTH_REMEMBERING: usize = 256;
const MAX_REMEMBERED: usize = 1024;

#[derive(Default)]
pub(super) struct Indices {
    bytes: Vec<u8>,
    /// By offset, count and the bytes of an index.
    needed: HashMap<[usize; 3], u32>,
}

impl Indices {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn bytes_mut(&mut self) -> &mut Vec<u8> {
        self.needed.clear();
        &mut self.bytes
    }

    /// One more than the highest index. The range must lie within the buffer.
    pub fn vertices_needed(&mut self, offset: usize, count: usize, index_bytes: usize) -> u32 {
        let scan = || scan(&self.bytes[offset..][..count * index_bytes], index_bytes);
        if count < WORTH_REMEMBERING {
            return scan();
        }
        // So that what is remembered stays smaller than the buffer, which is paid for.
        if self.needed.len() >= MAX_REMEMBERED.min(self.bytes.len() / WORTH_REMEMBERING) {
            let known = self.needed.get(&[offset, count, index_bytes]).copied();
            return known.unwrap_or_else(scan);
        }
        *self.needed.entry([offset, count, index_bytes]).or_insert_with(scan)
    }
}

/// The index that restarts a primitive is all ones, so adding one makes it need no vertex.
fn scan(bytes: &[u8], index_bytes: usize) -> u32 {
    macro_rules! highest {
        ($index:ty) => {{
            let indices = bytes.as_chunks().0.iter().map(|&it| <$index>::from_le_bytes(it));
            indices.fold(0, |most, index| index.wrapping_add(1).max(most))
        }};
    }
    match index_bytes {
        1 => highest!(u8).into(),
        2 => highest!(u16).into(),
        _ => highest!(u32),
    }
}
