//! A stable sort for the crates that the page downloads. The standard one is compiled anew for each
//! caller, which cost a tenth of the first visit's bytes.

use std::cmp::Ordering;

/// Up to here, inserting one by one is the fastest way, and it allocates nothing.
const SHORT: usize = 32;

/// As the slice's own `sort_by`.
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() <= SHORT {
        for next in 1..items.len() {
            let mut at = next;
            while at > 0 && compare(&items[at], &items[at - 1]).is_lt() {
                items.swap(at, at - 1);
                at -= 1;
            }
        }
        return;
    }
    let sources = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    for (at, source) in swaps(sources).into_iter().enumerate() {
        items.swap(at, source);
    }
}

/// As the slice's own `sort_by_key`.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// For each place, the index of the item that belongs there.
#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    sources
}

/// For each place in turn, where its item stands after the swaps before it.
#[inline(never)]
fn swaps(mut sources: Vec<usize>) -> Vec<usize> {
    for at in 0..sources.len() {
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_stable_sort() {
        for count in 0..200usize {
            let item = |index: usize| (index.pow(3) * 7919 % 1009 % 23, index);
            let mut ours: Vec<_> = (0..count).map(item).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
