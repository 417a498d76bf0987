//! The ways to hold a puzzle.

use super::Engine;
use crate::model::{Face, GripKind, Move};

pub struct Hold {
    /// The rotations that lead to it. On a cube they are one of `x x2 x' z z'` and then a turn
    /// about `y`, either left out; on other puzzles, the fewest.
    pub moves: Vec<Move>,
    /// For each place, the face that they bring there.
    pub faces: Vec<usize>,
    /// The stickers that they bring to each anchor.
    anchor_sources: Vec<Vec<usize>>,
}

impl Hold {
    fn new(engine: &Engine, moves: Vec<Move>) -> Self {
        let sources = engine.sources(&moves);
        let source = |&at: &usize| sources[at] as usize;
        let anchors = engine.definition.geometry.anchors.iter();
        let firsts = (0..sources.len()).step_by(sources.len() / engine.definition.faces.len());
        Self {
            moves,
            faces: firsts.map(|at| engine.face_at(source(&at))).collect(),
            anchor_sources: anchors.map(|anchor| anchor.iter().map(source).collect()).collect(),
        }
    }

    /// Whether these rotations bring the anchors of the state `letters` home.
    pub fn makes_upright(&self, engine: &Engine, letters: &[u8]) -> bool {
        self.anchor_sources.iter().zip(&engine.definition.geometry.anchors).all(
            |(sources, anchor)| {
                anchor
                    .iter()
                    .all(|&at| sources.iter().any(|&source| letters[source] == engine.solved[at]))
            },
        )
    }
}

pub(super) fn find(engine: &Engine) -> Vec<Hold> {
    if engine.puzzle.is_cube() {
        return of_cube().map(|moves| Hold::new(engine, moves)).collect();
    }
    let grips = engine.definition.grips.iter().map(|grip_turn| grip_turn.grip);
    let rotations: Vec<Move> = (grips.filter(|grip| grip.kind == GripKind::Rotation))
        .flat_map(|grip| (1..grip.order()).map(move |amount| Move::grip(grip, amount)))
        .filter_map(|turn| turn.reduced())
        .collect();
    let (mut holds, mut next) = (vec![Hold::new(engine, Vec::new())], 0);
    while next < holds.len() {
        for &rotation in &rotations {
            let found = Hold::new(engine, [&holds[next].moves[..], &[rotation]].concat());
            if holds.iter().all(|known| known.faces != found.faces) {
                holds.push(found);
            }
        }
        next += 1;
    }
    holds
}

/// Any face goes on top, and then any side in front.
fn of_cube() -> impl Iterator<Item = Vec<Move>> {
    use Face::{F, R, U};
    let tops = [(R, 0), (R, 1), (R, 2), (R, -1), (F, 1), (F, -1)];
    let both = tops.into_iter().flat_map(|top| [0, 1, 2, -1].map(|amount| [top, (U, amount)]));
    both.map(|rotations| {
        let turning = rotations.into_iter().filter(|&(_, amount)| amount != 0);
        turning.map(|(face, amount)| Move::rotation(face, amount)).collect()
    })
}
