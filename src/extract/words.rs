//! Cutting prose into words, and telling which of them are moves.

use std::ops::Range;

use super::Query;
use super::prose::{self, Verdict, is_joining, is_unspaced};
use crate::model::Puzzle;
use crate::notation::{self, Bracket, Dialect, is_prime, is_space};

/// The puzzles that a move of their own reveals.
const REVEALED: [Puzzle; 3] = [Puzzle::Megaminx, Puzzle::Clock, Puzzle::Square1];

/// A word or a sign of the text.
#[derive(Clone, Debug)]
pub struct Word {
    pub kind: WordKind,
    pub range: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    Moves(Moves),
    Open(Bracket),
    /// With its repeat.
    Close(Bracket),
    Comma,
    Colon,
    /// A Square-1's slice, the sign in `a/B`, or one between alternatives.
    Slash,
    Pause,
    LineBreak,
    Link,
    Prose,
}

impl WordKind {
    /// Whether it may part the sides of a commutator or a conjugate.
    pub fn is_operator(self) -> bool {
        matches!(self, Self::Comma | Self::Colon | Self::Slash)
    }

    /// One move that could be nothing else.
    pub fn certain_move(puzzle: Puzzle) -> Self {
        Self::Moves(Moves { is_glued: false, is_certain: true, puzzle })
    }
}

/// One move, or several with no space between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves {
    pub is_glued: bool,
    /// Otherwise it could as well be an abbreviation, as `UF` and `3D` could.
    pub is_certain: bool,
    pub puzzle: Puzzle,
}

pub fn moves_of(word: &Word) -> Option<Moves> {
    if let WordKind::Moves(moves) = word.kind { Some(moves) } else { None }
}

pub fn is_certain(word: &Word) -> bool {
    moves_of(word).is_some_and(|moves| moves.is_certain)
}

#[derive(Clone)]
pub struct Lexer {
    query: Query,
    at: usize,
    /// A single quote is open, so the last of two primes may close it.
    in_quotes: bool,
}

impl Lexer {
    pub fn new(query: Query) -> Self {
        Self { query, at: 0, in_quotes: false }
    }

    /// `text` must be the same each time.
    pub fn next(&mut self, text: &str) -> Option<Word> {
        let rest = text[self.at..].trim_start_matches(|space| space != '\t' && is_space(space));
        let start = text.len() - rest.len();
        let (kind, length) = self.word_at(rest.chars().next()?, rest);
        if matches!(kind, WordKind::Prose | WordKind::LineBreak) {
            self.in_quotes = rest.starts_with(is_prime)
                && text[..start].chars().next_back().is_none_or(|before| !is_in_word(before));
        }
        self.at = start + length;
        Some(Word { kind, range: start..self.at })
    }

    /// Makes the word that was just given the next one again.
    pub fn go_back_to(&mut self, word: &Word) {
        self.at = word.range.start;
    }

    fn word_at(&self, first: char, rest: &str) -> (WordKind, usize) {
        if first.is_ascii_alphabetic() && notation::starts_known_link(rest) {
            let link = link_in(rest);
            return (if link.contains('?') { WordKind::Link } else { WordKind::Prose }, link.len());
        }
        let dialect =
            Dialect::new(self.query.puzzle.unwrap_or(Puzzle::OpenCube), self.query.notation);
        if let Some(length) = self.query.definitions.word_length(rest, dialect) {
            let kind = WordKind::certain_move(dialect.puzzle);
            return (kind, length + repeat_length(&rest[length..]));
        }
        if let Some(word) = self.moves(rest) {
            return word;
        }
        let after = &rest[first.len_utf8()..];
        let kind = match first {
            '\n' => WordKind::LineBreak,
            '(' => WordKind::Open(Bracket::Round),
            '[' => WordKind::Open(Bracket::Square),
            '^' if after.starts_with('(') => return (WordKind::Open(Bracket::Inverse), 2),
            ']' if is_link_target(after) => WordKind::Prose,
            ')' | ']' => {
                let bracket = if first == ')' { Bracket::Round } else { Bracket::Square };
                return (WordKind::Close(bracket), 1 + repeat_length(after));
            }
            ',' => WordKind::Comma,
            ':' | ';' => WordKind::Colon,
            '/' if after.starts_with(['/', '*']) => return (WordKind::Prose, 2),
            '/' => WordKind::Slash,
            '.' if after.starts_with(' ') => WordKind::Pause,
            _ if is_unspaced(first) => {
                return (WordKind::Prose, rest.len() - rest.trim_start_matches(is_unspaced).len());
            }
            _ if is_joining(first) && !is_prime(first) => {
                return (WordKind::Prose, word_length(rest));
            }
            _ => WordKind::Prose,
        };
        (kind, first.len_utf8())
    }

    /// `None` if no move begins here.
    fn moves(&self, rest: &str) -> Option<(WordKind, usize)> {
        if rest.starts_with(|first| "\t\n\"'<>.,:;|=&#*)]}".contains(first)) {
            return None;
        }
        let (puzzle, first) = self.first_move(rest)?;
        if puzzle == Puzzle::Square1 {
            return pair(rest, first);
        }
        let mut length = first;
        while rest[length..].starts_with(|next: char| next.is_ascii_alphanumeric())
            && let Some((next, more)) = self.first_move(&rest[length..])
            && next != Puzzle::Square1
        {
            length += more;
        }
        let (word, is_glued) = (&rest[..length], length > first);
        if word.ends_with(']') {
            length += repeat_length(&rest[length..]);
        }
        length += notation::time_length(&rest[length..]);
        let after = &rest[length..];
        if goes_on(after) && !(self.in_quotes && after.starts_with(is_prime)) {
            return Some((WordKind::Prose, length + word_length(after)));
        }
        // The reader takes three lowercase letters for a word, as in `rude2`.
        let is_word = is_glued
            && word.as_bytes().windows(3).any(|three| {
                three[0].is_ascii_alphabetic() && three[1..].iter().all(u8::is_ascii_lowercase)
            })
            && !word.contains(is_prime);
        let kind = match prose::judge(word, is_glued) {
            _ if is_word => WordKind::Prose,
            Verdict::Prose => WordKind::Prose,
            verdict => {
                WordKind::Moves(Moves { is_glued, is_certain: verdict == Verdict::Moves, puzzle })
            }
        };
        Some((kind, length))
    }

    /// The puzzle and the length of the move at the start of `rest`.
    fn first_move(&self, rest: &str) -> Option<(Puzzle, usize)> {
        let on = |puzzle| {
            let dialect = Dialect::new(puzzle, self.query.notation);
            let quoted = || {
                let (end, _) =
                    rest.char_indices().take(12).filter(|&(_, prime)| is_prime(prime)).nth(1)?;
                dialect.move_length(&rest[..end])
            };
            let length = dialect.move_length(rest).or_else(|| self.in_quotes.then(quoted)?)?;
            Some((puzzle, length))
        };
        if let Some(puzzle) = self.query.puzzle {
            return on(puzzle);
        }
        let reveals = |&(puzzle, length): &(Puzzle, usize)| {
            notation::revealed_puzzle(&rest[..length], false)
                .is_some_and(|(revealed, _)| revealed == puzzle)
        };
        // Asking four grammars about every word and sign of a text would be slow.
        let has_sign = rest.bytes().take(8).any(|byte| matches!(byte, b'+' | b'-' | b',' | 0x80..));
        let may_reveal = has_sign && !rest.starts_with(|first: char| first.is_ascii_lowercase());
        let revealed = REVEALED.into_iter().filter(|_| may_reveal).filter_map(on).find(reveals);
        revealed.or_else(|| on(Puzzle::OpenCube))
    }
}

/// Prose is full of numbers with commas, but a pair's are single digits.
fn pair(rest: &str, length: usize) -> Option<(WordKind, usize)> {
    let (word, after) = rest.split_at(length);
    let mut digits = word.bytes().filter(u8::is_ascii_digit);
    let is_small = digits.clone().count() <= 2 && digits.all(|digit| digit <= b'6');
    let is_whole = word.ends_with(')') || word != "/" && !goes_on(after);
    let repeat = if word.ends_with(')') { repeat_length(after) } else { 0 };
    (is_small && is_whole).then_some((WordKind::certain_move(Puzzle::Square1), length + repeat))
}

/// In `(R U)is`, the `i` is no prime.
fn repeat_length(rest: &str) -> usize {
    let length = notation::repeat_length(rest);
    if rest[length..].starts_with(char::is_lowercase) { 0 } else { length }
}

/// The link at the start of `rest`, without the punctuation of the sentence around it.
fn link_in(rest: &str) -> &str {
    let mut open = 0_usize;
    let ends = |&(_, character): &(usize, char)| match character {
        '(' | '[' => {
            open += 1;
            false
        }
        ')' | ']' => open.checked_sub(1).map(|fewer| open = fewer).is_none(),
        _ => character.is_whitespace() || character.is_control() || "\"<>|`“”".contains(character),
    };
    let end = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
    rest[..end].trim_end_matches(['.', ',', ';', ':', '!', '?', '*'])
}

/// Whether this follows the text of a Markdown link.
fn is_link_target(after: &str) -> bool {
    after.strip_prefix('(').is_some_and(|target| {
        target.starts_with(['#', '.'])
            || target.bytes().take(3).all(|byte| byte.is_ascii_lowercase() || byte == b'/')
    })
}

fn is_in_word(character: char) -> bool {
    is_joining(character) || is_prime(character) || character == '_'
}

/// Whether a word goes on here, as in `U-perm`, `U.S.` and `x=1`.
fn goes_on(rest: &str) -> bool {
    let mut characters = rest.chars();
    match characters.next() {
        Some('-' | '.' | '+' | '=' | '@' | '%') => characters.next().is_some_and(is_joining),
        next => next.is_some_and(is_in_word),
    }
}

/// An `=` ends a word, since a link may follow it.
fn word_length(rest: &str) -> usize {
    let ends = |&(at, character): &(usize, char)| character == '=' || !goes_on(&rest[at..]);
    rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)
}
