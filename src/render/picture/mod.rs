//! Each state or case as one list of shapes, from which SVG and PNG are drawn.

mod arrows;
mod clock;
mod options;
#[cfg(feature = "png")]
mod png;
mod projection;
mod shape;
mod square1;
mod stickers;
mod svg;
#[cfg(test)]
mod tests;

use std::fmt;

pub use options::{PictureOptions, View};
pub(super) use svg::NAMESPACE;

use crate::model::{Error, Puzzle, Sequence};
use crate::stage::{Setting, Shown, Square1Goal, Stage};
use crate::state::{Clock, Model, Square1, State};
use shape::{Bounds, Shape};
use stickers::{Subject, Tiled};

/// A drawing of a state, or of the case that an algorithm solves.
///
/// How it looks may change between releases.
///
/// ```
/// use cubenote::{Notation, Picture, PictureOptions, Puzzle, Sequence, Stage};
///
/// let oll = Stage::parse("oll", Puzzle::cube(3)?)?;
/// let sune = Sequence::parse("R U R' U R U2 R'", Notation::Sign)?;
/// let picture = Picture::of_case(&oll, &sune, &PictureOptions::new().width(200))?;
/// assert!(picture.svg().starts_with("<svg "));
/// # Ok::<(), cubenote::Error>(())
/// ```
// It holds no shapes, so that a sheet takes about a byte for each sticker.
#[derive(Clone)]
pub struct Picture {
    content: Drawing,
    view: View,
    width: Option<u32>,
}

#[derive(Clone)]
enum Drawing {
    Tiled(Tiled),
    /// With the goal that says what matters, unless all does.
    Square1(Square1, Option<Square1Goal>),
    Clock(Clock),
}

impl Picture {
    pub(crate) fn new(state: &State, options: &PictureOptions) -> Result<Self, Error> {
        match state.model() {
            Model::Stickers(stickers) => Self::of_subject(&Subject::state(stickers), options),
            Model::Square1(square1) => {
                Self::net(Drawing::Square1(*square1, None), Puzzle::Square1, options)
            }
            Model::Clock(clock) => Self::net(Drawing::Clock(*clock), Puzzle::Clock, options),
        }
    }

    /// For a puzzle that has no other view.
    fn net(content: Drawing, puzzle: Puzzle, options: &PictureOptions) -> Result<Self, Error> {
        options.check()?;
        match options.view.or((options.arrows == Some(true)).then_some(View::Top)) {
            Some(view) if view != View::Net => Err(stickers::no_view(puzzle, view)),
            _ if options.names_colours() => Err(stickers::no_colours(puzzle)),
            _ => Ok(Self { content, view: View::Net, width: options.width }),
        }
    }

    /// The picture of what `algorithm` solves, and that state as the stage sees it.
    pub(crate) fn with_setting(
        stage: &Stage,
        algorithm: &Sequence,
        options: &PictureOptions,
    ) -> Result<(Self, Option<Setting>), Error> {
        let Some(setting) = stage.setting(algorithm)? else {
            let mut state = State::solved(stage.puzzle());
            state.apply(&algorithm.invert())?;
            return Ok((Self::new(&state, options)?, None));
        };
        let picture = match setting.shown {
            Shown::Stickers(ref shown) => Self::of_subject(&Subject::case(stage, shown), options),
            Shown::Square1(state, goal) => {
                Self::net(Drawing::Square1(state, Some(goal)), stage.puzzle(), options)
            }
        };
        Ok((picture?, Some(setting)))
    }

    fn of_subject(subject: &Subject<'_>, options: &PictureOptions) -> Result<Self, Error> {
        options.check()?;
        let content = Drawing::Tiled(subject.tiled(options)?);
        Ok(Self { content, view: subject.view(options), width: options.width })
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.width.unwrap_or(if self.is_net() { 448 } else { 256 })
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.bounds().height_at(self.width())
    }

    /// A net has more in it than another view, and so needs more space.
    pub(super) fn is_net(&self) -> bool {
        self.view == View::Net
    }

    /// How many stickers it keeps in memory.
    pub(super) fn stickers(&self) -> usize {
        match &self.content {
            Drawing::Tiled(tiled) => tiled.projection.tiles.len(),
            Drawing::Square1(..) | Drawing::Clock(_) => 0,
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        match &self.content {
            Drawing::Tiled(tiled) => tiled.projection.bounds,
            Drawing::Square1(_, goal) => square1::bounds(goal.is_none()),
            Drawing::Clock(_) => clock::bounds(),
        }
    }

    /// From back to front.
    fn shapes(&self) -> Vec<Shape> {
        match &self.content {
            Drawing::Tiled(tiled) => tiled.shapes(),
            Drawing::Square1(square1, goal) => square1::shapes(square1, *goal),
            Drawing::Clock(clock) => clock::shapes(clock),
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({:?}, {} by {})", self.view, self.width(), self.height())
    }
}
