//! Sequences as the normal form sees them: turns of one part merge, some parts commute, and
//! nothing else is known about the puzzle.

use crate::model::{Move, Part, Puzzle, Sequence};

/// A move of a [`MoveGroup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter {
    pub part: u8,
    /// From 1 to one short of the part's order.
    pub steps: u8,
}

/// Letters that do not merge, in the first order that commuting allows. So equal elements of the
/// group are equal words.
pub type Letters = Vec<Letter>;

/// A set of parts, or of places in a word.
pub type Set = u64;

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

pub fn parts_of(word: &[Letter]) -> Set {
    word.iter().fold(0, |parts, letter| parts | 1 << letter.part)
}

/// The parts that one sequence turns. No other part can shorten a form of it: leaving that part
/// out everywhere gives a shorter form of the same sequence.
pub struct MoveGroup {
    puzzle: Puzzle,
    parts: Vec<Part>,
    orders: Vec<u8>,
    /// For each part, those that it does not commute with.
    blockers: Vec<Set>,
}

impl MoveGroup {
    /// The group of a normal form of at most 64 moves, and that sequence in it.
    pub fn of(normal: &Sequence) -> (Self, Letters) {
        let (puzzle, mut parts) = (normal.puzzle, Vec::new());
        let mut letter = |turn: &Move| {
            let known = parts.iter().position(|&part| part == turn.part);
            let part = known.unwrap_or_else(|| {
                parts.push(turn.part);
                parts.len() - 1
            });
            Letter { part: part as u8, steps: turn.amount.rem_euclid(turn.part.order()) as u8 }
        };
        let letters: Vec<Letter> = normal.moves.iter().map(&mut letter).collect();
        let blockers_of = |&part: &Part| {
            let blocks = |other: Part| other != part && !part.commutes_with(other, puzzle);
            parts.iter().rfold(0, |set, &other| set << 1 | Set::from(blocks(other)))
        };
        let blockers = parts.iter().map(blockers_of).collect();
        let orders = parts.iter().map(|part| part.order() as u8).collect();
        let group = Self { puzzle, parts, orders, blockers };
        let word = group.word(letters);
        (group, word)
    }

    pub fn sequence(&self, word: &[Letter]) -> Sequence {
        let turn =
            |letter: &Letter| Move::new(self.parts[letter.part as usize], letter.steps.into());
        Sequence::new(self.puzzle, word.iter().map(turn).collect())
    }

    pub fn blockers(&self, letter: Letter) -> Set {
        self.blockers[letter.part as usize]
    }

    /// Every turn of these parts.
    pub fn letters(&self, parts: Set) -> impl Iterator<Item = Letter> {
        members(parts).flat_map(|part| {
            (1..self.orders[part]).map(move |steps| Letter { part: part as u8, steps })
        })
    }

    pub fn undo(&self, letter: Letter) -> Letter {
        Letter { steps: self.orders[letter.part as usize] - letter.steps, ..letter }
    }

    pub fn undoing(&self, word: &[Letter]) -> impl Iterator<Item = Letter> {
        word.iter().rev().map(|&letter| self.undo(letter))
    }

    pub fn push(&self, word: &mut Letters, letter: Letter) {
        let (blockers, mut place) = (self.blockers(letter), word.len());
        for (at, earlier) in word.iter_mut().enumerate().rev() {
            if earlier.part == letter.part {
                let (sum, order) =
                    (earlier.steps + letter.steps, self.orders[letter.part as usize]);
                earlier.steps = if sum < order { sum } else { sum - order };
                if earlier.steps == 0 {
                    word.remove(at);
                }
                return;
            } else if blockers >> earlier.part & 1 == 1 {
                break;
            } else if earlier.part > letter.part {
                place = at;
            }
        }
        word.insert(place, letter);
    }

    pub fn word(&self, letters: impl IntoIterator<Item = Letter>) -> Letters {
        self.product(&[], letters)
    }

    /// `word`, which must be reduced [`Letters`], and then `letters`.
    pub fn product(&self, word: &[Letter], letters: impl IntoIterator<Item = Letter>) -> Letters {
        let letters = letters.into_iter();
        let mut product = Vec::with_capacity(word.len() + letters.size_hint().1.unwrap_or(0));
        product.extend_from_slice(word);
        letters.for_each(|letter| self.push(&mut product, letter));
        product
    }

    /// `[set_up: word]`.
    pub fn set_up(&self, set_up: &[Letter], word: &[Letter]) -> Letters {
        self.product(set_up, word.iter().copied().chain(self.undoing(set_up)))
    }

    /// What is left of `word` inside this set-up: `[set_up': word]`.
    pub fn inside(&self, set_up: &[Letter], word: &[Letter]) -> Letters {
        self.word(self.undoing(set_up).chain(word.iter().chain(set_up).copied()))
    }

    /// The letters that can be brought to the start.
    pub fn firsts(&self, word: &[Letter]) -> impl Iterator<Item = (usize, Letter)> {
        self.unblocked(word.iter().copied().enumerate())
    }

    /// The letters that can be brought to the end.
    pub fn lasts(&self, word: &[Letter]) -> impl Iterator<Item = (usize, Letter)> {
        self.unblocked(word.iter().copied().enumerate().rev())
    }

    fn unblocked(
        &self,
        letters: impl Iterator<Item = (usize, Letter)>,
    ) -> impl Iterator<Item = (usize, Letter)> {
        let all = Set::MAX.checked_shr(Set::BITS - self.parts.len() as u32).unwrap_or(0);
        let judged = letters.scan(all, |free, (at, letter)| {
            let before = *free;
            *free &= !(self.blockers(letter) | 1 << letter.part);
            (before != 0).then_some((before >> letter.part & 1 == 1).then_some((at, letter)))
        });
        judged.flatten()
    }

    /// Whether each part is turned back as far as it is turned, as in any commutator.
    pub fn is_balanced(&self, word: &[Letter]) -> bool {
        self.orders.iter().enumerate().all(|(part, &order)| {
            let turns = word.iter().filter(|letter| usize::from(letter.part) == part);
            turns.map(|letter| u32::from(letter.steps)).sum::<u32>() % u32::from(order) == 0
        })
    }
}
