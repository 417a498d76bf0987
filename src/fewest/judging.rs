//! Judging a Fewest Moves solution.

use super::PUZZLE;
use super::progress::face_turns;
use crate::model::{Error, Sequence};
use crate::notation::{Options, Reader};
use crate::{Metric, Notation, State};

/// Rotations included (Regulation E2d).
const MOST_MOVES: usize = 80;

/// Of the inverse scramble, at the start of a solution (Regulation E2e).
const SUSPECT_MOVES: usize = 4;

/// The result of a Fewest Moves attempt under the WCA Regulations of July 2025: a score, or a DNF
/// with its reason.
///
/// ```
/// use cubenote::{Judgement, Notation, Sequence};
///
/// let scramble = Sequence::parse("R U F2", Notation::Wca2025)?;
/// assert_eq!(Judgement::of(&scramble, "F2 U' R'")?.score(), Some(3));
///
/// let slice = Judgement::of(&scramble, "F2 U' L' M")?;
/// assert_eq!(slice.reason(), Some("`M` is not a face turn, Rw or rotation (12a)"));
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement(Result<u64, String>);

impl Judgement {
    /// Judges `solution` as it was handed in. It is read as a judge must read it: letter case and
    /// brackets mean nothing, so `r` is `R`, and what cannot be read is a DNF.
    ///
    /// # Errors
    ///
    /// If the scramble is not for a 3x3x3, or the solution is a link that sets up another one.
    pub fn of(scramble: &Sequence, solution: &str) -> Result<Self, Error> {
        let scrambled = state_after(scramble)?;
        let mut reader = Reader::new(Options::new(Notation::Wca2025));
        if let Err(error) = reader.read_fewest_moves(solution) {
            return Ok(Self::of_unreadable(&error));
        }
        let reading = &reader.reading;
        reading.refuse_anchor_at_end()?;
        if let Some(set_up) = reading.set_up()
            && state_after(set_up)? != scrambled
        {
            return Err(Error::ambiguous("the link's set-up is not this scramble"));
        }
        Self::of_moves(scrambled, &reading.sequence)
    }

    /// The number of moves, or `None` for a DNF. Rotations are free.
    pub fn score(&self) -> Option<u64> {
        self.0.as_ref().ok().copied()
    }

    /// Why it is a DNF. The wording may change between releases.
    pub fn reason(&self) -> Option<&str> {
        self.0.as_ref().err().map(String::as_str)
    }

    /// For a solution that has been read as a judge must.
    pub(crate) fn of_moves(mut scrambled: State, solution: &Sequence) -> Result<Self, Error> {
        let length = solution.moves.len();
        if length > MOST_MOVES {
            return Ok(Self(Err(format!(
                "{length} moves with rotations, but at most {MOST_MOVES} are allowed (E2d)"
            ))));
        }
        scrambled.apply(solution)?;
        Ok(Self(match scrambled.is_solved() {
            true => Ok(solution.count(Metric::Htm)?),
            false => Err("it does not solve the scramble".to_owned()),
        }))
    }

    /// For a solution that is known to be in the notation of `reader`: a judge must not take it for
    /// other moves.
    pub(crate) fn check_notation(reader: &mut Reader, solution: &str) -> Result<(), Error> {
        let meant = reader.read(solution, Some(PUZZLE)).map(|()| reader.reading.sequence.clone());
        match meant.ok().filter(|_| reader.read_fewest_moves(solution).is_ok()) {
            Some(meant) if meant.reduced().moves != reader.reading.sequence.reduced().moves => {
                Err(Error::ambiguous("a judge would read other moves here than the record means")
                    .with_hint(
                        "pipe it through `cubenote normalize --no-cancel --to wca2025 --json`",
                    )
                    .at(reader.reading.body))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn of_unreadable(error: &Error) -> Self {
        Self::dnf(error.message().to_owned())
    }

    pub(super) fn dnf(reason: String) -> Self {
        Self(Err(reason))
    }

    /// Whether `solution` begins with so much of the inverse scramble that a judge may refuse it.
    pub(crate) fn begins_with_inverse(scramble: &Sequence, solution: &Sequence) -> bool {
        let solution = face_turns(solution.moves.clone());
        solution.moves.get(..SUSPECT_MOVES).is_some_and(|first| {
            let shortened = face_turns([&scramble.moves, first].concat());
            shortened.len() + SUSPECT_MOVES == face_turns(scramble.moves.clone()).len()
        })
    }
}

pub fn state_after(scramble: &Sequence) -> Result<State, Error> {
    let mut state = State::solved(PUZZLE);
    state.apply(scramble)?;
    Ok(state)
}
