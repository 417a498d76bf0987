//! A solver's buffers, letters and way of holding the cube, and the memos that follow from them.

use std::array;

use super::memo::{Memo, Target, Targets};
use super::speffz::{self, Kind, STICKERS};
use super::tracing::{Trace, trace};
use crate::model::{Colour, Error, Face, Puzzle, Sequence};
use crate::notation::excerpt;
use crate::state::{Hold, Model, State, Stickers};

/// How one solver memorises a 3x3x3 or 2x2x2.
///
/// ```
/// use cubenote::{Colour, MemoScheme, Notation, Puzzle, Sequence, State};
///
/// let mut cube = State::solved(Puzzle::cube(3)?);
/// cube.apply(&Sequence::parse("U", Notation::Sign)?)?;
/// assert_eq!(MemoScheme::new().memo(&cube)?.to_string(), "BA D\tBA D");
///
/// let scheme = MemoScheme::new().buffers("UBL,DF")?.held(Colour::Yellow, Colour::Green)?;
/// assert_eq!(scheme.memo(&cube)?.corners().to_string(), "GS OK G");
/// # Ok::<(), cubenote::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoScheme {
    /// For each [`Kind`], an index into its spots.
    pub(super) buffers: [usize; 2],
    pub(super) letters: [[char; STICKERS]; 2],
    top: Colour,
    front: Colour,
}

impl Default for MemoScheme {
    fn default() -> Self {
        Self::new()
    }
}

impl MemoScheme {
    /// Speffz letters and the buffers `UFR` and `UF`, with white on top and green in front.
    pub fn new() -> Self {
        // Both buffers have the letter C.
        let speffz = array::from_fn(|at| char::from(b'A' + at as u8));
        Self { buffers: [2, 2], letters: [speffz; 2], top: Colour::White, front: Colour::Green }
    }

    /// Takes a corner sticker, an edge sticker or both, as in `UFR,UF`. A sticker is named by its
    /// own face, and then the other faces of its piece.
    ///
    /// # Errors
    ///
    /// If a name is no sticker, or two are of one kind.
    pub fn buffers(mut self, stickers: &str) -> Result<Self, Error> {
        const EXAMPLE: &str =
            "name a corner sticker and an edge sticker by their faces, as in UFR,UF";
        let mut given = [None; 2];
        for name in stickers.split([',', ' ']).filter(|name| !name.is_empty()) {
            let (kind, spot) = speffz::named(name).ok_or_else(|| {
                Error::syntax(format!("`{}` is no sticker of a cube; {EXAMPLE}", excerpt(name)))
            })?;
            if let Some(earlier) = given[kind as usize].replace(name) {
                let kind = kind.pieces().name();
                return Err(Error::syntax(format!(
                    "{earlier} and {name} are both {kind}s; {EXAMPLE}"
                )));
            }
            self.buffers[kind as usize] = spot;
        }
        if given == [None; 2] {
            return Err(Error::syntax(format!("no buffer is named; {EXAMPLE}")));
        }
        Ok(self)
    }

    /// Takes 24 letters in the order of Speffz, or 48 with the corners' first. Spaces and commas
    /// between them are left out.
    ///
    /// # Errors
    ///
    /// For another number of letters, a letter that two corners or two edges share, or a sign
    /// that memos are written with.
    pub fn letters(mut self, letters: &str) -> Result<Self, Error> {
        let is_gap = |letter: char| letter.is_whitespace() || letter == ',';
        let letters: Vec<char> = letters.chars().filter(|&letter| !is_gap(letter)).collect();
        if let Some(sign) = letters.iter().find(|sign| sign.is_control() || "()-".contains(**sign))
        {
            let sign = excerpt(&sign.to_string());
            return Err(Error::syntax(format!("`{sign}` cannot be a letter of a memo")));
        }
        if ![STICKERS, 2 * STICKERS].contains(&letters.len()) {
            return Err(Error::syntax(format!(
                "a letter scheme has 24 letters, or 48 with the corners' first, and this has {}",
                letters.len()
            )));
        }
        for (kind, own) in Kind::BOTH.into_iter().zip(letters.chunks(STICKERS).cycle()) {
            for (at, letter) in own.iter().enumerate() {
                if let Some(earlier) = own[..at].iter().position(|other| other == letter) {
                    let [one, other] = [earlier, at].map(|at| &kind.spots()[at].name);
                    return Err(Error::syntax(format!(
                        "`{letter}` is given to both {one} and {other}"
                    )));
                }
            }
            self.letters[kind as usize].copy_from_slice(own);
        }
        Ok(self)
    }

    /// Sets the centres that the solver turns to the top and the front before memorising.
    ///
    /// # Errors
    ///
    /// If the colours are equal or opposite.
    pub fn held(self, top: Colour, front: Colour) -> Result<Self, Error> {
        Colour::held(top, front)?;
        Ok(Self { top, front, ..self })
    }

    /// The memo of a scrambled cube. A 2x2x2 has no centres to go by, and is taken as it is.
    ///
    /// # Errors
    ///
    /// If it is no 3x3x3 or 2x2x2.
    pub fn memo(&self, state: &State) -> Result<Memo, Error> {
        Self::require_small_cube(state.puzzle())?;
        let Model::Stickers(cube) = state.model() else { unreachable!("a cube has stickers") };
        let mut cube = cube.clone();
        if let Some(hold) =
            hold_with(&cube, [self.top.face(), self.front.face()].map(|face| face as usize))
        {
            cube.hold_upright();
            cube.execute(&hold.moves);
        }
        self.as_held(cube)
    }

    /// The memo that `algorithm` solves, as the cube is held when it begins. The colours make no
    /// difference to that.
    ///
    /// # Errors
    ///
    /// If it is not for a 3x3x3 or 2x2x2, or [needs a size](crate#cubes-of-open-size).
    pub fn solved_by(&self, algorithm: &Sequence) -> Result<Memo, Error> {
        let puzzle = algorithm.sized_puzzle()?;
        Self::require_small_cube(puzzle)?;
        let mut cube = Stickers::solved(puzzle);
        cube.execute(&algorithm.invert().moves);
        self.as_held(cube)
    }

    pub(crate) fn require_small_cube(puzzle: Puzzle) -> Result<(), Error> {
        if matches!(puzzle, Puzzle::Cube(2 | 3)) {
            return Ok(());
        }
        Err(Error::unsupported(format!("a memo is for a 3x3x3 or 2x2x2, not for a {puzzle}")))
    }

    /// Traces relative to the centres, wherever they are.
    fn as_held(&self, mut cube: Stickers) -> Result<Memo, Error> {
        let centre = |face: Face| {
            let stickers = cube.faces().nth(face as usize).unwrap_or_default();
            cube.engine().face_of(stickers[stickers.len() / 2])
        };
        if let Some(hold) = hold_with(&cube, [Face::U, Face::F].map(centre)) {
            cube = cube.repainted(hold);
        }
        let targets = |kind: Kind| {
            let pieces = cube.pieces(kind.pieces())?;
            let Trace { targets, twisted } = trace(kind, pieces, self.buffers[kind as usize]);
            let named =
                |spots: Vec<usize>| spots.into_iter().map(|at| self.target(kind, at)).collect();
            Ok::<_, Error>(Targets { targets: named(targets), twisted: named(twisted) })
        };
        let edges = has_centres(&cube).then(|| targets(Kind::Edge)).transpose()?;
        Ok(Memo { corners: targets(Kind::Corner)?, edges })
    }

    pub(super) fn target(&self, kind: Kind, spot: usize) -> Target {
        Target { letter: self.letters[kind as usize][spot], sticker: &kind.spots()[spot].name }
    }
}

fn has_centres(cube: &Stickers) -> bool {
    cube.puzzle() == Puzzle::Cube(3)
}

/// The hold that brings these faces to the top and the front, if the cube has centres.
fn hold_with(cube: &Stickers, faces: [usize; 2]) -> Option<&'static Hold> {
    let brings_them = |hold: &&Hold| [Face::U, Face::F].map(|to| hold.faces[to as usize]) == faces;
    cube.engine().holds().iter().find(brings_them).filter(|_| has_centres(cube))
}
