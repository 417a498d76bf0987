//! Checking a solution with a free U turn before and after.

use super::model::top_turns;
use super::table::Free;
use super::{Goal, Square1Goal, Stage};
use crate::model::{Error, Move, Part, Sequence};
use crate::puzzles::{Law, PieceKind};
use crate::state::{self, Engine, Hold, Model, Square1, State, Stickers};

/// The turns of the top layer that a solution needs: its "adjustments of the U face".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Auf {
    before: Sequence,
    after: Sequence,
}

impl Auf {
    /// The U turn before the solution, or no move.
    pub fn before(&self) -> &Sequence {
        &self.before
    }

    /// The turn after it, or no move. It is a turn of the layer that began on top, written as a
    /// U turn even if the solution leaves that layer elsewhere.
    pub fn after(&self) -> &Sequence {
        &self.after
    }
}

impl Stage {
    /// The fewest U turns, one before and one after, with which `solution` takes `scrambled` to
    /// the goal; `None` if none do. On a tie it prefers no turn before, then `U`, `U'` and `U2`.
    ///
    /// For a named stage of a Skewb, a rotation before takes their place. For one of a Square-1, any
    /// pair before and a pair of multiples of 3 after do.
    ///
    /// # Errors
    ///
    /// If the three are not for one puzzle, or the stage is `solved` on a Square-1 or Clock, which
    /// have no U turn.
    ///
    /// ```
    /// use cubenote::{Notation, Puzzle, Sequence, Stage, State};
    ///
    /// let mut cube = State::solved(Puzzle::cube(3)?);
    /// cube.apply(&Sequence::parse("R U2 R' U' R U' R' U2", Notation::Sign)?)?;
    /// let sune = Sequence::parse("R U R' U R U2 R'", Notation::Sign)?;
    /// let auf = Stage::solved(cube.puzzle()).verify_up_to_auf(&cube, &sune)?.unwrap();
    /// assert_eq!(auf.before().write(Notation::Sign)?, "U2");
    /// assert_eq!(auf.after().write(Notation::Sign)?, "()");
    /// # Ok::<(), cubenote::Error>(())
    /// ```
    pub fn verify_up_to_auf(
        &self,
        scrambled: &State,
        solution: &Sequence,
    ) -> Result<Option<Auf>, Error> {
        let puzzle = self.puzzle();
        if scrambled.puzzle() != puzzle {
            let other = scrambled.puzzle();
            return Err(Error::unsupported(format!("the stage is for a {puzzle}, not a {other}")));
        }
        let auf = |before: &[Move], after: &[Move]| Auf {
            before: Sequence::new(puzzle, before.to_vec()),
            after: Sequence::new(puzzle, after.to_vec()),
        };
        if let (Some(goal), Model::Square1(start)) = (self.square1_goal(), scrambled.model()) {
            solution.check_fits(puzzle)?;
            let pairs = free_pairs(goal, *start, &solution.moves);
            return Ok(pairs.map(|[before, after]| auf(before.as_slice(), after.as_slice())));
        }
        let (Some(goal), Model::Stickers(start)) = (self.goal(), scrambled.model()) else {
            return Err(state::no_top_turn(puzzle));
        };
        solution.check_fits(puzzle)?;
        if let Some(holds) = self.free_holds() {
            let execute = start.executor(&solution.moves);
            let fits = |before: &&[Move]| {
                let mut end = start.clone();
                end.execute(before);
                execute(&mut end);
                goal.is_met(&end)
            };
            let mut rotations =
                holds.into_iter().map(|hold| &goal.engine().holds()[hold].moves[..]);
            return Ok(rotations.find(fits).map(|before| auf(before, &[])));
        }
        let (turns, back) = (top_turns(goal.engine()), way_back(goal, &solution.moves));
        let mut fitting = Vec::new();
        for before in turns.clone() {
            let mut end = start.clone();
            [before.as_slice(), &solution.moves, back].iter().for_each(|moves| end.execute(moves));
            let fits = |after: &Option<Move>| {
                let mut end = end.clone();
                end.execute(after.as_slice());
                goal.is_met(&end)
            };
            fitting.extend(turns.clone().find(fits).map(|after| [before, after]));
        }
        let best = fitting.into_iter().min_by_key(|turns| turns.iter().flatten().count());
        Ok(best.map(|[before, after]| auf(before.as_slice(), after.as_slice())))
    }

    /// Leaves out the moves that this stage frees beyond the usual ones, which are left out already.
    pub(crate) fn without_own_free_moves<'a>(&self, moves: &'a [Move]) -> &'a [Move] {
        if self.free() != Free::Hold {
            return moves;
        }
        let moves = &moves[moves.iter().take_while(|turn| turn.part.is_rotation()).count()..];
        // Outer turns do nothing to a goal that asks only for centres and paired edges.
        let only_pairs = self.goal().is_some_and(|goal| !goal.pairs().is_empty());
        let is_free = |turn: &&Move| {
            only_pairs
                && (turn.part.is_rotation() || matches!(turn.part, Part::Layers { last: 1, .. }))
        };
        &moves[..moves.len() - moves.iter().rev().take_while(is_free).count()]
    }
}

/// The fewest and smallest pairs before and after `moves` with which they reach `goal`.
fn free_pairs(goal: Square1Goal, start: Square1, moves: &[Move]) -> Option<[Option<Move>; 2]> {
    let pairs = Square1::pairs_by_size();
    let is_quarters =
        |pair: &&Move| pair.twelfths().is_some_and(|(top, bottom)| top % 3 == 0 && bottom % 3 == 0);
    let fitting = pairs.iter().filter_map(|&before| {
        let end = start.after(&[before]).ok()?.after(moves).ok()?;
        let fits = |&&after: &&Move| end.after(&[after]).is_ok_and(|end| goal.is_met(&end));
        Some([before.reduced(), pairs.iter().filter(is_quarters).find(fits)?.reduced()])
    });
    fitting.min_by_key(|pairs| pairs.iter().flatten().count())
}

/// The rotations that, after `moves`, bring the layer that began on top back there.
fn way_back(goal: &Goal, moves: &[Move]) -> &'static [Move] {
    let engine = goal.engine();
    let upright = |moves: &[Move]| {
        let mut stickers = Stickers::solved(engine.puzzle);
        stickers.execute(moves);
        stickers.way_upright()
    };
    let has_core = engine.definition.laws.iter().any(|law| matches!(law, Law::Core(_)));
    // Roux may leave the centres off, and then they do not show where the top layer is.
    let mut centres = engine.definition.geometry.stickers.iter().zip(goal.classes());
    let hold = if has_core
        && centres.all(|(sticker, &class)| sticker.kind != PieceKind::Centre || class != 0)
    {
        upright(moves)
    } else {
        by_corners(engine, moves).or_else(|| {
            let is_whole = |turn: &Move| has_core || turn.part.cuts(engine.puzzle) == 0;
            upright(&moves.iter().copied().filter(is_whole).collect::<Vec<_>>())
        })
    };
    hold.map_or(&[], |hold| &hold.moves)
}

/// The hold in which the corners of the top layer are on top again, if they are still a layer.
fn by_corners(engine: &'static Engine, moves: &[Move]) -> Option<&'static Hold> {
    let turned = engine.sources(&[Move::new(engine.definition.top, 1)]);
    let stickers = engine.definition.geometry.stickers.iter().enumerate();
    let on_top: Vec<u8> = stickers
        .map(|(at, sticker)| {
            (sticker.kind == PieceKind::Corner && turned[at] as usize != at).into()
        })
        .collect();
    let mut marks = Stickers::from_letters(engine.puzzle, &on_top);
    marks.execute(moves);
    engine.holds().iter().filter(|_| on_top.contains(&1)).find(|hold| {
        let mut held = marks.clone();
        held.execute(&hold.moves);
        held.letters() == on_top
    })
}
