//! Reading with options, notes and links.

use std::fmt;

use crate::model::{Error, Place, Puzzle, Sequence};
use crate::notation::{Options, Reader, Reading, Turned, WrittenMove};
use crate::position::Position;
use crate::{Notation, State};

/// How to read a text, where [`Sequence::parse`] is not enough.
///
/// ```
/// use cubenote::{Metric, Notation, ReadOptions};
///
/// let options = ReadOptions::new(Notation::Sign).labels().define("sexy", "R U R' U'")?;
/// let line = options.read("F: F (sexy)3 F' // an OLL")?;
/// assert_eq!(line.label(), Some("F"));
/// assert_eq!(line.sequence().count(Metric::Htm)?, 14);
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ReadOptions {
    pub(super) options: Options,
    pub(super) puzzle: Option<Puzzle>,
}

impl ReadOptions {
    /// For text in `notation`, on the puzzle that it reveals.
    pub fn new(notation: Notation) -> Self {
        Self { options: Options::new(notation), puzzle: None }
    }

    /// For text whose notation nobody has named. It is read as [`Notation::Wca2010`], with a
    /// [note](Annotated::notes) wherever another notation would differ.
    pub fn unknown_notation() -> Self {
        let options = Options { notation_chosen: false, ..Options::new(Notation::Wca2010) };
        Self { options, puzzle: None }
    }

    /// Reads moves for this puzzle, and refuses those that it lacks.
    pub fn puzzle(self, puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }

    /// Allows only what the notation's own text defines.
    pub fn strict(mut self) -> Self {
        self.options.strict = true;
        self
    }

    /// Takes whatever stands before a line's first colon as a name, and never as a set-up.
    pub fn labels(mut self) -> Self {
        self.options.labels = true;
        self
    }

    /// Takes moves in parentheses as made on the inverse scramble.
    pub fn niss(mut self) -> Self {
        self.options.niss = true;
        self
    }

    /// Makes the whole run of letters `name` stand for `moves`, which may use earlier definitions.
    ///
    /// # Errors
    ///
    /// If the name is not letters or is defined already, and if the moves do not read, lead back
    /// to the name, or are beyond a limit.
    pub fn define(mut self, name: &str, moves: &str) -> Result<Self, Error> {
        self.options.define(name, moves, self.puzzle).map_err(|error| error.located_in(moves))?;
        Ok(self)
    }

    /// Reads one sequence. It may span lines, or be a link or a line of csTimer's Time List.
    ///
    /// # Errors
    ///
    /// As for [`Sequence::parse_for`]. Even within a link, the place is in `text` as it stands.
    /// It is also an error to ask for strict text in a notation that has none.
    pub fn read(&self, text: &str) -> Result<Annotated, Error> {
        let mut reader = Reader::new(self.options.clone());
        reader.read(text, self.puzzle).map_err(|error| error.located_in(text))?;
        Ok(Annotated { text: text.to_owned(), reading: reader.reading })
    }

    /// The scrambles of a multi-blind attempt, each to be [read](Self::read) by itself. They are
    /// separated by line breaks, and by a `|` outside labels and comments.
    ///
    /// ```
    /// use cubenote::{Notation, ReadOptions};
    ///
    /// let options = ReadOptions::new(Notation::Wca2025);
    /// assert_eq!(options.split_multi_blind("R U Fw|F2 D // a|b"), ["R U Fw", "F2 D // a|b"]);
    /// ```
    pub fn split_multi_blind<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let parts = Reader::new(self.options.clone()).parts(text, true);
        parts.into_iter().map(|part| part.of(text)).collect()
    }
}

/// A sequence with all that its text says beside the moves. [`ReadOptions::read`] makes one.
///
/// ```
/// use cubenote::{Notation, Puzzle, ReadOptions};
///
/// let link = "best: https://alg.cubing.net/?puzzle=2x2x2&setup=R_U&alg=U-_R-";
/// let solve = ReadOptions::new(Notation::Wca2025).read(link)?;
/// assert_eq!(solve.label(), Some("best"));
/// assert_eq!(solve.sequence().puzzle(), Puzzle::cube(2)?);
/// assert_eq!(solve.set_up().unwrap().write(Notation::Sign)?, "R U");
/// assert!(solve.state()?.is_solved());
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Annotated {
    text: String,
    pub(super) reading: Reading,
}

impl Annotated {
    /// The text that was read.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The moves. Those of a link do not include its set-up.
    pub fn sequence(&self) -> &Sequence {
        &self.reading.sequence
    }

    /// The name before the moves, or else their list number.
    pub fn label(&self) -> Option<&str> {
        Some(self.reading.label?.name.of(&self.text))
    }

    /// The [`label`](Self::label), unless that is only a list number. This is what to hold against
    /// the name of a case.
    ///
    /// ```
    /// let options = cubenote::ReadOptions::new(cubenote::Notation::Sign);
    /// assert_eq!(options.read("OLL 26: R U2 R' U' R U' R'")?.name(), Some("OLL 26"));
    /// assert_eq!(options.read("26. R U R' U R U2 R'")?.name(), None);
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn name(&self) -> Option<&str> {
        self.reading.name_in(&self.text)
    }

    /// Whether the text holds nothing but spaces and comments. The empty sequence `()` is more.
    pub fn is_blank(&self) -> bool {
        self.reading.blank
    }

    /// The set-up of a link, if it has one.
    pub fn set_up(&self) -> Option<&Sequence> {
        self.reading.set_up()
    }

    /// The solved puzzle after any set-up, and then the moves. Moves on the inverse scramble are
    /// made, inverted, before a set-up.
    ///
    /// # Errors
    ///
    /// If it blocks a Square-1 or [needs a size](crate#cubes-of-open-size), and for a link whose
    /// set-up is anchored at its end.
    pub fn state(&self) -> Result<State, Error> {
        self.reading.refuse_anchor_at_end()?;
        let mut state = State::solved(self.sequence().sized_puzzle()?);
        state.apply(&Position::of(&self.reading, &self.text).moves())?;
        Ok(state)
    }

    /// Each move as it was written, before brackets are expanded.
    ///
    /// ```
    /// use cubenote::{Notation, ReadOptions};
    ///
    /// let solve = ReadOptions::new(Notation::Wca2010).read("R@80 M2@1.5s")?;
    /// let last = solve.written_moves().last().unwrap();
    /// assert_eq!((last.text(), last.kind(), last.htm()), ("M2", "middle", 2));
    /// assert_eq!((last.clause(), last.seconds()), (Some("12a15"), Some(1.5)));
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn written_moves(&self) -> impl Iterator<Item = WrittenMove<'_>> {
        self.reading.written_moves(&self.text)
    }

    /// The places where one of two common readings was chosen: the first of each kind.
    ///
    /// ```
    /// let read = cubenote::ReadOptions::unknown_notation().read("U r")?;
    /// let notes = read.notes();
    /// assert_eq!((notes[0].line(), notes[0].column()), (1, 3));
    /// assert!(notes[0].message().starts_with("`r` is read as one inner layer"));
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn notes(&self) -> Vec<ReadingNote> {
        let notes = self.reading.notes.as_slice().iter().map(|&(note, span)| ReadingNote {
            message: note.reading_of(self.reading.text_of(span, &self.text)),
            place: Place::START.after(&self.text[..span.start()]),
        });
        notes.collect()
    }
}

impl WrittenMove<'_> {
    /// How many steps it turns, as written: -1 for `R'`, 3 for `R3`. A Square-1 pair has none.
    pub fn amount(&self) -> Option<i64> {
        if let Turned::Amount(amount) = self.turned { Some(amount) } else { None }
    }

    /// For a Square-1 pair, the twelfths that it turns the top and the bottom.
    pub fn pair(&self) -> Option<(i64, i64)> {
        if let Turned::Pair { top, bottom } = self.turned { Some((top, bottom)) } else { None }
    }
}

impl From<Annotated> for Sequence {
    fn from(annotated: Annotated) -> Self {
        annotated.reading.sequence
    }
}

/// A place where a text has two common readings, and which of them was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadingNote {
    message: String,
    place: Place,
}

impl ReadingNote {
    /// What was chosen. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.place.line as usize
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.place.column as usize
    }
}

impl fmt::Display for ReadingNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line(), self.column(), self.message)
    }
}
