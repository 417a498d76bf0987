//! Reading a state string, and refusing one that no moves can produce.

use std::collections::{HashMap, HashSet};

use super::{Engine, PieceKind, Placed, Stickers};
use crate::model::{Error, Move, Part, Puzzle, Vertex, limits};
use crate::state::Parity;

impl Stickers {
    pub(in crate::state) fn parse(text: &str, puzzle: Puzzle) -> Result<Self, Error> {
        let length = text.chars().count();
        let puzzle = match puzzle {
            Puzzle::OpenCube => {
                let size =
                    (2..=limits::LAYERS).find(|&size| 6 * usize::from(size).pow(2) == length);
                size.map_or(puzzle.sized(), Puzzle::Cube)
            }
            _ => puzzle,
        };
        let engine = Engine::of(puzzle);
        let (letters, stickers) = (engine.geometry.letters, engine.solved.len());
        if length != stickers {
            return Err(Error::state(format!(
                "wrong length: a {puzzle} has {stickers} stickers, not {length}"
            ))
            .with_hint("`apply --format line` prints state strings; --puzzle says which puzzle"));
        }
        if let Some(stray) =
            text.chars().find(|&found| !letters.iter().any(|&letter| char::from(letter) == found))
        {
            let letters = String::from_utf8_lossy(letters);
            return Err(Error::state(format!(
                "{stray:?} is not a face; a {puzzle} state uses {letters}"
            ))
            .with_hint("name each sticker by the face that it belongs on, not by its colour"));
        }
        let state = Self::new(engine, text.as_bytes());
        check_counts(letters, text.bytes(), "stickers")?;
        state.clone().check_pieces()?;
        Ok(state)
    }

    fn check_pieces(mut self) -> Result<(), Error> {
        // Before any rotation, so that messages name the places that the user wrote.
        for kind in [PieceKind::Corner, PieceKind::Edge, PieceKind::Axial, PieceKind::Tip] {
            self.pieces(kind)?;
        }
        self.check_wings()?;
        if !self.hold_upright() || !self.core_is_home() {
            let core = if self.puzzle() == Puzzle::Pyraminx { "axial pieces" } else { "centres" };
            return Err(Error::state(format!(
                "the {core} are not arranged as on a real {}",
                self.puzzle()
            )));
        }
        let (corners, edges) = (self.pieces(PieceKind::Corner)?, self.pieces(PieceKind::Edge)?);
        if self.puzzle() == Puzzle::Skewb {
            return self.check_skewb(&corners);
        }
        if !total_twist(&corners).is_multiple_of(3) {
            return Err(twisted_corner());
        }
        if !total_twist(&edges).is_multiple_of(2) {
            return Err(Error::state("an edge is flipped: no moves flip an odd number of edges"));
        }
        match self.puzzle() {
            Puzzle::Cube(size) if size % 2 == 1 && parity(&corners) != parity(&edges) => {
                Err(swapped("pieces"))
            }
            Puzzle::Cube(size) => self.check_centre_orbits(usize::from(size)),
            _ if parity(&corners) == Parity::Odd => Err(swapped("corners")),
            _ if parity(&edges) == Parity::Odd => Err(swapped("edges")),
            _ if !self.all_home(PieceKind::Tip) => {
                Err(Error::state("a tip is not on its own axial piece"))
            }
            _ => Ok(()),
        }
    }

    fn all_home(&self, kind: PieceKind) -> bool {
        self.pieces(kind)
            .is_ok_and(|pieces| pieces.iter().enumerate().all(|(at, piece)| piece.home == at))
    }

    /// Whether the pieces that cannot move relative to each other are all in place.
    fn core_is_home(&self) -> bool {
        match self.puzzle() {
            Puzzle::Cube(size) if size % 2 == 1 => self
                .faces()
                .zip(self.face_letters())
                .all(|(face, &letter)| face[face.len() / 2] == letter),
            Puzzle::Megaminx => self.all_home(PieceKind::Centre),
            Puzzle::Pyraminx => self.all_home(PieceKind::Axial),
            _ => true,
        }
    }

    /// A wing cannot be flipped in place, so its two colours, in order, name it within its orbit.
    fn check_wings(&self) -> Result<(), Error> {
        let mut seen = HashSet::new();
        let colours = |letters: &[u8], wing: &[usize]| {
            (self.orbit(wing[0]), letters[wing[0]], letters[wing[1]])
        };
        let wings = || self.piece_stickers(PieceKind::Wing);
        let real: HashSet<_> = wings().map(|wing| colours(&self.engine.solved, wing)).collect();
        for wing in wings() {
            let found = colours(&self.bytes, wing);
            if !real.contains(&found) {
                return Err(self.bad_piece(PieceKind::Wing, wing, "does not exist"));
            }
            if !seen.insert(found) {
                return Err(self.bad_piece(PieceKind::Wing, wing, "is flipped, or is there twice"));
            }
        }
        Ok(())
    }

    /// Names the positions of a cube that a sticker can reach: those that turning a face
    /// takes it to, on every face.
    fn orbit(&self, at: usize) -> (usize, usize) {
        let size = self.puzzle().size().unwrap_or(1);
        let (row, column, far) = (at / size % size, at % size, size - 1);
        (row, column)
            .min((column, far - row))
            .min((far - row, far - column))
            .min((far - column, row))
    }

    fn check_centre_orbits(&self, size: usize) -> Result<(), Error> {
        let mut orbits: HashMap<_, Vec<u8>> = HashMap::new();
        for centre in self.piece_stickers(PieceKind::Centre) {
            orbits.entry(self.orbit(centre[0])).or_default().push(self.bytes[centre[0]]);
        }
        for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
            if let Some(colours) = orbits.remove(&(row, column)) {
                let what =
                    format!("centres in the orbit of row {}, column {}", row + 1, column + 1);
                check_counts(self.face_letters(), colours.into_iter(), &what)?;
            }
        }
        Ok(())
    }

    /// A Skewb's twists are tied to where its corners are. Its corners have only 8,748
    /// positions, so walking through all of them is simpler than stating the law.
    fn check_skewb(&self, corners: &[Placed]) -> Result<(), Error> {
        if parity(&self.pieces(PieceKind::Centre)?) == Parity::Odd {
            return Err(swapped("centres"));
        }
        let without_centres = |mut stickers: Self| {
            stickers
                .piece_stickers(PieceKind::Centre)
                .for_each(|centre| stickers.bytes[centre[0]] = 0);
            stickers
        };
        let goal = without_centres(self.clone());
        let mut unexplored = vec![without_centres(Self::solved(Puzzle::Skewb))];
        let mut seen = HashSet::new();
        while let Some(state) = unexplored.pop() {
            for vertex in Vertex::ALL {
                let mut next = state.clone();
                next.execute(&[Move::new(Part::Vertex(vertex), 1)]);
                if next.bytes == goal.bytes {
                    return Ok(());
                }
                if seen.insert(next.bytes.clone()) {
                    unexplored.push(next);
                }
            }
        }
        let homes =
            |corners: &[Placed]| corners.iter().map(|corner| corner.home).collect::<Vec<_>>();
        let same_places = |bytes: Vec<u8>| {
            let reachable = Self { engine: self.engine, bytes }.pieces(PieceKind::Corner);
            reachable.is_ok_and(|reachable| homes(&reachable) == homes(corners))
        };
        Err(if seen.into_iter().any(same_places) { twisted_corner() } else { swapped("corners") })
    }
}

fn check_counts(
    letters: &[u8],
    colours: impl ExactSizeIterator<Item = u8> + Clone,
    what: &str,
) -> Result<(), Error> {
    let expected = colours.len() / letters.len();
    for &letter in letters {
        let found = colours.clone().filter(|&colour| colour == letter).count();
        if found != expected {
            let letter = char::from(letter);
            return Err(Error::state(format!(
                "wrong count of a colour: {letter} is on {found} {what}, not {expected}"
            )));
        }
    }
    Ok(())
}

fn total_twist(pieces: &[Placed]) -> usize {
    pieces.iter().map(|piece| piece.twist).sum()
}

fn parity(pieces: &[Placed]) -> Parity {
    Parity::of(pieces.iter().map(|piece| piece.home))
}

fn twisted_corner() -> Error {
    Error::state("a corner is twisted: no moves give the corners these twists")
}

fn swapped(pieces: &str) -> Error {
    Error::state(format!("wrong parity: two {pieces} are swapped, which no moves can do"))
}
