//! Shortest solutions for a stage, by the search that suits its goal.

use std::{fmt, slice};

use super::options::SearchOptions;
use super::pairing::PairingSearcher;
use super::square1::Square1Searcher;
use super::stickers::StickerSearcher;
use super::supervisor::{Callback, Supervisor};
use crate::model::{Error, Move, Puzzle, Sequence};
use crate::notation::{Notation, Writer};
use crate::stage::Stage;
use crate::state::{Model, State};

/// Finds shortest solutions for one stage, in one set of moves.
///
/// Its tables grow as far as the searches so far have needed, so keep it for the next state.
/// Threads can share it.
///
/// ```
/// use cubenote::{Notation, Puzzle, SearchOptions, Searcher, Sequence, Stage, State};
///
/// let cube = Puzzle::cube(3)?;
/// let options = SearchOptions::new().moves(&Sequence::parse("R U", Notation::Sign)?).up_to_auf();
/// let searcher = Searcher::new(&Stage::parse("oll", cube)?, options)?;
///
/// let mut state = State::solved(cube);
/// state.apply(&Sequence::parse("R U2 R' U' R U' R' U", Notation::Sign)?)?;
/// let solutions = searcher.solve(&state)?;
/// assert_eq!(solutions[0].write(Notation::Sign)?, "(U') R U R' U R U2 R'");
/// assert_eq!(solutions[0].length(), 7);
/// # Ok::<(), cubenote::Error>(())
/// ```
pub struct Searcher {
    stage: Stage,
    options: SearchOptions,
    pub(super) search: Search,
}

pub(super) enum Search {
    Stickers(Box<StickerSearcher>),
    Pairing(PairingSearcher),
    Square1(Square1Searcher),
}

impl Searcher {
    /// It builds no large table yet.
    ///
    /// # Errors
    ///
    /// On a Clock; if the puzzle lacks one of the moves or the colours; if moves are chosen for a
    /// Square-1; and if the memory allowed is too little to begin with.
    pub fn new(stage: &Stage, options: SearchOptions) -> Result<Self, Error> {
        let search = match stage.goal() {
            None if stage.puzzle() == Puzzle::Square1 => {
                Search::Square1(Square1Searcher::new(stage, &options)?)
            }
            Some(goal) if PairingSearcher::is_for(goal) => {
                Search::Pairing(PairingSearcher::new(goal, &options)?)
            }
            _ => Search::Stickers(Box::new(StickerSearcher::new(stage, options.clone())?)),
        };
        Ok(Self { stage: stage.clone(), options, search })
    }

    /// The stage whose goal it reaches.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The solutions that the options ask for, shortest first, on this thread. There are none if
    /// the moves cannot reach the goal, or not within the longest length.
    ///
    /// The goal lies as the puzzle is held. Its colours are those in which the state meets the
    /// stage's start, or else those of the centres. A solved puzzle may have any.
    ///
    /// # Errors
    ///
    /// If the state is of another puzzle. [`ErrorKind::Limit`](crate::ErrorKind::Limit) if there
    /// are over 100,000 solutions, or, without a longest length, after about a minute's work.
    pub fn solve(&self, state: &State) -> Result<Vec<Solution>, Error> {
        self.solve_with(state, &())
    }

    /// [`Self::solve`], for as long as `go_on` returns true. A long search calls it several times
    /// a second, with the length of the solutions that it is looking for; a short one may never.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use cubenote::{ErrorKind, Event, SearchOptions, Searcher, Seed, Stage};
    ///
    /// let scramble = "minx".parse::<Event>()?.scramble(&Seed::from_number(1), 0);
    /// let stage = Stage::solved(scramble.state().puzzle());
    /// let searcher = Searcher::new(&stage, SearchOptions::new())?;
    /// let deadline = Instant::now() + Duration::from_millis(50);
    /// let stopped = searcher.solve_while(scramble.state(), |_| Instant::now() < deadline);
    /// assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Limit);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Self::solve`], and [`ErrorKind::Limit`](crate::ErrorKind::Limit) if it is stopped.
    pub fn solve_while(
        &self,
        state: &State,
        mut go_on: impl FnMut(usize) -> bool,
    ) -> Result<Vec<Solution>, Error> {
        self.solve_with(state, &Callback::new(&mut go_on))
    }

    pub(crate) fn solve_with(
        &self,
        state: &State,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<Solution>, Error> {
        let (puzzle, options) = (self.stage.puzzle(), &self.options);
        match (&self.search, Some(state.model()).filter(|_| state.puzzle() == puzzle)) {
            (Search::Stickers(search), Some(Model::Stickers(stickers))) => {
                let found = search.solve_several(slice::from_ref(stickers), None, supervisor)?;
                Ok(found.into_iter().map(|(_, solution)| solution).collect())
            }
            (Search::Pairing(search), Some(Model::Stickers(stickers))) => {
                search.solve(stickers, options, supervisor)
            }
            (Search::Square1(search), Some(Model::Square1(square1))) => {
                search.solve(*square1, options, supervisor)
            }
            _ => Err(Error::unsupported(format!(
                "the search is for a {puzzle}, not a {}",
                state.puzzle()
            ))),
        }
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("stage", &self.stage)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// Moves that reach a goal, with whatever came free before and after them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(super) puzzle: Puzzle,
    pub(super) rotation: &'static [Move],
    pub(super) before: Option<Move>,
    pub(super) turns: Vec<Move>,
    pub(super) after: Option<Move>,
}

impl Solution {
    /// With no rotation.
    pub(crate) fn between(
        puzzle: Puzzle,
        before: Option<Move>,
        turns: Vec<Move>,
        after: Option<Move>,
    ) -> Self {
        Self { puzzle, rotation: &[], before, turns, after }
    }

    /// How many moves count: not a rotation at the start, or a free U turn. On a Square-1, only slices do.
    pub fn length(&self) -> usize {
        self.turns.iter().filter(|turn| turn.twelfths().is_none()).count()
    }

    /// All the moves, the free ones too.
    pub fn to_sequence(&self) -> Sequence {
        let parts = [self.rotation, self.before.as_slice(), &self.turns, self.after.as_slice()];
        Sequence::new(self.puzzle, parts.concat())
    }

    /// Text that reads back as [`Self::to_sequence`] in `notation`. Free U turns are in
    /// parentheses.
    ///
    /// # Errors
    ///
    /// If the notation cannot spell one of the moves.
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        let parts = [
            (self.rotation, false),
            (self.before.as_slice(), true),
            (&self.turns, false),
            (self.after.as_slice(), true),
        ];
        let mut words = Vec::new();
        for (moves, is_free) in parts.into_iter().filter(|(moves, _)| !moves.is_empty()) {
            let sequence = notation.as_solution(Sequence::new(self.puzzle, moves.to_vec()));
            let text = Writer::Common(notation).text(&sequence)?;
            words.push(if is_free { format!("({text})") } else { text });
        }
        Ok(if words.is_empty() { "()".to_owned() } else { words.join(" ") })
    }
}
