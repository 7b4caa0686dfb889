//! Small reads that follow one another are served from a buffer, since asking the disk for 4 KiB
//! costs several times as much as copying them.

use std::ops::Range;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::assets::{AssetFile, Unready};

const MOST_AHEAD: u64 = 32 * 1024;
/// A longer read gains less than the second copy costs.
const SMALL_READ: u64 = 8 * 1024;

/// An open asset. It reads ahead only what is at hand, so it never causes a wait or a download.
pub struct ReadAhead {
    file: Arc<dyn AssetFile>,
    window: Mutex<Window>,
}

#[derive(Default)]
struct Window {
    /// The bytes of the file that the buffer starts with.
    held: Range<u64>,
    buffer: Vec<u8>,
    /// What the latest reads have covered with no gap. No more than that is read ahead.
    streak: Range<u64>,
}

impl ReadAhead {
    pub fn new(file: Arc<dyn AssetFile>) -> Self {
        Self { file, window: Mutex::default() }
    }
}

impl Window {
    fn holds(&self, range: &Range<u64>) -> bool {
        self.held.start <= range.start && range.end <= self.held.end
    }

    /// Gives the length of the streak before this read.
    fn follow(&mut self, range: &Range<u64>) -> u64 {
        let start = if range.start == self.streak.end { self.streak.start } else { range.start };
        self.streak = start..range.end;
        range.start - start
    }

    /// If that fails it holds nothing, and the read itself meets the error or not.
    fn fill(&mut self, file: &dyn AssetFile, range: Range<u64>) {
        self.buffer.resize(MOST_AHEAD as usize, 0);
        let into = &mut self.buffer[..(range.end - range.start) as usize];
        self.held = file.read_at(range.start, into).map_or(0..0, |()| range);
    }
}

impl AssetFile for ReadAhead {
    fn size(&self) -> Result<u64, Unready> {
        self.file.size()
    }

    fn ready(&self, range: Range<u64>) -> Result<u64, Unready> {
        if !range.is_empty() && self.window.lock().holds(&range) {
            return Ok(range.end - range.start);
        }
        self.file.ready(range)
    }

    fn read_at(&self, offset: u64, into: &mut [u8]) -> Result<(), Unready> {
        let length = into.len() as u64;
        let (range, mut window) = (offset..offset + length, self.window.lock());
        let ahead = window.follow(&range).min(MOST_AHEAD);
        if !window.holds(&range) && length <= SMALL_READ && ahead > length {
            let at_hand = self.file.at_hand(offset..offset.saturating_add(ahead));
            if at_hand > length {
                window.fill(&*self.file, offset..offset + at_hand);
            }
        }
        if window.holds(&range) {
            let start = (offset - window.held.start) as usize;
            into.copy_from_slice(&window.buffer[start..][..into.len()]);
            return Ok(());
        }
        drop(window);
        self.file.read_at(offset, into)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;

    /// A file of which only the start has arrived.
    #[derive(Default)]
    struct Arriving {
        arrived: AtomicU64,
        reads: AtomicU64,
    }

    fn byte_at(offset: u64) -> u8 {
        (offset % 251) as u8
    }

    impl AssetFile for Arriving {
        fn size(&self) -> Result<u64, Unready> {
            Ok(u64::MAX)
        }

        fn ready(&self, range: Range<u64>) -> Result<u64, Unready> {
            self.arrived.fetch_max(range.end, Relaxed);
            Ok(range.end - range.start)
        }

        fn at_hand(&self, range: Range<u64>) -> u64 {
            range.end.min(self.arrived.load(Relaxed)).saturating_sub(range.start)
        }

        fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Unready> {
            assert!(offset + buffer.len() as u64 <= self.arrived.load(Relaxed));
            self.reads.fetch_add(1, Relaxed);
            buffer.iter_mut().zip(offset..).for_each(|(byte, at)| *byte = byte_at(at));
            Ok(())
        }
    }

    fn read(file: &ReadAhead, range: Range<u64>) {
        let mut bytes = vec![0; file.ready(range.clone()).unwrap() as usize];
        file.read_at(range.start, &mut bytes).unwrap();
        assert!(bytes.into_iter().eq(range.map(byte_at)));
    }

    #[test]
    fn any_mix_of_reads_gets_its_bytes_and_touches_none_that_are_yet_to_come() {
        let file = ReadAhead::new(Arc::<Arriving>::default());
        let (mut random, mut at) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..2000 {
            if random.u8(..20) == 0 {
                at = random.u64(..300_000);
            }
            let end = at + random.u64(1..10_000);
            read(&file, at..end);
            at = end;
        }
    }

    #[test]
    fn small_reads_in_a_row_seldom_reach_the_disk() {
        let disk = Arc::new(Arriving { arrived: u64::MAX.into(), reads: 0.into() });
        let file = ReadAhead::new(disk.clone());
        (0..1000).for_each(|step| read(&file, step * 1024..(step + 1) * 1024));
        assert!(disk.reads.load(Relaxed) < 40);
    }
}
