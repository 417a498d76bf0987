//! The colours in which a goal is meant.

use super::options::Bottom;
use crate::model::Face;
use crate::puzzles::Law;
use crate::stage::Goal;
use crate::state::{Engine, Hold, PieceKind, Stickers};

/// The colours in which `goal` may be reached on a puzzle that is held so: each a hold to
/// repaint it by. There are none if it has the wrong colour below.
pub fn colourings(
    start: Option<&Goal>,
    goal: &Goal,
    held: &Stickers,
    bottom: &Bottom,
) -> Vec<&'static Hold> {
    let all = held.engine().holds();
    let is_below = |hold: &&Hold| match bottom {
        Bottom::OneOf(colours) => {
            colours.iter().any(|colour| hold.faces[Face::D as usize] == colour.face() as usize)
        }
        Bottom::AsHeld | Bottom::Any => true,
    };
    let Some(centres) = of_centres(held) else {
        let own = start.filter(|_| !goal.is_solved()).map(|start| start.colourings(held));
        let own = own.filter(|own| !own.is_empty()).unwrap_or_else(|| all.iter().collect());
        return own.into_iter().filter(is_below).collect();
    };
    let own = start.map(|start| start.colourings(held)).filter(|own| !own.is_empty());
    let own: Vec<_> = own.unwrap_or_else(|| vec![centres]).into_iter().filter(is_below).collect();
    if goal.is_solved() && !own.is_empty() { all.iter().collect() } else { own }
}

/// The colours of the centres, if the puzzle has fixed ones.
fn of_centres(stickers: &Stickers) -> Option<&'static Hold> {
    let engine = stickers.engine();
    let centres = core(engine)?;
    let fits = |hold: &&Hold| {
        centres
            .clone()
            .all(|at| hold.faces[engine.face_at(at)] == engine.face_of(stickers.letters()[at]))
    };
    engine.holds().iter().find(fits)
}

/// The stickers of the fixed centres.
pub fn core(engine: &Engine) -> Option<impl Iterator<Item = usize> + Clone> {
    let is_core = engine.definition.laws.contains(&Law::Core(PieceKind::Centre));
    let orbit = engine
        .orbits()
        .iter()
        .find(|orbit| is_core && orbit.kind == PieceKind::Centre && !orbit.has_twins)?;
    Some(orbit.pieces.iter().map(|centre| centre.stickers[0]))
}
