//! Tokens that the grammar accepts, but that their neighbours make doubtful.

use nom::Offset;

use super::Reading;
use super::options::Pass;
use crate::model::{Face, Move, Part, Puzzle, Span};
use crate::notation::dialect::Dialect;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::{ignored, moves};
use crate::notation::notes::Notes;
use crate::notation::spelling::{Lettercase, Name, Prefix, Spelling};
use crate::notation::token::{Stored, TokenKind, TokenList};
use crate::notation::{Notation, Note, Text};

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
    let place = |part| span_of(part, text);
    let has = |sign| memchr::memchr(sign, line.as_bytes()).is_some();
    match (has(b' '), has(b'\t')) {
        (false, false) if line.len() >= SHORTEST_STATE => {
            notes.add_if(line.bytes().all(|it| it.is_ascii_uppercase()), Note::MovesNotState, span)
        }
        (false, false) => {
            notes.add_if(is_step(line, pass), Note::MovesNotStep, span);
            notes.add_if(is_inner_layer(line, pass), Note::TwoMovesNotInner, span)
        }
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
        && pass.definition_at(word, 0).is_none()
}

/// Whether `word` is such as `MR2`, which older guides write for an inner layer.
fn is_inner_layer(word: &str, pass: &Pass<'_>) -> bool {
    let classic = Dialect::new(pass.puzzle(), Notation::Classic);
    word.starts_with('M')
        && pass.puzzle().is_cube()
        && !(pass.dialect == classic || pass.dialect.is_link)
        && matches!(classic.spelling(word), Ok(("", Spelling { name: Name::Letter { .. }, .. })))
        && pass.definition_at(word, 0).is_none()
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
            || pass.definition_at(line, range.start).is_some()
        {
            continue;
        }
        let word = &line[range.clone()];
        // Most such words are told from a face by their first two letters.
        let is_face = !pass.puzzle_given
            && matches!(bytes, [b'B' | b'D' | b'F', b'B' | b'F' | b'L' | b'R', ..])
            && Dialect::lenient(Puzzle::Megaminx)
                .spelling(word)
                .is_ok_and(|(rest, _)| rest.is_empty());
        if found.is_none()
            && let Some(pieces) = pieces_at(line, range.start)
            && !(is_face && pieces == word)
        {
            return Some((Note::MovesNotPieces, pieces));
        }
        let note = match () {
            () if is_face => Note::TwoMovesNotFace,
            () if is_inner_layer(word, pass) => Note::TwoMovesNotInner,
            () => is_step(word, pass).then_some(Note::MovesNotStep)?,
        };
        found = found.or(Some((note, word)));
    }
    match found {
        Some((Note::TwoMovesNotFace, _)) if is_fto_scramble(line) => Some((Note::CubeNotFto, line)),
        _ => found,
    }
}

/// Whether `word` is the name of an edge or a corner, such as `UF`.
fn is_piece(word: &str) -> bool {
    let axis = |letter| Some("UDRLFB".find(letter)? / 2);
    let axes = word.chars().try_fold(0_u8, |axes, letter| Some(axes | 1 << axis(letter)?));
    word.len() > 1 && axes.is_some_and(|axes| axes.count_ones() as usize == word.len())
}

/// The pieces that are listed in parentheses from `start` on, if moves come before those.
fn pieces_at(line: &str, start: usize) -> Option<&str> {
    let before = line[..start].trim_end_matches(' ').strip_suffix('(')?;
    let (list, _) = line[start..].split_once(')')?;
    let are_pieces = list.split([' ', ',']).all(|word| word.is_empty() || is_piece(word));
    (are_pieces && before.trim_end().contains(' ')).then_some(list)
}

/// Twenty or more quarter turns of an FTO's faces.
fn is_fto_scramble(line: &str) -> bool {
    let mut faces = line.split(' ').filter(|word| !word.is_empty()).map(without_prime);
    faces.clone().count() >= 20
        && faces.all(|face| matches!(face, "U" | "R" | "F" | "L" | "B" | "D" | "BR" | "BL"))
}

fn without_prime(word: &str) -> &str {
    word.strip_suffix(moves::is_prime).unwrap_or(word)
}

/// Notes seven to eleven quarter turns of just `U L R B`, and then any tips.
#[inline(always)]
pub fn note_small_scramble(reading: &mut Reading, text: &Text<'_>) {
    // Few algorithms have a B, and looking for one is quicker than looking at the moves.
    if reading.structure.expansion.is_plain()
        && (7..=15).contains(&reading.sequence.moves.len())
        && (text.may_hold(b'B') || reading.is_informal())
        && is_small_scramble(reading, text)
    {
        reading.notes.add(Note::CubeNotSkewb, reading.extent().unwrap_or_default());
    }
}

#[cold]
fn is_small_scramble(reading: &Reading, text: &str) -> bool {
    let is_small = |turn: &Move| {
        matches!(turn.part, Part::Layers { face: Face::U | Face::L | Face::R | Face::B, .. })
            && turn.amount.abs() == 1
    };
    if !reading.sequence.moves.iter().all(is_small) {
        return false;
    }
    let mut letters = String::new();
    for token in reading.tokens(text) {
        match (token.kind, without_prime(token.text)) {
            (TokenKind::Move, letter) if letter.len() == 1 => letters += letter,
            (
                TokenKind::Move | TokenKind::Defined | TokenKind::Open(_) | TokenKind::Operator(_),
                _,
            ) => return false,
            _ => {}
        }
    }
    let turns = letters.trim_end_matches(['u', 'l', 'r', 'b']);
    reading.link.is_none()
        && (7..=11).contains(&turns.len())
        && turns.chars().all(|letter| "ULRB".contains(letter))
        && "ULRB".chars().all(|letter| turns.contains(letter))
}

/// Whether there are plain face turns, and beside them only such as `2R`.
#[cold]
pub fn has_only_face_turns(text: &str, tokens: &TokenList) -> bool {
    let is_face_turn =
        |word: &str| matches!(moves::face(word), Ok((rest, (_, false))) if !rest.starts_with('w'));
    let is_numbered = |word: &str| {
        without_prime(word)
            .strip_prefix('2')
            .is_some_and(|face| face.len() == 1 && is_face_turn(face))
    };
    let words = tokens.iter(text, &tokens.moves).filter(|token| token.kind == TokenKind::Move);
    let mut others = words.map(|word| word.text).filter(|word| !is_numbered(word)).peekable();
    others.peek().is_some() && others.all(is_face_turn)
}

/// Notes a Karnaukh name at either end. Some sheets understand a slice beyond it.
pub fn note_outer_name(text: &str, tokens: &TokenList, notes: &mut Notes) {
    let mut words = tokens.stored.iter().filter(|(stored, _)| !matches!(stored, Stored::Mark(_)));
    let mut ends = [words.next(), words.next_back()].into_iter().flatten();
    if let Some(&(_, name)) = ends.find(|(_, span)| span.of(text).starts_with(char::is_alphabetic))
    {
        notes.add(Note::NoOuterSlice, name);
    }
}

/// Notes the brackets at `whole`, if they may not be a mere group.
pub fn note_on_short_group(text: &str, whole: Span, pass: &Pass<'_>, notes: &mut Notes) {
    let is_move = |inside| pass.dialect.spelling(inside).is_ok_and(|(rest, _)| rest.is_empty());
    let typed = whole.of(text);
    let inside = typed[1..typed.len() - 1].trim();
    let note = match (typed.as_bytes()[0], inside.as_bytes().first()) {
        (b'[' | b'(', Some(b'@'))
            if ignored::time(inside).is_ok_and(|(rest, _)| rest.is_empty()) =>
        {
            Note::TimeNotMark
        }
        // Sheets write `[U]` for a turn that may be left out, and csTimer for a rotation.
        (b'[', _) if pass.puzzle() == Puzzle::Fto && is_move(inside) => Note::TurnNotRotation,
        (b'(', Some(b'u' | b'r' | b'f' | b'd' | b'l' | b'b'))
            if pass.puzzle().is_cube()
                && !(pass.options.niss || pass.dialect.is_link)
                && is_move(inside) =>
        {
            Note::LayerNotRotation
        }
        _ => return,
    };
    notes.add(note, whole);
}

/// Whether an `x` comes soon after the bracket at `close`, which is rare.
#[inline(always)]
pub fn may_have_x_after(text: &str, close: Span) -> bool {
    matches!(
        text.as_bytes()[close.end()..],
        [_, b'x' | b'X', ..] | [_, b'(' | b'0'..=b'9', b'x' | b'X', ..]
    )
}

/// Notes a rotation after the brackets at `whole`, if sheets also write it for a repeat.
#[cold]
pub fn note_on_x_after_group(text: &str, whole: Span, pass: &Pass<'_>, notes: &mut Notes) {
    let after = &text[whole.end()..];
    let ends =
        |rest: &str| !rest.starts_with(|next: char| next.is_ascii_digit() || moves::is_prime(next));
    let unnumbered = after.trim_start_matches(|next: char| next.is_ascii_digit());
    let spaced = after.strip_prefix(' ').unwrap_or(after);
    let rotation =
        spaced.strip_prefix('(').filter(|rest| rest.get(2..3) == Some(")")).unwrap_or(spaced);
    let (note, found) = match (unnumbered.strip_prefix(['x', 'X']), rotation.split_at_checked(2)) {
        _ if pass.options.niss && whole.of(text).ends_with(')') => return,
        (Some(rest), _) if unnumbered.len() < after.len() && ends(rest) => {
            (Note::RepeatAndRotation, &after[..after.len() - rest.len()])
        }
        (_, Some((found @ ("x2" | "X2"), rest))) if rotation.len() < after.len() && ends(rest) => {
            (Note::RotationNotRepeat, found)
        }
        _ => return,
    };
    notes.add(note, span_of(found, text));
}

/// Where `part` lies in `text`.
pub fn span_of(part: &str, text: &str) -> Span {
    Span::new(text.offset(part), text.offset(part) + part.len())
}

pub fn names_premoves(name: &str) -> bool {
    let rest = name.split_at_checked(3).filter(|(start, _)| start.eq_ignore_ascii_case("pre"));
    let rest = rest.map_or("", |(_, rest)| rest.trim_start_matches(['-', ' ']));
    rest.eq_ignore_ascii_case("move") || rest.eq_ignore_ascii_case("moves")
}

/// Whether this name says that its line is a scramble, and more lines follow.
pub fn names_scramble_of_what_follows(text: &str, name: Span) -> bool {
    name.of(text).eq_ignore_ascii_case("scramble")
        && ignored::rest_of_line(&text[name.end()..])
            .is_ok_and(|(rest, _)| !rest.trim_start().is_empty())
}

/// `y3Rw` is `y3 Rw` or `y 3Rw`. Only a lone 2 is common enough to go to the left.
pub fn refuse_contested_number(text: &str, span: Span, puzzle: Puzzle) -> Result<(), Fault> {
    let after = &text[span.end()..];
    if after.starts_with(' ') || !puzzle.is_cube() || moves::face(after).is_err() {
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
    #[inline]
    pub fn note_in(&mut self, reading: &mut Reading, text: &str) {
        let is_big = reading.sequence.puzzle.size().is_some_and(|size| size > 3);
        if is_big && reading.notation != Notation::Bld && reading.link.is_none() {
            self.go_through(reading, text);
        }
    }

    #[inline(never)]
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
