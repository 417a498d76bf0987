//! The list number and the name at the start of a line, and telling a name from a set-up.

use nom::Offset;

use super::options::{Options, Pass};
use super::reading::Reading;
use super::{detect, link, parser};
use crate::model::{Puzzle, Span};
use crate::notation::accelerator::Accelerator;
use crate::notation::fault::{Cause, Fault};
use crate::notation::grammar::ignored::{is_comma_of_count, is_space, rest_of_line};
use crate::notation::grammar::moves::is_prime;
use crate::notation::grammar::time_list;
use crate::notation::token::Label;
use crate::notation::{Notation, grammar};

/// How a line begins.
#[derive(Default)]
pub struct Head {
    pub label: Option<Label>,
    /// A set-up that looks as if it could be a name.
    pub doubtful_set_up: Option<Span>,
    /// On a line of csTimer's Time List, what stands before the scramble and after it.
    pub result: Option<Span>,
    pub date: Option<Span>,
}

enum Verdict {
    Name,
    SetUp { doubtful: bool },
}

/// Buffers for trying whether a text reads as moves. It has its own accelerator, because a word
/// that is plain by its lenient options may need a note or a refusal by the user's.
pub struct Trial {
    accelerator: Accelerator,
    reading: Reading,
}

impl Default for Trial {
    fn default() -> Self {
        Self { accelerator: Accelerator::default(), reading: Reading::new(Notation::Sign) }
    }
}

pub struct Labeller<'a> {
    pub text: &'a str,
    pub pass: &'a Pass<'a>,
    pub trial: &'a mut Trial,
}

/// The bytes that matter on the way to a colon. With a table, the letters and digits of a name
/// all take the same branch.
static IS_SIGN: [bool; 256] = {
    let (mut table, mut signs) = ([false; 256], b"()[]:/#?".as_slice());
    while let [sign, rest @ ..] = signs {
        (table[*sign as usize], signs) = (true, rest);
    }
    table
};

impl Labeller<'_> {
    /// Reads the head of the line that starts with `known`: moves, if it is not empty.
    pub fn head(&mut self, known: Span) -> Result<Head, Fault> {
        let start = known.start();
        let (_, line) = rest_of_line(&self.text[start..]).unwrap_or_default();
        let mut line = line.trim_start_matches(is_space);
        let first = self.text.offset(line);
        let mut head = Head::default();
        if line.starts_with(|first: char| first.is_ascii_digit())
            && let Ok((rest, number)) = grammar::list_number(line)
        {
            head.label = Some(Label {
                typed: Span::new(first, self.text.offset(rest)),
                name: self.span(number),
            });
            line = rest;
            if let Some((result, date)) = self.timing(line) {
                return Ok(Head { result: Some(result), date, ..head });
            }
        }
        // Most colons follow a set-up of known moves, in which there is nothing to look for.
        let (set_up, after) = line.split_at(known.range().len());
        let split = match after.trim_start_matches(' ').strip_prefix(':') {
            Some(rest) if !set_up.is_empty() && !rest.starts_with('/') => Some((set_up, rest)),
            _ => self.before_colon(line)?,
        };
        let Some((candidate, rest)) = split else { return Ok(head) };
        match self.judge(candidate, self.span(candidate) == known, rest)? {
            Verdict::SetUp { doubtful } => {
                head.doubtful_set_up = doubtful.then(|| self.span(candidate))
            }
            Verdict::Name => {
                head.label = Some(Label {
                    typed: Span::new(first, self.text.offset(rest)),
                    name: self.span(candidate),
                });
                // In `PLL: F: R U`, `F:` is a set-up, but may have been meant as a name.
                let second = self
                    .before_colon(rest)?
                    .filter(|(second, rest)| is_one_word(second) && !self.commutator_follows(rest));
                head.doubtful_set_up = second.map(|(second, _)| self.span(second));
            }
        }
        Ok(head)
    }

    /// The label of the line that starts at `start`. One that is in doubt is none.
    pub fn label(&mut self, start: usize) -> Option<Label> {
        self.head(Span::new(start, start)).ok()?.label
    }

    /// The result and the date, if this is what follows the number of a Time List.
    fn timing(&mut self, line: &str) -> Option<(Span, Option<Span>)> {
        let (rest, result) = time_list::result(line.trim_start_matches(is_space)).ok()?;
        let date = time_list::date(rest);
        let scramble = date.map_or(rest, |date| &rest[..rest.offset(date)]);
        // With a name after it, the time is part of that name.
        let has_name = scramble.trim_start_matches(is_space).starts_with(':')
            || !matches!(self.before_colon(scramble), Ok(None));
        (!has_name).then(|| (self.span(result), date.map(|date| self.span(date))))
    }

    fn span(&self, part: &str) -> Span {
        Span::new(self.text.offset(part), self.text.offset(part) + part.len())
    }

    /// Splits at the first colon outside brackets and comments.
    fn before_colon<'t>(&mut self, line: &'t str) -> Result<Option<(&'t str, &'t str)>, Fault> {
        let Some(last_colon) = memchr::memrchr(b':', line.as_bytes()) else { return Ok(None) };
        let (mut depth, mut in_name, mut in_query) = (0_usize, false, false);
        let (mut comment_end, mut may_have_comment) = (0, true);
        for (at, byte) in line[..=last_colon].bytes().enumerate() {
            match byte {
                _ if (at < comment_end) | !IS_SIGN[usize::from(byte)] => {}
                b'(' | b'[' => depth += 1,
                b')' | b']' => depth = depth.saturating_sub(1),
                b':' if depth == 0 => {
                    let candidate = line[..at].trim_matches(is_space);
                    let is_in_link = link::is_colon_of_scheme(line, at)
                        || in_query && link::starts_address(candidate);
                    if is_in_link {
                        break;
                    }
                    return Ok((!candidate.is_empty()).then(|| (candidate, &line[at + 1..])));
                }
                b'/' if line[at..].starts_with("//") => break,
                b'/' if may_have_comment && line[at..].starts_with("/*") => {
                    match block_comment_length(&line[at..]) {
                        Some(length) => comment_end = at + length,
                        None => may_have_comment = false,
                    }
                }
                b'#' if in_name || self.is_number_sign(&line[..at], &line[at + 1..])? => {
                    in_name = true
                }
                b'#' => break,
                b'?' => in_query = true,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Whether a `#` is part of a name, as in `OLL #21:`, rather than the start of a comment.
    fn is_number_sign(&mut self, before: &str, after: &str) -> Result<bool, Fault> {
        let (before, after) = (before.trim_matches(is_space), after.trim_start_matches(is_space));
        if before.is_empty() || !after.starts_with(|next: char| next.is_ascii_digit()) {
            return Ok(false);
        }
        if self.pass.options.labels || self.try_moves(before).is_err() {
            return Ok(true);
        }
        // `F2L #1: R U` would be the moves F2 and L, and a comment.
        match after.split_once(':') {
            Some((number, rest))
                if self.starts_with_move(
                    rest.trim_start_matches(|next| is_space(next) || "([".contains(next)),
                ) =>
            {
                Err(Cause::NameOrComment
                    .at(Span::new(self.span(before).start(), self.span(number).end())))
            }
            _ => Ok(false),
        }
    }

    /// A word such as `Ua` or `first` does not count, though it begins with a move's letter.
    pub fn starts_with_move(&mut self, text: &str) -> bool {
        let first_word = text.split(is_space).next().unwrap_or_default();
        let first_move = self.pass.dialect.unyielding_spelling(first_word);
        first_move.is_ok_and(|(rest, _)| {
            !rest.starts_with(char::is_lowercase) || self.try_moves(first_word).is_ok()
        })
    }

    fn judge(&mut self, candidate: &str, is_moves: bool, rest: &str) -> Result<Verdict, Fault> {
        if self.pass.options.labels {
            return Ok(Verdict::Name);
        }
        let tried = if is_moves { Ok(()) } else { self.try_moves(candidate) };
        match tried {
            Ok(()) if is_one_word(candidate) && !self.commutator_follows(rest) => {
                Err(Cause::NameOrSetUp.at(self.span(candidate)))
            }
            Ok(()) => {
                let has_two_letters =
                    || candidate.bytes().filter(u8::is_ascii_alphabetic).nth(1).is_some();
                let doubtful = !candidate.contains(is_prime)
                    && (has_two_letters() || is_more_than_commutator(rest));
                Ok(Verdict::SetUp { doubtful })
            }
            // Faulty moves would vanish as a name, so the parser is left to report them.
            Err(
                Cause::AmountLimit
                | Cause::DepthLimit
                | Cause::MoveLimit
                | Cause::BracketLimit
                | Cause::MarkLimit
                | Cause::MovedRegrip,
            ) => Ok(Verdict::SetUp { doubtful: false }),
            Err(Cause::ContestedNumber | Cause::TwoPrimes) if self.commutator_follows(rest) => {
                Ok(Verdict::SetUp { doubtful: false })
            }
            Err(_)
                if candidate.contains(is_space)
                    && self.commutator_follows(rest)
                    && self.starts_with_move(candidate) =>
            {
                Err(Cause::MistypedSetUp.at(self.span(candidate)))
            }
            Err(_) => Ok(Verdict::Name),
        }
    }

    fn commutator_follows(&self, rest: &str) -> bool {
        let bytes = rest.as_bytes();
        let first_sign =
            memchr::memchr3_iter(b',', b'/', b'#', bytes).find_map(|at| match bytes[at..] {
                [b'#', ..] | [b'/', b'/', ..] => Some(false),
                [b'/', ..] if !self.pass.puzzle().is_cube() => None,
                [b',', ..] if is_comma_of_count(rest, at) => None,
                _ => Some(true),
            });
        first_sign.unwrap_or(false)
    }

    /// Cube moves are tried on a cube of any size in a notation that has them all. A set-up
    /// that this size or notation lacks must be refused, not dropped as a name.
    fn try_moves(&mut self, candidate: &str) -> Result<(), Cause> {
        let mut on = |puzzle: Puzzle| {
            let Trial { accelerator, reading } = self.trial;
            let notation =
                if puzzle.is_cube() { Notation::Sign } else { self.pass.dialect.notation };
            let options =
                Options { accelerated: self.pass.options.accelerated, ..Options::new(notation) };
            let pass = Pass { may_be_name: true, ..Pass::first(&options, Some(puzzle)) };
            parser::analyse_unlabelled(reading, candidate, &pass, accelerator)
                .map(drop)
                .map_err(|fault| fault.cause)
        };
        match self.pass.puzzle() {
            puzzle if !puzzle.is_cube() => on(puzzle),
            _ if self.pass.puzzle_given => on(Puzzle::OpenCube),
            _ => on(Puzzle::OpenCube).or_else(|cause| {
                detect::puzzle(candidate, false).map_or(Err(cause), |(puzzle, _)| on(puzzle))
            }),
        }
    }
}

/// The length of the `/* */` that `line` starts with, unless what follows a colon in it could
/// make a sequence by itself, with the `*/` in a comment.
fn block_comment_length(line: &str) -> Option<usize> {
    let (inside, _) = line["/*".len()..].split_once("*/")?;
    let could_be_name = inside.split_once(':').is_some_and(|(_, rest)| {
        !rest.starts_with("//") && (rest.contains('#') || rest.contains("//"))
    });
    (!could_be_name).then_some(inside.len() + "/**/".len())
}

/// After a set-up comes one commutator. `E: x' [R U' R', D] [R U R', D] x` has a name.
fn is_more_than_commutator(rest: &str) -> bool {
    let moves = rest.trim_start_matches(is_space).as_bytes();
    let mut commas = 0;
    for (at, &byte) in moves.iter().enumerate() {
        commas += usize::from(byte == b',');
        if commas > 1 || byte == b'[' && moves[0] != b'[' {
            return true;
        } else if byte == b'/' && moves.get(at + 1) == Some(&b'/') {
            break;
        }
    }
    false
}

/// No space and no prime: the shape of most names.
fn is_one_word(candidate: &str) -> bool {
    !candidate.contains(|character| is_space(character) || is_prime(character))
}

/// Whether `label` stands before the first colon of `text`, after at most a list number or a bullet.
pub fn has_label(text: &str, label: &str) -> bool {
    let head = (!label.is_empty()).then(|| text.split_once([':', '：'])).flatten();
    let before = head.and_then(|(head, _)| head.trim_end().strip_suffix(label));
    before
        .is_some_and(|it| it.chars().all(|sign| sign.is_ascii_digit() || " \t.)-*•".contains(sign)))
}
