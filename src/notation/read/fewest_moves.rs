//! Reading a Fewest Moves solution as a judge must (Regulations E2c4 and E2c6 of July 2025).

use super::decoded::Decoded;
use super::label::Labeller;
use super::link::OpenedLink;
use super::options::{Options, Pass};
use super::remarks::Remarks;
use super::{Reader, link};
use crate::model::{Error, Puzzle, Span, limits};
use crate::notation::dialect::Dialect;
use crate::notation::fault::{Cause, LinkCause, excerpt};
use crate::notation::grammar::ignored::{self, Ignored, is_zero_width};
use crate::notation::grammar::moves::{ascii_twin, is_prime};
use crate::notation::grammar::time_list::NO_DATE;
use crate::notation::spelling::{Lettercase, Name, Prefix, Spelling};
use crate::notation::token::{Comment, Label, Token};
use crate::notation::{Notation, Note};

const PUZZLE: Puzzle = Puzzle::Cube(3);
const JUDGE: Dialect = Dialect::new(PUZZLE, Notation::Wca2025);

/// A solution with only its letters, digits, primes and spaces, in the right letter case.
struct Cleaned {
    moves: Decoded,
    label: Option<Label>,
    /// The first `r` that an alg sheet would take for `Rw`.
    lowercase_face: Option<Span>,
    /// The link at which the cleaning stopped.
    address: Option<Span>,
}

/// See [`Reader::read_fewest_moves`].
pub fn read(reader: &mut Reader, text: &str) -> Result<(), Error> {
    reader.reading.clear(PUZZLE);
    if text.len() > limits::BYTES {
        return Err(Error::too_long());
    }
    let (mut cleaned, mut link) = (clean(reader, text)?, None);
    if let Some(address) = cleaned.address {
        let is_first = cleaned.moves.text.is_empty();
        let OpenedLink { link: opened, moves, .. } =
            link::open(reader, text, address, is_first, Some(PUZZLE))?;
        let inner = clean(reader, &moves.text).map_err(|error| error.at(moves.whole()))?;
        if inner.address.is_some() {
            return Err(LinkCause::AmongMoves.at(moves.whole()).worded(text, JUDGE, None));
        }
        cleaned.lowercase_face = inner.lowercase_face.map(|span| moves.typed(span));
        (cleaned.moves, link) = (inner.moves.through(&moves), Some(opened));
    }
    let Cleaned { moves, label, lowercase_face, .. } = cleaned;
    let read = reader.read_decoded(&moves, &Options::new(JUDGE.notation), JUDGE);
    let reading = &mut reader.reading;
    reading.expand();
    reading.notes.clear();
    reading.trace_back(moves);
    reading.blank &= label.is_none() && link.is_none();
    (reading.notation, reading.label, reading.link) = (reader.options.notation, label, link);
    if let Some(letter) = lowercase_face {
        reading.notes.add(Note::FaceNotWide, letter);
    }
    read?;
    reading.tokens(text).find(|word| !is_legal(word)).map_or(Ok(()), |word| {
        let message = format!("`{}` is not a face turn, Rw or rotation (12a)", excerpt(word.text));
        Err(Error::unsupported(message).at(word.span))
    })
}

fn clean(reader: &mut Reader, text: &str) -> Result<Cleaned, Error> {
    let options = Options { labels: reader.options.labels, ..Options::new(JUDGE.notation) };
    let pass = &Pass::first(&options, Some(PUZZLE));
    let mut labeller = Labeller { text, pass, trial: &mut reader.parser.trial };
    let mut cleaned =
        Cleaned { moves: Decoded::empty(0), label: None, lowercase_face: None, address: None };
    let (mut offset, mut line_starts) = (0, true);
    while offset < text.len() {
        let has_moves = !cleaned.moves.text.is_empty();
        if std::mem::take(&mut line_starts) {
            if let Some(label) = labeller.label(offset) {
                cleaned.label = cleaned.label.or(Some(label).filter(|_| !has_moves));
                offset = label.typed.end();
            }
            cleaned.address = link::address_at(text, offset);
            if cleaned.address.is_some() {
                break;
            }
            continue;
        }
        let input = &text[offset..];
        let character = input.chars().next().unwrap_or_default();
        let span = Span::new(offset, offset + character.len_utf8());
        let remarks = Remarks { pass, line_has_moves: has_moves };
        // To a judge, the other comments and times are letters and digits like any.
        let gap = match character {
            '/' if !input.starts_with("//") => None,
            '(' => closing_count(remarks, input),
            '@' => input.strip_prefix(NO_DATE).filter(|rest| ignored::line_is_over(rest)),
            '.' => None,
            _ if is_zero_width(character) => None,
            _ => match ignored::ignored(input) {
                Ok((_, Ignored::Comment(Comment::Hash)))
                    if has_moves && remarks.move_follows_hash(&input[1..]) =>
                {
                    return Err(Cause::InsertionMark.at(span).worded(text, JUDGE, None));
                }
                Ok((rest, kind)) => {
                    line_starts = kind == Ignored::LineEnd;
                    Some(rest)
                }
                Err(_) => None,
            },
        };
        offset = gap.map_or(span.end(), |rest| text.len() - rest.len());
        let kept = if gap.is_some() { has_moves.then_some(' ') } else { corrected(character) };
        kept.into_iter().for_each(|kept| cleaned.moves.push(kept, span));
        if "urfdlb".contains(ascii_twin(character))
            && !text[offset..].starts_with(['w', 'W', 'ｗ', 'Ｗ'])
        {
            cleaned.lowercase_face.get_or_insert(span);
        }
    }
    Ok(cleaned)
}

/// What follows the count that `input` starts with. To a judge, a remark such as `RW` is a move.
fn closing_count<'t>(remarks: Remarks<'_>, input: &'t str) -> Option<&'t str> {
    let (after_count, _) = ignored::count(input).ok()?;
    let first_word: String = link::address(after_count).chars().filter_map(corrected).collect();
    let is_move = JUDGE.spelling(&first_word).is_ok_and(|(rest, _)| rest.is_empty());
    let (rest, _) =
        remarks.closing_count(input).filter(|_| !is_move || ignored::line_is_over(after_count))?;
    Some(rest)
}

fn corrected(character: char) -> Option<char> {
    match ascii_twin(character).to_ascii_lowercase() {
        lowercase @ ('w' | 'x' | 'y' | 'z') => Some(lowercase),
        prime if is_prime(prime) => Some('\''),
        other => other.is_alphanumeric().then(|| other.to_ascii_uppercase()),
    }
}

/// A half turn may have a prime on either side of its 2 (E2c4++).
fn is_legal(word: &Token<'_>) -> bool {
    let Ok((_, Spelling { name, amount })) = JUDGE.spelling(word.text) else { return false };
    let legal_name = matches!(
        name,
        Name::Rotation(_)
            | Name::Letter { prefix: Prefix::None, case: Lettercase::Upper, .. }
            | Name::Letter { prefix: Prefix::None | Prefix::Layer(2), case: Lettercase::Wide, .. }
    );
    legal_name && matches!(amount.number, None | Some(2)) && !word.text.contains('0')
}
