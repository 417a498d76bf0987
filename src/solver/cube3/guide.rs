//! The 3x3x3's pruning tables. The search spends its time waiting for memory, so a cell says
//! which way each move leads, and one look-up judges all the moves from a position.

use std::array;

use super::symmetry::Renumbering;
use crate::solver::classes::Classes;
use crate::solver::folded::{Fold, FoldedMoves};
use crate::solver::symmetries::Symmetries;
use crate::solver::tables::MoveTable;

/// A table for two coordinates together, in a phase that has `N` symmetries.
pub struct Guide<const N: usize> {
    fold: Fold<N>,
    signposts: Vec<Signpost>,
    /// For each symmetry, the way back from its moves to those of the real position.
    undo: [Renumbering; N],
}

/// The moves that lead closer, those that lead no further, and the distance, in one word.
#[derive(Clone, Copy)]
struct Signpost(u64);

impl Signpost {
    /// Room for 18 moves.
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

impl<const N: usize> Guide<N> {
    /// Positions beyond `farthest` count as being just so far.
    pub fn build(
        rows: &Classes,
        columns: &MoveTable,
        symmetries: &Symmetries<N>,
        farthest: u8,
    ) -> Self {
        let fold = Fold::new(rows, columns, symmetries);
        let cells = FoldedMoves::new(rows, columns, &fold);
        let undo = array::from_fn(|at| Renumbering::undoing(symmetries.moves_in(at)));
        Self { signposts: signposts(&cells, cells.distances(farthest)), fold, undo }
    }

    pub fn distance(&self, row: usize, column: usize) -> usize {
        self.signposts[self.fold.cell(row, column).0].distance()
    }

    /// The moves that may begin a solution of `length` moves, which is at least the distance.
    #[inline(always)] // Part of the innermost loop of IDA*.
    pub fn openings(&self, row: usize, column: usize, length: usize) -> u64 {
        let (cell, symmetry) = self.fold.cell(row, column);
        let signpost = self.signposts[cell];
        let spare = length - signpost.distance();
        let moves = self.undo[symmetry].apply(signpost.moves(spare));
        std::hint::select_unpredictable(spare < 2, moves, u64::MAX)
    }
}

fn signposts<const N: usize>(table: &FoldedMoves<N>, mut distances: Vec<u8>) -> Vec<Signpost> {
    let width = table.width();
    let cells = distances.len();
    let mut signposts = Vec::with_capacity(cells);
    distances.resize(cells + ANY_COLUMN, 0);
    // Each byte of a row's signposts is worked out on its own, so that many are done at once.
    let mut sets = [(); 2].map(|()| [(); Signpost::SET_BYTES].map(|()| vec![0_u8; width]));
    let mut after = vec![0; width];
    for (row, before) in distances[..cells].chunks_exact(width).enumerate() {
        sets.iter_mut().flatten().for_each(|bytes| bytes.fill(0));
        let [closer, no_further] = &mut sets;
        for (turn, (start, columns)) in table.exits(row).enumerate() {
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
        signposts.extend((0..width).map(|at| {
            Signpost(u64::from_le_bytes([a[at], b[at], c[at], d[at], e[at], f[at], before[at], 0]))
        }));
    }
    signposts
}

/// A row that is padded to this length can be read without checking the column.
const ANY_COLUMN: usize = 1 << u16::BITS;

fn gather(to: &mut [u8], from: &[u8; ANY_COLUMN], columns: &[u16]) {
    to.iter_mut().zip(columns).for_each(|(to, &at)| *to = from[usize::from(at)]);
}
