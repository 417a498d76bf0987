//! From an algorithm to its case.

use super::{Cases, Solves};
use crate::model::{Error, Sequence};
use crate::stage::anatomy::{Anatomy, Arrangement};

/// A `y` and a U turn that may come before an algorithm.
pub struct Opening {
    /// Its place in the anatomy's spins.
    pub spin: usize,
    pub undone: Arrangement,
}

impl Opening {
    /// Where any U turn keeps the start met, there is no need to try one.
    pub fn all(anatomy: &Anatomy, is_top_free: bool) -> Vec<Self> {
        let turns = &anatomy.top_turns[..if is_top_free { 1 } else { anatomy.top_turns.len() }];
        let with_spin = |(spin, &hold): (usize, &usize)| {
            let unspun = anatomy.paints[hold];
            turns.iter().map(move |turn| Self { spin, undone: turn.then(&unspun) })
        };
        anatomy.spins.iter().enumerate().flat_map(with_spin).collect()
    }
}

/// How the state that an algorithm solves is repainted and turned, so that it meets the start.
#[derive(Clone, Copy)]
pub struct Alignment<'a> {
    pub closing: &'a Arrangement,
    pub paint: &'a Arrangement,
    pub opening: &'a Opening,
}

impl Alignment<'_> {
    pub fn home(&self, state: &Arrangement, at: u8) -> u8 {
        self.closing[self.paint[state[self.opening.undone[at]]]]
    }
}

impl Cases {
    /// The case of `algorithm`, or what it breaks. An error means that it is for another puzzle.
    pub fn solved_by(&self, algorithm: &Sequence) -> Result<Solves<'_>, Error> {
        let state = self.undone(algorithm)?;
        Ok(self.recognise(&state).unwrap_or_else(|| Solves::Nothing(self.breakage(&state))))
    }

    /// The state that `algorithm` takes to the solved one.
    pub(in crate::stage) fn undone(&self, algorithm: &Sequence) -> Result<Arrangement, Error> {
        algorithm.check_fits(self.anatomy.engine.puzzle)?;
        Ok(Arrangement::solved_by(self.anatomy.engine, &algorithm.moves))
    }

    /// The case of the algorithm that solves `state`.
    pub(in crate::stage) fn recognise(&self, state: &Arrangement) -> Option<Solves<'_>> {
        Some(self.numbered(self.number_of(state)?))
    }

    pub(super) fn number_of(&self, state: &Arrangement) -> Option<usize> {
        let alignment = self.align(state)?;
        self.numbers
            .get(&self.patterns.of(|at| alignment.home(state, at)))
            .map(|&number| number.into())
    }

    pub(in crate::stage) fn align(&self, state: &Arrangement) -> Option<Alignment<'_>> {
        for opening in &self.openings {
            for &paint in self.start.likely_paints(|at| state[opening.undone[at]]) {
                for closing in self.closing_turns() {
                    let alignment =
                        Alignment { closing, paint: &self.anatomy.paints[paint], opening };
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
        let turns = &self.anatomy.top_turns;
        if self.is_top_free { &turns[..1] } else { turns }
    }

    /// What orders the states of one case.
    pub(in crate::stage) fn pattern(
        &self,
        state: &Arrangement,
        opening: &Opening,
    ) -> impl Ord + use<> {
        self.patterns.of(|at| state[opening.undone[at]])
    }
}
