//! Moves that reach a state without showing how to solve it.
//!
//! A scramble begins and ends with random turns. A solver finds the turns between, and must not
//! undo those, so one state has many scrambles and none is its algorithm backwards.

use std::ops::RangeInclusive;

use crate::model::{Error, Face, Move, Puzzle, Sequence};
use crate::search::{ScrambleFinder, Supervisor, TriggerFinder};
use crate::solver::cube3::{self, Cubies};
use crate::solver::{self, Budget, Random, fto, inverse, replay, share_axis, small, square1};
use crate::state::{Model, State, Stickers};

/// How many random turns there are at each end.
const PADDING: usize = 2;
const LENGTHS: RangeInclusive<usize> = 15..=25;

/// How the moves to a state are found.
pub enum Route {
    /// By the puzzle's own solver.
    Solver,
    /// In the turns of a finder, between random ones.
    Padded(ScrambleFinder),
    /// The fewest turns of a finder.
    Shortest(ScrambleFinder),
    /// For the last layer and slot of a Megaminx.
    Megaminx(TriggerFinder),
}

impl Route {
    /// For a stage whose moves are not chosen.
    pub fn usual(puzzle: Puzzle) -> Result<Self, Error> {
        if puzzle == Puzzle::Megaminx {
            return Ok(Self::Megaminx(TriggerFinder::new()));
        }
        let refusal = |_| {
            Error::unsupported(format!("a {puzzle} has no solver, and so no scrambles for a stage"))
        };
        solver::check(puzzle).map(|()| Self::Solver).map_err(refusal)
    }

    /// Moves that lead from solved to `state`. On a 2x2x2 or Skewb it may then be in other colours,
    /// and a Pyraminx's tips are lined up.
    pub fn to(
        &self,
        state: &State,
        random: &mut Random,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<Move>, Error> {
        let (stickers, puzzle) = match state.model() {
            Model::Stickers(stickers) => (stickers, state.puzzle()),
            Model::Square1(it) => return Ok(inverse(&square1::solve_quickly(*it), state.puzzle())),
            Model::Clock(_) => unreachable!("a clock has no training"),
        };
        let small = match (self, puzzle) {
            (Self::Padded(finder), _) => return in_moves(finder, stickers, random, supervisor),
            (Self::Shortest(finder), _) => return finder.reach(stickers, &|_| true, supervisor),
            (Self::Megaminx(finder), _) => return finder.reach(stickers, supervisor),
            (Self::Solver, Puzzle::Cube(2)) => &small::CUBE_2,
            (Self::Solver, Puzzle::Pyraminx) => &small::PYRAMINX,
            (Self::Solver, Puzzle::Skewb) => &small::SKEWB,
            (Self::Solver, Puzzle::Cube(3)) => return Ok(on_cube_3(stickers, random)),
            (Self::Solver, Puzzle::Fto) => {
                return Ok(inverse(&fto::solve_exactly(stickers), puzzle));
            }
            (Self::Solver, _) => {
                // Wide turns may change which colour is on top, and a rotation makes up for that.
                let moves = inverse(&solver::solve(state)?.moves, puzzle);
                let mut held =
                    stickers.engine().holds().iter().map(|hold| [&hold.moves[..], &moves].concat());
                return Ok(held.find(|moves| replay(puzzle, moves) == *state).unwrap_or(moves));
            }
        };
        Ok(inverse(&small.solve_padded(small.read(stickers), random), puzzle))
    }
}

/// Its centres must be in place.
fn on_cube_3(state: &Stickers, random: &mut Random) -> Vec<Move> {
    let puzzle = state.puzzle();
    let turns: Vec<Move> = Face::ALL
        .into_iter()
        .flat_map(|face| [1, 2, -1].map(|amount| Move::face(face, amount)))
        .collect();
    // After some paddings nearly every solution undoes them, and it is quicker to draw others.
    let mut nodes = 30_000;
    loop {
        nodes += nodes / 8;
        let (opening, ending) = (padding(&turns, puzzle, random), padding(&turns, puzzle, random));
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
fn in_moves(
    finder: &ScrambleFinder,
    state: &Stickers,
    random: &mut Random,
    supervisor: &dyn Supervisor,
) -> Result<Vec<Move>, Error> {
    let (puzzle, turns) = (state.puzzle(), &finder.turns().moves);
    let (opening, ending) = (padding(turns, puzzle, random), padding(turns, puzzle, random));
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
    let mut moves: Vec<Move> = Vec::new();
    for _ in 0..PADDING {
        let mut choices = turns.to_vec();
        choices.retain(|next| {
            moves.last().is_none_or(|last| !last.part.commutes_with(next.part, puzzle))
        });
        if !choices.is_empty() {
            moves.push(random.pick(&choices));
        }
    }
    moves
}

fn cancels(moves: &[Move], puzzle: Puzzle) -> bool {
    Sequence::new(puzzle, moves.to_vec()).normalize().len() < moves.len()
}
