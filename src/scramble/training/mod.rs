//! Scrambles for training a stage, its cases, or a set of moves.

mod padded;
#[cfg(test)]
mod tests;

use std::fmt;

use super::{Scramble, Seed};
use crate::model::{Error, Puzzle, Sequence};
use crate::search::turns::{self, TurnSet};
use crate::search::{ScrambleFinder, StateGroup, Supervisor, USUAL_MEMORY};
use crate::solver::Random;
use crate::stage::{Case, Cases, Goal, Stage};
use crate::state::{Model, State, Stickers};
use crate::transform;

/// Makes scrambles for training. Each state that it may draw has the same chance.
///
/// ```
/// use cubenote::{Puzzle, Seed, Stage, Trainer};
///
/// let pll = Stage::parse("pll", Puzzle::cube(3)?)?;
/// let trainer = Trainer::for_cases(&pll, &["T"], None)?;
///
/// let scramble = trainer.scramble(&Seed::from_number(7), 0)?;
/// assert_eq!(scramble.case(), Some("T perm"));
/// # Ok::<(), cubenote::Error>(())
/// ```
pub struct Trainer {
    group: StateGroup,
    /// For a scramble in the moves that were asked for.
    finder: Option<ScrambleFinder>,
    stage: Option<Stage>,
    /// Those that may be drawn, in the order of their cases. It is empty if there are no cases.
    cosets: Vec<Coset>,
}

/// States that look alike to the goal, and so are of one case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Coset {
    /// The number of that case.
    case: usize,
    /// Its place in the group.
    index: usize,
}

impl Trainer {
    /// For the states that meet the start of `stage`, with the centres in place. If it has cases
    /// of its own, the state that is done already is left out. With `moves`, only those that the
    /// moves of that sequence reach are drawn, and the scrambles are made of them.
    ///
    /// # Errors
    ///
    /// If the puzzle is no 2x2x2 or 3x3x3; as for [`Self::for_moves`]; and if the moves reach no
    /// case of the stage.
    pub fn for_stage(stage: &Stage, moves: Option<&Sequence>) -> Result<Self, Error> {
        if stage.has_own_cases() {
            return Self::for_cases(stage, &[], moves);
        }
        Self::new(stage.puzzle(), Some(stage), [stage.start(), None], moves)
    }

    /// For the cases of `stage` that have these names, or without names for all that `moves`
    /// reach. The free turns, and all that the stage ignores, are random. So a case comes as
    /// often as it does in solves.
    ///
    /// # Errors
    ///
    /// As for [`Self::for_stage`], and if the stage lacks a named case or the moves cannot reach it.
    pub fn for_cases(
        stage: &Stage,
        names: &[&str],
        moves: Option<&Sequence>,
    ) -> Result<Self, Error> {
        check_trainable(stage.puzzle())?;
        let cases = stage.cases()?;
        let wanted: Vec<&Case> =
            names.iter().map(|name| named(cases, name)).collect::<Result<_, _>>()?;
        let is_wanted =
            |number| wanted.is_empty() || wanted.iter().any(|case| case.number() == number);
        let mut trainer = Self::new(
            stage.puzzle(),
            Some(stage),
            [Some(cases.start()), Some(cases.goal())],
            moves,
        )?;
        let coset = |index| {
            let case = cases.of_state(&trainer.group.example(index))?.case()?.number();
            is_wanted(case).then_some(Coset { case, index })
        };
        trainer.cosets = (0..trainer.group.cosets()).filter_map(coset).collect();
        trainer.cosets.sort_unstable();
        if let Some(case) = wanted.iter().find(|case| trainer.cosets_of(case).is_empty()) {
            return Err(Error::unsupported(format!("these moves cannot reach {}", case.name())));
        }
        if trainer.cosets.is_empty() {
            return Err(Error::unsupported(format!(
                "these moves reach no case of {}",
                cases.stage()
            )));
        }
        Ok(trainer)
    }

    /// For all the states that the moves of `moves` reach, on any puzzle but Square-1 and Clock.
    ///
    /// # Errors
    ///
    /// If `puzzle` lacks one of the moves. [`ErrorKind::Limit`](crate::ErrorKind::Limit) if they
    /// reach too many states to solve one quickly: more than R, U and F do on a 3x3x3.
    pub fn for_moves(puzzle: Puzzle, moves: &Sequence) -> Result<Self, Error> {
        Self::new(puzzle.sized(), None, [None, None], Some(moves))
    }

    fn new(
        puzzle: Puzzle,
        stage: Option<&Stage>,
        goals: [Option<&Goal>; 2],
        moves: Option<&Sequence>,
    ) -> Result<Self, Error> {
        stage.map_or_else(|| turns::check_searchable(puzzle), |_| check_trainable(puzzle))?;
        let (generators, most) = match moves {
            Some(moves) => (turns::on(puzzle, moves)?.to_vec(), ScrambleFinder::MOST_STATES),
            None => (turns::usual(puzzle), f64::INFINITY),
        };
        let turns = TurnSet::new(puzzle, &generators, USUAL_MEMORY)?;
        let group = StateGroup::new(&turns, stage.is_some(), goals, most).ok_or_else(|| {
            let most = most / 1e12;
            Error::limit(format!(
                "these moves reach too many states to solve one quickly; the limit is {most} trillion"
            ))
        })?;
        let finder = moves.map(|_| ScrambleFinder::new(turns)).transpose()?;
        Ok(Self { group, finder, stage: stage.cloned(), cosets: Vec::new() })
    }

    /// The names of the cases that it draws, in order.
    pub fn cases(&self) -> impl Iterator<Item = &str> {
        let numbers =
            self.cosets.chunk_by(|one, other| one.case == other.case).map(|cosets| cosets[0].case);
        numbers.filter_map(|number| self.all_cases()?.all().get(number - 1)).map(Case::name)
    }

    fn cosets_of(&self, case: &Case) -> &[Coset] {
        let first = self.cosets.partition_point(|coset| coset.case < case.number());
        let end = self.cosets.partition_point(|coset| coset.case <= case.number());
        &self.cosets[first..end]
    }

    fn all_cases(&self) -> Option<&Cases> {
        self.stage.as_ref().filter(|_| !self.cosets.is_empty())?.cases().ok()
    }

    /// Scramble number `index` of a seed. It does not depend on which others are made. Without
    /// moves of its own, a 3x3x3 gets 15 to 25 face turns, and a 2x2x2 gets 11.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Limit`](crate::ErrorKind::Limit) if the search in its own moves gives up.
    pub fn scramble(&self, seed: &Seed, index: u64) -> Result<Scramble, Error> {
        self.scramble_with(None, seed, index, &())
    }

    /// [`Self::scramble`] for one of its [`Self::cases`].
    ///
    /// # Errors
    ///
    /// As for [`Self::scramble`], and if it does not draw that case.
    pub fn scramble_case(&self, case: &str, seed: &Seed, index: u64) -> Result<Scramble, Error> {
        self.scramble_with(Some(case), seed, index, &())
    }

    pub(crate) fn scramble_with(
        &self,
        case: Option<&str>,
        seed: &Seed,
        index: u64,
        supervisor: &dyn Supervisor,
    ) -> Result<Scramble, Error> {
        let random = &mut Random::new(seed, index);
        let drawn = self.draw(case, random)?;
        let moves = match (&self.finder, &self.stage) {
            (Some(finder), Some(_)) => padded::in_moves(finder, &drawn, random, supervisor)?,
            (Some(finder), None) => finder.reach(&drawn, &|_| true, supervisor)?,
            (None, _) => padded::in_face_turns(&drawn, random),
        };
        let mut sequence = Sequence::new(drawn.puzzle(), moves);
        transform::normalize(&mut sequence);
        let case = self.all_cases().and_then(|cases| cases.of_state(&drawn)?.case());
        let state = super::replay(sequence.puzzle, &sequence.moves);
        // A scramble that missed its state would look fine and train the wrong thing.
        assert!(
            state == State::from_model(Model::Stickers(drawn)),
            "a scramble must reach the state that was drawn"
        );
        Ok(Scramble { sequence, state, case: case.map(|case| case.name().to_owned()) })
    }

    fn draw(&self, case: Option<&str>, random: &mut Random) -> Result<Stickers, Error> {
        let own = |name: &str| {
            let cosets = self
                .all_cases()
                .and_then(|cases| cases.named(name))
                .map(|case| self.cosets_of(case));
            let missing =
                || Error::unsupported(format!("{name:?} is not among the cases that are drawn"));
            cosets.filter(|cosets| !cosets.is_empty()).ok_or_else(missing)
        };
        let cosets = case.map_or(Ok(&self.cosets[..]), own)?;
        let start =
            self.stage.as_ref().and_then(Stage::start).filter(|start| start.needs_half_turns());
        loop {
            let coset = if cosets.is_empty() { 0 } else { random.pick(cosets).index };
            let drawn = self.group.draw(coset, random);
            // At least one in six passes the condition that the classes do not show.
            if start.is_none_or(|start| start.is_met_as_held(&drawn)) {
                return Ok(drawn);
            }
        }
    }
}

fn named<'a>(cases: &'a Cases, name: &str) -> Result<&'a Case, Error> {
    cases
        .named(name)
        .ok_or_else(|| Error::unsupported(format!("{name:?} is no case of {}", cases.stage())))
}

fn check_trainable(puzzle: Puzzle) -> Result<(), Error> {
    if matches!(puzzle.size(), Some(2 | 3)) {
        return Ok(());
    }
    Err(Error::unsupported(format!(
        "scrambles for a stage are for a 2x2x2 or 3x3x3, not a {puzzle}"
    )))
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer").field("stage", &self.stage).finish_non_exhaustive()
    }
}
