//! Deriving and recognising the cases of a stage on a puzzle with stickers.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::Below;
use super::breakage::PieceSets;
use super::customary::family;
use super::patterns::{Fillings, Pattern, Patterns};
use crate::model::Ordered;
use crate::stage::goal::Goal;
use crate::stage::model::{Arrangement, PuzzleModel};
use crate::stage::table::{Free, PuzzleStages, Row};
use crate::stage::terms;
use crate::state::Stickers;

const MOST_CASES: usize = 10_000;

pub struct StickerCases {
    pub(in crate::stage) model: &'static PuzzleModel,
    pub(super) start: Goal,
    goal: Goal,
    /// What is made on a state that meets `start`, for each way to begin the stage. Most stages have
    /// one, which does nothing.
    offsets: Vec<Arrangement>,
    patterns: Patterns,
    /// The turns after an algorithm that take a case to itself, as seen from its start.
    pub(in crate::stage) closings: Vec<Arrangement>,
    /// The turns before it that may do so, each with an offset undone, and which that is.
    turns: Vec<(Arrangement, usize)>,
    pub(super) openings: Vec<Opening>,
    /// Whether a U turn keeps the start met.
    is_top_free: bool,
    /// The number of each pattern's case; 0 if the stage is done.
    pub(super) numbers: HashMap<Pattern, u16>,
    /// A way to show each pattern, in the order of their cases.
    examples: OnceLock<Vec<(usize, Fillings)>>,
    pub(super) sets: PieceSets,
}

/// A rotation and a U turn that may come before an algorithm, and one of the stage's offsets.
pub struct Opening {
    /// The rotation, as one of the engine's holds.
    pub hold: usize,
    pub offset: usize,
    /// Undoes all three.
    pub undone: Arrangement,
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
    /// They have no numbers yet.
    pub(super) fn new(
        model: &'static PuzzleModel,
        stages: &PuzzleStages,
        row: Option<&'static Row>,
        [start, goal]: [&Goal; 2],
    ) -> Self {
        let declared = row.map_or(&[][..], |row| row.offsets);
        let mut offsets: Vec<_> = declared.iter().map(|&it| terms::effect(model, it)).collect();
        offsets.extend(declared.is_empty().then_some(Arrangement::SOLVED));
        let undone: Vec<_> = offsets.iter().map(|offset| offset.inverse(model.engine)).collect();
        let holds = model.free_holds(row.map_or(Free::Usual, |row| row.free));
        // Where centres are fixed, a `y` does nothing to the last layer that U turns do not.
        let is_turn_enough = model.has_fixed_centres() && holds == model.spins;
        let mut turns = Vec::new();
        for &hold in holds.iter().take(if is_turn_enough { 1 } else { usize::MAX }) {
            turns.extend(model.top_turns.iter().map(|turn| model.rotations[hold].then(turn)));
        }
        let is_top_free =
            declared.is_empty() && model.top_turns.iter().all(|turn| start.holds(|at| turn[at]));
        let (mut closings, mut offset_turns, mut openings) = (Vec::new(), Vec::new(), Vec::new());
        for turn in turns {
            if row.is_some() || keeps_classes(model, goal, &turn) {
                closings.push(turn);
            }
            offset_turns.extend(undone.iter().map(|it| turn.then(it)).zip(0..));
        }
        for hold in holds {
            // Where any U turn keeps the start met, there is no need to try one.
            for turn in &model.top_turns[..if is_top_free { 1 } else { model.top_turns.len() }] {
                for (offset, undone) in undone.iter().enumerate() {
                    let undone = model.recolourings[hold].then(turn).then(undone);
                    openings.push(Opening { hold, offset, undone });
                }
            }
        }
        Self {
            model,
            start: start.clone(),
            goal: goal.clone(),
            patterns: Patterns::new(model, start, goal),
            closings,
            turns: offset_turns,
            openings,
            is_top_free,
            numbers: HashMap::new(),
            examples: OnceLock::new(),
            sets: PieceSets::new(
                model,
                stages,
                start,
                &offsets,
                row.map_or("", |row| row.start_words),
            ),
            offsets,
        }
    }

    /// Numbers the cases in the order of their least patterns, and gives the family of each.
    /// `None` if there are too many.
    pub(super) fn number(&mut self, has_families: bool) -> Option<Vec<Option<&'static str>>> {
        let most = (MOST_CASES + 1) * self.closings.len() * self.turns.len();
        let all = self.patterns.all(&self.start, &self.offsets, most)?;
        let (mut numbers, mut families) = (HashMap::with_capacity(all.len()), Vec::new());
        self.number_variants(&Arrangement::SOLVED, 0, &mut numbers);
        for (pattern, fillings) in all {
            if numbers.contains_key(&pattern) {
                continue;
            } else if families.len() == MOST_CASES {
                return None;
            }
            let state = self.patterns.arrangement(&fillings, &self.offsets);
            families.push(if has_families { family(self.model, &state) } else { None });
            self.number_variants(&state, families.len() as u16, &mut numbers);
        }
        self.numbers = numbers;
        Some(families)
    }

    /// Numbers the patterns of `state` with each closing and opening turn that keeps the start met.
    fn number_variants(
        &self,
        state: &Arrangement,
        number: u16,
        numbers: &mut HashMap<Pattern, u16>,
    ) {
        for closing in &self.closings {
            for (turn, offset) in &self.turns {
                let home = |at| closing[state[turn[at]]];
                if self.start.holds(home) {
                    numbers.insert(self.patterns.of(*offset, home), number);
                }
            }
        }
    }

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

    /// What a state meets, once its offset is undone.
    pub fn start(&self) -> &Goal {
        &self.start
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// For each offset, in each colouring that keeps the top, the position that it takes each
    /// sticker from.
    pub fn offset_sources(&self) -> Vec<Vec<Vec<u32>>> {
        let model = self.model;
        let forms = |offset: &Arrangement| {
            let sources = |&spin: &usize| {
                model.positions().map(|at| model.recolourings[spin][offset[at]].into()).collect()
            };
            model.spins.iter().map(sources).collect()
        };
        self.offsets.iter().map(forms).collect()
    }

    /// A state of one of the cases with these numbers. Each has the same chance.
    pub(super) fn draw(&self, numbers: &[usize], below: Below<'_>) -> Stickers {
        let examples = self.examples.get_or_init(|| {
            let all =
                self.patterns.all(&self.start, &self.offsets, usize::MAX / 4).unwrap_or_default();
            let mut all: Vec<_> =
                all.into_iter().map(|(pattern, it)| (self.numbers[&pattern].into(), it)).collect();
            all.order_by_key(|&(number, _)| number);
            all
        });
        let first = |number: usize| examples.partition_point(|example| example.0 < number);
        let wanted: Vec<usize> = numbers.iter().flat_map(|&it| first(it)..first(it + 1)).collect();
        let example =
            self.patterns.arrangement(&examples[wanted[below(wanted.len())]].1, &self.offsets);
        let ignored = Patterns::new(self.model, &self.goal, &self.goal);
        loop {
            let state = ignored.shuffled(&self.goal, below).then(&example);
            if state.is_reachable(self.model.engine) {
                return state.stickers(self.model.engine);
            }
        }
    }
}

/// Whether `turn` takes each class of `goal` to a whole class. If not, as for `f2l+UF`, the goal
/// is a different one after that turn.
fn keeps_classes(model: &PuzzleModel, goal: &Goal, turn: &Arrangement) -> bool {
    let mut images = [None; 256];
    model.positions().all(|at| {
        let image = goal.class(turn[at]);
        *images[usize::from(goal.class(at))].get_or_insert(image) == image
    })
}
