//! A cube's stickers as text: colours, faces or labels.

use super::scheme::{Painted, StickerText};
use crate::puzzles::cube;
use crate::state::{Model, State, Stickers};

/// The labels of each face of a solved 3x3x3. The kinds are Spanish initials: `E` for a
/// corner (esquina), `A` for an edge (arista) and `C` for the centre.
macro_rules! labels {
    ($($colour:literal)*) => {
        [$(labels!($colour: "E1" "A1" "E2" "A2" "C" "A3" "E3" "A4" "E4")),*]
    };
    ($colour:literal: $($place:literal)*) => {
        [$(concat!($colour, $place)),*]
    };
}

const LABELS: [[&str; 9]; 6] = labels!("W" "R" "G" "Y" "O" "B");

/// The six faces of a cube, each as it lies in the net.
pub struct CubeFaces<'a> {
    painted: Painted<'a>,
    size: usize,
    text: StickerText,
    /// Where each sticker belongs, if labels are shown.
    homes: Option<Vec<usize>>,
}

impl<'a> CubeFaces<'a> {
    /// `None` unless `state` is a cube's.
    pub fn new(state: &'a State, text: StickerText) -> Option<Self> {
        let Model::Stickers(stickers) = state.model() else { return None };
        Self::from_stickers(stickers, text)
    }

    pub(super) fn from_stickers(stickers: &'a Stickers, text: StickerText) -> Option<Self> {
        let size = stickers.puzzle().size()?;
        let homes = (text == StickerText::Label && size == 3).then(|| stickers.sticker_homes());
        Some(Self { painted: Painted::new(stickers), size, text, homes })
    }

    /// The text of the sticker at this index of the state string: ASCII letters and digits.
    pub(super) fn text_at(&self, index: usize) -> &'static str {
        match &self.homes {
            Some(homes) => LABELS.as_flattened()[homes[index]],
            None => self.painted.text(index, self.text),
        }
    }

    /// Writes `{"U":[["W","W"],["W","W"]],...}`. No text needs escaping, and a serialiser
    /// would take most of the time of `apply --json`.
    pub fn write_json(&self, out: &mut Vec<u8>) {
        let (size, initials) = (self.size, self.painted.initials(self.text));
        let mut rows = self.painted.letters().chunks_exact(size).enumerate();
        for (face, &letter) in cube::LETTERS.iter().enumerate() {
            out.extend_from_slice(&[if face == 0 { b'{' } else { b',' }, b'"', letter, b'"', b':']);
            let (start, rows) = (out.len(), rows.by_ref().take(size));
            if self.homes.is_some() {
                for (row, _) in rows {
                    let labels = [0, 1, 2].map(|column| self.text_at(row * size + column));
                    out.extend_from_slice(format!(",[\"{}\"]", labels.join("\",\"")).as_bytes());
                }
            } else {
                // Each row is a comma, four bytes for each sticker, and a bracket.
                out.resize(start + size * (4 * size + 2), b']');
                for (text, (_, letters)) in out[start..].chunks_exact_mut(4 * size + 2).zip(rows) {
                    for (four, &letter) in text[1..].as_chunks_mut().0.iter_mut().zip(letters) {
                        *four = [b',', b'"', initials(letter), b'"'];
                    }
                    (text[0], text[1]) = (b',', b'[');
                }
            }
            out[start] = b'[';
            out.push(b']');
        }
        out.push(b'}');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Face, Move, Puzzle};
    use crate::state::testing::state_after;

    fn rows(turn: Move, text: StickerText, face: Face) -> [String; 3] {
        let state = state_after(Puzzle::Cube(3), &[turn]);
        let faces = CubeFaces::new(&state, text).unwrap();
        let row = |first: usize| [0, 1, 2].map(|column| faces.text_at(first + column)).join(" ");
        [0, 3, 6].map(|start| row(face as usize * 9 + start))
    }

    #[test]
    fn labels_follow_their_stickers() {
        let labels = |turn, face| rows(turn, StickerText::Label, face);
        let turn = Move::face(Face::F, 1);
        assert_eq!(labels(turn, Face::F), ["GE3 GA2 GE1", "GA4 GC GA1", "GE4 GA3 GE2"]);
        assert_eq!(labels(turn, Face::U), ["WE1 WA1 WE2", "WA2 WC WA3", "OE4 OA3 OE2"]);
        assert_eq!(labels(turn.inverse(), Face::U)[2], "RE1 RA2 RE3");
        assert_eq!(labels(Move::rotation(Face::R, 1), Face::U)[1], "GA2 GC GA3");
    }

    #[test]
    fn stickers_show_a_colour_or_a_face() {
        let turn = Move::face(Face::R, 1);
        assert_eq!(rows(turn, StickerText::Color, Face::U), ["W W G"; 3]);
        assert_eq!(rows(turn, StickerText::Face, Face::U), ["U U F"; 3]);
    }

    #[test]
    fn only_cubes_have_them() {
        let size = |puzzle| {
            CubeFaces::new(&State::solved(puzzle), StickerText::Color).map(|faces| faces.size)
        };
        assert_eq!(size(Puzzle::Cube(5)), Some(5));
        assert_eq!(size(Puzzle::Skewb), None);
        assert_eq!(size(Puzzle::Clock), None);
    }
}
