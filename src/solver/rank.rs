//! Numbering permutations, combinations and orientations without gaps, so that they can
//! index tables. In each numbering the sorted or untwisted arrangement is 0.

/// The places of the set bits, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

pub const fn factorial(n: usize) -> usize {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}

/// Pascal's triangle.
const BINOMIALS: [[u32; 33]; 33] = {
    let mut rows = [[0; 33]; 33];
    let mut n = 0;
    while n < rows.len() {
        rows[n][0] = 1;
        let mut k = 1;
        while k <= n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

/// The number of ways to choose `k` of `n` things, for `n` up to 32.
pub const fn binomial(n: usize, k: usize) -> usize {
    BINOMIALS[n][k] as usize
}

/// The place of these distinct items, all below 16, among all their orders, sorted as in a
/// dictionary.
pub fn permutation_rank(items: &[u8]) -> usize {
    debug_assert!(items.iter().all(|&item| item < 16));
    // Four bits for each value count the later items that are smaller.
    let (mut smaller, mut rank, mut weight) = (0_u64, 0, 1);
    for (count, &item) in items.iter().rev().enumerate() {
        let shift = 4 * u32::from(item);
        rank += weight * (smaller >> shift & 15) as usize;
        smaller += 0x1111_1111_1111_1110 << shift;
        weight *= count + 1;
    }
    rank
}

/// The order of `0..N` that has this [`permutation_rank`].
pub fn permutation<const N: usize>(mut rank: usize) -> [u8; N] {
    let mut items = [0; N];
    for at in (0..N).rev() {
        let item = (rank % (N - at)) as u8;
        rank /= N - at;
        items[at] = item;
        items[at + 1..].iter_mut().for_each(|later| *later += u8::from(*later >= item));
    }
    items
}

/// The [`permutation_rank`] of `order` once each place is filled from its source.
pub fn rank_after(order: [u8; 8], sources: &[u8; 8]) -> usize {
    // The remainder changes nothing, but spares a bounds check.
    permutation_rank(&sources.map(|from| order[usize::from(from) % 8]))
}

/// The place of this set of bits among all sets of as many bits, in rising order.
pub fn combination_rank(chosen: u32) -> usize {
    bits(chosen.into()).zip(1..).map(|(place, count)| binomial(place, count)).sum()
}

/// The set of `count` bits that has this [`combination_rank`].
pub fn combination(mut rank: usize, mut count: usize) -> u32 {
    let mut chosen = 0;
    for place in (0..32).rev() {
        if count > 0 && binomial(place, count) <= rank {
            rank -= binomial(place, count);
            count -= 1;
            chosen |= 1 << place;
        }
    }
    chosen
}

/// Numbers twists that add up to a multiple of `sides`, so that the last follows from the rest.
pub fn orientation_rank(twists: &[u8], sides: u8) -> usize {
    let free = &twists[..twists.len() - 1];
    free.iter().rfold(0, |rank, &twist| rank * usize::from(sides) + usize::from(twist))
}

/// The twists that have this [`orientation_rank`].
pub fn orientation<const N: usize>(mut rank: usize, sides: u8) -> [u8; N] {
    let mut twists = [0; N];
    for twist in &mut twists[..N - 1] {
        *twist = (rank % usize::from(sides)) as u8;
        rank /= usize::from(sides);
    }
    twists[N - 1] = (sides - twists.iter().sum::<u8>() % sides) % sides;
    twists
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn permutations_are_numbered_in_dictionary_order() {
        let all: Vec<[u8; 5]> = (0..factorial(5)).map(permutation).collect();
        assert_eq!((all[0], all[119]), ([0, 1, 2, 3, 4], [4, 3, 2, 1, 0]));
        assert!(all.is_sorted());
        assert!(all.iter().map(|items| permutation_rank(items)).eq(0..120));
    }

    #[test]
    fn combinations_are_numbered_in_rising_order() {
        let all = || (0..1_u32 << 12).filter(|set| set.count_ones() == 4);
        assert!(all().map(combination_rank).eq(0..binomial(12, 4)));
        assert!((0..495).map(|rank| combination(rank, 4)).eq(all()));
    }

    #[test]
    fn orientations_add_up_to_whole_turns() {
        for rank in 0..2187 {
            let twists: [u8; 8] = orientation(rank, 3);
            assert_eq!(twists.iter().sum::<u8>() % 3, 0);
            assert_eq!(orientation_rank(&twists, 3), rank);
        }
    }
}
