//! Cutting a text into tokens, and finding the moves that each word stands for.

mod asides;
mod brackets;
mod word;

use super::doubts;
use super::label::Head;
use super::lexicon::{Lexicon, Lexicons, Scope, Unnoted};
use super::options::Pass;
use crate::model::{Span, limits};
use crate::notation::Note;
use crate::notation::dialect::Context;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar;
use crate::notation::grammar::window::Window;
use crate::notation::notes::Notes;
use crate::notation::token::{Stored, TokenKind, TokenList};

/// How many tokens of one text may be anything but moves: a pair of brackets for each move.
pub const MOST_MARKS: usize = 2 * limits::MOVES as usize;

pub struct Scanner<'a> {
    text: &'a str,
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
        text: &'a str,
        pass: &'a Pass<'a>,
        lexicons: &'a mut Lexicons,
        tokens: &'a mut TokenList,
        notes: &'a mut Notes,
    ) -> Self {
        let has_definitions = !pass.options.definitions.is_empty();
        // A defined word may have capitals anywhere, as the names of other puzzles' faces do.
        tokens.cuts_at_capitals = pass.puzzle().is_cube() && !has_definitions;
        let (lexicon, window) = lexicons.of(Scope {
            dialect: pass.dialect,
            needs_size: pass.options.needs_size,
            notation_chosen: pass.options.notation_chosen,
            has_definitions,
        });
        window.open(text, 0, tokens.cuts_at_capitals);
        Self {
            text,
            offset: 0,
            pass,
            context: pass.context,
            lexicon,
            window,
            tokens,
            notes,
            unnoted: Unnoted::ALL,
            open_brackets: 0,
            had_brackets: false,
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
        let has_colon =
            self.window.has_colon(self.text) && !self.window.has_colon_only_in_bracket(self.text);
        loop {
            let (start, first_token) = (self.offset, self.tokens.stored.len());
            self.moves_before_line = self.tokens.moves.len();
            let first = self.text.as_bytes().get(start).copied().unwrap_or_default();
            if first.is_ascii_alphabetic() {
                self.run()?;
            }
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
            if self.offset < self.text.len() {
                self.rest_of_line()?;
            }
            if self.is_irregular || self.window.saw_touching() {
                let stored = &self.tokens.stored[first_token..];
                doubts::note_on_spacing(self.text, stored, self.pass, self.notes);
            }
            if self.offset == self.text.len() {
                return Ok(());
            }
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
        self.mark(TokenKind::Label, label.typed)?;
        self.date = head.date;
        head.result.map_or(Ok(()), |result| self.mark(TokenKind::Timing, result))
    }

    #[inline(never)]
    fn rest_of_line(&mut self) -> Result<(), Fault> {
        while let Some(&next) = self.text.as_bytes().get(self.offset) {
            if next == b' ' {
                self.offset += 1;
            } else if next.is_ascii_alphanumeric() {
                if !self.run()? {
                    self.word_or_punctuation()?;
                }
            } else if let Some(punctuation) =
                grammar::sure_punctuation(self.pass.dialect, &self.text.as_bytes()[self.offset..])
            {
                self.take_punctuation(punctuation, Span::new(self.offset, self.offset + 1))?;
            } else {
                match self.aside()? {
                    asides::Taken::LineEnd => break,
                    asides::Taken::Aside => {}
                    asides::Taken::Nothing => self.word_or_punctuation()?,
                }
            }
        }
        Ok(())
    }

    /// Takes the words here that the lexicon knows, and says whether there were any.
    #[inline(always)]
    fn run(&mut self) -> Result<bool, Fault> {
        let (start, moves) = (self.offset, &mut self.tokens.moves);
        let before = moves.len();
        self.offset = self.lexicon.run(self.text, start, self.window, self.unnoted, moves);
        let (words, span) = (moves.len() - before, Span::new(start, self.offset));
        if words > 0 {
            self.tokens.stored.push((Stored::Run(words as u32), span));
        }
        // Resolving the tokens finds which of the words it is.
        if (before + words) as u64 > limits::MOVES {
            Err(Cause::MoveLimit.at(span))
        } else {
            Ok(words > 0)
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
    #[inline(always)]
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
