//! The fewest slices that take a Square-1 to a goal.
//!
//! Adding `(6,6)` before a slice gives the same result with the layers exchanged. So the search does
//! not tell the layers apart, and the last pair before a slice puts them right.

use std::ops::ControlFlow;

use super::keys::{Seen, key};
use super::options::SearchOptions;
use super::searcher::Solution;
use super::supervisor::Supervisor;
use super::two_way::{Graph, TwoWay};
use crate::model::{Error, Move, Puzzle};
use crate::stage::{Layers, Square1Goal, Stage};
use crate::state::Square1;

pub struct Square1Searcher(TwoWay<Slices>);

/// A step is a pair and a slice.
struct Slices {
    goal: Square1Goal,
    /// Whether the middle layer must be square too.
    has_middle: bool,
}

/// The layers, and whether the middle layer needs another slice.
type Position = (Layers, bool);

impl Square1Searcher {
    pub fn new(stage: &Stage, options: &SearchOptions) -> Result<Self, Error> {
        if options.moves.is_some() || !options.is_as_held() {
            return Err(Error::unsupported(
                "a square1 is searched with all its moves, and as it is held",
            ));
        }
        let goal = stage.square1_goal();
        let slices =
            Slices { goal: goal.unwrap_or(Square1Goal::SOLVED), has_middle: goal.is_none() };
        let goals = vec![slices.position(&Square1::SOLVED)];
        Ok(Self(TwoWay::new(slices, goals)))
    }

    /// Of solutions that pass through the same positions, it gives the one with the smallest pairs.
    pub fn solve(
        &self,
        state: Square1,
        options: &SearchOptions,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<Solution>, Error> {
        let (slices, mut seen) = (&self.0.graph, Seen::default());
        let routes = self.0.search(&[slices.position(&state)], options, supervisor)?;
        let pairs = Square1::pairs_by_size();
        let keys =
            routes.iter().map(|route| route.steps.iter().map(|&(_, key)| key).collect::<Vec<_>>());
        let spelt = keys.filter(|keys| seen.is_new(keys)).filter_map(|keys| {
            // If the layers need only be exchanged, any slice will do, and then its way back.
            slices.spell(state, &keys, &pairs).or_else(|| {
                let sliced =
                    pairs.iter().find_map(|&pair| state.after(&[pair, Move::SLICE]).ok())?;
                let keys = [sliced, state].map(|it| slices.key(&slices.position(&it)));
                slices.spell(state, &keys, &pairs)
            })
        });
        let solutions = spelt.map(|turns| Solution::between(Puzzle::Square1, None, turns, None));
        Ok(solutions.filter(|it| options.longest.is_none_or(|most| it.length() <= most)).collect())
    }
}

impl Slices {
    fn position(&self, state: &Square1) -> Position {
        (self.goal.layers(state), self.has_middle && state.middle_flipped)
    }

    /// Moves that lead through positions with these keys to the very goal.
    fn spell(&self, state: Square1, keys: &[u64], pairs: &[Move]) -> Option<Vec<Move>> {
        pairs.iter().find_map(|&pair| {
            let turned = state.after(&[pair]).ok()?;
            let rest = match keys.split_first() {
                None => self.goal.is_met(&turned).then(Vec::new)?,
                Some((&key, later)) => {
                    let sliced = turned
                        .after(&[Move::SLICE])
                        .ok()
                        .filter(|it| self.key(&self.position(it)) == key)?;
                    [vec![Move::SLICE], self.spell(sliced, later, pairs)?].concat()
                }
            };
            Some(pair.reduced().into_iter().chain(rest).collect())
        })
    }
}

impl Graph for Slices {
    type Position = Position;

    const STEPS: &str = "slices";

    fn key(&self, &(layers, is_flipped): &Position) -> u64 {
        let [top, bottom] = layers.least_turned().0;
        key(key(top.min(bottom) << 1 | u64::from(is_flipped)) ^ top.max(bottom))
    }

    fn visit_steps<B>(
        &self,
        &(Layers([top, bottom]), is_flipped): &Position,
        last: Option<u16>,
        mut visit: impl FnMut(u16, Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (mut bottoms, mut count) = ([0; 12], 0);
        for turned in sliceable(bottom, 12) {
            (bottoms[count], count) = (turned, count + 1);
        }
        for turned_top in sliceable(top, 6) {
            for &turned_bottom in &bottoms[..count] {
                // Without a pair, a slice undoes the one before.
                if last.is_none() || (turned_top, turned_bottom) != (top, bottom) {
                    let layers = Layers([turned_top, turned_bottom]).sliced();
                    visit(0, (layers, is_flipped != self.has_middle))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The different ways to turn a layer by fewer than so many twelfths that allow a slice.
fn sliceable(layer: u64, twelfths: usize) -> impl Iterator<Item = u64> {
    let turned = (1..twelfths).map(move |by| Layers::turned(layer, by));
    [layer]
        .into_iter()
        .chain(turned.take_while(move |&it| it != layer))
        .filter(|&it| Layers::can_slice(it))
}
