//! A table that changes atomically and synchronously, with no renaming.
//!
//! It has two files, and appends to one. A record is a length, a checksum, a generation and a list
//! of changes; the first in a file has the whole table. When the file has grown, the table is
//! written to the other as the next generation. A kill leaves at most a torn last record.

use std::io;

use brinebox_core::assets::packed::ContentHash;
use brinebox_core::storage::{Blob, Durability};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::browser::File;

const CHECKSUM_BYTES: usize = 8;
/// A file may grow to twice its first record, and this.
const SLACK_BYTES: u64 = 64 << 10;

pub trait Table: Default {
    type Change: Clone + Serialize + DeserializeOwned;

    fn apply(&mut self, change: Self::Change);

    /// The changes that make this of an empty table.
    fn snapshot(&self) -> Vec<Self::Change>;
}

pub struct Journal<T, F = File> {
    pub table: T,
    /// The one in use comes first.
    files: [F; 2],
    place: Place,
}

#[derive(Clone, Copy, Default)]
struct Place {
    generation: u64,
    first_record_bytes: u64,
    end: u64,
}

impl<T: Table> Journal<T> {
    pub async fn open(path: &str) -> io::Result<Self> {
        let first = File::open(&format!("{path}.a")).await?;
        let second = File::open(&format!("{path}.b")).await?;
        let sizes = [first.size()?, second.size()?];
        Self::load([first, second], sizes)
    }
}

impl<T: Table, F: Blob> Journal<T, F> {
    fn load(mut files: [F; 2], sizes: [u64; 2]) -> io::Result<Self> {
        let [first, second] = [0, 1].map(|index| replay::<T>(&files[index], sizes[index]));
        let (mut newer, older) = (first?, second?);
        if older.1.generation > newer.1.generation {
            newer = older;
            files.reverse();
        }
        let (table, place) = newer;
        files[0].set_len(place.end)?;
        Ok(Self { table, files, place })
    }

    /// Applies all the changes, or none.
    pub fn commit(&mut self, changes: &[T::Change], durability: Durability) -> io::Result<()> {
        let Place { first_record_bytes, end, .. } = self.place;
        if end == 0 {
            self.start_generation()?;
        } else if end > 2 * first_record_bytes + SLACK_BYTES {
            // With the storage nearly full, there may still be room to append.
            let _ = self.start_generation();
        }
        self.place.end += append(&self.files[0], self.place, changes, durability)?;
        changes.iter().for_each(|change| self.table.apply(change.clone()));
        Ok(())
    }

    fn start_generation(&mut self) -> io::Result<()> {
        let start = Place { generation: self.place.generation + 1, ..Place::default() };
        self.files[1].set_len(0)?;
        let end = append(&self.files[1], start, &self.table.snapshot(), Durability::PowerLoss)?;
        self.place = Place { first_record_bytes: end, end, ..start };
        self.files.reverse();
        Ok(())
    }
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    ContentHash::of(body).as_bytes().as_chunks().0[0]
}

/// Gives the record's length.
fn append<C: Serialize>(
    file: &impl Blob,
    place: Place,
    changes: &[C],
    durability: Durability,
) -> io::Result<u64> {
    let body = postcard::to_stdvec(&(place.generation, changes)).map_err(io::Error::other)?;
    let record = [&(body.len() as u32).to_le_bytes()[..], &checksum(&body), &body].concat();
    let mut written = file.write_at(place.end, &record);
    if durability == Durability::PowerLoss {
        written = written.and_then(|()| file.sync());
    }
    written.inspect_err(|_| drop(file.set_len(place.end))).map(|()| record.len() as u64)
}

/// The table up to the first record that is torn. An empty file is generation zero.
fn replay<T: Table>(file: &impl Blob, size: u64) -> io::Result<(T, Place)> {
    let mut bytes = vec![0; size as usize];
    file.read_at(0, &mut bytes)?;
    let (mut table, mut place, mut rest) = (T::default(), Place::default(), &bytes[..]);
    while let Some((body, after)) = split_record(rest) {
        // A whole record that makes no sense is no reason to drop the saves that it names.
        let (generation, changes): (u64, Vec<T::Change>) =
            postcard::from_bytes(body).map_err(io::Error::other)?;
        changes.into_iter().for_each(|change| table.apply(change));
        let end = (bytes.len() - after.len()) as u64;
        let first_record_bytes = if place.end == 0 { end } else { place.first_record_bytes };
        (place, rest) = (Place { generation, first_record_bytes, end }, after);
    }
    Ok((table, place))
}

fn split_record(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (sum, rest) = rest.split_first_chunk()?;
    let (body, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    (checksum(body) == *sum).then_some((body, rest))
}

#[cfg(test)]
mod tests;
