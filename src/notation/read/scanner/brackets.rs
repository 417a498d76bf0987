//! Brackets, operators and repeats.

use super::Scanner;
use crate::model::{Span, limits};
use crate::notation::Note;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::{self, Punctuation, Times};
use crate::notation::read::doubts;
use crate::notation::spelling::{Amount, Prime};
use crate::notation::token::{Bracket, Operator, TokenKind};

impl Scanner<'_> {
    pub(super) fn punctuation(&mut self) -> Result<(), Fault> {
        let Ok((rest, punctuation)) = grammar::punctuation(self.input()) else {
            return Err(self.unexpected());
        };
        match punctuation {
            Punctuation::Open(bracket) => self.open(bracket, self.up_to(rest)),
            Punctuation::Slash => self.mark(TokenKind::Operator(Operator::Slash), self.up_to(rest)),
        }
    }

    fn open(&mut self, bracket: Bracket, span: Span) -> Result<(), Fault> {
        (self.open_brackets, self.had_brackets) = (self.open_brackets + 1, true);
        let is_inverse = bracket == Bracket::Round && self.pass.options.niss;
        self.mark(TokenKind::Open(if is_inverse { Bracket::Inverse } else { bracket }), span)?;
        // Resolving would refuse it too, but only once all the tokens had been kept.
        if self.open_brackets > limits::DEPTH { Err(Cause::DepthLimit.at(span)) } else { Ok(()) }
    }

    pub(super) fn close(&mut self, bracket: Bracket, span: Span) -> Result<(), Fault> {
        self.open_brackets = self.open_brackets.saturating_sub(1);
        self.mark(TokenKind::Close(bracket), span)?;
        if grammar::lacks_repeat(&self.text.as_bytes()[span.end()..]) {
            Ok(())
        } else {
            self.repeat()
        }
    }

    /// Takes what follows a closing bracket or a defined word, if anything does.
    pub(super) fn repeat(&mut self) -> Result<(), Fault> {
        let Some((times, span)) = self.times()? else { return Ok(()) };
        self.mark(TokenKind::Repeat(times), span)
    }

    /// The repeat that stands here.
    pub(super) fn times(&mut self) -> Result<Option<(i32, Span)>, Fault> {
        let input = self.input();
        if let [b'X', b'0'..=b'9', ..] = input.as_bytes()
            && let Ok((rest, _)) = self.pass.dialect.spelling(input)
        {
            return Err(Cause::ContestedRepeat.at(self.up_to(rest)));
        }
        let Some((rest, repeat)) =
            grammar::repeat(input).ok().filter(|(rest, _)| rest.len() < input.len())
        else {
            return Ok(None);
        };
        let span = self.up_to(rest);
        if repeat.sign != Some(Times::Symbol) {
            doubts::refuse_contested_number(self.text, span, self.pass.puzzle())?;
        }
        match (repeat.sign, repeat.amount) {
            (Some(Times::LetterX), Amount { prime, .. }) if prime != Prime::None => {
                return Err(Cause::ContestedRepeat.at(span));
            }
            (Some(Times::LetterX), Amount { number: Some(2), .. }) => {
                self.notes.add(Note::RepeatNotRotation, span);
            }
            _ => {}
        }
        Ok(Some((repeat.amount.checked().map_err(|cause| cause.at(span))?, span)))
    }
}
