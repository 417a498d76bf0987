//! The steps of a Fewest Moves solve, about any axis and on either side.

use std::fmt;
use std::sync::OnceLock;

use super::cube::{Cube, inverted, unrotated};
use super::sides::{Found, INVERSE, NORMAL, SideSearch, View};
use super::{PUZZLE, check_puzzle};
use crate::model::{Attempt, Axis, Error, Face, Move, Part, Puzzle, Sequence};
use crate::notation::{Notation, Writer};
use crate::search::{SearchOptions, Seen, StickerSearcher, Supervisor, turns};
use crate::stage::Stage;
use crate::state::{Engine, Hold, State};
use crate::transform;

const TASK: &str = "axes and sides are";

/// The axis of a step. An EO's is that of the quarter turns which flip edges, and a DR's that of
/// the quarter turns which keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepAxis {
    /// The best of the three.
    Any,
    /// Through U and D.
    Ud,
    /// Through F and B.
    Fb,
    /// Through R and L.
    Rl,
}

/// Where the moves of a step are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// On the scramble.
    Normal,
    /// On its inverse.
    Inverse,
    /// On whichever needs fewer.
    Both,
    /// Some on each.
    Mixed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Eo,
    Dr,
    Htr,
    Solved,
}

/// A [`Searcher`](crate::Searcher) for `eo`, `dr`, `htr` or `solved` on a 3x3x3, about any axis and
/// on either side. Keep it for the next state. Threads can share it.
///
/// ```
/// use cubenote::{Notation, Puzzle, SearchOptions, Sequence, Side, Stage, State};
/// use cubenote::{StepAxis, StepSearcher};
///
/// let mut state = State::solved(Puzzle::cube(3)?);
/// state.apply(&Sequence::parse("F R U", Notation::Sign)?)?;
/// let eo = Stage::parse("eo", state.puzzle())?;
/// let searcher = StepSearcher::new(&eo, Some(StepAxis::Fb), Side::Both, SearchOptions::new())?;
/// let solutions = searcher.solve(&state)?;
/// assert_eq!(solutions[0].write(Notation::Sign)?, "^(F)");
/// # Ok::<(), cubenote::Error>(())
/// ```
pub struct StepSearcher {
    stage: Stage,
    step: Step,
    axis: Option<StepAxis>,
    side: Side,
    options: SearchOptions,
    /// The first that suits a state is used. But with moves that were given, all are.
    sets: Vec<MoveSet>,
}

/// A search in one set of moves, which serves some ways to hold the cube.
struct MoveSet {
    holds: Vec<&'static Hold>,
    /// What the state must have in such a hold, since the moves keep it.
    keeps: Option<Stage>,
    moves: Option<Vec<Move>>,
    searcher: OnceLock<Result<StickerSearcher, Error>>,
}

impl MoveSet {
    fn new(holds: Vec<&'static Hold>, keeps: Option<Stage>, moves: Option<Vec<Move>>) -> Self {
        Self { holds, keeps, moves, searcher: OnceLock::new() }
    }

    fn views(&self, cube: &Cube) -> Vec<View> {
        let goal = self.keeps.as_ref().and_then(Stage::goal);
        let view = |hold: &&'static Hold| {
            let cube = cube.seen_after(&Cube::of_moves(&hold.moves));
            let is_kept = goal.is_none_or(|goal| goal.is_met_as_held(&cube.stickers()));
            is_kept.then_some(View { rotation: &hold.moves, cube })
        };
        self.holds.iter().filter_map(view).collect()
    }
}

impl StepSearcher {
    /// With no `axis`, the stage lies as it does for a [`Searcher`](crate::Searcher). With one,
    /// and no moves in the options, the search keeps what the state has: `dr` an EO on another axis,
    /// and `htr` and `solved` a DR. Solutions that differ only in the direction of a side's last
    /// turn then count once.
    ///
    /// # Errors
    ///
    /// For another stage or puzzle, or with colours for the bottom. If U turns are free beside an
    /// axis or [`Side::Mixed`], or that side has other moves than face turns.
    pub fn new(
        stage: &Stage,
        axis: Option<StepAxis>,
        side: Side,
        options: SearchOptions,
    ) -> Result<Self, Error> {
        Self::check_puzzle(stage.puzzle())?;
        let step = match stage.name() {
            "eo" => Step::Eo,
            "dr" => Step::Dr,
            "htr" => Step::Htr,
            "solved" => Step::Solved,
            name => return refuse(&format!("for eo, dr, htr and solved, not for {name}")),
        };
        let given = options.moves.as_ref().map(|moves| turns::on(PUZZLE, moves)).transpose()?;
        let is_face_turn = |turn: &Move| matches!(turn.part, Part::Layers { last: 1, .. });
        if !options.is_as_held() {
            return refuse("for the cube as it is held");
        } else if options.frees_auf && (axis.is_some() || side == Side::Mixed) {
            return Err(Error::unsupported("no U turn is free about an axis, or on mixed sides"));
        } else if side == Side::Mixed && !given.unwrap_or_default().iter().all(is_face_turn) {
            return Err(Error::unsupported("a search on mixed sides takes only face turns"));
        }
        let sets = move_sets(step, axis, given);
        let memory = options.memory / sets.len() as u64;
        // Every split of a whole solution between the sides is that same solution.
        let side = if step == Step::Solved && side != Side::Inverse { Side::Normal } else { side };
        Ok(Self { stage: stage.clone(), step, axis, side, options: options.memory(memory), sets })
    }

    pub(crate) fn check_puzzle(puzzle: Puzzle) -> Result<(), Error> {
        check_puzzle(puzzle, TASK)
    }

    /// The stage whose goal it reaches.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The solutions that the options ask for, shortest first, on this thread.
    ///
    /// # Errors
    ///
    /// As for [`Searcher::solve`](crate::Searcher::solve).
    pub fn solve(&self, state: &State) -> Result<Vec<StepSolution>, Error> {
        self.solve_with(state, &())
    }

    pub(crate) fn solve_with(
        &self,
        state: &State,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<StepSolution>, Error> {
        let held = Cube::of_state(state, TASK)?;
        let mut searches = Vec::new();
        for (set, views) in self.views(&held) {
            let searcher = set.searcher.get_or_init(|| {
                let mut options = self.options.clone();
                options.moves = set.moves.clone().map(|moves| Sequence::new(PUZZLE, moves));
                StickerSearcher::new(&self.stage, options)
            });
            searches.push((searcher.as_ref().map_err(Error::clone)?, views));
        }
        let (slack, longest) = (self.options.slack, self.options.longest);
        let mut search = SideSearch { supervisor, slack, longest, found: Vec::new() };
        let sides: &[usize] = match self.side {
            Side::Normal => &[NORMAL],
            Side::Inverse => &[INVERSE],
            Side::Both | Side::Mixed => &[NORMAL, INVERSE],
        };
        for (searcher, views) in &searches {
            search.on_one_side(searcher, views, sides)?;
        }
        for (searcher, views) in searches.iter().filter(|_| self.side == Side::Mixed) {
            search.on_both_sides(searcher, views)?;
        }
        let mut seen = Seen::default();
        let solutions = search.finish().into_iter().map(|found| self.solution(&held, found));
        Ok(solutions.filter(|solution| seen.is_new(self.identity(solution))).collect())
    }

    /// Whether there is nothing to search, since `htr` needs a DR that the state lacks.
    pub(crate) fn lacks_start(&self, state: &State) -> bool {
        Cube::of_state(state, TASK).is_ok_and(|held| self.views(&held).is_empty())
    }

    /// The sets of moves to search in, each with the views that it suits.
    fn views(&self, held: &Cube) -> Vec<(&MoveSet, Vec<View>)> {
        // The centres, wherever they are, say which colour is which face.
        let cube = Cube::of_moves(held.way_upright()).then(held);
        let all = self.sets.iter().map(|set| (set, set.views(&cube)));
        let count = if self.options.moves.is_some() { usize::MAX } else { 1 };
        all.filter(|(_, views)| !views.is_empty()).take(count).collect()
    }

    fn solution(&self, held: &Cube, Found { rotation, sides, length }: Found) -> StepSolution {
        // Inverse moves come before the scramble, and so before any rotation in it.
        let inverse =
            unrotated(&inverted(held.way_upright()), &unrotated(rotation, &sides[INVERSE]));
        let mut attempt = Attempt::new(PUZZLE, unrotated(rotation, &sides[NORMAL]), inverse);
        if self.step == Step::Solved && !attempt.inverse.is_empty() {
            // A whole solution must also work with its inverse moves made last.
            let end = Cube::of_moves(&attempt.premoves().moves).then(held);
            attempt.inverse.moves.extend(end.inverse().way_upright());
        }
        if !rotation.is_empty() {
            transform::normalize(&mut attempt.normal);
            transform::normalize(&mut attempt.inverse);
        }
        StepSolution { attempt: attempt.reduced(), length }
    }

    /// What two solutions share if they count as one.
    fn identity(&self, solution: &StepSolution) -> [Vec<Move>; 2] {
        [&solution.attempt.normal, &solution.attempt.inverse].map(|side| {
            let mut moves = side.moves.clone();
            // Of two turns about one axis, either may be the last.
            let last = moves.last().map(|turn| turn.part.axis()).filter(|_| self.axis.is_some());
            let ending = moves.iter_mut().rev().take_while(|turn| Some(turn.part.axis()) == last);
            ending.for_each(|turn| turn.amount = turn.amount.abs());
            moves
        })
    }
}

fn refuse<T>(reason: &str) -> Result<T, Error> {
    Err(Error::unsupported(format!("{TASK} {reason}")))
}

fn move_sets(step: Step, axis: Option<StepAxis>, given: Option<&[Move]>) -> Vec<MoveSet> {
    let stage = |name| Stage::parse(name, PUZZLE).expect("a 3x3x3 has this stage");
    let axis_at = |hold: &Hold, place: Face| Face::ALL[hold.faces[place as usize]].axis();
    let all = Engine::of(PUZZLE).holds();
    let own = if step == Step::Eo { Face::F } else { Face::U };
    let axes: &[Axis] = match axis {
        None => &[own.axis()],
        Some(StepAxis::Any) => &[Axis::Z, Axis::X, Axis::Y],
        Some(StepAxis::Ud) => &[Axis::Y],
        Some(StepAxis::Fb) => &[Axis::Z],
        Some(StepAxis::Rl) => &[Axis::X],
    };
    let on_each_axis: Vec<&Hold> =
        axes.iter().filter_map(|&axis| all.iter().find(|it| axis_at(it, own) == axis)).collect();
    // `htr` and `solved` are the same about every axis.
    let holds =
        if matches!(step, Step::Eo | Step::Dr) { on_each_axis.clone() } else { vec![&all[0]] };
    if let Some(given) = given {
        let set = |hold: &'static Hold| {
            MoveSet::new(vec![hold], None, Some(unrotated(&inverted(&hold.moves), given)))
        };
        return holds.into_iter().map(set).collect();
    }
    let free = MoveSet::new(holds, None, None);
    let with_half_turns = |about: &[Axis]| {
        let turn = |face: Face| Move::face(face, 1 + i32::from(about.contains(&face.axis())));
        Some(Face::ALL.map(turn).to_vec())
    };
    let in_dr = MoveSet::new(on_each_axis, Some(stage("dr")), with_half_turns(&[Axis::X, Axis::Z]));
    match step {
        Step::Htr => vec![in_dr],
        Step::Solved if axis.is_some() => vec![in_dr, free],
        Step::Dr if axis.is_some() => {
            let pairs = axes.iter().flat_map(|&dr| Axis::ALL.map(|eo| (dr, eo)));
            let holds = pairs.filter_map(|pair| {
                all.iter().find(|it| (axis_at(it, Face::U), axis_at(it, Face::F)) == pair)
            });
            let moves = with_half_turns(&[Axis::Z]);
            vec![MoveSet::new(holds.collect(), Some(stage("eo")), moves), free]
        }
        Step::Eo | Step::Dr | Step::Solved => vec![free],
    }
}

impl fmt::Debug for StepSearcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StepSearcher")
            .field("stage", &self.stage)
            .field("axis", &self.axis)
            .field("side", &self.side)
            .finish_non_exhaustive()
    }
}

/// The moves of a step, on the scramble and on its inverse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepSolution {
    pub(crate) attempt: Attempt,
    length: usize,
}

impl StepSolution {
    /// The moves on the scramble.
    pub fn normal(&self) -> &Sequence {
        &self.attempt.normal
    }

    /// The moves on the inverse scramble. Inverted, they are made before the scramble.
    pub fn inverse(&self) -> &Sequence {
        &self.attempt.inverse
    }

    /// How many moves count, on both sides.
    pub fn length(&self) -> usize {
        self.length
    }

    /// As in `R U ^(F D)`, with the inverse moves in `^( )`.
    ///
    /// # Errors
    ///
    /// If the notation cannot spell one of the moves.
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        Writer::Common(notation).attempt(&self.attempt, false)
    }
}
