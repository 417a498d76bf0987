//! The coordinates that the phases share.
//!
//! Their move tables have a column for every turn, so that all phases number turns alike. A turn
//! that the phase does not use leaves the coordinate as it is.

use super::cube::{CENTRES, Cube, Layout, TURNS, face_of_centre};
use crate::model::{Axis, Face};
use crate::solver::phases::PhasedPuzzle;
use crate::solver::rank::{binomial, combination, combination_rank};
use crate::solver::tables::MoveTable;

/// How the centres on some faces are split into two equal groups.
pub struct Split {
    places: Vec<usize>,
    /// Whether it matters which group is which. If not, half as many values are needed.
    ordered: bool,
}

impl Split {
    /// The eight centres of an axis, which hold two colours.
    pub fn of_axis(axis: Axis) -> Self {
        Self::new(|face| face.axis() == axis, true)
    }

    /// The sixteen centres of U, F, D and B, which hold two pairs of opposite colours.
    pub fn of_ring() -> Self {
        Self::new(|face| face.axis() != Axis::X, false)
    }

    fn new(includes: impl Fn(Face) -> bool, ordered: bool) -> Self {
        let places = (0..CENTRES).filter(|&place| includes(face_of_centre(place))).collect();
        Self { places, ordered }
    }

    /// The value when the first group is the places for which `in_first` holds.
    pub fn rank(&self, in_first: impl Fn(usize) -> bool) -> usize {
        // Where the groups may swap names, the last place is always in the second.
        let swap = !self.ordered && self.places.last().is_some_and(|&last| in_first(last));
        let members = self.places.iter().map(|&place| u32::from(in_first(place) != swap));
        combination_rank(members.rfold(0, |group, member| group << 1 | member))
    }

    /// The value for an axis, with the colour of U, R or F first unless `reversed`.
    pub fn rank_colours(&self, cube: &Cube, reversed: bool) -> usize {
        self.rank(|place| (cube.centres[place].direction() > 0) != reversed)
    }

    pub fn move_table(&self, turns: u64) -> MoveTable {
        let (places, sources) = (self.places.len(), &Layout::get().sources);
        let values = binomial(places - usize::from(!self.ordered), places / 2);
        MoveTable::build(values, |value| {
            let group = combination(value, places / 2);
            let mut in_first = [false; CENTRES];
            for (bit, &place) in self.places.iter().enumerate() {
                in_first[place] = group >> bit & 1 == 1;
            }
            (0..TURNS).map(move |turn| match turns >> turn & 1 {
                0 => value,
                _ => self.rank(|place| in_first[usize::from(sources[turn].centres[place])]),
            })
        })
    }
}

/// The move table of a parity, which each turn either always changes or never does.
pub fn parity_table(turns: u64, has_parity: fn(&Cube) -> bool) -> MoveTable {
    let solved = Cube::solved();
    let changes = |turn: usize| turns >> turn & 1 == 1 && has_parity(&solved.after(&[turn]));
    MoveTable::build(2, |parity| (0..TURNS).map(move |turn| parity ^ usize::from(changes(turn))))
}

/// Two coordinates joined into one, which saves a look-up at every node.
pub struct Joined {
    minor_values: usize,
    pub moves: MoveTable,
}

impl Joined {
    pub fn new(major: &MoveTable, minor: &MoveTable) -> Self {
        let minor_values = minor.values();
        let moves = MoveTable::build(major.values() * minor_values, |value| {
            let targets = major.row(value / minor_values).zip(minor.row(value % minor_values));
            targets.map(|(major, minor)| major * minor_values + minor)
        });
        Self { minor_values, moves }
    }

    pub fn value(&self, major: usize, minor: usize) -> usize {
        major * self.minor_values + minor
    }
}

const BYTE_VALUES: usize = 256;

/// `COUNT` rearrangements of the fields in the lowest `BYTES` bytes of a word, with one
/// look-up for each byte. It stands in for a move table where a coordinate has too many values.
pub struct FieldMoves<const BYTES: usize, const COUNT: usize> {
    /// What each value of each byte adds to the result of each rearrangement.
    shares: Vec<[u64; COUNT]>,
}

impl<const BYTES: usize, const COUNT: usize> FieldMoves<BYTES, COUNT> {
    /// `share(shuffle, field, value)` is what a field of `width` bits adds to the result.
    pub fn build(width: usize, share: impl Fn(usize, usize, usize) -> u64) -> Self {
        let fields_in_byte = 8 / width;
        let share_of_byte = |shuffle, byte: usize, value: usize| {
            (0..fields_in_byte).fold(0, |shares, field| {
                let value = (value >> (field * width)) % (1 << width);
                shares | share(shuffle, byte * fields_in_byte + field, value)
            })
        };
        let shares = (0..BYTES * BYTE_VALUES).map(|at| {
            std::array::from_fn(|shuffle| {
                share_of_byte(shuffle, at / BYTE_VALUES, at % BYTE_VALUES)
            })
        });
        Self { shares: shares.collect() }
    }

    #[inline(always)] // Part of the innermost loop of IDA*.
    pub fn after(&self, word: u64, shuffle: usize) -> u64 {
        // One check here spares one for each byte.
        assert!(shuffle < COUNT);
        let mut result = 0;
        for shares in self.shares_of(word) {
            result |= shares[shuffle];
        }
        result
    }

    /// The result of every rearrangement.
    pub fn after_each(&self, word: u64) -> [u64; COUNT] {
        let mut results = [0; COUNT];
        for shares in self.shares_of(word) {
            results.iter_mut().zip(shares).for_each(|(result, share)| *result |= share);
        }
        results
    }

    #[inline(always)]
    fn shares_of(&self, word: u64) -> impl Iterator<Item = &[u64; COUNT]> {
        let shares = &self.shares[..BYTES * BYTE_VALUES];
        (0..BYTES).map(move |at| &shares[at * BYTE_VALUES + usize::from(word.to_le_bytes()[at])])
    }
}
