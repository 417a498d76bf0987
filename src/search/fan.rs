//! The hashes of everything a few turns from a position. Nearly all of the time goes here, both
//! while a table is filled and while it is searched.

use super::tracker::{Site, Tracker};
use super::words::{Gate, Words};

/// What is searched: the positions, and the sequences that lead from one to another.
pub struct Space {
    pub tracker: Tracker,
    pub words: Words,
}

impl Space {
    /// A task is about one [`Fan`]. So few of them are not worth a thread.
    pub const LONE_TASKS: u64 = 32;

    /// About how long a node takes, where 1 is a 3x3x3's.
    pub fn weight(&self) -> f64 {
        // Waiting for memory takes as long as so many additions.
        const LOOK_UP: f64 = 40.0;
        let [one, two] = [1, 2].map(|length| self.words.count(Gate::OPEN, length) as f64);
        let additions = self.tracker.effort() as f64 / (two / one).max(1.0);
        (LOOK_UP + additions) / (LOOK_UP + 13.0)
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
    row: Vec<[u32; 4]>,
    pub hashes: Vec<u32>,
}

impl<'a> Fan<'a> {
    /// So many hashes stay in the fastest cache, and are enough to keep memory busy.
    pub const WIDEST: u64 = 4096;

    pub fn new(space: &'a Space) -> Self {
        Self { space, positions: Vec::new(), row: space.tracker.hash_buffer(), hashes: Vec::new() }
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
        let Self { space, positions, row, hashes } = self;
        positions.resize(positions.len().max(position.len() * length), 0);
        spread(space, position, gate, length, positions, row, hashes);
    }
}

fn spread(
    space: &Space,
    position: &[Site],
    gate: Gate,
    length: usize,
    spare: &mut [Site],
    row: &mut [[u32; 4]],
    hashes: &mut Vec<u32>,
) {
    let (tracker, branches) = (&space.tracker, space.words.after(gate));
    if length == 1 {
        let row = tracker.hash_turns(position, row);
        return hashes.extend(branches.iter().map(|branch| row[usize::from(branch.turn)]));
    }
    let (next, spare) = spare.split_at_mut(position.len());
    for branch in branches {
        tracker.turn(position, branch.turn, next);
        spread(space, next, branch.gate, length - 1, spare, row, hashes);
    }
}
