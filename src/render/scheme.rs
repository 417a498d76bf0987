//! The colours of a state, and what a sticker is called in text.

use crate::model::{Error, Puzzle};
use crate::puzzles::look::{Ink, Paint};
use crate::state::{Clock, Engine, Stickers};

/// What stands for a sticker in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StickerText {
    /// The initial of its colour, or two letters where that would not do.
    Color,
    /// The name of the face that it belongs on.
    Face,
    /// Its colour, kind of piece and number, as in `WE1`. Only a 3x3x3 has labels.
    Label,
}

impl StickerText {
    #[inline]
    pub(crate) fn check(self, puzzle: Puzzle) -> Result<(), Error> {
        match self == Self::Label && puzzle != Puzzle::Cube(3) {
            true => Err(Error::unsupported(format!("a {puzzle} has no sticker labels"))),
            false => Ok(()),
        }
    }
}

/// The stickers of a state, in their standard colours.
pub struct Painted<'a> {
    letters: &'a [u8],
    engine: &'static Engine,
    paints: &'static [Paint],
}

impl<'a> Painted<'a> {
    pub fn new(stickers: &'a Stickers) -> Self {
        let engine = stickers.engine();
        Self { letters: stickers.letters(), engine, paints: engine.definition.look.paints() }
    }

    pub fn ink(&self, position: usize) -> Ink {
        self.paints[self.engine.face_of(self.letters[position])].ink
    }

    /// The state string.
    pub fn letters(&self) -> &'a [u8] {
        self.letters
    }

    /// For a cube, whose texts are one byte each: the text of a letter of the state string.
    pub fn initials(&self, text: StickerText) -> impl Fn(u8) -> u8 {
        move |letter| match text {
            StickerText::Face => letter,
            StickerText::Color | StickerText::Label => {
                self.paints[self.engine.face_of(letter)].name.as_bytes()[0]
            }
        }
    }

    pub fn text(&self, position: usize, text: StickerText) -> &'static str {
        let face = self.engine.face_of(self.letters[position]);
        match text {
            StickerText::Face => self.engine.definition.faces[face],
            StickerText::Color | StickerText::Label => self.paints[face].name,
        }
    }
}

/// One side of a Clock.
pub struct ClockSide<'a> {
    /// The nine dials, row by row.
    pub hours: &'a [u8],
    pub body: Ink,
    pub dial: Ink,
}

impl<'a> ClockSide<'a> {
    /// The side in front, then the one behind. The dark side is in front at the start.
    pub fn both(clock: &'a Clock) -> [Self; 2] {
        let (dark, light) = (Ink::DARK_BLUE, Ink::LIGHT_BLUE);
        let (near, far) = if clock.turned_over { (light, dark) } else { (dark, light) };
        let (front, back) = clock.dials.split_at(9);
        [Self { hours: front, body: near, dial: far }, Self { hours: back, body: far, dial: near }]
    }
}
