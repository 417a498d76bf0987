//! One sequence to answer for, with all that a command may ask about it.

use std::borrow::Cow;

use super::intake::Intake;
use super::settings::Settings;
use super::texts::{Field, SecondText};
use crate::cli::input::Record;
use crate::cli::output::Output;
use crate::metric;
use crate::model::{Error, Puzzle, Sequence, Span};
use crate::notation::{Notation, Reading};
use crate::position::Position;
use crate::state::State;

pub struct Job<'a> {
    pub record: &'a Record<'a>,
    pub reading: &'a Reading,
    /// Which scramble of a multi-blind attempt this is, from 1.
    pub part: Option<usize>,
    pub(super) intake: &'a Intake,
}

impl<'a> Job<'a> {
    /// For the record that `intake` has read last.
    #[inline(always)]
    pub(super) fn new(intake: &'a Intake, record: &'a Record<'a>, part: Option<usize>) -> Self {
        Self { record, reading: intake.reading(), part, intake }
    }

    pub fn settings(&self) -> &'a Settings {
        &self.intake.settings
    }

    /// The whole text, with its label and comments.
    pub fn text(&self) -> &'a str {
        self.record.text
    }

    /// The text after the label, without outer spaces.
    pub fn unlabelled_text(&self) -> &'a str {
        self.text()[self.reading.label.map_or(0, |label| label.typed.end())..].trim()
    }

    /// From the first move to the last.
    pub fn extent(&self) -> Span {
        self.reading.extent().unwrap_or_default()
    }

    #[inline]
    pub fn sequence(&self) -> &'a Sequence {
        &self.reading.sequence
    }

    #[inline]
    pub fn puzzle(&self) -> Puzzle {
        self.sequence().puzzle
    }

    /// The run's notation, in which a result must read back.
    #[inline]
    pub fn notation(&self) -> Notation {
        self.intake.settings.options.notation
    }

    pub fn htm(&self) -> u64 {
        metric::htm(&self.sequence().moves, self.puzzle())
    }

    /// The moves, with all that comes before them.
    #[inline(always)]
    pub fn position(&self) -> Position<'a> {
        let Intake { scramble, from, is_undone, .. } = self.intake;
        let scramble = scramble.is_present.then_some(scramble);
        Position {
            from: from.as_ref(),
            scramble: scramble.map(|scramble| &scramble.moves),
            scrambled: scramble.and_then(SecondText::state).filter(|_| from.is_none()),
            is_undone: *is_undone,
            ..Position::of(self.reading, self.text())
        }
    }

    /// The algorithm of a case: the moves, or for a scramble that sets the case up, their inverse.
    pub fn algorithm(&self, is_scramble: bool, out: &mut Output) -> Cow<'a, Sequence> {
        if is_scramble {
            return Cow::Owned(self.sequence().invert());
        }
        if self.record.object().is_some_and(|object| object.is_scramble) {
            let words = "this scramble is taken as an algorithm; for the case that it sets up, pass \
                         --inverse";
            out.note("scramble as algorithm", self.record, self.extent(), words);
        }
        Cow::Borrowed(self.sequence())
    }

    /// Makes `state` the [`Self::state`], in the memory that it has. Most jobs are only moves, and
    /// need no position.
    #[inline(always)]
    pub fn execute_into(&self, state: &mut State) -> Result<(), Error> {
        let Intake { scramble, from, is_undone, .. } = self.intake;
        let is_alone =
            !scramble.is_present && from.is_none() && !is_undone && self.reading.link.is_none();
        if is_alone && state.execute_from_solved(self.puzzle(), &self.sequence().moves).is_ok() {
            return Ok(());
        }
        self.position().execute_into(state)
    }

    pub fn state(&self) -> Result<State, Error> {
        self.position().state()
    }

    /// The set-up that a record carries on. One that is anchored at the end is no start.
    pub fn passed_on_set_up(&self) -> Option<&'a Sequence> {
        self.position().set_up().filter(|_| self.reading.refuse_anchor_at_end().is_ok())
    }

    /// The scramble that is given beside the text, as it was typed and read.
    #[inline]
    pub fn scramble(&self) -> Option<(Record<'a>, &'a Reading)> {
        self.second(&self.intake.scramble, Field::Scramble)
    }

    /// The same for the sequence to compare with.
    #[inline]
    pub fn other(&self) -> Option<(Record<'a>, &'a Reading)> {
        self.second(&self.intake.other, Field::Other)
    }

    #[inline]
    fn second(&self, second: &'a SecondText, field: Field) -> Option<(Record<'a>, &'a Reading)> {
        let reading = &second.readers.current.reading;
        second.is_present.then(|| (self.intake.record_of(field, self.record), reading))
    }

    fn given_label(&self) -> Option<&'a str> {
        Some(self.intake.label.as_str()).filter(|label| !label.is_empty())
    }

    /// What its row or object calls this sequence; else the name before it; else its list number.
    pub fn label(&self) -> Option<&'a str> {
        self.given_label().or_else(|| Some(self.reading.label?.name.of(self.text())))
    }

    /// The [`Self::label`], unless that is only a list number.
    pub fn name(&self) -> Option<&'a str> {
        self.given_label()
            .filter(|_| !self.is_numbered())
            .or_else(|| self.reading.name_in(self.text()))
    }

    fn is_numbered(&self) -> bool {
        self.record.object().is_some_and(|object| object.is_numbered())
    }

    /// The label to show with a picture: as typed, with any list number, but without its colon.
    pub fn title(&self) -> Option<&'a str> {
        self.given_label().or_else(|| Some(self.typed_label()?.trim_end_matches([':', '：'])))
    }

    /// The label in the text, with its punctuation.
    #[inline]
    pub fn typed_label(&self) -> Option<&'a str> {
        Some(self.reading.label?.typed.of(self.text()))
    }

    /// Writes the label as it was typed, or a record's as it would be, and then `after`. A table's
    /// is in its row already.
    #[inline]
    pub fn write_label(&self, out: &mut Output, after: &str) {
        if self.reading.label.is_some() || !self.intake.label.is_empty() {
            self.write_some_label(out, after);
        }
    }

    fn write_some_label(&self, out: &mut Output, after: &str) {
        let of_record = self.given_label().filter(|_| self.record.object().is_some());
        let in_text = self.reading.label.map(|label| label.name.of(self.text()));
        match (of_record, self.typed_label()) {
            (Some(label), _) if in_text != Some(label) => {
                out.push_name(label);
                out.push(if self.is_numbered() { "." } else { ":" });
            }
            (_, Some(typed)) => out.push(typed),
            (_, None) => return,
        }
        out.push(after);
    }
}
