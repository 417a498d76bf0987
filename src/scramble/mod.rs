//! Scrambles in the official shape of each WCA event.

mod event;
mod random_moves;
mod random_state;
mod training;

pub use event::Event;
use event::Style;
use random_state::{Cube3, Cube4, FEWEST_MOVES_PADDING, Recipe, Sliceable, Small};
pub use training::Trainer;

use crate::model::{Face, Move, Part, Puzzle, Sequence};
pub use crate::solver::Seed;
use crate::solver::{Random, share_axis};
use crate::state::State;

pub struct Scramble {
    pub sequence: Sequence,
    /// What the sequence does to a solved puzzle.
    pub state: State,
}

/// Scramble number `index` of a seed. Each has a random stream of its own, so it does not
/// depend on which others are generated, or on which thread.
pub fn generate(event: Event, seed: &Seed, index: u64) -> Scramble {
    let (puzzle, random) = (event.puzzle(), &mut Random::new(seed, index));
    let moves = match (event.style, puzzle) {
        (Style::FewestMoves, _) => {
            Cube3 { padding: &FEWEST_MOVES_PADDING, next: None }.scramble(random)
        }
        (Style::Blindfolded, Puzzle::Cube(size)) => {
            let hold = random_hold(size, random);
            [sighted(puzzle, hold.first().copied(), random), hold].concat()
        }
        _ => sighted(puzzle, None, random),
    };
    Scramble { state: replay(puzzle, &moves), sequence: Sequence::new(puzzle, moves) }
}

/// A puzzle's plain scramble, which `next` can follow without anything cancelling.
fn sighted(puzzle: Puzzle, next: Option<Move>, random: &mut Random) -> Vec<Move> {
    match puzzle {
        Puzzle::Cube(2) => Small::cube_2().scramble(random),
        Puzzle::Cube(3) | Puzzle::OpenCube => Cube3 { padding: &[], next }.scramble(random),
        // Only rotations follow a 4x4x4 scramble, and those cancel with no turn.
        Puzzle::Cube(4) => Cube4.scramble(random),
        Puzzle::Cube(size) => loop {
            let moves = random_moves::big_cube(size, random);
            if !share_axis(moves.last(), next.as_ref()) {
                break moves;
            }
        },
        Puzzle::Pyraminx => Small::pyraminx().scramble(random),
        Puzzle::Skewb => Small::skewb().scramble(random),
        Puzzle::Square1 => Sliceable.scramble(random),
        Puzzle::Megaminx => random_moves::megaminx(random),
        Puzzle::Fto => unreachable!("no event names the FTO"),
        Puzzle::Clock => random_moves::clock(random),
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

fn replay(puzzle: Puzzle, moves: &[Move]) -> State {
    let mut state = State::solved(puzzle);
    state.execute(moves).expect("a scramble never slices through a corner");
    state
}

#[cfg(test)]
mod fairness;
#[cfg(test)]
mod tests;
