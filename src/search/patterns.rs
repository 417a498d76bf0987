//! A goal, as the patterns that meet it, and the colours in which it is meant.

use super::chain::Chain;
use super::options::Bottom;
use crate::model::{Face, Move};
use crate::puzzles::Law;
use crate::stage::Goal;
use crate::state::{Engine, Hold, Permutation, PieceKind, Stickers};

/// The class of each sticker of a state, as it is held and painted.
pub fn pattern(goal: &Goal, stickers: &Stickers) -> Vec<u8> {
    let (engine, mut pattern) = (goal.engine(), goal.marks(stickers));
    pattern.truncate(engine.solved.len());
    // No classes can say that half turns will do, or that wings stay in pairs. So those pieces are
    // told apart, by classes that no goal has, and each order that they may be in is a target.
    for at in told_apart(goal) {
        pattern[at] = u8::MAX - engine.face_of(stickers.letters()[at]) as u8;
    }
    pattern
}

/// The patterns that meet `goal`.
pub fn targets(goal: &Goal) -> Vec<Vec<u8>> {
    let (engine, stickers) = (goal.engine(), told_apart(goal));
    let solved = pattern(goal, &Stickers::solved(engine.puzzle));
    if stickers.is_empty() {
        return vec![solved];
    }
    let only_there = |turn: Move| {
        let (moved, mut sources) = (engine.sources(&[turn]), engine.sources(&[]));
        stickers.iter().for_each(|&at| sources[at] = moved[at]);
        Permutation::from_sources(sources)
    };
    let generators = if goal.needs_half_turns() {
        Face::ALL.map(|face| only_there(Move::face(face, 2))).into()
    } else {
        // A U turn, and the exchange of two neighbours, put the U edges in any order.
        let (turn, mut sources) = (only_there(Move::face(Face::U, 1)), engine.sources(&[]));
        let front = engine.pieces(PieceKind::Wing).filter(|wing| wing.name == "UF");
        front
            .flat_map(|wing| &wing.stickers)
            .for_each(|&at| sources.swap(at, turn.of(at as u32) as usize));
        vec![turn, Permutation::from_sources(sources)]
    };
    let chain = Chain::new(solved.len(), &generators, Vec::new());
    let orders = (0..chain.size(chain.all()) as usize).map(|number| chain.nth(chain.all(), number));
    orders
        .filter(|order| order.apply(goal.classes()) == goal.classes())
        .map(|order| order.apply(&solved))
        .collect()
}

fn told_apart(goal: &Goal) -> Vec<usize> {
    if goal.is_solved() && !goal.needs_half_turns() {
        return Vec::new();
    }
    let corners = goal.engine().pieces(PieceKind::Corner).filter(|_| goal.needs_half_turns());
    let wings = goal.pairs().iter().map(|pair| pair[0].into());
    corners.flat_map(|corner| corner.stickers.iter().copied()).chain(wings).collect()
}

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
