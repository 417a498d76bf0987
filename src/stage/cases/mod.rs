//! The cases of a stage: the states that meet its start, less what its goal ignores and less the
//! turns before and after.

mod breakage;
mod customary;
mod patterns;
mod recognise;

use std::collections::HashMap;

pub use breakage::Breakage;
use breakage::PieceSets;
use customary::Customary;
use patterns::{Pattern, Patterns};
use recognise::Opening;

use super::Stage;
use super::anatomy::{Anatomy, Arrangement};
use super::goal::Goal;
use super::table::{self, CaseRule};
use crate::model::{Error, Sequence};
use crate::notation::Notation;
use crate::state::Stickers;

const MOST_CASES: usize = 10_000;

/// What stands for the name of a case when the stage is done already.
pub const SKIP: &str = "skip";

pub struct Cases {
    stage: String,
    pub(super) anatomy: &'static Anatomy,
    start: Goal,
    goal: Goal,
    patterns: Patterns,
    /// The turns after an algorithm that take a case to itself, as seen from its start.
    pub(super) closings: Vec<Arrangement>,
    /// The turns before it that may do so.
    turns: Vec<Arrangement>,
    openings: Vec<Opening>,
    /// Whether a U turn keeps the start met.
    is_top_free: bool,
    /// The number of each pattern's case; 0 if the stage is done.
    numbers: HashMap<Pattern, u16>,
    cases: Vec<Case>,
    customary: Option<Customary>,
    sets: PieceSets,
}

/// What an algorithm of a stage solves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    number: usize,
    name: String,
}

impl Case {
    /// `OLL 27`, `T perm`, `zbll-123`. It never changes.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its place among the cases of its stage, from 1.
    pub fn number(&self) -> usize {
        self.number
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Solves<'a> {
    Case(&'a Case),
    /// The stage is done already.
    Skip,
    Nothing(Breakage<'a>),
}

impl<'a> Solves<'a> {
    pub fn case(&self) -> Option<&'a Case> {
        if let Self::Case(case) = self { Some(case) } else { None }
    }
}

impl Cases {
    pub(super) fn new(stage: &Stage, rule: CaseRule) -> Result<Self, Error> {
        let (name, puzzle) = (stage.name(), stage.puzzle());
        let refusal = |reason: &str| no_cases(stage, reason);
        let (Some(start), Some(goal)) = (stage.start(), stage.goal()) else {
            return Err(refusal("it starts from any state"));
        };
        let (Some(anatomy), Some(repertoire)) = (Anatomy::of(puzzle), table::repertoire(puzzle))
        else {
            return Err(refusal(&format!("a {puzzle} has no last layer")));
        };
        let slot = anatomy.set_of(repertoire.last_slot);
        let leaves_little = anatomy.pieces.iter().enumerate().all(|(index, (_, piece))| {
            start.solves(piece) || Anatomy::is_on_top(piece) || slot >> index & 1 == 1
        });
        if !leaves_little && rule != CaseRule::Always {
            return Err(refusal("its start leaves more than the last layer and slot unsolved"));
        }
        if goal.needs_half_turns() && !goal.is_solved() {
            return Err(refusal("its goal is more than a set of pieces"));
        }
        let turns = free_turns(anatomy);
        let is_top_free = start.holds(|at| anatomy.top_turns[1][at]);
        let mut cases = Self {
            stage: name.to_owned(),
            anatomy,
            start: start.clone(),
            goal: goal.clone(),
            patterns: Patterns::new(anatomy, start, goal),
            closings: turns
                .iter()
                .copied()
                .filter(|turn| keeps_classes(anatomy, goal, turn))
                .collect(),
            turns,
            openings: Opening::all(anatomy, is_top_free),
            is_top_free,
            numbers: HashMap::new(),
            cases: Vec::new(),
            customary: Customary::of(puzzle, name),
            sets: PieceSets::new(anatomy, repertoire, start),
        };
        let count = cases.number().ok_or_else(|| refusal("there would be more than 10,000"))?;
        let prefix = if stage.words().is_some() { name } else { "case" };
        let names = match cases.customary {
            Some(customary) => cases.renumber(customary, count)?,
            None => (1..=count).map(|number| format!("{prefix}-{number}")).collect(),
        };
        cases.cases = (1..).zip(names).map(|(number, name)| Case { number, name }).collect();
        Ok(cases)
    }

    /// Numbers the cases in the order of their least patterns, and counts them. `None` if there
    /// are too many.
    fn number(&mut self) -> Option<usize> {
        let most = (MOST_CASES + 1) * self.closings.len() * self.turns.len();
        let all = self.patterns.all(&self.start, most)?;
        let (mut numbers, mut count) = (HashMap::with_capacity(all.len()), 0);
        numbers.extend(self.variants(&Arrangement::SOLVED).map(|pattern| (pattern, 0)));
        for (pattern, fillings) in all {
            if !numbers.contains_key(&pattern) {
                count = Some(count + 1).filter(|&count| count <= MOST_CASES)?;
                let state = self.patterns.arrangement(fillings);
                numbers.extend(self.variants(&state).map(|pattern| (pattern, count as u16)));
            }
        }
        self.numbers = numbers;
        Some(count)
    }

    /// Puts the cases in the customary order, and returns their names.
    fn renumber(&mut self, customary: Customary, count: usize) -> Result<Vec<String>, Error> {
        let (mut names, mut renumbered) = (Vec::new(), vec![0; count + 1]);
        for (name, algorithm) in customary.names() {
            let state = self.undone(&Sequence::parse(algorithm, Notation::Sign)?)?;
            let number = self.number_of(&state).expect("each customary algorithm solves a case");
            names.push(name);
            renumbered[number] = names.len() as u16;
        }
        self.numbers.values_mut().for_each(|number| *number = renumbered[usize::from(*number)]);
        Ok(names)
    }

    /// The patterns of `state` with each closing and opening turn that keeps the start met.
    fn variants(&self, state: &Arrangement) -> impl Iterator<Item = Pattern> {
        self.closings.iter().flat_map(move |closing| {
            self.turns.iter().filter_map(move |turn| {
                let home = |at| closing[state[turn[at]]];
                self.start.holds(home).then(|| self.patterns.of(home))
            })
        })
    }

    /// The name of the stage that they belong to.
    pub fn stage(&self) -> &str {
        &self.stage
    }

    pub fn start(&self) -> &Goal {
        &self.start
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// In the order of their numbers. The state that is done already is no case.
    pub fn all(&self) -> &[Case] {
        &self.cases
    }

    /// The case that `label` means. Only the customary names may be spelt loosely.
    pub fn named(&self, label: &str) -> Option<&Case> {
        if let Some(customary) = self.customary {
            return self.cases.get(customary.index(label)?);
        }
        let number: usize = label.rsplit_once('-')?.1.parse().ok()?;
        self.cases.get(number.checked_sub(1)?).filter(|case| case.name == label)
    }

    /// Like [`Self::named`], but a customary name may have a remark or a number after it.
    pub fn labelled(&self, label: &str) -> Option<&Case> {
        self.named(label).or_else(|| {
            self.customary?;
            self.named(customary::without_remark(label)?)
        })
    }

    /// The case of a state as it is held, in the standard colours; `None` if it does not meet
    /// the start.
    pub fn of_state(&self, state: &Stickers) -> Option<Solves<'_>> {
        let state = Arrangement::of(state);
        self.of_homes(|at| state[at])
    }

    pub(super) fn of_homes(&self, home: impl Fn(u8) -> u8) -> Option<Solves<'_>> {
        let number =
            self.start.holds(&home).then(|| self.numbers.get(&self.patterns.of(&home)))??;
        Some(self.numbered((*number).into()))
    }

    fn numbered(&self, number: usize) -> Solves<'_> {
        number.checked_sub(1).map_or(Solves::Skip, |index| Solves::Case(&self.cases[index]))
    }
}

/// The turns that can lead from one state of a case to another. Where there are centres, a `y`
/// does nothing to the last layer that U turns do not.
fn free_turns(anatomy: &Anatomy) -> Vec<Arrangement> {
    let spins = anatomy.spins.iter().take(if anatomy.has_centres() { 1 } else { usize::MAX });
    spins
        .flat_map(|&spin| {
            anatomy.top_turns.iter().map(move |turn| anatomy.rotations[spin].then(turn))
        })
        .collect()
}

/// Whether `turn` takes each class of `goal` to a whole class. If not, as for `f2l+UF`, the goal
/// is a different one after that turn.
fn keeps_classes(anatomy: &Anatomy, goal: &Goal, turn: &Arrangement) -> bool {
    let mut images = [None; 256];
    anatomy.positions().all(|at| {
        let image = goal.class(turn[at]);
        *images[usize::from(goal.class(at))].get_or_insert(image) == image
    })
}

fn no_cases(stage: &Stage, reason: &str) -> Error {
    let puzzle = stage.puzzle();
    let error =
        Error::unsupported(format!("the stage {stage} of a {puzzle} has no cases: {reason}"));
    let counted = table::rows(puzzle).iter().filter(|row| row.cases == CaseRule::Always);
    match counted.map(|row| row.name).collect::<Vec<_>>() {
        names if names.is_empty() => error,
        names => error.with_hint(format!("these have cases: {}", names.join(", "))),
    }
}
