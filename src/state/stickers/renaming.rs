//! How a puzzle's grips relate, all worked out from their permutations: which commute, and what
//! each becomes in a mirror or after a rotation.

use std::collections::HashMap;

use super::Engine;
use super::cycles::destinations;
use crate::model::{Grip, GripKind, Move};

/// For each position, the position whose sticker comes there.
type Permutation = Vec<u32>;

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

fn then(first: &[u32], second: &[u32]) -> Permutation {
    second.iter().map(|&at| first[at as usize]).collect()
}

fn inverse(permutation: &[u32]) -> Permutation {
    let mut inverse = vec![0; permutation.len()];
    permutation.iter().zip(0..).for_each(|(&source, at)| inverse[source as usize] = at);
    inverse
}

impl Renaming {
    pub(super) fn new(engine: &Engine) -> Self {
        let grips: Vec<Grip> = engine.definition.grips.iter().map(|handle| handle.grip).collect();
        let steps: Vec<Permutation> =
            grips.iter().map(|&grip| engine.sources(&[Move::grip(grip, 1)])).collect();
        let blockers = steps.iter().map(|one| {
            let blocks = |&other: &usize| then(one, &steps[other]) != then(&steps[other], one);
            (0..steps.len()).filter(blocks).collect()
        });
        let holds: Vec<Permutation> =
            engine.holds().iter().map(|hold| engine.sources(&hold.moves)).collect();
        let tables = Tables {
            engine,
            grips: &grips,
            steps: &steps,
            holds: holds.iter().map(Vec::as_slice).zip(0..).collect(),
        };
        let geometry = &engine.definition.geometry;
        let mirror: Permutation = destinations(geometry, geometry.mirror.reflecting())
            .iter()
            .map(|&at| at as u32)
            .collect();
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

    pub fn unrotated(&self, hold: usize, grip: Grip) -> Unrotated {
        self.unrotated[hold][grip.index()]
    }
}

struct Tables<'a> {
    engine: &'a Engine,
    grips: &'a [Grip],
    steps: &'a [Permutation],
    holds: HashMap<&'a [u32], usize>,
}

impl Tables<'_> {
    fn grip_with(&self, step: &[u32]) -> Option<Grip> {
        self.steps.iter().position(|known| known == step).map(|index| self.grips[index])
    }

    fn mirrored(&self, grip: Grip, mirror: &[u32]) -> Option<Vec<Move>> {
        let image = then(&then(mirror, &self.steps[grip.index()]), mirror);
        let single = (self.grip_with(&inverse(&image)).map(|grip| Move::grip(grip, -1)))
            .or_else(|| self.grip_with(&image).map(|grip| Move::grip(grip, 1)));
        let rotations = || Some(self.engine.holds()[*self.holds.get(&image[..])?].moves.clone());
        // Only one block of a scramble has an image, and half a mirrored scramble is of no use.
        single.map(|turn| vec![turn]).or_else(rotations).filter(|_| grip.kind != GripKind::Block)
    }

    fn unrotated(&self, grip: Grip, hold: &[u32]) -> Unrotated {
        let definition = self.engine.definition;
        let after = then(hold, &self.steps[grip.index()]);
        if let Some(&hold) = self.holds.get(&after[..]) {
            return Unrotated { grip: None, hold };
        }
        let same = self.grip_with(&then(&after, &inverse(hold))).filter(|&same| match grip.kind {
            GripKind::Block => same == grip,
            _ => definition.has_official_letter(same),
        });
        // Turning the rest of the puzzle instead differs only by a rotation.
        let mut candidates = same.into_iter().chain(definition.turns());
        let found = candidates.find_map(|turned| {
            let rest = then(&inverse(&self.steps[turned.index()]), &after);
            Some(Unrotated { grip: Some(turned), hold: *self.holds.get(&rest[..])? })
        });
        found.expect("one side of every cut has a letter")
    }
}
