//! One pass over a text: takes tokens from the grammar, gives them meanings, and nests them.

use nom::Parser as _;
use nom::branch::alt;

use super::doubts::Surroundings;
use super::options::{Options, Pass};
use super::reading::{Label, Line, Reading};
use crate::model::{Move, Puzzle, Span};
use crate::notation::Note;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::ignored::Ignored;
use crate::notation::grammar::plain::{Dialect, Lexicon, Lexicons};
use crate::notation::grammar::{self, Bracket, Operator, Times, Token, moves};
use crate::notation::spelling::{Amount, Prime, Spelling};
use crate::notation::strict::{self, Rule};

/// How a line begins.
#[derive(Default)]
pub struct Head {
    pub label: Option<Label>,
    /// A set-up that looks as if it could be a name.
    pub doubtful_set_up: Option<Span>,
}

pub struct Parser<'a> {
    text: &'a str,
    /// The end of `text` that is still to be read.
    input: &'a str,
    pass: Pass,
    options: Options,
    lexicon: &'a mut Lexicon,
    reading: &'a mut Reading,
}

impl<'a> Parser<'a> {
    #[inline]
    pub fn new(
        text: &'a str,
        pass: Pass,
        options: Options,
        lexicons: &'a mut Lexicons,
        reading: &'a mut Reading,
    ) -> Self {
        reading.clear(pass.puzzle);
        reading.context = pass.context;
        let Options { notation, needs_size, .. } = options;
        let lexicon = lexicons.of(Dialect { puzzle: pass.puzzle, notation, needs_size });
        Self { text, input: text, pass, options, lexicon, reading }
    }

    /// `head` tells how the line that starts at an offset begins.
    #[inline(always)]
    pub fn parse(mut self, head: impl FnMut(usize) -> Result<Head, Fault>) -> Result<(), Fault> {
        // Most texts are a single run, and then there is no label, comment or bracket to look for.
        if let Ok(("", _)) = self.lexicon.run(self.text, self.text, &mut self.reading.written) {
            let text = Span::new(0, self.text.len());
            self.reading.lines.push(Line { text, comment: None });
            return self.count_moves(text);
        }
        self.reading.written.clear();
        self.lines(head)
    }

    #[inline(never)]
    fn lines(mut self, mut head: impl FnMut(usize) -> Result<Head, Fault>) -> Result<(), Fault> {
        let has_colon = memchr::memchr(b':', self.text.as_bytes()).is_some();
        loop {
            let start = self.offset();
            self.reading.line_body = start;
            let may_have_label =
                has_colon || !self.input.starts_with(|first: char| first.is_ascii_alphabetic());
            if may_have_label && !self.reading.structure.is_in_brackets() {
                self.begin_with(head(start)?);
            }
            self.line(start)?;
            if self.input.is_empty() {
                return self.reading.structure.end();
            }
        }
    }

    #[inline]
    fn offset(&self) -> usize {
        self.text.len() - self.input.len()
    }

    /// Moves on to `rest`, and gives the span that was passed.
    #[inline]
    fn take(&mut self, rest: &'a str) -> Span {
        let start = self.offset();
        self.input = rest;
        Span::new(start, self.offset())
    }

    fn begin_with(&mut self, head: Head) {
        if let Some(set_up) = head.doubtful_set_up {
            self.reading.notes.add(Note::SetUpNotName, set_up);
        }
        if let Some(label) = head.label {
            if self.reading.blank {
                self.reading.label = Some(label);
            }
            if self.around(label.name).names_scramble_of_what_follows() {
                self.reading.notes.add(Note::ScrambleInSolution, label.name);
            }
            self.reading.blank = false;
            self.reading.line_body = label.typed.end();
            self.input = &self.text[label.typed.end()..];
        }
    }

    #[inline]
    fn line(&mut self, start: usize) -> Result<(), Fault> {
        let moves_before = self.reading.written.moves.len();
        let mut line = Line { text: Span::new(start, start), comment: None };
        while !self.input.is_empty() {
            let (token, span) = self.next_token()?;
            match token {
                Token::Run => self.count_moves(span)?,
                Token::Ignored(Ignored::Space) => {}
                Token::Ignored(Ignored::LineEnd) => break,
                Token::Ignored(comment @ (Ignored::SlashComment | Ignored::HashComment)) => {
                    let moves = self.reading.written.moves.len();
                    line.comment = Some(match comment {
                        Ignored::HashComment => {
                            self.around(span).hash_comment(moves > moves_before)?
                        }
                        _ => self.around(span).slash_comment(moves > 0)?,
                    });
                    continue;
                }
                _ => self.token(token, span)?,
            }
            line.text = Span::new(start, self.offset());
        }
        if self.reading.written.moves.len() > moves_before {
            self.reading.lines.push(line);
            let moves = Span::new(self.reading.line_body, line.text.end());
            if let Some((note, span)) = self.around(moves).note_on_line() {
                self.reading.notes.add(note, span);
            }
        }
        self.reading.structure.end_line(&self.reading.written.moves)
    }

    #[inline]
    fn next_token(&mut self) -> Result<(Token, Span), Fault> {
        let dialect = crate::notation::dialect::Dialect {
            puzzle: self.pass.puzzle,
            notation: self.options.notation,
        };
        let run = |input| self.lexicon.run(self.text, input, &mut self.reading.written);
        let Ok((rest, token)) =
            alt((run, |input| grammar::token(dialect, input))).parse_complete(self.input)
        else {
            let digits = self.input.bytes().take_while(u8::is_ascii_digit).count();
            let length = digits.max(self.input.chars().next().map_or(0, char::len_utf8));
            return Err(Cause::Unexpected.at(Span::new(self.offset(), self.offset() + length)));
        };
        let span = self.take(rest);
        self.strictly(span, |parser| {
            let enclosing = parser.reading.structure.open_brackets().next();
            strict::token(
                token,
                span.of(parser.text),
                rest,
                enclosing,
                parser.pass.puzzle,
                parser.options.notation,
            )
        })?;
        Ok((token, span))
    }

    #[inline]
    fn strictly(
        &self,
        span: Span,
        check: impl FnOnce(&Self) -> Result<(), Rule>,
    ) -> Result<(), Fault> {
        if !self.options.strict {
            return Ok(());
        }
        check(self).map_err(|rule| {
            Cause::Worded(rule.broken_by(span.of(self.text), self.options.notation)).at(span)
        })
    }

    #[inline]
    fn count_moves(&mut self, span: Span) -> Result<(), Fault> {
        self.reading.blank = false;
        self.reading.structure.advance(self.reading.written.moves.len(), span)
    }

    fn token(&mut self, token: Token, span: Span) -> Result<(), Fault> {
        let Reading { structure, written, notes, .. } = &mut *self.reading;
        match token {
            Token::Move(spelling) => self.turn(spelling, span),
            Token::Word => Err(Cause::Word.at(span)),
            Token::Open(Bracket::Round) if self.options.niss => {
                self.token(Token::Open(Bracket::Inverse), span)
            }
            Token::Open(bracket) => {
                self.reading.blank = false;
                self.reading.parenthesis =
                    self.reading.parenthesis.or((bracket == Bracket::Round).then_some(span));
                self.reading.structure.open(bracket, span)
            }
            Token::Close(bracket) => {
                let group = structure.close(bracket, span, &written.moves)?;
                self.strictly(Span::new(group.open.start(), span.end()), |_| {
                    strict::brackets(group.bracket, group.operators)
                })?;
                let (times, repeat) = self.repeat()?;
                self.reading.structure.finish_group(
                    group,
                    times,
                    Span::new(span.start(), repeat.end()),
                )
            }
            Token::Operator(Operator::Slash) if !self.pass.puzzle.is_cube() => {
                Err(Cause::Alternatives.at(span))
            }
            Token::Operator(operator) => {
                if operator == Operator::Commutator
                    && structure.open_brackets().all(|open| open != Bracket::Square)
                {
                    notes.add(Note::BareComma, span);
                }
                structure.operator(operator, span, &written.moves)
            }
            Token::Semicolon if structure.open_brackets().next() != Some(Bracket::Square) => {
                Err(Cause::BareSemicolon.at(span))
            }
            Token::Semicolon => structure.operator(Operator::Conjugate, span, &written.moves),
            Token::Ignored(Ignored::Timestamp) if moves::face(self.input).is_ok() => {
                Err(Cause::ContestedNumber.at(span))
            }
            Token::Ignored(Ignored::Count { could_be_move: true })
                if self.pass.puzzle.is_cube() =>
            {
                notes.add(Note::CountNotMove, span);
                Ok(())
            }
            Token::Ignored(Ignored::Count { .. })
                if self.text[..span.start()].ends_with([')', ']']) =>
            {
                notes.add(Note::CountNotRepeat, span);
                Ok(())
            }
            Token::Run | Token::Ignored(_) => Ok(()),
        }
    }

    fn turn(&mut self, spelling: Spelling, span: Span) -> Result<(), Fault> {
        let puzzle = self.pass.puzzle;
        let dialect = crate::notation::dialect::Dialect { puzzle, notation: self.options.notation };
        let mut turns = Vec::new();
        dialect
            .meaning(spelling, &mut self.reading.context, &mut turns)
            .map_err(|cause| cause.at(span))?;
        let turn = turns.first().copied().unwrap_or(Move::SLICE);
        self.around(span).refuse_contested_number()?;
        if puzzle == Puzzle::OpenCube && self.options.needs_size {
            Puzzle::check_default_size(turn.part).map_err(|error| Cause::Worded(error).at(span))?;
        }
        self.around(span).refuse_contested_name(spelling)?;
        let start = self.reading.structure.mark();
        for turn in turns {
            self.reading.written.push(turn, span);
        }
        self.count_moves(span)?;
        let note = self.around(span).note_on(spelling, self.options);
        if spelling.ends_in_bracket() {
            let (times, repeat) = self.repeat()?;
            self.reading.structure.repeat(start, times, repeat)?;
        } else if note.is_none() && dialect.is_plain(spelling) && !self.options.strict {
            self.lexicon.learn(span.of(self.text), turn);
        }
        if let Some(note) = note
            .filter(|&note| note != Note::RotationNotRepeat || self.reading.written.moves.len() > 1)
        {
            self.reading.notes.add(note, span);
        }
        if let Some(word) = self.around(span).two_letter_word() {
            self.reading.notes.add(Note::TwoMovesNotWord, word);
        }
        Ok(())
    }

    /// Reads what follows a closing bracket.
    fn repeat(&mut self) -> Result<(i32, Span), Fault> {
        let Ok((rest, repeat)) = grammar::repeat(self.input) else {
            return Ok((1, self.take(self.input)));
        };
        let span = self.take(rest);
        let shown =
            if span.range().is_empty() { Span::new(span.start() - 1, span.end()) } else { span };
        self.strictly(shown, |parser| {
            strict::repeat(repeat, rest, parser.pass.puzzle, parser.options.notation)
        })?;
        if repeat.sign != Some(Times::Symbol) {
            self.around(span).refuse_contested_number()?;
        }
        match (repeat.sign, repeat.amount) {
            (Some(Times::LetterX), Amount { prime, .. }) if prime != Prime::None => {
                return Err(Cause::ContestedRepeat.at(span));
            }
            (Some(Times::LetterX), Amount { number: Some(2), .. }) => {
                self.reading.notes.add(Note::RepeatNotRotation, span)
            }
            _ => {}
        }
        Ok((repeat.amount.checked().map_err(|cause| cause.at(span))?, span))
    }

    /// What stands around the token at `span`, which has just been read.
    fn around(&self, span: Span) -> Surroundings<'a> {
        Surroundings { text: self.text, span, pass: self.pass }
    }
}
