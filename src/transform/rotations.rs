//! Dropping rotations, by renaming the moves that follow them.

use crate::model::{Error, Face, MinxBlock, MinxFace, Move, Part, Puzzle, Sequence, Vertex};

/// The result has the same effect, except for how the puzzle ends up held.
pub fn drop_rotations(sequence: &mut Sequence) -> Result<(), Error> {
    let puzzle = sequence.puzzle;
    let moves = &mut sequence.moves;
    match puzzle {
        Puzzle::OpenCube | Puzzle::Cube(_) | Puzzle::Skewb => {
            rename(moves, Face::ALL, |held, turn| on_cube(held, turn, puzzle))
        }
        Puzzle::Pyraminx => rename(moves, Vertex::ALL, on_pyraminx),
        Puzzle::Megaminx => rename(moves, MinxFace::ALL, on_megaminx),
        Puzzle::Clock if moves.iter().any(|turn| matches!(turn.part, Part::Rotation(_))) => {
            return Err(Error::unsupported(
                "a Clock's y2 cannot be dropped: no move turns the dials behind",
            )
            .with_hint("leave --no-rotations out"));
        }
        Puzzle::Clock | Puzzle::Square1 => {}
    }
    Ok(())
}

/// `held` gives, for each place, the name of what the rotations so far have brought there.
fn rename<Held>(
    moves: &mut Vec<Move>,
    mut held: Held,
    renamed: impl Fn(&mut Held, Move) -> Option<Move>,
) {
    moves.retain_mut(|turn| renamed(&mut held, *turn).map(|new| *turn = new).is_some());
}

/// Sends what is at each of the places in `ring` on to the next one, `steps` times.
fn cycle<T: Copy, const N: usize>(held: &mut [T], ring: [usize; N], steps: i32) {
    let mut moving = ring.map(|place| held[place]);
    moving.rotate_right(steps.rem_euclid(N as i32) as usize);
    for (place, name) in ring.into_iter().zip(moving) {
        held[place] = name;
    }
}

fn on_cube(held: &mut [Face; 6], turn: Move, puzzle: Puzzle) -> Option<Move> {
    if let Some((axis, amount)) = turn.as_rotation(puzzle) {
        *held = Face::ALL.map(|place| held[place.rotated(axis, -amount) as usize]);
        return None;
    }
    let middle = |part: fn(_) -> Part, follows: Face| {
        let face = held[follows as usize];
        Move::new(
            part(face.axis()),
            if face == face.axis().middle_face() { turn.amount } else { -turn.amount },
        )
    };
    Some(match turn.part {
        Part::Layers { face, first, last } => {
            Move::new(Part::Layers { face: held[face as usize], first, last }, turn.amount)
        }
        Part::Middle(axis) => middle(Part::Middle, axis.middle_face()),
        Part::AllInner(axis) => middle(Part::AllInner, axis.middle_face()),
        Part::Vertex(vertex) => on_skewb(held, vertex, turn.amount),
        _ => turn,
    })
}

/// Only one corner of each opposite pair has a letter. Turning the other one is turning this
/// one, and then the whole puzzle.
fn on_skewb(held: &mut [Face; 6], vertex: Vertex, amount: i32) -> Move {
    let places = vertex.skewb_corner();
    let corner = places.map(|place| held[place as usize]);
    let named = |corner: [Face; 3]| {
        Vertex::ALL
            .into_iter()
            .find(|vertex| vertex.skewb_corner().iter().all(|face| corner.contains(face)))
    };
    let vertex = named(corner).unwrap_or_else(|| {
        cycle(held, places.map(|place| place as usize), amount);
        cycle(held, places.map(|place| place.opposite() as usize), amount);
        named(corner.map(Face::opposite)).expect("each diagonal has a named corner")
    });
    Move::new(Part::Vertex(vertex), amount)
}

fn on_pyraminx(held: &mut [Vertex; 4], turn: Move) -> Option<Move> {
    let part = match turn.part {
        Part::Vertex(vertex) => Part::Vertex(held[vertex as usize]),
        Part::Tip(vertex) => Part::Tip(held[vertex as usize]),
        _ => {
            cycle(
                held,
                [Vertex::R, Vertex::L, Vertex::B].map(|vertex| vertex as usize),
                turn.amount,
            );
            return None;
        }
    };
    Some(Move::new(part, turn.amount))
}

fn on_megaminx(held: &mut [MinxFace; 12], turn: Move) -> Option<Move> {
    let part = match turn.part {
        Part::MinxFace(face) => Part::MinxFace(held[face as usize]),
        Part::MinxBlock(block) if held[block.poles()[0] as usize] == block.poles()[0] => turn.part,
        // No block leaves that face still. Turning the face instead differs only by a rotation.
        Part::MinxBlock(block) => {
            rotate_megaminx(held, block, turn.amount);
            Part::MinxFace(held[block.poles()[0] as usize])
        }
        _ => {
            rotate_megaminx(held, MinxBlock::D, -turn.amount);
            return None;
        }
    };
    Some(Move::new(part, turn.amount))
}

/// Rotates the whole puzzle as `block` turns.
fn rotate_megaminx(held: &mut [MinxFace; 12], block: MinxBlock, amount: i32) {
    for (pole, steps) in block.poles().into_iter().zip([-amount, amount]) {
        cycle(held, pole.neighbours().map(|face| face as usize), steps);
    }
}
