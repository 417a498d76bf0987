//! Reading a state string, and refusing one that no moves can produce.

use std::collections::HashSet;

use super::orbits::{self, Orbit};
use super::{Engine, Placed, Stickers};
use crate::model::{Choice, Error, Puzzle, limits};
use crate::puzzles::{Law, PieceKind};
use crate::state::Parity;

/// What turns can do, starting from the solved puzzle.
pub struct Reachable {
    /// The sets of positions among which stickers stay.
    tracks: Vec<Vec<usize>>,
    /// Every arrangement of the pieces that are under [`Law::Listed`].
    listed: HashSet<Listing>,
}

/// Up to eight pieces, with a byte for each place: the piece's home, and above that its twist.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Listing(u64);

impl Listing {
    fn of(pieces: impl DoubleEndedIterator<Item = Placed>) -> Self {
        Self(pieces.rfold(0, |later, piece| later << 8 | (piece.twist << 4 | piece.home) as u64))
    }

    fn at(self, place: usize) -> Placed {
        let byte = usize::from(self.0.to_le_bytes()[place]);
        Placed { home: byte & 15, twist: byte >> 4 }
    }
}

impl Reachable {
    fn new(engine: &'static Engine) -> Self {
        let turns = orbits::turns(engine);
        let earliest = orbits::sticker_orbits(engine, &turns);
        let mut tracks = vec![Vec::new(); earliest.len()];
        for (at, &earliest) in earliest.iter().enumerate() {
            tracks[earliest].push(at);
        }
        tracks.retain(|track| !track.is_empty());
        let mut listed = HashSet::new();
        for law in &engine.definition.laws {
            let Law::Listed(kind) = *law else { continue };
            let sides = engine.orbit(kind).map_or(1, Orbit::sides);
            let effect = |moves: &[_]| {
                let mut stickers = Stickers::solved(engine.puzzle);
                stickers.execute(moves);
                stickers.pieces(kind).unwrap_or_default()
            };
            let effects: Vec<Vec<Placed>> = turns.chunks(1).map(effect).collect();
            let mut unexplored = vec![Listing::of(effect(&[]).into_iter())];
            listed.extend(&unexplored);
            while let Some(pieces) = unexplored.pop() {
                let moved = |by: &Placed| {
                    let Placed { home, twist } = pieces.at(by.home);
                    // Less than two whole turns, so there is no need to divide.
                    let twist = twist + by.twist;
                    Placed { home, twist: twist.min(twist.wrapping_sub(sides)) }
                };
                let next = effects.iter().map(|effect| Listing::of(effect.iter().map(moved)));
                unexplored.extend(next.filter(|&next| listed.insert(next)));
            }
        }
        Self { tracks, listed }
    }
}

impl Stickers {
    pub(in crate::state) fn parse(text: &str, puzzle: Puzzle) -> Result<Self, Error> {
        Self::parse_in_order(text, puzzle).map_err(|error| {
            let faces: Vec<&[u8]> = text.as_bytes().chunks(text.len().div_ceil(6).max(1)).collect();
            let [u, l, f, r, b, d] = faces[..] else { return error };
            let reordered = [u, r, f, d, l, b].concat();
            let is_cube = puzzle.is_cube() || puzzle == Puzzle::Skewb;
            if is_cube && Self::parse_in_order(&String::from_utf8_lossy(&reordered), puzzle).is_ok() {
                return error.with_hint("its faces seem to be in the order U L F R B D; give them in the order U R F D L B");
            }
            error
        })
    }

    fn parse_in_order(text: &str, puzzle: Puzzle) -> Result<Self, Error> {
        let length = text.chars().count();
        let fitting = (2..=limits::LAYERS).find(|&size| 6 * usize::from(size).pow(2) == length);
        let puzzle =
            fitting.filter(|_| puzzle == Puzzle::OpenCube).map_or(puzzle.sized(), Puzzle::Cube);
        let engine = Engine::of(puzzle);
        let (letters, stickers) = (engine.definition.letters, engine.solved.len());
        if length != stickers {
            return Err(Error::state(format!(
                "wrong length: a {puzzle} has {stickers} stickers, not {length}"
            ))
            .suggest("to see a state string", Choice::StateStrings)
            .suggest("for another puzzle", Choice::AnyPuzzle));
        }
        if let Some(stray) =
            text.chars().find(|&found| !letters.iter().any(|&letter| char::from(letter) == found))
        {
            let letters = String::from_utf8_lossy(letters);
            return Err(Error::state(format!(
                "{stray:?} is not a face; a {puzzle} state uses {letters}"
            ))
            .with_hint("name each sticker by the face that it belongs on"));
        }
        let state = Self::from_letters(puzzle, text.as_bytes());
        state.check_counts(&(0..stickers).collect::<Vec<_>>(), || "stickers".to_owned())?;
        // Before any rotation, so that messages name the places that the user wrote.
        for kind in
            [PieceKind::Corner, PieceKind::Edge, PieceKind::Axial, PieceKind::Tip, PieceKind::Wing]
        {
            for orbit in engine.orbits().iter().filter(|orbit| orbit.kind == kind) {
                state.placed(orbit)?;
            }
        }
        state.clone().check_laws()?;
        Ok(state)
    }

    fn check_laws(mut self) -> Result<(), Error> {
        let engine = self.engine;
        if !self.hold_upright() {
            let core = engine.definition.laws.iter().find_map(|law| match law {
                Law::Core(kind) => Some(*kind),
                _ => None,
            });
            return Err(self.misarranged(core.unwrap_or(PieceKind::Centre)));
        }
        let reachable = engine.reachable.get_or_init(|| Reachable::new(engine));
        engine.definition.laws.iter().try_for_each(|&law| self.check(law, reachable))?;
        reachable
            .tracks
            .iter()
            .try_for_each(|track| self.check_counts(track, || self.describe(track[0])))
    }

    fn check(&self, law: Law, reachable: &Reachable) -> Result<(), Error> {
        let parity =
            |kind| Ok::<_, Error>(Parity::of(self.pieces(kind)?.iter().map(|piece| piece.home)));
        let require =
            |holds: bool, error: &dyn Fn() -> Error| if holds { Ok(()) } else { Err(error()) };
        match law {
            Law::Core(kind) => require(self.core_is_home(kind), &|| self.misarranged(kind)),
            Law::Attached(kind) => require(self.core_is_home(kind), &|| {
                Error::state(format!("a {} is not on its own axial piece", kind.name()))
            }),
            Law::WholeTwists(kind) => {
                let twists: usize = self.pieces(kind)?.iter().map(|piece| piece.twist).sum();
                let sides = self.engine.orbit(kind).map_or(1, Orbit::sides);
                require(twists.is_multiple_of(sides), &|| twisted(kind))
            }
            Law::EvenOrder(kind) => {
                require(parity(kind)? == Parity::Even, &|| swapped(kind.name()))
            }
            Law::SameParity(one, other) => {
                require(parity(one)? == parity(other)?, &|| swapped("piece"))
            }
            Law::Listed(kind) => {
                let pieces = self.pieces(kind)?;
                let same_places = |known: &Listing| {
                    pieces.iter().enumerate().all(|(at, piece)| known.at(at).home == piece.home)
                };
                require(reachable.listed.contains(&Listing::of(pieces.iter().copied())), &|| {
                    if reachable.listed.iter().any(same_places) {
                        twisted(kind)
                    } else {
                        swapped(kind.name())
                    }
                })
            }
        }
    }

    /// Whether every piece of this kind that has no twin is in its place.
    fn core_is_home(&self, kind: PieceKind) -> bool {
        let is_home = |orbit| {
            self.placed(orbit)
                .is_ok_and(|all| all.iter().enumerate().all(|(at, piece)| piece.home == at))
        };
        self.engine
            .orbits()
            .iter()
            .filter(|orbit| orbit.kind == kind && !orbit.has_twins)
            .all(is_home)
    }

    fn misarranged(&self, kind: PieceKind) -> Error {
        Error::state(format!(
            "the {}s are not arranged as on a real {}",
            kind.name(),
            self.puzzle()
        ))
    }

    /// Checks that these positions show each colour as often as on the solved puzzle.
    fn check_counts(&self, positions: &[usize], what: impl Fn() -> String) -> Result<(), Error> {
        for &letter in self.face_letters() {
            let [found, expected] = [self.letters(), &self.engine.solved]
                .map(|letters| positions.iter().filter(|&&at| letters[at] == letter).count());
            if found != expected {
                return Err(Error::state(format!(
                    "wrong count of a colour: {} is on {found} {}, not {expected}",
                    char::from(letter),
                    what()
                )));
            }
        }
        Ok(())
    }

    /// Names the stickers that can reach a position.
    fn describe(&self, at: usize) -> String {
        let kind = self.engine.definition.geometry.stickers[at].kind.name();
        match self.puzzle().size() {
            Some(size) => format!(
                "{kind}s in the orbit of row {}, column {}",
                at / size % size + 1,
                at % size + 1
            ),
            None => {
                let face = self.engine.definition.faces[self.engine.face_at(at)];
                format!("of the {kind} stickers that turns can bring to the {face} face")
            }
        }
    }
}

fn twisted(kind: PieceKind) -> Error {
    Error::state(match kind {
        PieceKind::Edge => "an edge is flipped: no moves flip an odd number of edges",
        _ => "a corner is twisted: no moves give the corners these twists",
    })
}

fn swapped(piece: &str) -> Error {
    Error::state(format!("wrong parity: two {piece}s are swapped, which no moves can do"))
}
