//! Which colour each face must end up with. These puzzles have no fixed centres to say so,
//! and may be held any way.

use crate::model::Face;
use crate::state::{PieceKind, Stickers};

/// For a cube-shaped puzzle whose moves leave the corner between `faces` where it is.
pub fn around_corner(stickers: &Stickers, faces: [Face; 3]) -> Vec<u8> {
    let letters = stickers.face_letters();
    let face_of = |letter: u8| Face::ALL[letters.iter().take_while(|&&it| it != letter).count()];
    let corners = stickers.piece_faces(PieceKind::Corner);
    let mut colours = letters.to_vec();
    for (sides, indices) in corners.zip(stickers.piece_stickers(PieceKind::Corner)) {
        if sides.iter().all(|&side| faces.contains(&face_of(side))) {
            for (side, &at) in sides.into_iter().zip(indices) {
                let (face, colour) = (face_of(side), face_of(stickers.letters()[at]));
                colours[face as usize] = letters[colour as usize];
                colours[face.opposite() as usize] = letters[colour.opposite() as usize];
            }
        }
    }
    colours
}

/// For a Pyraminx. Its axial pieces only twist, and a face's colour is the one that the
/// axial piece opposite it lacks.
pub fn opposite_axials(stickers: &Stickers) -> Vec<u8> {
    let letters = stickers.face_letters();
    let lacking = |three: &[u8]| letters.iter().take_while(|it| three.contains(it)).count();
    let axials = stickers.piece_faces(PieceKind::Axial);
    let mut colours = letters.to_vec();
    for (sides, indices) in axials.zip(stickers.piece_stickers(PieceKind::Axial)) {
        let shown: Vec<u8> = indices.iter().map(|&at| stickers.letters()[at]).collect();
        colours[lacking(&sides)] = letters[lacking(&shown)];
    }
    colours
}
