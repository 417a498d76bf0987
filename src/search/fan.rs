//! The hashes of everything a few turns from a position. Nearly all of the time goes here, both
//! while a table is filled and while it is searched.

use super::leap::Leap;
use super::tracker::{Site, Tracker};
use super::words::{Gate, Words};

/// What is searched: the positions, and the sequences that lead from one to another.
pub struct Space {
    pub tracker: Tracker,
    pub words: Words,
    /// One of a single turn, and then the longest that stays in a processor's own cache.
    leaps: Vec<Leap>,
}

impl Space {
    /// A task is about one [`Fan`]. So few of them are not worth a thread.
    pub const LONE_TASKS: u64 = 32;

    /// `None` if it would take more than `room` bytes.
    pub fn new(tracker: Tracker, words: Words, room: u64) -> Option<Self> {
        const CACHE: u64 = 600_000;
        let bytes = |length| Leap::bytes(&tracker, &words, length);
        let room = room.checked_sub(tracker.bytes())?.checked_sub(bytes(1))?;
        let fits = |&length: &usize| {
            bytes(length) <= CACHE.min(room / 8)
                && (1..=512).contains(&words.count(Gate::OPEN, length))
        };
        let lengths = [1].into_iter().chain((2..=5).take_while(fits).last());
        let leaps = lengths.map(|length| Leap::new(&tracker, &words, length)).collect();
        Some(Self { tracker, words, leaps })
    }

    pub fn bytes(&self) -> u64 {
        let leaps =
            self.leaps.iter().map(|leap| Leap::bytes(&self.tracker, &self.words, leap.length));
        self.tracker.bytes() + leaps.sum::<u64>()
    }

    /// About how long a node takes, where 1 is a 3x3x3's.
    pub fn weight(&self) -> f64 {
        // A look-up takes as long as adding the rows of so many pieces, if those are in the cache.
        const LOOK_UP: f64 = 100.0;
        let slowness = if self.leaps.len() > 1 { 1.0 } else { 4.0 };
        (LOOK_UP + slowness * self.tracker.width as f64) / (LOOK_UP + 20.0)
    }

    /// How many tasks take about a tenth of a second. Progress is reported between rounds.
    pub fn tasks_a_round(&self) -> u64 {
        (8192.0 / self.weight()).ceil() as u64
    }
}

/// One thread's buffers.
pub struct Fan<'a> {
    space: &'a Space,
    positions: Vec<Site>,
    pub hashes: Vec<u32>,
}

impl<'a> Fan<'a> {
    /// So many hashes stay in the fastest cache, and are enough to keep memory busy.
    pub const WIDEST: u64 = 4096;

    pub fn new(space: &'a Space) -> Self {
        Self { space, positions: Vec::new(), hashes: Vec::new() }
    }

    /// How many of the last of `length` turns to spread at once.
    pub fn reach(words: &Words, length: usize) -> usize {
        let is_narrow =
            |&turns: &usize| turns == 1 || words.count(Gate::OPEN, turns) <= Self::WIDEST;
        (1..=length).take_while(is_narrow).count()
    }

    /// Appends to `hashes` the hash after each sequence of `length` turns, which is at least 1,
    /// in the order of [`Words::nth`].
    pub fn spread(&mut self, position: &[Site], gate: Gate, length: usize) {
        let Self { space, positions, hashes } = self;
        positions.resize(positions.len().max(position.len() * length), 0);
        spread(space, position, gate, length, positions, hashes);
    }
}

fn spread(
    space: &Space,
    position: &[Site],
    gate: Gate,
    length: usize,
    spare: &mut [Site],
    hashes: &mut Vec<u32>,
) {
    if let Some(leap) = space.leaps.iter().find(|leap| leap.length == length) {
        return leap.spread(position, gate, hashes);
    }
    let (next, spare) = spare.split_at_mut(position.len());
    for branch in space.words.after(gate) {
        space.tracker.turn(position, branch.turn, next);
        spread(space, next, branch.gate, length - 1, spare, hashes);
    }
}
