//! Moves to any state of the last layer and slot of a Megaminx.
//!
//! A search by single turns would go too deep. A step here is a trigger, which keeps all else
//! solved, between a U turn and its inverse; about six of them reach a state.

use std::ops::ControlFlow;

use super::keys::key;
use super::options::SearchOptions;
use super::supervisor::Supervisor;
use super::two_way::{Graph, TwoWay};
use crate::model::{Error, Move, Puzzle};
use crate::puzzles::megaminx::MinxFace::{F, R, U};
use crate::solver::inverse;
use crate::state::{Engine, Permutation, Stickers};

const AMOUNTS: [i32; 5] = [0, 1, -1, 2, -2];

/// Where the first sticker of each of the twelve pieces is, and padding.
type Position = [u8; 16];

pub struct TriggerFinder(TwoWay<Triggers>);

struct Triggers {
    /// The moves of each step, and where they take each sticker.
    steps: Vec<(Vec<Move>, [u8; 256])>,
    /// The first sticker of each piece that they move.
    solved: Position,
}

impl TriggerFinder {
    pub fn new() -> Self {
        let engine = Engine::of(Puzzle::Megaminx);
        let lifts = [R.turned(1), F.turned(-1)];
        let inserts = lifts.iter().flat_map(|&lift| {
            AMOUNTS[1..].iter().map(move |&by| vec![lift, U.turned(by), lift.inverse()])
        });
        let sledges = [(lifts[0], lifts[1]), (lifts[1], lifts[0])]
            .map(|(one, other)| vec![one.inverse(), other.inverse(), one, other]);
        let step = |moves: Vec<Move>| {
            let (effect, mut places) =
                (Permutation::from_sources(engine.sources(&moves)), [0; 256]);
            (0..engine.solved.len()).for_each(|at| places[at] = effect.of(at as u32) as u8);
            (moves, places)
        };
        let with_turns = |trigger: Vec<Move>| {
            AMOUNTS.map(|by| step([&[U.turned(by)], &trigger[..], &[U.turned(-by)]].concat()))
        };
        let steps: Vec<_> = inserts.chain(sledges).flat_map(with_turns).collect();
        let firsts =
            engine.orbits().iter().flat_map(|orbit| &orbit.pieces).map(|piece| piece.stickers[0]);
        let moved =
            firsts.filter(|&at| steps.iter().any(|(_, places)| usize::from(places[at]) != at));
        let mut solved = [0; 16];
        solved.iter_mut().zip(moved).for_each(|(place, at)| *place = at as u8);
        Self(TwoWay::new(Triggers { steps, solved }, vec![solved]))
    }

    /// Moves that lead from solved to `state`.
    pub fn reach(&self, state: &Stickers, supervisor: &dyn Supervisor) -> Result<Vec<Move>, Error> {
        let Triggers { steps, solved } = &self.0.graph;
        let starts = AMOUNTS.map(|by| {
            let mut turned = state.clone();
            turned.execute(&[U.turned(by)]);
            let homes = turned.sticker_homes();
            solved
                .map(|home| homes.iter().position(|&it| it == usize::from(home)).unwrap_or(0) as u8)
        });
        let routes = self.0.search(&starts, &SearchOptions::new(), supervisor)?;
        let route = routes
            .first()
            .ok_or_else(|| Error::unsupported("more is unsolved than the last layer and slot"))?;
        let mut moves = vec![U.turned(AMOUNTS[route.start])];
        for &(step, _) in &route.steps {
            moves.extend(&steps[usize::from(step)].0);
        }
        Ok(inverse(&moves, Puzzle::Megaminx))
    }
}

impl Graph for Triggers {
    type Position = Position;

    const STEPS: &str = "triggers";

    fn key(&self, position: &Position) -> u64 {
        let both = u128::from_le_bytes(*position);
        key(key(both as u64) ^ (both >> 64) as u64)
    }

    fn visit_steps<B>(
        &self,
        position: &Position,
        _: Option<u16>,
        mut visit: impl FnMut(u16, Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        (0..).zip(&self.steps).try_for_each(|(step, (_, places))| {
            visit(step, position.map(|at| places[usize::from(at)]))
        })
    }
}
