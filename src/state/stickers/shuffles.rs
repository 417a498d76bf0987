//! On a puzzle of at most 64 stickers, each move is one shuffle of the whole state.

use crate::model::{Axis, Face, Move, Part, Puzzle, Vertex};
use crate::simd::{self, Shuffle};

/// Such a puzzle has at most three layers, and no part needs more than four steps to come
/// round. So a layer turn's index is its face, first layer, last layer and steps in base 4.
const LAYER_TURNS: usize = 6 * 4 * 4 * 4;
const ENTRIES: usize = 512;

pub struct Shuffles(Box<[Shuffle; ENTRIES]>);

impl Shuffles {
    /// `execute` is the slow way to the same result.
    pub fn new(puzzle: Puzzle, execute: impl Fn(&mut [u8], Move)) -> Self {
        let mut table = Box::new([Shuffle::identity(); ENTRIES]);
        for part in parts(puzzle) {
            for turn in (1..part.order(puzzle)).map(|amount| Move::new(part, amount)) {
                execute(&mut table[index(turn, puzzle)].0, turn);
            }
        }
        Self(table)
    }

    #[inline]
    pub fn execute(&self, stickers: &mut [u8; simd::WIDTH], moves: &[Move], puzzle: Puzzle) {
        simd::shuffle(stickers, moves.iter().map(|&turn| &self.0[index(turn, puzzle) % ENTRIES]));
    }
}

/// It makes no call, which would push the state out of its register between two shuffles.
#[inline(always)]
fn index(turn: Move, puzzle: Puzzle) -> usize {
    let Part::Layers { face, first, last } = turn.part else { return rarer_index(turn, puzzle) };
    // One multiplication adds up `face * 16 + first * 4 + last` in the top byte.
    let layers =
        u32::from_le_bytes([0, face as u8, first, last]).wrapping_mul(16 << 16 | 4 << 8 | 1) >> 24;
    layers as usize * 4 + turn.amount.rem_euclid(4) as usize
}

#[inline(always)]
fn rarer_index(turn: Move, puzzle: Puzzle) -> usize {
    let (kind, which) = match turn.part {
        Part::Middle(axis) | Part::AllInner(axis) => (0, axis as usize),
        Part::Rotation(axis) => (1, axis as usize),
        Part::Vertex(vertex) => (2, vertex as usize),
        Part::Tip(vertex) => (3, vertex as usize),
        _ => unreachable!("no small puzzle has this part"),
    };
    let steps = match turn.part.order(puzzle) {
        3 => turn.amount.rem_euclid(3),
        _ => turn.amount.rem_euclid(4),
    };
    LAYER_TURNS + (kind * 4 + which) * 4 + steps as usize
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
