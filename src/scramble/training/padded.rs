//! Moves that reach a state without showing how to solve it.
//!
//! A scramble begins and ends with random turns. A solver finds the turns between, and must not
//! undo those, so one state has many scrambles and none is its algorithm backwards.

use std::ops::RangeInclusive;

use crate::model::{Error, Face, Move, Puzzle, Sequence};
use crate::search::{ScrambleFinder, Supervisor};
use crate::solver::Budget;
use crate::solver::cube3::{self, Cubies};
use crate::solver::{Random, inverse, share_axis, small};
use crate::state::Stickers;

/// How many random turns there are at each end.
const PADDING: usize = 2;
const LENGTHS: RangeInclusive<usize> = 15..=25;

/// On a 3x3x3 with its centres in place, or a 2x2x2 with its DBL corner in place.
pub fn in_face_turns(state: &Stickers, random: &mut Random) -> Vec<Move> {
    let puzzle = state.puzzle();
    if puzzle == Puzzle::Cube(2) {
        return inverse(&small::CUBE_2.solve_padded(small::CUBE_2.read(state), random), puzzle);
    }
    let turns: Vec<Move> = Face::ALL
        .into_iter()
        .flat_map(|face| [1, 2, -1].map(|amount| Move::face(face, amount)))
        .collect();
    // After some paddings nearly every solution undoes them, and it is quicker to draw others.
    let mut nodes = 30_000;
    loop {
        nodes += nodes / 8;
        let [opening, ending] = [(); 2].map(|()| padding(&turns, puzzle, random));
        // What solves the inverse of a state leads from solved to that state.
        let undone = Cubies::effect_of(&ending)
            .then(&Cubies::read(state).inverse())
            .then(&Cubies::effect_of(&opening));
        let middle = cube3::try_such_that(&undone, &Budget::nodes(nodes), |middle| {
            !share_axis(opening.last(), middle.first())
                && !share_axis(middle.last(), ending.first())
        });
        let Some(middle) = middle else { continue };
        let moves = [opening, middle, ending].concat();
        if LENGTHS.contains(&moves.len()) && !cancels(&moves, puzzle) {
            return moves;
        }
    }
}

/// In the turns of `finder`. Some small groups have no other way than the shortest.
pub fn in_moves(
    finder: &ScrambleFinder,
    state: &Stickers,
    random: &mut Random,
    supervisor: &dyn Supervisor,
) -> Result<Vec<Move>, Error> {
    let (puzzle, turns) = (state.puzzle(), &finder.turns().moves);
    let [opening, ending] = [(); 2].map(|()| padding(turns, puzzle, random));
    let between = between(&opening, state, &ending);
    let padded = |middle: &[Move]| [&opening, middle, &ending].concat();
    let middle = finder.reach(&between, &|middle| !cancels(&padded(middle), puzzle), supervisor);
    middle.map(|middle| padded(&middle)).or_else(|_| finder.reach(state, &|_| true, supervisor))
}

/// The state that the moves between `opening` and `ending` must make by themselves. No two
/// pieces of the puzzle look alike.
fn between(opening: &[Move], state: &Stickers, ending: &[Move]) -> Stickers {
    let puzzle = state.puzzle();
    let mut first = Stickers::solved(puzzle);
    first.execute(&inverse(opening, puzzle));
    let letters: Vec<u8> =
        state.sticker_homes().into_iter().map(|home| first.letters()[home]).collect();
    let mut between = Stickers::from_letters(puzzle, &letters);
    between.execute(&inverse(ending, puzzle));
    between
}

/// Random turns that do not cancel, or fewer if there are no such.
fn padding(turns: &[Move], puzzle: Puzzle, random: &mut Random) -> Vec<Move> {
    (0..PADDING).fold(Vec::new(), |mut moves, _| {
        let may_follow = |next: &Move| {
            moves.last().is_none_or(|last: &Move| !last.part.commutes_with(next.part, puzzle))
        };
        let choices: Vec<Move> = turns.iter().copied().filter(may_follow).collect();
        moves.extend((!choices.is_empty()).then(|| random.pick(&choices)));
        moves
    })
}

fn cancels(moves: &[Move], puzzle: Puzzle) -> bool {
    Sequence::new(puzzle, moves.to_vec()).normalize().len() < moves.len()
}
