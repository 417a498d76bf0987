//! Counting moves.

mod auf;
mod effort;

use std::fmt;
use std::str::FromStr;

pub use auf::{adjustments, without_auf};

use crate::model::{Axis, Error, Face, Move, Orientation, Part, Puzzle, Sequence};

/// The moves that count: all, or those [`without_auf`].
#[inline]
pub fn counted(sequence: &Sequence, frees_auf: bool) -> Result<&[Move], Error> {
    if frees_auf { without_auf(&sequence.moves, sequence.puzzle) } else { Ok(&sequence.moves) }
}

/// A way to count moves. Moves count as written: nothing cancels.
///
/// | move, with amount k | `Htm` | `Qtm` | `Stm` | `Qstm` | `Etm` |
/// |---|---|---|---|---|---|
/// | face, outer block, or another puzzle's turn | 1 | k | 1 | k | 1 |
/// | inner or middle layers | 2 | 2k | 1 | k | 1 |
/// | rotation | 0 | 0 | 0 | 0 | 1 |
/// | Square-1 pair or slice | 1 | 1 | 1 | 1 | 1 |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Half turn metric, which the Regulations now call the outer block turn metric.
    Htm,
    /// Quarter turn metric.
    Qtm,
    /// Slice turn metric.
    Stm,
    /// Quarter slice turn metric.
    Qstm,
    /// Execution turn metric.
    Etm,
    /// Axial turn metric, for cubes: runs of turns on one axis, once rotations are removed.
    Atm,
    /// For Square-1: the slices.
    Twist,
    /// For cubes: how hard the moves are to execute with two hands, about 10 for an easy turn.
    /// It follows the wrists and fingers, and its values may change between releases.
    Effort,
}

impl Metric {
    pub(crate) const ALL: [Self; 8] = [
        Self::Htm,
        Self::Qtm,
        Self::Stm,
        Self::Qstm,
        Self::Etm,
        Self::Atm,
        Self::Twist,
        Self::Effort,
    ];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Htm => "htm",
            Self::Qtm => "qtm",
            Self::Stm => "stm",
            Self::Qstm => "qstm",
            Self::Etm => "etm",
            Self::Atm => "atm",
            Self::Twist => "twist",
            Self::Effort => "effort",
        }
    }

    pub(crate) fn count(self, moves: &[Move], puzzle: Puzzle) -> Result<u64, Error> {
        Ok(match self {
            Self::Htm => htm(moves, puzzle),
            Self::Qtm => sum(moves, puzzle, |cuts, steps| cuts * steps),
            Self::Stm => sum(moves, puzzle, |cuts, steps| u64::from(cuts * steps > 0)),
            Self::Qstm => sum(moves, puzzle, |cuts, steps| cuts.min(1) * steps),
            Self::Etm => sum(moves, puzzle, |_, steps| steps.min(1)),
            Self::Atm if puzzle.is_cube() => axial_runs(moves, puzzle),
            Self::Effort if puzzle.is_cube() => effort::effort(moves, puzzle),
            Self::Twist if puzzle == Puzzle::Square1 || moves.is_empty() => {
                moves.iter().filter(|turn| turn.part == Part::Slice).count() as u64
            }
            Self::Atm | Self::Twist | Self::Effort => {
                let fits = if self == Self::Twist { "Square-1" } else { "cubes" };
                return Err(Error::unsupported(format!(
                    "{self} is for {fits}, not for a {puzzle}"
                ))
                .with_hint("htm, qtm, stm, qstm and etm count the moves of every puzzle"));
            }
        })
    }
}

/// What a cube's move turns, however it is spelt: on a 3x3x3, `2R` is a slice and `3Rw` the cube.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turned {
    Face(Face),
    /// A face, and some of the layers behind it.
    Wide(Face),
    /// Inner layers, which turn as `M`, `E` or `S` does.
    Slice(Axis),
    Cube(Axis),
}

impl Turned {
    /// With its amount.
    fn by(Move { part, amount }: Move, puzzle: Puzzle) -> (Self, i32) {
        let outer = |face, depth| if depth == 1 { Self::Face(face) } else { Self::Wide(face) };
        match part {
            Part::Layers { face, last: 1, .. } => (Self::Face(face), amount),
            Part::Layers { face, first, last } => {
                let (axis, along) = (face.axis(), amount * face.direction());
                match (first == 1, puzzle.layers() == Some(last)) {
                    (true, true) => (Self::Cube(axis), along),
                    (true, false) => (Self::Wide(face), amount),
                    (false, true) => (outer(face.opposite(), last - first + 1), -amount),
                    (false, false) => (Self::Slice(axis), along * axis.middle_face().direction()),
                }
            }
            Part::Middle(axis) | Part::AllInner(axis) => (Self::Slice(axis), amount),
            Part::Rotation(axis) => (Self::Cube(axis), amount),
            _ => unreachable!("a cube has only layers and rotations"),
        }
    }
}

pub fn htm(moves: &[Move], puzzle: Puzzle) -> u64 {
    // Most sequences are all face turns, which are cheaper to recognise than to weigh.
    // Layers that end at the first also begin there.
    let is_face_turn =
        |turn: &Move| matches!(turn.part, Part::Layers { last: 1, .. }) && turn.amount != 0;
    let fours = moves.as_chunks::<4>().0.iter().take_while(|four| four.iter().all(is_face_turn));
    let plain = 4 * fours.count();
    let plain = plain + moves[plain..].iter().take_while(|turn| is_face_turn(turn)).count();
    plain as u64 + sum(&moves[plain..], puzzle, |cuts, steps| cuts * steps.min(1))
}

fn sum(moves: &[Move], puzzle: Puzzle, cost: impl Fn(u64, u64) -> u64) -> u64 {
    moves
        .iter()
        .map(|turn| cost(turn.part.cuts(puzzle).into(), turn.amount.unsigned_abs().into()))
        .sum()
}

fn axial_runs(moves: &[Move], puzzle: Puzzle) -> u64 {
    let mut held = Orientation::UPRIGHT;
    let (mut runs, mut previous) = (0, None);
    for turn in moves.iter().filter(|turn| turn.amount != 0) {
        if let Some((axis, amount)) = turn.as_rotation(puzzle) {
            held = held.rotated(axis, amount);
        } else {
            let axis = turn.part.axis().map(|axis| held.face_at(axis.face()).axis());
            runs += u64::from(std::mem::replace(&mut previous, axis) != axis);
        }
    }
    runs
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let name = if name.eq_ignore_ascii_case("obtm") { "htm" } else { name };
        let found = Self::ALL.into_iter().find(|metric| metric.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Error::unsupported("unknown metric; use htm, qtm, stm, qstm, etm, atm, twist or effort")
        })
    }
}
