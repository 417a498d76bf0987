//! Face turns, with those about one axis taken together, so that cancelling needs no reordering.

use crate::model::{Face, Move, Part};

/// The turns of the two faces of one axis: two bits for the axis, and two for each face's amount.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Axial(u8);

impl Axial {
    /// All the [`Self::index`]es lie below it.
    pub const COUNT: usize = 48;

    pub const NONE: Self = Self(0);

    /// The 18 turns of one face, and then the 27 of two.
    pub const BY_LENGTH: [Self; 45] = {
        let (mut all, mut next, mut index) = ([Self::NONE; 45], [0, 18], 0);
        while index < Self::COUNT as u8 {
            if let length @ 1.. = Self(index).length() {
                all[next[length - 1]] = Self(index);
                next[length - 1] += 1;
            }
            index += 1;
        }
        all
    };

    /// Those that turn something.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::BY_LENGTH.into_iter()
    }

    pub fn each_index() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// `turn` must be a face turn.
    pub fn of(turn: Move) -> Self {
        let Part::Layers { face, .. } = turn.part else { unreachable!("it is a face turn") };
        let amount = (turn.amount & 3) as u8;
        Self((face.axis() as u8) << 4 | if face.direction() > 0 { amount << 2 } else { amount })
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn shares_axis(self, other: Self) -> bool {
        (self.0 ^ other.0) < 16
    }

    /// In face turns.
    pub const fn length(self) -> usize {
        (self.0 & 12 != 0) as usize + (self.0 & 3 != 0) as usize
    }

    /// `other` must share its axis.
    fn plus(self, other: Self) -> Self {
        Self(self.0 & 48 | ((self.0 & 12) + (other.0 & 12)) & 12 | (self.0 + other.0) & 3)
    }

    pub fn inverse(self) -> Self {
        self.plus(self).plus(self)
    }

    /// The turn of each face alone.
    pub fn halves(self) -> impl Iterator<Item = Self> {
        [Self(self.0 & !3), Self(self.0 & !12)].into_iter().filter(|half| half.length() > 0)
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        let face = Face::ALL[self.index() >> 4];
        let turns = [(face, self.0 >> 2 & 3), (face.opposite(), self.0 & 3)];
        turns.into_iter().filter_map(|(face, amount)| Move::face(face, amount.into()).reduced())
    }
}

/// Adds `more` to turns that are cancelled, and cancels again.
pub fn extend(turns: &mut Vec<Axial>, more: impl IntoIterator<Item = Axial>) {
    for turn in more {
        let sum = turns.pop_if(|last| last.shares_axis(turn)).map_or(turn, |last| last.plus(turn));
        if sum.length() > 0 {
            turns.push(sum);
        }
    }
}

pub fn joined(parts: &[&[Axial]]) -> Vec<Axial> {
    let mut turns = Vec::with_capacity(parts.iter().map(|part| part.len()).sum());
    parts.iter().for_each(|part| extend(&mut turns, part.iter().copied()));
    turns
}

pub fn undone(turns: &[Axial]) -> impl Iterator<Item = Axial> {
    turns.iter().rev().map(|turn| turn.inverse())
}

/// `set_up`, `turns`, and `set_up` undone.
pub fn conjugate(set_up: &[Axial], turns: &[Axial]) -> Vec<Axial> {
    let mut all = joined(&[set_up, turns]);
    extend(&mut all, undone(set_up));
    all
}

pub fn length(turns: &[Axial]) -> usize {
    turns.iter().map(|turn| turn.length()).sum()
}

/// A few cancelled turns, without an allocation. The shortest sort first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Algorithm {
    length: u8,
    count: u8,
    turns: [Axial; 22],
}

impl Algorithm {
    /// `None` if they are too many.
    pub fn new(turns: &[Axial]) -> Option<Self> {
        let mut new =
            Self { length: length(turns) as u8, count: turns.len() as u8, ..Self::default() };
        new.turns.get_mut(..turns.len())?.copy_from_slice(turns);
        Some(new)
    }

    pub fn turns(&self) -> &[Axial] {
        &self.turns[..self.count.into()]
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    pub fn renamed(mut self, names: &[Axial; Axial::COUNT]) -> Self {
        self.turns[..self.count.into()].iter_mut().for_each(|turn| *turn = names[turn.index()]);
        self
    }
}

/// A skeleton, cut in two where something may be inserted.
#[derive(Default)]
pub struct Gap {
    pub before: Vec<Axial>,
    after: Vec<Axial>,
    length: usize,
}

impl Gap {
    /// Cuts before `skeleton[at]`, with `set_up` before the gap and undone after it.
    pub fn open(&mut self, skeleton: &[Axial], at: usize, set_up: Axial) {
        self.before.clear();
        self.before.extend_from_slice(&skeleton[..at]);
        extend(&mut self.before, [set_up]);
        // What comes after is kept backwards, so that both sides end at the gap.
        self.after.clear();
        self.after.extend(skeleton[at..].iter().rev());
        extend(&mut self.after, [set_up.inverse()]);
        self.length = length(&self.before) + length(&self.after);
    }

    pub fn filled(&self, algorithm: &Algorithm) -> Vec<Axial> {
        let mut all =
            Vec::with_capacity(self.before.len() + algorithm.turns().len() + self.after.len());
        all.extend_from_slice(&self.before);
        extend(&mut all, algorithm.turns().iter().chain(self.after.iter().rev()).copied());
        all
    }

    /// The length of [`Self::filled`].
    #[inline]
    pub fn length_with(&self, algorithm: &Algorithm) -> usize {
        let turns = algorithm.turns();
        let (first, one) = cancelled(&self.before, turns.iter());
        let (last, other) = cancelled(&self.after, turns.iter().rev());
        if first + last >= turns.len() {
            return length(&self.filled(algorithm));
        }
        self.length + algorithm.length() - one - other
    }
}

/// How many of `turns` merge with the end of `side`, and how many face turns that saves.
#[inline]
fn cancelled<'a>(side: &[Axial], turns: impl Iterator<Item = &'a Axial>) -> (usize, usize) {
    let (mut merged, mut saved) = (0, 0);
    for (own, &turn) in
        side.iter().rev().zip(turns).take_while(|(own, turn)| own.shares_axis(**turn))
    {
        let left = own.plus(turn).length();
        (merged, saved) = (merged + 1, saved + own.length() + turn.length() - left);
        if left > 0 {
            break;
        }
    }
    (merged, saved)
}
