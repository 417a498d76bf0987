//! What the reader made of one text.

use std::mem;

use super::decoded::Decoded;
use super::lines::{self, MoveLine};
use super::structure::Structure;
use super::{doubts, informal};
use crate::model::{Attempt, Error, Move, Puzzle, Sequence, Span};
use crate::notation::dialect::Dialect;
use crate::notation::fault::LinkCause;
use crate::notation::grammar::ignored;
use crate::notation::notes::Notes;
use crate::notation::token::{Bracket, Label, Stored, Token, TokenKind, TokenList};
use crate::notation::{Notation, Note, WrittenMove};

/// What a link holds beside its moves.
#[derive(Clone, Debug)]
pub struct Link {
    /// The moves to make first, unless there are none.
    pub set_up: Option<Sequence>,
    pub set_up_span: Span,
    /// Whether the set-up gives the state after the moves, rather than before them.
    pub is_anchored_at_end: bool,
}

/// Every span here is in the text as it was typed, even within a link. Methods that take a
/// `text` need the one that was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The expanded moves. Those on the inverse scramble come last, inverted.
    pub sequence: Sequence,
    /// The one that the moves were read in: for a link, always SiGN.
    pub notation: Notation,
    notation_of_run: Notation,
    pub label: Option<Label>,
    /// The text after the label: of a link its moves, and of a timed solve its scramble.
    pub body: Span,
    pub link: Option<Link>,
    pub notes: Notes,
    /// Whether the text holds nothing but spaces and comments.
    pub blank: bool,
    /// Without structure, expanding hands their moves over to `sequence`.
    pub(super) tokens: TokenList,
    pub(super) structure: Structure,
    /// What the tokens were cut from, if that is not the text itself.
    decoded: Option<Decoded>,
    moves_are_handed_over: bool,
    /// A buffer for the moves on the inverse scramble.
    deferred: Vec<Move>,
}

impl Reading {
    pub(super) fn new(notation: Notation) -> Self {
        Self {
            sequence: Sequence::buffer(),
            notation,
            notation_of_run: notation,
            label: None,
            body: Span::default(),
            link: None,
            notes: Notes::default(),
            blank: true,
            tokens: TokenList::default(),
            structure: Structure::default(),
            decoded: None,
            moves_are_handed_over: false,
            deferred: Vec::new(),
        }
    }

    /// Makes this the reading of a blank text.
    pub fn clear(&mut self, puzzle: Puzzle) {
        (self.sequence.puzzle, self.notation) = (puzzle, self.notation_of_run);
        self.sequence.moves.clear();
        (self.label, self.body) = (None, Span::default());
        (self.blank, self.moves_are_handed_over) = (true, false);
        // Only a text that was decoded has a link.
        if self.decoded.is_some() {
            self.forget_link();
        }
        self.notes.clear();
        self.tokens.clear();
        self.structure.make_plain(0);
    }

    #[cold]
    fn forget_link(&mut self) {
        (self.link, self.decoded) = (None, None);
    }

    pub fn dialect(&self) -> Dialect {
        Dialect {
            is_link: self.link.is_some(),
            ..Dialect::new(self.sequence.puzzle, self.notation)
        }
    }

    /// `sequence` in two parts: the normal moves, which are made after a scramble, and the
    /// premoves (the inverse moves inverted), which are made before it.
    pub fn normal_and_premoves(&self) -> (&[Move], &[Move]) {
        let moves = &self.sequence.moves;
        moves.split_at(moves.len().saturating_sub(self.structure.inverse_length()))
    }

    /// That of a link, if it has one.
    #[inline]
    pub fn set_up(&self) -> Option<&Sequence> {
        self.link.as_ref()?.set_up.as_ref()
    }

    /// Whether any moves are on the inverse scramble.
    pub fn has_inverse_moves(&self) -> bool {
        self.structure.inverse_length() > 0
    }

    pub fn attempt(&self) -> Attempt {
        let (normal, premoves) = self.normal_and_premoves();
        let inverse = premoves.iter().rev().map(|turn| turn.inverse()).collect();
        Attempt::new(self.sequence.puzzle, normal.to_vec(), inverse)
    }

    #[inline(always)]
    pub(super) fn expand(&mut self) {
        if self.structure.expansion.is_plain() {
            mem::swap(&mut self.sequence.moves, &mut self.tokens.moves);
            self.moves_are_handed_over = true;
        } else {
            let (written, expanded) = (&self.tokens.moves, &mut self.sequence.moves);
            self.structure.expansion.run(written, expanded, &mut self.deferred);
        }
    }

    /// Finds the label, and the body after it.
    pub(super) fn find_body(&mut self, text: &str) {
        self.body = Span::new(0, text.len());
        let Some(label) = self.tokens.label else { return };
        self.label = Some(label);
        let timing = |token: Option<&(Stored, Span)>| match token {
            Some(&(Stored::Mark(TokenKind::Timing), span)) => Some(span),
            _ => None,
        };
        let result = timing(self.tokens.stored.get(1));
        let date = timing(self.tokens.stored.last()).filter(|&date| Some(date) != result);
        let start = result.unwrap_or(label.typed).end();
        self.body = Span::new(start, date.map_or(text.len(), Span::start));
    }

    /// Takes this as the reading of the text that `decoded` was made from.
    pub(super) fn trace_back(&mut self, decoded: Decoded) {
        self.notes.spans_mut().for_each(|span| *span = decoded.typed(*span));
        self.body = decoded.whole();
        self.decoded = Some(decoded);
    }

    /// Takes this as the reading of `text`, which was rewritten to `outer`. That may hold a link.
    pub(super) fn trace_back_informal(&mut self, outer: Decoded, text: &str) {
        if let Some(Label { typed, name }) = &mut self.label {
            let stands_for_name = name.of(&outer.text) == informal::NAME;
            (*typed, *name) = (outer.typed(*typed), outer.typed(*name));
            if let Some(inside) = name.of(text).strip_prefix('(').filter(|_| stands_for_name) {
                *name = doubts::span_of(inside.trim(), text);
            }
        }
        let set_up = self.link.as_mut().map(|link| &mut link.set_up_span);
        for span in self.notes.spans_mut().chain(set_up).chain([&mut self.body]) {
            *span = outer.typed(*span);
        }
        self.decoded = Some(match self.decoded.take() {
            Some(inner) => inner.through(&outer),
            None => outer,
        });
    }

    /// What the tokens were cut from.
    pub fn scanned<'a>(&'a self, text: &'a str) -> &'a str {
        self.decoded.as_ref().map_or(text, |decoded| &decoded.text)
    }

    /// Whether the text was read only after a rewrite into regular notation.
    pub fn is_informal(&self) -> bool {
        self.decoded.is_some() && self.link.is_none()
    }

    /// A link whose set-up is the state after its moves gives no state to start from.
    pub fn refuse_anchor_at_end(&self) -> Result<(), Error> {
        match &self.link {
            Some(Link { set_up: Some(_), is_anchored_at_end: true, .. }) => {
                Err(LinkCause::AnchoredAtEnd.worded("", self.sequence.puzzle))
            }
            _ => Ok(()),
        }
    }

    /// What stands at `span`. Within a link, it is decoded.
    pub fn text_of<'a>(&'a self, span: Span, text: &'a str) -> &'a str {
        let decoded = self.decoded.as_ref().and_then(|decoded| decoded.text_of(span));
        decoded.unwrap_or_else(|| span.of(text))
    }

    fn typed(&self, span: Span) -> Span {
        self.decoded.as_ref().map_or(span, |decoded| decoded.typed(span))
    }

    /// Every token; of a link, those of its moves. After an error, those up to the fault.
    pub fn tokens<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Token<'a>> + Clone {
        let moves =
            if self.moves_are_handed_over { &self.sequence.moves } else { &self.tokens.moves };
        let tokens = self.tokens.iter(self.scanned(text), moves);
        tokens.map(|token| Token { span: self.typed(token.span), ..token })
    }

    /// Each word that stands for moves, with its place.
    pub fn written<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = (Span, &'a [Move])> + Clone {
        let words = self.tokens(text).filter(|token| !token.moves.is_empty());
        words.map(|word| (word.span, word.moves))
    }

    /// Each word, with the time in seconds that is written between it and the next.
    pub fn timed_words<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = (Token<'a>, Option<f64>)> + Clone {
        let is_word =
            |token: &Token<'_>| matches!(token.kind, TokenKind::Move | TokenKind::Defined);
        let mut tokens = self.tokens(text).peekable();
        std::iter::from_fn(move || {
            let (word, mut seconds) = (tokens.find(is_word)?, None);
            while let Some(token) = tokens.next_if(|token| !is_word(token)) {
                if let (TokenKind::Time, Ok((_, time))) = (token.kind, ignored::time(token.text)) {
                    seconds = time.seconds();
                }
            }
            Some((word, seconds))
        })
    }

    /// Where in `text` each expanded move was written.
    pub fn origins(&self, text: &str) -> Vec<Span> {
        let written = self.written(text);
        self.expanded(written.flat_map(|(span, moves)| std::iter::repeat_n(span, moves.len())))
    }

    /// The time of each expanded move. That of a word belongs to its last move.
    pub fn seconds(&self, text: &str) -> Vec<Option<f64>> {
        self.expanded(self.timed_words(text).flat_map(|(word, seconds)| {
            (1..=word.moves.len()).map(move |nth| seconds.filter(|_| nth == word.moves.len()))
        }))
    }

    /// From something about each written move to the same about each expanded one.
    fn expanded<T: super::expansion::Expandable>(
        &self,
        written: impl Iterator<Item = T>,
    ) -> Vec<T> {
        let (written, mut expanded): (Vec<T>, _) = (written.collect(), Vec::new());
        self.structure.expansion.run(&written, &mut expanded, &mut Vec::new());
        expanded
    }

    /// The lines that hold moves.
    pub fn lines(&self) -> Vec<MoveLine> {
        let typed = |MoveLine { text, comment }| MoveLine {
            text: self.typed(text),
            comment: comment.map(|comment| self.typed(comment)),
        };
        lines::with_moves(&self.tokens).map(typed).collect()
    }

    /// The first parenthesis that was read as a group.
    pub fn parenthesis(&self) -> Option<Span> {
        let is_round = |stored| matches!(stored, Stored::Mark(TokenKind::Open(Bracket::Round)));
        let (_, span) = self.tokens.stored.iter().find(|&&(stored, _)| is_round(stored))?;
        Some(self.typed(*span))
    }

    /// From the first move to the last.
    pub fn extent(&self) -> Option<Span> {
        self.tokens.extent().map(|span| self.typed(span))
    }

    /// Takes an open cube as 3x3x3.
    #[inline]
    pub(super) fn settle_size(&mut self, text: &str) {
        if self.sequence.puzzle == Puzzle::OpenCube && self.sequence.moves.len() >= 30 {
            self.note_bigger_cube(text);
        }
        self.sequence.puzzle = self.sequence.puzzle.sized();
    }

    #[inline(never)]
    fn note_bigger_cube(&mut self, text: &str) {
        let is_wide = |token: &Token<'_>| token.kind == TokenKind::Move && token.text.contains('w');
        let first_of_six = text.contains('w').then(|| {
            let mut wide = self.tokens(text).filter(is_wide);
            wide.next().filter(|_| wide.nth(4).is_some()).map(|first| first.span)
        });
        if let Some(first) = first_of_six.flatten() {
            self.notes.add(Note::DefaultSize, first);
        }
    }

    pub fn has_notes(&self) -> bool {
        !self.notes.as_slice().is_empty()
    }

    /// The moves of `text`, which this was read from, before any expansion.
    pub fn written_moves<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = WrittenMove<'a>> + Clone {
        self.timed_words(text)
            .map(|(word, seconds)| WrittenMove::new(self.dialect(), word, seconds))
    }

    /// The label of `text`, which this was read from, unless that is only a list number.
    pub fn name_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        let Label { typed, name } = self.label?;
        let has_name = typed.start() < name.start() || typed.of(text).ends_with([':', '：']);
        has_name.then(|| name.of(text))
    }
}
