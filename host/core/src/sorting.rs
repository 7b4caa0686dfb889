//! Sorting. Each use of the standard library's adds a kilobyte or two to the browser player's
//! download, and nothing that a player sorts is worth that, so there it is a heapsort.

use std::cmp::Ordering;

/// Items that compare equal end up in any order.
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if cfg!(target_family = "wasm") {
        heapsort(items, &compare);
    } else {
        items.sort_unstable_by(compare);
    }
}

pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

fn heapsort<T>(items: &mut [T], compare: &dyn Fn(&T, &T) -> Ordering) {
    let sink = |heap: &mut [T], mut parent: usize| loop {
        let mut greatest = parent;
        for child in 2 * parent + 1..heap.len().min(2 * parent + 3) {
            if compare(&heap[child], &heap[greatest]).is_gt() {
                greatest = child;
            }
        }
        if greatest == parent {
            break;
        }
        heap.swap(parent, greatest);
        parent = greatest;
    };
    (0..items.len() / 2).rev().for_each(|parent| sink(items, parent));
    for last in (1..items.len()).rev() {
        items.swap(0, last);
        sink(&mut items[..last], 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_players_sort_alike() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut on_desktop: Vec<_> = (0..length).map(|_| random.u8(..100)).collect();
            let mut in_browser = on_desktop.clone();
            sort(&mut on_desktop);
            heapsort(&mut in_browser, &u8::cmp);
            assert_eq!(in_browser, on_desktop);
        }
    }
}
