//! Shortcuts past the [grammar](super::grammar). They change no result, and `Options::accelerated`
//! turns them all off.
//!
//! A [`window`] cuts the text into words without reading them, and the [`lexicon`] knows those
//! that the grammar has read before. The few rules that are restated here are about punctuation.

mod lexicon;
#[cfg(test)]
pub mod tests;
mod window;

pub use window::{RunPieces, Text};

use super::Note;
use super::dialect::Dialect;
use super::token::{Bracket, MOST_MARKS, MarkCounts, Operator, Stored, TokenKind, TokenList};
use crate::model::{Move, Span, limits};
use crate::simd::WIDTH;
use lexicon::{Lexicon, Unnoted};
use window::Window;

/// All that the reading of a word depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scope {
    pub dialect: Dialect,
    pub needs_size: bool,
    pub notation_chosen: bool,
    pub has_definitions: bool,
}

impl Scope {
    /// A defined word may have capitals anywhere, as `MR`, `UFv` and other puzzles' faces do.
    fn cuts_at_capitals(self) -> bool {
        let Dialect { puzzle, notation, is_link } = self.dialect;
        puzzle.is_cube()
            && !(self.has_definitions || is_link || notation.conventions().has_two_letter_layers)
    }
}

/// What is kept from one text to the next.
#[derive(Default)]
pub struct Accelerator {
    /// The one that was used last comes first.
    lexicons: Vec<(Scope, Box<Lexicon>)>,
    window: Window,
}

impl Accelerator {
    /// Puts the moves of the known words that `text` starts with into the empty `tokens`, and gives
    /// the end of the last. For most texts, that is all there is.
    #[inline(always)]
    pub fn start<'a>(
        &'a mut self,
        text: &'a Text<'a>,
        scope: Scope,
        is_on: bool,
        tokens: &mut TokenList,
    ) -> (Shortcuts<'a>, usize) {
        if self.lexicons.first().is_none_or(|(first, _)| *first != scope) {
            self.bring_to_front(scope);
        }
        let (lexicon, window) = (&mut *self.lexicons[0].1, &mut self.window);
        tokens.cuts_at_capitals = lexicon.cuts_at_capitals;
        let cuts = window.open(text, 0, tokens.cuts_at_capitals);
        let end = match text.as_bytes().first() {
            Some(b'A'..=b'Z' | b'a'..=b'z') if is_on => {
                lexicon.first_run(text, window, cuts, &mut tokens.moves)
            }
            _ => 0,
        };
        (Shortcuts { is_on, text, lexicon, window, unnoted: Unnoted::ALL }, end)
    }

    #[inline(never)]
    fn bring_to_front(&mut self, scope: Scope) {
        let at = self.lexicons.iter().position(|(known, _)| *known == scope).unwrap_or_else(|| {
            self.lexicons.push((scope, Box::new(Lexicon::new(scope.cuts_at_capitals()))));
            self.lexicons.len() - 1
        });
        self.lexicons.swap(0, at);
    }
}

/// The accelerator at work on one text. When it is off, it knows no token and rules nothing out.
pub struct Shortcuts<'a> {
    is_on: bool,
    text: &'a Text<'a>,
    lexicon: &'a mut Lexicon,
    window: &'a mut Window,
    unnoted: Unnoted,
}

impl Shortcuts<'_> {
    /// Whether any words so far may touch.
    pub fn may_touch(&self) -> bool {
        self.window.saw_touching() || !self.is_on
    }

    /// Whether a colon may stand outside brackets, after the known words that the text starts with.
    pub fn may_have_bare_colon(&self) -> bool {
        !self.is_on || self.window.may_have_bare_colon(self.text)
    }

    /// Whether a repeat may follow the bracket that ends at `offset`.
    pub fn may_have_repeat(&self, offset: usize) -> bool {
        !self.is_on || !lacks_repeat(&self.text.as_bytes()[offset..])
    }

    /// Enters a word that means this move and earns this note wherever it stands alone.
    pub fn learn(&mut self, word: &str, meaning: Move, note: Option<Note>) {
        self.lexicon.learn(word, meaning, note, &mut self.unnoted);
    }

    /// Takes the known words and the plain punctuation from `offset` on, as far as the window
    /// reaches, and gives their end. None can be a fault, but the moves may pass their limit.
    #[inline(always)]
    pub fn take_tokens(
        &mut self,
        offset: usize,
        (is_cube, niss): (bool, bool),
        tokens: &mut TokenList,
        counts: &mut MarkCounts,
    ) -> usize {
        match Lead::of(self.text.as_bytes()[offset]) {
            Lead::Other => offset,
            _ if !self.is_on => offset,
            _ => self.take_in_window(offset, (is_cube, niss), tokens, counts),
        }
    }

    #[inline(never)]
    fn take_in_window(
        &mut self,
        mut offset: usize,
        (is_cube, niss): (bool, bool),
        TokenList { stored, moves, .. }: &mut TokenList,
        counts: &mut MarkCounts,
    ) -> usize {
        let mut cuts = self.window.cut(self.text, offset);
        let window = &*self.window;
        let takes_marks = !window.may_have_times()
            && counts.all + WIDTH <= MOST_MARKS
            && counts.open_brackets + WIDTH <= limits::DEPTH;
        let (view, bytes) = (window.view(self.text), self.text.as_bytes());
        moves.reserve(WIDTH);
        loop {
            if let Some((start, _)) = cuts.run().first() {
                let before = moves.len();
                let rest = self.lexicon.look_up(view, cuts.run(), self.unnoted, moves);
                let Some(end) = cuts.run().end_before(rest) else { return offset };
                let run = Span::new(window.base() + start, window.base() + end);
                stored.push((Stored::Run((moves.len() - before) as u32), run));
                offset = run.end();
                if rest.first().is_some() {
                    return offset;
                }
            }
            let Some(stop) = cuts.stop().filter(|_| takes_marks) else { return offset };
            let start = window.base() + stop;
            let Some([byte, rest @ ..]) = bytes.get(start..) else { return offset };
            // The guards rule out a repeat, and a move, a count or a comment that starts alike.
            let kind = match (Lead::of(*byte), rest) {
                (Lead::Operator(operator), _) => TokenKind::Operator(operator),
                (Lead::Close(bracket), _) if lacks_repeat(rest) => counts.close(bracket),
                (Lead::Open(bracket @ Bracket::Round), [b'A'..=b'[' | b'a'..=b'z', ..]) => {
                    counts.open(bracket, niss)
                }
                (Lead::Open(bracket), [b'A'..=b'[', ..]) if is_cube => counts.open(bracket, niss),
                (Lead::Slash, [b'A'..=b'Z', ..]) if is_cube => TokenKind::Operator(Operator::Slash),
                _ => return offset,
            };
            stored.push((Stored::Mark(kind), Span::new(start, start + 1)));
            (offset, counts.all, cuts) = (start + 1, counts.all + 1, cuts.after_stop());
        }
    }
}

/// What the first byte of a token says about it.
#[derive(Clone, Copy)]
enum Lead {
    Word,
    Close(Bracket),
    Operator(Operator),
    /// It may also begin a move or a count.
    Open(Bracket),
    /// It may also be a move, or begin a comment.
    Slash,
    Other,
}

impl Lead {
    fn of(byte: u8) -> Self {
        static LEADS: [Lead; 256] = {
            let (mut leads, mut byte) = ([Lead::Other; 256], 0);
            while byte < 128 {
                leads[byte as usize] = match byte {
                    b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => Lead::Word,
                    b')' => Lead::Close(Bracket::Round),
                    b']' => Lead::Close(Bracket::Square),
                    b',' => Lead::Operator(Operator::Commutator),
                    b':' | b';' => Lead::Operator(Operator::Conjugate),
                    b'(' => Lead::Open(Bracket::Round),
                    b'[' => Lead::Open(Bracket::Square),
                    b'/' => Lead::Slash,
                    _ => Lead::Other,
                };
                byte += 1_u8;
            }
            leads
        };
        LEADS[usize::from(byte)]
    }
}

/// Whether `input` plainly starts with no repeat, as after most brackets.
fn lacks_repeat(input: &[u8]) -> bool {
    matches!(
        input,
        [] | [b']' | b')' | b',' | b'A'..=b'W', ..] | [b' ', b'A'..=b'Z' | b'a'..=b'z' | b'(' | b'[', ..]
    )
}
