//! Comments, counts, times, pauses and line ends.

use super::Scanner;
use crate::model::Span;
use crate::notation::Note;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::ignored::{self, Ignored, is_space};
use crate::notation::grammar::moves;
use crate::notation::read::remarks::Remarks;
use crate::notation::token::{Comment, Stored, TokenKind};

pub enum Taken {
    Aside,
    LineEnd,
    Nothing,
}

impl Scanner<'_> {
    /// Takes what stands here if it turns nothing.
    pub(super) fn aside(&mut self) -> Result<Taken, Fault> {
        let input = self.input();
        if let Some(date) = self.date.filter(|date| date.start() == self.offset) {
            return self.mark(TokenKind::Timing, date).map(|()| Taken::Aside);
        }
        match input.as_bytes()[0] {
            b'@' => self.time(),
            b'(' => self.count(),
            b'-' => self.dash_comment(),
            _ => self.ignored(),
        }
    }

    fn remarks(&self) -> Remarks<'_> {
        Remarks { pass: self.pass, line_has_moves: self.line_has_moves() }
    }

    fn time(&mut self) -> Result<Taken, Fault> {
        let Ok((rest, _)) = ignored::time(self.input()) else { return Ok(Taken::Nothing) };
        let mut span = self.up_to(rest);
        // Before a colon a time has no unit, so that `a@5sec:` is a name and `R@5s:` is moves.
        if self.pass.may_be_name {
            let number = span.of(self.text).trim_end_matches(['m', 's']);
            span = Span::new(span.start(), span.start() + number.len());
        }
        let rest = &self.text[span.end()..];
        match rest.as_bytes().first() {
            Some(b'a'..=b'z') if !self.pass.may_be_name => {
                let letters = rest.trim_start_matches(|next: char| next.is_ascii_lowercase());
                Err(Cause::TimeUnit.at(self.up_to(letters)))
            }
            Some(b'A'..=b'Z' | b'a'..=b'z')
                if !span.of(self.text).ends_with('s') && moves::face(rest).is_ok() =>
            {
                Err(Cause::ContestedNumber.at(span))
            }
            _ => self.mark(TokenKind::Time, span).map(|()| Taken::Aside),
        }
    }

    fn count(&mut self) -> Result<Taken, Fault> {
        let Some((rest, count)) = self.remarks().closing_count(self.input()) else {
            return Ok(Taken::Nothing);
        };
        let span = self.up_to(rest);
        if count.could_be_move && self.pass.puzzle().is_cube() {
            self.notes.add(Note::CountNotMove, span);
        } else if self.text[..span.start()].ends_with([')', ']']) {
            self.notes.add(Note::CountNotRepeat, span);
        }
        self.mark(TokenKind::Count, span).map(|()| Taken::Aside)
    }

    fn dash_comment(&mut self) -> Result<Taken, Fault> {
        let Some(rest) = self.remarks().dash_comment(self.text, self.offset) else {
            return Ok(Taken::Nothing);
        };
        self.mark(TokenKind::Comment(Comment::Dash), self.up_to(rest)).map(|()| Taken::Aside)
    }

    fn ignored(&mut self) -> Result<Taken, Fault> {
        let input = self.input();
        let Ok((rest, found)) = ignored::ignored(input) else { return Ok(Taken::Nothing) };
        let span = self.up_to(rest);
        match found {
            _ if self.pass.may_be_name && input.starts_with("/*") => return Ok(Taken::Nothing),
            Ignored::Space => (self.offset, self.is_irregular) = (span.end(), true),
            Ignored::LineEnd => {
                return self.mark_or_extend(TokenKind::LineEnd, span).map(|()| Taken::LineEnd);
            }
            Ignored::Pause => self.mark_or_extend(TokenKind::Pause, span)?,
            Ignored::Time => self.mark(TokenKind::Time, span)?,
            Ignored::UnclosedComment => {
                return Err(Cause::UnclosedComment.at(self.up_to(&input[2..])));
            }
            Ignored::Comment(kind) => {
                self.refuse_doubtful_comment(kind, span)?;
                self.mark(TokenKind::Comment(kind), span)?;
            }
        }
        Ok(Taken::Aside)
    }

    /// A `#` could mark an insertion, and a `//` could be two Square-1 slices.
    fn refuse_doubtful_comment(&self, kind: Comment, span: Span) -> Result<(), Fault> {
        let words = kind.words(span);
        let (sign, words) = (Span::new(span.start(), words.start()), words.of(self.text));
        let may_have_slices = || {
            self.pass.dialect.has_slices()
                || !self.pass.puzzle_given && self.tokens.moves.is_empty()
        };
        let pair_follows =
            || moves::pair(words.trim_start_matches(|next| next == '/' || is_space(next))).is_ok();
        match kind {
            Comment::Hash if self.remarks().marks_insertion(words) => {
                Err(Cause::InsertionMark.at(sign))
            }
            Comment::Slashes if may_have_slices() && pair_follows() => {
                Err(Cause::DoubleSlash.at(sign))
            }
            _ => Ok(()),
        }
    }

    /// Any number of blank lines, or of dots, is one token.
    fn mark_or_extend(&mut self, kind: TokenKind, span: Span) -> Result<(), Fault> {
        match self.tokens.stored.last_mut() {
            Some((Stored::Mark(last), extent)) if *last == kind => {
                (*extent, self.offset) = (Span::new(extent.start(), span.end()), span.end());
                Ok(())
            }
            _ => self.mark(kind, span),
        }
    }
}
