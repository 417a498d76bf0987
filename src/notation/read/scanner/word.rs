//! A word that the lexicon does not know: its spelling, its meaning, and the doubts about it.

use super::Scanner;
use crate::model::{Axis, Move, Puzzle, Span, limits};
use crate::notation::Note;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar;
use crate::notation::read::definitions::DefinedWord;
use crate::notation::read::doubts;
use crate::notation::spelling::{Amount, Name, Prime, Spelling};
use crate::notation::token::{Stored, TokenKind};

impl Scanner<'_> {
    pub(super) fn word_or_punctuation(&mut self) -> Result<(), Fault> {
        let (input, pass) = (self.input(), self.pass);
        if let Some(definition) = pass.options.definitions.at(self.text, self.offset) {
            return self.defined_word(definition);
        }
        let spelled = self.spelling();
        let spelled_to = spelled.map_or(self.offset, |(span, _)| span.end());
        match (grammar::prose(input), spelled) {
            (Ok((rest, _)), _) if self.up_to(rest).end() > spelled_to => {
                Err(Cause::Word.at(self.up_to(rest)))
            }
            (_, Some((span, spelling))) => self.word(spelling, span),
            (_, None) => self.punctuation(),
        }
    }

    /// The spelling that stands here. It does not reach into a defined word.
    fn spelling(&self) -> Option<(Span, Spelling)> {
        let (start, pass) = (self.offset, self.pass);
        let up_to = |end: usize| {
            let input = &self.text[start..end];
            let (rest, spelling) = match pass.may_be_name {
                true => pass.dialect.unyielding_spelling(input).ok()?,
                false => pass.dialect.spelling(input).ok()?,
            };
            Some((Span::new(start, end - rest.len()), spelling))
        };
        let (span, spelling) = up_to(self.text.len())?;
        pass.options.definitions.first_in(self.text, span).map_or(Some((span, spelling)), up_to)
    }

    fn word(&mut self, spelling: Spelling, span: Span) -> Result<(), Fault> {
        let (text, dialect, before) = (self.text, self.pass.dialect, self.tokens.moves.len());
        let meaning = dialect.meaning(spelling, &mut self.context, &mut self.tokens.moves);
        // Strict notation has its own words for a move that is refused.
        self.keep_word(Stored::Move, before, span)?;
        meaning.map_err(|cause| cause.at(span))?;
        doubts::refuse_contested_number(text, span, dialect.puzzle)?;
        self.refuse_layers_of_big_cube(before, span)?;
        if let Some(length) = dialect.contested_name(spelling, self.input()) {
            return Err(Cause::ContestedName.at(Span::new(span.start(), span.end() + length)));
        }
        self.tokens.has_regrips |= spelling.regrips();
        self.is_irregular |= self.input().starts_with(|next: char| next.is_ascii_alphabetic());

        let note = dialect.note_on(spelling, self.context, self.pass.options.notation_chosen);
        if let Some(note) = note {
            self.notes.add(note, span);
        }
        if let Some((note, span)) = doubts::note_on_two_letters(text, span, spelling, dialect) {
            self.notes.add(note, span);
        }
        match spelling {
            Spelling {
                name: Name::Rotation(Axis::X) | Name::CapitalRotation(Axis::X),
                amount: Amount { number: Some(3..), prime: Prime::None },
            } => self.notes.add_if(before > 0, Note::RotationNotRepeat, span),
            _ if spelling.ends_in_bracket() => self.repeat()?,
            // Known words are taken for moves before a colon too.
            _ if dialect.is_plain(spelling) && !spelling.yields_to_names(dialect.puzzle) => {
                self.learn(span, before, note)
            }
            _ => {}
        }
        Ok(())
    }

    fn learn(&mut self, span: Span, before: usize, note: Option<Note>) {
        let word = span.of(self.text);
        // As part of a longer run of letters it was a move, but alone it would not be.
        let defined = self.pass.options.definitions.first_in(word, Span::new(0, word.len()));
        if let (&[meaning], None) = (&self.tokens.moves[before..], defined) {
            self.lexicon.learn(word, meaning, note, &mut self.unnoted);
        }
    }

    fn defined_word(&mut self, definition: DefinedWord<'_>) -> Result<(), Fault> {
        let (before, name) = (self.tokens.moves.len(), self.offset);
        let mut span = Span::new(name, name + definition.name().len());
        let meaning =
            definition.meaning(self.pass, self.context).map_err(|cause| cause.at(span))?;
        if (before + meaning.moves.len()) as u64 > limits::MOVES {
            return Err(Cause::MoveLimit.at(span));
        }
        if meaning.has_notes {
            self.notes.add(Note::DoubtInDefinition, span);
        }
        self.offset = span.end();
        let repeat = self.times()?;
        // With `DR` for `FR`, `DR2` is one move and not two.
        let one_move = match (meaning.moves.as_slice(), repeat) {
            (&[turn], Some((times, amount))) if !self.pass.dialect.has_slices() => {
                span = Span::new(name, amount.end());
                let amount = turn.amount.checked_mul(times);
                let amount = amount.filter(|amount| amount.unsigned_abs() <= limits::AMOUNT);
                Some(Move::new(turn.part, amount.ok_or(Cause::AmountLimit.at(span))?))
            }
            _ => None,
        };
        let moves = one_move.as_ref().map_or(&meaning.moves[..], std::slice::from_ref);
        self.tokens.moves.extend_from_slice(moves);
        self.context = meaning.context;
        self.tokens.has_regrips |= self.pass.dialect.has_slices_between_words();
        self.keep_word(Stored::Defined, before, span)?;
        self.refuse_layers_of_big_cube(before, span)?;
        match repeat.filter(|_| one_move.is_none()) {
            Some((times, amount)) => self.mark(TokenKind::Repeat(times), amount),
            None => Ok(()),
        }
    }

    /// Keeps the word whose moves are those from `before` on, and goes on after it.
    fn keep_word(
        &mut self,
        kind: fn(u32) -> Stored,
        before: usize,
        span: Span,
    ) -> Result<(), Fault> {
        let moves = self.tokens.moves.len() - before;
        self.tokens.stored.push((kind(moves as u32), span));
        self.offset = span.end();
        match moves {
            0 => self.count_mark(span),
            _ if self.tokens.moves.len() as u64 > limits::MOVES => Err(Cause::MoveLimit.at(span)),
            _ => Ok(()),
        }
    }

    fn refuse_layers_of_big_cube(&self, before: usize, span: Span) -> Result<(), Fault> {
        if self.pass.puzzle() != Puzzle::OpenCube || !self.pass.options.needs_size {
            return Ok(());
        }
        let check = |turn: &Move| Puzzle::check_default_size(turn.part);
        let checked = self.tokens.moves[before..].iter().try_for_each(check);
        checked.map_err(|error| Cause::Worded(error).at(span))
    }
}
