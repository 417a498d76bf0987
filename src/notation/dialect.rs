//! A puzzle and a notation together, which is all that one move's text depends on.

use super::grammar::{Parsed, moves, words};
use super::spelling::{Amount, Lettercase, Name, Prefix, Spelling};
use super::{Notation, Note};
use crate::model::{Axis, Family, GripKind, Move, Pins, Puzzle};
use crate::puzzles::{Amounts, Definition, Lettering, Shift};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub puzzle: Puzzle,
    pub notation: Notation,
}

/// What the other moves of a sequence change about the meaning of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Context {
    /// Each Square-1 pair ends with a slice.
    pub implies_slices: bool,
    /// A Karnaukh word came last, so a slice is understood before the next.
    pub after_word: bool,
    /// The puzzle's second set of names is in use.
    pub is_shifted: bool,
    /// A word has shown that the whole sequence uses that set.
    pub is_shift_revealed: bool,
}

impl Dialect {
    /// The dialect that has a meaning for every ordinary spelling on `puzzle`.
    pub const fn lenient(puzzle: Puzzle) -> Self {
        Self { puzzle, notation: Notation::Sign }
    }

    /// The written move at the start of `input`.
    pub fn spelling(self, input: &str) -> Parsed<'_, Spelling> {
        moves::spelling(self, input)
    }

    /// As [`Self::spelling`], but no move that [yields to names](Spelling::yields_to_names).
    pub fn unyielding_spelling(self, input: &str) -> Parsed<'_, Spelling> {
        let (rest, found) = self.spelling(input)?;
        if found.yields_to_names(self.puzzle) {
            Err(nom::Err::Error(()))
        } else {
            Ok((rest, found))
        }
    }

    /// Whether `spelling` is one move, the same in any context, and leaves the context alone.
    /// Only such a word may be remembered.
    pub fn is_plain(self, spelling: Spelling) -> bool {
        match spelling.name {
            Name::Word(word) => {
                word.moves.len() == 1
                    && word.amounts != Amounts::Repeat
                    && word.shift == Shift::Same
            }
            Name::Letter { .. }
            | Name::Middle { .. }
            | Name::Rotation(_)
            | Name::CapitalRotation(_)
            | Name::Wheel { .. } => true,
            Name::Pin(_)
            | Name::Bracketed(_)
            | Name::Braces(_)
            | Name::Karnaukh(_)
            | Name::Pair { .. }
            | Name::Slice
            | Name::Wheels { .. } => false,
        }
    }

    /// The note that `spelling` needs by itself.
    pub fn note_on(
        self,
        spelling: Spelling,
        context: Context,
        notation_chosen: bool,
    ) -> Option<Note> {
        match spelling.name {
            Name::Wheels { .. } => Some(Note::TwoWheels),
            Name::Word(_) if self.is_disputed(spelling, context) => Some(Note::BackFace),
            _ if notation_chosen || !self.puzzle.is_cube() => None,
            Name::Letter {
                prefix: Prefix::None | Prefix::Layer(_),
                case: Lettercase::Lower,
                ..
            } => Some(Note::LowercaseLetter),
            Name::Letter { prefix: Prefix::Layer(_), case: Lettercase::Upper, .. } => {
                Some(Note::NumberedLetter)
            }
            Name::Middle { lowercase: true, .. } => Some(Note::LowercaseMiddle),
            _ => None,
        }
    }

    /// Whether most sheets mean another face by this word than it has here: a Megaminx's `DR`.
    fn is_disputed(self, spelling: Spelling, context: Context) -> bool {
        let has_braces = |definition: &Definition| definition.alphabet.braces.is_some();
        matches!(spelling.name, Name::Word(word) if matches!(word.shift, Shift::Means(_)))
            && !context.is_shifted
            && !Definition::gripped(self.puzzle).is_some_and(has_braces)
    }

    /// If only the whole sequence shows how its moves are meant, the context to resolve it
    /// again with. `context` and `moves` are what the first time gave.
    pub fn revised(self, context: Context, moves: &[Move]) -> Option<Context> {
        let implies_slices = self.puzzle == Puzzle::Square1
            && !context.implies_slices
            && self.notation.implies_slices(moves);
        let is_shifted = context.is_shift_revealed && !context.is_shifted;
        (implies_slices || is_shifted).then_some(Context {
            implies_slices,
            is_shifted,
            ..Context::default()
        })
    }

    /// On a Megaminx, `FRU` is `F R U` or `FR U`. If `spelling` and the start of `after` are
    /// such a pair of names, the length of the second.
    pub fn contested_name(self, spelling: Spelling, after: &str) -> Option<usize> {
        let Spelling { name: Name::Word(word), amount: Amount::NONE } = spelling else {
            return None;
        };
        if word.kind() != Some(GripKind::Face)
            || !Definition::gripped(self.puzzle)?.alphabet.has_overlapping_names
        {
            return None;
        }
        let (_, next) = words::word_of_kind(self.puzzle, GripKind::Face, after).ok()?;
        Some(next.text.len()).filter(|length| word.text.len() + length > 2)
    }

    /// Whether `//`, `/`, closing counts and bare numbers are read as on a Square-1.
    pub fn has_slices(self) -> bool {
        self.puzzle == Puzzle::Square1
    }

    /// The moves in a sentence, for someone who has typed another.
    pub fn summary(self) -> &'static str {
        match self.puzzle.family() {
            Family::Cube => {
                "cube moves are U R F D L B, Rw, M E S and x y z; a comment starts with //"
            }
            Family::Gripped if self.notation.conventions().lettering == Lettering::Rubikskewb => {
                "rubikskewb moves are F R B L, f r b l and x y z"
            }
            Family::Gripped => {
                Definition::gripped(self.puzzle).map_or("", |it| it.alphabet.summary)
            }
            Family::Square1 if self.has_slices_between_words() => {
                "karnaukh has pairs such as 10 and 0-1, and names such as U, M' and W, with a space \
                 or / between each two"
            }
            Family::Square1 => "Square-1 moves are pairs such as (1,-3), and /",
            Family::Clock => "Clock moves are like UR3+, ALL5-, ur2+ and R(1,-2), and y2, x2 and z",
        }
    }
}

impl Spelling {
    /// Whether this changes what the moves after it mean, and so cannot be repeated, inverted or
    /// edited in place.
    pub fn regrips(self) -> bool {
        matches!(self.name, Name::Braces(_) | Name::Karnaukh(_))
    }

    /// Whether text before a colon is judged as if this were no move. Names such as `Y` and `S`
    /// are older than these moves, and must stay names.
    pub fn yields_to_names(self, puzzle: Puzzle) -> bool {
        match self.name {
            Name::Word(word) => word.yields_to_names,
            Name::CapitalRotation(_) | Name::Karnaukh(_) | Name::Wheels { .. } => true,
            Name::Wheel { pins, .. } => Pins::UNOFFICIAL.contains(&pins),
            Name::Rotation(axis) => puzzle == Puzzle::Clock && axis != Axis::Y,
            _ => false,
        }
    }
}
