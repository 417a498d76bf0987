//! The work of a write-up so far: moves and marks, on the scramble and on its inverse.

use super::Fault;
use super::line::{Kind, Mark, Token};
use crate::fewest::PUZZLE;
use crate::model::{Attempt, Move, Part};

/// Each line looks at all the work, so this keeps reading linear.
pub const MOST_ITEMS: usize = 2000;

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Move(Move),
    /// With the index of its line.
    Mark(Mark<'a>, usize),
}

pub fn inverted<'a>(items: &[Item<'a>]) -> Vec<Item<'a>> {
    let invert = |item: &Item<'a>| match *item {
        Item::Move(turn) => Item::Move(turn.inverse()),
        Item::Mark(mark, line) => Item::Mark(Mark { is_inverted: !mark.is_inverted, ..mark }, line),
    };
    let mut all = Vec::with_capacity(items.len());
    // A mark stays behind the move that it stands in.
    let is_inside =
        |_: &Item<'_>, next: &Item<'_>| matches!(next, Item::Mark(mark, _) if mark.is_inside);
    items.chunk_by(is_inside).rev().for_each(|chunk| all.extend(chunk.iter().map(invert)));
    all
}

impl Item<'_> {
    pub fn as_move(&self) -> Option<Move> {
        if let Self::Move(turn) = self { Some(*turn) } else { None }
    }

    fn is(&self, defined: Mark<'_>) -> bool {
        matches!(self, Self::Mark(mark, _) if mark.key() == defined.key())
    }
}

/// What the parentheses of a line mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parentheses {
    Inverse,
    Nothing,
    /// What is in them, or in braces, is left out.
    Omitted,
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    item: Item<'a>,
    /// Which pair of square brackets it is in.
    stretch: Option<usize>,
}

#[derive(Default)]
pub struct Work<'a> {
    /// The normal side, and the inverse one.
    sides: [Vec<Entry<'a>>; 2],
    stretches: usize,
    is_in_stretch: bool,
}

impl<'a> Work<'a> {
    /// Adds the tokens of the line with this index.
    pub fn add(
        &mut self,
        tokens: &[Token<'a>],
        line: usize,
        meaning: Parentheses,
    ) -> Result<(), Fault> {
        let (mut parentheses, mut braces) = (0_usize, 0_usize);
        for token in tokens {
            let side = usize::from(parentheses > 0 && meaning == Parentheses::Inverse);
            let is_omitted = meaning == Parentheses::Omitted && parentheses + braces > 0;
            match &token.kind {
                Kind::Moves(_) | Kind::Mark(_) if is_omitted => {}
                Kind::Moves(moves) => {
                    moves.iter().for_each(|&turn| self.push(side, Item::Move(turn)))
                }
                &Kind::Mark(mark) => self.push(side, Item::Mark(mark, line)),
                Kind::Sign('(') => parentheses += 1,
                Kind::Sign(')') => {
                    parentheses =
                        parentheses.checked_sub(1).ok_or(Fault::unpaired("parentheses"))?
                }
                Kind::Sign('{') => braces += 1,
                Kind::Sign('}') => braces = braces.saturating_sub(1),
                Kind::Sign('[') => {
                    (self.stretches, self.is_in_stretch) = (self.stretches + 1, true)
                }
                Kind::Sign(']') => self.is_in_stretch = false,
                _ => {}
            }
            self.check_size(0)?;
        }
        if parentheses > 0 { Err(Fault::unpaired("parentheses")) } else { Ok(()) }
    }

    pub fn add_premoves(&mut self, premoves: &Self) -> Result<(), Fault> {
        for item in inverted(&premoves.items().collect::<Vec<_>>()) {
            self.push(1, item);
        }
        self.check_size(0)
    }

    fn push(&mut self, side: usize, item: Item<'a>) {
        self.sides[side]
            .push(Entry { item, stretch: self.is_in_stretch.then_some(self.stretches) });
    }

    fn check_size(&self, more: usize) -> Result<(), Fault> {
        let size = self.sides[0].len() + self.sides[1].len() + more;
        if size > MOST_ITEMS { Err(Fault::Limit) } else { Ok(()) }
    }

    fn items(&self) -> impl Iterator<Item = Item<'a>> {
        self.sides.iter().flatten().map(|entry| entry.item)
    }

    /// The marks that wait for a definition, with their lines.
    pub fn marks(&self) -> impl Iterator<Item = (Mark<'a>, usize)> {
        self.items().filter_map(|item| match item {
            Item::Mark(mark, line) => Some((mark, line)),
            Item::Move(_) => None,
        })
    }

    pub fn attempt(&self) -> Attempt {
        let moves =
            |side: usize| self.sides[side].iter().filter_map(|it| it.item.as_move()).collect();
        Attempt::new(PUZZLE, moves(0), moves(1))
    }

    fn count(&self, defined: Mark<'_>) -> Result<usize, Fault> {
        match self.items().filter(|item| item.is(defined)).count() {
            0 => Err(Fault::about(defined, "is defined, but no step has that mark")),
            count => Ok(count),
        }
    }

    pub fn insert(&mut self, defined: Mark<'_>, items: &[Item<'a>]) -> Result<(), Fault> {
        self.check_size(self.count(defined)? * items.len())?;
        if let Some((mark, _)) =
            self.marks().find(|(it, _)| it.is_inside && it.key() == defined.key())
        {
            return Err(Fault::about(mark, "stands inside a move, so it can only be `w`"));
        }
        let undone = inverted(items);
        for side in &mut self.sides {
            for entry in std::mem::take(side) {
                match entry.item {
                    Item::Mark(mark, _) if entry.item.is(defined) => {
                        let items =
                            if mark.is_inverted == defined.is_inverted { items } else { &undone };
                        side.extend(items.iter().map(|&item| Entry { item, ..entry }));
                    }
                    _ => side.push(entry),
                }
            }
        }
        Ok(())
    }

    pub fn widen(&mut self, defined: Mark<'_>) -> Result<(), Fault> {
        self.count(defined)?;
        for side in &mut self.sides {
            let mut last: Option<&mut Move> = None;
            for Entry { item, .. } in side.iter_mut() {
                if item.is(defined) {
                    let Some(Move { part: Part::Layers { first: 1, last: depth @ 1, .. }, .. }) =
                        last.take()
                    else {
                        let words = "follows no face turn that could be wide";
                        return Err(Fault::about(defined, words));
                    };
                    *depth = 2;
                } else if let Item::Move(turn) = item {
                    last = Some(turn);
                }
            }
            side.retain(|entry| !entry.item.is(defined));
        }
        Ok(())
    }

    /// Puts `items` in the place of what is in square brackets. On each side there may be one pair.
    pub fn replace_stretch(&mut self, items: &[Item<'a>]) -> Result<(), Fault> {
        let start = |side: usize| {
            Some((side, self.sides[side].iter().position(|it| it.stretch.is_some())?))
        };
        let has_several = self.sides.iter().any(|side| {
            let mut stretches = side.iter().filter_map(|entry| entry.stretch);
            stretches.next().is_some_and(|first| stretches.any(|other| other != first))
        });
        if has_several {
            return Err(Fault::dnf("`[]` could be any of several stretches in square brackets"));
        }
        let Some((side, start)) = start(0).or(start(1)) else {
            return Err(Fault::dnf("`[]` is defined, but no moves are in square brackets"));
        };
        self.sides.iter_mut().for_each(|side| side.retain(|entry| entry.stretch.is_none()));
        self.sides[side]
            .splice(start..start, items.iter().map(|&item| Entry { item, stretch: None }));
        self.is_in_stretch = false;
        self.check_size(0)
    }
}
