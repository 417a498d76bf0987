//! What each line of a write-up is, and what it does to the work.

use std::collections::HashSet;

use super::definition::{Definition, Target, definitions};
use super::line::{Kind, Lexer, Line, Token, moves_of};
use super::work::{Item, MOST_ITEMS, Parentheses, Work};
use super::{Fault, Remark, WriteUp, WriteUpStep};
use crate::fewest::cube::{Cube, inverted};
use crate::fewest::judging::state_after;
use crate::fewest::progress::{Progress, solves};
use crate::fewest::{Judgement, PUZZLE};
use crate::metric;
use crate::model::{Error, Move, Sequence, Span};

/// The fewest moves of a line that is taken for each of these.
const SCRAMBLE: usize = 15;
pub const STATED_SOLUTION: usize = 12;
const SKELETON: usize = 8;

const MOST_STEPS: usize = 2000;

/// The first line of `text` is called line `first_line`.
pub fn read(text: &str, scramble: Option<&Sequence>, first_line: u64) -> Result<WriteUp, Error> {
    let mut lexer = lexer_for(text);
    let mut lines =
        lines(text).enumerate().map(|(index, (span, text))| (index, span, lexer.line(text)));
    let scramble = match scramble {
        Some(given) => Sequence::new(PUZZLE, given.moves.clone()),
        None => lines.by_ref().find_map(|(.., line)| scramble_in(&line)).ok_or_else(|| {
            Error::unsupported("there is no scramble for this write-up")
                .with_hint("begin it with a line `Scramble: R' U' F ...`")
        })?,
    };
    let mut reader = Reader::new(scramble);
    for (index, span, line) in lines {
        (reader.line, reader.span) = (index, span);
        match reader.take(&line) {
            Ok(()) => {}
            Err(Fault::Dnf(reason)) => {
                (reader.fault, reader.is_closed) = (Some((index, reason)), true)
            }
            Err(Fault::Limit) => {
                let message =
                    format!("the limit is {MOST_STEPS} steps, and {MOST_ITEMS} moves in all");
                return Err(Error::limit(message).at(span));
            }
        }
    }
    reader.finish(text, first_line)
}

fn lines(text: &str) -> impl Iterator<Item = (Span, &str)> {
    text.split('\n').scan(0, |start, line| {
        let span = Span::new(*start, *start + line.len());
        *start += line.len() + 1;
        Some((span, line))
    })
}

/// Looks ahead at the marks.
fn lexer_for(text: &str) -> Lexer<'_> {
    let mut lexer = Lexer::default();
    for (_, line) in lines(text).filter(|(_, line)| line.contains(['w', '^'])) {
        let line = lexer.line(line);
        let is_caret =
            |token: &Token<'_>| matches!(token.kind, Kind::Mark(mark) if mark.name == "^");
        let is_read = line.tokens.first().is_some_and(is_caret) || !is_prose(&line.tokens);
        lexer.is_caret_a_mark |= is_read && line.tokens.iter().any(is_caret);
        for definition in definitions(&line.tokens, &|_| true) {
            let Target::Mark(mark) = definition.target else { continue };
            lexer.wide_marks.extend(definition.is_wide().then_some(mark.name));
        }
    }
    lexer
}

fn scramble_in(line: &Line<'_>) -> Option<Sequence> {
    let moves = moves_of(&line.tokens);
    let is_named = line.label == "scramble" && !moves.is_empty() && is_plain(&line.tokens);
    (is_named || moves.len() >= SCRAMBLE).then(|| Sequence::new(PUZZLE, moves))
}

/// Whether it would be skipped, before any step, as the inverse scramble.
pub fn looks_like_inverse(scramble: &Sequence, moves: &[Move]) -> bool {
    let last = &scramble.moves[scramble.moves.len().saturating_sub(3)..];
    moves.len() >= SCRAMBLE && last.len() == 3 && are_same(&inverted(last), &moves[..3])
}

fn are_same(one: &[Move], other: &[Move]) -> bool {
    let reduced = |turn: &Move| turn.reduced();
    one.iter().filter_map(reduced).eq(other.iter().filter_map(reduced))
}

fn is_plain(tokens: &[Token<'_>]) -> bool {
    tokens.iter().all(|token| matches!(token.kind, Kind::Moves(_)))
}

/// Whether there are no moves, or words after at most one.
fn is_prose(tokens: &[Token<'_>]) -> bool {
    let word = tokens.iter().position(is_word);
    moves_of(&tokens[..word.unwrap_or(tokens.len())]).len() <= usize::from(word.is_some())
}

fn is_word(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Word | Kind::Count | Kind::Sign('='))
}

struct Reader<'a> {
    scramble: Sequence,
    scrambled: Cube,
    work: Work<'a>,
    /// Of the work, and the keys of its marks.
    progress: Progress,
    waiting: HashSet<&'a str>,
    defined: HashSet<&'a str>,
    steps: Vec<WriteUpStep>,
    /// The HTM of the stated solution, and its line.
    stated: Option<(u64, Span)>,
    remarks: Vec<Remark>,
    /// Only stated solutions are still read.
    is_closed: bool,
    /// Why it is a DNF, after the index of the line.
    fault: Option<(usize, String)>,
    /// The line that is being read, and the last that changed the work.
    line: usize,
    span: Span,
    last_change: usize,
}

impl<'a> Reader<'a> {
    fn new(scramble: Sequence) -> Self {
        let work = Work::default();
        Self {
            scrambled: Cube::of_moves(&scramble.moves),
            progress: Progress::new(&scramble, &work.attempt()),
            scramble,
            work,
            waiting: HashSet::new(),
            defined: HashSet::new(),
            steps: Vec::new(),
            stated: None,
            remarks: Vec::new(),
            is_closed: false,
            fault: None,
            line: 0,
            span: Span::default(),
            last_change: 0,
        }
    }

    fn take(&mut self, line: &Line<'a>) -> Result<(), Fault> {
        let (tokens, has_step) = (&line.tokens[..], !self.steps.is_empty());
        let all = definitions(tokens, &|mark| self.waiting.contains(mark.key()));
        if all.first().is_some_and(|first| first.is_wide() || !is_prose(first.body)) {
            return all.iter().try_for_each(|definition| self.define(definition, line));
        }
        let moves = moves_of(tokens);
        let is_solution = is_plain(tokens) && solves(&self.scrambled, &moves);
        // A scramble may be its own inverse.
        let is_scramble = is_plain(tokens)
            && are_same(&moves, &self.scramble.moves)
            && (!is_solution || line.label == "scramble");
        if is_prose(tokens)
            || is_scramble
            || !has_step && looks_like_inverse(&self.scramble, &moves)
        {
            return Ok(());
        }
        let is_premove = line.is_premove();
        if !is_premove
            && (has_step || self.is_closed)
            && is_solution
            && moves.len() >= STATED_SOLUTION
        {
            self.stated = Some((metric::htm(&moves, PUZZLE), self.span));
            return Ok(());
        }
        if self.is_closed {
            return Ok(());
        } else if let Some(word) = tokens.iter().find(|token| is_word(token)) {
            return Err(Fault::words(word));
        }
        let is_labelled = has_step && line.label.contains("skeleton");
        if !is_premove
            && (is_labelled || has_step && moves.len() >= SKELETON)
            && let Some(skeleton) = self.as_skeleton(tokens)?
        {
            self.work = skeleton;
            return self.record(line, tokens, &moves, true);
        }
        if has_step && self.progress.is_solved && self.waiting.is_empty() {
            self.is_closed = true;
            let words = "the work above solves the scramble, so this may be another attempt or a \
                         mistyped solution; from here on only whole solutions are read";
            self.remarks.push(Remark {
                topic: "solved already",
                span: self.span,
                words: words.into(),
            });
            return Ok(());
        } else if is_labelled {
            return Err(Fault::dnf("this skeleton differs from the work so far"));
        } else if is_premove {
            self.work.add_premoves(&self.alone(tokens, Parentheses::Nothing)?)?;
        } else {
            self.work.add(tokens, self.line, Parentheses::Inverse)?;
        }
        self.record(line, tokens, &moves, false)
    }

    fn alone(&self, tokens: &[Token<'a>], meaning: Parentheses) -> Result<Work<'a>, Fault> {
        let mut work = Work::default();
        work.add(tokens, self.line, meaning).map(|()| work)
    }

    /// The work that these tokens stand for, if they only repeat it, or add insertions in brackets.
    fn as_skeleton(&self, tokens: &[Token<'a>]) -> Result<Option<Work<'a>>, Fault> {
        use Parentheses::{Inverse, Nothing, Omitted};
        for (compared, kept) in [(Inverse, Inverse), (Nothing, Nothing), (Omitted, Nothing)] {
            let moves = self.alone(tokens, compared)?.attempt().flattened().moves;
            if self.progress.has_effect_of(moves) {
                return self.alone(tokens, kept).map(Some);
            }
        }
        Ok(None)
    }

    fn define(&mut self, definition: &Definition<'_, 'a>, line: &Line<'a>) -> Result<(), Fault> {
        if self.is_closed {
            return Ok(());
        }
        let items = if definition.is_wide() { Vec::new() } else { definition.items(self.line)? };
        match definition.target {
            Target::Mark(mark) if definition.is_wide() => self.work.widen(mark)?,
            Target::Mark(mark) => self.work.insert(mark, &items)?,
            Target::Stretch => self.work.replace_stretch(&items)?,
        }
        if let Target::Mark(mark) = definition.target {
            self.defined.insert(mark.key());
        }
        let moves: Vec<Move> = items.iter().filter_map(Item::as_move).collect();
        self.record(line, definition.tokens, &moves, false)
    }

    /// After `tokens`, which make `moves`, have changed the work.
    fn record(
        &mut self,
        line: &Line<'_>,
        tokens: &[Token<'_>],
        moves: &[Move],
        is_skeleton: bool,
    ) -> Result<(), Fault> {
        if self.steps.len() == MOST_STEPS || self.scramble.len() > MOST_ITEMS {
            return Err(Fault::Limit);
        }
        self.progress = Progress::new(&self.scramble, &self.work.attempt());
        self.waiting = self.work.marks().map(|(mark, _)| mark.key()).collect();
        self.last_change = self.line;
        // Of several definitions on a line, the last has its comment.
        let is_last = tokens.last().map(|it| it.start) == line.tokens.last().map(|it| it.start);
        self.steps.push(WriteUpStep {
            text: line.text_of(tokens),
            comment: line.comment.filter(|_| is_last).map(|comment| comment.replace('`', "")),
            htm: metric::htm(moves, PUZZLE),
            total: self.progress.skeleton.len() as u64,
            reached: self.progress.reached(),
            left: self.progress.left(),
            is_premove: line.is_premove(),
            is_skeleton,
        });
        Ok(())
    }

    /// Why the work is no solution, after the index of the line.
    fn fault(&mut self, text: &str) -> Option<(usize, String)> {
        let undefined = self.work.marks().min_by_key(|&(_, line)| line).map(|(mark, line)| {
            let why = match self.defined.contains(mark.key()) {
                true => "comes back after its definition, and is never defined again",
                false => "is never defined",
            };
            (line, format!("`{}` {why}", crate::notation::excerpt(mark.name)))
        });
        let unsolved = (!self.progress.is_solved).then(|| {
            let left = self.progress.left();
            let mut why = format!("the work does not solve the scramble; it leaves {left}");
            // Words such as `On inverse:` do not change sides.
            if self.work.attempt().inverse.is_empty() && text.to_lowercase().contains("inverse") {
                why += "; moves on the inverse scramble go in parentheses";
            }
            (self.last_change, why)
        });
        self.fault.take().or(undefined).or(unsolved)
    }

    fn finish(mut self, text: &str, first_line: u64) -> Result<WriteUp, Error> {
        let is_empty = self.steps.is_empty() && self.fault.is_none();
        let judgement = match self.fault(text) {
            Some(_) if is_empty => Judgement::dnf("there are no steps".to_owned()),
            Some((line, why)) => {
                Judgement::dnf(format!("line {}: {why}", first_line + line as u64))
            }
            None => Judgement::of_moves(state_after(&self.scramble)?, &self.progress.skeleton)?,
        };
        if let Some((score, (stated, span))) = judgement.score().zip(self.stated)
            && score != stated
        {
            let words = format!("this solution has {stated} moves, but the steps give {score}");
            self.remarks.push(Remark { topic: "stated solution", span, words });
        }
        Ok(WriteUp {
            solution: judgement.score().map(|_| self.progress.skeleton),
            judgement,
            scramble: self.scramble,
            stated: self.stated.map(|(htm, _)| htm),
            lines: self.steps,
            remarks: self.remarks,
        })
    }
}
