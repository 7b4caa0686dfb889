//! What a query answers.

use super::fault::{Outcome, REPLY_TOO_LARGE, require};
use crate::wire::MAX_REPLY_BYTES;

/// The error word comes before it.
const MAX_PAYLOAD_BYTES: u64 = MAX_REPLY_BYTES as u64 - 4;

#[derive(Default)]
pub(super) struct Payload(Vec<u8>);

impl Payload {
    pub fn words(&mut self, words: &[u32]) {
        self.0.extend(words.iter().flat_map(|word| word.to_le_bytes()));
    }

    pub fn string(&mut self, text: &[u8]) {
        self.words(&[text.len() as u32]);
        self.0.extend(text);
        self.0.resize(self.0.len().next_multiple_of(4), 0);
    }

    /// Makes the payload so many zeros, to be written over.
    pub fn room(&mut self, bytes: u64) -> Outcome<&mut [u8]> {
        require(bytes <= MAX_PAYLOAD_BYTES, REPLY_TOO_LARGE)?;
        self.0.clear();
        self.0.resize(bytes as usize, 0);
        Ok(&mut self.0)
    }

    pub fn check(&self) -> Outcome {
        require(self.0.len() as u64 <= MAX_PAYLOAD_BYTES, REPLY_TOO_LARGE)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn move_to(&mut self, reply: &mut Vec<u8>) {
        reply.append(&mut self.0);
    }
}
