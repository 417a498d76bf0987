//! Text that is skipped only if it does not look like moves: it is better refused than lost.

use super::options::Pass;
use crate::notation::grammar::ignored::{self, ClosingCount, Ignored, is_space, words_of_line};
use crate::notation::grammar::{self, Parsed, karnaukh, moves};
use crate::notation::spelling::Spelling;

#[derive(Clone, Copy)]
pub struct Remarks<'a> {
    pub pass: &'a Pass<'a>,
    pub line_has_moves: bool,
}

impl Remarks<'_> {
    /// A count that ends its line, perhaps with a remark: `(27) PB`. Gives what follows both.
    pub fn closing_count(self, input: &str) -> Option<(&str, ClosingCount)> {
        if self.pass.dialect.has_slices() {
            return None;
        }
        let (rest, count) = ignored::count(input).ok()?;
        let is_move = count.could_be_move && self.pass.dialect.is_link;
        if count.is_worked && self.pass.may_be_name || is_move {
            return None;
        }
        if ignored::line_is_over(rest) {
            return Some((rest, count));
        }
        let remark = rest.strip_prefix(is_space)?.trim_start_matches(is_space);
        let remark = remark.strip_prefix("- ").unwrap_or(remark);
        if count.could_be_move || self.pass.may_be_name || !self.is_remark(remark) {
            return None;
        }
        let (_, line) = ignored::rest_of_line(rest).ok()?;
        let remark = line.split_once("//").map_or(line, |(remark, _)| remark);
        Some((&rest[remark.trim_end_matches(is_space).len()..], count))
    }

    /// If the `-` at `offset` starts a comment, what follows that comment.
    pub fn dash_comment(self, text: &str, offset: usize) -> Option<&str> {
        let words = text[offset..].strip_prefix('-')?.strip_prefix(is_space)?;
        let starts_with_amount = words_of_line(words).next().is_some_and(|word| {
            let unsigned = word.trim_start_matches(['(', '+', '-']);
            moves::amount(unsigned).is_ok_and(|(rest, _)| {
                rest.len() < unsigned.len() && !rest.starts_with(char::is_alphabetic)
            })
        });
        let is_comment = text[..offset].ends_with(is_space)
            && !self.pass.may_be_name
            && !starts_with_amount
            && self.is_remark(words);
        is_comment.then(|| ignored::rest_of_line(words).map_or("", |(rest, _)| rest))
    }

    /// Whether the rest of a line is prose. Without moves before it, it could be an item of a
    /// list, so no word at all may be a move.
    fn is_remark(self, line: &str) -> bool {
        let mut words = words_of_line(line).peekable();
        let Some(first) = words.next() else { return false };
        let has_more = words.peek().is_some();
        // `F2L` and `LL` are steps, but `RUR'` and `RU F D` are moves.
        let is_moves = match self.moves_in(first) {
            0 => false,
            2 | 3 if !first.contains(moves::is_prime) => {
                has_more && words.clone().all(|word| self.moves_in(word) > 0)
            }
            _ => true,
        };
        let says_something =
            first.contains(|next: char| next.is_alphanumeric() || !next.is_ascii());
        says_something
            && !is_moves
            && (self.line_has_moves || words.all(|word| self.moves_in(word) != 1))
    }

    fn spelling(self, input: &str) -> Parsed<'_, Spelling> {
        if self.pass.dialect.has_slices_between_words() && karnaukh::is_rare_name(input) {
            return Err(nom::Err::Error(()));
        }
        self.pass.dialect.spelling(input)
    }

    /// The first move after a further dash in a comment, as in `- sexy - F' U`.
    pub fn move_after_dash(self, comment: &str) -> Option<&str> {
        let words = words_of_line(comment).skip(1);
        let is_move = |word: &str| match self.moves_in(word) {
            0 => false,
            moves => moves == 1 || word.contains(moves::is_prime),
        };
        let mut pairs = words.clone().zip(words.skip(1));
        pairs.find(|&(dash, word)| ignored::is_dash(dash) && is_move(word)).map(|(_, word)| word)
    }

    /// How many moves a word starts with, within any brackets; 0 if letters or digits follow.
    fn moves_in(self, word: &str) -> usize {
        let is_bracket = |next| "([^".contains(next);
        let mut rest = word;
        if self.spelling(rest).is_err() {
            rest = rest.trim_start_matches(is_bracket);
        }
        if self.pass.definition_at(rest, 0).is_some() {
            return 1;
        }
        let (prose, mut count) = (grammar::prose(rest), 0);
        while let Ok((after, _)) = self.spelling(rest) {
            (rest, count) = (after, count + 1);
        }
        let is_prose = count > 1 && prose.is_ok();
        if is_prose || rest.starts_with(char::is_alphanumeric) { 0 } else { count }
    }

    /// Whether the words after a `#` look like the moves of a Fewest Moves skeleton, or like an
    /// insertion into one.
    pub fn marks_insertion(self, words: &str) -> bool {
        self.line_has_moves && self.move_follows_hash(words) || self.is_insertion(words)
    }

    /// As in `#'` and `##`, a mark may be longer than its first sign.
    pub fn move_follows_hash(self, words: &str) -> bool {
        let words = words.trim_start_matches(|next| next == '#' || moves::is_prime(next));
        let ends_word = |rest: &str| {
            rest.is_empty()
                || ignored::ignored(rest).is_ok_and(|(_, next)| next != Ignored::Pause)
                || self.closing_count(rest).is_some()
        };
        self.pass
            .dialect
            .unyielding_spelling(words.trim_start_matches(is_space))
            .is_ok_and(|(rest, _)| ends_word(rest))
    }

    /// `(F) D2`, `2 B2 L` or `= U R`.
    fn is_insertion(self, words: &str) -> bool {
        let words = words.trim_start_matches(|next: char| next == '#' || next.is_ascii_digit());
        let words = words.strip_prefix(moves::is_prime).unwrap_or(words);
        let words = words.trim_start_matches(|next: char| is_space(next) || next.is_ascii_digit());
        let moves = words.strip_prefix('=').or(self.line_has_moves.then_some(words));
        let is_one_move = |word: &str| {
            let word = word.trim_start_matches('(').trim_end_matches(')');
            self.spelling(word).is_ok_and(|(rest, _)| rest.is_empty())
                || self.pass.definition_at(word, 0).is_some()
        };
        moves.is_some_and(|moves| {
            let mut words = words_of_line(moves).take_while(|word| !word.starts_with("//"));
            words.clone().nth(1).is_some() && words.all(is_one_move)
        })
    }
}
