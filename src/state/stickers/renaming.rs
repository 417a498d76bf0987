//! How a puzzle's grips relate, all worked out from their permutations: which commute, and what
//! each becomes in a mirror or after a rotation.

use std::collections::HashMap;

use super::cycles::destinations;
use super::{Engine, Permutation};
use crate::model::{Grip, GripKind, Move};

pub struct Renaming {
    blockers: Vec<Vec<usize>>,
    mirrored: Vec<Option<Vec<Move>>>,
    /// For each hold, what one step of each grip is on a puzzle that was never rotated.
    unrotated: Vec<Vec<Unrotated>>,
}

/// One step, as a step of a puzzle that is not rotated, and the hold in which it then is.
#[derive(Clone, Copy)]
pub struct Unrotated {
    /// `None` for a rotation.
    pub grip: Option<Grip>,
    pub hold: usize,
}

impl Renaming {
    pub(super) fn new(engine: &Engine) -> Self {
        let grips: Vec<Grip> =
            engine.definition.grips.iter().map(|grip_turn| grip_turn.grip).collect();
        let steps: Vec<Permutation> = grips
            .iter()
            .map(|&grip| Permutation::from_sources(engine.sources(&[Move::grip(grip, 1)])))
            .collect();
        let blockers = steps.iter().map(|one| {
            let blocks = |&other: &usize| one.then(&steps[other]) != steps[other].then(one);
            (0..steps.len()).filter(blocks).collect()
        });
        let holds: Vec<Permutation> = engine
            .holds()
            .iter()
            .map(|hold| Permutation::from_sources(engine.sources(&hold.moves)))
            .collect();
        let tables =
            Tables { engine, grips: &grips, steps: &steps, holds: holds.iter().zip(0..).collect() };
        let geometry = &engine.definition.geometry;
        // A mirror is its own inverse.
        let images = destinations(geometry, &geometry.mirror.reflecting());
        let mirror = Permutation::from_sources(images.iter().map(|&at| at as u32).collect());
        Self {
            blockers: blockers.collect(),
            mirrored: grips.iter().map(|&grip| tables.mirrored(grip, &mirror)).collect(),
            unrotated: (holds.iter())
                .map(|hold| grips.iter().map(|&grip| tables.unrotated(grip, hold)).collect())
                .collect(),
        }
    }

    /// The grips, by index, that this one does not commute with.
    pub fn blockers(&self, grip: usize) -> impl Iterator<Item = usize> {
        self.blockers[grip].iter().copied()
    }

    /// The mirror image of one step: a single move, unless it is a rotation that has no word.
    pub fn mirrored(&self, grip: Grip) -> Option<&[Move]> {
        self.mirrored[grip.index()].as_deref()
    }

    /// The grip that `grip` is in `hold`, and the hold after turning it by `amount`.
    pub fn unrotated(&self, hold: usize, grip: Grip, amount: i32) -> Unrotated {
        let step = |hold: usize| self.unrotated[hold][grip.index()];
        let after = (0..amount.rem_euclid(grip.order())).fold(hold, |hold, _| step(hold).hold);
        Unrotated { grip: step(hold).grip, hold: after }
    }
}

struct Tables<'a> {
    engine: &'a Engine,
    grips: &'a [Grip],
    steps: &'a [Permutation],
    holds: HashMap<&'a Permutation, usize>,
}

impl Tables<'_> {
    fn grip_with(&self, step: &Permutation) -> Option<Grip> {
        self.steps.iter().position(|known| known == step).map(|index| self.grips[index])
    }

    fn mirrored(&self, grip: Grip, mirror: &Permutation) -> Option<Vec<Move>> {
        let image = mirror.then(&self.steps[grip.index()]).then(mirror);
        let single = (self.grip_with(&image.inverse()).map(|grip| Move::grip(grip, -1)))
            .or_else(|| self.grip_with(&image).map(|grip| Move::grip(grip, 1)));
        let rotations = || Some(self.engine.holds()[*self.holds.get(&image)?].moves.clone());
        // Only one block of a scramble has an image, and half a mirrored scramble is of no use.
        single.map(|turn| vec![turn]).or_else(rotations).filter(|_| grip.kind != GripKind::Block)
    }

    fn unrotated(&self, grip: Grip, hold: &Permutation) -> Unrotated {
        let definition = self.engine.definition;
        let after = hold.then(&self.steps[grip.index()]);
        if let Some(&hold) = self.holds.get(&after) {
            return Unrotated { grip: None, hold };
        }
        let same = self.grip_with(&after.then(&hold.inverse())).filter(|&same| match grip.kind {
            GripKind::Block => same == grip,
            _ => definition.has_official_letter(same),
        });
        // Turning the rest of the puzzle instead differs only by a rotation.
        let mut candidates = same.into_iter().chain(definition.turns());
        let found = candidates.find_map(|turned| {
            let rest = self.steps[turned.index()].inverse().then(&after);
            Some(Unrotated { grip: Some(turned), hold: *self.holds.get(&rest)? })
        });
        found.expect("one side of every cut has a letter")
    }
}
