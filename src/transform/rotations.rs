//! Dropping rotations, by renaming the moves that follow them.

use crate::model::{Axis, Choice, Error, Family, Move, Orientation, Part, Puzzle, Sequence};
use crate::state::Engine;

/// The result has the same effect, except for how the puzzle ends up held. On a Skewb it has
/// only the four turns that the WCA has letters for.
pub fn drop_rotations(Sequence { puzzle, moves, .. }: &mut Sequence) -> Result<(), Error> {
    let puzzle = *puzzle;
    match puzzle.family() {
        Family::Cube => {
            rename(moves, Orientation::UPRIGHT, |held, turn| on_cube(held, turn, puzzle))
        }
        Family::Gripped => rename(moves, 0, |hold, turn| by_grip(hold, turn, Engine::of(puzzle))),
        Family::Clock => {
            if moves.iter().any(|turn| matches!(turn.part, Part::Rotation(Axis::X | Axis::Y))) {
                return Err(Error::unsupported(
                    "a Clock's y2 cannot be dropped: no move turns the dials behind",
                )
                .suggest("", Choice::KeepRotations));
            }
            rename(moves, 0, on_clock);
        }
        Family::Square1 => {}
    }
    Ok(())
}

/// What [`drop_rotations`] leaves out of the moves of a sticker puzzle that is no cube.
pub fn dropped_rotations(sequence: &Sequence) -> Sequence {
    let (engine, mut hold) = (Engine::of(sequence.puzzle), 0);
    for &turn in &sequence.moves {
        by_grip(&mut hold, turn, engine);
    }
    Sequence::new(sequence.puzzle, engine.holds()[hold].moves.clone())
}

/// `held` follows the rotations, for which `renamed` gives no move.
fn rename<Held>(
    moves: &mut Vec<Move>,
    mut held: Held,
    renamed: impl Fn(&mut Held, Move) -> Option<Move>,
) {
    moves.retain_mut(|turn| renamed(&mut held, *turn).map(|new| *turn = new).is_some());
}

fn on_cube(held: &mut Orientation, turn: Move, puzzle: Puzzle) -> Option<Move> {
    if let Some((axis, amount)) = turn.as_rotation(puzzle) {
        *held = held.rotated(axis, amount);
        return None;
    }
    let middle = |part: fn(_) -> Part, axis: Axis| {
        let face = held.face_at(axis.middle_face());
        let follows_it = face == face.axis().middle_face();
        Move::new(part(face.axis()), if follows_it { turn.amount } else { -turn.amount })
    };
    Some(match turn.part {
        Part::Layers { face, first, last } => {
            Move::new(Part::Layers { face: held.face_at(face), first, last }, turn.amount)
        }
        Part::Middle(axis) => middle(Part::Middle, axis),
        Part::AllInner(axis) => middle(Part::AllInner, axis),
        _ => unreachable!("a cube has only layers and rotations"),
    })
}

/// `hold` is an index into the engine's holds.
fn by_grip(hold: &mut usize, turn: Move, engine: &Engine) -> Option<Move> {
    let Part::Grip(grip) = turn.part else { unreachable!("the puzzle has only grips") };
    let unrotated = engine.renaming().unrotated(*hold, grip, turn.amount);
    *hold = unrotated.hold;
    unrotated.grip.map(|grip| Move::grip(grip, turn.amount))
}

fn on_clock(quarter_turns: &mut i32, turn: Move) -> Option<Move> {
    let part = match turn.part {
        Part::Wheel(pins) => Part::Wheel(pins.rotated(-*quarter_turns)),
        Part::Pin(pins) => Part::Pin(pins.rotated(-*quarter_turns)),
        _ => {
            *quarter_turns = (*quarter_turns + turn.amount) % 4;
            return None;
        }
    };
    Some(Move::new(part, turn.amount))
}
