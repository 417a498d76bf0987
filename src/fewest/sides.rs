//! One [`StickerSearcher`], run on a state and on its inverse, as seen about several axes.

use super::cube::Cube;
use crate::model::{Error, Move, Ordered};
use crate::search::{MOST_SOLUTIONS, StickerSearcher, Supervisor};
use crate::state::Stickers;

/// So many beginnings are searched from at once.
const BATCH: u64 = 512;

/// Without a longest length, a search gives up before it tries more beginnings of one length.
const MOST_BEGINNINGS: u64 = 1_000_000;

/// Only moves that reach very few states get this far, and by then they have reached them all.
const LONGEST_BEGINNING: usize = 24;

/// A state, turned so that the axis that is wanted is the one that the stage has.
pub struct View {
    pub rotation: &'static [Move],
    pub cube: Cube,
}

/// The index of a side in a pair.
pub const NORMAL: usize = 0;
pub const INVERSE: usize = 1;

/// A solution, with its moves named as in its view.
pub struct Found {
    pub rotation: &'static [Move],
    pub sides: [Vec<Move>; 2],
    pub length: usize,
}

pub struct SideSearch<'a> {
    pub supervisor: &'a dyn Supervisor,
    /// As in the searchers' options.
    pub slack: Option<usize>,
    pub longest: Option<usize>,
    pub found: Vec<Found>,
}

/// A view, the side that is searched, and the moves that are made on the other side first.
struct Start<'a> {
    view: &'a View,
    side: usize,
    beginning: Vec<Move>,
}

impl SideSearch<'_> {
    /// The solutions that are wanted, the shortest first.
    pub fn finish(mut self) -> Vec<Found> {
        self.found.order_by_key(|found| found.length);
        let Some(shortest) = self.found.first().map(|found| found.length) else { return vec![] };
        self.found.retain(|found| found.length - shortest <= self.slack.unwrap_or(0));
        self.found.truncate(self.slack.map_or(1, |_| usize::MAX));
        self.found
    }

    /// Finds the solutions that keep to one of `sides`.
    pub fn on_one_side(
        &mut self,
        searcher: &StickerSearcher,
        views: &[View],
        sides: &[usize],
    ) -> Result<(), Error> {
        let mut starts = Vec::new();
        add_starts(&mut starts, views, sides, &[]);
        self.search(searcher, &starts, 0)
    }

    /// Finds those with moves on both sides: it tries every shorter side, and searches the longer.
    pub fn on_both_sides(
        &mut self,
        searcher: &StickerSearcher,
        views: &[View],
    ) -> Result<(), Error> {
        for length in 1..=LONGEST_BEGINNING {
            let count = searcher.count_sequences(length);
            if count == 0 || self.is_too_long(2 * length) {
                break;
            }
            if count > MOST_BEGINNINGS && self.longest.is_none() {
                let message = format!("the search gave up at {length} moves on each side");
                return Err(Error::limit(message));
            }
            for first in (0..count).step_by(BATCH as usize) {
                if first > 0 {
                    self.supervisor.report(2 * length, first as f64 / count as f64)?;
                }
                let mut starts = Vec::new();
                for number in first..count.min(first + BATCH) {
                    let beginning = searcher.nth_sequence(length, number);
                    add_starts(&mut starts, views, &[NORMAL, INVERSE], &beginning);
                }
                self.search(searcher, &starts, length)?;
                if self.is_too_long(2 * length) {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The first length that is of no interest, given what has been found.
    fn limit(&self) -> Option<usize> {
        let shortest = self.found.iter().map(|found| found.length).min();
        let beyond = |shortest: usize| match self.slack {
            Some(slack) => shortest.saturating_add(slack).saturating_add(1),
            None => shortest,
        };
        let given = self.longest.map(|longest| longest.saturating_add(1));
        shortest.map(beyond).into_iter().chain(given).min()
    }

    fn is_too_long(&self, length: usize) -> bool {
        self.limit().is_some_and(|limit| length >= limit)
    }

    /// Each beginning has `made` moves.
    fn search(
        &mut self,
        searcher: &StickerSearcher,
        starts: &[Start],
        made: usize,
    ) -> Result<(), Error> {
        if self.is_too_long(made) {
            return Ok(());
        }
        let states: Vec<Stickers> = starts.iter().map(|start| start.cube().stickers()).collect();
        let longest = self.limit().map(|limit| limit - 1 - made);
        for (index, solution) in searcher.solve_several(&states, longest, self.supervisor)? {
            let Start { view, side, beginning } = &starts[index];
            let mut sides = [beginning.clone(), beginning.clone()];
            sides[*side] = solution.to_sequence().moves;
            // Otherwise it is found from its other side.
            let is_own = solution.length() > made || solution.length() == made && *side == NORMAL;
            if made == 0 || is_own && !passes_goal(searcher, &view.cube, &sides) {
                let length = made + solution.length();
                self.found.push(Found { rotation: view.rotation, sides, length });
            }
        }
        if self.found.len() > MOST_SOLUTIONS {
            return Err(Error::limit(format!("there are more than {MOST_SOLUTIONS} solutions")));
        }
        Ok(())
    }
}

fn add_starts<'a>(starts: &mut Vec<Start<'a>>, views: &'a [View], sides: &[usize], made: &[Move]) {
    for &side in sides {
        starts.extend(views.iter().map(|view| Start { view, side, beginning: made.to_vec() }));
    }
}

impl Start<'_> {
    /// Moves on one side are premoves on the other.
    fn cube(&self) -> Cube {
        let cube = if self.side == NORMAL { self.view.cube } else { self.view.cube.inverse() };
        Cube::of_moves(&self.beginning).inverse().then(&cube)
    }
}

/// Whether the goal is met before both sides are at their ends.
fn passes_goal(
    searcher: &StickerSearcher,
    cube: &Cube,
    [normal, inverse]: &[Vec<Move>; 2],
) -> bool {
    let goal = searcher.stage().goal().expect("a cube's stage has a goal");
    (0..=inverse.len()).any(|made| {
        let mut stickers = Cube::of_moves(&inverse[..made]).inverse().then(cube).stickers();
        let passes = normal.chunks(1).any(|turn| {
            let is_met = goal.is_met_as_held(&stickers);
            stickers.execute(turn);
            is_met
        });
        passes || made < inverse.len() && goal.is_met_as_held(&stickers)
    })
}
