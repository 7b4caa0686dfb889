//! Keeps a table in two files, so that it changes atomically and synchronously, with no renaming.
//!
//! It appends to one file. A record is a length, a checksum, a generation and a list of changes; the
//! first in a file has the whole table. When the file has grown, the table is written to the other
//! as the next generation. A kill leaves at most a torn last record.

use std::io;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::storage::{Blob, Durability};

const CHECKSUM_BYTES: usize = 8;
/// A file may grow to twice its first record, and this.
const SLACK_BYTES: u64 = 64 << 10;

/// Each with its length.
pub type LogFiles = [(Arc<dyn Blob>, u64); 2];

/// That of a record, if it makes sense.
type Generation = postcard::Result<u64>;

pub struct RecordLog {
    /// The one in use comes first.
    files: [Arc<dyn Blob>; 2],
    place: Place,
}

#[derive(Clone, Copy, Default)]
struct Place {
    generation: u64,
    first_record_bytes: u64,
    end: u64,
    /// Whether bytes that are no record follow the end.
    is_torn: bool,
}

impl RecordLog {
    /// Reads the table, and writes nothing. A whole record that makes no sense, as from a later
    /// format, gives [`io::ErrorKind::InvalidData`].
    pub fn load<T: Default, C: DeserializeOwned>(
        files: LogFiles,
        apply: impl Fn(&mut T, C),
    ) -> io::Result<(T, Self)> {
        let mut tables = [T::default(), T::default()];
        let (newer, log) = Self::read(files, &mut |file, body| {
            let (generation, changes): (u64, Vec<C>) = postcard::from_bytes(body)?;
            changes.into_iter().for_each(|change| apply(&mut tables[file], change));
            Ok(generation)
        })?;
        Ok((std::mem::take(&mut tables[newer]), log))
    }

    /// Shows `apply` each record, with the number of its file. Gives the number of the newer file.
    fn read(
        [(first, first_size), (second, second_size)]: LogFiles,
        apply: &mut dyn FnMut(usize, &[u8]) -> Generation,
    ) -> io::Result<(usize, Self)> {
        let place = replay(&*first, first_size, &mut |body| apply(0, body))?;
        let other = replay(&*second, second_size, &mut |body| apply(1, body))?;
        Ok(match other.generation > place.generation {
            true => (1, Self { files: [second, first], place: other }),
            false => (0, Self { files: [first, second], place }),
        })
    }

    /// Stores all the changes, or none. `snapshot` gives those that make the table as it is before
    /// them.
    pub fn commit<C: Serialize>(
        &mut self,
        changes: &[C],
        durability: Durability,
        snapshot: impl FnOnce() -> Vec<C>,
    ) -> io::Result<()> {
        let Place { first_record_bytes, end, is_torn, .. } = self.place;
        if is_torn {
            self.files[0].set_len(end)?;
            self.place.is_torn = false;
        }
        if end == 0 {
            self.start_generation(&snapshot())?;
        } else if end > 2 * first_record_bytes + SLACK_BYTES {
            // With the storage nearly full, there may still be room to append.
            let _ = self.start_generation(&snapshot());
        }
        self.place.end += append(&*self.files[0], self.place, changes, durability)?;
        Ok(())
    }

    /// Replaces all that the log holds.
    pub fn start_generation<C: Serialize>(&mut self, snapshot: &[C]) -> io::Result<()> {
        let start = Place { generation: self.place.generation + 1, ..Place::default() };
        self.files[1].set_len(0)?;
        let end = append(&*self.files[1], start, snapshot, Durability::PowerLoss)?;
        self.place = Place { first_record_bytes: end, end, ..start };
        self.files.reverse();
        Ok(())
    }
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    Sha256::digest(body).as_chunks().0[0]
}

/// Gives the record's length.
fn append<C: Serialize>(
    file: &dyn Blob,
    place: Place,
    changes: &[C],
    durability: Durability,
) -> io::Result<u64> {
    let body = postcard::to_stdvec(&(place.generation, changes)).map_err(io::Error::other)?;
    write_record(file, place.end, &body, durability)
}

fn write_record(file: &dyn Blob, end: u64, body: &[u8], durability: Durability) -> io::Result<u64> {
    let record = [&(body.len() as u32).to_le_bytes()[..], &checksum(body), body].concat();
    let mut written = file.write_at(end, &record);
    if durability == Durability::PowerLoss {
        written = written.and_then(|()| file.sync());
    }
    written.inspect_err(|_| drop(file.set_len(end))).map(|()| record.len() as u64)
}

/// Applies the records up to the first that is torn. An empty file is generation zero.
fn replay(
    file: &dyn Blob,
    size: u64,
    apply: &mut dyn FnMut(&[u8]) -> Generation,
) -> io::Result<Place> {
    let mut bytes = vec![0; size as usize];
    file.read_at(0, &mut bytes)?;
    let (mut place, mut rest) = (Place::default(), &bytes[..]);
    while let Some((body, after)) = split_record(rest) {
        let generation =
            apply(body).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        let end = (bytes.len() - after.len()) as u64;
        let first_record_bytes = if place.end == 0 { end } else { place.first_record_bytes };
        (place, rest) = (Place { generation, first_record_bytes, end, is_torn: false }, after);
    }
    Ok(Place { is_torn: !rest.is_empty(), ..place })
}

fn split_record(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (sum, rest) = rest.split_first_chunk()?;
    let (body, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    (checksum(body) == *sum).then_some((body, rest))
}

#[cfg(test)]
mod tests;
