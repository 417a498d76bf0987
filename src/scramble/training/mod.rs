//! Scrambles for training a stage, its cases, or a set of moves.

mod route;
#[cfg(test)]
mod tests;

use std::fmt;

use super::{Scramble, Seed};
use crate::model::{Error, Ordered, Puzzle, Sequence};
use crate::search::turns::{self, TurnSet};
use crate::search::{ScrambleFinder, StateGroup, Supervisor, USUAL_MEMORY};
use crate::solver::Random;
use crate::stage::{Case, Cases, Goal, Stage};
use crate::state::{Model, State, Stickers};
use crate::transform;
use route::Route;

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
    /// The states to draw from. Without it, they come from the cases of the stage.
    group: Option<StateGroup>,
    route: Route,
    stage: Option<Stage>,
    /// Those that may be drawn, in the order of their cases. It is empty if there are no cases.
    /// Without a group, there is one for each case.
    cosets: Vec<Coset>,
}

/// States that look alike to the goal, and so are of one case.
#[derive(Clone, Copy)]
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
    /// If the stage has no cases and its puzzle is no 2x2x2 or 3x3x3; on a 5x5x5; if `moves` are
    /// given on a 4x4x4, Skewb or Square-1; as for [`Self::for_moves`]; and if the moves reach no
    /// case of the stage.
    pub fn for_stage(stage: &Stage, moves: Option<&Sequence>) -> Result<Self, Error> {
        if stage.has_own_cases() {
            return Self::for_cases(stage, &[], moves);
        }
        if !matches!(stage.puzzle().size(), Some(2 | 3)) {
            let message = format!("on a {}, only a stage with cases has scrambles", stage.puzzle());
            return Err(Error::unsupported(message)
                .with_hint("`cubenote stages` shows which stages have cases"));
        }
        Self::new(stage.puzzle(), Some(stage), [stage.start(), None], moves)
    }

    /// For the cases of `stage` that have these names or are in these families, or without names
    /// for all that `moves` reach. The free turns, and all that the stage ignores, are random. So a
    /// case comes as often as it does in solves.
    ///
    /// # Errors
    ///
    /// As for [`Self::for_stage`], and if the stage lacks a named case or the moves cannot reach it.
    pub fn for_cases(
        stage: &Stage,
        names: &[&str],
        moves: Option<&Sequence>,
    ) -> Result<Self, Error> {
        let (puzzle, cases) = (stage.puzzle(), stage.cases()?);
        let mut wanted = Vec::new();
        for name in names {
            let called = cases.called(name);
            if called.is_empty() {
                return Err(Error::unsupported(format!(
                    "{name:?} is no case of {}",
                    cases.stage()
                )));
            }
            wanted.push(called);
        }
        let is_group =
            moves.is_some() || matches!(puzzle.size(), Some(2 | 3)) && !stage.has_offset();
        let mut trainer = if is_group {
            // Their turns do not keep the colours, or the pairs, by which the group would know a start.
            let refusal = || {
                Error::unsupported(format!("the moves cannot be chosen for a stage of a {puzzle}"))
            };
            let on_stickers = cases
                .on_stickers()
                .filter(|it| puzzle != Puzzle::Skewb && it.start().pairs().is_empty());
            let on_stickers = on_stickers.ok_or_else(refusal)?;
            let trainer = Self::new(
                puzzle,
                Some(stage),
                [Some(on_stickers.start()), Some(on_stickers.goal())],
                moves,
            )?;
            let group = trainer.group.map(|group| group.with_offsets(on_stickers.offset_sources()));
            Self { group, ..trainer }
        } else {
            Self {
                group: None,
                route: Route::usual(puzzle)?,
                stage: Some(stage.clone()),
                cosets: Vec::new(),
            }
        };
        for index in 0..trainer.group.as_ref().map_or(cases.all().len(), StateGroup::cosets) {
            let case = match &trainer.group {
                Some(group) => {
                    cases.of_state(&state_of(group.example(index))).and_then(|it| it.case())
                }
                None => cases.all().get(index),
            };
            let Some(case) = case.map(Case::number) else { continue };
            if wanted.is_empty() || wanted.iter().flatten().any(|it| it.number() == case) {
                trainer.cosets.push(Coset { case, index });
            }
        }
        trainer.cosets.order_by_key(|coset| coset.case);
        let is_out_of_reach =
            |called: &&Vec<&Case>| called.iter().all(|case| trainer.cosets_of(case).is_empty());
        if let Some(called) = wanted.iter().find(is_out_of_reach) {
            let name = called[0].family().filter(|_| called.len() > 1).unwrap_or(called[0].name());
            return Err(Error::unsupported(format!("these moves cannot reach {name}")));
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
        turns::check_has_stickers(puzzle)?;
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
        let route = match (moves, stage) {
            (Some(_), Some(_)) if puzzle != Puzzle::Fto => {
                Route::Padded(ScrambleFinder::new(turns)?)
            }
            (Some(_), _) => Route::Shortest(ScrambleFinder::new(turns)?),
            (None, _) => Route::usual(puzzle)?,
        };
        Ok(Self { group: Some(group), route, stage: stage.cloned(), cosets: Vec::new() })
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
    /// moves of its own, a 3x3x3 gets 15 to 25 face turns, and a 2x2x2, Pyraminx or Skewb gets 11.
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
        let mut sequence =
            Sequence::new(drawn.puzzle(), self.route.to(&drawn, random, supervisor)?);
        transform::normalize(&mut sequence);
        let state = super::replay(sequence.puzzle, &sequence.moves);
        let case_of = |state: &State| self.all_cases()?.of_state(state)?.case();
        let case = case_of(&drawn);
        // A scramble that missed its state would look fine and train the wrong thing. One for a state
        // that is from no group may end in other colours.
        assert!(
            state == drawn || self.group.is_none() && case.is_some() && case == case_of(&state),
            "a scramble must reach the state that was drawn"
        );
        Ok(Scramble { sequence, state, case: case.map(|case| case.name().to_owned()) })
    }

    fn draw(&self, case: Option<&str>, random: &mut Random) -> Result<State, Error> {
        let mut cosets = &self.cosets[..];
        if let Some(name) = case {
            let case = self.all_cases().and_then(|cases| cases.named(name));
            cosets = case.map_or(&[], |case| self.cosets_of(case));
            if cosets.is_empty() {
                return Err(Error::unsupported(format!(
                    "{name:?} is not among the cases that are drawn"
                )));
            }
        }
        let Some(group) = &self.group else {
            let numbers: Vec<usize> = cosets.iter().map(|coset| coset.case).collect();
            let cases = self.all_cases().expect("without a group there are cases");
            return Ok(cases.draw(&numbers, &mut |limit| random.below(limit)));
        };
        let start =
            self.stage.as_ref().and_then(Stage::start).filter(|start| start.needs_half_turns());
        loop {
            let coset = if cosets.is_empty() { 0 } else { random.pick(cosets).index };
            let drawn = group.draw(coset, random);
            // At least one in six passes the condition that the classes do not show.
            if start.is_none_or(|start| start.is_met_as_held(&drawn)) {
                return Ok(state_of(drawn));
            }
        }
    }
}

fn state_of(stickers: Stickers) -> State {
    State::from_model(Model::Stickers(stickers))
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer").field("stage", &self.stage).finish_non_exhaustive()
    }
}
