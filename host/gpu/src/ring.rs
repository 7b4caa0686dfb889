//! Where batches lie in the commands' memory, which they take in turn.

use std::ops::Range;

use brinebox_gl::wire::MAX_BATCH_BYTES;

use crate::protocol::COMMANDS_BYTES;

/// The numbers are from the game's process, so they may be any.
pub fn may_hold_batch(start: u32, length: u32) -> bool {
    length <= MAX_BATCH_BYTES && start <= COMMANDS_BYTES - length
}

/// The start of `length` free bytes, if there are any yet. `held` is oldest first.
pub fn find_room(held: impl DoubleEndedIterator<Item = Range<u32>>, length: u32) -> Option<u32> {
    let mut held = held.filter(|range| !range.is_empty());
    let Some(oldest) = held.next() else { return Some(0) };
    let next = held.next_back().map_or(oldest.end, |newest| newest.end);
    let has_wrapped = next <= oldest.start;
    if next + length <= if has_wrapped { oldest.start } else { COMMANDS_BYTES } {
        Some(next)
    } else {
        (!has_wrapped && length <= oldest.start).then_some(0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    #[test]
    fn no_batch_is_overlong_or_passes_the_end() {
        assert!(may_hold_batch(COMMANDS_BYTES, 0) && may_hold_batch(0, MAX_BATCH_BYTES));
        for (start, length) in
            [(COMMANDS_BYTES - 3, 4), (0, MAX_BATCH_BYTES + 1), (0, u32::MAX), (u32::MAX, 4)]
        {
            assert!(!may_hold_batch(start, length), "{length} at {start}");
        }
    }

    #[test]
    fn batches_never_overlap_and_wait_only_when_it_is_nearly_full() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut held = VecDeque::<Range<u32>>::new();
        for _ in 0..10_000 {
            let length = [0, MAX_BATCH_BYTES, random.u32(..MAX_BATCH_BYTES)][random.usize(..3)];
            let Some(start) = find_room(held.iter().cloned(), length) else {
                let used: u32 = held.iter().map(|range| range.end - range.start).sum();
                assert!(used > COMMANDS_BYTES - 2 * MAX_BATCH_BYTES, "{length} after {held:?}");
                held.drain(..random.usize(1..=held.len()));
                continue;
            };
            let end = start + length;
            let is_apart = |other: &Range<u32>| other.start.max(start) >= other.end.min(end);
            assert!(
                may_hold_batch(start, length) && held.iter().all(is_apart),
                "{start} in {held:?}"
            );
            held.push_back(start..end);
        }
    }
}
