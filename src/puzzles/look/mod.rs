//! What a definition says of its puzzle's appearance. `render` derives every drawing from it.

mod ink;
mod point;
mod tiling;

pub use ink::Ink;
pub use point::Point;
pub use tiling::{Tiling, rectangle, triangle_rows};

use super::Vector;

/// Faces are in the order of the state string. The unit of length is about the width of a
/// sticker, so that one width of line suits every puzzle.
pub trait Look: Send + Sync {
    /// The colour of each face.
    fn paints(&self) -> &'static [Paint];

    /// The stickers of every face.
    fn tiling(&self) -> Tiling;

    /// The tiling's three corners for each face, as it lies unfolded.
    fn net(&self) -> Vec<[Point; 3]>;

    /// The same corners on the solid, which has its core at the origin.
    fn solid(&self) -> Vec<[Vector; 3]>;

    /// The direction from which the 3d view looks.
    fn eye(&self) -> Vector;

    fn top(&self) -> Top;

    /// The net in a terminal, where the text of a sticker takes at most `letters` columns.
    fn text_net(&self, letters: usize) -> TextNet;
}

/// The colour of a face, and what text calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub ink: Ink,
    pub name: &'static str,
}

impl Paint {
    pub const fn new(ink: Ink, name: &'static str) -> Self {
        Self { ink, name }
    }
}

/// What the view from above shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Top {
    /// The face on top, and the stickers that border it as a thin rim.
    FaceAndRim,
    /// The faces that slope down from the vertex on top.
    Slopes,
    /// The first face, with the faces round it spread outwards as if seen from close by, down to so
    /// many thirds of the puzzle's height.
    Spread(u8),
}

/// A row and a column of a terminal, from 0.
pub type Spot = (usize, usize);

#[derive(Default)]
pub struct TextNet {
    /// How many columns of colour a sticker has.
    pub width: usize,
    /// Where each sticker begins, in the order of the state string.
    pub stickers: Vec<Spot>,
    /// Further patches of a sticker's colour, without its text.
    pub fillers: Vec<(usize, Spot)>,
    /// Where the name of each face begins, if they are shown.
    pub names: Vec<Spot>,
}
