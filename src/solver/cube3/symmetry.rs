//! Distance tables that keep one entry for all the rotations and mirror images of a position.
//!
//! Those are all equally far from solved. Keeping one makes a table 8 or 16 times smaller,
//! so that it is quick to build and stays in the processor's cache, which is what decides
//! the speed of the search.

use std::array;

use crate::model::{Axis, Face, Move, Part, Puzzle};
use crate::solver::numbering::Numbering;
use crate::solver::search::bits;
use crate::solver::tables::{DistanceTable, MoveTable};

/// A rotation or reflection of the whole cube, as a renaming of its face turns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symmetry {
    faces: [Face; 6],
    /// -1 in a mirror, where clockwise becomes anticlockwise.
    direction: i32,
}

impl Symmetry {
    pub const MIRROR: Self =
        Self { faces: [Face::U, Face::L, Face::F, Face::D, Face::R, Face::B], direction: -1 };

    pub fn rotation(axis: Axis, quarter_turns: i32) -> Self {
        Self { faces: Face::ALL.map(|face| face.rotated(axis, quarter_turns)), direction: 1 }
    }

    pub fn then(self, next: Self) -> Self {
        let faces = self.faces.map(|face| next.faces[face as usize]);
        Self { faces, direction: self.direction * next.direction }
    }

    pub fn rename(self, turn: Move) -> Move {
        let Part::Layers { face, .. } = turn.part else { return turn };
        let renamed = Move::face(self.faces[face as usize], turn.amount * self.direction);
        renamed.reduced(Puzzle::Cube(3)).unwrap_or(renamed)
    }
}

/// `N` symmetries of a phase: for each of its moves, the number of that move's image in each.
pub struct Symmetries<const N: usize>(Vec<[usize; N]>);

impl<const N: usize> Symmetries<N> {
    /// Every product of the `generators`, which must keep the phase's goal and its `moves`.
    pub fn generate(generators: [Symmetry; 3], moves: &[Move]) -> Self {
        let products = |one: Symmetry| generators.map(|other| one.then(other));
        let (all, _) = Numbering::explore(generators[0], products);
        let all: [Symmetry; N] = all.items.try_into().ok().expect("they generate N symmetries");
        let number = |turn: Move| moves.iter().take_while(|&&other| other != turn).count();
        Self(moves.iter().map(|&turn| all.map(|symmetry| number(symmetry.rename(turn)))).collect())
    }

    /// For each value of a coordinate, its image in each symmetry. No geometry is needed:
    /// if some moves lead from solved to a value, their images lead to its image.
    fn images(&self, coordinate: &MoveTable) -> Vec<[u16; N]> {
        let mut images = vec![None; coordinate.values()];
        images[0] = Some([0; N]);
        let mut unexplored = vec![(0, [0; N])];
        while let Some((value, known)) = unexplored.pop() {
            for (next, turns) in coordinate.row(value).zip(&self.0) {
                images[next].get_or_insert_with(|| {
                    let found =
                        array::from_fn(|at| coordinate.after(known[at].into(), turns[at]) as u16);
                    unexplored.push((next, found));
                    found
                });
            }
        }
        images.into_iter().map(|found| found.expect("moves reach every value")).collect()
    }
}

/// The distances from solved of two coordinates together, with one row for each class of
/// values of the first that are images of each other.
pub struct SymmetricTable<const N: usize> {
    /// For each value of the first coordinate: its class times `N`, plus a symmetry that
    /// takes it to the lowest value of the class.
    classes: Vec<u16>,
    column_images: Vec<[u16; N]>,
    distances: DistanceTable,
}

impl<const N: usize> SymmetricTable<N> {
    pub fn build(rows: &MoveTable, columns: &MoveTable, symmetries: &Symmetries<N>) -> Self {
        let (mut lowest_values, mut classes, mut ways) = (Vec::new(), Vec::new(), Vec::new());
        for (value, images) in symmetries.images(rows).into_iter().enumerate() {
            let lowest = images.into_iter().fold(u16::MAX, u16::min);
            if usize::from(lowest) == value {
                lowest_values.push(lowest);
            }
            let class = lowest_values.partition_point(|&other| other < lowest);
            let to_lowest: u64 = (0..N).map(|at| u64::from(images[at] == lowest) << at).sum();
            classes.push((class * N) as u16 + to_lowest.trailing_zeros() as u16);
            ways.push(to_lowest);
        }
        let (column_images, width) = (symmetries.images(columns), columns.values());
        // A value that is its own image has several ways to the lowest, and an entry for each.
        let entries = |(row, column): (usize, usize)| {
            let (start, images) = (usize::from(classes[row]) / N * width, &column_images[column]);
            bits(ways[row]).map(move |symmetry| start + usize::from(images[symmetry]))
        };
        let distances = DistanceTable::build(lowest_values.len() * width, [0], |at| {
            let row = rows.row(lowest_values[at / width].into());
            row.zip(columns.row(at % width)).flat_map(entries)
        });
        Self { classes, column_images, distances }
    }

    #[inline]
    pub fn get(&self, row: usize, column: usize) -> usize {
        let (class, symmetry) =
            (usize::from(self.classes[row]) / N, usize::from(self.classes[row]) % N);
        let column = usize::from(self.column_images[column][symmetry]);
        self.distances.get(class * self.column_images.len() + column)
    }
}
