//! Distances near the goal only, for coordinates whose full table would take too long to build.

/// How many positions are expanded before their neighbours are stored. Storing many in a row
/// lets the waits for memory overlap.
const BATCH: usize = 64;
/// How many bits a position sets in a [`BloomFilter`].
const BITS_PER_KEY: u32 = 4;

/// The positions within each number of moves of the goal, up to some depth.
pub struct NearGoal {
    goal: u64,
    /// For 1 move, for 2 moves, and so on.
    within: Vec<BloomFilter>,
}

impl NearGoal {
    /// Searches breadth first from `goal`. Positions with one `key` are taken to be equally far.
    pub fn build<Row: IntoIterator<Item = u64>>(
        goal: u64,
        depth: usize,
        key: impl Fn(u64) -> u32,
        neighbours: impl Fn(u64) -> Row,
    ) -> Self {
        let mut within = Vec::with_capacity(depth);
        let mut reached = vec![(key(goal), goal)];
        for moves in 1..=depth {
            // A move multiplies the positions by six to ten, so each gets six to ten bits.
            let mut filter = BloomFilter::new(reached.len());
            let mut next = Vec::new();
            for parents in reached.chunks(BATCH) {
                // The last level is most of the positions, and need not be kept.
                if moves == depth {
                    next.clear();
                }
                let known = next.len();
                next.extend(parents);
                for &(_, parent) in parents {
                    next.extend(
                        neighbours(parent).into_iter().map(|position| (key(position), position)),
                    );
                }
                next[known..].iter().for_each(|&(key, _)| filter.insert(key));
            }
            next.sort_unstable();
            next.dedup_by_key(|&mut (key, _)| key);
            reached = next;
            within.push(filter);
        }
        Self { goal, within }
    }

    /// `false` if the goal is known to be more than `moves` away, and exact for 0 moves. Beyond
    /// the depth nothing is known, so the key is not even worked out.
    #[inline(always)] // Part of the innermost loop of IDA*.
    pub fn may_finish(&self, position: u64, key: impl FnOnce() -> u32, moves: usize) -> bool {
        match moves.checked_sub(1) {
            None => position == self.goal,
            Some(at) => self.within.get(at).is_none_or(|filter| filter.may_hold(key())),
        }
    }
}

/// A Bloom filter: a set that now and then claims a position that it was never given. That
/// costs the search a few nodes, and in return the set is small enough for the processor's cache.
struct BloomFilter(Vec<u64>);

impl BloomFilter {
    fn new(words: usize) -> Self {
        Self(vec![0; words])
    }

    fn insert(&mut self, key: u32) {
        let (word, bits) = self.locate(key);
        self.0[word] |= bits;
    }

    fn may_hold(&self, key: u32) -> bool {
        let (word, bits) = self.locate(key);
        self.0[word] & bits == bits
    }

    /// The word that stands for a key, and its bits there.
    fn locate(&self, key: u32) -> (usize, u64) {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(key) * GOLDEN_RATIO;
        let hash = product as u64 ^ (product >> 64) as u64;
        // The high half of the hash picks the word, and the low half the bits.
        let word = ((hash >> 32) * self.0.len() as u64) >> 32;
        let bit = |number| 1_u64 << ((hash >> (number * u64::BITS.ilog2())) % u64::from(u64::BITS));
        (word as usize, (0..BITS_PER_KEY).fold(0, |bits, number| bits | bit(number)))
    }
}
