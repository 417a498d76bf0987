//! Holding each token to the rules of strict notation.

use crate::model::{Span, limits};
use crate::notation::dialect::Dialect;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar;
use crate::notation::strict::{self, Rule};
use crate::notation::token::{Bracket, TokenKind, TokenList};

/// A bracket that is still open.
struct OpenBracket {
    bracket: Bracket,
    start: usize,
    operators: usize,
}

pub fn check(text: &str, tokens: &TokenList, dialect: Dialect) -> Result<(), Fault> {
    let Dialect { puzzle, notation } = dialect;
    let hold = |span: Span, rule: Result<(), Rule>| {
        rule.map_err(|rule| Cause::Worded(rule.broken_by(span.of(text), notation)).at(span))
    };
    // The repeat at `start`, which must be followed by a space even if it is empty.
    let repeat = |start: usize| {
        let Ok((rest, repeat)) = grammar::repeat(&text[start..]) else { return Ok(()) };
        let end = text.len() - rest.len();
        hold(Span::new(start.min(end - 1), end), strict::repeat(repeat, rest, puzzle, notation))
    };
    let mut open: Vec<OpenBracket> = Vec::new();
    for token in tokens.iter(text, &tokens.moves) {
        let (span, next) = (token.span, &text[token.span.end()..]);
        let enclosing = open.last().map(|opened| opened.bracket);
        hold(span, strict::token(token, next, enclosing, puzzle, notation))?;
        match token.kind {
            TokenKind::Move => {
                let Ok((_, spelling)) = dialect.spelling(token.text) else { continue };
                hold(span, strict::word(spelling, token.text, next, puzzle, notation))?;
                if spelling.ends_in_bracket() {
                    repeat(span.end())?;
                }
            }
            // Deeper than this the text is refused anyway.
            TokenKind::Open(_) if open.len() > limits::DEPTH => break,
            TokenKind::Open(bracket) => {
                open.push(OpenBracket { bracket, start: span.start(), operators: 0 });
            }
            TokenKind::Operator(_) => open.last_mut().into_iter().for_each(|it| it.operators += 1),
            TokenKind::Close(closing) => {
                let matches = |opened: &OpenBracket| {
                    (opened.bracket == Bracket::Square) == (closing == Bracket::Square)
                };
                let Some(opened) = open.pop().filter(matches) else { break };
                let rule = strict::brackets(opened.bracket, opened.operators);
                hold(Span::new(opened.start, span.end()), rule)?;
                repeat(span.end())?;
            }
            _ => {}
        }
    }
    Ok(())
}
