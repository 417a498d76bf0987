//! Rewriting a cube's inner layers in terms of outer ones.

use super::drop_rotations;
use crate::model::{Block, Choice, Error, Move, Part, Puzzle, Sequence};

/// Leaves only rotations, and outer blocks that stop short of the far face.
pub fn to_outer_blocks(sequence: &mut Sequence) -> Result<(), Error> {
    let puzzle = sequence.puzzle;
    if !puzzle.is_cube() {
        return Ok(());
    }
    let mut moves = Vec::with_capacity(sequence.moves.len());
    for &turn in &sequence.moves {
        if let Some((axis, amount)) = turn.as_rotation(puzzle) {
            moves.push(Move::new(Part::Rotation(axis), amount));
            continue;
        }
        let (Block { face, first, last }, amount) = nearest_block(turn, puzzle)?;
        if first > 1 {
            moves.push(Move::new(Part::outer(face, first - 1), -amount));
        }
        moves.push(Move::new(Part::outer(face, last), amount));
    }
    sequence.moves = moves;
    Ok(())
}

/// A move's layers and amount, seen from a face that the outer blocks can start at.
fn nearest_block(turn: Move, puzzle: Puzzle) -> Result<(Block, i32), Error> {
    let size = match (puzzle.layers(), turn.part) {
        (Some(size), _) => size,
        (None, Part::Layers { face, first, last }) => {
            return Ok((Block { face, first, last }, turn.amount));
        }
        (None, _) => return Err(Error::needs_size("writing a middle layer as outer blocks")),
    };
    let block = turn.part.block(size).expect("a cube's sequence holds cube moves");
    let is_centred_from_behind =
        !matches!(turn.part, Part::Layers { .. }) && block.face.direction() < 0;
    Ok(if block.last == size || is_centred_from_behind {
        (block.seen_from_behind(size), -turn.amount)
    } else {
        (block, turn.amount)
    })
}

/// On a 3x3x3 or 4x4x4, all the inner layers are the middle, which every notation can spell.
pub fn to_middle_layers(sequence: &mut Sequence) {
    for turn in &mut sequence.moves {
        if let (Part::AllInner(axis), Puzzle::Cube(3 | 4)) = (turn.part, sequence.puzzle) {
            turn.part = Part::Middle(axis);
        }
    }
}

/// Leaves only the six face turns, with the centres fixed. For 2x2x2 and 3x3x3.
pub fn to_face_turns(sequence: &mut Sequence) -> Result<(), Error> {
    let puzzle = sequence.puzzle;
    if !matches!(puzzle, Puzzle::Cube(2 | 3)) {
        return Err(Error::unsupported(format!(
            "only a 2x2x2 or 3x3x3 can do with face turns alone, not a {puzzle}"
        ))
        .suggest("to remove rotations on any size", Choice::DropRotations)
        .suggest("to remove slices", Choice::Target("wca2025")));
    }
    to_outer_blocks(sequence)?;
    // What is left besides face turns and rotations is `Rw`, which is `L x`.
    let expand = |turn: Move| match turn.part {
        Part::Layers { face, last: 2, .. } => [
            Some(Move::face(face.opposite(), turn.amount)),
            Some(Move::rotation(face, turn.amount)),
        ],
        _ => [Some(turn), None],
    };
    sequence.moves = sequence.moves.iter().copied().flat_map(expand).flatten().collect();
    drop_rotations(sequence)
}
