//! How often a sequence must be repeated to give the solved state string again.

use std::array;

use super::square1::CUTS;
use super::{Clock, Square1, Stickers};
use crate::model::{Move, Part, Puzzle, Sequence};

/// The order of `sequence`; `None` if a Square-1 gets blocked first.
///
/// The moves are executed once, however high the order is.
pub fn order(sequence: &Sequence) -> Option<u64> {
    match sequence.puzzle {
        Puzzle::Square1 => square1_order(&sequence.moves),
        Puzzle::Clock => Some(clock_order(&sequence.moves)),
        puzzle => Some(sticker_order(&Stickers::solved(puzzle.sized()), &sequence.moves)),
    }
}

/// Stickers of one colour cannot be told apart, so each cycle counts with the period of its
/// colours rather than with its length.
fn sticker_order(solved: &Stickers, moves: &[Move]) -> u64 {
    let sources = solved.sources(moves);
    let mut seen = vec![false; sources.len()];
    let mut colours = Vec::new();
    let mut order = 1;
    for start in 0..sources.len() {
        colours.clear();
        let mut at = start;
        while !std::mem::replace(&mut seen[at], true) {
            colours.push(solved.letters()[at]);
            at = sources[at] as usize;
        }
        let repeats_after =
            |&period: &usize| colours.chunks(period).all(|run| *run == colours[..period]);
        if let Some(period) = (1..=colours.len()).find(repeats_after) {
            order *= period as u64 / gcd(order, period as u64);
        }
    }
    order
}

fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { gcd(other, one % other) }
}

fn clock_order(moves: &[Move]) -> u64 {
    let mut effect = Clock::SOLVED;
    effect.execute(moves);
    let (mut clock, mut order) = (effect, 1);
    while clock.dials != Clock::SOLVED.dials {
        clock = clock.followed_by(&effect);
        order += 1;
    }
    order
}

/// Whether a repetition is possible depends on the shape that it starts from. So one pass
/// records where each slot goes and which slots get separated, and repetitions replay that.
fn square1_order(moves: &[Move]) -> Option<u64> {
    let mut effect = Square1 { slots: array::from_fn(|slot| slot as u8), middle_flipped: false };
    let mut separated = Vec::new();
    for &turn in moves {
        if turn.part == Part::Slice {
            for (one, other) in CUTS {
                let pair = [effect.slots[one], effect.slots[other]];
                separated.extend((!separated.contains(&pair)).then_some(pair));
            }
        }
        effect.force(turn);
    }
    let (mut state, mut order) = (Square1::SOLVED, 0);
    while order == 0 || state != Square1::SOLVED {
        let piece = |slot: u8| state.slots[usize::from(slot)];
        if separated.iter().any(|&[one, other]| piece(one) == piece(other)) {
            return None;
        }
        let middle_flipped = state.middle_flipped != effect.middle_flipped;
        state = Square1 { slots: effect.slots.map(piece), middle_flipped };
        order += 1;
    }
    Some(order)
}
