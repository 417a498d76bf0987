//! One line of a write-up, cut into its label, its tokens and its comment.

use std::collections::HashSet;

use crate::fewest::PUZZLE;
use crate::model::Move;
use crate::notation::{Notation, Options, Reader, is_space};

const MARK_SIGNS: &str = "*^#+@%$&~€£";
const PUNCTUATION: &str = "()[]{},:=";

/// No run of moves without a space is longer.
const LONGEST_WORD: usize = 200;

#[derive(PartialEq)]
pub enum Kind<'a> {
    Moves(Vec<Move>),
    Mark(Mark<'a>),
    /// A bracket, a comma, a colon or `=`.
    Sign(char),
    /// Parentheses that begin with a number, as in `(8-2/21)`.
    Count,
    Word,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Mark<'a> {
    pub name: &'a str,
    pub is_inverted: bool,
    /// It stands in the move before it, as in `U*2`.
    pub is_inside: bool,
}

pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    /// In the line.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether several moves are written with no space or prime, as `DR`, `F2L` and `by` are.
    fn may_be_word(&self) -> bool {
        matches!(&self.kind, Kind::Moves(moves) if moves.len() > 1) && !self.text.contains(is_prime)
    }
}

pub struct Line<'a> {
    text: &'a str,
    /// In lowercase.
    pub label: String,
    pub tokens: Vec<Token<'a>>,
    pub comment: Option<&'a str>,
}

impl Line<'_> {
    pub fn is_premove(&self) -> bool {
        matches!(self.label.as_str(), "premove" | "premoves")
    }

    /// The text of some of its tokens.
    pub fn text_of(&self, tokens: &[Token<'_>]) -> String {
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.text[first.start..last.end()]).replace('`', "")
    }
}

/// What a mark's neighbours alone cannot tell.
#[derive(Default)]
pub struct Lexer<'a> {
    reader: Option<Reader>,
    /// The marks that make a turn wide: `U*'` is then `U'`, and not `U` before an inverted insertion.
    pub wide_marks: HashSet<&'a str>,
    /// If not, `^(` opens inverse moves, as it does outside a write-up.
    pub is_caret_a_mark: bool,
}

impl<'a> Lexer<'a> {
    pub fn line(&mut self, whole: &'a str) -> Line<'a> {
        let (text, comment) = whole
            .split_once("//")
            .map_or((whole, None), |(text, comment)| (text, Some(comment.trim_matches(is_gap))));
        let mut tokens = self.tokens(text, list_number_length(text));
        let colon = tokens.iter().position(|token| token.kind == Kind::Sign(':'));
        let mut label = String::new();
        if let (Some(colon), Some(first)) = (colon, tokens.first())
            && (first.kind == Kind::Word || first.may_be_word())
        {
            label = text[first.start..tokens[colon].start].trim().to_lowercase();
            // In `Insert at *: moves`, the mark and the colon begin a definition.
            let defines =
                label.starts_with("insert") && matches!(tokens[colon - 1].kind, Kind::Mark(_));
            tokens.drain(..if defines { colon - 1 } else { colon + 1 });
        }
        tokens.truncate(without_counts(&tokens).len());
        let is_heading = tokens.len() == 1 && comment.is_none();
        if is_heading || tokens.iter().any(|token| token.kind == Kind::Word) {
            for token in tokens.iter_mut().filter(|token| token.may_be_word()) {
                token.kind = Kind::Word;
            }
        }
        Line { text, label, tokens, comment }
    }

    fn tokens(&mut self, text: &'a str, mut at: usize) -> Vec<Token<'a>> {
        let mut tokens = Vec::new();
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let opens_inverse = rest.starts_with("^(") && !self.is_caret_a_mark;
            let (kind, length) = if is_gap(first) {
                at += first.len_utf8();
                continue;
            } else if let Some(length) = count_length(rest) {
                (Kind::Count, length)
            } else if opens_inverse {
                (Kind::Sign('('), 2)
            } else if let Some(name) = mark_name(rest) {
                let prime = rest[name.len()..].chars().next().filter(|&sign| is_prime(sign));
                let mark = Mark { name, is_inverted: prime.is_some(), is_inside: false };
                (Kind::Mark(mark), name.len() + prime.map_or(0, char::len_utf8))
            } else if PUNCTUATION.contains(first) || first == '：' {
                (Kind::Sign(if first == '：' { ':' } else { first }), first.len_utf8())
            } else if let Some((moves, mark, length)) = self.marked_move(rest) {
                tokens.push(Token { kind: Kind::Moves(moves), text: &rest[..length], start: at });
                (Kind::Mark(mark), length)
            } else {
                let word = word_at(rest);
                (self.moves(word).map_or(Kind::Word, Kind::Moves), word.len())
            };
            tokens.push(Token { kind, text: &rest[..length], start: at });
            at += length;
        }
        tokens
    }

    /// A move with a mark in it, and its length.
    fn marked_move(&mut self, text: &'a str) -> Option<(Vec<Move>, Mark<'a>, usize)> {
        let letters = word_at(text);
        let name = mark_name(&text[letters.len()..]).filter(|_| letters.len() == 1)?;
        let rest = &text[letters.len() + name.len()..];
        let amount =
            &rest[..rest.find(|sign| sign != '2' && !is_prime(sign)).unwrap_or(rest.len())];
        if !(amount.starts_with('2') || !amount.is_empty() && self.wide_marks.contains(name)) {
            return None;
        }
        let mark = Mark { name, is_inverted: false, is_inside: true };
        let moves = self.moves(&format!("{letters}{amount}"))?;
        Some((moves, mark, letters.len() + name.len() + amount.len()))
    }

    fn moves(&mut self, word: &str) -> Option<Vec<Move>> {
        // `2R` is a slice, but `2f` is two flipped edges.
        let is_numbered = word.starts_with(['2', '3']) && word[1..].starts_with(char::is_uppercase);
        if word.len() > LONGEST_WORD || !(is_numbered || word.starts_with(char::is_alphabetic)) {
            return None;
        }
        let reader = self.reader.get_or_insert_with(|| Reader::new(Options::new(Notation::Sign)));
        // Measuring fails without the search for a hint.
        reader.measure(word, Some(PUZZLE)).ok().filter(|&moves| moves <= word.len() as u64)?;
        reader.read(word, Some(PUZZLE)).ok()?;
        Some(reader.reading.sequence.moves.clone()).filter(|moves| !moves.is_empty())
    }
}

pub fn without_counts<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    &tokens[..tokens.iter().rposition(|token| token.kind != Kind::Count).map_or(0, |last| last + 1)]
}

/// The moves of these tokens, whatever else is among them.
pub fn moves_of(tokens: &[Token<'_>]) -> Vec<Move> {
    let mut all = Vec::new();
    for token in tokens {
        if let Kind::Moves(moves) = &token.kind {
            all.extend(moves);
        }
    }
    all
}

/// Here a backtick is Markdown's.
pub fn is_prime(sign: char) -> bool {
    sign != '`' && crate::notation::is_prime(sign)
}

fn is_gap(sign: char) -> bool {
    sign == '`' || sign.is_whitespace() || is_space(sign)
}

/// It holds at least the first character.
fn word_at(text: &str) -> &str {
    let ends = |sign| {
        is_gap(sign) || sign == '：' || PUNCTUATION.contains(sign) || MARK_SIGNS.contains(sign)
    };
    &text[..text.char_indices().skip(1).find(|&(_, sign)| ends(sign)).map_or(text.len(), |it| it.0)]
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Of `1.`, `1)` or a bullet, with the spaces before it.
fn list_number_length(text: &str) -> usize {
    let rest = text.trim_start_matches(is_gap);
    let after = match digits(rest) {
        0 => rest.strip_prefix(['-', '•']).filter(|after| after.starts_with(is_gap)),
        digits => rest[digits..].strip_prefix(['.', ')']),
    };
    after.map_or(0, |after| text.len() - after.len())
}

fn count_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?.trim_start_matches(' ');
    // `+` is a mark too, where moves follow it.
    let signed = inside.strip_prefix(['+', '-', '−', '–', '±']);
    let is_signed = signed.is_some_and(|rest| {
        !rest.trim_start_matches([' ', '+', '\'']).starts_with(char::is_alphabetic)
    });
    if !is_signed && digits(inside) == 0 {
        return None;
    }
    let end = inside.find(['(', ')']).filter(|&end| inside[end..].starts_with(')'))?;
    Some(text.len() - inside.len() + end + 1)
}

fn mark_name(text: &str) -> Option<&str> {
    if let Some(inside) = text.strip_prefix('[') {
        let number = inside.strip_prefix('@').unwrap_or(inside);
        let rest = number[digits(number)..].strip_prefix(']').filter(|_| digits(number) > 0)?;
        return Some(&text[..text.len() - rest.len()]);
    }
    let sign = text.chars().next().filter(|&sign| MARK_SIGNS.contains(sign))?;
    let run = text.len() - text.trim_start_matches(sign).len();
    Some(&text[..run + if &text[..run] == "@" { digits(&text[run..]) } else { 0 }])
}

impl<'a> Mark<'a> {
    /// `@1`, `[1]` and `[@1]` are one mark.
    pub fn key(self) -> &'a str {
        let number = self.name.trim_matches(['[', '@', ']']);
        if number.is_empty() { self.name } else { number }
    }
}
