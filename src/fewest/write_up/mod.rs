//! A whole write-up: its steps on both sides, its skeletons and its insertions.
//!
//! [`line`] cuts a line into tokens, and asks the ordinary reader which words are moves. [`reader`]
//! says what the line is, and changes the [`work`] by it or by its [`definition`]s.

mod definition;
mod line;
mod reader;
mod work;

pub use reader::{STATED_SOLUTION, looks_like_inverse};

use super::{Judgement, check_puzzle};
use crate::model::{Error, Sequence, Span};
use crate::notation::excerpt;

/// A Fewest Moves write-up, with its solution rebuilt from its steps and insertions.
///
/// ```
/// use cubenote::{Notation, Sequence, WriteUp};
///
/// let scramble = Sequence::parse("B [D, R U R'] F L", Notation::Sign)?;
/// let text = "L' F' * // two moves\n(B) // on the inverse\n* = [R U R', D]";
/// let write_up = WriteUp::read(text, Some(&scramble))?;
/// assert_eq!(write_up.score(), Some(11));
/// assert_eq!(write_up.steps().nth(1).unwrap().left(), "3c");
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteUp {
    judgement: Judgement,
    scramble: Sequence,
    solution: Option<Sequence>,
    stated: Option<u64>,
    /// The steps, the definitions and the skeletons.
    pub(crate) lines: Vec<WriteUpStep>,
    pub(crate) remarks: Vec<Remark>,
}

impl WriteUp {
    /// Without a `scramble`, it is the first line that has 15 or more moves or the label
    /// `Scramble`. A mistake in the text is a DNF, not an error.
    ///
    /// # Errors
    ///
    /// If there is no scramble, or it is not for a 3x3x3; and past 2,000 steps or moves.
    pub fn read(text: &str, scramble: Option<&Sequence>) -> Result<Self, Error> {
        Self::read_from_line(text, scramble, 1).map_err(|error| error.located_in(text))
    }

    /// For a text that begins on `first_line` of its file.
    pub(crate) fn read_from_line(
        text: &str,
        scramble: Option<&Sequence>,
        first_line: u64,
    ) -> Result<Self, Error> {
        if let Some(scramble) = scramble {
            Self::check_puzzle(scramble.puzzle)?;
            scramble.check_fits(super::PUZZLE)?;
        }
        reader::read(text, scramble, first_line)
    }

    pub(crate) fn check_puzzle(puzzle: crate::Puzzle) -> Result<(), Error> {
        check_puzzle(puzzle, "write-ups are")
    }

    /// The length of the solution, or `None` for a DNF.
    pub fn score(&self) -> Option<u64> {
        self.judgement.score()
    }

    /// Why it is a DNF, and on which line. The wording may change between releases.
    pub fn reason(&self) -> Option<&str> {
        self.judgement.reason()
    }

    /// The one that was given, or else its own.
    pub fn scramble(&self) -> &Sequence {
        &self.scramble
    }

    /// What the steps come to, in face turns and cancelled, or `None` for a DNF.
    pub fn solution(&self) -> Option<&Sequence> {
        self.solution.as_ref()
    }

    /// Every notation spells face turns alike.
    pub(crate) fn solution_text(&self) -> Option<String> {
        self.solution()?.write(crate::Notation::Sign).ok()
    }

    /// The HTM of the last whole solution that it states, which is not used for the score.
    pub fn stated(&self) -> Option<u64> {
        self.stated
    }

    /// Its steps and definitions, as far as a mistake.
    pub fn steps(&self) -> impl Iterator<Item = &WriteUpStep> {
        self.lines.iter().filter(|line| !line.is_skeleton)
    }

    /// What its author should know, though it changes no score.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.remarks.iter().map(|remark| remark.words.as_str())
    }
}

/// A step of a [`WriteUp`], or the definition of a mark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct WriteUpStep {
    text: String,
    comment: Option<String>,
    htm: u64,
    total: u64,
    reached: Option<&'static str>,
    left: String,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) is_premove: bool,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) is_skeleton: bool,
}

impl WriteUpStep {
    /// As it was typed, without its label, counts and comment.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What follows its `//`.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// Its own length, before any cancellation.
    pub fn htm(&self) -> u64 {
        self.htm
    }

    /// The length of all the work so far, cancelled.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The furthest of `eo`, `dr`, `htr` and `solved` that the work has reached, on any axis.
    pub fn reached(&self) -> Option<&str> {
        self.reached
    }

    /// What is left to solve, as in [`Analysis::left`](crate::Analysis::left).
    pub fn left(&self) -> &str {
        &self.left
    }
}

/// A note on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub topic: &'static str,
    pub span: Span,
    pub words: String,
}

/// What is wrong with a line.
enum Fault {
    Dnf(String),
    Limit,
}

impl Fault {
    fn dnf(reason: &str) -> Self {
        Self::Dnf(reason.to_owned())
    }

    fn unpaired(brackets: &str) -> Self {
        Self::Dnf(format!("the {brackets} do not pair"))
    }

    /// `token` is the first that is no move.
    fn words(token: &line::Token<'_>) -> Self {
        let word = excerpt(token.text);
        Self::Dnf(format!(
            "moves are followed by words: `{word}` is no move; put // before a comment"
        ))
    }

    fn about(mark: line::Mark<'_>, words: &str) -> Self {
        Self::Dnf(format!("`{}` {words}", excerpt(mark.name)))
    }
}

/// As `fmc --steps --json`.
#[cfg(feature = "serde")]
impl serde::Serialize for WriteUp {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut keys = serializer.serialize_struct("WriteUp", 5)?;
        keys.serialize_field("score", &self.score())?;
        keys.serialize_field("reason", &self.reason())?;
        keys.serialize_field("sequence", &self.solution_text())?;
        keys.serialize_field("stated", &self.stated)?;
        keys.serialize_field("steps", &self.steps().collect::<Vec<_>>())?;
        keys.end()
    }
}
