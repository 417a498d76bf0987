//! Solving and scrambling a 4x4x4.

use super::chart::{CENTRES, Chart, PUZZLE, WINGS};
use super::respell::respell;
use super::{solve, solve_upright};
use crate::model::{Move, Puzzle};
use crate::solver::cube3::TWISTS;
use crate::solver::pieces::deal;
use crate::solver::rank::orientation;
use crate::solver::recipe::{Recipe, is_nearly_solved, stickers_of};
use crate::solver::{Random, inverse};
use crate::state::{Engine, Piece, PieceKind, State, Stickers};

const CORNERS: usize = 8;

/// It has no centres to hold it by, so states are compared upright.
pub struct Cube4;

impl Recipe for Cube4 {
    type Drawn = Stickers;

    fn puzzle(&self) -> Puzzle {
        PUZZLE
    }

    fn read(&self, state: &State) -> Stickers {
        upright(stickers_of(state).clone())
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        solve(stickers_of(state))
    }

    fn draw(&self, random: &mut Random) -> Stickers {
        upright(random_state(random))
    }

    fn is_too_easy(&self, drawn: &Stickers) -> bool {
        is_nearly_solved(drawn, Chart::get().turns.moves())
    }

    /// The cube may end up held another way.
    fn reach(&self, drawn: &Stickers, _: &mut Random) -> Vec<Move> {
        // Respelling before inverting would give the state with its colours exchanged, in a way
        // that depends on the solution and so need not be fair.
        respell(&inverse(&solve_upright(drawn), PUZZLE))
    }
}

fn upright(mut stickers: Stickers) -> Stickers {
    stickers.hold_upright();
    stickers
}

/// Each state with the same chance. On a 4x4x4 the pieces may be in any order, and the only
/// law is that the twists of the corners add up to whole turns.
pub fn random_state(random: &mut Random) -> Stickers {
    let engine = Engine::of(PUZZLE);
    let mut letters = engine.solved.clone();
    let mut shuffle = |kind, twists: &[u8], random: &mut Random| {
        let places: Vec<&Piece> = engine.pieces(kind).collect();
        let mut pieces = places.clone();
        random.shuffle(&mut pieces);
        deal(&mut letters, engine, &places, pieces.into_iter().zip(twists.iter().copied()));
    };
    shuffle(PieceKind::Corner, &orientation::<CORNERS>(random.below(TWISTS), 3), random);
    shuffle(PieceKind::Wing, &[0; WINGS], random);
    shuffle(PieceKind::Centre, &[0; CENTRES], random);
    Stickers::from_letters(PUZZLE, &letters)
}
