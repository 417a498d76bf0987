//! Finding the sequences and links in any text.
//!
//! The [`markup`] is undone, the rest is cut into [`words`], and each run of moves and brackets
//! among them is cut into [`stretch`]es, on which the reader has the last word. Every step looks
//! at each byte a bounded number of times.

mod english;
mod extracted;
mod markup;
mod script;
mod stretch;
#[cfg(test)]
mod tests;
mod trimming;
mod words;

use std::ops::Range;

pub use extracted::Extracted;
pub use stretch::Sighting;

use crate::model::{Error, Place, Puzzle, limits};
use crate::notation::{Definitions, Notation, Options, Reader};
use english::Slip;
use markup::Unmarked;
use stretch::{Sightings, Stretches};
use words::{Cutter, Scrap, ScrapKind, is_sure, moves_of};

/// Ten big turns, and one of the top.
const MEGAMINX_ROW: usize = 11;

/// What to look for.
#[derive(Clone)]
pub struct Sought {
    notation: Notation,
    definitions: Definitions,
    puzzle: Option<Puzzle>,
    min_moves: u64,
    /// Whether a sequence goes on over the text's line breaks.
    pub joins_lines: bool,
}

impl Sought {
    pub fn new(options: &Options, puzzle: Option<Puzzle>, min_moves: u64) -> Result<Self, Error> {
        let notation = options.notation;
        if notation == Notation::Karnaukh {
            return Err(Error::unsupported(
                "karnaukh cannot be told from the words and numbers of a text",
            ));
        }
        let (definitions, puzzle) =
            (options.definitions.clone(), puzzle.or(notation.implied_puzzle()));
        Ok(Self { notation, definitions, puzzle, min_moves: min_moves.max(1), joins_lines: false })
    }
}

/// Something that was found.
pub struct Sighted {
    pub kind: Sighting,
    /// Without markup, and on one line.
    pub text: String,
    /// Where it begins in the source.
    pub place: Place,
    /// Where it lies in the text without markup, with the spaces after it.
    extent: Range<usize>,
}

/// A word that may be a mistyped move. The moves after it will tell whether to say so.
struct Suspect {
    slip: Slip,
    range: Range<usize>,
    moves_before: usize,
}

/// The sightings in one text, in their order.
pub struct Sifting<'a> {
    sought: Sought,
    source: &'a str,
    unmarked: Unmarked,
    cutter: Cutter,
    /// The moves and punctuation since the last prose.
    run: Vec<Scrap>,
    /// That prose, if it looks like a move.
    suspect: Option<Suspect>,
    found: Sightings,
    /// The last offset into the source whose place is known.
    located: (usize, Place),
}

impl<'a> Sifting<'a> {
    /// `start` is the place of the first character.
    pub fn new(sought: &Sought, source: &'a str, start: Place) -> Self {
        Self {
            sought: sought.clone(),
            source,
            unmarked: Unmarked::of(source, sought.joins_lines),
            cutter: Cutter::new(sought.clone()),
            run: Vec::new(),
            suspect: None,
            found: Sightings::new(),
            located: (0, start),
        }
    }

    pub fn next(&mut self, reader: &mut Reader) -> Option<Sighted> {
        while self.found.is_empty() && self.take_run(reader) {}
        let (kind, range) = self.found.pop_front()?;
        let (known, place) = self.located;
        let offset = self.unmarked.source_offset(range.start);
        self.located = (offset, place.after(&self.source[known..offset]));
        let text = &self.unmarked.text;
        let extent = range.start..text.len() - text[range.end..].trim_start_matches(' ').len();
        let lines: Vec<&str> = text[range].split('\n').map(str::trim).collect();
        Some(Sighted { kind, text: lines.join(" "), place: self.located.1, extent })
    }

    /// Reads up to the next prose. `false` at the end of the text.
    fn take_run(&mut self, reader: &mut Reader) -> bool {
        self.run.clear();
        let end = self.fill_run();
        let (leading, trailing) = (sure_moves(self.run.iter()), sure_moves(self.run.iter().rev()));
        if let Some(Suspect { slip, range, moves_before }) = self.suspect.take()
            && (moves_before + leading) as u64 >= self.sought.min_moves
            && (slip == Slip::Likely || moves_before.min(leading) > 0)
        {
            self.found.push_back((Sighting::Mistyped, range));
        }
        let (text, &Sought { puzzle, min_moves, .. }) = (&self.unmarked.text, &self.sought);
        if self.run.len() as u64 > limits::MOVES {
            self.found.push_back((Sighting::TooLong, self.run[0].range.clone()));
        } else if self.run.iter().any(is_sure) {
            let is_edge = |sign: Option<char>| sign.is_none_or(|sign| "\n\t\"|<>".contains(sign));
            let is_alone =
                is_edge(text[..self.run[0].range.start].trim_end_matches(' ').chars().next_back())
                    && is_edge(end.as_ref().and_then(|end| text[end.range.clone()].chars().next()));
            Stretches { text, reader, puzzle, min_moves, found: &mut self.found }
                .find_in(&mut self.run, is_alone);
            self.found.make_contiguous().sort_by_key(|(_, range)| range.start);
        }
        let Some(Scrap { kind, range }) = end else { return false };
        if kind == ScrapKind::Link {
            self.found.push_back((Sighting::Link, range));
        } else if kind == ScrapKind::Prose {
            let slip = english::slip(&text[range.clone()]);
            self.suspect = slip.map(|slip| Suspect { slip, range, moves_before: trailing });
        }
        true
    }

    /// Gives the scrap that ends the run.
    fn fill_run(&mut self) -> Option<Scrap> {
        let text = &self.unmarked.text;
        let (mut is_square1, mut row_start) = (None, 0);
        loop {
            let scrap = self.cutter.next(text)?;
            match scrap.kind {
                ScrapKind::LineBreak if self.is_between_megaminx_rows(row_start) => {
                    row_start = self.run.len() + 1
                }
                ScrapKind::LineBreak | ScrapKind::Link | ScrapKind::Prose => return Some(scrap),
                // A Square-1 shares no move with any other puzzle.
                ScrapKind::Moves(moves) => {
                    let own = moves.puzzle == Puzzle::Square1;
                    if is_square1.replace(own) == Some(!own) {
                        self.cutter.go_back_to(&scrap);
                        return Some(Scrap { kind: ScrapKind::LineBreak, ..scrap });
                    }
                }
                _ => {}
            }
            if self.run.len() as u64 <= limits::MOVES {
                self.run.push(scrap);
            }
        }
    }

    /// An official scramble has a line for each row, and is still one sequence.
    fn is_between_megaminx_rows(&self, row_start: usize) -> bool {
        let text = &self.unmarked.text;
        let is_big_turn = |scrap: &Scrap| {
            moves_of(scrap).is_some_and(|moves| moves.puzzle == Puzzle::Megaminx)
                && text[scrap.range.clone()].contains(['+', '-'])
        };
        self.run
            .get(row_start..)
            .is_some_and(|row| row.len() == MEGAMINX_ROW && is_big_turn(&row[0]))
            && self.cutter.clone().next(text).is_some_and(|next| is_big_turn(&next))
    }
}

/// How many of the first scraps, up to any comma, colon or slash, are surely moves.
fn sure_moves<'a>(scraps: impl Iterator<Item = &'a Scrap>) -> usize {
    scraps.take_while(|scrap| !scrap.kind.is_operator()).filter(|scrap| is_sure(scrap)).count()
}
