//! Rotations and reflections of the whole cube, and what they do to moves and coordinates.

use std::array;

use crate::model::{Axis, Face, Move, Part, Puzzle};
use crate::solver::numbering::Numbering;
use crate::solver::search::bits;
use crate::solver::tables::MoveTable;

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

    /// For each symmetry, the way back from the images of moves to the moves.
    pub fn undoings(&self) -> [Renumbering; N] {
        array::from_fn(|at| Renumbering::undoing(self.0.iter().map(|images| images[at])))
    }

    /// For each value of a coordinate, its image in each symmetry. No geometry is needed:
    /// if some moves lead from solved to a value, their images lead to its image.
    pub fn images(&self, coordinate: &MoveTable) -> Vec<[u16; N]> {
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

/// Renumbers a whole set of up to 18 moves with two look-ups, one for each half of it.
pub struct Renumbering([[u32; 1 << Self::HALF]; 2]);

impl Renumbering {
    const HALF: usize = 9;

    /// Takes the image of each move back to that move.
    pub fn undoing(images: impl Iterator<Item = usize>) -> Self {
        let mut originals = [0; 2 * Self::HALF];
        images.enumerate().for_each(|(turn, image)| originals[image] = 1 << turn);
        Self([0, Self::HALF].map(|start| {
            array::from_fn(|set| bits(set as u64).map(|image| originals[start + image]).sum())
        }))
    }

    #[inline(always)]
    pub fn apply(&self, set: u64) -> u64 {
        let half = |start: usize| (set >> start) as usize % (1 << Self::HALF);
        u64::from(self.0[0][half(0)] | self.0[1][half(Self::HALF)])
    }
}
