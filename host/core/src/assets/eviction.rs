//! What a full cache gives up first: whatever saves the least fetching for the room it takes.
//!
//! Time here is traffic, not the calendar: a cache that takes in nothing forgets nothing.

use serde::{Deserialize, Serialize};

use crate::sorting::sort_by;

/// Past uses count half as much once the cache has taken in this many times its budget.
const BUDGETS_PER_HALF_LIFE: f64 = 2.0;
/// So that an old favourite fades within a few half-lives.
const MOST_USES: f64 = 8.0;
/// A request costs about as much time as this many bytes.
const REQUEST_BYTES: f64 = 32.0 * 1024.0;

/// A moment in a cache's life, in half-lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment(pub f64);

impl Moment {
    pub fn after_storing(self, bytes: u64, budget: u64) -> Self {
        Self(self.0 + bytes as f64 / (budget.max(1) as f64 * BUDGETS_PER_HALF_LIFE))
    }
}

/// How often and how recently something was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub uses: f64,
    pub last: Moment,
}

impl Usage {
    /// After one more use. Count a visit, not each read of it.
    pub fn used(self, now: Moment) -> Self {
        let uses = self.uses * faded(now.0 - self.last.0) + 1.0;
        Self { uses: uses.min(MOST_USES), last: now }
    }
}

/// What is left after so many half-lives. `exp2` would add its table to the browser player.
fn faded(age: f64) -> f64 {
    (-age * std::f64::consts::LN_2).exp()
}

pub struct Candidate<Id> {
    pub id: Id,
    pub bytes: u64,
    pub usage: Usage,
    /// Whether it belongs to the game being played, which loses nothing while others have something.
    pub is_playing: bool,
}

impl<Id> Candidate<Id> {
    fn worth(&self, now: Moment) -> f64 {
        let age = now.0 - self.usage.last.0;
        // Within one half-life, age says nothing about a game in progress: in a loop of levels, the
        // oldest is the next one needed.
        let age = if self.is_playing { age.floor() } else { age };
        let cost_per_byte = 1.0 + REQUEST_BYTES / self.bytes.max(1) as f64;
        self.usage.uses.max(1.0) * faded(age) * cost_per_byte
    }
}

/// What to drop to free `excess` bytes, or all the candidates if that is not enough.
pub fn victims<Id: Ord>(
    candidates: Vec<Candidate<Id>>,
    now: Moment,
    mut excess: u64,
) -> Vec<Candidate<Id>> {
    let mut ranked: Vec<_> = candidates.into_iter().map(|one| (one.worth(now), one)).collect();
    sort_by(&mut ranked, |(a_worth, a), (b_worth, b)| {
        let newest_first = b.usage.last.0.total_cmp(&a.usage.last.0);
        let by_worth = a.is_playing.cmp(&b.is_playing).then(a_worth.total_cmp(b_worth));
        by_worth.then(newest_first).then_with(|| a.id.cmp(&b.id))
    });
    let needed = |candidate: &Candidate<Id>| {
        let is_needed = excess > 0;
        excess = excess.saturating_sub(candidate.bytes);
        is_needed
    };
    ranked.into_iter().map(|(_, candidate)| candidate).take_while(needed).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    const MIB: u64 = 1 << 20;

    /// The bytes fetched for a second time or later, by these rules and by LRU.
    fn refetched(sizes: &[u64], trace: &[usize], budget: u64) -> [u64; 2] {
        [false, true].map(|is_lru| {
            let (mut held, mut seen) = (BTreeMap::<usize, Usage>::new(), BTreeSet::new());
            let (mut now, mut total, mut by_recency) = (Moment::default(), 0, Vec::new());
            for &id in trace {
                if !held.contains_key(&id) {
                    total += if seen.insert(id) { 0 } else { sizes[id] };
                    let wanted = held.keys().map(|&id| sizes[id]).sum::<u64>() + sizes[id];
                    let mut excess = wanted.saturating_sub(budget);
                    while is_lru && excess > 0 {
                        let oldest = by_recency.remove(0);
                        held.remove(&oldest);
                        excess = excess.saturating_sub(sizes[oldest]);
                    }
                    let candidate =
                        |(&id, &usage)| Candidate { id, bytes: sizes[id], usage, is_playing: true };
                    for victim in victims(held.iter().map(candidate).collect(), now, excess) {
                        held.remove(&victim.id);
                    }
                    now = now.after_storing(sizes[id], budget);
                }
                let usage = held.entry(id).or_default();
                *usage = usage.used(now);
                by_recency.retain(|&other| other != id);
                by_recency.push(id);
            }
            total
        })
    }

    fn equal_and_mixed_sizes(count: usize) -> [Vec<u64>; 2] {
        let mut random = fastrand::Rng::with_seed(1);
        [vec![MIB; count], (0..count).map(|_| random.u64(MIB / 8..2 * MIB)).collect()]
    }

    #[test]
    fn a_loop_larger_than_the_cache_refetches_far_less_than_under_lru() {
        for sizes in equal_and_mixed_sizes(60) {
            let trace: Vec<usize> = (0..60 * 20).map(|step| step % 60).collect();
            let [ours, lru] = refetched(&sizes, &trace, sizes.iter().sum::<u64>() * 2 / 3);
            println!("loop: {:.2} of LRU", ours as f64 / lru as f64);
            assert!(ours * 100 <= lru * 60, "{ours} against {lru}");
        }
    }

    #[test]
    fn a_zipf_trace_refetches_no_more_than_under_lru() {
        let mut random = fastrand::Rng::with_seed(2);
        let weights = (1..=200).scan(0.0, |sum, rank| {
            *sum += 1.0 / f64::from(rank);
            Some(*sum)
        });
        let weights: Vec<f64> = weights.collect();
        let pick = |_| {
            let point = random.f64() * weights[199];
            weights.partition_point(|&sum| sum < point)
        };
        let trace: Vec<usize> = (0..4000).map(pick).collect();
        for sizes in equal_and_mixed_sizes(200) {
            for share in [10, 3] {
                let [ours, lru] = refetched(&sizes, &trace, sizes.iter().sum::<u64>() / share);
                println!("Zipf, 1/{share} cached: {:.2} of LRU", ours as f64 / lru as f64);
                assert!(ours * 100 <= lru * 105, "{ours} against {lru}");
            }
        }
    }

    #[test]
    fn old_favourites_give_way_to_a_new_set_of_levels() {
        let phase = |first: usize, laps: usize| (0..10 * laps).map(move |step| first + step % 10);
        let after = |laps| {
            let trace: Vec<usize> = phase(0, 50).chain(phase(10, laps)).collect();
            refetched(&[MIB; 20], &trace, 10 * MIB)[0]
        };
        assert_eq!(after(12), after(50));
    }

    #[test]
    fn other_games_go_first_and_the_longest_unplayed_first_of_all() {
        let candidate = |id, uses, last, is_playing| {
            let usage = Usage { uses, last: Moment(last) };
            Candidate { id, bytes: MIB, usage, is_playing }
        };
        let candidates = vec![
            candidate("playing", 1.0, 0.0, true),
            candidate("favourite", 8.0, 0.1, false),
            candidate("recent", 1.0, 0.4, false),
            candidate("old", 1.0, 0.1, false),
        ];
        let gone = victims(candidates, Moment(0.5), 3 * MIB);
        assert!(gone.iter().map(|victim| victim.id).eq(["old", "recent", "favourite"]));
    }
}
