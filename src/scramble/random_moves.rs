//! Scrambles that need no solver.

use crate::model::{Face, Move, Part, Pins};
use crate::puzzles::megaminx::{BLOCKS, MinxFace};
use crate::solver::Random;

/// Outer block turns of a big cube, none of which merges with an earlier one.
pub fn big_cube(size: u8, random: &mut Random) -> Vec<Move> {
    let length = 20 * (usize::from(size) - 2);
    let mut moves: Vec<Move> = Vec::with_capacity(length);
    while moves.len() < length {
        let (face, depth) =
            (random.pick(&Face::ALL), 1 + random.below(usize::from(size / 2)) as u8);
        let part = Part::outer(face, depth);
        // Turning one half of an even cube is turning the other, but for how it is held.
        let is_other_half = 2 * depth == size && face.direction() < 0;
        let mut commuting = moves.iter().rev().take_while(|turn| turn.part.axis() == part.axis());
        if !is_other_half && commuting.all(|turn| turn.part != part) {
            moves.push(Move::new(part, random.pick(&[1, 2, -1])));
        }
    }
    moves
}

/// Seven rows of `R++ D--` and the like. The `U` that ends a row goes the way of its last `D`.
pub fn megaminx(random: &mut Random) -> Vec<Move> {
    let mut moves = Vec::new();
    for _row in 0..7 {
        let mut direction = 0;
        for block in BLOCKS.repeat(5) {
            direction = random.pick(&[1, -1]);
            moves.push(Move::grip(block, 2 * direction));
        }
        moves.push(MinxFace::U.turned(direction));
    }
    moves
}

/// A Clock has fourteen independent dials, and each state comes from exactly one choice of
/// these fourteen amounts. So random amounts are a random state.
pub fn clock(random: &mut Random) -> Vec<Move> {
    let mut turn = |&pins: &Pins| Move::new(Part::Wheel(pins), random.below(12) as i32 - 5);
    let mut moves: Vec<Move> = Pins::ALL.iter().map(&mut turn).collect();
    moves.push(Move::TURN_OVER);
    // The corner dials are shared by both sides, so single pins are not needed again.
    moves.extend(Pins::ALL[4..].iter().map(turn));
    moves
}
