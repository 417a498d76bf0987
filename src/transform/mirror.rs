//! Reflecting a sequence.

use crate::model::{Axis, Choice, Error, Family, Move, Part, Puzzle, Sequence};
use crate::state::Engine;

/// Reflects along `axis`: [`Axis::X`] exchanges left and right. Only cubes have other mirrors.
pub fn mirror(Sequence { puzzle, moves, .. }: &mut Sequence, axis: Axis) -> Result<(), Error> {
    match puzzle.family() {
        Family::Cube => moves.iter_mut().for_each(|turn| *turn = reflected_layers(*turn, axis)),
        Family::Gripped if axis == Axis::X => *moves = reflected_grips(moves, *puzzle)?,
        Family::Gripped => {
            return Err(Error::unsupported(format!("a {puzzle} is mirrored left to right only"))
                .suggest("", Choice::UsualPlane));
        }
        Family::Square1 | Family::Clock => {
            return Err(Error::unsupported(format!("a {puzzle} sequence cannot be mirrored"))
                .with_hint("mirror takes every puzzle but Square-1 and Clock"));
        }
    }
    Ok(())
}

/// A mirror makes every clockwise turn an anticlockwise turn of the reflected part.
fn reflected_layers(turn: Move, axis: Axis) -> Move {
    match turn.part {
        part if part.axis() != Some(axis) => turn.inverse(),
        Part::Layers { face, first, last } => {
            Move::new(Part::Layers { face: face.opposite(), first, last }, -turn.amount)
        }
        // Middles and rotations are their own reflection, seen from the other side: reversed twice.
        _ => turn,
    }
}

fn reflected_grips(moves: &[Move], puzzle: Puzzle) -> Result<Vec<Move>, Error> {
    let renaming = Engine::of(puzzle).renaming();
    let mut images = Vec::with_capacity(moves.len());
    for turn in moves {
        let Part::Grip(grip) = turn.part else { unreachable!("a {puzzle} has only grips") };
        match renaming.mirrored(grip) {
            Some([image]) => images.push(Move::new(image.part, image.amount * turn.amount)),
            Some(rotations) => {
                (0..turn.amount.rem_euclid(grip.order())).for_each(|_| images.extend(rotations));
            }
            None => {
                return Err(Error::unsupported(
                    "only Megaminx face turns can be mirrored, not the + and - moves of a scramble",
                ));
            }
        }
    }
    Ok(images)
}
