use smallvec::SmallVec;

use crate::{Errno, GuestMemory};

/// `IOV_MAX`
const MAX_VECTORS: u32 = 1024;

/// A game's `iovec` list, read once and checked, since another thread may be changing it.
pub struct Vectors {
    /// Address and length.
    pub ranges: SmallVec<[[u32; 2]; 4]>,
    pub total: u32,
    /// Whether the second of the list, as the game gave it, has any bytes.
    pub has_second: bool,
}

impl Vectors {
    pub fn read(memory: &dyn GuestMemory, address: u32, count: u32) -> Result<Self, Errno> {
        if count > MAX_VECTORS {
            return Err(Errno::Invalid);
        }
        memory.check(address, u64::from(count) * 8)?;
        let mut vectors = Self { ranges: SmallVec::new(), total: 0, has_second: false };
        for index in 0..count {
            let [start, length]: [u32; 2] = memory.read(address + index * 8)?;
            if length > 0 {
                memory.check(start, length.into())?;
                vectors.total = vectors.total.checked_add(length).ok_or(Errno::Invalid)?;
                vectors.has_second |= index == 1;
                vectors.ranges.push([start, length]);
            }
        }
        Ok(vectors)
    }
}
