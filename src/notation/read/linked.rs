//! Reading a sequence that is given as a link.

use nom::Offset;

use super::decoded::Decoded;
use super::options::{Options, Pass};
use super::reading::Link;
use super::remarks::Remarks;
use super::{Reader, link};
use crate::model::{Error, Puzzle, Sequence, Span};
use crate::notation::fault::{Fault, LinkCause};
use crate::notation::grammar::ignored::{self, Ignored, is_space};
use crate::notation::token::{Stored, TokenKind};
use crate::notation::{Notation, Note};

/// The address that is the first word from `offset` on.
pub fn address_at(text: &str, offset: usize) -> Option<Span> {
    let line = text[offset..].trim_start_matches(is_space);
    let start = text.offset(line);
    link::starts_address(line).then(|| Span::new(start, start + link::address(line).len()))
}

/// A link that has been taken apart, with its set-up read.
pub struct OpenedLink {
    pub link: Link,
    pub moves: Decoded,
    pub puzzle: Puzzle,
    /// Those on the set-up, placed as typed.
    pub notes: Vec<(Note, Span)>,
}

impl Reader {
    /// The tokens before `address` have been read.
    pub(super) fn read_link(
        &mut self,
        text: &str,
        address: Span,
        puzzle: Option<Puzzle>,
    ) -> Result<(), Error> {
        let is_head = |(stored, _): &(Stored, Span)| {
            use TokenKind::{Comment, Label, LineEnd, Timing};
            matches!(stored, Stored::Mark(Label | Comment(_) | LineEnd | Timing))
        };
        let before = self.reading.tokens.stored.iter();
        let is_first = before.take_while(|(_, span)| span.end() <= address.start()).all(is_head);
        let label = self.reading.tokens.label;
        let OpenedLink { link, moves, puzzle, notes } =
            self.open_link(text, address, is_first, puzzle)?;
        let options = Options { notation: Notation::Sign, ..self.options.clone() };
        self.read_decoded(&moves, &options, puzzle)?;
        self.reading.trace_back(moves);
        notes.into_iter().for_each(|(note, span)| self.reading.notes.add(note, span));
        (self.reading.label, self.reading.link, self.reading.blank) = (label, Some(link), false);
        Ok(())
    }

    /// `is_first` says that no moves come before `address`.
    pub(super) fn open_link(
        &mut self,
        text: &str,
        address: Span,
        is_first: bool,
        given: Option<Puzzle>,
    ) -> Result<OpenedLink, Error> {
        let pass = Pass::first(&self.options, given);
        let dialect = pass.dialect;
        let worded = |fault: Fault| fault.worded(text, dialect, None);
        let contents = link::contents(text, address).map_err(worded)?;
        if !is_first {
            return Err(worded(LinkCause::AmongMoves.at(address)));
        }
        refuse_more_than_comments(text, address.end(), &pass).map_err(worded)?;
        let puzzle = match (contents.puzzle, given) {
            (Some((named, _)), Some(Puzzle::OpenCube)) if named.is_cube() => named,
            (Some((named, span)), Some(given)) if named != given => {
                return Err(worded(LinkCause::OtherPuzzle(named).at(span)));
            }
            // Alone, the link would be a 3x3x3's, and the notation is not for the link.
            (None, Some(_)) if given == self.options.notation.implied_puzzle() => {
                return Err(worded(LinkCause::NoPuzzle.at(address)));
            }
            (named, given) => named.map(|(named, _)| named).or(given).unwrap_or(Puzzle::OpenCube),
        }
        .sized();
        let options = Options {
            definitions: self.options.definitions.clone(),
            ..Options::new(Notation::Sign)
        };
        let mut link = Link {
            set_up: None,
            set_up_span: contents.set_up.as_ref().map_or(address, Decoded::whole),
            is_anchored_at_end: contents.anchor_at_end.is_some(),
        };
        let mut notes = Vec::new();
        if let Some(set_up) = &contents.set_up {
            self.read_decoded(set_up, &options, puzzle)?;
            let found = self.reading.notes.as_slice().iter();
            notes.extend(found.map(|&(note, span)| (note, set_up.typed(span))));
            self.reading.expand();
            let moves = std::mem::take(&mut self.reading.sequence.moves);
            link.set_up = (!self.reading.blank).then(|| Sequence::new(puzzle, moves));
        }
        match contents.anchor_at_end {
            Some(anchor) if link.set_up.is_some() && self.options.needs_size => {
                Err(worded(LinkCause::AnchoredAtEnd.at(anchor)))
            }
            _ => Ok(OpenedLink { link, moves: contents.moves, puzzle, notes }),
        }
    }

    /// An error is placed where its cause was typed.
    pub(super) fn read_decoded(
        &mut self,
        decoded: &Decoded,
        options: &Options,
        puzzle: Puzzle,
    ) -> Result<(), Error> {
        let options = Options { notation_chosen: true, ..options.clone() };
        let pass = Pass::first(&options, Some(puzzle));
        self.memory.read(&decoded.text, &pass, &mut self.reading).map_err(|fault| {
            // The tokens are those of a text that the caller does not have.
            self.reading.clear(puzzle);
            let typed = decoded.typed(fault.span);
            fault.worded_as_moves(&decoded.text, pass.dialect).at(typed)
        })
    }
}

fn refuse_more_than_comments(text: &str, mut offset: usize, pass: &Pass<'_>) -> Result<(), Fault> {
    let remarks = Remarks { pass, line_has_moves: true };
    while offset < text.len() {
        let input = &text[offset..];
        let rest = match ignored::ignored(input) {
            Ok((rest, Ignored::Space | Ignored::LineEnd | Ignored::Comment(_))) => Some(rest),
            _ => {
                remarks.dash_comment(text, offset).or_else(|| Some(remarks.closing_count(input)?.0))
            }
        };
        let word = || Span::new(offset, offset + link::address(input).len());
        offset = text.len() - rest.ok_or_else(|| LinkCause::Followed.at(word()))?.len();
    }
    Ok(())
}
