//! The cases of a stage: the states that meet its start, less what its goal ignores and less the
//! turns before and after.

mod breakage;
mod customary;
mod patterns;
mod square1;
mod stickers;

pub use breakage::Breakage;
use customary::Customary;
pub use customary::FAMILIES;
pub use square1::Square1Cases;
pub use stickers::StickerCases;

use super::model::{Arrangement, PuzzleModel};
use super::table::{self, CaseRule, Free};
use super::terms::own_moves;
use super::{Square1Goal, Stage};
use crate::model::{Error, Puzzle, Sequence};
use crate::state::{Model, Square1, State};

/// Gives a random number below its argument.
pub type Below<'a> = &'a mut dyn FnMut(usize) -> usize;

/// What stands for the name of a case when the stage is done already.
pub const SKIP: &str = "skip";

pub struct Cases {
    stage: String,
    puzzle: Puzzle,
    pub(super) kind: CaseKind,
    cases: Vec<Case>,
    customary: Option<Customary>,
}

pub(super) enum CaseKind {
    Stickers(Box<StickerCases>),
    Square1(Square1Cases),
}

/// What an algorithm of a stage solves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    number: usize,
    name: String,
    family: Option<&'static str>,
}

impl Case {
    /// `OLL 27`, `T perm`, `zbll-123`. It never changes.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One of [`FAMILIES`], if its stage has them.
    pub fn family(&self) -> Option<&'static str> {
        self.family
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
        let (name, puzzle, row) = (stage.name(), stage.puzzle(), stage.0.row);
        let (kind, families) = match stage.square1_goal() {
            Some(goal) => {
                let start = row.and_then(|row| Square1Goal::new(row.start));
                let cases = Square1Cases::new(start, goal, stage.free() == Free::Exchange);
                let families = vec![None; cases.count()];
                (CaseKind::Square1(cases), families)
            }
            None => {
                let mut cases =
                    on_stickers(stage, rule).map_err(|reason| no_cases(stage, reason))?;
                let families = cases
                    .number(row.is_some_and(|row| row.has_families))
                    .ok_or_else(|| no_cases(stage, "there would be more than 10,000"))?;
                (CaseKind::Stickers(cases), families)
            }
        };
        let prefix = if row.is_some() { name } else { "case" };
        let case = |(number, family)| Case { number, name: format!("{prefix}-{number}"), family };
        let (cases, customary) =
            ((1..).zip(families).map(case).collect(), Customary::of(puzzle, name));
        let mut cases = Self { stage: name.to_owned(), puzzle, kind, cases, customary };
        cases.renumber();
        Ok(cases)
    }

    /// Puts the cases in the customary order, and names them so, if there is one.
    fn renumber(&mut self) {
        let (Some(customary), CaseKind::Stickers(stickers)) = (self.customary, &mut self.kind)
        else {
            return;
        };
        let mut renumbered = vec![0; self.cases.len() + 1];
        for (case, (name, algorithm)) in self.cases.iter_mut().zip(customary.names()) {
            let state = Arrangement::solved_by(
                stickers.model.engine,
                &own_moves(algorithm, self.puzzle).moves,
            );
            let number =
                stickers.number_of(&state).expect("each customary algorithm solves a case");
            (case.name, renumbered[number]) = (name, case.number as u16);
        }
        stickers.numbers.values_mut().for_each(|number| *number = renumbered[usize::from(*number)]);
    }

    /// The name of the stage that they belong to.
    pub fn stage(&self) -> &str {
        &self.stage
    }

    /// `None` on a Square-1.
    pub fn on_stickers(&self) -> Option<&StickerCases> {
        if let CaseKind::Stickers(cases) = &self.kind { Some(cases) } else { None }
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

    /// The case that `name` means, or else those of the family that it means.
    pub fn called(&self, name: &str) -> Vec<&Case> {
        let is_member =
            |case: &&Case| case.family.is_some_and(|family| family.eq_ignore_ascii_case(name));
        self.named(name)
            .map_or_else(|| self.cases.iter().filter(is_member).collect(), |case| vec![case])
    }

    /// Like [`Self::named`], but a customary name may have a remark or a number after it.
    pub fn labelled(&self, label: &str) -> Option<&Case> {
        self.named(label).or_else(|| {
            self.customary?;
            self.named(customary::without_remark(label)?)
        })
    }

    /// The case of a state, in any colours; `None` if it does not meet the start.
    pub fn of_state(&self, state: &State) -> Option<Solves<'_>> {
        self.recognise(&match state.model() {
            Model::Stickers(stickers) => Undone::Stickers(Arrangement::of(stickers)),
            Model::Square1(square1) => Undone::Square1(*square1),
            Model::Clock(_) => return None,
        })
    }

    /// The case of a state as it is held, in the standard colours.
    pub(super) fn of_homes(&self, home: impl Fn(u8) -> u8) -> Option<Solves<'_>> {
        Some(self.numbered(self.on_stickers()?.number_as_held(home)?))
    }

    /// The case of `algorithm`, or what it breaks. An error means that it is for another puzzle.
    pub fn solved_by(&self, algorithm: &Sequence) -> Result<Solves<'_>, Error> {
        let state = self.undone(algorithm)?;
        Ok(self.recognise(&state).unwrap_or_else(|| Solves::Nothing(self.breakage(&state))))
    }

    pub(super) fn undone(&self, algorithm: &Sequence) -> Result<Undone, Error> {
        algorithm.check_fits(self.puzzle)?;
        Ok(match &self.kind {
            CaseKind::Stickers(cases) => {
                Undone::Stickers(Arrangement::solved_by(cases.model.engine, &algorithm.moves))
            }
            CaseKind::Square1(cases) => {
                cases.undone(algorithm).map_or(Undone::Blocked, Undone::Square1)
            }
        })
    }

    /// The case of the algorithm that solves `state`.
    pub(super) fn recognise(&self, state: &Undone) -> Option<Solves<'_>> {
        let number = match (&self.kind, state) {
            (CaseKind::Stickers(cases), Undone::Stickers(state)) => cases.number_of(state),
            (CaseKind::Square1(cases), Undone::Square1(state)) => cases.number_of(state),
            _ => None,
        };
        Some(self.numbered(number?))
    }

    /// What the algorithm that solves `state`, which is of no case, does wrong.
    pub(super) fn breakage(&self, state: &Undone) -> Breakage<'_> {
        match (&self.kind, state) {
            (CaseKind::Stickers(cases), Undone::Stickers(state)) => cases.breakage(state),
            (_, Undone::Square1(state)) => Breakage::Words(Square1Cases::reason(Some(state))),
            _ => Breakage::Words(Square1Cases::reason(None)),
        }
    }

    /// A state of one of the cases with these numbers, which are sorted. Each has the same chance.
    pub fn draw(&self, numbers: &[usize], below: Below<'_>) -> State {
        State::from_model(match &self.kind {
            CaseKind::Stickers(cases) => Model::Stickers(cases.draw(numbers, below)),
            CaseKind::Square1(cases) => Model::Square1(cases.draw(numbers, below)),
        })
    }

    fn numbered(&self, number: usize) -> Solves<'_> {
        number.checked_sub(1).map_or(Solves::Skip, |index| Solves::Case(&self.cases[index]))
    }
}

/// The state that an algorithm takes to the solved one.
#[expect(clippy::large_enum_variant, reason = "a box would cost an allocation for each line")]
pub(super) enum Undone {
    Stickers(Arrangement),
    Square1(Square1),
    /// There is none, since a slice would cut a corner.
    Blocked,
}

/// The error says why there are no cases.
fn on_stickers(stage: &Stage, rule: CaseRule) -> Result<Box<StickerCases>, &'static str> {
    let (Some(start), Some(goal), Some(model), Some(stages)) =
        (stage.start(), stage.goal(), PuzzleModel::of(stage.puzzle()), table::of(stage.puzzle()))
    else {
        return Err("it starts from any state");
    };
    if rule != CaseRule::Always && stages.last_slot.is_empty() {
        return Err("on this puzzle only named stages have any");
    }
    let unsolved = model.set(&|piece| !start.solves(piece));
    if rule != CaseRule::Always && unsolved & !model.top & !model.set_of(stages.last_slot) != 0 {
        return Err("its start leaves more than the last layer and slot unsolved");
    }
    if goal.needs_half_turns() && !goal.is_solved() {
        return Err("its goal is more than a set of pieces");
    }
    Ok(Box::new(StickerCases::new(model, stages, stage.0.row, [start, goal])))
}

fn no_cases(stage: &Stage, reason: &str) -> Error {
    let puzzle = stage.puzzle();
    let error =
        Error::unsupported(format!("the stage {stage} of a {puzzle} has no cases: {reason}"));
    let counted = table::rows(puzzle).iter().filter(|row| row.cases == CaseRule::Always);
    let mut names = counted.map(|row| row.name).collect::<Vec<_>>().join(", ");
    if names.is_empty() {
        return error;
    }
    for (index, other) in stage.other_puzzles_with_cases().iter().enumerate() {
        names += &if index == 0 {
            format!("; so has {stage} with -p {other}")
        } else {
            format!(" or -p {other}")
        };
    }
    error.with_hint(format!("these have cases: {names}"))
}
