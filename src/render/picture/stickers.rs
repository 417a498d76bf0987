//! The picture of a sticker puzzle: a projection, and a colour for each sticker in it.

use super::arrows::{self, Arrow};
use super::options::{PictureOptions, View};
use super::projection::{Projection, Viewpoint};
use super::shape::Shape;
use crate::model::{Colour, Error, Face, Ordered, Puzzle};
use crate::puzzles::cube;
use crate::puzzles::look::{Ink, Paint};
use crate::stage::{ShownStickers, Stage};
use crate::state::{Piece, Stickers};

/// For stickers that do not matter. It is darker than any face, also when printed in grey.
pub const IGNORED: Ink = Ink::new(0x6c7078, 242);

#[derive(Clone)]
pub struct Tiled {
    pub projection: &'static Projection,
    paints: &'static [Paint],
    /// For each tile, its place in `paints`, or one past them if it does not matter.
    colours: Box<[u8]>,
    pub arrows: Vec<Arrow>,
}

/// What to draw, and how unless the options say otherwise.
pub struct Subject<'a> {
    stickers: &'a Stickers,
    /// By position; `None` if all do.
    matters: Option<&'a [bool]>,
    view: View,
    top_view: Viewpoint,
    solid_view: Viewpoint,
    arrows: bool,
    top: Colour,
}

impl<'a> Subject<'a> {
    pub fn state(stickers: &'a Stickers) -> Self {
        Self {
            stickers,
            matters: None,
            view: View::Net,
            top_view: Viewpoint::Top,
            solid_view: Viewpoint::Corner { left: false, behind: false },
            arrows: false,
            top: Colour::White,
        }
    }

    pub fn case(stage: &Stage, setting: &'a ShownStickers) -> Self {
        // An EG case is told by the last layer together with the order of the first.
        let spans_both_layers =
            stage.puzzle() == Puzzle::Cube(2) && stage.has_own_cases() && !stage.is_last_layer();
        Self {
            stickers: &setting.stickers,
            matters: Some(&setting.matters),
            view: usual_view(stage, setting),
            top_view: if spans_both_layers { Viewpoint::TopAndBottom } else { Viewpoint::Top },
            // The slots are numbered FR, FL, BL, BR.
            solid_view: Viewpoint::Corner {
                left: matches!(setting.slot, 1 | 2),
                behind: setting.slot > 1,
            },
            arrows: stage.only_permutes(),
            top: Colour::Yellow,
        }
    }

    pub fn view(&self, options: &PictureOptions) -> View {
        options.view.unwrap_or(if options.arrows == Some(true) { View::Top } else { self.view })
    }

    pub fn tiled(&self, options: &PictureOptions) -> Result<Tiled, Error> {
        let (engine, view) = (self.stickers.engine(), self.view(options));
        let viewpoint = match view {
            View::Net => Viewpoint::Net,
            View::Top => self.top_view,
            View::Solid => self.solid_view,
        };
        let projection = Projection::of(engine, viewpoint);
        let paints = engine.definition.look.paints();
        let held = match paints == cube::PAINTS {
            true => Some(options.colours(self.top)?),
            false if options.names_colours() => return Err(no_colours(engine.puzzle)),
            false => None,
        };
        let colour = |position: usize| {
            let face = engine.face_of(self.stickers.letters()[position]);
            let paint = held.map_or(face, |held| held[face].face() as usize);
            (if self.matters(position) { paint } else { paints.len() }) as u8
        };
        let colours = projection.tiles.iter().map(|tile| colour(tile.position)).collect();
        let has_arrows = view == View::Top && options.arrows.unwrap_or(self.arrows);
        let arrows = if has_arrows { self.arrows(projection) } else { Vec::new() };
        Ok(Tiled { projection, paints, colours, arrows })
    }

    fn matters(&self, position: usize) -> bool {
        self.matters.is_none_or(|matters| matters[position])
    }

    fn arrows(&self, projection: &Projection) -> Vec<Arrow> {
        // A piece that need only be oriented has no place of its own.
        let has_place = |piece: &Piece| piece.stickers.iter().all(|&at| self.matters(at));
        let upright = self.matters.is_none().then(|| as_if_upright(self.stickers)).flatten();
        arrows::find(upright.as_ref().unwrap_or(self.stickers), projection, has_place)
    }
}

/// The view that shows what tells the cases of `stage` apart.
fn usual_view(stage: &Stage, setting: &ShownStickers) -> View {
    let are_on =
        |face: Face| setting.unpaired.iter().all(|wing| wing.faces.contains(&(face as usize)));
    let has_slot =
        matches!(stage.puzzle(), Puzzle::Cube(3) | Puzzle::Megaminx) && !stage.has_offset();
    if !are_on(Face::U) {
        if are_on(Face::F) || are_on(Face::R) { View::Solid } else { View::Net }
    } else if stage.is_last_layer() || stage.has_own_cases() && !has_slot {
        View::Top
    } else if stage.puzzle() == Puzzle::Megaminx && setting.slot > 0 {
        // The 3d view turns only to the slots of a cube.
        View::Net
    } else {
        View::Solid
    }
}

/// After a rotation, a piece belongs where its colours' centres now are.
fn as_if_upright(stickers: &Stickers) -> Option<Stickers> {
    let mut repainted = stickers.engine().holds().iter().map(|hold| stickers.repainted(hold));
    repainted.find(|state| state.way_upright().is_some_and(|way| way.moves.is_empty()))
}

impl Tiled {
    pub fn shapes(&self) -> Vec<Shape> {
        let Projection { body, tiles, .. } = self.projection;
        let mut shapes: Vec<Shape> = body.iter().map(|shape| shape.inked(shape.ink)).collect();
        shapes.extend(tiles.iter().zip(&self.colours).map(|(tile, &colour)| {
            tile.shape
                .inked(self.paints.get(usize::from(colour)).map_or(IGNORED, |paint| paint.ink))
        }));
        // No sticker covers another, and those of one colour can then share an SVG element.
        shapes[body.len()..].order_by_key(|shape| shape.ink);
        shapes.extend(self.arrows.iter().flat_map(|arrow| arrow.shapes()));
        shapes
    }
}

pub fn no_view(puzzle: Puzzle, view: View) -> Error {
    let name = match view {
        View::Net => "net",
        View::Top => "top",
        View::Solid => "3d",
    };
    Error::unsupported(format!("a {puzzle} has no {name} view")).with_hint("every puzzle has a net")
}

pub fn no_colours(puzzle: Puzzle) -> Error {
    Error::unsupported(format!("the colours of a {puzzle} cannot be chosen"))
        .with_hint("only those of a cube or a skewb can")
}
