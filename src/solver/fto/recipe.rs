//! Solving and scrambling an FTO.

use super::octahedron::{EVEN, ODD, Octahedron};
use super::{solve, solve_exactly};
use crate::model::{Move, Puzzle};
use crate::solver::pieces::deal;
use crate::solver::rank::orientation;
use crate::solver::recipe::{Recipe, is_nearly_solved, stickers_of};
use crate::solver::relay::Baton;
use crate::solver::{Random, inverse};
use crate::state::{Engine, Parity, Piece, PieceKind, State, Stickers};

const CORNERS: usize = 6;

pub struct Fto;

impl Recipe for Fto {
    type Drawn = Stickers;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Fto
    }

    fn read(&self, state: &State) -> Stickers {
        stickers_of(state).clone()
    }

    fn solution(&self, state: &State) -> Vec<Move> {
        solve(stickers_of(state))
    }

    /// Each string that face turns can reach. Corners and edges are each in an even order, an even
    /// number of corners are turned by half, and triangles stay on faces of their own kind.
    fn draw(&self, random: &mut Random) -> Stickers {
        let engine = Engine::of(Puzzle::Fto);
        let mut letters = engine.solved.clone();
        let halves = orientation::<CORNERS>(random.below(1 << (CORNERS - 1)), 2);
        for (kind, twists) in
            [(PieceKind::Corner, &halves.map(|half| 2 * half)[..]), (PieceKind::Edge, &[0; 12])]
        {
            let places: Vec<&Piece> = engine.pieces(kind).collect();
            let pieces = even_order(places.len(), random).into_iter().map(|home| places[home]);
            deal(&mut letters, engine, &places, pieces.zip(twists.iter().copied()));
        }
        for faces in [ODD, EVEN] {
            let is_on_them =
                |piece: &&Piece| faces.iter().any(|&face| face as usize == piece.faces[0]);
            let places: Vec<&Piece> = engine.pieces(PieceKind::Centre).filter(is_on_them).collect();
            let mut pieces = places.clone();
            random.shuffle(&mut pieces);
            deal(&mut letters, engine, &places, pieces.into_iter().map(|piece| (piece, 0)));
        }
        Stickers::from_letters(Puzzle::Fto, &letters)
    }

    fn is_too_easy(&self, drawn: &Stickers) -> bool {
        is_nearly_solved(drawn, Octahedron::turns().moves())
    }

    fn reach(&self, drawn: &Stickers, _: &mut Random) -> Vec<Move> {
        inverse(&solve_exactly(drawn), Puzzle::Fto)
    }
}

/// Each even order of `0..length` with the same chance.
fn even_order(length: usize, random: &mut Random) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    random.shuffle(&mut order);
    if Parity::of(order.iter().copied()) == Parity::Odd {
        order.swap(0, 1);
    }
    order
}
