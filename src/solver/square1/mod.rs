//! The Square-1, in two phases: the shape, then the pieces. Lengths are counted in slices.

mod make_square;
mod permute;
mod shapes;
mod slots;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use make_square::{MakeSquare, ShapePosition};
use permute::Permute;
use slots::{EXCHANGE, HALF_TURNS};

use crate::model::{Move, Puzzle, Sequence};
use crate::solver::ida::{Budget, Search, shorten};
use crate::solver::random_state::RandomStateSolver;
use crate::solver::{Random, inverse};
use crate::state::{Model, Square1, State};
use crate::transform::normalize;

/// Every state can be solved in 13 slices; one more leaves room for an even number.
const MAX_SLICES: usize = 14;

/// A longer phase 2 is slower to find than another phase 1 with a shorter one.
const MAX_PHASE_2: usize = 7;

static SOLVER: LazyLock<ShapeThenPieces> = LazyLock::new(ShapeThenPieces::new);

/// A solution of at most 14 slices, and a short one if the state is easy.
fn solve(puzzle: Square1) -> Vec<Move> {
    shorten(solve_quickly(puzzle), |best, budget| {
        // The middle layer fixes whether the number of slices is even or odd.
        let max_slices = slices(best).checked_sub(2)?;
        SOLVER.find(puzzle, max_slices, budget, &|moves| slices(moves) <= max_slices)
    })
}

/// The first solution found of at most 14 slices.
pub fn solve_quickly(puzzle: Square1) -> Vec<Move> {
    let solution = SOLVER.find(puzzle, MAX_SLICES, &Budget::unlimited(), &|_| true);
    solution.expect("every state has many solutions of 13 or 14 slices")
}

/// Whether there is a solution of at most ten moves, where a pair and a slice count one each.
fn is_within_ten_moves(puzzle: Square1) -> bool {
    // Such a solution has at most five slices. The search finds just one of the solutions
    // that differ by half turns of both layers, and in another of those a first or last
    // `(6,6)` is not needed.
    let is_short = |moves: &[Move]| {
        let ends = [moves.first(), moves.last()];
        moves.len() <= 10 || ends.contains(&Some(&HALF_TURNS))
    };
    SOLVER.find(puzzle, 5, &Budget::unlimited(), &is_short).is_some()
}

fn slices(moves: &[Move]) -> usize {
    moves.iter().filter(|&&turn| turn == Move::SLICE).count()
}

struct ShapeThenPieces {
    make_square: MakeSquare,
    permute: Permute,
}

impl ShapeThenPieces {
    fn new() -> Self {
        let make_square = MakeSquare::new();
        Self { permute: Permute::new(&make_square.shapes), make_square }
    }

    fn find(
        &self,
        puzzle: Square1,
        max_slices: usize,
        budget: &Budget,
        accept: &dyn Fn(&[Move]) -> bool,
    ) -> Option<Vec<Move>> {
        let Self { make_square, permute } = self;
        let (shape, to_standard) = make_square.shapes.find(puzzle);
        let start = ShapePosition { shape, choices: make_square.shapes.choices(shape) };
        let phase_1 = Search { phase: make_square, start, lengths: 0..=max_slices, budget };
        phase_1.find(|path, ShapePosition { choices, .. }| {
            let opening: Vec<Move> =
                to_standard.into_iter().chain(make_square.spell(shape, path)).collect();
            let square = puzzle.after(&opening).ok()?;
            let start = permute.position(&square, choices);
            let longest = (max_slices - path.len()).min(MAX_PHASE_2);
            // Each slice flips the middle layer, which has to end up square.
            (usize::from(square.middle_flipped)..=longest).step_by(2).find_map(|length| {
                Search { phase: permute, start, lengths: length..=length, budget }.find(
                    |path, _| {
                        let moves = opening.iter().copied().chain(permute.spell(path)).collect();
                        finish(puzzle, moves).filter(|moves| accept(moves))
                    },
                )
            })
        })
    }
}

/// Completes moves that solve `puzzle` but for turning, and perhaps exchanging, its layers.
fn finish(puzzle: Square1, mut moves: Vec<Move>) -> Option<Vec<Move>> {
    let last_pair = |moves: &[Move]| {
        let mut turnings = slots::turnings(puzzle.after(moves).ok()?);
        turnings.find(|&(_, turned)| turned == Square1::SOLVED).map(|(pair, _)| pair)
    };
    if last_pair(&moves).is_none() {
        // Straight after the last slice, the first slice of the exchange cancels with it.
        if let Some(last) = moves.iter().rposition(|&turn| turn == Move::SLICE) {
            moves.truncate(last + 1);
        }
        moves.extend(EXCHANGE);
    }
    moves.push(last_pair(&moves)?);
    let mut sequence = Sequence::new(Puzzle::Square1, moves);
    normalize(&mut sequence);
    Some(sequence.moves)
}

/// The Square-1. It is scrambled among the states in which a slice is possible.
pub struct Square1Solver;

impl RandomStateSolver for Square1Solver {
    type Drawn = Square1;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Square1
    }

    fn read(&self, state: &State) -> Square1 {
        let Model::Square1(square1) = state.model() else {
            unreachable!("a solver gets states of its own puzzle")
        };
        *square1
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        solve(self.read(state))
    }

    fn draw(&self, random: &mut Random) -> Square1 {
        slots::random(random)
    }

    fn is_too_easy(&self, drawn: &Square1) -> bool {
        is_within_ten_moves(*drawn)
    }

    fn reach(&self, drawn: &Square1, _: &mut Random) -> Vec<Move> {
        inverse(&solve_quickly(*drawn), Puzzle::Square1)
    }
}
