//! Finding the sequences and links in any text.
//!
//! The [`markup`] is undone, the rest is cut into [`words`], and the [`runs`] of moves and
//! brackets among them are trimmed until the reader accepts them. Every step looks at each byte a
//! bounded number of times.

mod entity;
mod extracted;
mod markup;
mod prose;
mod runs;
#[cfg(test)]
mod tests;
mod words;

use std::ops::Range;

#[cfg(feature = "cli")]
pub use entity::entity;
pub use extracted::Extracted;
pub use runs::FoundKind;

use crate::model::{Error, Ordered, Place, Puzzle, limits};
use crate::notation::{Definitions, Notation, Options, Reader};
use markup::PlainText;
use prose::Typo;
use runs::{FoundRanges, RunReader};
use words::{Lexer, Word, WordKind, is_certain, moves_of};

/// Ten big turns, and one of the top.
const MEGAMINX_ROW: usize = 11;

/// What to look for.
#[derive(Clone)]
pub struct Query {
    notation: Notation,
    definitions: Definitions,
    puzzle: Option<Puzzle>,
    min_moves: u64,
    /// Whether a sequence goes on over the text's line breaks.
    pub joins_lines: bool,
}

impl Query {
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
pub struct Found {
    pub kind: FoundKind,
    /// Without markup, and on one line.
    pub text: String,
    /// Where it begins in the source.
    pub place: Place,
    /// Where it lies in the text without markup, with the spaces after it.
    extent: Range<usize>,
}

/// A word that may be a mistyped move. The moves after it will tell whether to say so.
struct PossibleTypo {
    typo: Typo,
    range: Range<usize>,
    moves_before: usize,
}

/// The finds in one text, in their order.
pub struct Extractor<'a> {
    query: Query,
    source: &'a str,
    plain: PlainText,
    lexer: Lexer,
    /// The moves and punctuation since the last prose.
    run: Vec<Word>,
    /// That prose, if it looks like a move.
    possible_typo: Option<PossibleTypo>,
    found: FoundRanges,
    /// The last offset into the source whose place is known.
    located: (usize, Place),
}

impl<'a> Extractor<'a> {
    /// `start` is the place of the first character.
    pub fn new(query: &Query, source: &'a str, start: Place) -> Self {
        Self {
            query: query.clone(),
            source,
            plain: PlainText::of(source, query.joins_lines),
            lexer: Lexer::new(query.clone()),
            run: Vec::new(),
            possible_typo: None,
            found: FoundRanges::new(),
            located: (0, start),
        }
    }

    pub fn next(&mut self, reader: &mut Reader) -> Option<Found> {
        while self.found.is_empty() && self.take_run(reader) {}
        let (kind, mut range) = self.found.pop_front()?;
        // Full-width parentheses around a whole sequence are those of the sentence.
        let inside =
            self.plain.text[range.clone()].strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        if inside.is_some_and(|inside| !inside.contains('('))
            && self.source[self.plain.source_offset(range.start)..].starts_with('（')
        {
            range = range.start + 1..range.end - 1;
        }
        let (known, place) = self.located;
        let offset = self.plain.source_offset(range.start);
        self.located = (offset, place.after(&self.source[known..offset]));
        let text = &self.plain.text;
        let extent = range.start..text.len() - text[range.end..].trim_start_matches(' ').len();
        let lines: Vec<&str> = text[range].split('\n').map(str::trim).collect();
        Some(Found { kind, text: lines.join(" "), place: self.located.1, extent })
    }

    /// Reads up to the next prose. `false` at the end of the text.
    fn take_run(&mut self, reader: &mut Reader) -> bool {
        self.run.clear();
        let end = self.fill_run();
        let (leading, trailing) =
            (certain_moves(self.run.iter()), certain_moves(self.run.iter().rev()));
        if let Some(PossibleTypo { typo, range, moves_before }) = self.possible_typo.take()
            && (moves_before + leading) as u64 >= self.query.min_moves
            && (typo == Typo::Likely || moves_before.min(leading) > 0)
        {
            self.found.push_back((FoundKind::Mistyped, range));
        }
        let (text, &Query { puzzle, min_moves, .. }) = (&self.plain.text, &self.query);
        if self.run.len() as u64 > limits::MOVES {
            self.found.push_back((FoundKind::TooLong, self.run[0].range.clone()));
        } else if self.run.iter().any(is_certain) {
            let is_edge = |sign: Option<char>| sign.is_none_or(|sign| "\n\t\"|<>".contains(sign));
            let is_alone =
                is_edge(text[..self.run[0].range.start].trim_end_matches(' ').chars().next_back())
                    && is_edge(end.as_ref().and_then(|end| text[end.range.clone()].chars().next()));
            RunReader { text, reader, puzzle, min_moves, found: &mut self.found }
                .find_in(&mut self.run, is_alone);
            self.found.make_contiguous().order_by_key(|(_, range)| range.start);
        }
        let Some(Word { kind, range }) = end else { return false };
        if kind == WordKind::Link {
            self.found.push_back((FoundKind::Link, range));
        } else if kind == WordKind::Prose {
            let typo = prose::typo(&text[range.clone()]);
            self.possible_typo =
                typo.map(|typo| PossibleTypo { typo, range, moves_before: trailing });
        }
        true
    }

    /// Gives the word that ends the run.
    fn fill_run(&mut self) -> Option<Word> {
        let text = &self.plain.text;
        let (mut is_square1, mut row_start) = (None, 0);
        loop {
            let word = self.lexer.next(text)?;
            match word.kind {
                WordKind::LineBreak if self.is_between_megaminx_rows(row_start) => {
                    row_start = self.run.len() + 1
                }
                WordKind::LineBreak | WordKind::Link | WordKind::Prose => return Some(word),
                // A Square-1 shares no move with any other puzzle.
                WordKind::Moves(moves) => {
                    let own = moves.puzzle == Puzzle::Square1;
                    if is_square1.replace(own) == Some(!own) {
                        self.lexer.go_back_to(&word);
                        return Some(Word { kind: WordKind::LineBreak, ..word });
                    }
                }
                _ => {}
            }
            if self.run.len() as u64 <= limits::MOVES {
                self.run.push(word);
            }
        }
    }

    /// An official scramble has a line for each row, and is still one sequence.
    fn is_between_megaminx_rows(&self, row_start: usize) -> bool {
        let text = &self.plain.text;
        let is_big_turn = |word: &Word| {
            moves_of(word).is_some_and(|moves| moves.puzzle == Puzzle::Megaminx)
                && text[word.range.clone()].contains(['+', '-'])
        };
        self.run
            .get(row_start..)
            .is_some_and(|row| row.len() == MEGAMINX_ROW && is_big_turn(&row[0]))
            && self.lexer.clone().next(text).is_some_and(|next| is_big_turn(&next))
    }
}

/// How many of the first words, up to any comma, colon or slash, are certainly moves.
fn certain_moves<'a>(words: impl Iterator<Item = &'a Word>) -> usize {
    words.take_while(|word| !word.kind.is_operator()).filter(|word| is_certain(word)).count()
}
