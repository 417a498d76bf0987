//! A search from both ends, for positions that are more than where each piece is.
//!
//! A table holds what lies within a few steps of the goal, and a depth-first search from the start
//! looks for the way into it.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::RwLock;

use super::keys::SumMap;
use super::options::SearchOptions;
use super::supervisor::{MOST_SOLUTIONS, Supervisor, gave_up, too_many};
use crate::model::{Error, IgnorePoison};

/// Without a longest length, a search gives up after so many steps at one length.
const MOST_STEPS: u64 = 300_000_000;

/// A larger table takes longer to fill than it saves.
const MOST_ENTRIES: u64 = 3_000_000;

/// Positions, and the steps between them. Every step can be undone by one.
pub trait Graph {
    type Position: Copy;

    /// What a step is called in an error.
    const STEPS: &str;

    /// Positions with one key are equally far from the goal.
    fn key(&self, position: &Self::Position) -> u64;

    /// Visits the steps that are worth taking after the step `last`, each with a number.
    fn visit_steps<B>(
        &self,
        position: &Self::Position,
        last: Option<u16>,
        visit: impl FnMut(u16, Self::Position) -> ControlFlow<B>,
    ) -> ControlFlow<B>;
}

pub struct TwoWay<G: Graph> {
    pub graph: G,
    table: RwLock<Distances<G::Position>>,
}

struct Distances<P> {
    known: SumMap<u8>,
    /// Every position up to this distance is known.
    depth: usize,
    /// Those at that distance.
    furthest: Vec<P>,
    /// By what factor they are likely to grow.
    growth: usize,
}

/// The steps from one of the starts to the goal, each with the key that it leads to.
#[derive(Clone)]
pub struct Route {
    pub start: usize,
    pub steps: Vec<(u16, u64)>,
}

impl<G: Graph> TwoWay<G> {
    pub fn new(graph: G, goals: Vec<G::Position>) -> Self {
        let known = goals.iter().map(|goal| (graph.key(goal), 0)).collect();
        Self {
            graph,
            table: RwLock::new(Distances { known, depth: 0, furthest: goals, growth: 1 }),
        }
    }

    /// The routes that `options` ask for, shortest first. None passes through the goal.
    pub fn search(
        &self,
        starts: &[G::Position],
        options: &SearchOptions,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<Route>, Error> {
        let (mut found, mut longest) = (Vec::new(), options.longest.unwrap_or(usize::MAX));
        for length in 0..=usize::from(u8::MAX) {
            if length > longest {
                break;
            }
            self.grow(length.div_ceil(2), options.memory);
            let table = &*self.table.read().ignore_poison();
            let is_known = |start| table.known.contains_key(&self.graph.key(start));
            if table.furthest.is_empty() && !starts.iter().any(is_known) {
                break;
            }
            let route = Route { start: 0, steps: Vec::new() };
            let mut walk = Walk {
                graph: &self.graph,
                table,
                options,
                supervisor,
                length,
                steps: 0,
                route,
                found: &mut found,
            };
            for (index, start) in starts.iter().enumerate() {
                walk.route.start = index;
                if let Break(end) = walk.from(start, None) {
                    return end.map(|()| found);
                }
            }
            if !found.is_empty() {
                longest = longest.min(length.saturating_add(options.slack.unwrap_or(0)));
            }
        }
        Ok(found)
    }

    fn grow(&self, depth: usize, memory: u64) {
        // An entry may take twice its size in the map, and as much again while that moves.
        let most = MOST_ENTRIES.min(memory / (64 + 2 * size_of::<G::Position>() as u64));
        let should_grow = |table: &Distances<G::Position>| {
            let entries = table.known.len() + table.furthest.len() * table.growth;
            table.depth < depth && !table.furthest.is_empty() && entries as u64 <= most
        };
        if !should_grow(&self.table.read().ignore_poison()) {
            return;
        }
        let table = &mut *self.table.write().ignore_poison();
        while should_grow(table) {
            let (mut further, distance) = (Vec::new(), table.depth as u8 + 1);
            for position in &table.furthest {
                let _ = self.graph.visit_steps::<()>(position, None, |_, next| {
                    table.known.entry(self.graph.key(&next)).or_insert_with(|| {
                        further.push(next);
                        distance
                    });
                    Continue(())
                });
            }
            table.growth = further.len().div_ceil(table.furthest.len());
            (table.furthest, table.depth) = (further, distance.into());
        }
    }
}

/// The search for routes of one length.
struct Walk<'a, G: Graph> {
    graph: &'a G,
    table: &'a Distances<G::Position>,
    options: &'a SearchOptions,
    supervisor: &'a dyn Supervisor,
    length: usize,
    steps: u64,
    route: Route,
    found: &'a mut Vec<Route>,
}

impl<G: Graph> Walk<'_, G> {
    /// Goes on from a start, or from where `last` has led. It breaks when the search is over.
    fn from(
        &mut self,
        position: &G::Position,
        last: Option<u16>,
    ) -> ControlFlow<Result<(), Error>> {
        self.steps += 1;
        if self.steps.is_multiple_of(1 << 20) {
            self.check().map_or_else(|error| Break(Err(error)), Continue)?;
        }
        let key = self.graph.key(position);
        let left = self.length - self.route.steps.len() - usize::from(last.is_some());
        let distance =
            self.table.known.get(&key).map_or(self.table.depth + 1, |&known| known.into());
        if distance > left || (distance == 0) != (left == 0) {
            return Continue(());
        }
        self.route.steps.extend(last.map(|step| (step, key)));
        if left > 0 {
            let graph = self.graph;
            graph.visit_steps(position, last, |step, next| self.from(&next, Some(step)))?;
        } else {
            self.found.push(self.route.clone());
            if self.options.slack.is_none() {
                return Break(Ok(()));
            } else if self.found.len() > MOST_SOLUTIONS {
                return Break(Err(too_many(self.length, G::STEPS)));
            }
        }
        last.map(|_| self.route.steps.pop());
        Continue(())
    }

    fn check(&self) -> Result<(), Error> {
        if self.steps > MOST_STEPS && self.options.longest.is_none() {
            let shortest = self.found.first().map(|route| route.steps.len());
            return Err(gave_up(self.length, G::STEPS, shortest));
        }
        let tried = (self.steps as f64 / MOST_STEPS as f64).min(1.0);
        Ok(self.supervisor.report(self.length, tried)?)
    }
}
