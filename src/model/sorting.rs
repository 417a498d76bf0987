//! One sort for all the code whose speed does not matter.
//!
//! The standard one is compiled anew for each type and key, at 8 KB a time. Thirty of those show in
//! the build's time, and in the size of the WebAssembly.

use std::cmp::Ordering;

/// Both sorts are stable.
pub trait Ordered<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Ordered<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (one, other) in swaps(self.len(), &|one, other| compare(&self[one], &self[other])) {
            self.swap(one, other);
        }
    }
}

/// Those that sort so many items.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let (mut sources, mut swaps): (Vec<usize>, _) = ((0..length).collect(), Vec::new());
    sources.sort_by(|&one, &other| compare(one, other));
    for start in 0..length {
        let mut at = start;
        while let source = std::mem::replace(&mut sources[at], at)
            && source != start
        {
            swaps.push((at, source));
            at = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        for length in 0..60_usize {
            let mut own: Vec<_> = (0..length).map(|at| (at * at * 7 % 11, at)).collect();
            let mut standard = own.clone();
            own.order_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(own, standard);
        }
    }
}
