//! The 3x3x3's pruning tables. The search spends its time waiting for memory, so a cell says
//! which way each move leads, and one look-up judges all the moves from a position.

use std::array;

use super::symmetry::Renumbering;
use crate::solver::symmetry::{Classes, SymmetricIndex, SymmetricMoves, Symmetries};
use crate::solver::tables::MoveTable;

/// A table for two coordinates together, in a phase that has `N` symmetries.
pub struct PruningTable<const N: usize> {
    index: SymmetricIndex<N>,
    entries: Vec<Entry>,
    /// For each symmetry, the way back from its moves to those of the real position.
    undo: [Renumbering; N],
}

/// The moves that lead closer, those that lead no further, and the distance, in one word.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    /// Enough for 18 moves.
    const SET_BYTES: usize = 3;
    const SET_BITS: usize = 8 * Self::SET_BYTES;

    fn distance(self) -> usize {
        (self.0 >> (2 * Self::SET_BITS)) as usize
    }

    /// With no move to spare, the moves that lead closer; with one, those that lead no further.
    fn moves(self, spare: usize) -> u64 {
        self.0 >> (spare.min(1) * Self::SET_BITS) & ((1 << Self::SET_BITS) - 1)
    }
}

impl<const N: usize> PruningTable<N> {
    /// Positions beyond `farthest` count as being just so far.
    pub fn build(
        rows: &Classes,
        columns: &MoveTable,
        symmetries: &Symmetries<N>,
        farthest: u8,
    ) -> Self {
        let index = SymmetricIndex::new(rows, columns, symmetries);
        let cells = SymmetricMoves::new(rows, columns, &index);
        let undo = array::from_fn(|at| Renumbering::undoing(symmetries.moves_in(at)));
        Self { entries: entries(&cells, cells.distances(farthest)), index, undo }
    }

    pub fn distance(&self, row: usize, column: usize) -> usize {
        self.entries[self.index.cell(row, column).0].distance()
    }

    /// The moves that may begin a solution of `length` moves, which is at least the distance.
    #[inline(always)] // Part of the innermost loop of IDA*.
    pub fn first_moves(&self, row: usize, column: usize, length: usize) -> u64 {
        let (cell, symmetry) = self.index.cell(row, column);
        let entry = self.entries[cell];
        let spare = length - entry.distance();
        let moves = self.undo[symmetry].apply(entry.moves(spare));
        std::hint::select_unpredictable(spare < 2, moves, u64::MAX)
    }
}

fn entries<const N: usize>(table: &SymmetricMoves<N>, mut distances: Vec<u8>) -> Vec<Entry> {
    let width = table.width();
    let cells = distances.len();
    let mut entries = Vec::with_capacity(cells);
    distances.resize(cells + ANY_COLUMN, 0);
    // Each byte of a row's entries is worked out on its own, so that many are done at once.
    let mut sets = [(); 2].map(|()| [(); Entry::SET_BYTES].map(|()| vec![0_u8; width]));
    let mut after = vec![0; width];
    for (row, before) in distances[..cells].chunks_exact(width).enumerate() {
        sets.iter_mut().flatten().for_each(|bytes| bytes.fill(0));
        let [closer, no_further] = &mut sets;
        for (turn, (start, columns)) in table.neighbours(row).enumerate() {
            let next = distances[start..].first_chunk().expect("the table is padded");
            gather(&mut after, next, columns);
            let bit = 1 << (turn % 8);
            for (bytes, spare) in [(&mut closer[turn / 8], 0), (&mut no_further[turn / 8], 1)] {
                for ((byte, &after), &before) in bytes.iter_mut().zip(&after).zip(before) {
                    *byte |= if after < before + spare { bit } else { 0 };
                }
            }
        }
        let [[a, b, c], [d, e, f]] =
            sets.each_ref().map(|set| set.each_ref().map(|it| &it[..width]));
        entries.extend((0..width).map(|at| {
            Entry(u64::from_le_bytes([a[at], b[at], c[at], d[at], e[at], f[at], before[at], 0]))
        }));
    }
    entries
}

/// A row that is padded to this length can be read without checking the column.
const ANY_COLUMN: usize = 1 << u16::BITS;

fn gather(to: &mut [u8], from: &[u8; ANY_COLUMN], columns: &[u16]) {
    to.iter_mut().zip(columns).for_each(|(to, &at)| *to = from[usize::from(at)]);
}
