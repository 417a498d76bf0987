//! On a puzzle of at most 64 stickers, each move is one shuffle of the whole state.

use crate::model::{Axis, Face, Move, Part, Puzzle, Vertex};
use crate::simd::{self, Shuffle};

/// Such a puzzle has at most three layers, and no part needs more than four steps to come round.
const LAYER_ROWS: usize = 6 * 16;
const ROWS: usize = 128;

pub struct Shuffles(Box<[[Shuffle; 4]; ROWS]>);

impl Shuffles {
    /// `execute` is the slow way to the same result.
    pub fn new(puzzle: Puzzle, execute: impl Fn(&mut [u8], Move)) -> Self {
        let mut rows = Box::new([[Shuffle::identity(); 4]; ROWS]);
        for part in parts(puzzle) {
            for turn in (1..part.order(puzzle)).map(|amount| Move::new(part, amount)) {
                let (row, steps) = place(turn, puzzle);
                execute(&mut rows[row][steps].0, turn);
            }
        }
        Self(rows)
    }

    #[inline]
    pub fn execute(&self, stickers: &mut [u8; simd::WIDTH], moves: &[Move], puzzle: Puzzle) {
        const BATCH: usize = 24;
        let mut shuffles = [&self.0[0][0]; BATCH];
        for batch in moves.chunks(BATCH) {
            for (shuffle, &turn) in shuffles.iter_mut().zip(batch) {
                let (row, steps) = place(turn, puzzle);
                *shuffle = &self.0[row % ROWS][steps % 4];
            }
            simd::shuffle(stickers, &shuffles[..batch.len()]);
        }
    }
}

#[inline]
fn place(turn: Move, puzzle: Puzzle) -> (usize, usize) {
    let Part::Layers { face, first, last } = turn.part else { return rarer_place(turn, puzzle) };
    (
        face as usize * 16 + usize::from(first) * 4 + usize::from(last),
        turn.amount.rem_euclid(4) as usize,
    )
}

/// Apart from [`place`], so that the loop over a cube's layer turns stays a few instructions.
#[inline(never)]
fn rarer_place(turn: Move, puzzle: Puzzle) -> (usize, usize) {
    let (kind, which) = match turn.part {
        Part::Middle(axis) | Part::AllInner(axis) => (0, axis as usize),
        Part::Rotation(axis) => (1, axis as usize),
        Part::Vertex(vertex) => (2, vertex as usize),
        Part::Tip(vertex) => (3, vertex as usize),
        part => unreachable!("a {puzzle} has no {part:?}"),
    };
    (LAYER_ROWS + 4 * kind + which, turn.amount.rem_euclid(turn.part.order(puzzle)) as usize)
}

fn parts(puzzle: Puzzle) -> Vec<Part> {
    let (vertices, rotations) = (Vertex::ALL.map(Part::Vertex), Axis::ALL.map(Part::Rotation));
    match puzzle {
        Puzzle::Cube(size) => {
            let ranges = (1..=size).flat_map(|last| (1..=last).map(move |first| (first, last)));
            let layers = ranges
                .flat_map(|(first, last)| Face::ALL.map(|face| Part::Layers { face, first, last }));
            layers.chain(Axis::ALL.map(Part::Middle)).chain(rotations).collect()
        }
        Puzzle::Skewb => [&vertices[..], &rotations].concat(),
        _ => [&vertices[..], &Vertex::ALL.map(Part::Tip), &[Part::Rotation(Axis::Y)]].concat(),
    }
}
