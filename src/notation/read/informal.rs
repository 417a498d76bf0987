//! Informal text. It is rewritten into regular notation only after it has been refused, so a text
//! that reads as it stands always keeps that reading.

use super::decoded::Decoded;
use super::label::{Labeller, Trial};
use super::link;
use super::options::Pass;
use super::remarks::Remarks;
use crate::model::{Ordered, Span};
use crate::notation::grammar::ignored::{self, Ignored, is_space, rest_of_line, words_of_line};
use crate::notation::grammar::moves::ascii_twin;
use crate::notation::grammar::time_list::NO_DATE;
use crate::notation::grammar::{self, repeat_length};
use crate::notation::token::{Bracket, Operator, TokenKind};

/// A rewrite takes many times the memory of its text, and nobody types a longer one.
const LONGEST: usize = 1 << 20;

/// Stands for a name in parentheses, with the opening one.
pub const NAME: &str = "?";

/// Each rewrite is made at most once, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rewrite {
    FullWidth,
    Punctuation,
    Done,
}

pub struct Rewritten {
    pub decoded: Decoded,
    /// The rewrite that may follow.
    pub next: Rewrite,
    /// The first `*` that was taken for a bullet.
    pub asterisk: Option<Span>,
}

/// The result of the first rewrite, from `first` on, that changes `text`.
pub fn rewritten(
    text: &str,
    first: Rewrite,
    pass: &Pass<'_>,
    trial: &mut Trial,
) -> Option<Rewritten> {
    let may_change = |byte| matches!(byte, b'-' | b'*' | b',' | b'(' | b'[' | b'@' | 0x80..);
    if first == Rewrite::Done || text.len() > LONGEST || !text.bytes().any(may_change) {
        return None;
    }
    let mut editor = Editor {
        labeller: Labeller { text, pass, trial },
        text,
        edits: Vec::new(),
        asterisk: None,
        open: Vec::new(),
        open_squares: 0,
        moves: 0,
        times: Vec::new(),
    };
    let mut next = Rewrite::Punctuation;
    if first == Rewrite::FullWidth && !text.is_ascii() {
        editor.replace_full_width();
    }
    if editor.edits.is_empty() {
        editor.replace_punctuation();
        next = Rewrite::Done;
    }
    let Editor { mut edits, asterisk, .. } = editor;
    edits.order_by_key(|(span, _)| (span.start(), span.end()));
    (!edits.is_empty()).then(|| Rewritten {
        decoded: Decoded::edited(text, &edits),
        next,
        asterisk,
    })
}

/// What a line is made of, as far as its commas and dashes depend on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Move,
    Comma,
    Dash,
    Open(Bracket),
    Close(Bracket),
    Other,
}

struct Editor<'a> {
    text: &'a str,
    labeller: Labeller<'a>,
    edits: Vec<(Span, String)>,
    asterisk: Option<Span>,
    /// Each bracket that is open, with any number before it.
    open: Vec<Span>,
    open_squares: usize,
    moves: usize,
    /// Each `[212]` after a move.
    times: Vec<Span>,
}

impl<'a> Editor<'a> {
    fn offset_of(&self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }

    fn replace(&mut self, start: usize, end: usize, new: &str) {
        self.edits.push((Span::new(start, end), new.to_owned()));
    }

    /// Where the line at `start` goes on after its label, which is judged as it was typed, and
    /// whether that label has a name.
    fn after_label(&mut self, start: usize) -> (usize, bool) {
        let head = self.labeller.head(Span::new(start, start)).unwrap_or_default();
        let label = head.label.map(|label| label.typed);
        let has_name = label.is_some_and(|label| label.of(self.text).ends_with(':'));
        (head.result.or(label).map_or(start, Span::end), has_name)
    }

    fn replace_full_width(&mut self) {
        let (text, mut start) = (self.text, 0);
        loop {
            let (body, _) = self.after_label(start);
            let (rest, line) = rest_of_line(&text[body..]).unwrap_or_default();
            let (mut kept_to, mut previous) = (0, ' ');
            for (at, character) in line.char_indices().map(|(at, it)| (body + at, it)) {
                if let Some(word) = self.labeller.pass.definition_at(text, at) {
                    kept_to = at + word.name().len();
                }
                let twin = ascii_twin(character);
                if twin != character && at >= kept_to {
                    self.replace(at, at + character.len_utf8(), twin.encode_utf8(&mut [0; 4]));
                }
                // A comment keeps its own text.
                if (std::mem::replace(&mut previous, twin), twin) == ('/', '/') {
                    break;
                }
            }
            let Ok((next, _)) = ignored::line_break(rest) else { return };
            start = self.offset_of(next);
        }
    }

    fn replace_punctuation(&mut self) {
        let (mut offset, mut items) = (0, Vec::new());
        while offset < self.text.len() {
            if self.open.is_empty() {
                offset = self.replace_head(offset);
            }
            let in_squares = self.open_squares;
            items.clear();
            offset = self.read_line(offset, &mut items);
            if !self.labeller.pass.dialect.has_slices() {
                self.replace_commas(&items, in_squares);
            }
            if self.labeller.pass.puzzle().is_cube() {
                self.replace_dashes(&items);
            }
        }
        if self.times.len() == self.moves {
            for time in std::mem::take(&mut self.times) {
                let digits = time.of(self.text).trim_matches(['[', ']']);
                self.replace(time.start(), time.end(), &format!("@{digits}"));
                self.replace(time.end(), time.end(), " ");
            }
        }
    }

    /// Replaces a bullet, and a name in parentheses. Gives the start of the line's moves.
    fn replace_head(&mut self, start: usize) -> usize {
        let (text, pass) = (self.text, self.labeller.pass);
        let (body, has_name) = self.after_label(start);
        if has_name {
            return body;
        }
        let mut line = text[body..].trim_start_matches(is_space);
        let at = self.offset_of(line);
        let is_bullet = match words_of_line(line).next() {
            Some("-") => {
                let remarks = Remarks { pass, line_has_moves: false };
                !pass.dialect.has_slices() && remarks.dash_comment(text, at).is_none()
            }
            word => matches!(word, Some("*" | "•")),
        };
        let rest = line.trim_start_matches(['-', '*', '•']);
        if is_bullet && body == start && rest.starts_with(is_space) {
            let bullet = Span::new(at, self.offset_of(rest));
            self.asterisk = self.asterisk.or(line.starts_with('*').then_some(bullet));
            self.replace(at, bullet.end(), " ");
            line = rest.trim_start_matches(is_space);
            line = grammar::list_number(line).map_or(line, |(rest, _)| rest);
            line = line.trim_start_matches(is_space);
        }
        let at = self.offset_of(line);
        let inside =
            line.strip_prefix('(').and_then(|rest| rest_of_line(rest).ok()?.1.split_once(')'));
        let is_name = |name: &str| {
            let is_case = name.contains("OLL") || name.contains("PLL");
            !name.contains('(') && (is_case || name.to_ascii_lowercase().contains("perm"))
        };
        let Some((name, _)) = inside.filter(|(name, _)| is_name(name)) else { return at };
        let close = at + 1 + name.len();
        self.replace(at, close, NAME);
        self.replace(close, close + 1, ":");
        close + 1
    }

    /// Lists the items up to the end of the line, and gives the start of the next.
    fn read_line(&mut self, body: usize, items: &mut Vec<(Item, Span)>) -> usize {
        let (text, pass) = (self.text, self.labeller.pass);
        let (mut input, moves_before, mut may_read) = (&text[body..], self.moves, true);
        while let Some(first) = input.chars().next() {
            let at = self.offset_of(input);
            let remarks = Remarks { pass, line_has_moves: self.moves > moves_before };
            let last = text[body..at].chars().next_back();
            let starts_word = last.is_none_or(is_space);
            let word = if starts_word { link::address(input) } else { "" };
            // Looking for a remark can take as long as the line is, so it stops at the first fault.
            let count = || Some(remarks.closing_count(input)?.0);
            let skipped = match ignored::ignored(input) {
                Ok((rest, Ignored::LineEnd)) => return self.offset_of(rest),
                Ok((rest, _)) => Some(rest),
                Err(_) if link::starts_address(word) => Some(&input[word.len()..]),
                Err(_) => may_read.then(count).flatten(),
            };
            if let Some(rest) = skipped {
                input = rest;
                continue;
            }
            let comment = may_read.then(|| remarks.dash_comment(text, at)).flatten();
            let (item, length) = if let Some(rest) = comment {
                (Item::Other, input.len() - rest.len())
            } else if ignored::is_dash(word) && text[..at].ends_with(is_space) {
                (Item::Dash, word.len())
            } else if input.strip_prefix(NO_DATE).is_some_and(ignored::line_is_over) {
                self.replace(at, at + NO_DATE.len(), " ");
                input = &input[NO_DATE.len()..];
                continue;
            } else if let Some(length) = self.move_length(at) {
                (Item::Move, length)
            } else {
                let may_have_factor = starts_word || matches!(last, Some('(' | '['));
                self.sign(at, may_have_factor).unwrap_or_else(|| {
                    may_read = false;
                    let digits = input.bytes().take_while(u8::is_ascii_digit).count();
                    (Item::Other, digits.max(first.len_utf8()))
                })
            };
            items.push((item, Span::new(at, at + length)));
            input = &input[length..];
        }
        text.len()
    }

    /// The length of the move at `at`, with any time in square brackets.
    fn move_length(&mut self, at: usize) -> Option<usize> {
        let (input, pass) = (&self.text[at..], self.labeller.pass);
        let rest = match pass.definition_at(self.text, at) {
            Some(word) => grammar::repeat(&input[word.name().len()..]).ok()?.0,
            None => pass.dialect.spelling(input).ok()?.0,
        };
        self.moves += 1;
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let mut end = self.offset_of(rest);
        if rest.starts_with('[') && digits > 0 && rest[1 + digits..].starts_with(']') {
            self.times.push(Span::new(end, end + digits + 2));
            end += digits + 2;
        }
        Some(end - at)
    }

    /// The bracket or operator at `at`, and its length. This is where `2(A)` becomes `(A)2`.
    fn sign(&mut self, at: usize, may_have_factor: bool) -> Option<(Item, usize)> {
        let input = &self.text[at..];
        let unnumbered = input.trim_start_matches(|next: char| next.is_ascii_digit());
        let sign = if may_have_factor && unnumbered.starts_with('(') { unnumbered } else { input };
        let (rest, kind) = grammar::closing_bracket_or_operator(sign)
            .or_else(|_| grammar::opening_bracket_or_slash(sign))
            .ok()?;
        let end = self.offset_of(rest);
        let item = match kind {
            TokenKind::Open(bracket) => {
                self.open.push(Span::new(at, end));
                self.open_squares += usize::from(bracket == Bracket::Square);
                Item::Open(bracket)
            }
            TokenKind::Close(bracket) => {
                self.open_squares =
                    self.open_squares.saturating_sub((bracket == Bracket::Square).into());
                let open = self.open.pop().unwrap_or_default();
                let factor = open.of(self.text).trim_end_matches(['(', '[', '^']);
                let (_, repeat) = grammar::repeat(rest).ok()?;
                if !factor.is_empty() && repeat.amount.number.is_none() {
                    self.replace(open.start(), open.end(), "(");
                    self.replace(end, end, factor);
                    if repeat_length(rest) == 0 && rest.starts_with(char::is_alphanumeric) {
                        self.replace(end, end, " ");
                    }
                }
                return Some((Item::Close(bracket), end - at + repeat_length(rest)));
            }
            TokenKind::Operator(Operator::Commutator) => Item::Comma,
            _ => Item::Other,
        };
        Some((item, end - at))
    }

    /// Three or more single moves with commas, which fill a line or a pair of parentheses.
    fn replace_commas(&mut self, items: &[(Item, Span)], mut in_squares: usize) {
        let mut is_at_start = true;
        for part in
            items.split_inclusive(|(item, _)| matches!(item, Item::Open(_) | Item::Close(_)))
        {
            let (list, bracket) = match part {
                [list @ .., (bracket @ (Item::Open(_) | Item::Close(_)), _)] => {
                    (list, Some(*bracket))
                }
                list => (list, None),
            };
            let alternates = || {
                let expected = [Item::Move, Item::Comma].into_iter().cycle();
                list.iter().zip(expected).all(|(&(item, _), expected)| item == expected)
            };
            let is_at_end = !matches!(bracket, Some(Item::Open(_)));
            if is_at_start && is_at_end && in_squares == 0 && list.len() >= 5 && alternates() {
                for (_, comma) in list.iter().skip(1).step_by(2) {
                    self.replace(comma.start(), comma.end(), " ");
                }
            }
            is_at_start = !is_at_end;
            match bracket {
                Some(Item::Open(Bracket::Square)) => in_squares += 1,
                Some(Item::Close(Bracket::Square)) => in_squares = in_squares.saturating_sub(1),
                _ => {}
            }
        }
    }

    /// A dash before two or more spaced moves, and nothing but moves, is a pause.
    fn replace_dashes(&mut self, items: &[(Item, Span)]) {
        let mut moves = 0;
        for &(item, span) in items.iter().rev() {
            match item {
                Item::Move if self.text[..span.start()].ends_with(is_space) => moves += 1,
                Item::Dash if moves >= 2 => {
                    self.replace(span.start(), span.end(), ".");
                    moves = 0;
                }
                _ => return,
            }
        }
    }
}
