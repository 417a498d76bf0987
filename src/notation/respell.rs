//! Writing a changed move in the manner in which it was typed: `r` stays lowercase, and `U2'`
//! keeps a direction.

use super::dialect::{Context, Dialect};
use super::spelling::{Amount, Hours, Name, Prime, Spelling};
use super::{Notation, Writer, strict};
use crate::model::{Axis, Face, Move};

/// A move as it was typed.
pub struct TypedMove<'a> {
    dialect: Dialect,
    text: &'a str,
    spelling: Spelling,
    /// One in which it means what it was read as.
    context: Context,
}

impl<'a> TypedMove<'a> {
    /// `text` is one token, which `dialect` has read as `moves`.
    pub fn new(dialect: Dialect, text: &'a str, moves: &[Move]) -> Option<Self> {
        // What is written is no link, so a spelling that only links have is not kept.
        let dialect = Dialect::new(dialect.puzzle, dialect.notation);
        let (_, spelling) = dialect.spelling(text).ok().filter(|(rest, _)| rest.is_empty())?;
        let usual = Context::default();
        let contexts = [
            usual,
            Context { implies_slices: true, ..usual },
            Context { is_shifted: true, ..usual },
            Context { after_word: true, ..usual },
        ];
        let context =
            contexts.into_iter().find(|&context| dialect.means(spelling, context, moves))?;
        Some(Self { dialect, text, spelling, context })
    }

    /// Whether it changes the names of the faces for the moves after it.
    pub fn is_braces(&self) -> bool {
        matches!(self.spelling.name, Name::Braces(_))
    }

    /// A text like this one that `writer` could have given `moves`, if there is one. A move that
    /// has not changed keeps its very text, unless that is to be `tidied`.
    pub fn like(&self, moves: &[Move], writer: Writer, tidied: bool) -> Option<String> {
        let Dialect { puzzle, notation, .. } = self.dialect;
        let target = Dialect::new(puzzle, writer.notation());
        let context = match writer {
            Writer::Common(same) if same == notation => self.context,
            Writer::Strict(Notation::Wca2010) => {
                Context { implies_slices: true, ..Context::default() }
            }
            Writer::Common(_) | Writer::Strict(_) => Context::default(),
        };
        let is_allowed = |spelling: Spelling| match writer {
            Writer::Strict(notation) => strict::spelling(spelling, puzzle, notation).is_ok(),
            Writer::Common(_) => true,
        };
        let prime =
            if self.spelling.amount.prime == Prime::None { Prime::None } else { Prime::Straight };
        let amount = Amount { prime, ..self.spelling.amount };
        let relatives = self.names().into_iter().map(|name| Spelling { name, amount });
        let mut candidates =
            relatives.flat_map(|spelling| [spelling, negated(spelling)]).enumerate();
        let (index, found) = candidates.find(|&(_, spelling)| {
            target.means(spelling, context, moves) && is_allowed(spelling)
        })?;
        match found.name {
            Name::Karnaukh(_) | Name::Wheels { .. } => (index == 0).then(|| self.text.to_owned()),
            _ if index == 0 && !tidied && matches!(writer, Writer::Common(_)) => {
                Some(self.text.to_owned())
            }
            Name::Pair { top, bottom, parenthesised: false } => Some(format!("{top},{bottom}")),
            _ => Some(found.text()),
        }
    }

    /// Its own name, and then those of the same style for other sides.
    fn names(&self) -> Vec<Name> {
        let mut names = vec![self.spelling.name];
        match self.spelling.name {
            Name::Letter { prefix, face: own, case } => {
                let faces = [own.opposite()].into_iter().chain(Face::ALL);
                names.extend(faces.map(|face| Name::Letter { prefix, face, case }));
            }
            Name::Middle { lowercase, .. } => {
                names.extend(Axis::ALL.map(|axis| Name::Middle { axis, lowercase }))
            }
            Name::Bracketed(_) => names.extend(Face::ALL.map(Name::Bracketed)),
            Name::Word(word) => {
                let other_side = |letter| match letter {
                    'L' => 'R',
                    'R' => 'L',
                    'l' => 'r',
                    'r' => 'l',
                    'x' => 'z',
                    'z' => 'x',
                    other => other,
                };
                let text: String = word.text.chars().map(other_side).collect();
                names.extend(self.dialect.spelling(&text).ok().map(|(_, spelling)| spelling.name));
            }
            Name::Rotation(_)
            | Name::CapitalRotation(_)
            | Name::Braces(_)
            | Name::Karnaukh(_)
            | Name::Pair { .. }
            | Name::Slice
            | Name::Wheel { .. }
            | Name::Wheels { .. }
            | Name::Pin(_) => {}
        }
        names
    }
}

fn negated(Spelling { name, amount }: Spelling) -> Spelling {
    let name = match name {
        Name::Pair { top, bottom, parenthesised } => {
            Name::Pair { top: -top, bottom: -bottom, parenthesised }
        }
        Name::Wheel { pins, hours } => {
            Name::Wheel { pins, hours: Hours { backwards: !hours.backwards, ..hours } }
        }
        _ => {
            let prime = if amount.prime == Prime::None { Prime::Straight } else { Prime::None };
            return Spelling { name, amount: Amount { prime, ..amount } };
        }
    };
    Spelling { name, amount }
}
