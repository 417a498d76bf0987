//! Deriving the cases of a stage on a puzzle with stickers.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::Below;
use super::breakage::PieceSets;
use super::patterns::{Fillings, Pattern, Patterns};
use super::recognise::Opening;
use crate::model::Ordered;
use crate::stage::goal::Goal;
use crate::stage::model::{Arrangement, PuzzleModel};
use crate::stage::table::{Declaration, Free, PuzzleStages};
use crate::stage::terms;
use crate::state::Stickers;

pub const MOST_CASES: usize = 10_000;

pub struct StickerCases {
    pub(in crate::stage) model: &'static PuzzleModel,
    pub(super) start: Goal,
    pub(super) goal: Goal,
    /// What is made on a state that meets `start`, for each way to begin the stage. Most stages have
    /// one, which does nothing.
    pub(super) offsets: Vec<Arrangement>,
    pub(super) patterns: Patterns,
    /// The turns after an algorithm that take a case to itself, as seen from its start.
    pub(in crate::stage) closings: Vec<Arrangement>,
    /// The turns before it that may do so, each with an offset undone, and which that is.
    turns: Vec<(Arrangement, usize)>,
    pub(super) openings: Vec<Opening>,
    /// Whether a U turn keeps the start met.
    pub(super) is_top_free: bool,
    /// The number of each pattern's case; 0 if the stage is done.
    pub(super) numbers: HashMap<Pattern, u16>,
    /// A way to show each pattern, in the order of their cases.
    examples: OnceLock<Vec<(usize, Fillings)>>,
    pub(super) sets: PieceSets,
}

impl StickerCases {
    /// They have no numbers yet.
    pub(super) fn new(
        model: &'static PuzzleModel,
        stages: &PuzzleStages,
        row: Option<&'static Declaration>,
        [start, goal]: [&Goal; 2],
    ) -> Self {
        let declared = row.map_or(&[][..], |row| row.offsets);
        let mut offsets: Vec<_> = declared.iter().map(|&it| terms::effect(model, it)).collect();
        offsets.extend(declared.is_empty().then_some(Arrangement::SOLVED));
        let undone: Vec<_> = offsets.iter().map(|offset| offset.inverse(model.engine)).collect();
        let holds = model.free_holds(row.map_or(Free::Usual, |row| row.free));
        // Where centres are fixed, a `y` does nothing to the last layer that U turns do not.
        let is_turn_enough = model.has_fixed_centres() && holds == model.spins;
        let rotations = holds.iter().take(if is_turn_enough { 1 } else { usize::MAX });
        let turns: Vec<_> = rotations
            .flat_map(|&hold| {
                model.top_turns.iter().map(move |turn| model.rotations[hold].then(turn))
            })
            .collect();
        let is_top_free =
            declared.is_empty() && model.top_turns.iter().all(|turn| start.holds(|at| turn[at]));
        let is_closing = |turn: &Arrangement| row.is_some() || keeps_classes(model, goal, turn);
        Self {
            model,
            start: start.clone(),
            goal: goal.clone(),
            patterns: Patterns::new(model, start, goal),
            closings: turns.iter().copied().filter(is_closing).collect(),
            turns: turns
                .iter()
                .flat_map(|turn| undone.iter().map(|it| turn.then(it)).zip(0..))
                .collect(),
            openings: Opening::all(model, &holds, is_top_free, &undone),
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

    /// Numbers the cases in the order of their least patterns, and tells `found` a state of each.
    /// `None` if there are too many.
    pub(super) fn number(&mut self, mut found: impl FnMut(&Arrangement)) -> Option<()> {
        let most = (MOST_CASES + 1) * self.closings.len() * self.turns.len();
        let all = self.patterns.all(&self.start, &self.offsets, most)?;
        let (mut numbers, mut count) = (HashMap::with_capacity(all.len()), 0);
        numbers.extend(self.variants(&Arrangement::SOLVED).map(|pattern| (pattern, 0)));
        for (pattern, fillings) in all {
            if !numbers.contains_key(&pattern) {
                count = Some(count + 1).filter(|&count| count <= MOST_CASES)?;
                let state = self.patterns.arrangement(&fillings, &self.offsets);
                numbers.extend(self.variants(&state).map(|pattern| (pattern, count as u16)));
                found(&state);
            }
        }
        self.numbers = numbers;
        Some(())
    }

    /// The patterns of `state` with each closing and opening turn that keeps the start met.
    fn variants(&self, state: &Arrangement) -> impl Iterator<Item = Pattern> {
        self.closings.iter().flat_map(move |closing| {
            self.turns.iter().filter_map(move |(turn, offset)| {
                let home = |at| closing[state[turn[at]]];
                self.start.holds(home).then(|| self.patterns.of(*offset, home))
            })
        })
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
