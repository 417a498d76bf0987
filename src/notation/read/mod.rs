//! Reading one sequence.
//!
//! [`label`] and [`link`] take off what stands around the moves. The [`scanner`] fills the list of
//! tokens, [`resolve`] plans the brackets from that list, and [`expansion`] follows the plan.

mod decoded;
mod definitions;
mod detect;
mod doubts;
mod elsewhere;
mod expansion;
mod fewest_moves;
mod label;
mod lexicon;
mod lines;
mod link;
mod linked;
mod middles;
mod options;
mod parts;
mod reading;
mod remarks;
mod resolve;
mod scanner;
mod strictness;
mod structure;
#[cfg(test)]
mod tests;

pub use definitions::{Definitions, definition_in};
pub use detect::puzzle as revealed_puzzle;
pub use link::known_link;
pub use options::Options;
pub use parts::line_joint;
pub use reading::{Link, Reading};
pub use scanner::MOST_MARKS;

use super::Note;
use super::dialect::Context;
use super::fault::{Cause, Fault, LinkCause};
use super::grammar::window::Text;
use super::token::Stored;
use crate::model::{Error, Puzzle, Span, limits};
use label::{Head, Labeller, Trial};
use lexicon::Lexicons;
use middles::Middles;
use options::Pass;
use scanner::{Opening, Scanner};

/// Reads one sequence after another into the same buffers.
pub struct Reader {
    pub options: Options,
    /// What the last call made of its text. After an error only its puzzle and its tokens mean
    /// anything.
    pub reading: Reading,
    memory: Memory,
    middles: Middles,
}

/// What is kept from one text to the next, which makes reading faster and changes no result.
#[derive(Default)]
struct Memory {
    lexicons: Lexicons,
    trial: Trial,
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
            memory: Memory::default(),
            middles: Middles::default(),
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Reads `text` as a sequence for `puzzle`, or for the puzzle that it names or reveals.
    pub fn read(&mut self, text: &str, puzzle: Option<Puzzle>) -> Result<(), Error> {
        self.read_in_place(&text.into(), puzzle)
    }

    /// The same, and a little faster if the text lies in a longer buffer.
    pub fn read_in_place(&mut self, text: &Text<'_>, puzzle: Option<Puzzle>) -> Result<(), Error> {
        self.read_tokens(text, puzzle, Hints::OfOtherDialects)?;
        self.reading.expand();
        if !self.options.strict {
            self.middles.note_in(&mut self.reading, text);
        }
        if self.options.needs_size {
            self.reading.settle_size(text);
        }
        Ok(())
    }

    /// As [`Self::read`], but only says how many moves the tokens expand to.
    pub fn measure(&mut self, text: &str, puzzle: Option<Puzzle>) -> Result<u64, Error> {
        self.read_tokens(&text.into(), puzzle, Hints::Quick)?;
        Ok(self.reading.structure.length())
    }

    #[inline(always)]
    fn read_tokens(
        &mut self,
        text: &Text<'_>,
        puzzle: Option<Puzzle>,
        hints: Hints,
    ) -> Result<(), Error> {
        let pass = Pass::first(&self.options, puzzle.or(self.options.notation.implied_puzzle()));
        if text.len() > limits::BYTES {
            self.reading.clear(pass.puzzle());
            return Err(Error::too_long());
        }
        if let Err(fault) = self.memory.read_in_place(text, &pass, &mut self.reading) {
            self.read_otherwise(text, puzzle, fault, hints)?;
        }
        Ok(())
    }

    /// Neither a link nor another puzzle's own tokens read as cube moves, so they are looked for
    /// only after a fault.
    #[inline(never)]
    fn read_otherwise(
        &mut self,
        text: &str,
        puzzle: Option<Puzzle>,
        mut fault: Fault,
        hints: Hints,
    ) -> Result<(), Error> {
        let body = self.reading.tokens.line_body(fault.span.start());
        if let Some(address) = linked::address_at(text, body) {
            return self.read_link(text, address, puzzle);
        }
        let puzzle = puzzle.or(self.options.notation.implied_puzzle());
        let (mut pass, mut revealed_by) = (Pass::first(&self.options, puzzle), None);
        let detected = || match fault.cause {
            Cause::InDefinition { puzzle, .. } if !puzzle.is_cube() => {
                Some((puzzle, fault.span.of(text)))
            }
            _ => detect::puzzle(&text[body..], !self.reading.tokens.moves.is_empty()),
        };
        if let Some((puzzle, token)) = (!pass.puzzle_given).then(detected).flatten() {
            (pass.dialect.puzzle, revealed_by) = (puzzle, Some(token));
            match self.memory.read(text, &pass, &mut self.reading) {
                Ok(()) => return Ok(()),
                Err(another) => fault = another,
            }
        }
        if link::starts_address(&text[fault.span.start()..]) {
            fault.cause = Cause::Link(LinkCause::AmongMoves);
        }
        let is_foreign = hints == Hints::OfOtherDialects
            && matches!(fault.cause, Cause::Unexpected | Cause::Word | Cause::NotOnPuzzle);
        let error = fault.worded(text, pass.dialect, revealed_by);
        Err(if is_foreign { self.memory.suggest_dialect(error, text, &pass) } else { error })
    }
}

impl Memory {
    /// Reads a text whose lines may have labels, on the puzzle of `pass`.
    #[inline(never)]
    fn read(&mut self, text: &str, pass: &Pass<'_>, reading: &mut Reading) -> Result<(), Fault> {
        self.read_in_place(&text.into(), pass, reading)
    }

    #[inline(always)]
    fn read_in_place(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        reading: &mut Reading,
    ) -> Result<(), Fault> {
        let context = self.analyse(text, pass, reading)?;
        if !pass.puzzle().is_cube()
            && let Some(context) = pass.dialect.revised(context, &reading.tokens.moves)
        {
            self.revise(text, &Pass { context, ..*pass }, reading)?;
        }
        reading.find_body(text);
        Ok(())
    }

    /// Only the whole text has shown how its words are meant.
    #[cold]
    fn revise(&mut self, text: &str, pass: &Pass<'_>, reading: &mut Reading) -> Result<(), Fault> {
        self.analyse(&text.into(), pass, reading)?;
        if pass.context.implies_slices && !pass.options.notation_chosen {
            reading.notes.add(Note::ImpliedSlice, reading.extent().unwrap_or_default());
        }
        Ok(())
    }

    #[inline(always)]
    fn analyse(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        reading: &mut Reading,
    ) -> Result<Context, Fault> {
        let mut labeller = Labeller { text: text.as_str(), pass, trial: &mut self.trial };
        reading.analyse(text, pass, &mut self.lexicons, |known| labeller.head(known))
    }
}

impl Reading {
    /// Fills the tokens and plans the expansion. Gives the context after the last word.
    #[inline(always)]
    fn analyse(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        lexicons: &mut Lexicons,
        mut head: impl FnMut(Span) -> Result<Head, Fault>,
    ) -> Result<Context, Fault> {
        self.clear(pass.puzzle());
        self.notation = pass.dialect.notation;
        let (opening, end) = Opening::new(text, pass, lexicons, &mut self.tokens);
        // Most texts are a single run, in which there is nothing to plan and little to doubt.
        let words = self.tokens.moves.len();
        let is_one_run = end == text.len() && (1..=limits::MOVES).contains(&(words as u64));
        if !is_one_run || pass.options.strict {
            return self.analyse_rest(text, pass, opening, end, &mut head);
        }
        self.tokens.stored.push((Stored::Run(words as u32), Span::new(0, text.len())));
        self.structure.make_plain(words);
        self.blank = false;
        if opening.saw_touching() {
            doubts::note_on_spacing(text, &self.tokens.stored, pass, &mut self.notes);
        }
        Ok(pass.context)
    }

    #[inline(never)]
    fn analyse_rest(
        &mut self,
        text: &Text<'_>,
        pass: &Pass<'_>,
        opening: Opening<'_>,
        end: usize,
        head: &mut dyn FnMut(Span) -> Result<Head, Fault>,
    ) -> Result<Context, Fault> {
        let mut scanner =
            Scanner::new(text, pass, (opening, end), &mut self.tokens, &mut self.notes);
        let scanned = scanner.scan(head);
        let (text, context, has_labels) = (text.as_str(), scanner.context, scanner.has_labels);
        // A fault among the tokens comes before the one that ended them.
        if pass.options.strict {
            strictness::check(text, &self.tokens, pass.dialect)?;
        }
        let Self { tokens, structure, notes, .. } = self;
        resolve::plan((text, tokens, scanned.is_ok()), pass, structure, notes)?;
        scanned?;
        self.blank = lines::are_blank(tokens);
        if has_labels {
            lines::note_labels(text, tokens, pass.puzzle(), notes);
        }
        if self.tokens.has_regrips {
            resolve::refuse_moved_regrips(text, &self.tokens, pass)?;
        }
        Ok(context)
    }

    /// As [`Self::analyse`], for a text that is moves alone.
    fn analyse_unlabelled(
        &mut self,
        text: &str,
        pass: &Pass<'_>,
        lexicons: &mut Lexicons,
    ) -> Result<Context, Fault> {
        self.analyse(&text.into(), pass, lexicons, |_| Ok(Head::default()))
    }
}
