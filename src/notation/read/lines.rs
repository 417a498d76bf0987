//! The lines of a text, as its tokens show them.

use crate::model::{Puzzle, Span};
use crate::notation::Note;
use crate::notation::notes::Notes;
use crate::notation::token::{Stored, TokenKind, TokenList};

/// A line of the text that holds moves.
#[derive(Clone, Copy, Debug)]
pub struct MoveLine {
    /// All but the comment that ends it.
    pub text: Span,
    /// Its last comment, without the marks.
    pub comment: Option<Span>,
}

type Line = [(Stored, Span)];

/// The tokens of each line, with the line end if it has one.
fn lines(tokens: &TokenList) -> impl Iterator<Item = &Line> {
    tokens.stored.split_inclusive(|(stored, _)| matches!(stored, Stored::Mark(TokenKind::LineEnd)))
}

fn moves_in(line: &Line) -> usize {
    line.iter().map(|(stored, _)| stored.moves() as usize).sum()
}

/// Whether a token is a word or opens a bracket.
fn is_body(stored: Stored) -> bool {
    !matches!(stored, Stored::Mark(kind) if !matches!(kind, TokenKind::Open(_)))
}

/// Whether there is nothing but comments, times and the like.
pub fn are_blank(tokens: &TokenList) -> bool {
    let counts = |stored| is_body(stored) || matches!(stored, Stored::Mark(TokenKind::Label));
    !tokens.stored.iter().any(|&(stored, _)| counts(stored))
}

pub fn with_moves(tokens: &TokenList) -> impl Iterator<Item = MoveLine> {
    let mut next_start = 0;
    lines(tokens).filter_map(move |line| {
        let start = std::mem::replace(&mut next_start, line.last()?.1.end());
        let (mut end, mut comment) = (start, None);
        for &(stored, span) in line {
            match stored {
                Stored::Mark(TokenKind::Comment(kind)) => comment = Some(kind.words(span)),
                Stored::Mark(TokenKind::LineEnd) => {}
                _ => end = span.end(),
            }
        }
        (moves_in(line) > 0).then(|| MoveLine { text: Span::new(start, end), comment })
    })
}

/// Notes a label without moves, and numbered lines that may each be a scramble.
pub fn note_labels(text: &str, tokens: &TokenList, puzzle: Puzzle, notes: &mut Notes) {
    let mut scrambles = 0;
    for line in lines(tokens) {
        let &[(Stored::Mark(TokenKind::Label), label), ref rest @ ..] = line else { continue };
        notes.add_if(!rest.iter().any(|&(it, _)| is_body(it)), Note::LabelWithoutMoves, label);
        // A name ends with a colon.
        if !label.of(text).ends_with(':') && moves_in(rest) >= shortest_scramble(puzzle) {
            scrambles += 1;
            notes.add_if(scrambles == 2, Note::SequenceNotList, label);
        }
    }
}

/// Few steps of a solve are as long as this.
fn shortest_scramble(puzzle: Puzzle) -> usize {
    let is_small = [Puzzle::Cube(2), Puzzle::Pyraminx, Puzzle::Skewb].contains(&puzzle);
    if is_small { 8 } else { 14 }
}
