//! `core`'s view of a wasmtime memory.

use std::cell::UnsafeCell;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use brinebox_core::{Fault, Filler, GuestMemory, Stop};

fn range(size: usize, address: u32, length: usize) -> Result<Range<usize>, Fault> {
    let start = address as usize;
    start.checked_add(length).filter(|&end| end <= size).map(|end| start..end).ok_or(Fault)
}

/// The memory of a game with one thread, which is inside the call.
pub struct ExclusiveMemory<'a>(pub &'a mut [u8]);

impl GuestMemory for ExclusiveMemory<'_> {
    fn size(&self) -> u64 {
        self.0.len() as u64
    }

    fn copy_out(&self, address: u32, into: &mut [u8]) -> Result<(), Fault> {
        into.copy_from_slice(&self.0[range(self.0.len(), address, into.len())?]);
        Ok(())
    }

    fn copy_in(&mut self, address: u32, from: &[u8]) -> Result<(), Fault> {
        let range = range(self.0.len(), address, from.len())?;
        self.0[range].copy_from_slice(from);
        Ok(())
    }

    fn fill(&mut self, address: u32, length: u32, source: &mut Filler) -> Result<(), Stop> {
        let range = range(self.0.len(), address, length as usize)?;
        source(0, &mut self.0[range])
    }
}

/// A memory that other threads may be changing, so no plain reference into it is ever made.
pub struct Shared<'a>(pub &'a [UnsafeCell<u8>]);

/// A range as its unaligned start, its whole words, and the rest.
type Atomics<'a> = (&'a [AtomicU8], &'a [AtomicU64], &'a [AtomicU8]);

impl Shared<'_> {
    fn atomics(&self, address: u32, length: usize) -> Result<Atomics<'_>, Fault> {
        let cells = &self.0[range(self.0.len(), address, length)?];
        // SAFETY: `AtomicU8` has the layout of `UnsafeCell<u8>`, eight aligned ones that of
        // `AtomicU64`, and any bits are valid for both. The host touches them only as atomics.
        Ok(unsafe {
            std::slice::from_raw_parts(cells.as_ptr().cast::<AtomicU8>(), cells.len()).align_to()
        })
    }
}

impl GuestMemory for Shared<'_> {
    fn size(&self) -> u64 {
        self.0.len() as u64
    }

    fn copy_out(&self, address: u32, into: &mut [u8]) -> Result<(), Fault> {
        let (head, words, tail) = self.atomics(address, into.len())?;
        let (into_head, rest) = into.split_at_mut(head.len());
        let (into_words, into_tail) = rest.as_chunks_mut();
        for (to, word) in into_words.iter_mut().zip(words) {
            *to = word.load(Relaxed).to_ne_bytes();
        }
        for (to, byte) in into_head.iter_mut().chain(into_tail).zip(head.iter().chain(tail)) {
            *to = byte.load(Relaxed);
        }
        Ok(())
    }

    fn copy_in(&mut self, address: u32, from: &[u8]) -> Result<(), Fault> {
        let (head, words, tail) = self.atomics(address, from.len())?;
        let (from_head, rest) = from.split_at(head.len());
        let (from_words, from_tail) = rest.as_chunks();
        for (word, bytes) in words.iter().zip(from_words) {
            word.store(u64::from_ne_bytes(*bytes), Relaxed);
        }
        for (byte, value) in head.iter().chain(tail).zip(from_head.iter().chain(from_tail)) {
            byte.store(*value, Relaxed);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_memory_copies_at_every_alignment() {
        let bytes: Vec<u8> = (1..=40).collect();
        for (address, length) in
            (0..9).flat_map(|address| (0..=40).map(move |length| (address, length)))
        {
            let cells: Vec<_> = (0..48).map(|_| UnsafeCell::new(0)).collect();
            let (mut memory, mut all) = (Shared(&cells), [0; 48]);
            memory.copy_in(address, &bytes[..length]).unwrap();
            memory.copy_out(0, &mut all).unwrap();
            assert_eq!(all[address as usize..][..length], bytes[..length]);
            assert_eq!(all.iter().filter(|&&byte| byte != 0).count(), length);
            memory.copy_out(address, &mut all[..length]).unwrap();
            assert_eq!(all[..length], bytes[..length]);
            assert_eq!(memory.copy_in(41, &bytes[..8]), Err(Fault));
        }
    }
}
