//! Cutting a text into tokens, and finding the moves that each word stands for.

mod asides;
mod brackets;
mod opening;
mod sure;
mod word;

pub use opening::Opening;

use super::doubts;
use super::label::Head;
use super::lexicon::{Lexicon, Unnoted};
use super::options::Pass;
use crate::model::{Span, limits};
use crate::notation::dialect::Context;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::Lead;
use crate::notation::grammar::window::Window;
use crate::notation::notes::Notes;
use crate::notation::token::{Stored, TokenKind, TokenList};
use crate::notation::{Note, Text};

/// How many tokens of one text may be anything but moves: a pair of brackets for each move.
pub const MOST_MARKS: usize = 2 * limits::MOVES as usize;

pub struct Scanner<'a> {
    text: &'a str,
    /// The same, for the window.
    source: &'a Text<'a>,
    /// How much of `text` has been read.
    offset: usize,
    pass: &'a Pass<'a>,
    /// That of the next word.
    pub context: Context,
    tokens: &'a mut TokenList,
    notes: &'a mut Notes,
    lexicon: &'a mut Lexicon,
    window: &'a mut Window,
    unnoted: Unnoted,
    open_brackets: usize,
    had_brackets: bool,
    pub has_labels: bool,
    marks: usize,
    /// How many moves came before this line.
    moves_before_line: usize,
    /// The date that ends this line of a Time List.
    date: Option<Span>,
    /// Whether the line may have a tab, or words that touch, which are worth a closer look.
    is_irregular: bool,
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    pub fn new(
        text: &'a Text<'a>,
        pass: &'a Pass<'a>,
        (Opening { lexicon, window }, end): (Opening<'a>, usize),
        tokens: &'a mut TokenList,
        notes: &'a mut Notes,
    ) -> Self {
        Self {
            text: text.as_str(),
            source: text,
            offset: end,
            pass,
            context: pass.context,
            lexicon,
            window,
            tokens,
            notes,
            unnoted: Unnoted::ALL,
            open_brackets: 0,
            had_brackets: false,
            has_labels: false,
            marks: 0,
            moves_before_line: 0,
            date: None,
            is_irregular: false,
        }
    }

    /// Reads up to the end or the first fault. `head` tells how a line begins, given the known
    /// moves that it starts with, if it does.
    #[inline(always)]
    pub fn scan(&mut self, mut head: impl FnMut(Span) -> Result<Head, Fault>) -> Result<(), Fault> {
        let has_colon = self.window.may_have_bare_colon(self.text);
        let (mut start, mut first_token) = (0, 0);
        if self.offset > 0 {
            let run = Stored::Run(self.tokens.moves.len() as u32);
            self.tokens.stored.push((run, Span::new(0, self.offset)));
        }
        loop {
            let first = self.text.as_bytes().get(start).copied().unwrap_or_default();
            let may_have_label =
                has_colon || !matches!(first, b'A'..=b'Z' | b'a'..=b'z' | b'(' | b'[');
            if may_have_label && self.open_brackets == 0 {
                let head = head(Span::new(start, self.offset));
                if !matches!(head, Ok(Head { label: None, .. })) {
                    self.tokens.stored.truncate(first_token);
                    self.tokens.moves.truncate(self.moves_before_line);
                }
                self.begin_with(head?)?;
            }
            self.rest_of_line()?;
            if self.is_irregular || self.window.saw_touching() {
                let stored = &self.tokens.stored[first_token..];
                doubts::note_on_spacing(self.text, stored, self.pass, self.notes);
            }
            if self.offset == self.text.len() {
                return Ok(());
            }
            (start, first_token) = (self.offset, self.tokens.stored.len());
            self.moves_before_line = self.tokens.moves.len();
        }
    }

    fn begin_with(&mut self, head: Head) -> Result<(), Fault> {
        if let Some(set_up) = head.doubtful_set_up {
            self.notes.add(Note::SetUpNotName, set_up);
        }
        let Some(label) = head.label else { return Ok(()) };
        if self.tokens.label.is_none() && self.tokens.moves.is_empty() && !self.had_brackets {
            self.tokens.label = Some(label);
        }
        if doubts::names_scramble_of_what_follows(self.text, label.name) {
            self.notes.add(Note::ScrambleInSolution, label.name);
        }
        self.has_labels = true;
        self.mark(TokenKind::Label, label.typed)?;
        self.date = head.date;
        head.result.map_or(Ok(()), |result| self.mark(TokenKind::Timing, result))
    }

    #[inline(always)]
    fn rest_of_line(&mut self) -> Result<(), Fault> {
        loop {
            // Resolving the tokens finds which of the words it is.
            if self.tokens.moves.len() as u64 > limits::MOVES {
                return Err(Cause::MoveLimit.at(Span::new(self.offset, self.offset)));
            }
            let Some(&next) = self.text.as_bytes().get(self.offset) else { return Ok(()) };
            let (here, lead) = (Span::new(self.offset, self.offset + 1), Lead::of(next));
            if !matches!(lead, Lead::Space | Lead::Other) {
                self.take_sure_tokens();
                if self.offset > here.start() {
                    continue;
                }
            }
            match lead {
                Lead::Space => self.offset += 1,
                Lead::Word => self.word_or_punctuation()?,
                Lead::Close(bracket) => self.close(bracket, here)?,
                Lead::Operator(operator) => self.mark(TokenKind::Operator(operator), here)?,
                Lead::Open(_) | Lead::Slash | Lead::Other => match self.aside()? {
                    asides::Taken::LineEnd => return Ok(()),
                    asides::Taken::Aside => {}
                    asides::Taken::Nothing => self.word_or_punctuation()?,
                },
            }
        }
    }

    /// The end of the text that is still to be read.
    fn input(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// From here up to where `rest` begins.
    fn up_to(&self, rest: &str) -> Span {
        Span::new(self.offset, self.text.len() - rest.len())
    }

    fn line_has_moves(&self) -> bool {
        self.tokens.moves.len() > self.moves_before_line
    }

    /// Keeps a token that stands for no moves, and goes on after it.
    fn mark(&mut self, kind: TokenKind, span: Span) -> Result<(), Fault> {
        self.count_mark(span)?;
        self.tokens.stored.push((Stored::Mark(kind), span));
        self.offset = span.end();
        Ok(())
    }

    fn count_mark(&mut self, span: Span) -> Result<(), Fault> {
        self.marks += 1;
        if self.marks > MOST_MARKS { Err(Cause::MarkLimit.at(span)) } else { Ok(()) }
    }

    #[cold]
    fn unexpected(&self) -> Fault {
        let input = self.input();
        let digits = input.bytes().take_while(u8::is_ascii_digit).count();
        let length = digits.max(input.chars().next().map_or(0, char::len_utf8));
        Cause::Unexpected.at(self.up_to(&input[length..]))
    }
}
