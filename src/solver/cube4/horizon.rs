//! Distances near the goal only, for coordinates whose full table would take too long to build.

/// How many positions are expanded before their neighbours are stored. Storing many in a row
/// lets the waits for memory overlap.
const BATCH: usize = 64;
/// How many bits a position sets in a [`Filter`].
const MARKS: u32 = 4;

/// The positions within each number of moves of the goal, up to some depth.
pub struct Horizon {
    goal: u64,
    /// For 1 move, for 2 moves, and so on.
    within: Vec<Filter>,
}

impl Horizon {
    /// Searches breadth first from `goal`.
    pub fn build<Row: IntoIterator<Item = u64>>(
        goal: u64,
        depth: usize,
        neighbours: impl Fn(u64) -> Row,
    ) -> Self {
        let mut within = Vec::with_capacity(depth);
        let mut reached = vec![goal];
        for moves in 1..=depth {
            // A move multiplies the positions by six to ten, so each gets six to ten bits.
            let mut filter = Filter::new(reached.len());
            let mut next = Vec::new();
            for parents in reached.chunks(BATCH) {
                // The last level is most of the positions, and need not be kept.
                if moves == depth {
                    next.clear();
                }
                let known = next.len();
                next.extend(parents);
                parents.iter().for_each(|&parent| next.extend(neighbours(parent)));
                next[known..].iter().for_each(|&position| filter.insert(position));
            }
            next.sort_unstable();
            next.dedup();
            reached = next;
            within.push(filter);
        }
        Self { goal, within }
    }

    /// `false` only if the goal is more than `moves` away, and exact for 0 moves. Beyond the
    /// horizon nothing is known, so `position` is not even worked out.
    pub fn may_finish(&self, position: impl FnOnce() -> u64, moves: usize) -> bool {
        match moves.checked_sub(1) {
            None => position() == self.goal,
            Some(at) => self.within.get(at).is_none_or(|filter| filter.may_hold(position())),
        }
    }
}

/// A Bloom filter: a set that now and then claims a position that it was never given. That
/// costs the search a few nodes, and in return the set is small enough for the processor's cache.
struct Filter(Vec<u64>);

impl Filter {
    fn new(words: usize) -> Self {
        Self(vec![0; words])
    }

    fn insert(&mut self, position: u64) {
        let (word, marks) = self.locate(position);
        self.0[word] |= marks;
    }

    fn may_hold(&self, position: u64) -> bool {
        let (word, marks) = self.locate(position);
        self.0[word] & marks == marks
    }

    /// The word that stands for a position, and its bits there.
    fn locate(&self, position: u64) -> (usize, u64) {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(position) * GOLDEN_RATIO;
        let hash = product as u64 ^ (product >> 64) as u64;
        // The high half of the hash picks the word, and the low half the bits.
        let word = ((hash >> 32) * self.0.len() as u64) >> 32;
        let mark =
            |number| 1_u64 << ((hash >> (number * u64::BITS.ilog2())) % u64::from(u64::BITS));
        (word as usize, (0..MARKS).fold(0, |marks, number| marks | mark(number)))
    }
}
