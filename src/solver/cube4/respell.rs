//! Writing moves as official scrambles do: no rotations, and only `Uw`, `Rw` and `Fw` wide.

use super::chart::is_wide;
use crate::model::{Face, Move, Part};

/// Moves that do the same as these rotations, face turns and two-layer turns, apart from how
/// the cube ends up held.
pub fn respell(moves: &[Move]) -> Vec<Move> {
    // For each face as `moves` name it, where it is on a cube that was never rotated.
    let mut faces = Face::ALL;
    let mut respelled = Vec::with_capacity(moves.len());
    for &turn in moves {
        match turn.part {
            Part::Rotation(axis) => faces = rotated(faces, axis.face(), turn.amount),
            Part::Layers { face, last, .. } => {
                let mut turned = faces[face as usize];
                // `Lw` is `Rw` and a rotation that follows L.
                if is_wide(turn) && turned.direction() < 0 {
                    turned = turned.opposite();
                    faces = rotated(faces, face, turn.amount);
                }
                respelled.extend(Move::new(Part::outer(turned, last), turn.amount).reduced());
            }
            part => unreachable!("no solution turns {part:?}"),
        }
    }
    respelled
}

fn rotated(faces: [Face; 6], following: Face, amount: i32) -> [Face; 6] {
    let back = -amount * following.direction();
    Face::ALL.map(|face| faces[face.rotated(following.axis(), back) as usize])
}
