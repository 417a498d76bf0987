//! Tables for two coordinates together, folded by symmetry: all rotations and mirror images of a
//! position are equally far from solved, so they share a cell.
//!
//! Every first scramble waits for these tables. They are built row by row, because a move takes
//! all of a row to one other row, which then stays in the cache.

use super::bits;
use super::classes::{Class, Classes};
use super::symmetries::Symmetries;
use super::tables::{DistanceTable, MoveTable, find_all};

/// Finds a position's cell, in a table that has a row for each class of the first coordinate
/// and a column for each value of the second.
pub struct Fold<const N: usize> {
    /// For each value of the first coordinate.
    classes: Vec<Class>,
    /// For each value of the second, its image in each symmetry.
    column_images: Vec<[u16; N]>,
}

impl<const N: usize> Fold<N> {
    pub fn new(rows: &Classes, columns: &MoveTable, symmetries: &Symmetries<N>) -> Self {
        Self { classes: rows.of_value.clone(), column_images: symmetries.images(columns) }
    }

    /// The cell, and the symmetry that leads there.
    pub fn cell(&self, row: usize, column: usize) -> (usize, usize) {
        let class = self.classes[row];
        let symmetry = usize::from(class.to_exemplar).min(N - 1);
        let start = usize::from(class.number) * self.column_images.len();
        (start + usize::from(self.column_images[column][symmetry]), symmetry)
    }
}

/// How far each pair of values is from solved.
pub struct FoldedTable<const N: usize> {
    fold: Fold<N>,
    distances: Vec<u8>,
}

impl<const N: usize> FoldedTable<N> {
    pub fn build(rows: &MoveTable, columns: &MoveTable, symmetries: &Symmetries<N>) -> Self {
        let rows = Classes::new(rows, symmetries);
        let fold = Fold::new(&rows, columns, symmetries);
        Self {
            distances: FoldedMoves::new(&rows, columns, &fold).distances(DistanceTable::UNREACHED),
            fold,
        }
    }

    pub fn get(&self, row: usize, column: usize) -> usize {
        self.distances[self.fold.cell(row, column).0].into()
    }
}

/// How moves lead from cell to cell of a table.
pub struct FoldedMoves<'a, const N: usize> {
    rows: &'a Classes,
    column_images: &'a [[u16; N]],
    /// For each move and then each symmetry, where the two take each column.
    columns: Vec<[Vec<u16>; N]>,
}

impl<'a, const N: usize> FoldedMoves<'a, N> {
    pub fn new(rows: &'a Classes, moves: &MoveTable, fold: &'a Fold<N>) -> Self {
        let column_images = &fold.column_images;
        let columns = (0..moves.row(0).len()).map(|turn| {
            let turned = || (0..moves.values()).map(|column| moves.after(column, turn));
            std::array::from_fn(|symmetry| turned().map(|at| column_images[at][symmetry]).collect())
        });
        Self { rows, column_images, columns: columns.collect() }
    }

    pub fn width(&self) -> usize {
        self.column_images.len()
    }

    /// For each move, the start of the row that it leads to from `row`, and the columns there.
    pub fn exits(&self, row: usize) -> impl Iterator<Item = (usize, &[u16])> {
        self.rows.exemplars[row].exits.iter().zip(&self.columns).map(|(exit, columns)| {
            (usize::from(exit.number) * self.width(), &columns[usize::from(exit.to_exemplar)][..])
        })
    }

    /// Searches breadth first from solved. Positions beyond `farthest` count as being just so
    /// far, which spares the search the levels that hold most of them.
    pub fn distances(&self, farthest: u8) -> Vec<u8> {
        let (width, exemplars) = (self.width(), &self.rows.exemplars);
        let mut distances = vec![farthest; exemplars.len() * width];
        distances[0] = 0;
        // The depth at which each cell was last reached. Writing it blindly needs no branch.
        let mut reached = distances.clone();
        let mut frontier = Vec::new();
        for depth in 1..farthest {
            if memchr::memchr(farthest, &distances).is_none() {
                break;
            }
            for (row, cells) in distances.chunks_exact(width).enumerate() {
                if find_all(cells, depth - 1, &mut frontier) {
                    for (start, columns) in self.exits(row) {
                        let next = &mut reached[start..];
                        frontier.iter().for_each(|&at| next[usize::from(columns[at])] = depth);
                    }
                }
            }
            distances.iter_mut().zip(&reached).for_each(|(cell, &last)| *cell = last.min(*cell));
            // A row that is its own image has several cells for one position.
            for (cells, exemplar) in distances.chunks_exact_mut(width).zip(exemplars) {
                if exemplar.self_images.count_ones() > 1 && find_all(cells, depth, &mut frontier) {
                    for symmetry in bits(exemplar.self_images) {
                        let image = |&at: &usize| usize::from(self.column_images[at][symmetry]);
                        frontier.iter().for_each(|at| cells[image(at)] = depth);
                    }
                }
            }
        }
        distances
    }
}
