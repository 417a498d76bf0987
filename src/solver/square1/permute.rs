//! Phase 2: put the pieces home, with the steps that keep both layers square.

use super::shapes::{Cubeshapes, SQUARE, Slicing};
use super::slots::{self, Cubeshape, EXCHANGE};
use crate::model::Move;
use crate::solver::bits;
use crate::solver::ida::Phase;
use crate::solver::ida::each;
use crate::solver::rank::{factorial, permutation, permutation_rank, rank_after};
use crate::solver::tables::{DistanceTable, MoveTable};
use crate::state::Square1;

const ORDERS: usize = factorial(8);

/// The eight corners or the eight edges, in the order of their slots.
type Order = [u8; 8];

#[derive(Clone, Copy)]
pub struct Orders {
    /// The ranks of the order of the corners and of the edges.
    ranks: [usize; 2],
    choices: u64,
}

pub struct Permute {
    /// Each step, and its number among all the steps from the square shape.
    steps: Vec<(usize, Slicing)>,
    /// For each step, the steps of this phase that are worth taking next.
    followers: Vec<u64>,
    /// For the corners and for the edges.
    tables: [KindTables; 2],
    /// The ranks that are solved but for turning or exchanging the layers.
    goals: Vec<[usize; 2]>,
}

impl Permute {
    pub fn new(shapes: &Cubeshapes) -> Self {
        let choices = bits(shapes.choices(SQUARE)).map(|turn| (turn, shapes.steps[SQUARE][turn]));
        let steps: Vec<_> = choices.filter(|(_, step)| step.target == SQUARE).collect();
        let effects: Vec<_> = steps.iter().map(|(_, step)| effect_of(&step.moves)).collect();
        let goals = goals();
        let tables = [0, 1].map(|kind| {
            let of_kind =
                |pairs: &[[Order; 2]]| pairs.iter().map(|pair| pair[kind]).collect::<Vec<_>>();
            KindTables::new(&of_kind(&effects), &of_kind(&goals))
        });
        Self {
            followers: steps.iter().map(|(_, step)| renumber(&steps, step.followers)).collect(),
            goals: goals.into_iter().map(ranks).collect(),
            steps,
            tables,
        }
    }

    /// For a puzzle in the standard square shape, and the `choices` that phase 1 left.
    pub fn position(&self, puzzle: &Square1, choices: u64) -> Orders {
        Orders { ranks: ranks(slots::orders(puzzle)), choices: renumber(&self.steps, choices) }
    }

    pub fn spell(&self, path: &[usize]) -> impl Iterator<Item = Move> {
        path.iter().flat_map(|&turn| self.steps[turn].1.moves)
    }
}

impl Phase for Permute {
    type Position = Orders;

    fn choices(&self, position: Orders, _: Option<usize>) -> u64 {
        position.choices
    }

    fn after(&self, position: Orders, turn: usize) -> Orders {
        let ranks = each(|kind| self.tables[kind].moves.after(position.ranks[kind], turn));
        Orders { ranks, choices: self.followers[turn] }
    }

    fn may_finish(&self, Orders { ranks, .. }: Orders, moves: usize) -> bool {
        let [corners, edges] = each(|kind| self.tables[kind].distances[ranks[kind]][moves % 2]);
        let is_near = usize::from(corners.max(edges)) <= moves;
        // Corners and edges may each be solved, but a quarter turn apart.
        if moves == 0 { is_near && self.goals.contains(&ranks) } else { is_near }
    }
}

/// The tables for one kind of piece.
struct KindTables {
    moves: MoveTable,
    /// The fewest steps to a goal, by an even and by an odd number of them. Each slice flips
    /// the middle layer, so only one of the two is ever of use.
    distances: Vec<[u8; 2]>,
}

impl KindTables {
    fn new(effects: &[Order], goals: &[Order]) -> Self {
        let moves = MoveTable::of_orders(effects);

        // One step undoes another only if turned layers count as the same, so distances are
        // measured between classes of orders that differ as the goals do.
        let mut classes = vec![usize::MAX; ORDERS];
        let mut examples = Vec::new();
        for rank in 0..ORDERS {
            if classes[rank] == usize::MAX {
                let order = permutation(rank);
                goals.iter().for_each(|goal| classes[rank_after(order, goal)] = examples.len());
                examples.push(rank);
            }
        }
        let classes = &classes;
        let table = DistanceTable::build(2 * examples.len(), &[0], |value| {
            moves.row(examples[value / 2]).map(move |rank| 2 * classes[rank] + 1 - value % 2)
        });
        let both_ways = |class: &usize| [0, 1].map(|odd| table.get(2 * class + odd) as u8);
        Self { distances: classes.iter().map(both_ways).collect(), moves }
    }
}

fn ranks(orders: [Order; 2]) -> [usize; 2] {
    orders.map(|order| permutation_rank(&order))
}

/// What moves that keep the standard square shape do to the corners and to the edges.
fn effect_of(moves: &[Move]) -> [Order; 2] {
    slots::orders(&Square1::SOLVED.after(moves).expect("these moves are possible"))
}

/// The solved puzzle with its layers turned by quarters, as they are and exchanged.
fn goals() -> Vec<[Order; 2]> {
    let square = Cubeshape::of(&Square1::SOLVED);
    [&[][..], &EXCHANGE]
        .into_iter()
        .filter_map(|moves| Square1::SOLVED.after(moves).ok())
        .flat_map(slots::openings)
        .filter(|(_, turned)| Cubeshape::of(turned) == square)
        .map(|(_, turned)| slots::orders(&turned))
        .collect()
}

/// Of some steps from the square shape, those that are among `steps`, numbered as there.
fn renumber(steps: &[(usize, Slicing)], choices: u64) -> u64 {
    steps.iter().enumerate().map(|(at, (turn, _))| (choices >> turn & 1) << at).sum()
}
