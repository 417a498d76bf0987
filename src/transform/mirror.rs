//! Reflecting a sequence.

use crate::model::{Axis, Error, MinxFace, Move, Part, Puzzle, Sequence, Vertex};

/// Reflects along `axis`: [`Axis::X`] exchanges left and right. Only cubes have other mirrors.
pub fn mirror(sequence: &mut Sequence, axis: Axis) -> Result<(), Error> {
    let puzzle = sequence.puzzle;
    if matches!(puzzle, Puzzle::Square1 | Puzzle::Clock) {
        return Err(Error::unsupported(format!("a {puzzle} sequence cannot be mirrored"))
            .with_hint("mirror takes cubes, Pyraminx, Skewb and Megaminx face turns"));
    }
    if axis != Axis::X && !puzzle.is_cube() {
        return Err(Error::unsupported(format!("a {puzzle} is mirrored left to right only"))
            .with_hint("leave --plane out"));
    }
    for turn in &mut sequence.moves {
        *turn = reflected(*turn, axis, puzzle)?;
    }
    Ok(())
}

/// A mirror makes every clockwise turn an anticlockwise turn of the reflected part.
fn reflected(turn: Move, axis: Axis, puzzle: Puzzle) -> Result<Move, Error> {
    let part = match turn.part {
        // A Skewb is held with a corner forwards, so its mirror exchanges the F and R faces.
        Part::Rotation(Axis::X) if puzzle == Puzzle::Skewb => Part::Rotation(Axis::Z),
        Part::Rotation(Axis::Z) if puzzle == Puzzle::Skewb => Part::Rotation(Axis::X),
        Part::Layers { face, first, last } if face.axis() == axis => {
            Part::Layers { face: face.opposite(), first, last }
        }
        // These are their own reflection, seen from the other side: reversed twice.
        part if part.axis() == Some(axis) => return Ok(turn),
        Part::Vertex(vertex) => Part::Vertex(reflected_vertex(vertex)),
        Part::Tip(vertex) => Part::Tip(reflected_vertex(vertex)),
        Part::MinxFace(face) => Part::MinxFace(reflected_face(face)),
        Part::MinxBlock(_) => {
            return Err(Error::unsupported(
                "only Megaminx face turns can be mirrored, not the + and - moves of a scramble",
            ));
        }
        part => part,
    };
    Ok(Move::new(part, -turn.amount))
}

fn reflected_vertex(vertex: Vertex) -> Vertex {
    match vertex {
        Vertex::L => Vertex::R,
        Vertex::R => Vertex::L,
        Vertex::U | Vertex::B => vertex,
    }
}

fn reflected_face(face: MinxFace) -> MinxFace {
    use MinxFace::{BL, BR, DL, DR, FL, FR, L, R};
    let pair = [[L, R], [BL, BR], [FL, FR], [DL, DR]].into_iter().find(|pair| pair.contains(&face));
    pair.map_or(face, |[left, right]| if face == left { right } else { left })
}
