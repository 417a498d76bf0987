//! From the state that an algorithm solves to its case, on a puzzle with stickers.

use super::stickers::StickerCases;
use crate::stage::model::{Arrangement, PuzzleModel};

/// A rotation and a U turn that may come before an algorithm, and one of the stage's offsets.
pub struct Opening {
    /// The rotation, as one of the engine's holds.
    pub hold: usize,
    pub offset: usize,
    /// Undoes all three.
    pub undone: Arrangement,
}

impl Opening {
    /// Where any U turn keeps the start met, there is no need to try one.
    pub fn all(
        model: &PuzzleModel,
        holds: &[usize],
        is_top_free: bool,
        offsets_undone: &[Arrangement],
    ) -> Vec<Self> {
        let mut all = Vec::new();
        for &hold in holds {
            for turn in &model.top_turns[..if is_top_free { 1 } else { model.top_turns.len() }] {
                for (offset, undone) in offsets_undone.iter().enumerate() {
                    all.push(Self {
                        hold,
                        offset,
                        undone: model.recolourings[hold].then(turn).then(undone),
                    });
                }
            }
        }
        all
    }
}

/// How the state that an algorithm solves is recoloured and turned, so that it meets the start.
#[derive(Clone, Copy)]
pub struct Alignment<'a> {
    pub closing: &'a Arrangement,
    pub recolouring: &'a Arrangement,
    pub opening: &'a Opening,
}

impl Alignment<'_> {
    pub fn home(&self, state: &Arrangement, at: u8) -> u8 {
        self.closing[self.recolouring[state[self.opening.undone[at]]]]
    }
}

impl StickerCases {
    /// The number of the case of the algorithm that solves `state`.
    pub(in crate::stage) fn number_of(&self, state: &Arrangement) -> Option<usize> {
        let alignment = self.align(state)?;
        self.number_at(alignment.opening.offset, |at| alignment.home(state, at))
    }

    /// The number of the case of a state as it is held, in the standard colours.
    pub(super) fn number_as_held(&self, home: impl Fn(u8) -> u8) -> Option<usize> {
        self.openings[..self.offsets.len()].iter().find_map(|opening| {
            let home = |at| home(opening.undone[at]);
            self.start.holds(home).then(|| self.number_at(opening.offset, home))?
        })
    }

    fn number_at(&self, offset: usize, home: impl Fn(u8) -> u8) -> Option<usize> {
        self.numbers.get(&self.patterns.of(offset, home)).map(|&number| number.into())
    }

    pub(in crate::stage) fn align(&self, state: &Arrangement) -> Option<Alignment<'_>> {
        for opening in &self.openings {
            for &hold in self.start.likely_recolourings(|at| state[opening.undone[at]]) {
                for closing in self.closing_turns() {
                    let alignment =
                        Alignment { closing, recolouring: &self.model.recolourings[hold], opening };
                    if self.start.holds(|at| alignment.home(state, at)) {
                        return Some(alignment);
                    }
                }
            }
        }
        None
    }

    /// The turns after an algorithm that can decide whether its case meets the start.
    pub(super) fn closing_turns(&self) -> &[Arrangement] {
        let turns = &self.model.top_turns;
        if self.is_top_free { &turns[..1] } else { turns }
    }

    /// What orders the states of one case; `None` if this one does not meet the start.
    pub(in crate::stage) fn pattern(&self, state: &Arrangement, opening: &Opening) -> Option<u64> {
        let home = |at| state[opening.undone[at]];
        self.start.holds(home).then(|| self.patterns.of(opening.offset, home))
    }
}
