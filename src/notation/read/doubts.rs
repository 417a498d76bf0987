//! Tokens that the grammar accepts, but that their neighbours make doubtful.

use nom::Offset;

use super::options::Pass;
use crate::model::{Puzzle, Span};
use crate::notation::dialect::Dialect;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::{ignored, moves};
use crate::notation::notes::Notes;
use crate::notation::spelling::{Case, Name, Prefix, Spelling};
use crate::notation::token::{Stored, TokenKind, TokenList};
use crate::notation::{Notation, Note};

/// The note for a cube move of one letter that touches a lowercase one: older texts wrote a
/// wide move as `Rr`, and `Ub` or `by` is a word.
pub fn note_on_two_letters(
    text: &str,
    span: Span,
    spelling: Spelling,
    dialect: Dialect,
) -> Option<(Note, Span)> {
    let (before, after) = (&text[..span.start()], &text[span.end()..]);
    let (&[first], &[second @ b'a'..=b'z', ..]) = (span.of(text).as_bytes(), after.as_bytes())
    else {
        return None;
    };
    if !dialect.puzzle.is_cube() {
        return None;
    }
    if second.eq_ignore_ascii_case(&first) {
        let is_face =
            matches!(spelling.name, Name::Letter { prefix: Prefix::None, case: Case::Upper, .. });
        return is_face.then_some((Note::TwoMovesNotWide, span));
    }
    let is_rotation = |letter| b"xyz".contains(&letter);
    let is_gap = |neighbour: Option<char>| neighbour.is_none_or(char::is_whitespace);
    (!(is_rotation(first) && is_rotation(second))
        && is_gap(before.chars().next_back())
        && is_gap(after[1..].chars().next()))
    .then(|| (Note::TwoMovesNotWord, Span::new(span.start(), span.end() + 1)))
}

/// Notes on how the words of a line are spaced. `tokens` are those of the line from `start`.
pub fn note_on_spacing(
    text: &str,
    start: usize,
    tokens: &[(Stored, Span)],
    pass: &Pass<'_>,
    notes: &mut Notes,
) {
    /// That of a 2x2x2.
    const SHORTEST_STATE: usize = 24;
    let is_word = |&(stored, _): &(Stored, Span)| !matches!(stored, Stored::Mark(_));
    let is_aside = |(stored, _): &&(Stored, Span)| {
        matches!(
            stored,
            Stored::Mark(
                TokenKind::Comment(_) | TokenKind::Count | TokenKind::LineEnd | TokenKind::Timing
            )
        )
    };
    let Some((_, last)) = tokens.iter().rfind(|token| !is_aside(token)) else { return };
    let line = text[start..last.end()].trim_start();
    let place = |part: &str| Span::new(text.offset(part), text.offset(part) + part.len());
    if !tokens.iter().any(is_word) {
        return;
    }
    if !line.contains(' ') {
        if line.len() >= SHORTEST_STATE && line.bytes().all(|byte| byte.is_ascii_uppercase()) {
            notes.add(Note::MovesNotState, place(line));
        }
    } else if let Some(tab) = line.find('\t') {
        notes.add(Note::SpaceNotColumn, place(&line[tab..=tab]));
    } else if let Some(word) = megaminx_face(line, pass) {
        notes.add(Note::TwoMovesNotFace, place(word));
    }
}

/// The first word such as `BR`, if all the other cube moves of `line` are spaced.
fn megaminx_face<'t>(line: &'t str, pass: &Pass<'_>) -> Option<&'t str> {
    let is_default = !pass.puzzle_given && pass.puzzle().is_cube();
    let megaminx = Dialect::lenient(Puzzle::Megaminx);
    let mut found = None;
    for word in line.split([' ', '(', ')', '[', ']', ',', ':']).take_while(|_| is_default) {
        if word.bytes().filter(u8::is_ascii_uppercase).nth(1).is_some()
            && pass.options.definitions.at(word, 0).is_none()
        {
            megaminx.spelling(word).ok().filter(|(rest, _)| rest.is_empty())?;
            found = found.or(Some(word));
        }
    }
    found
}

/// The first `m`, `e` or `s` of a big cube's sequence that has an `M`, `E` or `S` too. Blindfold
/// sheets mean the two the other way round.
pub fn lowercase_middle_beside_capital(
    text: &str,
    tokens: &TokenList,
    pass: &Pass<'_>,
) -> Option<Span> {
    let is_big = pass.puzzle().size().map_or(!pass.options.needs_size, |size| size > 3);
    let is_doubtful = is_big && pass.puzzle().is_cube() && pass.dialect.notation != Notation::Bld;
    let first = |letters: [char; 3]| {
        let mut words = tokens.iter(text, &tokens.moves);
        words.find(|word| word.kind == TokenKind::Move && word.text.starts_with(letters))
    };
    first(['M', 'E', 'S']).filter(|_| is_doubtful)?;
    Some(first(['m', 'e', 's'])?.span)
}

/// Whether this name says that its line is a scramble, and more lines follow.
pub fn names_scramble_of_what_follows(text: &str, name: Span) -> bool {
    name.of(text).eq_ignore_ascii_case("scramble")
        && ignored::rest_of_line(&text[name.end()..])
            .is_ok_and(|(rest, _)| !rest.trim_start().is_empty())
}

/// `y3Rw` is `y3 Rw` or `y 3Rw`. Only a lone 2 is common enough to go to the left.
pub fn refuse_contested_number(text: &str, span: Span, puzzle: Puzzle) -> Result<(), Fault> {
    if !puzzle.is_cube() || moves::face(&text[span.end()..]).is_err() {
        return Ok(());
    }
    let before_digits = span.of(text).trim_end_matches(|digit: char| digit.is_ascii_digit());
    let digits = Span::new(span.start() + before_digits.len(), span.end());
    match digits.of(text) {
        "" | "0" | "2" => Ok(()),
        _ => Err(Cause::ContestedNumber.at(digits)),
    }
}
