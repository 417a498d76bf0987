//! The standard colour schemes, and what a sticker is called in text.

use super::colour::Colour;
use crate::model::Puzzle;
use crate::state::{Clock, Stickers};

/// What stands for a sticker in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StickerText {
    /// The initial of its colour; two letters on a Megaminx.
    Color,
    /// The name of the face that it belongs on.
    Face,
    /// Its colour, kind of piece and number, as in `WE1`. Only a 3x3x3 has labels; other
    /// puzzles show the colour.
    Label,
}

/// A face of a solved puzzle, and so every sticker that belongs there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub face: &'static str,
    pub colour: Colour,
    pub colour_name: &'static str,
}

impl Paint {
    const fn new(face: &'static str, colour: Colour, colour_name: &'static str) -> Self {
        Self { face, colour, colour_name }
    }

    #[inline]
    pub fn text(&self, text: StickerText) -> &'static str {
        match text {
            StickerText::Face => self.face,
            StickerText::Color | StickerText::Label => self.colour_name,
        }
    }
}

pub const CUBE: [Paint; 6] = [
    Paint::new("U", Colour::White, "W"),
    Paint::new("R", Colour::Red, "R"),
    Paint::new("F", Colour::Green, "G"),
    Paint::new("D", Colour::Yellow, "Y"),
    Paint::new("L", Colour::Orange, "O"),
    Paint::new("B", Colour::Blue, "B"),
];

const PYRAMINX: [Paint; 4] = [
    Paint::new("F", Colour::Green, "G"),
    Paint::new("R", Colour::Blue, "B"),
    Paint::new("L", Colour::Red, "R"),
    Paint::new("D", Colour::Yellow, "Y"),
];

// The second letter of a colour is lowercase, so that none reads as the name of a face.
const MEGAMINX: [Paint; 12] = [
    Paint::new("U", Colour::White, "Wh"),
    Paint::new("F", Colour::DarkGreen, "Dg"),
    Paint::new("R", Colour::Red, "Re"),
    Paint::new("BR", Colour::DarkBlue, "Db"),
    Paint::new("BL", Colour::Yellow, "Ye"),
    Paint::new("L", Colour::Purple, "Pu"),
    Paint::new("FR", Colour::Cream, "Cr"),
    Paint::new("DR", Colour::Pink, "Pk"),
    Paint::new("B", Colour::LightGreen, "Lg"),
    Paint::new("DL", Colour::Orange, "Or"),
    Paint::new("FL", Colour::LightBlue, "Lb"),
    Paint::new("D", Colour::Grey, "Gy"),
];

/// The low five bits tell apart the letters of one case.
const LETTER_CODES: usize = 32;

/// The stickers of a state, in their standard colours.
pub struct Painted<'a> {
    letters: &'a [u8],
    scheme: &'static [Paint],
    /// A table, because a search for each sticker would dominate the writing of JSON.
    face_of_letter: [u8; LETTER_CODES],
}

impl<'a> Painted<'a> {
    #[inline]
    pub fn new(stickers: &'a Stickers) -> Self {
        let scheme: &[Paint] = match stickers.puzzle() {
            Puzzle::Pyraminx => &PYRAMINX,
            Puzzle::Megaminx => &MEGAMINX,
            _ => &CUBE,
        };
        let mut face_of_letter = [0; LETTER_CODES];
        for (&letter, face) in stickers.face_letters().iter().zip(0..) {
            face_of_letter[usize::from(letter) % LETTER_CODES] = face;
        }
        Self { letters: stickers.letters(), scheme, face_of_letter }
    }

    /// The sticker at this index of the state string.
    #[inline]
    pub fn at(&self, index: usize) -> &'static Paint {
        let face = self.face_of_letter[usize::from(self.letters[index]) % LETTER_CODES];
        &self.scheme[usize::from(face)]
    }

    /// The stickers on one face, in the order of the state string.
    pub fn on_face(&self, face: usize) -> impl Iterator<Item = &'static Paint> {
        let count = self.letters.len() / self.scheme.len();
        (face * count..(face + 1) * count).map(|index| self.at(index))
    }

    pub fn face_name(&self, face: usize) -> &'static str {
        self.scheme[face].face
    }
}

/// One side of a Clock.
pub struct ClockSide<'a> {
    /// The nine dials, row by row.
    pub hours: &'a [u8],
    pub body: Colour,
    pub dial: Colour,
}

impl<'a> ClockSide<'a> {
    /// The side in front, then the one behind. The dark side is in front at the start.
    pub fn both(clock: &'a Clock) -> [Self; 2] {
        let (dark, light) = (Colour::DarkBlue, Colour::LightBlue);
        let (near, far) = if clock.turned_over { (light, dark) } else { (dark, light) };
        let (front, back) = clock.dials.split_at(9);
        [Self { hours: front, body: near, dial: far }, Self { hours: back, body: far, dial: near }]
    }
}
