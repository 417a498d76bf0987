//! Rotations and reflections of a whole puzzle, known only by how they rename a phase's moves.

use std::array;

use super::tables::MoveTable;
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
