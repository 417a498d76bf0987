//! The state that an algorithm solves, as a picture should show it.

use std::cmp::Reverse;

use super::Stage;
use super::cases::{Case, CaseKind, Cases, Square1Cases, StickerCases, Undone};
use super::goal::Goal;
use super::model::{Arrangement, PuzzleModel};
use super::square1::Square1Goal;
use crate::model::{Error, Move, Sequence};
use crate::puzzles::PieceKind;
use crate::state::{Piece, Square1, Stickers};

/// A puzzle held as an algorithm begins, in the standard colours.
#[derive(Clone)]
pub struct Setting {
    /// `None` for a skip, and for a stage without cases.
    pub case: Option<Case>,
    pub shown: Shown,
}

#[derive(Clone)]
pub enum Shown {
    Stickers(Box<ShownStickers>),
    /// With the goal that says what matters.
    Square1(Square1, Square1Goal),
}

#[derive(Clone)]
pub struct ShownStickers {
    pub stickers: Stickers,
    /// For each position, whether the goal cares about the sticker there.
    pub matters: Vec<bool>,
    /// How many `y` turns take the FR slot to that of the case.
    pub slot: usize,
    /// The places of the wings that the stage must join to their edges.
    pub unpaired: Vec<&'static Piece>,
    /// The same state in the colours of the goal, whose slot is FR. `None` without cases.
    unspun: Option<Arrangement>,
}

impl Stage {
    /// The case of `algorithm`; or, for a stage without cases, its inverse. `None` for `solved` on a
    /// puzzle without stickers, to which everything matters.
    pub(crate) fn setting(&self, algorithm: &Sequence) -> Result<Option<Setting>, Error> {
        if let Ok(cases) = self.cases() {
            return Setting::of_case(cases, algorithm).map(Some);
        }
        let Some(goal) = self.goal() else { return Ok(None) };
        algorithm.check_fits(self.puzzle())?;
        let mut stickers = Stickers::solved(self.puzzle());
        stickers.execute(&algorithm.invert().moves);
        let marks = goal.marks(&stickers);
        let mut matters: Vec<_> =
            marks[..goal.classes().len()].iter().map(|&class| class != 0).collect();
        goal.pairs().iter().flatten().for_each(|&at| matters[usize::from(at)] = true);
        let shown =
            ShownStickers { stickers, matters, slot: 0, unpaired: Vec::new(), unspun: None };
        Ok(Some(Setting { case: None, shown: Shown::Stickers(Box::new(shown)) }))
    }

    /// What `later` needs first, to solve the very state that `shown` has: a U turn if one will
    /// do, else a rotation as well; on a Square-1, a pair. `None` if it solves another case.
    pub(crate) fn adjustment(&self, shown: &Setting, later: &Sequence) -> Option<Vec<Move>> {
        later.check_fits(self.puzzle()).ok()?;
        match (&self.cases().ok()?.kind, &shown.shown) {
            (CaseKind::Stickers(cases), Shown::Stickers(shown)) => {
                let (model, engine, state) = (cases.model, cases.model.engine, shown.unspun?);
                let effect = Arrangement::SOLVED.after(engine, &later.moves);
                let mut openings = model.free_holds(self.free()).into_iter().flat_map(|hold| {
                    let rotation = &engine.holds()[hold].moves[..];
                    model.top_moves.iter().map(move |turn| [rotation, turn.as_slice()].concat())
                });
                openings.find(|opening| {
                    let end = state.after(engine, opening).then(&effect);
                    model.rotations.iter().any(|rotation| {
                        model
                            .top_turns
                            .iter()
                            .any(|turn| cases.goal().holds(|at| end[rotation[turn[at]]]))
                    })
                })
            }
            (CaseKind::Square1(cases), &Shown::Square1(state, _)) => {
                pair_before(cases, state, later)
            }
            _ => None,
        }
    }
}

fn pair_before(cases: &Square1Cases, state: Square1, later: &Sequence) -> Option<Vec<Move>> {
    let solves = |&pair: &Move| {
        let end = state.after(&[pair]).and_then(|turned| turned.after(&later.moves));
        end.is_ok_and(|end| cases.number_of(&end) == Some(0))
    };
    Some(Square1::pairs_by_size().into_iter().find(solves)?.reduced().into_iter().collect())
}

impl Setting {
    fn of_case(cases: &Cases, algorithm: &Sequence) -> Result<Self, Error> {
        let state = cases.undone(algorithm)?;
        let shown = match (&cases.kind, &state) {
            (CaseKind::Stickers(cases), Undone::Stickers(state)) => {
                ShownStickers::of_case(cases, state).map(|shown| Shown::Stickers(Box::new(shown)))
            }
            (CaseKind::Square1(cases), Undone::Square1(state)) => {
                Some(Shown::Square1(*state, cases.goal))
            }
            _ => None,
        };
        let (solves, shown) = cases.recognise(&state).zip(shown).ok_or_else(|| {
            let (stage, breakage) = (cases.stage(), cases.breakage(&state));
            Error::unsupported(format!("this solves no case of {stage}: it {breakage}"))
        })?;
        Ok(Self { case: solves.case().cloned(), shown })
    }
}

impl ShownStickers {
    fn of_case(cases: &StickerCases, state: &Arrangement) -> Option<Self> {
        let (model, goal, alignment) = (cases.model, cases.goal(), cases.align(state)?);
        let recoloured = alignment.closing.then(alignment.recolouring).then(state);
        let (opening, held) = (alignment.opening, &model.recolourings[alignment.opening.hold]);
        let closed = cases.closings.iter().map(|closing| closing.then(&recoloured));
        let unspun = closed
            .filter_map(|state| Some((cases.pattern(&state, opening)?, state)))
            .min_by_key(|(pattern, state)| (disorder(model, goal, &state.then(held)), *pattern))
            .map_or(recoloured, |(_, state)| state);
        let mut matters: Vec<_> = model.positions().map(|at| goal.class(unspun[at]) != 0).collect();
        let mut unpaired = Vec::new();
        for pair in goal.pairs().iter().filter(|pair| !cases.start().pairs().contains(pair)) {
            let places = pair.map(|at| opening.undone[at]);
            places.iter().for_each(|&at| matters[usize::from(at)] = true);
            unpaired.push(model.pieces[model.piece_at(places[0])].1);
        }
        Some(Self {
            stickers: held.then(&unspun).stickers(model.engine),
            matters,
            slot: model.spins.iter().position(|&spin| spin == opening.hold).unwrap_or(0),
            unpaired,
            unspun: Some(unspun),
        })
    }
}

/// Least for the state with the most pieces in place, then the shortest longest cycle, then the
/// most corners in place. Only pieces that the goal solves count, since only they can be told apart.
fn disorder(model: &PuzzleModel, goal: &Goal, state: &Arrangement) -> impl Ord + use<> {
    let next =
        |&place: &usize| Some(model.piece_at(state[model.pieces[place].1.stickers[0] as u8]));
    let (mut placed, mut longest, mut corners) = (0, 0, 0);
    for (place, &(kind, piece)) in model.pieces.iter().enumerate() {
        let length =
            1 + std::iter::successors(next(&place), next).take_while(|&at| at != place).count();
        if goal.solves(piece) && model.twins >> place & 1 == 0 {
            placed += usize::from(length == 1);
            longest = longest.max(length);
            corners += usize::from(length == 1 && kind == PieceKind::Corner);
        }
    }
    (Reverse(placed), longest, Reverse(corners))
}
