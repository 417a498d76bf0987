//! What a caller may choose about a picture.

use crate::model::{Axis, Colour, Error};

/// The widest picture. Its pixels take a quarter of a gigabyte.
const WIDEST: u32 = 8192;

/// From where a puzzle is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// Every face, unfolded. All puzzles have this view.
    Net,
    /// The U face with the rim of the last layer, for a cube or a Megaminx; a Pyraminx, Skewb or
    /// FTO from above.
    Top,
    /// In three dimensions: from the UFR corner of a cube, or from that of the slot that a case is
    /// in. Square-1 and Clock lack this view.
    Solid,
}

/// How to draw a [`Picture`](crate::Picture). What is left out suits the state or the stage.
///
/// ```
/// use cubenote::{Colour, Picture, PictureOptions, Puzzle, State, View};
///
/// let options = PictureOptions::new().view(View::Top).top(Colour::Yellow).width(120);
/// let picture = Picture::of_state(&State::solved(Puzzle::cube(4)?), &options)?;
/// assert_eq!((picture.width(), picture.height()), (120, 120));
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct PictureOptions {
    pub(crate) view: Option<View>,
    pub(crate) arrows: Option<bool>,
    pub(crate) top: Option<Colour>,
    pub(crate) front: Option<Colour>,
    pub(crate) width: Option<u32>,
}

impl PictureOptions {
    /// Options with nothing chosen.
    pub fn new() -> Self {
        Self::default()
    }

    /// By default a state is a net. A case is seen from the top if its stage is in the last
    /// layer, and otherwise as a solid.
    pub fn view(self, view: View) -> Self {
        Self { view: Some(view), ..self }
    }

    /// Whether arrows show where each piece must go. By default only stages such as `pll`
    /// have them. They need the top view, and so make it the default.
    pub fn arrows(self, arrows: bool) -> Self {
        Self { arrows: Some(arrows), ..self }
    }

    /// The colour on top of the solved cube: by default white for a state, and yellow for a case.
    pub fn top(self, colour: Colour) -> Self {
        Self { top: Some(colour), ..self }
    }

    /// The colour in front of the solved cube: by default green.
    pub fn front(self, colour: Colour) -> Self {
        Self { front: Some(colour), ..self }
    }

    /// The width in pixels, from 1 to 8,192.
    pub fn width(self, pixels: u32) -> Self {
        Self { width: Some(pixels), ..self }
    }

    /// Finds what is wrong whatever the puzzle.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.width.is_some_and(|width| !(1..=WIDEST).contains(&width)) {
            return Err(Error::limit(format!("a picture is from 1 to {WIDEST} pixels wide")));
        }
        if self.arrows == Some(true) && self.view.is_some_and(|view| view != View::Top) {
            return Err(Error::unsupported("only the top view has arrows"));
        }
        self.colours(Colour::White).map(drop)
    }

    pub(super) fn names_colours(&self) -> bool {
        self.top.or(self.front).is_some()
    }

    /// The colour of each face. A default gives way to a choice that it does not fit.
    pub(super) fn colours(&self, usual_top: Colour) -> Result<[Colour; 6], Error> {
        let is_on = |colour: Colour, axis| colour.face().axis() == axis;
        let (top, front) = match (self.top, self.front) {
            (Some(top), None) if is_on(top, Axis::Z) => (top, Colour::White),
            (None, Some(front)) if is_on(front, Axis::Y) => (Colour::Green, front),
            (top, front) => (top.unwrap_or(usual_top), front.unwrap_or(Colour::Green)),
        };
        Colour::held(top, front)
    }
}
