//! Tokens that the grammar accepts, but that their neighbours make doubtful.

use nom::Offset;

use super::Reading;
use super::options::Pass;
use crate::model::{Part, Puzzle, Span};
use crate::notation::dialect::Dialect;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::{ignored, moves};
use crate::notation::notes::Notes;
use crate::notation::spelling::{Lettercase, Name, Prefix, Spelling};
use crate::notation::token::{Stored, TokenKind};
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
        let is_face = matches!(
            spelling.name,
            Name::Letter { prefix: Prefix::None, case: Lettercase::Upper, .. }
        );
        return is_face.then_some((Note::TwoMovesNotWide, span));
    }
    let is_rotation = |letter| b"xyz".contains(&letter);
    let is_gap = |neighbour: Option<char>| neighbour.is_none_or(char::is_whitespace);
    (!(is_rotation(first) && is_rotation(second))
        && is_gap(before.chars().next_back())
        && is_gap(after[1..].chars().next()))
    .then(|| (Note::TwoMovesNotWord, Span::new(span.start(), span.end() + 1)))
}

/// Notes on how the words of a line are spaced, given its tokens.
pub fn note_on_spacing(text: &str, tokens: &[(Stored, Span)], pass: &Pass<'_>, notes: &mut Notes) {
    /// That of a 2x2x2.
    const SHORTEST_STATE: usize = 24;
    let mut body = tokens.iter().filter(|(stored, _)| {
        use TokenKind::{Comment, Count, Label, LineEnd, Timing};
        !matches!(stored, Stored::Mark(Label | Comment(_) | Count | LineEnd | Timing))
    });
    let Some((_, first)) = body.next() else { return };
    let span = Span::new(first.start(), body.next_back().map_or(first, |(_, last)| last).end());
    let line = span.of(text);
    let place = |part: &str| Span::new(text.offset(part), text.offset(part) + part.len());
    let has = |sign| line.bytes().fold(false, |found, byte| found | (byte == sign));
    match (has(b' '), has(b'\t')) {
        (false, false) if line.len() >= SHORTEST_STATE => {
            notes.add_if(line.bytes().all(|it| it.is_ascii_uppercase()), Note::MovesNotState, span)
        }
        (false, false) => notes.add_if(is_step(line, pass), Note::MovesNotStep, span),
        (false, true) => {}
        (true, true) => {
            let tab = line.matches('\t').next().unwrap_or(line);
            notes.add(Note::SpaceNotColumn, place(tab))
        }
        (true, false) => {
            if let Some((note, word)) = word_among_spaced_moves(line, pass) {
                notes.add(note, place(word));
            }
        }
    }
}

/// Whether `word` names a step of a solve, though it reads as cube moves.
fn is_step(word: &str, pass: &Pass<'_>) -> bool {
    matches!(
        word,
        "F2L" | "F2B" | "FB" | "SB" | "LL" | "LS" | "LSE" | "ELL" | "ELS" | "L2E" | "L2L"
    ) && pass.puzzle().is_cube()
        && pass.options.definitions.at(word, 0).is_none()
}

/// The first word such as `BR` or `F2L`, if all the other cube moves of `line` are spaced.
fn word_among_spaced_moves<'t>(line: &'t str, pass: &Pass<'_>) -> Option<(Note, &'t str)> {
    if !pass.puzzle().is_cube() {
        return None;
    }
    let (mut found, mut start) = (None, 0);
    for bytes in line.as_bytes().split(|byte| b" ()[],:".contains(byte)) {
        let range = start..start + bytes.len();
        start = range.end + 1;
        if bytes.iter().filter(|byte| byte.is_ascii_uppercase()).nth(1).is_none()
            || pass.options.definitions.at(line, range.start).is_some()
        {
            continue;
        }
        let word = &line[range];
        // Most such words are told from a face by their first two letters.
        let is_face = !pass.puzzle_given
            && matches!(bytes, [b'B' | b'D' | b'F', b'B' | b'F' | b'L' | b'R', ..])
            && Dialect::lenient(Puzzle::Megaminx)
                .spelling(word)
                .is_ok_and(|(rest, _)| rest.is_empty());
        let note = match is_face {
            true => Note::TwoMovesNotFace,
            false => is_step(word, pass).then_some(Note::MovesNotStep)?,
        };
        found = found.or(Some((note, word)));
    }
    found
}

/// The `x2` after the parenthesis at `close`, which sheets also write for "twice".
pub fn spaced_repeat(text: &str, close: Span) -> Option<Span> {
    let after = text.get(close.end()..)?.strip_prefix(" x2")?;
    let goes_on = after.starts_with(|next: char| next.is_ascii_digit() || moves::is_prime(next));
    (!goes_on).then(|| Span::new(close.end() + 1, close.end() + " x2".len()))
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

/// Which of `M` and `m` a run has had on a big cube. Blindfold sheets mean the two the other way
/// round, but seldom have both in one line.
#[derive(Default)]
pub struct Middles {
    capital: bool,
    lowercase: bool,
    /// The first word of each kind, and whether it is the capital, until someone takes it.
    pub new: Vec<(bool, Span)>,
}

impl Middles {
    /// Notes the word with which the run comes to have both.
    pub fn note_in(&mut self, reading: &mut Reading, text: &str) {
        let is_big = reading.sequence.puzzle.size().is_some_and(|size| size > 3);
        if is_big && reading.notation != Notation::Bld && reading.link.is_none() {
            self.go_through(reading, text);
        }
    }

    fn go_through(&mut self, reading: &mut Reading, text: &str) {
        let is_middle = |part| matches!(part, Part::Middle(_) | Part::AllInner(_));
        if self.capital && self.lowercase
            || !reading.sequence.moves.iter().any(|turn| is_middle(turn.part))
        {
            return;
        }
        let second_kind = reading.tokens(text).find(|word| {
            let is_capital = word.text.starts_with(['M', 'E', 'S']);
            let had = if is_capital { &mut self.capital } else { &mut self.lowercase };
            if word.kind == TokenKind::Move
                && (is_capital || word.text.starts_with(['m', 'e', 's']))
                && !std::mem::replace(had, true)
            {
                self.new.insert(0, (is_capital, word.span));
            }
            self.capital && self.lowercase
        });
        if let Some(span) = second_kind.map(|word| word.span) {
            reading.notes.add(Note::TwoKindsOfMiddle, span);
        }
    }
}
