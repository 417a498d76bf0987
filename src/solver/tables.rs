//! Move tables and distance tables. Both are indexed by coordinates: numbers from 0 that
//! each describe one aspect of a puzzle, such as the twists of its corners.

use std::collections::HashMap;
use std::hash::Hash;

use super::bits;
use super::rank::{factorial, permutation, rank_after};

/// What every move does to every value of one coordinate.
pub struct MoveTable {
    moves: usize,
    targets: Vec<u16>,
}

impl MoveTable {
    /// `row` gives the values that a value leads to, one for each move in order.
    pub fn build<Row: IntoIterator<Item = usize>>(
        values: usize,
        row: impl FnMut(usize) -> Row,
    ) -> Self {
        let narrow = |target| u16::try_from(target).expect("a coordinate fits its table");
        let mut targets = Vec::new();
        (0..values).map(row).for_each(|row| targets.extend(row.into_iter().map(narrow)));
        Self { moves: targets.len() / values, targets }
    }

    /// For the order of eight pieces. Each move gives the place that it fills each place from.
    pub fn of_orders(moves: &[[u8; 8]]) -> Self {
        Self::build(factorial(8), |rank| {
            let order: [u8; 8] = permutation(rank);
            moves.iter().map(move |sources| rank_after(order, sources))
        })
    }

    /// How many values the coordinate has.
    pub fn values(&self) -> usize {
        self.targets.len() / self.moves
    }

    pub fn after(&self, value: usize, turn: usize) -> usize {
        self.targets[value * self.moves + turn].into()
    }

    /// Where each move leads from `value`.
    pub fn row(&self, value: usize) -> impl ExactSizeIterator<Item = usize> {
        let row = &self.targets[value * self.moves..][..self.moves];
        row.iter().map(|&target| target.into())
    }
}

/// The number of moves from every value of a coordinate to the nearest goal.
pub struct DistanceTable(Vec<u8>);

impl DistanceTable {
    /// The distance of a value from which no goal can be reached.
    pub const UNREACHED: u8 = u8::MAX;

    /// Searches breadth first from the goals. Whatever a move does, another must undo.
    pub fn build<Row: IntoIterator<Item = usize>>(
        values: usize,
        goals: &[usize],
        neighbours: impl Fn(usize) -> Row,
    ) -> Self {
        let mut distances = vec![Self::UNREACHED; values];
        goals.iter().for_each(|&goal| distances[goal] = 0);
        let mut unreached = values;
        for depth in 0.. {
            let frontier = memchr::memchr_iter(depth, &distances).count();
            unreached -= frontier;
            if frontier == 0 || unreached == 0 {
                break;
            }
            // Late on, it is cheaper to ask of each value that is left whether it touches the
            // frontier, because the answer is soon yes.
            let outwards = frontier * 3 < unreached;
            let wanted = if outwards { depth } else { Self::UNREACHED };
            for block in (0..values).step_by(64) {
                for value in matches(&distances, block, wanted) {
                    let mut around = neighbours(value).into_iter();
                    if outwards {
                        around.for_each(|next| distances[next] = distances[next].min(depth + 1));
                    } else if around.any(|next| distances[next] == depth) {
                        distances[value] = depth + 1;
                    }
                }
            }
        }
        Self(distances)
    }

    /// For a single coordinate.
    pub fn of(moves: &MoveTable, goal: usize) -> Self {
        Self::build(moves.values(), &[goal], |value| moves.row(value))
    }

    pub fn get(&self, value: usize) -> usize {
        usize::from(self.0[value])
    }

    /// How many values there are at each distance.
    #[cfg(test)]
    pub fn counts_by_distance(&self) -> Vec<usize> {
        let at = |depth| memchr::memchr_iter(depth, &self.0).count();
        (0..Self::UNREACHED).map(at).take_while(|&count| count > 0).collect()
    }
}

/// Which of the 64 values from `start` have the distance `wanted`. Testing a block at once
/// avoids a branch on each value, which no processor could predict.
fn matches(distances: &[u8], start: usize, wanted: u8) -> impl Iterator<Item = usize> + use<> {
    let mut flags = [0; 64];
    match distances[start..].first_chunk::<64>() {
        Some(block) => flags = block.map(|distance| u8::from(distance == wanted)),
        None => flags
            .iter_mut()
            .zip(&distances[start..])
            .for_each(|(flag, &distance)| *flag = u8::from(distance == wanted)),
    }
    // The multiplication gathers the lowest bit of each byte into the highest byte.
    let gathered = |&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let found = flags.as_chunks().0.iter().rfold(0, |found, eight| found << 8 | gathered(eight));
    bits(found).map(move |at| start + at)
}

/// Sets `found` to the places that have the distance `wanted`, and says whether there are any.
pub fn find_all(distances: &[u8], wanted: u8, found: &mut Vec<usize>) -> bool {
    found.clear();
    let first = memchr::memchr(wanted, distances).unwrap_or(distances.len());
    (first..distances.len())
        .step_by(64)
        .for_each(|at| found.extend(matches(distances, at, wanted)));
    !found.is_empty()
}

/// Distances for two coordinates together, which bound a search far better than each alone.
pub struct PairTable {
    columns: usize,
    distances: DistanceTable,
}

impl PairTable {
    /// Both move tables must be for the same moves.
    pub fn build(rows: &MoveTable, columns: &MoveTable, goals: &[(usize, usize)]) -> Self {
        let width = columns.values();
        let index = move |(row, column): (usize, usize)| row * width + column;
        let neighbours = |at: usize| rows.row(at / width).zip(columns.row(at % width)).map(index);
        let goals: Vec<usize> = goals.iter().copied().map(index).collect();
        let distances = DistanceTable::build(rows.values() * width, &goals, neighbours);
        Self { columns: width, distances }
    }

    pub fn get(&self, row: usize, column: usize) -> usize {
        self.distances.get(row * self.columns + column)
    }

    #[cfg(test)]
    pub fn counts_by_distance(&self) -> Vec<usize> {
        self.distances.counts_by_distance()
    }
}

/// A coordinate without a formula: things are numbered in the order that moves reach them.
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
