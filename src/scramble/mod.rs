//! Scrambles in the official shape of each WCA event.

mod event;
mod training;

use event::Discipline;
pub use event::Event;
pub use training::Trainer;

use crate::model::{Error, Face, Move, Part, Pins, Puzzle, Sequence};
use crate::notation::{Notation, Writer};
use crate::puzzles::megaminx::{BLOCKS, MinxFace};
pub use crate::solver::Seed;
use crate::solver::cube3::Cube3;
use crate::solver::{Approach, Random, Solver, replay, share_axis};
use crate::state::State;

/// The moves of a scramble, and the state that they give. An [`Event`] or a [`Trainer`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scramble {
    sequence: Sequence,
    state: State,
    case: Option<String>,
}

impl Scramble {
    /// The moves.
    pub fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    /// What they do to a solved puzzle.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The name of its case, if a [`Trainer`] drew it from the cases of a stage.
    pub fn case(&self) -> Option<&str> {
        self.case.as_deref()
    }

    /// The text to show a scrambler, which in [`Notation::Wca2025`] has the official shape. Unlike
    /// [`Sequence::write`], it keeps the moves that turn nothing, such as a Clock's `DR0+`.
    ///
    /// # Errors
    ///
    /// As for [`Sequence::write`].
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        Writer::Common(notation).text(&self.sequence)
    }
}

/// Scramble number `index` of a seed. Each has a random stream of its own, so it does not
/// depend on which others are generated, or on which thread.
pub fn generate(event: Event, seed: &Seed, index: u64) -> Scramble {
    let (puzzle, random) = (event.puzzle(), &mut Random::new(seed, index));
    let moves = match event.discipline {
        Discipline::Sighted => sighted(puzzle, None, random),
        Discipline::FewestMoves => Cube3::FEWEST_MOVES.scramble(random),
        Discipline::Blindfolded(size) => {
            let hold = random_hold(size, random);
            [sighted(puzzle, hold.first().copied(), random), hold].concat()
        }
    };
    Scramble { state: replay(puzzle, &moves), sequence: Sequence::new(puzzle, moves), case: None }
}

/// A puzzle's plain scramble, which `next` can follow without anything cancelling.
fn sighted(puzzle: Puzzle, next: Option<Move>, random: &mut Random) -> Vec<Move> {
    match Approach::of(puzzle) {
        Approach::Solver(_) if puzzle == Puzzle::Cube(3) => {
            Cube3 { next, ..Cube3::PLAIN }.scramble(random)
        }
        // Only rotations follow a 4x4x4 scramble, and those cancel with no turn.
        Approach::Solver(solver) => solver.scramble(random),
        Approach::BigCube(size) => loop {
            let moves = random_big_cube(size, random);
            if !share_axis(moves.last(), next.as_ref()) {
                break moves;
            }
        },
        Approach::Megaminx => random_megaminx(random),
        Approach::Clock => random_clock(random),
    }
}

/// One of the 24 ways to hold a cube: any face goes on top, then any side in front.
/// On an odd cube, wide moves that take the centres along stand in for the rotations.
fn random_hold(size: u8, random: &mut Random) -> Vec<Move> {
    use Face::{F, R, U};
    let top = random.pick(&[(R, 0), (R, 1), (R, 2), (R, -1), (F, 1), (F, -1)]);
    let front = (U, random.pick(&[0, 1, 2, -1]));
    let turn = |(face, amount)| match size % 2 {
        0 => Move::rotation(face, amount),
        _ => Move::new(Part::outer(face, size.div_ceil(2)), amount),
    };
    [top, front].into_iter().filter(|&(_, amount)| amount != 0).map(turn).collect()
}

/// Outer block turns of a big cube, none of which merges with an earlier one.
fn random_big_cube(size: u8, random: &mut Random) -> Vec<Move> {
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
fn random_megaminx(random: &mut Random) -> Vec<Move> {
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
fn random_clock(random: &mut Random) -> Vec<Move> {
    let mut turn = |&pins: &Pins| Move::new(Part::Wheel(pins), random.below(12) as i32 - 5);
    let mut moves: Vec<Move> = Pins::ALL.iter().map(&mut turn).collect();
    moves.push(Move::TURN_OVER);
    // The corner dials are shared by both sides, so single pins are not needed again.
    moves.extend(Pins::ALL[4..].iter().map(turn));
    moves
}

#[cfg(test)]
mod fairness;
#[cfg(test)]
mod tests;
