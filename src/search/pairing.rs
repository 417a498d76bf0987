//! The fewest turns that solve the centres of a 5x5x5 and join every wing to its middle piece,
//! wherever the edges end up.

use std::ops::ControlFlow;

use super::keys::key;
use super::options::SearchOptions;
use super::searcher::Solution;
use super::supervisor::Supervisor;
use super::turns::{self, TurnSet};
use super::two_way::{Graph, TwoWay};
use crate::model::{Error, Move};
use crate::stage::Goal;
use crate::state::{PieceKind, Stickers};

const CENTRES: usize = 54;
const WINGS: usize = 24;

/// The colour of each centre. Then, for the first sticker of each wing, where the sticker is that
/// belongs beside it. The rest is padding.
type Position = [u8; 80];

pub struct PairingSearcher(TwoWay<Pairings>);

struct Pairings {
    moves: Vec<Move>,
    /// The sticker that each byte of a position is for.
    places: Vec<usize>,
    /// For each of the wings among those, the sticker beside it.
    partners: Vec<usize>,
    /// For each move: where each byte comes from, and where each sticker goes.
    effects: Vec<(Vec<u8>, Vec<u8>)>,
    /// For each move, those that may follow it in a normal form.
    followers: Vec<Vec<u16>>,
}

impl PairingSearcher {
    /// Whether this is the search for `goal`.
    pub fn is_for(goal: &Goal) -> bool {
        !goal.pairs().is_empty()
            && goal.engine().orbit(PieceKind::Edge).is_some()
            && !goal.is_solved()
    }

    pub fn new(goal: &Goal, options: &SearchOptions) -> Result<Self, Error> {
        let (engine, puzzle) = (goal.engine(), goal.engine().puzzle);
        let stickers = &engine.definition.geometry.stickers;
        let mut places: Vec<usize> =
            (0..stickers.len()).filter(|&at| stickers[at].kind == PieceKind::Centre).collect();
        if !options.is_as_held()
            || goal.classes().iter().filter(|&&class| class != 0).count() > CENTRES
        {
            return Err(Error::unsupported(
                "edges are paired as the cube is held, and with no other goal",
            ));
        }
        let is_first = |pair: &&[u8; 2]| {
            engine.pieces(PieceKind::Wing).any(|wing| wing.stickers[0] == usize::from(pair[0]))
        };
        let firsts = goal.pairs().iter().filter(is_first);
        places.extend(firsts.clone().map(|pair| usize::from(pair[0])));
        let generators = match &options.moves {
            Some(given) => turns::on(puzzle, given)?.to_vec(),
            None => turns::usual(puzzle),
        };
        let TurnSet { moves, permutations, .. } =
            TurnSet::new(puzzle, &generators, options.memory)?;
        let effects = permutations.iter().map(|turn| {
            let back = turn.inverse();
            let source =
                |&at: &usize| places.iter().position(|&it| it as u32 == back.of(at as u32));
            let sources = places.iter().filter_map(source).map(|index| index as u8).collect();
            (sources, (0..stickers.len() as u32).map(|at| turn.of(at) as u8).collect())
        });
        let followers = (0..moves.len()).map(|last| {
            let may_follow = |&next: &usize| {
                let (one, other) = (moves[last].part, moves[next].part);
                one != other && (next > last || !one.commutes_with(other, puzzle))
            };
            (0..moves.len()).filter(may_follow).map(|next| next as u16).collect()
        });
        let (effects, followers) = (effects.collect(), followers.collect());
        let partners = firsts.map(|pair| pair[1].into()).collect();
        let pairings = Pairings { moves, places, partners, effects, followers };
        // Moves that leave the fixed centres alone keep the colours that the search begins with.
        let solved = Stickers::solved(puzzle);
        let keeps_centres =
            pairings.moves.iter().all(|&turn| is_upright(&after(&solved, Some(turn))));
        let holds = &engine.holds()[..if keeps_centres { 1 } else { engine.holds().len() }];
        let goals = holds.iter().map(|hold| pairings.position(&solved.repainted(hold))).collect();
        Ok(Self(TwoWay::new(pairings, goals)))
    }

    pub fn solve(
        &self,
        state: &Stickers,
        options: &SearchOptions,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<Solution>, Error> {
        let (pairings, engine) = (&self.0.graph, state.engine());
        let mut recoloured = engine.holds().iter().map(|hold| state.repainted(hold));
        let state = recoloured.find(is_upright).unwrap_or_else(|| state.clone());
        let befores = turns::free_turns(options.frees_auf.then_some(engine.definition.top));
        let starts: Vec<_> =
            befores.iter().map(|&before| pairings.position(&after(&state, before))).collect();
        let routes = self.0.search(&starts, options, supervisor)?;
        let solutions = routes.iter().map(|route| {
            let turns = route.steps.iter().map(|&(turn, _)| pairings.moves[usize::from(turn)]);
            Solution::between(engine.puzzle, befores[route.start], turns.collect(), None)
        });
        // The first turn of one of these is as free as the turn before it.
        let is_needless = |it: &Solution| match it.turns.first() {
            Some(first) => options.frees_auf && first.part == engine.definition.top,
            None => it.before.is_some(),
        };
        Ok(solutions.filter(|solution| !is_needless(solution)).collect())
    }
}

fn after(state: &Stickers, turn: Option<Move>) -> Stickers {
    let mut state = state.clone();
    state.execute(turn.as_slice());
    state
}

fn is_upright(state: &Stickers) -> bool {
    state.way_upright().is_some_and(|way| way.moves.is_empty())
}

impl Pairings {
    fn position(&self, state: &Stickers) -> Position {
        let (homes, mut position) = (state.sticker_homes(), [0; 80]);
        let (centres, wings) = self.places.split_at(CENTRES);
        let partner = |&at: &usize| {
            let own = wings.iter().position(|&wing| wing == homes[at]).unwrap_or(0);
            homes.iter().position(|&home| home == self.partners[own]).unwrap_or(0) as u8
        };
        let bytes = centres.iter().map(|&at| state.letters()[at]).chain(wings.iter().map(partner));
        position.iter_mut().zip(bytes).for_each(|(place, byte)| *place = byte);
        position
    }
}

impl Graph for Pairings {
    type Position = Position;

    const STEPS: &str = "moves";

    fn key(&self, position: &Position) -> u64 {
        let words = position.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        words.zip(0..).fold(0, |sum: u64, (word, index)| sum.wrapping_add(key(word ^ key(index))))
    }

    fn visit_steps<B>(
        &self,
        position: &Position,
        last: Option<u16>,
        mut visit: impl FnMut(u16, Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut step = |turn: u16| {
            let ((sources, places), mut next) = (&self.effects[usize::from(turn)], [0; 80]);
            next.iter_mut()
                .zip(sources)
                .for_each(|(byte, &source)| *byte = position[usize::from(source)]);
            next[CENTRES..][..WINGS].iter_mut().for_each(|at| *at = places[usize::from(*at)]);
            visit(turn, next)
        };
        match last {
            Some(last) => self.followers[usize::from(last)].iter().copied().try_for_each(step),
            None => (0..self.moves.len() as u16).try_for_each(&mut step),
        }
    }
}
