//! A goal, as the patterns that meet it.

use super::chain::Chain;
use crate::model::{Face, Move};
use crate::stage::Goal;
use crate::state::{Engine, Permutation, PieceKind, Stickers};

/// The class of each sticker of a state, as it is held and painted.
pub fn pattern(goal: &Goal, stickers: &Stickers) -> Vec<u8> {
    let (engine, mut pattern) = (goal.engine(), goal.marks(stickers));
    pattern.truncate(engine.solved.len());
    // No classes can say that half turns will do. So corners are told apart, by classes that no
    // goal has, and each order that half turns give them is a target.
    if goal.needs_half_turns() {
        for at in corner_stickers(engine) {
            pattern[at] = u8::MAX - engine.face_of(stickers.letters()[at]) as u8;
        }
    }
    pattern
}

/// The patterns that meet `goal`.
pub fn targets(goal: &Goal) -> Vec<Vec<u8>> {
    let engine = goal.engine();
    let solved = pattern(goal, &Stickers::solved(engine.puzzle));
    if !goal.needs_half_turns() {
        return vec![solved];
    }
    let on_corners = |face| {
        let moved = engine.sources(&[Move::face(face, 2)]);
        let mut sources = engine.sources(&[]);
        corner_stickers(engine).for_each(|at| sources[at] = moved[at]);
        Permutation::from_sources(sources)
    };
    let chain = Chain::new(solved.len(), &Face::ALL.map(on_corners), []);
    let orders = (0..chain.size(chain.all()) as usize).map(|number| chain.nth(chain.all(), number));
    orders
        .filter(|order| order.apply(goal.classes()) == goal.classes())
        .map(|order| order.apply(&solved))
        .collect()
}

fn corner_stickers(engine: &Engine) -> impl Iterator<Item = usize> {
    engine.pieces(PieceKind::Corner).flat_map(|corner| corner.stickers.iter().copied())
}
