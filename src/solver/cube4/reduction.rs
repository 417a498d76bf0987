//! The three phases, one after the other.

use std::sync::OnceLock;

use super::chart::{Chart, is_wide};
use super::cube::Cube;
use super::phase1::FirstAxis;
use super::phase2::Separation;
use super::phase3::Completion;
use crate::model::{Face, Move};
use crate::solver::recipe::after;
use crate::solver::relay::{ANY_LENGTH, Candidate, advance};
use crate::state::Stickers;

/// The phases treat the axis of R and L specially, and these give each axis that role.
const HOLDS: [&[Move]; 3] = [&[], &[Move::rotation(Face::U, 1)], &[Move::rotation(Face::F, 1)]];

/// How many solutions each phase passes on. More of them give shorter reductions, slowly.
const USUAL: [usize; 3] = [1000, 40, 1];

/// A cube that gets through phase 2 in this many turns was only lightly scrambled.
const EASY_LENGTH: usize = 8;
/// Such a cube has so many short beginnings that they crowd out the one that undoes the
/// scramble. It gets a second search, which keeps more of them but stops at [`EASY_LENGTH`] turns.
const THOROUGH: [usize; 3] = [20_000, 400, 100];

/// One or more ways to make the cube a solvable 3x3x3. Each may start with a rotation.
pub fn reductions(stickers: &Stickers) -> Vec<Vec<Move>> {
    static PHASES: OnceLock<(FirstAxis, Separation, Completion)> = OnceLock::new();
    let (phase1, phase2, phase3) =
        PHASES.get_or_init(|| (FirstAxis::new(), Separation::new(), Completion::new()));

    let starts = Candidate::starts(HOLDS.map(|hold| Cube::of(&after(stickers, hold))));
    let separate = |wanted: [usize; 3], longest| {
        advance(phase2, &advance(phase1, &starts, wanted[0], longest), wanted[1], longest)
    };
    let separated = separate(USUAL, ANY_LENGTH);
    let mut found = advance(phase3, &separated, USUAL[2], ANY_LENGTH);
    if separated[0].turns.len() <= EASY_LENGTH {
        found.extend(advance(phase3, &separate(THOROUGH, EASY_LENGTH), THOROUGH[2], EASY_LENGTH));
    }
    let spell = |turns| without_closing_face_turns(&Chart::get().turns.spell(turns));
    found
        .iter()
        .map(|reduction| [HOLDS[reduction.origin], &spell(&reduction.turns)].concat())
        .collect()
}

/// Leaves out the face turns that could be made after the last wide turn. They do nothing for
/// the reduction, and might merge with the first turns of the 3x3x3.
fn without_closing_face_turns(moves: &[Move]) -> Vec<Move> {
    let Some(last) = moves.iter().rposition(|&turn| is_wide(turn)) else { return Vec::new() };
    let is_across = |turn: &Move| turn.part.axis() != moves[last].part.axis();
    let kept = moves[..last].iter().rposition(is_across).map_or(0, |at| at + 1);
    [&moves[..kept], &[moves[last]]].concat()
}
