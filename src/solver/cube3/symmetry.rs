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
    const MIRROR: Self =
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

    /// For each of `moves`, the place of its image among them.
    pub fn renumber(self, moves: &[Move]) -> Vec<usize> {
        let number = |image: Move| moves.iter().take_while(|&&other| other != image).count();
        moves.iter().map(|&turn| number(self.rename(turn))).collect()
    }
}

/// `N` symmetries of a phase: for each of its moves, the number of that move's image in each.
pub struct Symmetries<const N: usize>(Vec<[usize; N]>);

impl<const N: usize> Symmetries<N> {
    /// Those that keep the U-D axis, and turn about it by multiples of `quarter_turns`.
    pub fn upright(quarter_turns: i32, moves: &[Move]) -> Self {
        let spin = Symmetry::rotation(Axis::Y, quarter_turns);
        let generators = [spin, Symmetry::rotation(Axis::X, 2), Symmetry::MIRROR];
        let (all, _) = Numbering::explore(spin, |one| generators.map(|other| one.then(other)));
        let numbers: Vec<_> = all.items.iter().map(|symmetry| symmetry.renumber(moves)).collect();
        Self((0..moves.len()).map(|turn| array::from_fn(|at| numbers[at][turn])).collect())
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
    /// For each value of the first coordinate.
    rows: Vec<Row>,
    column_images: Vec<[u16; N]>,
    distances: DistanceTable,
}

#[derive(Clone, Copy)]
struct Row {
    class: u16,
    /// One that takes the value to the lowest of its class.
    symmetry: u8,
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
            classes.push(Row { class: class as u16, symmetry: to_lowest.trailing_zeros() as u8 });
            ways.push(to_lowest);
        }
        let (column_images, width) = (symmetries.images(columns), columns.values());
        // A value that is its own image has several ways to the lowest, and an entry for each.
        let entries = |(row, column): (usize, usize)| {
            let (start, images) = (usize::from(classes[row].class) * width, &column_images[column]);
            bits(ways[row]).map(move |symmetry| start + usize::from(images[symmetry]))
        };
        let distances = DistanceTable::build(lowest_values.len() * width, [0], |at| {
            let row = rows.row(lowest_values[at / width].into());
            row.zip(columns.row(at % width)).flat_map(entries)
        });
        Self { rows: classes, column_images, distances }
    }

    #[inline]
    pub fn get(&self, row: usize, column: usize) -> usize {
        let Row { class, symmetry } = self.rows[row];
        // The remainder changes nothing, but spares a bounds check.
        let column = self.column_images[column][usize::from(symmetry) % N];
        self.distances.get(usize::from(class) * self.column_images.len() + usize::from(column))
    }
}
