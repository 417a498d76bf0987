//! Cutting a solve where the cube meets each goal of a method.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::anatomy::{Anatomy, Arrangement};
use super::cases::{self, Solves};
use super::{Goal, Stage};
use crate::model::{Error, Move, Puzzle, Sequence};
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
struct Leg {
    name: &'static str,
    stage: &'static str,
    /// In how many of the side's colourings the stage's goal must be met.
    times: usize,
    is_top_free: bool,
}

const fn leg(name: &'static str) -> Leg {
    Leg { name, stage: name, times: 1, is_top_free: false }
}

const fn pair(name: &'static str, times: usize) -> Leg {
    Leg { stage: "xcross", times, ..leg(name) }
}

const CFOP: &[Leg] = &[
    leg("cross"),
    pair("pair 1", 1),
    pair("pair 2", 2),
    pair("pair 3", 3),
    pair("pair 4", 4),
    leg("oll"),
    leg("pll"),
];
const ROUX: &[Leg] = &[leg("fb"), leg("sb"), Leg { is_top_free: true, ..leg("cmll") }, leg("lse")];

/// A step that a solve finished.
pub struct Stretch {
    pub name: &'static str,
    pub moves: Range<usize>,
    /// The name of the case where it begins, or `skip`, if its stage has cases.
    pub case: Option<&'static str>,
}

/// The colours in which a solve may have been made, and where it has met each goal in them.
struct Side {
    paints: Vec<&'static Arrangement>,
    ends: Vec<usize>,
}

impl Method {
    pub(crate) const ALL: [Self; 2] = [Self::Cfop, Self::Roux];
    pub(crate) const PUZZLE: Puzzle = Puzzle::Cube(3);

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cfop => "cfop",
            Self::Roux => "roux",
        }
    }

    fn legs(self) -> &'static [Leg] {
        match self {
            Self::Cfop => CFOP,
            Self::Roux => ROUX,
        }
    }

    /// A cross has four slots to choose from, so its side is all the paints with one colour
    /// below. The holds of a cube are listed in such groups.
    fn sides(self, anatomy: &'static Anatomy) -> Vec<Side> {
        let paints = match self {
            Self::Cfop => anatomy.spins.len(),
            Self::Roux => 1,
        };
        let side = |paints: &'static [Arrangement]| Side {
            paints: paints.iter().collect(),
            ends: Vec::new(),
        };
        anatomy.paints.chunks(paints).map(side).collect()
    }

    /// The steps that `solution` finishes. Each ends with the first move that meets its goal.
    pub(super) fn cut(self, scrambled: &State, solution: &Sequence) -> Result<Vec<Stretch>, Error> {
        let (Model::Stickers(stickers), Self::PUZZLE) = (scrambled.model(), scrambled.puzzle())
        else {
            let (puzzle, other) = (Self::PUZZLE, scrambled.puzzle());
            return Err(Error::unsupported(format!(
                "{self} is a method for a {puzzle}, not a {other}"
            )));
        };
        solution.check_fits(Self::PUZZLE)?;
        let anatomy = Anatomy::of(Self::PUZZLE).expect("its pieces all differ");
        let (start, legs, moves) = (Arrangement::of(stickers), self.legs(), &solution.moves);
        let Side { paints, mut ends } = self.earliest_side(anatomy, start, moves);
        if ends.len() == legs.len() {
            ends[legs.len() - 1] = moves.len();
        }
        let begins = [0].into_iter().chain(ends.iter().copied());
        let stretch = |(leg, (begin, &end)): (&Leg, (usize, &usize))| {
            let state = start.after(anatomy.engine, &moves[..begin]);
            Stretch {
                name: leg.name,
                moves: begin..end,
                case: leg.case(anatomy, paints[0], &state),
            }
        };
        Ok(legs.iter().zip(begins.zip(&ends)).map(stretch).collect())
    }

    /// The side that finishes most steps, and of those the one whose steps end earliest in sum.
    fn earliest_side(
        self,
        anatomy: &'static Anatomy,
        mut state: Arrangement,
        moves: &[Move],
    ) -> Side {
        let goal = |leg: &Leg| Stage::own(Self::PUZZLE, leg.stage).goal().expect("it has stickers");
        let legs: Vec<_> = self.legs().iter().map(|leg| (leg, goal(leg))).collect();
        let mut sides = self.sides(anatomy);
        for made in 0..=moves.len() {
            state.execute(anatomy.engine, &moves[made.saturating_sub(1)..made]);
            for Side { paints, ends } in &mut sides {
                while legs
                    .get(ends.len())
                    .is_some_and(|&(leg, goal)| leg.is_done(anatomy, goal, paints, &state))
                {
                    ends.push(made);
                }
            }
            // One side is solved only when all are.
            if sides[0].ends.len() == legs.len() {
                break;
            }
        }
        let lateness =
            |side: &Side| (legs.len() - side.ends.len(), side.ends.iter().sum::<usize>());
        sides.into_iter().min_by_key(lateness).expect("a cube has sides")
    }
}

impl Leg {
    fn is_done(
        &self,
        anatomy: &Anatomy,
        goal: &Goal,
        paints: &[&Arrangement],
        state: &Arrangement,
    ) -> bool {
        let turns =
            &anatomy.top_turns[..if self.is_top_free { anatomy.top_turns.len() } else { 1 }];
        let is_met = |paint: &&&Arrangement| {
            anatomy.rotations.iter().any(|rotation| {
                turns.iter().any(|turn| goal.holds(|at| paint[state[rotation[turn[at]]]]))
            })
        };
        paints.iter().filter(is_met).nth(self.times - 1).is_some()
    }

    fn case(
        &self,
        anatomy: &Anatomy,
        paint: &Arrangement,
        state: &Arrangement,
    ) -> Option<&'static str> {
        let cases = Stage::own(Method::PUZZLE, self.stage).cases().ok()?;
        let mut rotations = anatomy.rotations.iter();
        match rotations.find_map(|rotation| cases.of_homes(|at| paint[state[rotation[at]]]))? {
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
