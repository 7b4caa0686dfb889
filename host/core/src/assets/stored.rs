//! Where an asset's bytes lie in a store, and how to tell that they are sound.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::packed::ContentHash;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredPiece {
    /// In the asset.
    pub bytes: Range<u64>,
    /// The store's number for the file that holds it, and its place there.
    pub blob: u64,
    pub position: u64,
    /// `None` if this run has found it sound already.
    pub checksum: Option<Checksum>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Checksum {
    Crc32(u32),
    Sha256([u8; 32]),
}

impl Checksum {
    pub fn matches(&self, bytes: &[u8]) -> bool {
        match self {
            Self::Crc32(crc) => crc32fast::hash(bytes) == *crc,
            Self::Sha256(hash) => ContentHash::of(bytes).as_bytes() == hash,
        }
    }
}
