//! What a random-state scramble needs: drawing a state, judging it, and reaching it.

use super::layout::{CENTRES, Layout, PUZZLE, WINGS};
use super::respell::respell;
use super::{after, from_letters, solve_upright};
use crate::model::Move;
use crate::solver::cube3::TWISTS;
use crate::solver::rank::orientation;
use crate::solver::{Random, inverse};
use crate::state::{PieceKind, Stickers};

const CORNERS: usize = 8;

/// Moves that lead from solved to `state`, though perhaps held another way.
pub fn reach(state: &Stickers) -> Vec<Move> {
    // Respelling before inverting would give the state with its colours exchanged, in a way
    // that depends on the solution and so need not be fair.
    respell(&inverse(&solve_upright(state), PUZZLE))
}

/// Each state with the same chance. On a 4x4x4 the pieces may be in any order, and the only
/// law is that the twists of the corners add up to whole turns.
pub fn random_state(random: &mut Random) -> Stickers {
    let solved = Stickers::solved(PUZZLE);
    let mut letters = solved.letters().to_vec();
    let mut deal = |kind, twists: &[u8], random: &mut Random| {
        let mut pieces: Vec<Vec<u8>> = solved.piece_faces(kind).collect();
        random.shuffle(&mut pieces);
        for ((place, mut colours), &twist) in solved.piece_stickers(kind).zip(pieces).zip(twists) {
            colours.rotate_right(twist.into());
            place.iter().zip(colours).for_each(|(&at, colour)| letters[at] = colour);
        }
    };
    deal(PieceKind::Corner, &orientation::<CORNERS>(random.below(TWISTS), 3), random);
    deal(PieceKind::Wing, &[0; WINGS], random);
    deal(PieceKind::Centre, &[0; CENTRES], random);
    from_letters(&letters, PUZZLE)
}

/// Whether at most one move solves the cube.
pub fn is_nearly_solved(state: &Stickers) -> bool {
    let turns = Layout::get().turns.moves();
    state.is_solved() || turns.iter().any(|&turn| after(state, &[turn]).is_solved())
}
