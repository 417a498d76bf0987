//! Tokens that need no grammar: the words that the lexicon knows, and plain punctuation.

use super::{MOST_MARKS, Scanner};
use crate::model::{Span, limits};
use crate::notation::grammar::{self, Lead};
use crate::notation::token::{Bracket, Operator, Stored, TokenKind, TokenList};
use crate::simd::WIDTH;

impl Scanner<'_> {
    /// Takes as many of them as follow within the window. Nothing that this takes can be a fault,
    /// but that the moves may pass their limit.
    #[inline(never)]
    pub(super) fn take_sure_tokens(&mut self) {
        let mut cuts = self.window.cut(self.source, self.offset);
        let (window, TokenList { stored, moves, .. }) = (&*self.window, &mut *self.tokens);
        let takes_marks = !window.may_have_times()
            && self.marks + WIDTH <= MOST_MARKS
            && self.open_brackets + WIDTH <= limits::DEPTH;
        let view = window.view(self.source);
        moves.reserve(WIDTH);
        loop {
            if let Some((start, _)) = cuts.run().first() {
                let before = moves.len();
                let rest = self.lexicon.look_up(view, cuts.run(), self.unnoted, moves);
                let Some(end) = cuts.run().end_before(rest) else { return };
                let run = Span::new(window.base() + start, window.base() + end);
                stored.push((Stored::Run((moves.len() - before) as u32), run));
                self.offset = run.end();
                if rest.first().is_some() {
                    return;
                }
            }
            let Some(stop) = cuts.stop().filter(|_| takes_marks) else { return };
            let start = window.base() + stop;
            let Some(input @ [byte, rest @ ..]) = self.text.as_bytes().get(start..) else { return };
            let kind = match Lead::of(*byte) {
                Lead::Operator(operator) => TokenKind::Operator(operator),
                Lead::Close(bracket) if grammar::lacks_repeat(rest) => {
                    self.open_brackets = self.open_brackets.saturating_sub(1);
                    TokenKind::Close(bracket)
                }
                Lead::Open(bracket) if grammar::surely_opens(input) => {
                    (self.open_brackets, self.had_brackets) = (self.open_brackets + 1, true);
                    let is_inverse = bracket == Bracket::Round && self.pass.options.niss;
                    TokenKind::Open(if is_inverse { Bracket::Inverse } else { bracket })
                }
                Lead::Slash if grammar::surely_divides(input, self.pass.puzzle()) => {
                    TokenKind::Operator(Operator::Slash)
                }
                _ => return,
            };
            stored.push((Stored::Mark(kind), Span::new(start, start + 1)));
            (self.offset, self.marks, cuts) = (start + 1, self.marks + 1, cuts.after_stop());
        }
    }
}
