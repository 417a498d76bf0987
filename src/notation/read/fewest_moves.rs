//! Reading a Fewest Moves solution as a judge must (Regulations E2c4 and E2c6 of July 2025).

use super::Reader;
use super::doubts::is_insertion_mark;
use super::label::Labeller;
use super::options::{Options, Pass};
use super::reading::Label;
use crate::model::{Error, Puzzle, Span};
use crate::notation::fault::{Cause, excerpt};
use crate::notation::grammar::ignored::{self, Ignored, is_zero_width};
use crate::notation::grammar::moves::is_prime;
use crate::notation::spelling::{Case, Name, Prefix, Prime, Spelling};
use crate::notation::{Notation, Note};

const PUZZLE: Puzzle = Puzzle::Cube(3);

struct Cleaned {
    text: String,
    label: Option<Label>,
    /// The first `r` of the original that an alg sheet would take for `Rw`.
    lowercase_face: Option<Span>,
}

impl Reader {
    /// Reads a solution for a 3x3x3. An error is the reason for a DNF, and has no place:
    /// what gets parsed is a cleaned copy of `text`.
    pub fn read_fewest_moves(&mut self, text: &str) -> Result<(), Error> {
        let Cleaned { text: cleaned, label, lowercase_face } = self.clean(text)?;
        let options = std::mem::replace(&mut self.options, Options::new(Notation::Wca2025));
        let read = self.read(&cleaned, Some(PUZZLE));
        self.options = options;
        self.reading.label = label;
        self.reading.blank &= label.is_none();
        // Their places are in the copy.
        self.reading.notes.clear();
        if let Some(letter) = lowercase_face {
            self.reading.notes.add(Note::FaceNotWide, letter);
        }
        read?;
        let illegal = self.reading.written(&cleaned).find(|(span, _)| {
            !crate::notation::dialect::Dialect::lenient(PUZZLE)
                .spelling(span.of(&cleaned))
                .is_ok_and(|(_, spelling)| is_legal(spelling))
        });
        illegal.map_or(Ok(()), |(span, _)| {
            Err(Error::unsupported(format!(
                "`{}` is not a face turn, Rw or rotation (12a)",
                excerpt(span.of(&cleaned))
            )))
        })
    }

    /// Keeps letters, digits, primes and spaces, and corrects the letter case.
    fn clean(&mut self, text: &str) -> Result<Cleaned, Error> {
        let mut labeller = Labeller {
            text,
            pass: Pass::first(Some(PUZZLE)),
            names_only: self.options.labels,
            trial: &mut self.trial,
        };
        let (mut cleaned, mut first_label, mut lowercase_face) = (String::new(), None, None);
        let (mut input, mut line_starts) = (text, true);
        while let Some(character) = input.chars().next() {
            let at = text.len() - input.len();
            if std::mem::take(&mut line_starts)
                && let Some(label) = labeller.head(at).ok().and_then(|head| head.label)
            {
                first_label = first_label.or(Some(label).filter(|_| cleaned.is_empty()));
                input = &text[label.typed.end()..];
                continue;
            }
            match ignored::ignored(PUZZLE, input) {
                Ok((_, Ignored::HashComment))
                    if !cleaned.is_empty() && is_insertion_mark(PUZZLE, &input[1..]) =>
                {
                    return Err(Cause::InsertionMark.at(Span::new(at, at + 1)).worded(
                        text,
                        PUZZLE,
                        Notation::Wca2025,
                        None,
                    ));
                }
                Ok((rest, kind))
                    if !matches!(kind, Ignored::Pause | Ignored::Timestamp)
                        && !is_zero_width(character) =>
                {
                    cleaned.extend((!cleaned.is_empty()).then_some(' '));
                    (input, line_starts) = (rest, kind == Ignored::LineEnd);
                }
                _ => {
                    cleaned.extend(corrected(character));
                    input = &input[character.len_utf8()..];
                    if "urfdlb".contains(character) && !input.starts_with(['w', 'W']) {
                        lowercase_face.get_or_insert(Span::new(at, at + 1));
                    }
                }
            }
        }
        Ok(Cleaned { text: cleaned, label: first_label, lowercase_face })
    }
}

fn corrected(character: char) -> Option<char> {
    match character.to_ascii_lowercase() {
        lowercase @ ('w' | 'x' | 'y' | 'z') => Some(lowercase),
        prime if is_prime(prime) || prime == 'i' => Some('\''),
        other => other.is_alphanumeric().then(|| other.to_ascii_uppercase()),
    }
}

fn is_legal(Spelling { name, amount }: Spelling) -> bool {
    let legal_name = matches!(
        name,
        Name::Rotation(_)
            | Name::Letter { prefix: Prefix::None, case: Case::Upper, .. }
            | Name::Letter { prefix: Prefix::None | Prefix::Layer(2), case: Case::Wide, .. }
    );
    legal_name && matches!(amount.number, None | Some(2)) && amount.prime != Prime::Informal
}
