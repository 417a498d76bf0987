//! The three phases, one after the other.

use std::sync::OnceLock;

use super::cube::Cube;
use super::layout::{Layout, is_wide};
use super::phase1::FirstAxis;
use super::phase2::Separation;
use super::phase3::Completion;
use super::stage::{Candidate, advance};
use crate::model::{Face, Move};
use crate::state::Stickers;

/// The phases treat the axis of R and L specially, and these give each axis that role.
const HOLDS: [&[Move]; 3] = [&[], &[Move::rotation(Face::U, 1)], &[Move::rotation(Face::F, 1)]];

/// How many solutions phases 1 and 2 pass on. More of them give shorter reductions, slowly.
const PHASE_1_SOLUTIONS: usize = 1000;
const PHASE_2_SOLUTIONS: usize = 40;

/// Moves after which the cube is a solvable 3x3x3. They may start with a rotation.
pub fn reduce(stickers: &Stickers) -> Vec<Move> {
    static PHASES: OnceLock<(FirstAxis, Separation, Completion)> = OnceLock::new();
    let (phase1, phase2, phase3) =
        PHASES.get_or_init(|| (FirstAxis::new(), Separation::new(), Completion::new()));

    let candidates = HOLDS.map(|hold| {
        let mut held = stickers.clone();
        held.execute(hold);
        Candidate { hold, turns: Vec::new(), cube: Cube::of(&held) }
    });
    let candidates = advance(phase1, &candidates, PHASE_1_SOLUTIONS);
    let candidates = advance(phase2, &candidates, PHASE_2_SOLUTIONS);
    let best = &advance(phase3, &candidates, 1)[0];
    [best.hold, &without_closing_face_turns(&Layout::get().turns.spell(&best.turns))].concat()
}

/// Leaves out the face turns that could be made after the last wide turn. They do nothing for
/// the reduction, and might merge with the first turns of the 3x3x3.
fn without_closing_face_turns(moves: &[Move]) -> Vec<Move> {
    let Some(last) = moves.iter().rposition(|&turn| is_wide(turn)) else { return Vec::new() };
    let is_across = |turn: &Move| turn.part.axis() != moves[last].part.axis();
    let kept = moves[..last].iter().rposition(is_across).map_or(0, |at| at + 1);
    [&moves[..kept], &[moves[last]]].concat()
}
