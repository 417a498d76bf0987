//! Tables that are reduced by symmetry: all rotations and mirror images of a position are equally
//! far from solved, so they share a cell. A symmetry is known only by how it renames the moves.
//!
//! Every first scramble waits for these tables. They are built row by row, because a move takes
//! all of a row to one other row, which then stays in the cache.

use std::array;

use super::bits;
use super::tables::{DistanceTable, MoveTable, find_all};
use crate::model::Move;

/// For each of `moves`, the place of its image among them.
pub fn renumber(moves: &[Move], image: impl Fn(Move) -> Move) -> Vec<usize> {
    let number = |turn: Move| moves.iter().position(|&other| other == turn);
    moves.iter().map(|&turn| number(image(turn)).expect("a symmetry keeps the moves")).collect()
}

/// `N` symmetries of a phase: for each of its moves, the number of that move's image in each.
pub struct Symmetries<const N: usize>(Vec<[usize; N]>);

impl<const N: usize> Symmetries<N> {
    /// All that these combine to. Each comes from [`renumber`].
    pub fn generated_by(generators: &[Vec<usize>]) -> Self {
        let moves = 0..generators[0].len();
        let mut all: Vec<Vec<usize>> = vec![moves.clone().collect()];
        for known in 0..N {
            for generator in generators {
                let next = all[known].iter().map(|&turn| generator[turn]).collect();
                if !all.contains(&next) {
                    all.push(next);
                }
            }
        }
        assert_eq!(all.len(), N, "the number of symmetries");
        Self(moves.map(|turn| array::from_fn(|at| all[at][turn])).collect())
    }

    /// The image of each move in one symmetry.
    pub fn moves_in(&self, symmetry: usize) -> impl Iterator<Item = usize> {
        self.0.iter().map(move |images| images[symmetry])
    }

    /// For each symmetry, the one that undoes it.
    pub fn inverses(&self) -> [u8; N] {
        let undoes = |one: usize, other: usize| {
            self.0.iter().enumerate().all(|(turn, images)| self.0[images[one]][other] == turn)
        };
        array::from_fn(|one| (0..N).take_while(|&other| !undoes(one, other)).count() as u8)
    }

    /// The images of the value that `turn` leads to, from those of the value before it. No
    /// geometry is needed: if some moves lead from solved to a value, their images lead to its image.
    pub fn images_after(&self, coordinate: &MoveTable, images: [u16; N], turn: usize) -> [u16; N] {
        array::from_fn(|at| coordinate.after(images[at].into(), self.0[turn][at]) as u16)
    }

    /// For each value of a coordinate, its image in each symmetry.
    pub fn images(&self, coordinate: &MoveTable) -> Vec<[u16; N]> {
        let mut images = vec![None; coordinate.values()];
        images[0] = Some([0; N]);
        let mut unexplored = vec![(0, [0; N])];
        while let Some((value, known)) = unexplored.pop() {
            for (turn, next) in coordinate.row(value).enumerate() {
                images[next].get_or_insert_with(|| {
                    let found = self.images_after(coordinate, known, turn);
                    unexplored.push((next, found));
                    found
                });
            }
        }
        images.into_iter().map(|found| found.expect("moves reach every value")).collect()
    }
}

/// Where a value belongs. One value of each class, its *representative*, stands for them all.
#[derive(Clone, Copy)]
pub struct Class {
    pub number: u16,
    /// A symmetry that takes this value to the representative.
    pub to_representative: u8,
}

/// The value that stands for a class.
pub struct Representative {
    /// The symmetries that leave it as it is, one bit for each.
    pub self_images: u64,
    /// Where each move leads from it.
    pub neighbours: Vec<Class>,
}

/// A coordinate's values, sorted into classes. Solved is the representative of class 0.
pub struct Classes {
    pub of_value: Vec<Class>,
    pub representatives: Vec<Representative>,
}

impl Classes {
    pub fn new<const N: usize>(coordinate: &MoveTable, symmetries: &Symmetries<N>) -> Self {
        let inverses = symmetries.inverses();
        let mut of_value = vec![None; coordinate.values()];
        of_value[0] = Some(Class { number: 0, to_representative: 0 });
        // Each representative that has been found, with its images.
        let (mut found, mut representatives) = (vec![(0, [0; N])], Vec::new());
        while let Some(&(value, images)) = found.get(representatives.len()) {
            let neighbours = coordinate.row(value).enumerate().map(|(turn, next)| {
                if of_value[next].is_none() {
                    let number = found.len() as u16;
                    let images = symmetries.images_after(coordinate, images, turn);
                    for (image, to_representative) in images.into_iter().zip(inverses) {
                        of_value[usize::from(image)] = Some(Class { number, to_representative });
                    }
                    found.push((next, images));
                }
                of_value[next].expect("a value is among its own images")
            });
            let keeps = |symmetry: usize| usize::from(images[symmetry]) == value;
            let self_images = (0..N).map(|symmetry| u64::from(keeps(symmetry)) << symmetry).sum();
            representatives.push(Representative { self_images, neighbours: neighbours.collect() });
        }
        let of_value = of_value.into_iter().map(|class| class.expect("moves reach every value"));
        Self { of_value: of_value.collect(), representatives }
    }
}

/// Finds a position's cell, in a table that has a row for each class of the first coordinate
/// and a column for each value of the second.
pub struct SymmetricIndex<const N: usize> {
    /// For each value of the first coordinate.
    classes: Vec<Class>,
    /// For each value of the second, its image in each symmetry.
    column_images: Vec<[u16; N]>,
}

impl<const N: usize> SymmetricIndex<N> {
    pub fn new(rows: &Classes, columns: &MoveTable, symmetries: &Symmetries<N>) -> Self {
        Self { classes: rows.of_value.clone(), column_images: symmetries.images(columns) }
    }

    /// The cell, and the symmetry that leads there.
    pub fn cell(&self, row: usize, column: usize) -> (usize, usize) {
        let class = self.classes[row];
        let symmetry = usize::from(class.to_representative).min(N - 1);
        let start = usize::from(class.number) * self.column_images.len();
        (start + usize::from(self.column_images[column][symmetry]), symmetry)
    }
}

/// How far each pair of values is from solved.
pub struct SymmetricTable<const N: usize> {
    index: SymmetricIndex<N>,
    distances: Vec<u8>,
}

impl<const N: usize> SymmetricTable<N> {
    pub fn build(rows: &MoveTable, columns: &MoveTable, symmetries: &Symmetries<N>) -> Self {
        let rows = Classes::new(rows, symmetries);
        let index = SymmetricIndex::new(&rows, columns, symmetries);
        Self {
            distances: SymmetricMoves::new(&rows, columns, &index)
                .distances(DistanceTable::UNREACHED),
            index,
        }
    }

    pub fn get(&self, row: usize, column: usize) -> usize {
        self.distances[self.index.cell(row, column).0].into()
    }
}

/// How moves lead from cell to cell of a table.
pub struct SymmetricMoves<'a, const N: usize> {
    rows: &'a Classes,
    column_images: &'a [[u16; N]],
    /// For each move and then each symmetry, where the two take each column.
    columns: Vec<[Vec<u16>; N]>,
}

impl<'a, const N: usize> SymmetricMoves<'a, N> {
    pub fn new(rows: &'a Classes, moves: &MoveTable, index: &'a SymmetricIndex<N>) -> Self {
        let column_images = &index.column_images;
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
    pub fn neighbours(&self, row: usize) -> impl Iterator<Item = (usize, &[u16])> {
        self.rows.representatives[row].neighbours.iter().zip(&self.columns).map(
            |(neighbour, columns)| {
                (
                    usize::from(neighbour.number) * self.width(),
                    &columns[usize::from(neighbour.to_representative)][..],
                )
            },
        )
    }

    /// Searches breadth first from solved. Positions beyond `farthest` count as being just so
    /// far, which spares the search the levels that hold most of them.
    pub fn distances(&self, farthest: u8) -> Vec<u8> {
        let (width, representatives) = (self.width(), &self.rows.representatives);
        let mut distances = vec![farthest; representatives.len() * width];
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
                    for (start, columns) in self.neighbours(row) {
                        let next = &mut reached[start..];
                        frontier.iter().for_each(|&at| next[usize::from(columns[at])] = depth);
                    }
                }
            }
            distances.iter_mut().zip(&reached).for_each(|(cell, &last)| *cell = last.min(*cell));
            // A row that is its own image has several cells for one position.
            for (cells, representative) in distances.chunks_exact_mut(width).zip(representatives) {
                if representative.self_images.count_ones() > 1
                    && find_all(cells, depth, &mut frontier)
                {
                    for symmetry in bits(representative.self_images) {
                        let image = |&at: &usize| usize::from(self.column_images[at][symmetry]);
                        frontier.iter().for_each(|at| cells[image(at)] = depth);
                    }
                }
            }
        }
        distances
    }
}
