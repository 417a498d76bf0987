//! Tokens that the grammar accepts, but that their neighbours make doubtful.

use nom::Offset;

use super::options::{Options, Pass};
use crate::model::{Axis, Puzzle, Span};
use crate::notation::dialect::Dialect;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::ignored::{self, Ignored, is_space};
use crate::notation::grammar::moves;
use crate::notation::spelling::{Amount, Case, Name, Prefix, Prime, Spelling};
use crate::notation::{Notation, Note};

/// A token, or a few, in their text.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub text: &'a str,
    pub span: Span,
    pub pass: Pass,
}

impl<'a> Surroundings<'a> {
    fn after(self) -> &'a str {
        &self.text[self.span.end()..]
    }

    /// The note that this move needs.
    pub fn note_on(self, spelling: Spelling, options: Options) -> Option<Note> {
        match spelling {
            Spelling {
                name: Name::Rotation(Axis::X),
                amount: Amount { number: Some(3..), prime: Prime::None },
            } => Some(Note::RotationNotRepeat),
            // Older texts wrote a wide move as `Rr`.
            Spelling {
                name: Name::Letter { prefix: Prefix::None, face, case: Case::Upper },
                amount: Amount::NONE,
            } if options.notation == Notation::Sign && self.pass.puzzle.is_cube() => {
                moves::face(self.after())
                    .is_ok_and(|(_, next)| next == (face, true))
                    .then_some(Note::TwoMovesNotWide)
            }
            _ if options.notation_chosen => None,
            _ => Dialect::lenient(self.pass.puzzle).note_on(spelling, Default::default(), false),
        }
    }

    /// If this move is the first half of a word such as `Ub` or `by`, that word.
    pub fn two_letter_word(self) -> Option<Span> {
        let (&[first], &[second, ..]) =
            (self.span.of(self.text).as_bytes(), self.after().as_bytes())
        else {
            return None;
        };
        let is_rotation = |letter| b"xyz".contains(&letter);
        let is_wordlike = second.is_ascii_lowercase()
            && !second.eq_ignore_ascii_case(&first)
            && !(is_rotation(first) && is_rotation(second));
        let is_gap = |neighbour: Option<char>| neighbour.is_none_or(char::is_whitespace);
        (self.pass.puzzle.is_cube()
            && is_wordlike
            && is_gap(self.text[..self.span.start()].chars().next_back())
            && is_gap(self.after()[1..].chars().next()))
        .then(|| Span::new(self.span.start(), self.span.end() + 1))
    }

    /// The note that these moves need as a whole. They are a line without its label and comment.
    pub fn note_on_line(self) -> Option<(Note, Span)> {
        /// That of a 2x2x2.
        const SHORTEST_STATE: usize = 24;
        let moves = self.span.of(self.text).trim();
        let start = self.text.offset(moves);
        if moves.len() >= SHORTEST_STATE && moves.bytes().all(|byte| byte.is_ascii_uppercase()) {
            return Some((Note::MovesNotState, Span::new(start, start + moves.len())));
        }
        let tab = memchr::memchr(b'\t', moves.as_bytes())?;
        let only_count_follows = ignored::ignored(self.pass.puzzle, moves[tab..].trim_start())
            .is_ok_and(|(rest, _)| rest.is_empty());
        (moves.contains(' ') && !only_count_follows)
            .then(|| (Note::SpaceNotColumn, Span::new(start + tab, start + tab + 1)))
    }

    /// Whether this name says that its line is a scramble, and more lines follow.
    pub fn names_scramble_of_what_follows(self) -> bool {
        self.span.of(self.text).eq_ignore_ascii_case("scramble")
            && ignored::rest_of_line(self.after())
                .is_ok_and(|(rest, _)| !rest.trim_start().is_empty())
    }

    /// `y3Rw` is `y3 Rw` or `y 3Rw`. Only a lone 2 is common enough to go to the left.
    pub fn refuse_contested_number(self) -> Result<(), Fault> {
        let Self { text, span, pass } = self;
        if !pass.puzzle.is_cube() || moves::face(self.after()).is_err() {
            return Ok(());
        }
        let before_digits = span.of(text).trim_end_matches(|digit: char| digit.is_ascii_digit());
        let digits = Span::new(span.start() + before_digits.len(), span.end());
        match digits.of(text) {
            "" | "0" | "2" => Ok(()),
            _ => Err(Cause::ContestedNumber.at(digits)),
        }
    }

    /// On a Megaminx, `FRU` is `F R U` or `FR U`, and `DBR` is one face to other programs.
    pub fn refuse_contested_name(self, spelling: Spelling) -> Result<(), Fault> {
        let contested = Dialect::lenient(self.pass.puzzle).contested_name(spelling, self.after());
        let both = |length| Span::new(self.span.start(), self.span.end() + length);
        contested.map_or(Ok(()), |length| Err(Cause::ContestedName.at(both(length))))
    }

    /// The text of a `#` comment, unless the `#` could mark an insertion.
    pub fn hash_comment(self, line_has_moves: bool) -> Result<Span, Fault> {
        let (mark, comment) = self.split_after("#");
        if line_has_moves && is_insertion_mark(self.pass.puzzle, comment.of(self.text)) {
            return Err(Cause::InsertionMark.at(mark));
        }
        Ok(comment)
    }

    /// The text of a `//` comment, unless the `//` could be two Square-1 slices.
    pub fn slash_comment(self, text_has_moves: bool) -> Result<Span, Fault> {
        let (mark, comment) = self.split_after("//");
        let may_be_square1 =
            self.pass.puzzle == Puzzle::Square1 || !(self.pass.puzzle_given || text_has_moves);
        let next = comment.of(self.text).trim_start_matches(|next| next == '/' || is_space(next));
        if may_be_square1 && moves::pair(next).is_ok() {
            return Err(Cause::DoubleSlash.at(mark));
        }
        Ok(comment)
    }

    fn split_after(self, mark: &str) -> (Span, Span) {
        let split = self.span.start() + mark.len();
        (Span::new(self.span.start(), split), Span::new(split, self.span.end()))
    }
}

/// Whether the text after a `#` goes on with a move, as in a Fewest Moves skeleton.
pub fn is_insertion_mark(puzzle: Puzzle, after: &str) -> bool {
    let ends_word = |rest: &str| {
        rest.is_empty()
            || ignored::ignored(puzzle, rest).is_ok_and(|(_, next)| next != Ignored::Pause)
    };
    Dialect::lenient(puzzle)
        .spelling(after.trim_start_matches(is_space))
        .is_ok_and(|(rest, _)| ends_word(rest))
}
