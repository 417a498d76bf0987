//! Brackets and operators: checks how they nest, and plans their expansion without doing it.

use super::expansion::{Action, Expansion, Instruction};
use crate::model::{Move, Span, limits};
use crate::notation::fault::{Cause, Fault};
use crate::notation::token::{Bracket, Operator};

/// Lengths stop growing here: far beyond the limit, and far from an overflow.
const HUGE: u64 = 1 << 60;

/// A point in the sequence.
#[derive(Clone, Copy, Debug)]
struct Mark {
    expanded: u64,
    written: u32,
    steps: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opener {
    Line,
    Bracket(Bracket),
    Operator(Operator),
}

/// The moves after an opening bracket, an operator or a line break, which are not complete yet.
#[derive(Clone, Copy, Debug)]
struct Operand {
    opener: Opener,
    opened_at: Span,
    start: Mark,
    has_brackets: bool,
    /// Whether it has moves on the inverse scramble, which the last `inverse` opened.
    has_inverse: bool,
    /// Whether a comma stands before it at its level.
    after_comma: bool,
}

/// Brackets that have just been closed.
#[derive(Clone, Copy, Debug)]
pub struct ClosedBrackets {
    bracket: Bracket,
    pub open: Span,
    /// How many are written in them.
    pub moves: u32,
    start: Mark,
}

#[derive(Clone, Debug, Default)]
pub struct Structure {
    pub expansion: Expansion,
    /// The line's own, and then each that interrupts the one before it.
    operands: Vec<Operand>,
    brackets: usize,
    set_ups: usize,
    written: usize,
    /// The length that the expansion will have.
    expanded: u64,
    deferred: u64,
    /// The last bracket that opened moves on the inverse scramble.
    inverse: Span,
    /// Where the length went past the limit. A repeat of 0 may still bring it back.
    past_limit: Option<Span>,
}

impl Structure {
    /// Makes this the plan for so many moves in a row.
    pub fn make_plain(&mut self, moves: usize) {
        self.expansion.steps.clear();
        (self.written, self.expanded, self.deferred) = (moves, moves as u64, 0);
    }

    /// Makes this ready for the first token.
    #[inline(always)]
    pub fn begin(&mut self) {
        self.make_plain(0);
        (self.brackets, self.set_ups, self.past_limit) = (0, 0, None);
        self.begin_line();
    }

    fn mark(&self) -> Mark {
        Mark {
            written: self.written as u32,
            expanded: self.expanded,
            steps: self.expansion.steps.len() as u32,
        }
    }

    fn open_brackets(&self) -> impl Iterator<Item = (Bracket, Span)> {
        self.operands.iter().rev().filter_map(|operand| match operand.opener {
            Opener::Bracket(bracket) => Some((bracket, operand.opened_at)),
            Opener::Line | Opener::Operator(_) => None,
        })
    }

    pub fn innermost_bracket(&self) -> Option<Bracket> {
        self.open_brackets().next().map(|(bracket, _)| bracket)
    }

    pub fn is_in_square_brackets(&self) -> bool {
        self.brackets > 0 && self.open_brackets().any(|(bracket, _)| bracket == Bracket::Square)
    }

    /// How many moves the tokens so far expand to.
    pub fn length(&self) -> u64 {
        self.expanded + self.deferred
    }

    /// How many of those are on the inverse scramble.
    pub fn inverse_length(&self) -> usize {
        self.deferred as usize
    }

    /// If so many more moves would pass the limit, the index of the first that does.
    pub fn first_too_many(&self, moves: u32) -> Option<u64> {
        let used = self.length().max(self.written as u64);
        (used + u64::from(moves) > limits::MOVES).then(|| {
            limits::MOVES.saturating_sub(self.past_limit.map_or(used, |_| self.written as u64))
        })
    }

    /// Takes note of more moves, which are within the limit.
    pub fn advance(&mut self, moves: u32) {
        self.written += moves as usize;
        self.expanded += u64::from(moves);
    }

    #[cold]
    pub fn advance_past_limit(&mut self, moves: u32, first_too_many: Span) -> Result<(), Fault> {
        self.written += moves as usize;
        self.resize(self.expanded + u64::from(moves), first_too_many);
        if self.written as u64 > limits::MOVES {
            return Err(Cause::MoveLimit.at(self.past_limit.unwrap_or(first_too_many)));
        }
        Ok(())
    }

    #[inline(always)]
    pub fn open(&mut self, bracket: Bracket, span: Span) -> Result<(), Fault> {
        if bracket == Bracket::Inverse && self.operands.len() > 1 {
            return Err(Cause::NestedInverse.at(span));
        }
        self.brackets += 1;
        self.push(Opener::Bracket(bracket), span, false);
        if self.brackets > limits::DEPTH { Err(Cause::DepthLimit.at(span)) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn operator(
        &mut self,
        operator: Operator,
        span: Span,
        moves: &[Move],
    ) -> Result<(), Fault> {
        let left = self.operand();
        match (left.opener, operator) {
            (Opener::Operator(Operator::Commutator | Operator::Slash), Operator::Conjugate) => {
                self.reduce_before_colon(moves)?
            }
            (Opener::Operator(Operator::Slash), _) => {
                return Err(Cause::Alternatives.at(left.opened_at));
            }
            (Opener::Operator(Operator::Commutator), Operator::Slash) => {
                return Err(Cause::Alternatives.at(span));
            }
            (_, Operator::Commutator) if left.after_comma => return Err(Cause::TwoCommas.at(span)),
            _ => {}
        }
        let left = self.operand();
        let is_one_turn = || {
            let written = &moves[left.start.written as usize..self.written];
            matches!(written, [turn] if !turn.part.is_rotation())
        };
        if operator == Operator::Slash && (left.has_brackets || !is_one_turn()) {
            return Err(Cause::Alternatives.at(span));
        }
        if left.has_inverse {
            return Err(Cause::NestedInverse.at(self.inverse));
        }
        self.require_moves(left, span)?;
        let after_comma = left.after_comma || operator == Operator::Commutator;
        self.set_ups += usize::from(operator == Operator::Conjugate);
        self.push(Opener::Operator(operator), span, after_comma);
        if self.set_ups > limits::DEPTH { Err(Cause::DepthLimit.at(span)) } else { Ok(()) }
    }

    /// Closes the innermost brackets. Follow it with [`Self::finish_group`].
    #[inline(always)]
    pub fn close(
        &mut self,
        closing: Bracket,
        span: Span,
        moves: &[Move],
    ) -> Result<ClosedBrackets, Fault> {
        self.reduce_operators(moves)?;
        let [.., outer, Operand { opener: Opener::Bracket(bracket), opened_at, start, .. }] =
            &mut self.operands[..]
        else {
            return Err(Cause::Unopened.at(span));
        };
        if (*bracket == Bracket::Square) != (closing == Bracket::Square) {
            return Err(Cause::Mismatched.at(span));
        }
        let moves = self.written as u32 - start.written;
        let group = ClosedBrackets { bracket: *bracket, open: *opened_at, moves, start: *start };
        outer.has_brackets = true;
        outer.has_inverse |= group.bracket == Bracket::Inverse;
        self.operands.pop();
        self.brackets -= 1;
        Ok(group)
    }

    #[inline(always)]
    pub fn finish_group(
        &mut self,
        group: ClosedBrackets,
        times: i32,
        span: Span,
    ) -> Result<(), Fault> {
        if times != 1 {
            self.repeat(group.start, times, span)?;
        }
        if group.bracket == Bracket::Inverse {
            self.deferred = HUGE.min(self.deferred + self.expanded - group.start.expanded);
            self.inverse = group.open;
            self.plan(group.start.expanded, Action::Defer, group.start.expanded, span)?;
        }
        Ok(())
    }

    /// Repeats the word that came last, which has so many moves.
    #[cold]
    pub fn repeat_last(&mut self, moves: u32, times: i32, span: Span) -> Result<(), Fault> {
        let Mark { expanded, written, steps } = self.mark();
        let start = Mark { expanded: expanded - u64::from(moves), written: written - moves, steps };
        self.repeat(start, times, span)
    }

    /// Repeats everything since `start`.
    fn repeat(&mut self, start: Mark, times: i32, span: Span) -> Result<(), Fault> {
        let (from, length) = (start.expanded, self.expanded - start.expanded);
        if times == 0 {
            self.expansion.steps.truncate(start.steps as usize);
            let to = std::mem::replace(&mut self.written, start.written as usize);
            self.plan(from, Action::Skip { to: to as u32 }, from, span)?;
            self.written = to;
        } else if times == -1
            && let [.., last] = &mut self.expansion.steps[start.steps as usize..]
            && let Action::Repeat(inner) = &mut last.action
            && (u64::from(last.start), last.written as usize) == (from, self.written)
        {
            // `((A)3)'` takes one step, however deep it nests.
            *inner = -*inner;
        } else if times != 1 && length > 0 {
            let end = from.saturating_add(length.saturating_mul(times.unsigned_abs().into()));
            self.plan(from, Action::Repeat(times), end, span)?;
        }
        Ok(())
    }

    /// Operators without brackets end with their line.
    #[inline(never)]
    pub fn end_line(&mut self, moves: &[Move]) -> Result<(), Fault> {
        if self.brackets == 0 {
            self.reduce_operators(moves)?;
            self.begin_line();
        }
        Ok(())
    }

    #[inline(always)]
    pub fn end(&mut self, moves: &[Move]) -> Result<(), Fault> {
        if self.brackets > 0
            && let Some((_, innermost)) = self.open_brackets().next()
        {
            return Err(Cause::Unclosed.at(innermost));
        }
        self.reduce_operators(moves)?;
        self.past_limit.map_or(Ok(()), |span| Err(Cause::MoveLimit.at(span)))
    }

    #[inline(always)]
    fn begin_line(&mut self) {
        self.operands.clear();
        self.push(Opener::Line, Span::default(), false);
    }

    fn operand(&self) -> &Operand {
        self.operands.last().expect("the line's own is never taken off")
    }

    #[inline(always)]
    fn push(&mut self, opener: Opener, opened_at: Span, after_comma: bool) {
        let (start, has_brackets, has_inverse) = (self.mark(), false, false);
        let operand = Operand { opener, opened_at, start, has_brackets, has_inverse, after_comma };
        self.operands.push(operand);
    }

    /// A stray comma or colon must not turn a plain sequence into a commutator with nothing.
    fn require_moves(&self, operand: &Operand, operator: Span) -> Result<(), Fault> {
        let is_empty = self.written == operand.start.written as usize && !operand.has_brackets;
        if is_empty { Err(Cause::EmptyOperand.at(operator)) } else { Ok(()) }
    }

    #[inline(always)]
    fn reduce_operators(&mut self, moves: &[Move]) -> Result<(), Fault> {
        while self.reduce(moves)? {}
        Ok(())
    }

    /// In `A, B: C` the set-up is the whole commutator.
    #[cold]
    fn reduce_before_colon(&mut self, moves: &[Move]) -> Result<(), Fault> {
        self.reduce(moves).map(drop)
    }

    /// Applies the last operator, whose right operand is complete. `false` if a bracket has been
    /// opened since, or there is none.
    #[inline(always)]
    fn reduce(&mut self, moves: &[Move]) -> Result<bool, Fault> {
        let [.., left, right @ Operand { opener: Opener::Operator(operator), .. }] =
            &self.operands[..]
        else {
            return Ok(false);
        };
        let (start, split, span) = (left.start.expanded, right.start.expanded, right.opened_at);
        let (action, added) = match operator {
            Operator::Commutator => {
                (Action::Commutator { split: split as u32 }, self.expanded - start)
            }
            Operator::Conjugate => (Action::Conjugate { split: split as u32 }, split - start),
            Operator::Slash => match moves[left.start.written as usize..self.written] {
                [turn, next, ..] if turn.part.axis() != next.part.axis() => {
                    (Action::Slash, self.expanded - split + 2)
                }
                _ => return Err(Cause::Alternatives.at(span)),
            },
        };
        self.require_moves(right, span)?;
        self.set_ups -= usize::from(*operator == Operator::Conjugate);
        if let [.., left, right] = &mut self.operands[..] {
            left.has_brackets = true;
            left.after_comma = right.after_comma;
            left.has_inverse |= right.has_inverse;
        }
        self.operands.pop();
        self.plan(start, action, self.expanded + added, span).map(|()| true)
    }

    /// Adds a step that works on the expansion from `start` on, and makes it this long.
    #[inline(always)]
    fn plan(&mut self, start: u64, action: Action, length: u64, span: Span) -> Result<(), Fault> {
        if self.expansion.steps.len() as u64 == limits::MOVES {
            return Err(Cause::BracketLimit.at(span));
        }
        // An offset that overflows is past the limit, and then the step is never run.
        let (written, start) = (self.written as u32, start as u32);
        self.expansion.steps.push(Instruction { written, start, action });
        self.resize(length, span);
        Ok(())
    }

    #[inline(always)]
    fn resize(&mut self, length: u64, span: Span) {
        self.expanded = length.min(HUGE);
        if self.length() > limits::MOVES {
            self.past_limit.get_or_insert(span);
        } else {
            self.past_limit = None;
        }
    }
}
