//! The 3x3x3's pruning tables. The search spends its time waiting for memory, so they differ
//! from a plain distance table in two ways.
//!
//! All rotations and mirror images of a position are equally far from solved, so they share
//! an entry, which makes a table 8 or 16 times smaller. And an entry says which way each move
//! leads, so that one look-up judges all the moves from a position.

use super::symmetry::{Renumbering, Symmetries};
use crate::solver::search::bits;
use crate::solver::tables::{DistanceTable, MoveTable};

/// A table for two coordinates together, in a phase that has `N` symmetries.
pub struct Guide<const N: usize> {
    index: Index<N>,
    entries: Vec<Entry>,
    /// For each symmetry, the way back from its moves to those of the real position.
    undo: [Renumbering; N],
}

/// A distance and two sets of at most 18 moves, in one word.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    const SET_BITS: usize = 18;

    fn new(distance: usize, neighbours: impl Iterator<Item = usize>) -> Self {
        let sets = neighbours.enumerate().map(|(turn, next)| {
            (u64::from(next < distance) | u64::from(next <= distance) << Self::SET_BITS) << turn
        });
        Self(sets.sum::<u64>() | (distance as u64) << (2 * Self::SET_BITS))
    }

    #[inline]
    fn distance(self) -> usize {
        (self.0 >> (2 * Self::SET_BITS)) as usize
    }

    /// With no move to spare, the moves that lead closer; with one, those that lead no further.
    #[inline]
    fn moves(self, spare: usize) -> u64 {
        self.0 >> (spare.min(1) * Self::SET_BITS) & ((1 << Self::SET_BITS) - 1)
    }
}

impl<const N: usize> Guide<N> {
    pub fn build(rows: &MoveTable, columns: &MoveTable, symmetries: &Symmetries<N>) -> Self {
        let (mut lowest_values, mut classes) = (Vec::new(), Vec::new());
        for (value, images) in symmetries.images(rows).into_iter().enumerate() {
            let lowest = images.into_iter().fold(u16::MAX, u16::min);
            if usize::from(lowest) == value {
                lowest_values.push(lowest);
            }
            classes.push(Class {
                number: lowest_values.partition_point(|&other| other < lowest) as u16,
                to_lowest: (0..N).map(|at| u16::from(images[at] == lowest) << at).sum(),
            });
        }
        let index = Index { classes, column_images: symmetries.images(columns) };
        let width = columns.values();
        let around =
            |at: usize| rows.row(lowest_values[at / width].into()).zip(columns.row(at % width));
        let size = lowest_values.len() * width;
        let distances = DistanceTable::build(size, [0], |at| {
            around(at).flat_map(|(row, column)| index.all(row, column))
        });
        let distance = |(row, column)| distances.get(index.first(row, column).0);
        let entries = (0..size).map(|at| Entry::new(distances.get(at), around(at).map(distance)));
        Self { entries: entries.collect(), index, undo: symmetries.undoings() }
    }

    #[inline]
    pub fn distance(&self, row: usize, column: usize) -> usize {
        self.entries[self.index.first(row, column).0].distance()
    }

    /// The moves that may begin a solution of `length` moves, which is at least the distance.
    #[inline(always)]
    pub fn openings(&self, row: usize, column: usize, length: usize) -> u64 {
        let (at, symmetry) = self.index.first(row, column);
        let entry = self.entries[at];
        let spare = length - entry.distance();
        let moves = self.undo[symmetry].apply(entry.moves(spare));
        std::hint::select_unpredictable(spare < 2, moves, u64::MAX)
    }
}

/// Finds a position's entry. A table has a row for each class of the first coordinate.
struct Index<const N: usize> {
    /// For each value of the first coordinate.
    classes: Vec<Class>,
    /// For each value of the second, its image in each symmetry.
    column_images: Vec<[u16; N]>,
}

/// The values of a coordinate that are images of each other. The lowest stands for them all.
#[derive(Clone, Copy)]
struct Class {
    number: u16,
    /// The symmetries that take this value to the lowest, one bit for each.
    to_lowest: u16,
}

impl<const N: usize> Index<N> {
    /// The place of an entry, and the symmetry that leads there.
    #[inline(always)]
    fn first(&self, row: usize, column: usize) -> (usize, usize) {
        let symmetry = self.classes[row].to_lowest.trailing_zeros() as usize % N;
        (self.place(row, column, symmetry), symmetry)
    }

    /// A row that is its own image has several entries for one position.
    fn all(&self, row: usize, column: usize) -> impl Iterator<Item = usize> {
        bits(self.classes[row].to_lowest.into())
            .map(move |symmetry| self.place(row, column, symmetry))
    }

    #[inline(always)]
    fn place(&self, row: usize, column: usize, symmetry: usize) -> usize {
        let start = usize::from(self.classes[row].number) * self.column_images.len();
        start + usize::from(self.column_images[column][symmetry])
    }
}
