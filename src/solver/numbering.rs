//! A coordinate without a formula: things are numbered in the order that moves reach them.

use std::collections::HashMap;
use std::hash::Hash;

use super::tables::MoveTable;

pub struct Numbering<T> {
    /// Everything that moves can reach. The start is number 0.
    pub items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Copy + Eq + Hash> Numbering<T> {
    /// Numbers all that can be reached from `start`, where `row` gives the result of each move.
    pub fn explore<Row>(start: T, row: impl Fn(T) -> Row) -> (Self, MoveTable)
    where
        Row: IntoIterator<Item = T>,
    {
        let mut numbering = Self { items: vec![start], numbers: HashMap::from([(start, 0)]) };
        let mut rows: Vec<Vec<usize>> = Vec::new();
        while let Some(&item) = numbering.items.get(rows.len()) {
            rows.push(row(item).into_iter().map(|next| numbering.add(next)).collect());
        }
        (numbering, MoveTable::build(rows.len(), |value| rows[value].iter().copied()))
    }

    /// The number of an item that moves can reach.
    pub fn number(&self, item: &T) -> usize {
        self.numbers[item]
    }

    fn add(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() - 1
        })
    }
}
