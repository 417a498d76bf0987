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

pub fn moves_in<'a>(items: impl IntoIterator<Item = Item<'a>>) -> Vec<Move> {
    let as_move = |item| if let Item::Move(turn) = item { Some(turn) } else { None };
    items.into_iter().filter_map(as_move).collect()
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

#[derive(Clone, Default)]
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
                Kind::Moves(moves) => self.push(side, moves.iter().copied().map(Item::Move))?,
                &Kind::Mark(mark) => self.push(side, [Item::Mark(mark, line)])?,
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
        }
        if parentheses > 0 { Err(Fault::unpaired("parentheses")) } else { Ok(()) }
    }

    pub fn add_premoves(&mut self, premoves: &Self) -> Result<(), Fault> {
        self.push(1, inverted(&premoves.items().collect::<Vec<_>>()))
    }

    fn push(
        &mut self,
        side: usize,
        items: impl IntoIterator<Item = Item<'a>>,
    ) -> Result<(), Fault> {
        let stretch = self.is_in_stretch.then_some(self.stretches);
        self.sides[side].extend(items.into_iter().map(|item| Entry { item, stretch }));
        self.check_size(0)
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
        let [normal, inverse] =
            self.sides.each_ref().map(|side| moves_in(side.iter().map(|it| it.item)));
        Attempt::new(PUZZLE, normal, inverse)
    }

    fn count(&self, defined: Mark<'_>) -> Result<usize, Fault> {
        match self.marks().filter(|(mark, _)| mark.key() == defined.key()).count() {
            0 => Err(Fault::about(defined, "is defined, but no step has that mark")),
            count => Ok(count),
        }
    }

    pub fn insert(&mut self, defined: Mark<'_>, items: &[Item<'a>]) -> Result<(), Fault> {
        self.check_size(self.count(defined)? * items.len())?;
        let undone = inverted(items);
        let mut sides: [Vec<Entry<'a>>; 2] = Default::default();
        for (new, old) in sides.iter_mut().zip(&self.sides) {
            for &entry in old {
                match entry.item {
                    Item::Mark(mark, _) if mark.key() == defined.key() => {
                        if mark.is_inside {
                            return Err(Fault::about(
                                mark,
                                "stands inside a move, so it can only be `w`",
                            ));
                        }
                        let items =
                            if mark.is_inverted == defined.is_inverted { items } else { &undone };
                        new.extend(items.iter().map(|&item| Entry { item, ..entry }));
                    }
                    _ => new.push(entry),
                }
            }
        }
        self.sides = sides;
        Ok(())
    }

    pub fn widen(&mut self, defined: Mark<'_>) -> Result<(), Fault> {
        self.count(defined)?;
        let is_it =
            |item: &Item<'_>| matches!(item, Item::Mark(mark, _) if mark.key() == defined.key());
        for side in &mut self.sides {
            let mut last: Option<&mut Move> = None;
            for Entry { item, .. } in side.iter_mut() {
                if is_it(item) {
                    let Some(Move { part: Part::Layers { first: 1, last: depth @ 1, .. }, .. }) =
                        last.take()
                    else {
                        return Err(Fault::about(
                            defined,
                            "follows no face turn that could be wide",
                        ));
                    };
                    *depth = 2;
                } else if let Item::Move(turn) = item {
                    last = Some(turn);
                }
            }
            side.retain(|entry| !is_it(&entry.item));
        }
        Ok(())
    }

    /// Puts `items` in the place of what is in square brackets. On each side there may be one pair.
    pub fn replace_stretch(&mut self, items: &[Item<'a>]) -> Result<(), Fault> {
        let starts =
            self.sides.each_ref().map(|side| side.iter().position(|it| it.stretch.is_some()));
        let has_several = self.sides.iter().any(|side| {
            let mut stretches = side.iter().filter_map(|entry| entry.stretch);
            stretches.next().is_some_and(|first| stretches.any(|other| other != first))
        });
        let (side, start) = match starts {
            _ if has_several => {
                return Err(Fault::Dnf(
                    "`[]` could be any of several stretches in square brackets".to_owned(),
                ));
            }
            [Some(start), _] => (0, start),
            [None, Some(start)] => (1, start),
            [None, None] => {
                return Err(Fault::Dnf(
                    "`[]` is defined, but no moves are in square brackets".to_owned(),
                ));
            }
        };
        self.sides.iter_mut().for_each(|side| side.retain(|entry| entry.stretch.is_none()));
        self.sides[side]
            .splice(start..start, items.iter().map(|&item| Entry { item, stretch: None }));
        self.is_in_stretch = false;
        self.check_size(0)
    }
}
