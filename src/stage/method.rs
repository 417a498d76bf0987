//! Cutting a solve where the cube meets each goal of a method.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::cases::{self, Solves};
use super::model::{Arrangement, PuzzleModel};
use super::{Goal, Stage};
use crate::model::{Error, Face, Move, Puzzle, Sequence};
use crate::state::{Model, State};

/// A way to solve a 3x3x3, as a list of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// `cross`, `pair 1` to `pair 4`, `oll` and `pll`.
    Cfop,
    /// `fb`, `sb`, `cmll` and `lse`.
    Roux,
}

/// A step of a method.
struct Step {
    name: &'static str,
    stage: &'static str,
    /// In how many of the side's colourings the stage's goal must be met.
    times: usize,
    is_top_free: bool,
}

const fn step(name: &'static str) -> Step {
    Step { name, stage: name, times: 1, is_top_free: false }
}

const fn pair(name: &'static str, times: usize) -> Step {
    Step { stage: "xcross", times, ..step(name) }
}

const CFOP: &[Step] = &[
    step("cross"),
    pair("pair 1", 1),
    pair("pair 2", 2),
    pair("pair 3", 3),
    pair("pair 4", 4),
    step("oll"),
    step("pll"),
];
const ROUX: &[Step] =
    &[step("fb"), step("sb"), Step { is_top_free: true, ..step("cmll") }, step("lse")];

/// A step that a solve finished.
pub struct Cut {
    pub name: &'static str,
    pub moves: Range<usize>,
    /// The name of the case where it begins, or `skip`, if its stage has cases.
    pub case: Option<&'static str>,
    /// Where the last layer is when it begins. `None` for the first step, which decides that.
    pub top: Option<Face>,
}

/// The colours in which a solve may have been made, and where it has met each goal in them.
struct Side {
    /// Indexes into the model's recolourings.
    recolourings: Range<usize>,
    ends: Vec<usize>,
}

impl Method {
    pub(crate) const ALL: [Self; 2] = [Self::Cfop, Self::Roux];
    pub(crate) const PUZZLE: Puzzle = Puzzle::Cube(3);

    /// The stage of its cases, unless those are the puzzle's usual ones.
    pub(crate) fn stage_with_cases(self) -> Option<&'static str> {
        (self == Self::Roux).then_some("cmll")
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cfop => "cfop",
            Self::Roux => "roux",
        }
    }

    fn steps(self) -> &'static [Step] {
        match self {
            Self::Cfop => CFOP,
            Self::Roux => ROUX,
        }
    }

    /// The steps that `solution` finishes. Each ends with the first move that meets its goal.
    pub(super) fn cut(self, scrambled: &State, solution: &Sequence) -> Result<Vec<Cut>, Error> {
        let (Model::Stickers(stickers), Self::PUZZLE) = (scrambled.model(), scrambled.puzzle())
        else {
            let (puzzle, other) = (Self::PUZZLE, scrambled.puzzle());
            return Err(Error::unsupported(format!(
                "{self} is a method for a {puzzle}, not a {other}"
            )));
        };
        solution.check_fits(Self::PUZZLE)?;
        let model = PuzzleModel::of(Self::PUZZLE).expect("its pieces all differ");
        let (start, steps, moves) = (Arrangement::of(stickers), self.steps(), &solution.moves);
        let Side { recolourings, mut ends } = self.earliest_side(model, start, moves);
        if ends.len() == steps.len() {
            ends[steps.len() - 1] = moves.len();
        }
        let (recolouring, first_goal) = (&model.recolourings[recolourings.start], steps[0].goal());
        let (mut state, mut begin) = (start, 0);
        let cut = |(index, (step, end)): (usize, (&Step, usize))| {
            let is_upright =
                |rotation: &Arrangement| first_goal.holds(|at| recolouring[state[rotation[at]]]);
            let hold = model.rotations.iter().position(is_upright).filter(|_| index > 0);
            let top = hold.map(|hold| Face::ALL[model.engine.holds()[hold].faces[0]]);
            let case = step.case(model, recolouring, &state);
            let own = std::mem::replace(&mut begin, end)..end;
            state.execute(model.engine, &moves[own.clone()]);
            Cut { name: step.name, moves: own, case, top }
        };
        Ok(steps.iter().zip(ends).enumerate().map(cut).collect())
    }

    /// The side that finishes most steps, and of those the one whose steps end earliest in sum.
    fn earliest_side(self, model: &PuzzleModel, mut state: Arrangement, moves: &[Move]) -> Side {
        let steps: Vec<_> = self.steps().iter().map(|step| (step, step.goal())).collect();
        // A cross has four slots to choose from, so its side is all the recolourings with one colour
        // below. The holds of a cube are listed in such groups.
        let size = if self == Self::Cfop { model.spins.len() } else { 1 };
        let side = |first: usize| Side { recolourings: first..first + size, ends: Vec::new() };
        let mut sides: Vec<Side> = (0..model.recolourings.len()).step_by(size).map(side).collect();
        // Every goal includes the first, so only the few holds and recolourings that meet it are tried.
        let mut begun: Vec<(usize, &Arrangement)> = Vec::new();
        for made in 0..=moves.len() {
            state.execute(model.engine, &moves[made.saturating_sub(1)..made]);
            begun.clear();
            for rotation in &model.rotations {
                let recolourings = steps[0].1.recolourings(|at| state[rotation[at]]);
                begun.extend(recolourings.map(|recolouring| (recolouring, rotation)));
            }
            for &(recolouring, _) in &begun {
                let Side { recolourings, ends } = &mut sides[recolouring / size];
                while let Some(&(step, goal)) = steps.get(ends.len()) {
                    let own =
                        begun.iter().filter(|(recolouring, _)| recolourings.contains(recolouring));
                    let mut met = own.filter(|&&(recolouring, rotation)| {
                        step.is_met(model, goal, |at| {
                            model.recolourings[recolouring][state[rotation[at]]]
                        })
                    });
                    if met.nth(step.times - 1).is_none() {
                        break;
                    }
                    ends.push(made);
                }
            }
            // One side is solved only when all are.
            if sides[0].ends.len() == steps.len() {
                break;
            }
        }
        let lateness =
            |side: &Side| (steps.len() - side.ends.len(), side.ends.iter().sum::<usize>());
        sides.into_iter().min_by_key(lateness).expect("a cube has sides")
    }
}

impl Step {
    fn goal(&self) -> &'static Goal {
        Stage::own(Method::PUZZLE, self.stage).goal().expect("it has stickers")
    }

    /// Whether the state that has the sticker `home(at)` at each position meets the `goal`.
    fn is_met(&self, model: &PuzzleModel, goal: &Goal, home: impl Fn(u8) -> u8) -> bool {
        let turns = if self.is_top_free { &model.top_turns } else { &model.top_turns[..1] };
        turns.iter().any(|turn| goal.holds(|at| home(turn[at])))
    }

    fn case(
        &self,
        model: &PuzzleModel,
        recolouring: &Arrangement,
        state: &Arrangement,
    ) -> Option<&'static str> {
        let cases = Stage::own(Method::PUZZLE, self.stage).cases().ok()?;
        let mut rotations = model.rotations.iter();
        match rotations
            .find_map(|rotation| cases.of_homes(|at| recolouring[state[rotation[at]]]))?
        {
            Solves::Case(case) => Some(case.name()),
            Solves::Skip => Some(cases::SKIP),
            Solves::Nothing(_) => None,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found =
            Self::ALL.into_iter().find(|method| method.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| Error::unsupported("unknown method; use cfop or roux"))
    }
}
