//! From the list of tokens to the plan of the expansion.

use super::doubts;
use super::options::Pass;
use super::structure::Structure;
use crate::model::{Puzzle, Span};
use crate::notation::Note;
use crate::notation::fault::{Cause, Fault};
use crate::notation::notes::Notes;
use crate::notation::token::{Bracket, Operator, Stored, TokenKind, TokenList};

/// `is_whole` says that the tokens reach to the end of `text`, so that it must be complete.
#[inline(never)]
pub fn plan(
    (text, tokens, is_whole): (&str, &TokenList, bool),
    pass: &Pass<'_>,
    structure: &mut Structure,
    notes: &mut Notes,
) -> Result<(), Fault> {
    let mut rest = tokens.stored.as_slice();
    structure.begin();
    while let Some(token @ (stored, span)) = rest.split_off_first() {
        match *stored {
            Stored::Run(moves) | Stored::Move(moves) | Stored::Defined(moves) => {
                if let Some(index) = structure.first_too_many(moves) {
                    structure.advance_past_limit(moves, word_of(tokens, text, token, index))?;
                } else {
                    structure.advance(moves);
                }
            }
            Stored::Mark(TokenKind::Open(bracket)) => structure.open(bracket, *span)?,
            Stored::Mark(TokenKind::Close(bracket)) => {
                let group = structure.close(bracket, *span, &tokens.moves)?;
                let whole = Span::new(group.open.start(), span.end());
                if group.moves <= 1 || pass.puzzle() == Puzzle::Fto {
                    doubts::note_on_short_group(text, whole, pass, notes);
                }
                if group.moves > 1 && doubts::may_have_x_after(text, *span) {
                    doubts::note_on_x_after_group(text, whole, pass, notes);
                }
                let (times, amount) = take_repeat(&mut rest).unwrap_or((1, *span));
                structure.finish_group(group, times, Span::new(span.start(), amount.end()))?;
            }
            Stored::Mark(TokenKind::Operator(operator)) => {
                admit(operator, *span, text, pass, structure, notes)?;
                structure.operator(operator, *span, &tokens.moves)?;
            }
            // That of a bracket has been taken with it, so this one follows a word.
            Stored::Mark(TokenKind::Repeat(times)) => {
                let (word, _) = tokens.stored[tokens.stored.len() - rest.len() - 2];
                structure.repeat_last(word.moves(), times, *span)?;
            }
            Stored::Mark(TokenKind::LineEnd) => structure.end_line(&tokens.moves)?,
            Stored::Mark(_) => {}
        }
    }
    if is_whole { structure.end(&tokens.moves) } else { Ok(()) }
}

fn take_repeat(tokens: &mut &[(Stored, Span)]) -> Option<(i32, Span)> {
    let &[(Stored::Mark(TokenKind::Repeat(times)), amount), ref rest @ ..] = *tokens else {
        return None;
    };
    *tokens = rest;
    Some((times, amount))
}

/// Whether words form a run depends on the lexicon, and an error's place must not.
#[cold]
fn word_of(tokens: &TokenList, text: &str, token: &(Stored, Span), index: u64) -> Span {
    let &(Stored::Run(_), run) = token else { return token.1 };
    let mut words = tokens.pieces_of(run, text).filter(|&(kind, _)| kind == TokenKind::Move);
    words.nth(index as usize).map_or(run, |(_, word)| word)
}

/// Refuses an operator that does not belong here, and notes one that may not be meant as one.
fn admit(
    operator: Operator,
    span: Span,
    text: &str,
    pass: &Pass<'_>,
    structure: &Structure,
    notes: &mut Notes,
) -> Result<(), Fault> {
    match operator {
        Operator::Slash if !pass.puzzle().is_cube() => return Err(Cause::Alternatives.at(span)),
        Operator::Conjugate
            if text.as_bytes()[span.start()] == b';'
                && structure.innermost_bracket() != Some(Bracket::Square) =>
        {
            return Err(Cause::BareSemicolon.at(span));
        }
        Operator::Commutator if !structure.is_in_square_brackets() => {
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
