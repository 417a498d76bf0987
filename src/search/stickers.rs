//! From a stage and a state to positions to start from, and targets.

use super::deepening::{Deepening, Query};
use super::iteration::Path;
use super::keys::Seen;
use super::options::{Bottom, SearchOptions};
use super::patterns;
use super::searcher::Solution;
use super::supervisor::Supervisor;
use super::tracker::Placement;
use super::turns::{self, TurnSet};
use crate::model::{Error, Move};
use crate::stage::{Goal, Stage};
use crate::state::{Hold, Stickers};
use crate::transform;

/// Finds shortest solutions for a goal that is a class for each sticker.
pub struct StickerSearcher {
    stage: Stage,
    goal: Goal,
    options: SearchOptions,
    pub(super) deepening: Deepening,
    /// The ways to hold the puzzle that are tried.
    holds: Vec<usize>,
    /// The turns that are free before and after, beginning with none.
    free_turns: Vec<Option<Move>>,
    /// For each target, the free turn that finishes it.
    endings: Vec<Option<Move>>,
}

/// What comes before the turns that count.
#[derive(Clone, Copy, PartialEq)]
struct Start {
    /// Which of the states it is.
    state: usize,
    /// An index into the puzzle's holds.
    hold: usize,
    before: Option<Move>,
}

impl StickerSearcher {
    pub fn new(stage: &Stage, options: SearchOptions) -> Result<Self, Error> {
        let puzzle = stage.puzzle();
        turns::check_has_stickers(puzzle)?;
        let goal = stage.goal().expect("a sticker puzzle's stage has a goal").clone();
        if matches!(options.bottom, Bottom::OneOf(_)) && !puzzle.is_cube() {
            let message = format!("only a cube is held by its colours, not a {puzzle}");
            return Err(Error::unsupported(message));
        }
        let generators = match (&options.moves, stage.moves()) {
            (Some(given), _) => turns::on(puzzle, given)?.to_vec(),
            (None, own) => own.map_or_else(|| turns::usual(puzzle), <[Move]>::to_vec),
        };
        let engine = goal.engine();
        let free_holds = stage.free_holds().filter(|_| options.frees_auf);
        let free_part =
            (options.frees_auf && free_holds.is_none()).then_some(engine.definition.top);
        let holds = match options.bottom {
            Bottom::AsHeld => free_holds.unwrap_or_else(|| vec![0]),
            Bottom::OneOf(_) | Bottom::Any => (0..engine.holds().len()).collect(),
        };
        let free_turns = turns::free_turns(free_part);
        let (met, mut targets, mut endings) = (patterns::targets(&goal), Vec::new(), Vec::new());
        for &after in &free_turns {
            for mut target in met.iter().cloned() {
                engine.permute(&mut target, after.map(Move::inverse).as_slice());
                targets.push(target);
                endings.push(after);
            }
        }
        let turns = TurnSet::new(puzzle, &generators, options.memory)?;
        let deepening = Deepening::new(turns, &targets, free_part, options.memory)?;
        Ok(Self { stage: stage.clone(), goal, options, deepening, holds, free_turns, endings })
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The solutions of whichever of `states` have the shortest, each with its state's index.
    /// `longest` takes the place of the options' longest length.
    pub fn solve_several(
        &self,
        states: &[Stickers],
        longest: Option<usize>,
        supervisor: &dyn Supervisor,
    ) -> Result<Vec<(usize, Solution)>, Error> {
        let (mut starts, mut roots) = (Vec::new(), Vec::new());
        for (state, stickers) in states.iter().enumerate() {
            self.add_roots(state, stickers, &mut starts, &mut roots);
        }
        let (slack, longest) = (self.options.slack, longest.or(self.options.longest));
        let accept =
            |path: &Path| slack.unwrap_or(0) == 0 || !self.has_needless_turn(path, &starts, &roots);
        let paths = self
            .deepening
            .search(&Query { roots: &roots, slack, longest, accept: &accept }, supervisor)?;
        let (mut found, mut seen) = (Vec::new(), Default::default());
        for path in &paths {
            let Start { state, hold, before } = starts[path.root];
            let (puzzle, hold) = (self.stage.puzzle(), &self.goal.engine().holds()[hold]);
            let (turns, after) =
                (self.deepening.turns.spell(&path.turns), self.endings[path.target]);
            let solution = Solution { puzzle, rotation: &hold.moves, before, turns, after };
            if paths.len() == 1 || self.is_new(state, hold, &solution, &mut seen) {
                found.push((state, solution));
            }
        }
        Ok(found)
    }

    /// How many sequences of `length` of its turns are in normal form.
    pub fn count_sequences(&self, length: usize) -> u64 {
        let forms = &self.deepening.space.forms;
        forms.count(forms.start, length)
    }

    /// One of those that [`Self::count_sequences`] counts.
    pub fn nth_sequence(&self, length: usize, number: u64) -> Vec<Move> {
        let Deepening { space, turns, .. } = &self.deepening;
        let branches = space.forms.nth(space.forms.start, length, number);
        branches.map(|branch| turns.moves[usize::from(branch.turn)]).collect()
    }

    /// Adds each position to start from, and how it comes about. The plainest come first.
    fn add_roots(
        &self,
        state: usize,
        stickers: &Stickers,
        starts: &mut Vec<Start>,
        roots: &mut Vec<Vec<Placement>>,
    ) {
        let (engine, bottom) = (stickers.engine(), &self.options.bottom);
        for &hold in &self.holds {
            let (mut held, first) = (stickers.clone(), roots.len());
            held.execute(&engine.holds()[hold].moves);
            let colourings = patterns::colourings(self.stage.start(), &self.goal, &held, bottom);
            let patterns: Vec<_> = colourings
                .iter()
                .map(|colours| patterns::pattern(&self.goal, &held.repainted(colours)))
                .collect();
            for &before in &self.free_turns {
                for mut pattern in patterns.iter().cloned() {
                    engine.permute(&mut pattern, before.as_slice());
                    if let Some(root) = self.deepening.position(&pattern)
                        && !roots[first..].contains(&root)
                    {
                        starts.push(Start { state, hold, before });
                        roots.push(root);
                    }
                }
            }
        }
    }

    /// Whether a path meets the goal, in any colours allowed, before its end; or spends a move
    /// on what the free turn after it would do.
    fn has_needless_turn(&self, path: &Path, starts: &[Start], roots: &[Vec<Placement>]) -> bool {
        let (top, moves) =
            (self.goal.engine().definition.top, self.deepening.turns.spell(&path.turns));
        let mut last =
            moves.iter().rev().take_while(|turn| turn.part.commutes_with(top, self.stage.puzzle()));
        let mut alike = starts.iter().zip(roots).filter(|&(start, _)| *start == starts[path.root]);
        (self.free_turns.len() > 1 && last.any(|turn| turn.part == top))
            || alike.any(|(_, root)| self.deepening.passes_goal(root, &path.turns))
    }

    /// Whether it differs from those before by more than free turns, or a `y`.
    fn is_new(&self, state: usize, hold: &Hold, solution: &Solution, seen: &mut [Seen; 2]) -> bool {
        let down = self.goal.engine().definition.faces.iter().position(|&name| name == "D");
        let (below, mut unrotated) = (down.map(|down| hold.faces[down]), solution.to_sequence());
        let mut is_new = |kind: usize, moves: &[Move]| seen[kind].is_new((state, below, moves));
        if self.options.bottom != Bottom::AsHeld
            && transform::drop_rotations(&mut unrotated).is_ok()
        {
            transform::normalize(&mut unrotated);
            if !is_new(0, &unrotated.moves) {
                return false;
            }
        }
        is_new(1, &solution.turns)
    }
}
