//! Goals, stages and cases.
//!
//! A [`Goal`] is a class for each sticker. A [`Stage`] leads from one goal to another, and its
//! [`Cases`] are derived from the two. The named stages are the data of [`table`].

mod auf;
mod cases;
mod catalogue;
mod goal;
mod method;
mod model;
mod setting;
mod square1;
mod steps;
mod table;
mod terms;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

pub use auf::Auf;
pub use cases::{Case, Cases, FAMILIES, SKIP, Solves};
pub use catalogue::{Catalogue, Naming};
pub use goal::Goal;
pub use method::Method;
use model::PuzzleModel;
pub use setting::{Setting, Shown, ShownStickers};
pub use square1::{Demand, Layers, Square1Goal, piece_number};
pub use steps::{SolveStep, steps_by_line, steps_by_method};
use table::{CaseRule, Free, Row, Term};
use terms::Conditions;

use crate::model::{Error, Move, Puzzle};
use crate::state::{Model, Piece, State};

/// A step of a solve, such as `cross` or `oll`: it leads from one goal, its start, to another.
///
/// The first layer is D, the last layer is U, and the last slot is FR. Cloning is cheap.
///
/// ```
/// use cubenote::{Notation, Puzzle, Sequence, Stage, State};
///
/// let mut cube = State::solved(Puzzle::cube(3)?);
/// cube.apply(&Sequence::parse("R U R'", Notation::Sign)?)?;
/// assert!(Stage::parse("cross", cube.puzzle())?.is_met(&cube));
/// assert!(!Stage::parse("f2l", cube.puzzle())?.is_met(&cube));
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone)]
pub struct Stage(Arc<Goals>);

struct Goals {
    name: String,
    puzzle: Puzzle,
    /// `None` for a stage that a user wrote.
    row: Option<&'static Row>,
    start: Option<Goal>,
    /// It includes the start. `None` on a puzzle without stickers.
    goal: Option<Goal>,
    /// On a Square-1, unless the stage is `solved`.
    square1_goal: Option<Square1Goal>,
    cases: OnceLock<Result<Cases, Error>>,
}

impl Stage {
    /// Reads a name in any letter case, or `[START..]GOAL`, where each is lowercase names and
    /// pieces in capitals joined by `+`: `eo+DF+DB`, `f2l+eo..edges`.
    ///
    /// # Errors
    ///
    /// If the puzzle has no such stage or piece.
    pub fn parse(text: &str, puzzle: Puzzle) -> Result<Self, Error> {
        let (text, puzzle) = (text.trim(), puzzle.sized());
        if let Some(row) = table::find(puzzle, &text.to_lowercase()) {
            return Ok(Self::named(puzzle, row).clone());
        }
        let model = PuzzleModel::of(puzzle).ok_or_else(|| terms::unknown(text, puzzle))?;
        let mut conditions = Conditions::new(model);
        let (start, goal) =
            text.split_once("..").map_or((None, text), |(start, goal)| (Some(start), goal));
        if let Some(start) = start {
            conditions.add_text(start)?;
        }
        let start = conditions.goal();
        conditions.add_text(goal)?;
        Ok(Self::new(text, puzzle, None, start, conditions.goal()))
    }

    /// As [`Self::parse`], on the first puzzle that has the stage, of those that `given` leaves open.
    pub(crate) fn parse_for_any(text: &str, given: Option<Puzzle>) -> Result<Self, Error> {
        Self::parse(text, given.unwrap_or(Puzzle::OpenCube)).or_else(|error| {
            let is_open =
                |puzzle: &Puzzle| given.is_none_or(|it| it.agreed_with(*puzzle).is_some());
            Self::puzzles()
                .filter(is_open)
                .find_map(|puzzle| Self::parse(text, puzzle).ok())
                .ok_or(error)
        })
    }

    /// The stage that every puzzle has: from any state to the solved one.
    pub fn solved(puzzle: Puzzle) -> Self {
        Self::own(puzzle.sized(), "solved").clone()
    }

    /// The named stages of `puzzle`.
    pub fn all(puzzle: Puzzle) -> Vec<Self> {
        let puzzle = puzzle.sized();
        (0..table::rows(puzzle).len()).map(|row| Self::named(puzzle, row).clone()).collect()
    }

    /// The puzzles that have more stages than `solved`, the usual one first.
    pub(crate) fn puzzles() -> impl Iterator<Item = Puzzle> {
        table::PUZZLES.iter().map(|stages| stages.puzzle)
    }

    /// A stage whose name is in our own text.
    fn own(puzzle: Puzzle, name: &str) -> &'static Self {
        Self::named(puzzle, table::find(puzzle, name).expect("the table has this row"))
    }

    /// Each is built once, and so are its cases.
    fn named(puzzle: Puzzle, row: usize) -> &'static Self {
        static STAGES: [OnceLock<Vec<OnceLock<Stage>>>; Puzzle::COUNT] =
            [const { OnceLock::new() }; Puzzle::COUNT];
        let rows = table::rows(puzzle);
        let stages = STAGES[puzzle.index()].get_or_init(|| vec![OnceLock::new(); rows.len()]);
        stages[row].get_or_init(|| Self::of_row(puzzle, &rows[row]))
    }

    fn of_row(puzzle: Puzzle, row: &'static Row) -> Self {
        let Some(model) = PuzzleModel::of(puzzle) else {
            let goal = puzzle.has_stickers().then(|| Goal::solved(puzzle));
            return Self::new(row.name, puzzle, Some(row), None, goal);
        };
        let mut conditions = Conditions::new(model);
        conditions.add_terms(row.start);
        let start = conditions.goal();
        conditions.add_terms(row.goal);
        Self::new(row.name, puzzle, Some(row), start, conditions.goal())
    }

    fn new(
        name: &str,
        puzzle: Puzzle,
        row: Option<&'static Row>,
        start: Option<Goal>,
        goal: Option<Goal>,
    ) -> Self {
        let square1_goal = row
            .filter(|row| puzzle == Puzzle::Square1 && !matches!(row.goal, [Term::Solved]))
            .and_then(|row| Square1Goal::new(&[row.start, row.goal].concat()));
        Self(Arc::new(Goals {
            square1_goal,
            name: name.to_owned(),
            puzzle,
            row,
            start,
            goal,
            cases: OnceLock::new(),
        }))
    }

    /// Its name in lowercase, or the text that it was read from.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The puzzle that it is a stage of.
    pub fn puzzle(&self) -> Puzzle {
        self.0.puzzle
    }

    /// Whether `state` meets the goal, held any way and in any colours. A state of another puzzle
    /// does not.
    pub fn is_met(&self, state: &State) -> bool {
        state.puzzle() == self.puzzle()
            && match (self.goal(), self.square1_goal(), state.model()) {
                (Some(goal), _, Model::Stickers(stickers)) => goal.is_met(stickers),
                (_, Some(goal), Model::Square1(square1)) => goal.is_met(square1),
                _ => state.is_solved(),
            }
    }

    /// What the table says of its start and its goal.
    pub(crate) fn words(&self) -> Option<(&'static str, &'static str)> {
        self.0.row.map(|row| (row.start_words, row.goal_words))
    }

    /// The goal on a Square-1, unless that is `solved`, to which the middle layer matters too.
    pub(crate) fn square1_goal(&self) -> Option<Square1Goal> {
        self.0.square1_goal
    }

    fn free(&self) -> Free {
        self.0.row.map_or(Free::Usual, |row| row.free)
    }

    /// Whether something is done to a state that meets [`Self::start`] before the stage begins.
    pub(crate) fn has_offset(&self) -> bool {
        self.0.row.is_some_and(|row| !row.offsets.is_empty())
    }

    /// The holds that are free before an algorithm in place of U turns. Only the named stages of a
    /// Skewb have such, since its U turns a corner.
    pub(crate) fn free_holds(&self) -> Option<Vec<usize>> {
        let model = PuzzleModel::of(self.puzzle()).filter(|model| model.top_turns.len() == 1)?;
        self.0.row.filter(|row| row.name != "solved").map(|row| model.free_holds(row.free))
    }

    pub(crate) fn start(&self) -> Option<&Goal> {
        self.0.start.as_ref()
    }

    /// It includes the start. `None` on a puzzle without stickers.
    pub(crate) fn goal(&self) -> Option<&Goal> {
        self.0.goal.as_ref()
    }

    /// The moves to search with, where they are not the puzzle's usual ones.
    pub(crate) fn moves(&self) -> Option<&'static [Move]> {
        self.0.row?.moves
    }

    /// Whether a search cannot succeed, because the stage needs its start and `state`, as it is
    /// held, does not meet that. Only `htr` is such a stage.
    pub(crate) fn lacks_start(&self, state: &State) -> bool {
        let (Some(start), Model::Stickers(stickers)) = (self.start(), state.model()) else {
            return false;
        };
        self.0.row.is_some()
            && self.goal().is_some_and(Goal::needs_half_turns)
            && start.colourings(stickers).is_empty()
    }

    /// Whether all that it adds to its start is in the last layer.
    pub(crate) fn is_last_layer(&self) -> bool {
        let (Some(start), Some(goal)) = (self.start(), self.goal()) else { return false };
        let Some(model) = PuzzleModel::of(self.puzzle()).filter(|_| !self.has_offset()) else {
            return false;
        };
        model
            .members(!model.top)
            .all(|piece| start.look(&piece.stickers, 0) == goal.look(&piece.stickers, 0))
    }

    /// Whether it only puts the pieces of an oriented last layer in their places.
    pub(crate) fn only_permutes(&self) -> bool {
        let (Some(start), Some(goal)) = (self.start(), self.goal()) else { return false };
        let cannot_twist = |piece: &Piece| {
            piece.stickers.len() == 1
                || start.look(&piece.stickers, 0) != start.look(&piece.stickers, 1)
        };
        self.is_last_layer()
            && goal.is_solved()
            && goal.engine().orbits().iter().flat_map(|orbit| &orbit.pieces).all(cannot_twist)
    }

    /// Whether it has cases, and they are not those of another stage.
    pub(crate) fn has_own_cases(&self) -> bool {
        self.cases().is_ok_and(|cases| cases.stage() == self.name())
    }

    /// The other puzzles on which a stage of this name has cases.
    pub(crate) fn other_puzzles_with_cases(&self) -> Vec<Puzzle> {
        let has_cases = |row: &Row| row.name == self.name() && row.cases == CaseRule::Always;
        Self::puzzles()
            .filter(|&it| it != self.puzzle() && table::rows(it).iter().any(has_cases))
            .collect()
    }

    /// The error says why it has none.
    pub(crate) fn cases(&self) -> Result<&Cases, Error> {
        match self.0.row.map_or(CaseRule::IfFew, |row| row.cases) {
            CaseRule::Of(other) => Self::own(self.puzzle(), other).cases(),
            rule => {
                self.0.cases.get_or_init(|| Cases::new(self, rule)).as_ref().map_err(Error::clone)
            }
        }
    }
}

/// Stages are equal when their puzzles and their names are.
impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        (self.puzzle(), self.name()) == (other.puzzle(), other.name())
    }
}

impl Eq for Stage {}

impl Hash for Stage {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.puzzle(), self.name()).hash(hasher);
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stage({} {self})", self.puzzle())
    }
}
