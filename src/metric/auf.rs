//! The moves at the ends of an algorithm that only line the puzzle up, and are not counted.

use super::Turned;
use crate::model::{Axis, Error, Face, Family, Move, Part, Puzzle};
use crate::state::{self, Engine};

/// `moves` without the U turns and `y` rotations at the start, and without the rotations and the
/// turns of the layer that began on top at the end.
pub fn without_auf(moves: &[Move], puzzle: Puzzle) -> Result<&[Move], Error> {
    match puzzle.family() {
        Family::Cube => Ok(on_cube(moves, puzzle)),
        Family::Gripped => Ok(by_grips(moves, Engine::of(puzzle))),
        Family::Square1 => {
            let start = moves.iter().take_while(|turn| turn.twelfths().is_some()).count();
            let is_square = |turn: &&Move| {
                turn.twelfths().is_some_and(|(top, bottom)| top % 3 == 0 && bottom % 3 == 0)
            };
            let free = moves[start..].iter().rev().take_while(is_square).count();
            Ok(&moves[start..moves.len() - free])
        }
        Family::Clock => Err(state::no_top_turn(puzzle)),
    }
}

/// How many of the first `moves` of a cube are rotations, or turns of the layer that is at `top`
/// before them.
pub fn adjustments(moves: impl Iterator<Item = Move>, mut top: Face, puzzle: Puzzle) -> usize {
    let adjusts = |&turn: &Move| match Turned::by(turn, puzzle) {
        (Turned::Cube(axis), amount) => {
            top = top.rotated(axis, amount);
            true
        }
        (turned, amount) => turned == Turned::Face(top) || amount % 4 == 0,
    };
    moves.take_while(adjusts).count()
}

fn on_cube(moves: &[Move], puzzle: Puzzle) -> &[Move] {
    let is_free = |&&turn: &&Move| {
        let (turned, amount) = Turned::by(turn, puzzle);
        matches!(turned, Turned::Face(Face::U) | Turned::Cube(Axis::Y)) || amount % 4 == 0
    };
    let moves = &moves[moves.iter().take_while(is_free).count()..];
    let undoing = moves.iter().rev().map(|turn| turn.inverse());
    &moves[..moves.len() - adjustments(undoing, top_after(moves, puzzle), puzzle)]
}

/// Where the layer that began on top is after `moves`. Rotations take it along. Wide turns and
/// slices may or may not: its corners tell if they are still a layer, and otherwise its centre.
fn top_after(moves: &[Move], puzzle: Puzzle) -> Face {
    let (mut centre, mut is_sure) = (Face::U, true);
    for &turn in moves {
        let (turned, amount) = Turned::by(turn, puzzle);
        let (face, is_rotation) = match turned {
            Turned::Face(_) => continue,
            Turned::Wide(face) => (face, false),
            Turned::Slice(axis) => (axis.middle_face(), false),
            Turned::Cube(axis) => (axis.face(), true),
        };
        is_sure &= is_rotation;
        if is_rotation || puzzle.sized() == Puzzle::Cube(3) {
            centre = centre.rotated(face.axis(), amount * face.direction());
        }
    }
    if is_sure { centre } else { top_by_corners(moves, puzzle).unwrap_or(centre) }
}

fn top_by_corners(moves: &[Move], puzzle: Puzzle) -> Option<Face> {
    use Face::{B, F, L, R, U};
    let mut corners = [[U, R, F], [U, F, L], [U, L, B], [U, B, R]];
    for &turn in moves {
        let (turned, amount) = Turned::by(turn, puzzle);
        for corner in &mut corners {
            let face = match turned {
                Turned::Face(face) | Turned::Wide(face) if corner.contains(&face) => face,
                Turned::Cube(axis) => axis.face(),
                _ => continue,
            };
            *corner = corner.map(|side| side.rotated(face.axis(), amount * face.direction()));
        }
    }
    corners[0].into_iter().find(|face| corners.iter().all(|corner| corner.contains(face)))
}

fn by_grips<'a>(moves: &'a [Move], engine: &Engine) -> &'a [Move] {
    let Part::Grip(top) = engine.definition.top else { unreachable!("it has only grips") };
    // A Skewb's U turns a corner, and so is no adjustment.
    let has_top_layer = engine.puzzle != Puzzle::Skewb;
    let (renaming, mut hold, mut counted) = (engine.renaming(), 0, 0..0);
    for (at, turn) in moves.iter().enumerate() {
        let Part::Grip(grip) = turn.part else { unreachable!("it has only grips") };
        let unrotated = renaming.unrotated(hold, grip, turn.amount);
        hold = unrotated.hold;
        let is_rotation = turn.part.is_rotation();
        let is_free_at_end = is_rotation || has_top_layer && unrotated.grip == Some(top);
        let keeps_top = || match has_top_layer {
            true => renaming.unrotated(hold, top, 0).grip == Some(top),
            false => engine.holds()[hold].faces[0] == 0,
        };
        if !is_free_at_end {
            counted.end = at + 1;
        } else if counted.start == at && keeps_top() {
            counted = at + 1..at + 1;
        }
    }
    &moves[counted]
}
