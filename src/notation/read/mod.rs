//! Reading one sequence.
//!
//! A text that is refused gets a second try if it is [`informal`].
//! [`label`] and [`link`] take off what stands around the moves. The [`scanner`] fills the list of
//! tokens, [`resolve`] plans the brackets from that list, and [`expansion`] follows the plan.

mod decoded;
mod definitions;
mod detect;
mod doubts;
mod expansion;
mod fewest_moves;
mod informal;
mod label;
mod lines;
mod link;
mod options;
mod parser;
mod parts;
mod reading;
mod remarks;
mod resolve;
mod scanner;
mod structure;
#[cfg(test)]
mod tests;

pub use definitions::{Definitions, definition_in};
pub use detect::puzzle as revealed_puzzle;
pub use label::has_label;
pub use link::starts_known_link;
pub use options::Options;
pub use parts::line_joint;
pub use reading::Reading;

use super::fault::{Cause, Fault, LinkCause};
use super::{Dialect, Notation, Note, Text, Writer};
use crate::model::{Error, Puzzle, Span, limits};
use decoded::Decoded;
use doubts::Middles;
use informal::{Rewrite, Rewritten};
use options::Pass;
use parser::Parser;

/// Reads one sequence after another into the same buffers.
pub struct Reader {
    pub options: Options,
    /// What the last call made of its text. After an error only its puzzle and its tokens mean
    /// anything.
    pub reading: Reading,
    parser: Parser,
    middles: Middles,
}

/// How much work the hint of an error is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hints {
    Quick,
    /// The text is tried on other puzzles and in other notations.
    OfOtherDialects,
}

impl Reader {
    pub fn new(options: Options) -> Self {
        Self {
            reading: Reading::new(options.notation),
            options,
            parser: Parser::default(),
            middles: Middles::default(),
        }
    }

    /// The first `M` and the first `m` on a big cube, for whoever shares a run among readers.
    #[inline]
    pub fn new_middles(&mut self) -> &mut Vec<(bool, Span)> {
        &mut self.middles.new
    }

    /// Makes the next text the first of a run.
    pub fn forget_earlier_texts(&mut self) {
        self.middles = Middles::default();
    }

    /// Reads `text` as a sequence for `puzzle`, or for the puzzle that it names or reveals.
    pub fn read(&mut self, text: &str, puzzle: Option<Puzzle>) -> Result<(), Error> {
        self.read_in_place(&text.into(), puzzle)
    }

    /// The same, and a little faster if the text lies in a longer buffer.
    pub fn read_in_place(&mut self, text: &Text<'_>, puzzle: Option<Puzzle>) -> Result<(), Error> {
        self.read_tokens(text, puzzle, Hints::OfOtherDialects)?;
        self.reading.expand();
        if puzzle.is_none() {
            doubts::note_small_scramble(&mut self.reading, text);
        }
        if !self.options.strict {
            self.middles.note_in(&mut self.reading, text);
        }
        if self.options.needs_size {
            self.reading.settle_size(text);
        }
        Ok(())
    }

    /// As [`Self::read`], but only for regular notation, and only says how many moves it has.
    pub fn measure(&mut self, text: &str, puzzle: Option<Puzzle>) -> Result<u64, Error> {
        self.read_tokens(&text.into(), puzzle, Hints::Quick)?;
        Ok(self.reading.structure.length())
    }

    /// Reads a solution for a 3x3x3 as a judge must. An error is the reason for a DNF. With a link,
    /// it may instead be the link that is at fault, and then the reading has no link.
    pub fn read_fewest_moves(&mut self, text: &str) -> Result<(), Error> {
        fewest_moves::read(self, text)
    }

    /// For the text that was read last: itself if it reads the same with no option but the notation,
    /// or else its moves in a row.
    pub fn without_options(&self, text: &str) -> Result<String, Error> {
        let (notation, reading) = (self.options.notation, &self.reading);
        let mut plain = Self::new(Options::new(notation));
        if plain.read(text, Some(reading.sequence.puzzle)).is_ok()
            && plain.reading.normal_and_premoves() == reading.normal_and_premoves()
        {
            return Ok(text.to_owned());
        }
        Writer::Common(notation).attempt(&reading.attempt().reduced(), false)
    }

    /// The scrambles of a multi-blind attempt. They are separated by a `|` outside labels and
    /// comments, by a typed `\n`, and if `at_line_breaks` by a real line break too.
    pub fn parts(&mut self, text: &str, at_line_breaks: bool) -> Vec<Span> {
        parts::split(self, text, at_line_breaks)
    }

    #[inline(always)]
    fn read_tokens(
        &mut self,
        text: &Text<'_>,
        puzzle: Option<Puzzle>,
        hints: Hints,
    ) -> Result<(), Error> {
        let pass = Pass::first(&self.options, puzzle.or(self.options.notation.implied_puzzle()));
        if self.options.strict && !Notation::TARGETS.contains(&self.options.notation) {
            return Err(Error::unsupported(format!(
                "{} has no strict form",
                self.options.notation
            )));
        }
        if text.len() > limits::BYTES {
            self.reading.clear(pass.puzzle());
            return Err(Error::too_long());
        }
        if let Err(fault) = self.parser.read_in_place(text, &pass, &mut self.reading) {
            let is_lenient = hints == Hints::OfOtherDialects && !self.options.strict;
            let rewrite = if is_lenient { Rewrite::FullWidth } else { Rewrite::Done };
            self.read_otherwise(text, puzzle, fault, (hints, rewrite))?;
        }
        Ok(())
    }

    /// Neither a link nor another puzzle's own tokens read as cube moves, so they are looked for
    /// only after a fault.
    fn read_otherwise(
        &mut self,
        text: &str,
        puzzle: Option<Puzzle>,
        mut fault: Fault,
        (hints, rewrite): (Hints, Rewrite),
    ) -> Result<(), Error> {
        let body = self.reading.tokens.line_body(fault.span.start());
        if let Some(address) = link::address_at(text, body) {
            return link::read(self, text, address, puzzle);
        }
        let (given, puzzle) = (puzzle, puzzle.or(self.options.notation.implied_puzzle()));
        let (mut pass, mut revealed_by) = (Pass::first(&self.options, puzzle), None);
        let detected = || match fault.cause {
            Cause::InDefinition { puzzle, .. } if !puzzle.is_cube() => {
                Some((puzzle, fault.span.of(text)))
            }
            _ => detect::puzzle(&text[body..], !self.reading.tokens.moves.is_empty()),
        };
        if let Some((puzzle, token)) = (!pass.puzzle_given).then(detected).flatten() {
            (pass.dialect.puzzle, revealed_by) = (puzzle, Some(token));
            match self.parser.read(text, &pass, &mut self.reading) {
                Ok(()) => return Ok(()),
                Err(another) => fault = another,
            }
        }
        if let Some(rewritten) = informal::rewritten(text, rewrite, &pass, &mut self.parser.trial) {
            return self.read_rewritten(text, rewritten, given, hints);
        }
        if link::starts_address(&text[fault.span.start()..]) {
            fault.cause = Cause::Link(LinkCause::AmongMoves);
        }
        let is_foreign = hints == Hints::OfOtherDialects
            && matches!(fault.cause, Cause::Unexpected | Cause::Word | Cause::NotOnPuzzle);
        let error = fault.worded(text, pass.dialect, revealed_by);
        Err(if is_foreign {
            detect::suggest_dialect(&mut self.parser, error, text, &pass)
        } else {
            error
        })
    }

    fn read_rewritten(
        &mut self,
        text: &str,
        Rewritten { decoded, next, asterisk }: Rewritten,
        puzzle: Option<Puzzle>,
        hints: Hints,
    ) -> Result<(), Error> {
        let pass = Pass::first(&self.options, puzzle.or(self.options.notation.implied_puzzle()));
        if let Err(fault) = self.parser.read(&decoded.text, &pass, &mut self.reading)
            && let Err(error) = self.read_otherwise(&decoded.text, puzzle, fault, (hints, next))
        {
            // The tokens are those of a text that the caller does not have.
            self.reading.clear(self.reading.sequence.puzzle);
            let typed = decoded.typed(error.span().unwrap_or_default());
            return Err(error.at(typed));
        }
        self.reading.trace_back_informal(decoded, text);
        if let Some(asterisk) = asterisk.filter(|_| !self.reading.blank) {
            self.reading.notes.add(Note::BulletNotInsertion, asterisk);
        }
        Ok(())
    }

    /// An error is placed where its cause was typed.
    fn read_decoded(
        &mut self,
        decoded: &Decoded,
        options: &Options,
        dialect: Dialect,
    ) -> Result<(), Error> {
        let (options, puzzle) =
            (Options { notation_chosen: true, ..options.clone() }, dialect.puzzle);
        let pass = Pass { dialect, ..Pass::first(&options, Some(puzzle)) };
        self.parser.read(&decoded.text, &pass, &mut self.reading).map_err(|fault| {
            // The tokens are those of a text that the caller does not have.
            self.reading.clear(puzzle);
            let typed = decoded.typed(fault.span);
            fault.worded_as_moves(&decoded.text, pass.dialect).at(typed)
        })
    }
}
