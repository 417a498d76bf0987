//! Shortest solutions of a 3x3x3, by iterative deepening with one large table.
//!
//! - A cube's [`pattern`] along an axis is blind to the turns of that axis at the end of a solution.
//! - The [`table`] knows which patterns lie within each distance of solved. It is kept in a
//!   [`cache`], since it takes seconds to [`build`] from its [`lists`].
//! - An [`iteration`] shares the solutions of one length, made of [`steps`], among threads. Each
//!   [`subtree`] asks the table [`questions`] about the cube and its inverse, along all three axes.

// Without link-time optimisation, a zipped iterator is not inlined into the twins of `simd`.
#![allow(clippy::needless_range_loop)]

mod build;
mod cache;
mod iteration;
mod lists;
mod pattern;
mod questions;
mod steps;
mod subtree;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, OnceLock};

use cache::Folder;
pub use cache::{Bytes, Cache, Memory, zeros};
use iteration::Iteration;
use steps::Steps;
use table::{Size, Table};

use crate::model::{Error, Face, IgnorePoison, Move, Puzzle};
use crate::search::{Callback, Solution, Stopped, Supervisor, USUAL_MEMORY};
use crate::solver::cube3::Cubies;
use crate::solver::random_state::stickers_of;
use crate::state::State;

/// Solutions up to these lengths are found with the tables below, which take hundredths of a second.
const MOST_WITH_TINY: usize = 10;
const MOST_WITH_SMALL: usize = 12;

static TINY_TABLE: LazyLock<Table> = LazyLock::new(|| build::listed(5));
static SMALL_TABLE: LazyLock<Table> = LazyLock::new(|| build::listed(6));

/// Finds the shortest solutions of any 3x3x3 in face turns, and never gives up.
///
/// The first state that needs more than 12 moves makes it build a large table, so keep it for the
/// next state, or give it a [cache](Self::cache). Threads can share it.
///
/// ```
/// use cubenote::{Notation, OptimalSolver, Puzzle, Sequence, State};
///
/// let mut state = State::solved(Puzzle::cube(3)?);
/// state.apply(&Sequence::parse("(R U R' U')5", Notation::Sign)?)?;
/// let solutions = OptimalSolver::new().solve(&state)?;
/// assert_eq!(solutions[0].write(Notation::Sign)?, "R U R' U'");
/// # Ok::<(), cubenote::Error>(())
/// ```
#[must_use]
pub struct OptimalSolver {
    size: Size,
    folder: Option<Folder>,
    wants_all: bool,
    longest: usize,
    frees_auf: bool,
    table: OnceLock<Table>,
    first_load: OnceLock<()>,
    /// Held by the one thread that builds the table.
    building: Mutex<()>,
}

impl Default for OptimalSolver {
    fn default() -> Self {
        Self {
            size: Size::within(USUAL_MEMORY),
            folder: None,
            wants_all: false,
            longest: usize::MAX,
            frees_auf: false,
            table: OnceLock::new(),
            first_load: OnceLock::new(),
            building: Mutex::new(()),
        }
    }
}

impl OptimalSolver {
    /// It finds one solution, and keeps its table in memory alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps the table in this folder between runs. A file that is damaged or from another version
    /// is built again. If none can be written, the table stays in memory.
    pub fn cache(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(Folder(folder.into())), ..self }
    }

    /// Keeps the table under so many bytes, but for a few MB. The default is 512 MB.
    pub fn memory(self, bytes: u64) -> Self {
        Self { size: Size::within(bytes), table: OnceLock::new(), ..self }
    }

    /// Finds every shortest solution.
    pub fn all(self) -> Self {
        Self { wants_all: true, ..self }
    }

    /// Finds no solution longer than this.
    pub fn max_length(self, moves: usize) -> Self {
        Self { longest: moves, ..self }
    }

    /// Makes a U turn before the solution, and one after it, free.
    pub fn up_to_auf(self) -> Self {
        Self { frees_auf: true, ..self }
    }

    /// The solutions for the cube as it is held, on this thread. There are none only if they are
    /// longer than [`Self::max_length`].
    ///
    /// # Errors
    ///
    /// If the state is not of a 3x3x3. [`ErrorKind::Limit`](crate::ErrorKind::Limit) if there is no
    /// room in memory for the table.
    pub fn solve(&self, state: &State) -> Result<Vec<Solution>, Error> {
        self.solve_while(state, |_| true)
    }

    /// [`Self::solve`], for as long as `go_on` returns true. A long search calls it several times
    /// a second, with the length of the solutions that it is looking for; a short one may never.
    ///
    /// # Errors
    ///
    /// As for [`Self::solve`], and [`ErrorKind::Limit`](crate::ErrorKind::Limit) if it is stopped.
    pub fn solve_while(
        &self,
        state: &State,
        mut go_on: impl FnMut(usize) -> bool,
    ) -> Result<Vec<Solution>, Error> {
        let cache = self.folder.as_ref().map_or(&() as &dyn Cache, |folder| folder);
        self.solve_with(state, &Callback::new(&mut go_on), cache)
    }

    pub(crate) fn solve_with(
        &self,
        state: &State,
        supervisor: &dyn Supervisor,
        cache: &dyn Cache,
    ) -> Result<Vec<Solution>, Error> {
        let puzzle = state.puzzle();
        if puzzle.sized() != Puzzle::Cube(3) {
            return Err(Error::unsupported(format!(
                "the optimal solver is for a 3x3x3, not a {puzzle}"
            )));
        }
        let (free_turns, roots) = self.roots(&Cubies::read(stickers_of(state)));
        for length in 0..=self.longest {
            let table = self.table_for(cache, &Report { supervisor, length })?;
            let iteration = Iteration { table, roots: &roots, length, wants_all: self.wants_all };
            let paths = iteration.run(supervisor)?;
            if !paths.is_empty() {
                let solutions = paths.iter().map(|path| {
                    let [before, after] = free_turns[path.root];
                    Solution::between(puzzle, before, Steps::get().spell(&path.steps), after)
                });
                return Ok(solutions.collect());
            }
        }
        Ok(Vec::new())
    }

    /// The distinct cubes to solve, and for each the free turns before and after.
    fn roots(&self, cube: &Cubies) -> (Vec<[Option<Move>; 2]>, Vec<Cubies>) {
        let all = [None, Some(1), Some(2), Some(-1)].map(|by| by.map(|by| Move::face(Face::U, by)));
        let free = &all[..if self.frees_auf { 4 } else { 1 }];
        let effect = |turn: Option<Move>| Cubies::effect_of(turn.as_slice());
        let (mut free_turns, mut roots) = (Vec::new(), Vec::new());
        for &before in free {
            for &after in free {
                // A last turn may as well be made before the scramble.
                let root = effect(after).then(cube).then(&effect(before));
                if !roots.contains(&root) {
                    free_turns.push([before, after]);
                    roots.push(root);
                }
            }
        }
        (free_turns, roots)
    }

    /// A large table that is there already is as quick to check as the small one is to build.
    fn table_for(&self, cache: &dyn Cache, report: &Report<'_>) -> Result<&Table, Error> {
        let (size, length) = (self.size, report.length);
        match self.table.get() {
            Some(table) => return Ok(table),
            None if length <= MOST_WITH_TINY => return Ok(&TINY_TABLE),
            None => {}
        }
        let name = size.file_name();
        let load = || Table::open(cache.load(&name, size.most_bytes())?, size);
        self.first_load.get_or_init(|| drop(load().map(|table| self.table.set(table))));
        if length <= MOST_WITH_SMALL {
            return Ok(self.table.get().unwrap_or_else(|| &SMALL_TABLE));
        }
        let _alone = self.building.lock().ignore_poison();
        if let Some(table) = self.table.get() {
            return Ok(table);
        }
        // Another run may have written it since.
        let table = match load() {
            Some(table) => table,
            None => {
                report.built(0.0)?;
                cache.announce(&name, size.bytes());
                let table = build::table(size, cache, report)?;
                cache.store(&name, table.bytes());
                table
            }
        };
        Ok(self.table.get_or_init(|| table))
    }
}

impl fmt::Debug for OptimalSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OptimalSolver")
            .field("size", &self.size)
            .field("folder", &self.folder)
            .finish_non_exhaustive()
    }
}

/// The supervisor of a search that has come to `length`, and waits for its table.
struct Report<'a> {
    supervisor: &'a dyn Supervisor,
    length: usize,
}

impl Report<'_> {
    fn built(&self, share: f64) -> Result<(), Stopped> {
        self.supervisor.proceed_building(self.length, share).then_some(()).ok_or(Stopped)
    }
}

/// Does `work` on the items that other threads leave.
fn for_each_shared<I: Iterator>(items: &Mutex<I>, work: impl FnMut(I::Item)) {
    std::iter::from_fn(|| items.lock().ok()?.next()).for_each(work);
}
