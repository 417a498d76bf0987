//! Brackets and operators: checks how they nest, and plans their expansion without doing it.

use super::expansion::{Action, Expansion, Instruction};
use crate::model::{Move, Span, limits};
use crate::notation::fault::{Cause, Fault};
use crate::notation::token::{Bracket, Operator};

/// A point in the sequence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    expanded: u64,
    written: u32,
    steps: u32,
}

/// The moves since the last opening bracket, operator or line break.
#[derive(Clone, Copy, Debug, Default)]
struct Operand {
    start: Mark,
    has_brackets: bool,
    /// Whether it has moves on the inverse scramble, which the last `inverse` opened.
    has_inverse: bool,
    /// Whether a comma stands before it at its level.
    after_comma: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opener {
    Bracket(Bracket),
    Operator(Operator),
}

/// Something that waits for its right-hand side.
#[derive(Clone, Copy, Debug)]
struct Pending {
    opener: Opener,
    span: Span,
    /// The operand that it interrupted: for an operator, its left one.
    outer: Operand,
    inner: Mark,
}

/// Brackets that have just been closed.
#[derive(Clone, Copy, Debug)]
pub struct ClosedBrackets {
    bracket: Bracket,
    pub open: Span,
    start: Mark,
}

#[derive(Clone, Debug, Default)]
pub struct Structure {
    pub expansion: Expansion,
    pending: Vec<Pending>,
    operand: Operand,
    brackets: usize,
    set_ups: usize,
    written: usize,
    /// The length that the expansion will have. It saturates, far beyond the limit.
    expanded: u64,
    deferred: u64,
    /// The last bracket that opened moves on the inverse scramble.
    inverse: Span,
    /// Where the length went past the limit. A repeat of 0 may still bring it back.
    past_limit: Option<Span>,
}

impl Structure {
    #[inline]
    pub fn clear(&mut self) {
        self.expansion.steps.clear();
        self.pending.clear();
        self.operand = Operand::default();
        (self.brackets, self.set_ups, self.written) = (0, 0, 0);
        (self.expanded, self.deferred, self.past_limit) = (0, 0, None);
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark {
            written: self.written as u32,
            expanded: self.expanded,
            steps: self.expansion.steps.len() as u32,
        }
    }

    #[inline]
    pub fn is_in_brackets(&self) -> bool {
        self.brackets > 0
    }

    /// The open brackets, innermost first.
    pub fn open_brackets(&self) -> impl Iterator<Item = Bracket> {
        self.pending.iter().rev().filter_map(|pending| match pending.opener {
            Opener::Bracket(bracket) => Some(bracket),
            Opener::Operator(_) => None,
        })
    }

    /// How many moves have been read.
    pub fn written(&self) -> usize {
        self.written
    }

    /// How many moves those expand to.
    pub fn length(&self) -> u64 {
        self.expanded.saturating_add(self.deferred)
    }

    /// Takes note of more moves. `place` gives that of one of them, by its index.
    #[inline(always)]
    pub fn advance(&mut self, moves: u32, place: impl FnOnce(u64) -> Span) -> Result<(), Fault> {
        let used = self.length().max(self.written as u64);
        if used.saturating_add(moves.into()) > limits::MOVES {
            let used = if self.past_limit.is_some() { self.written as u64 } else { used };
            return self.advance_past_limit(moves, place(limits::MOVES.saturating_sub(used)));
        }
        self.written += moves as usize;
        self.expanded += u64::from(moves);
        Ok(())
    }

    #[cold]
    fn advance_past_limit(&mut self, moves: u32, first_too_many: Span) -> Result<(), Fault> {
        self.written += moves as usize;
        self.resize(self.expanded.saturating_add(moves.into()), first_too_many);
        if self.written as u64 > limits::MOVES {
            return Err(Cause::MoveLimit.at(self.past_limit.unwrap_or(first_too_many)));
        }
        Ok(())
    }

    #[inline(always)]
    pub fn open(&mut self, bracket: Bracket, span: Span) -> Result<(), Fault> {
        if bracket == Bracket::Inverse && !self.pending.is_empty() {
            return Err(Cause::NestedInverse.at(span));
        }
        self.brackets += 1;
        self.push(Opener::Bracket(bracket), span)
    }

    pub fn operator(
        &mut self,
        operator: Operator,
        span: Span,
        moves: &[Move],
    ) -> Result<(), Fault> {
        let previous = self.pending.last().copied();
        match (previous.map(|previous| (previous.opener, previous.span)), operator) {
            (
                Some((Opener::Operator(Operator::Commutator | Operator::Slash), _)),
                Operator::Conjugate,
            ) => self.reduce(moves)?,
            (Some((Opener::Operator(Operator::Slash), slash)), _) => {
                return Err(Cause::Alternatives.at(slash));
            }
            (Some((Opener::Operator(Operator::Commutator), _)), Operator::Slash) => {
                return Err(Cause::Alternatives.at(span));
            }
            (_, Operator::Commutator) if self.operand.after_comma => {
                return Err(Cause::TwoCommas.at(span));
            }
            _ => {}
        }
        let left = self.operand;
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
        self.require_operand(span)?;
        self.set_ups += usize::from(operator == Operator::Conjugate);
        self.push(Opener::Operator(operator), span)?;
        self.operand.after_comma = left.after_comma || operator == Operator::Commutator;
        Ok(())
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
        let Some(Pending { opener: Opener::Bracket(bracket), span: open, outer, inner }) =
            self.pending.pop()
        else {
            return Err(Cause::Unopened.at(span));
        };
        if (bracket == Bracket::Square) != (closing == Bracket::Square) {
            return Err(Cause::Mismatched.at(span));
        }
        let group = ClosedBrackets { bracket, open, start: inner };
        self.brackets -= 1;
        self.operand = Operand { has_brackets: true, ..outer };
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
            self.deferred = self.deferred.saturating_add(self.expanded - group.start.expanded);
            (self.operand.has_inverse, self.inverse) = (true, group.open);
            self.plan(group.start, Action::Defer, group.start.expanded, span)?;
        }
        Ok(())
    }

    /// Repeats everything since `start`.
    pub fn repeat(&mut self, start: Mark, times: i32, span: Span) -> Result<(), Fault> {
        let length = self.expanded - start.expanded;
        if times == 0 {
            self.expansion.steps.truncate(start.steps as usize);
            let to = std::mem::replace(&mut self.written, start.written as usize);
            self.plan(start, Action::Skip { to: to as u32 }, start.expanded, span)?;
            self.written = to;
        } else if times != 1 && length > 0 {
            let end =
                start.expanded.saturating_add(length.saturating_mul(times.unsigned_abs().into()));
            self.plan(start, Action::Repeat(times), end, span)?;
        }
        Ok(())
    }

    /// Operators without brackets end with their line.
    #[inline]
    pub fn end_line(&mut self, moves: &[Move]) -> Result<(), Fault> {
        if !self.is_in_brackets() {
            self.reduce_operators(moves)?;
            self.operand = Operand { start: self.mark(), ..Operand::default() };
        }
        Ok(())
    }

    #[inline]
    pub fn end(&self) -> Result<(), Fault> {
        if let Some(open) =
            self.pending.iter().rfind(|pending| matches!(pending.opener, Opener::Bracket(_)))
        {
            return Err(Cause::Unclosed.at(open.span));
        }
        self.past_limit.map_or(Ok(()), |span| Err(Cause::MoveLimit.at(span)))
    }

    #[inline(always)]
    fn push(&mut self, opener: Opener, span: Span) -> Result<(), Fault> {
        if self.brackets.max(self.set_ups) > limits::DEPTH {
            return Err(Cause::DepthLimit.at(span));
        }
        let inner = self.mark();
        self.pending.push(Pending { opener, span, outer: self.operand, inner });
        self.operand = Operand { start: inner, ..Operand::default() };
        Ok(())
    }

    /// A stray comma or colon must not turn a plain sequence into a commutator with nothing.
    fn require_operand(&self, operator: Span) -> Result<(), Fault> {
        let is_empty =
            self.written == self.operand.start.written as usize && !self.operand.has_brackets;
        if is_empty { Err(Cause::EmptyOperand.at(operator)) } else { Ok(()) }
    }

    #[inline]
    fn reduce_operators(&mut self, moves: &[Move]) -> Result<(), Fault> {
        while let Some(Pending { opener: Opener::Operator(_), .. }) = self.pending.last() {
            self.reduce(moves)?;
        }
        Ok(())
    }

    /// Applies the pending operator, whose right operand is complete.
    fn reduce(&mut self, moves: &[Move]) -> Result<(), Fault> {
        let Some(Pending { opener: Opener::Operator(operator), span, outer, inner }) =
            self.pending.pop()
        else {
            return Ok(());
        };
        let (left, right) = (inner.expanded - outer.start.expanded, self.expanded - inner.expanded);
        let split = inner.expanded as u32;
        let (action, added) = match operator {
            Operator::Commutator => (Action::Commutator { split }, left.saturating_add(right)),
            Operator::Conjugate => (Action::Conjugate { split }, left),
            Operator::Slash => match moves[outer.start.written as usize..self.written] {
                [turn, next, ..] if turn.part.axis() != next.part.axis() => {
                    (Action::Slash, right.saturating_add(2))
                }
                _ => return Err(Cause::Alternatives.at(span)),
            },
        };
        self.require_operand(span)?;
        self.set_ups -= usize::from(operator == Operator::Conjugate);
        self.operand = Operand { start: outer.start, has_brackets: true, ..self.operand };
        self.plan(outer.start, action, self.expanded.saturating_add(added), span)
    }

    #[inline(always)]
    fn plan(
        &mut self,
        start: Mark,
        action: Action,
        expanded: u64,
        span: Span,
    ) -> Result<(), Fault> {
        if self.expansion.steps.len() as u64 == limits::MOVES {
            return Err(Cause::BracketLimit.at(span));
        }
        // An offset that overflows is past the limit, and then the step is never run.
        self.expansion.steps.push(Instruction {
            written: self.written as u32,
            start: start.expanded as u32,
            action,
        });
        self.resize(expanded, span);
        Ok(())
    }

    #[inline]
    fn resize(&mut self, expanded: u64, span: Span) {
        self.expanded = expanded;
        let too_long = expanded.saturating_add(self.deferred) > limits::MOVES;
        if too_long {
            self.past_limit.get_or_insert(span);
        } else {
            self.past_limit = None;
        }
    }
}
