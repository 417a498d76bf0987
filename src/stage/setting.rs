//! The state that an algorithm solves, as a picture should show it.

use std::cmp::Reverse;

use super::Stage;
use super::model::{self, PuzzleModel, Arrangement};
use super::cases::{Case, Cases};
use super::goal::Goal;
use crate::model::{Error, Move, Sequence};
use crate::puzzles::PieceKind;
use crate::state::Stickers;

/// A puzzle held as an algorithm begins, in the standard colours.
#[derive(Clone)]
pub struct Setting {
    pub stickers: Stickers,
    /// For each position, whether the goal cares about the sticker there.
    pub matters: Vec<bool>,
    /// `None` for a skip, and for a stage without cases.
    pub case: Option<Case>,
    /// How many `y` turns take the FR slot to that of the case.
    pub slot: usize,
    /// The same state in the colours of the goal, whose slot is FR. `None` without cases.
    unspun: Option<Arrangement>,
}

impl Stage {
    /// The case of `algorithm`; or, for a stage without cases, its inverse.
    pub(crate) fn setting(&self, algorithm: &Sequence) -> Result<Setting, Error> {
        let puzzle = self.puzzle();
        let goal = self
            .goal()
            .ok_or_else(|| Error::unsupported(format!("a {puzzle} has no stages to show")))?;
        if let Ok(cases) = self.cases() {
            return Setting::of_case(cases, algorithm);
        }
        algorithm.check_fits(puzzle)?;
        let mut stickers = Stickers::solved(puzzle);
        stickers.execute(&algorithm.invert().moves);
        let marks = goal.marks(&stickers);
        let matters = marks[..goal.classes().len()].iter().map(|&class| class != 0).collect();
        Ok(Setting { stickers, matters, case: None, slot: 0, unspun: None })
    }

    /// What `later` needs first, to solve the very state that `shown` has: a U turn if one will
    /// do, else a `y` turn as well. `None` if it solves another case.
    pub(crate) fn adjustment(&self, shown: &Setting, later: &Sequence) -> Option<Vec<Move>> {
        let (cases, state) = (self.cases().ok()?, shown.unspun?);
        let (model, engine) = (cases.model, cases.model.engine);
        later.check_fits(engine.puzzle).ok()?;
        let effect = Arrangement::SOLVED.after(engine, &later.moves);
        let mut openings = model.spins.iter().flat_map(|&spin| {
            model::top_turns(engine)
                .map(move |turn| [&engine.holds()[spin].moves[..], turn.as_slice()].concat())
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
}

impl Setting {
    fn of_case(cases: &Cases, algorithm: &Sequence) -> Result<Self, Error> {
        let (model, goal, state) = (cases.model, cases.goal(), cases.undone(algorithm)?);
        let alignment = cases.align(&state).ok_or_else(|| {
            let (stage, breakage) = (cases.stage(), cases.breakage(&state));
            Error::unsupported(format!("this solves no case of {stage}: it {breakage}"))
        })?;
        let recoloured = alignment.closing.then(alignment.recolouring).then(&state);
        let spin = model.spins[alignment.opening.spin];
        let unspun = (cases.closings.iter().map(|closing| closing.then(&recoloured)))
            .min_by_key(|state| {
                let disorder = disorder(model, goal, &state.then(&model.recolourings[spin]));
                (disorder, cases.pattern(state, alignment.opening))
            })
            .unwrap_or(recoloured);
        Ok(Self {
            stickers: model.recolourings[spin].then(&unspun).stickers(model.engine),
            matters: model.positions().map(|at| goal.class(unspun[at]) != 0).collect(),
            case: cases.recognise(&state).and_then(|solves| solves.case().cloned()),
            slot: alignment.opening.spin,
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
        if goal.solves(piece) {
            placed += usize::from(length == 1);
            longest = longest.max(length);
            corners += usize::from(length == 1 && kind == PieceKind::Corner);
        }
    }
    (Reverse(placed), longest, Reverse(corners))
}
