//! The states that some turns reach: drawing one uniformly, and finding turns that reach it.

use std::ops::Range;

use super::chain::Chain;
use super::deepening::{Deepening, Query};
use super::iteration::Path;
use super::options::USUAL_MEMORY;
use super::patterns;
use super::supervisor::Supervisor;
use super::tracker::Marks;
use super::turns::TurnSet;
use crate::model::{Error, Move};
use crate::solver::{self, Random};
use crate::stage::Goal;
use crate::state::{Engine, Permutation, Stickers};

/// The states that meet a stage's start and that some turns reach. They fall into *cosets*: those
/// that the stage's goal does not tell apart.
pub struct StateGroup {
    engine: &'static Engine,
    chain: Chain,
    /// The levels that tell the cosets apart. Those below move what the goal ignores.
    cosets: Range<usize>,
    /// One of these is made on each state.
    offsets: Vec<Permutation>,
}

impl StateGroup {
    /// With `upright`, the centres stay in place. `None` if the turns reach over `most` states.
    pub fn new(
        turns: &TurnSet,
        upright: bool,
        [start, goal]: [Option<&Goal>; 2],
        most: f64,
    ) -> Option<Self> {
        let engine = turns.engine();
        let marks = Marks::new(engine, &turns.permutations);
        let centres = patterns::core(engine).filter(|_| upright).into_iter().flatten();
        let mut bases: Vec<Vec<u32>> = centres.map(|at| vec![at as u32]).collect();
        let [first, last] = [start, goal].map(|goal| {
            bases.extend(goal.into_iter().flat_map(|goal| marks.sets(goal.classes())));
            bases.len()
        });
        let chain = Chain::at_most(most, engine.solved.len(), &turns.permutations, bases)?;
        let offsets = vec![Permutation::identity(engine.solved.len())];
        Some(Self { engine, chain, cosets: first..last, offsets })
    }

    /// The states with one of a stage's offsets made on them, as far as the turns can make it. Each
    /// offset comes in all the forms that will do, as the position that each sticker is taken from.
    pub fn with_offsets(self, offsets: Vec<Vec<Vec<u32>>>) -> Self {
        let like = |sources| {
            self.chain.member_like(self.cosets.start, &Permutation::from_sources(sources))
        };
        let offsets =
            offsets.into_iter().filter_map(|forms| forms.into_iter().find_map(like)).collect();
        Self { offsets, ..self }
    }

    /// Without a goal there is one.
    pub fn cosets(&self) -> usize {
        self.chain.size(self.cosets.clone()) as usize * self.offsets.len()
    }

    /// One state of a coset.
    pub fn example(&self, coset: usize) -> Stickers {
        self.state(&self.nth(coset))
    }

    /// Each state of a coset with the same chance.
    pub fn draw(&self, coset: usize, random: &mut Random) -> Stickers {
        let ignored = self.chain.random(self.cosets.end..self.chain.all().end, random);
        self.state(&ignored.then(&self.nth(coset)))
    }

    fn nth(&self, coset: usize) -> Permutation {
        let (number, offset) = (coset / self.offsets.len(), coset % self.offsets.len());
        self.chain.nth(self.cosets.clone(), number).then(&self.offsets[offset])
    }

    fn state(&self, permutation: &Permutation) -> Stickers {
        Stickers::from_letters(self.engine.puzzle, &permutation.apply(&self.engine.solved))
    }
}

/// Finds some turns that lead from solved to a state.
pub struct ScrambleFinder(Deepening);

impl ScrambleFinder {
    /// It takes well under a second for a state of a group this large, such as that of R, U and F.
    pub const MOST_STATES: f64 = 2e14;

    pub fn new(turns: TurnSet) -> Result<Self, Error> {
        let solved = turns.engine().solved.clone();
        Ok(Self(Deepening::new(turns, &[solved], None, USUAL_MEMORY)?))
    }

    pub fn turns(&self) -> &TurnSet {
        &self.0.turns
    }

    /// The fewest turns that lead to `state`, with its very colours, and that `accept` agrees to.
    pub fn reach(
        &self,
        state: &Stickers,
        accept: &(dyn Fn(&[Move]) -> bool + Sync),
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<Move>, Error> {
        let puzzle = state.puzzle();
        let undone = |path: &Path| solver::inverse(&self.turns().spell(&path.turns), puzzle);
        let roots = Vec::from_iter(self.0.position(state.letters()));
        let accept = &|path: &Path| accept(&undone(path));
        let query = Query { roots: &roots, slack: None, longest: None, accept };
        let found = self.0.search(&query, supervisor)?.first().map(undone);
        found.ok_or_else(|| Error::unsupported("these moves do not reach that state"))
    }
}
