//! From the list of tokens to the lines that hold moves, and to the plan of the expansion.

use super::options::Pass;
use super::reading::{MoveLine, Reading};
use super::structure::Structure;
use crate::model::{Puzzle, Span};
use crate::notation::Note;
use crate::notation::fault::{Cause, Fault};
use crate::notation::notes::Notes;
use crate::notation::token::{Bracket, Operator, Stored, TokenKind, TokenList};

/// The line whose tokens are being gone through.
#[derive(Default)]
struct OpenLine {
    start: usize,
    /// That of its last token but a comment.
    end: usize,
    comment: Option<Span>,
    label: Option<Span>,
    /// Whether it has a word or a bracket.
    has_body: bool,
    moves_before: usize,
}

impl Reading {
    /// `is_whole` says that the tokens reach to the end of `text`, so that it must be complete.
    #[inline(always)]
    pub(super) fn resolve(
        &mut self,
        text: &str,
        pass: &Pass<'_>,
        is_whole: bool,
    ) -> Result<(), Fault> {
        // Most texts are a single run, in which there is nothing to plan.
        if let (&[(Stored::Run(words), span)], true) = (self.tokens.stored.as_slice(), is_whole) {
            self.lines.push(MoveLine { text: Span::new(0, span.end()), comment: None });
            self.blank = false;
            return self.structure.advance(words, |_| span);
        }
        self.resolve_each(text, pass, is_whole)
    }

    #[inline(never)]
    fn resolve_each(&mut self, text: &str, pass: &Pass<'_>, is_whole: bool) -> Result<(), Fault> {
        let Self { tokens, structure, notes, lines, parenthesis, blank, .. } = self;
        let mut lines = Lines { text, puzzle: pass.puzzle(), finished: lines, scrambles: 0, blank };
        let (mut line, mut rest) = (OpenLine::default(), tokens.stored.as_slice());
        while let Some(&(stored, span)) = rest.split_off_first() {
            // Asking for a run first takes less than a jump by the kind, which is hard to predict.
            if let Stored::Run(words) = stored {
                // Whether words form a run depends on the lexicon, and an error's place must not.
                structure.advance(words, |index| word_of(tokens, text, span, index))?;
                (line.has_body, line.end) = (true, span.end());
                continue;
            }
            // The repeat that follows this token, if one does.
            let mut repeat = || match rest {
                &[(Stored::Mark(TokenKind::Repeat(times)), amount), ref after @ ..] => {
                    rest = after;
                    (times, amount)
                }
                _ => (1, Span::new(span.end(), span.end())),
            };
            line.end = match stored {
                Stored::Move(moves) | Stored::Defined(moves) => {
                    let (start, (times, amount)) = (structure.mark(), repeat());
                    structure.advance(moves, |_| span)?;
                    structure.repeat(start, times, amount)?;
                    line.has_body = true;
                    amount.end()
                }
                Stored::Mark(TokenKind::Open(bracket)) => {
                    structure.open(bracket, span)?;
                    if bracket == Bracket::Round {
                        parenthesis.get_or_insert(span);
                    }
                    line.has_body = true;
                    span.end()
                }
                Stored::Mark(TokenKind::Close(bracket)) => {
                    let (times, amount) = repeat();
                    let group = structure.close(bracket, span, &tokens.moves)?;
                    if pass.puzzle() == Puzzle::Fto {
                        note_bracketed_turn(group.open, span, text, pass, notes);
                    }
                    structure.finish_group(group, times, Span::new(span.start(), amount.end()))?;
                    amount.end()
                }
                Stored::Mark(TokenKind::Operator(operator)) => {
                    admit(operator, span, text, pass.puzzle(), structure, notes)?;
                    structure.operator(operator, span, &tokens.moves)?;
                    span.end()
                }
                Stored::Mark(TokenKind::Comment(kind)) => {
                    line.comment = Some(kind.words(span));
                    line.end
                }
                Stored::Mark(TokenKind::LineEnd) => {
                    let moves_before = structure.written();
                    lines.finish(&line, moves_before, notes);
                    structure.end_line(&tokens.moves)?;
                    line = OpenLine { start: span.end(), moves_before, ..OpenLine::default() };
                    span.end()
                }
                Stored::Mark(TokenKind::Label) => {
                    line.label = Some(span);
                    span.end()
                }
                Stored::Mark(_) | Stored::Run(_) => span.end(),
            };
        }
        if is_whole {
            lines.finish(&line, structure.written(), notes);
            structure.end_line(&tokens.moves)?;
            structure.end()?;
        }
        Ok(())
    }
}

/// The lines that have been gone through.
struct Lines<'a> {
    text: &'a str,
    puzzle: Puzzle,
    /// Those that hold moves.
    finished: &'a mut Vec<MoveLine>,
    /// How many are numbered, and long enough to be a scramble.
    scrambles: u32,
    blank: &'a mut bool,
}

impl Lines<'_> {
    /// `written` counts the moves up to the end of `line`.
    #[inline(always)]
    fn finish(&mut self, line: &OpenLine, written: usize, notes: &mut Notes) {
        let moves = written - line.moves_before;
        *self.blank &= !line.has_body && line.label.is_none();
        if moves > 0 {
            self.finished
                .push(MoveLine { text: Span::new(line.start, line.end), comment: line.comment });
        }
        let Some(label) = line.label else { return };
        notes.add_if(!line.has_body, Note::LabelWithoutMoves, label);
        // A name ends with a colon.
        if !label.of(self.text).ends_with(':') && moves >= shortest_scramble(self.puzzle) {
            self.scrambles += 1;
            notes.add_if(self.scrambles == 2, Note::SequenceNotList, label);
        }
    }
}

/// Few steps of a solve are as long as this.
fn shortest_scramble(puzzle: Puzzle) -> usize {
    let is_small = [Puzzle::Cube(2), Puzzle::Pyraminx, Puzzle::Skewb].contains(&puzzle);
    if is_small { 8 } else { 14 }
}

/// Sheets write `[U]` for a turn that may be left out, and csTimer for a rotation.
#[cold]
fn note_bracketed_turn(open: Span, close: Span, text: &str, pass: &Pass<'_>, notes: &mut Notes) {
    let inside = text[open.end()..close.start()].trim();
    if open.of(text) == "[" && pass.dialect.spelling(inside).is_ok_and(|(rest, _)| rest.is_empty())
    {
        notes.add(Note::TurnNotRotation, Span::new(open.start(), close.end()));
    }
}

#[cold]
fn word_of(tokens: &TokenList, text: &str, run: Span, index: u64) -> Span {
    let mut words = tokens.pieces_of(run, text).filter(|&(kind, _)| kind == TokenKind::Move);
    words.nth(index as usize).map_or(run, |(_, word)| word)
}

/// Refuses an operator that does not belong here, and notes one that may not be meant as one.
#[inline]
fn admit(
    operator: Operator,
    span: Span,
    text: &str,
    puzzle: Puzzle,
    structure: &Structure,
    notes: &mut Notes,
) -> Result<(), Fault> {
    let mut enclosing = structure.open_brackets();
    match operator {
        Operator::Slash if !puzzle.is_cube() => return Err(Cause::Alternatives.at(span)),
        Operator::Conjugate
            if text.as_bytes()[span.start()] == b';'
                && enclosing.next() != Some(Bracket::Square) =>
        {
            return Err(Cause::BareSemicolon.at(span));
        }
        Operator::Commutator if enclosing.all(|open| open != Bracket::Square) => {
            notes.add(Note::BareComma, span);
        }
        _ => {}
    }
    Ok(())
}

/// Braces and Karnaukh words change what is written after them. So they cannot stand where
/// moves are repeated, inverted or put in another order.
pub fn refuse_moved_regrips(text: &str, tokens: &TokenList, pass: &Pass<'_>) -> Result<(), Fault> {
    /// What stands directly in one pair of brackets, or on one line.
    #[derive(Default)]
    struct Level {
        regrip: Option<Span>,
        moves_them: bool,
    }
    let (mut level, mut outer, mut closed) = (Level::default(), Vec::new(), None);
    for token in tokens.iter(text, &tokens.moves) {
        let just_closed = closed.take();
        match token.kind {
            TokenKind::Move => {
                let spelling = pass.dialect.spelling(token.text);
                let regrips = spelling.is_ok_and(|(_, spelling)| spelling.regrips());
                level.regrip = level.regrip.or(regrips.then_some(token.span));
            }
            TokenKind::Defined if pass.dialect.has_slices_between_words() => {
                (level.regrip, closed) = (level.regrip.or(Some(token.span)), Some(token.span));
            }
            TokenKind::Open(bracket) => {
                let inner = Level { regrip: None, moves_them: bracket == Bracket::Inverse };
                outer.push(std::mem::replace(&mut level, inner));
            }
            TokenKind::Close(_) => {
                closed = std::mem::replace(&mut level, outer.pop().unwrap_or_default()).regrip;
                level.regrip = level.regrip.or(closed);
            }
            TokenKind::Repeat(times) if times != 1 => {
                just_closed.map_or(Ok(()), |regrip| Err(Cause::MovedRegrip.at(regrip)))?;
            }
            TokenKind::Operator(_) => level.moves_them = true,
            TokenKind::LineEnd if outer.is_empty() => level = Level::default(),
            _ => {}
        }
        if let Level { regrip: Some(regrip), moves_them: true } = level {
            return Err(Cause::MovedRegrip.at(regrip));
        }
    }
    Ok(())
}
