//! The shared options and a command's plan, turned once into what the pipeline needs.

use std::path::Path;

use anyhow::bail;

use super::source::Source;
use crate::cli::args::Common;
use crate::cli::input::{Column, Columns, Cut, Matrix, Per};
use crate::cli::output::{Blanks, Frame, Layout, Screen};
use crate::model::Choice;
use crate::notation::{Options, Reader};
use crate::{Notation, Puzzle, State};

/// What a command asks of the pipeline. The default suits a line in and a line out.
#[derive(Clone, Default)]
pub struct Plan {
    pub layout: Layout,
    /// The keys that a table gets as new columns.
    pub columns: Vec<&'static str>,
    /// The moves will be executed, so a cube of open size is taken as 3x3x3.
    pub needs_state: bool,
    pub content: Content,
    /// What one sequence spans unless `--per` says otherwise, if that is not a line.
    pub per: Option<Per>,
    /// The puzzle that one of the command's options implies, such as a stage.
    pub puzzle: Option<Puzzle>,
    /// The state that every sequence starts from. It implies its puzzle.
    pub start: Option<State>,
    pub companion: Option<Companion>,
    /// Every sequence must have a scramble to solve.
    pub needs_scramble: bool,
    /// One of the command's options asks for JSON, as `--json` does.
    pub json: bool,
    /// Every sequence has a name, so `--labels` is implied unless the table gives the names.
    pub labels: bool,
    /// A record of nothing but spaces and comments comes back as it was typed.
    pub keeps_comments: bool,
    /// A multi-blind attempt is not cut into its scrambles.
    pub keeps_whole: bool,
}

impl Plan {
    pub(super) fn splits_attempts(&self) -> bool {
        let is_solution =
            matches!(self.companion, Some(Companion::Scramble(_) | Companion::Column(_)));
        !(self.keeps_whole || self.needs_scramble || is_solution)
    }
}

/// What each record holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Moves,
    /// Only the moves that the notation's own text defines.
    StrictMoves,
    /// A solution, read as a judge must.
    FewestMoves,
    /// A state string. The job starts from it, and has no moves.
    States,
}

/// A second sequence that goes with each one of the input.
#[derive(Clone)]
pub enum Companion {
    /// It is made before the moves.
    Scramble(String),
    /// Each row has its own scramble.
    Column(Column),
    /// The sequence to compare with, which is read just like the input.
    Other(String),
}

/// The arguments of a run, checked and with their defaults.
#[derive(Clone)]
pub struct Settings {
    pub(super) plan: Plan,
    pub(super) options: Options,
    pub(super) puzzle: Option<Puzzle>,
    pub(super) is_multi_blind: bool,
    pub(super) sources: Vec<Source>,
    /// The files of definitions.
    other_files: Vec<Source>,
    pub(super) cut: Cut,
    pub(super) frame: Frame,
    pub(super) quiet: bool,
}

impl Settings {
    pub fn new(common: &Common, plan: Plan) -> anyhow::Result<Self> {
        let mut options = Options {
            strict: plan.content == Content::StrictMoves,
            needs_size: plan.needs_state,
            labels: common.labels
                || plan.labels && common.label_column.is_none() && common.matrix.is_none(),
            ..common.reader_options()?
        };
        let sources = match (common.joined_sequence()?, common.file.as_slice()) {
            (Some(text), _) => vec![Source::Argument(text)],
            (None, []) => vec![Source::StandardInput],
            (None, paths) => paths.iter().map(|path| Source::at(path)).collect(),
        };
        let (puzzle, cut) = (puzzle(common, &plan, options.notation)?, cut(common, &plan));
        if options.strict && !Notation::TARGETS.contains(&options.notation) {
            let notation = options.notation;
            bail!("{notation} has no text to hold moves against; leave out --strict, or change -N");
        }
        common
            .definitions
            .add_to(&mut options, puzzle.filter(|_| common.puzzle_column.is_none()))?;
        let frame = match cut {
            _ if common.json || plan.json => Frame::Json,
            Cut::Table(_) if common.echo => {
                bail!("a table comes back whole, so --echo has nothing to add")
            }
            Cut::Table(Columns { matrix: Some(_), .. }) => Frame::Matrix,
            Cut::Table(_) => Frame::Table,
            Cut::Text(per) => Frame::Text {
                echo: common.echo,
                blanks: match per {
                    _ if plan.keeps_comments && !common.echo => Blanks::AsTyped,
                    Per::Line => Blanks::Emptied,
                    Per::Paragraph | Per::File | Per::Nul => Blanks::Dropped,
                },
            },
        };
        Ok(Self {
            plan,
            options,
            puzzle,
            is_multi_blind: common.multi_blind.0,
            sources,
            other_files: common.definitions.files().map(Source::at).collect(),
            cut,
            frame,
            quiet: common.quiet,
        })
    }

    /// For reading another sheet in the same way, with nothing printed but its errors and notes.
    pub fn for_sheet(&self, path: &Path) -> Self {
        let plan = Plan { layout: Layout::Total, ..self.plan.clone() };
        Self { plan, sources: vec![Source::at(path)], ..self.clone() }
    }

    /// The puzzle that `-p` gives or an option implies. A row or a sequence may name another.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.puzzle
    }

    pub fn is_json(&self) -> bool {
        self.frame == Frame::Json
    }

    pub fn matrix(&self) -> Option<Matrix> {
        match &self.cut {
            Cut::Table(columns) => columns.matrix,
            Cut::Text(_) => None,
        }
    }

    /// Checks where the output goes, and tells `screen` what to leave out.
    pub(super) fn prepare(&self, screen: &mut Screen) -> anyhow::Result<()> {
        if self.quiet {
            screen.leave_out_notes();
        }
        screen.leave_out_of_hints(&self.choices());
        Source::refuse_output_to(self.inputs())
    }

    /// The choices that are made already, or that other options rule out.
    fn choices(&self) -> Vec<Choice> {
        let is_table = matches!(self.cut, Cut::Table(_));
        let choices = [
            (Choice::Column, is_table),
            (Choice::SpanLines, is_table || matches!(self.cut, Cut::Text(Per::File))),
            (Choice::PerNul, is_table),
            (Choice::Labels, self.options.labels),
        ];
        choices.into_iter().filter_map(|(choice, is_made)| is_made.then_some(choice)).collect()
    }

    /// A reader with this run's options.
    pub fn reader(&self) -> Reader {
        Reader::new(self.options.clone())
    }

    /// Whether `path` is a file that this run reads, under whatever name.
    pub fn reads(&self, path: &Path) -> bool {
        // Opening a named pipe could wait for ever.
        path.is_file()
            && same_file::Handle::from_path(path)
                .is_ok_and(|file| self.inputs().any(|source| source.is(&file)))
    }

    fn inputs(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().chain(&self.other_files)
    }
}

/// The puzzle that `-p`, the notation and the command's options agree on.
fn puzzle(common: &Common, plan: &Plan, notation: Notation) -> anyhow::Result<Option<Puzzle>> {
    let given = match (common.puzzle, notation.implied_puzzle()) {
        (Some(given), Some(implied)) if given != implied => {
            bail!("{notation} is a notation for a {implied}, not a {given}; choose another with -N")
        }
        (given, implied) => given.or(implied),
    };
    match (given, plan.start.as_ref().map(State::puzzle).or(plan.puzzle)) {
        (Some(Puzzle::OpenCube), Some(implied)) if implied.is_cube() => Ok(Some(implied)),
        (Some(given), Some(implied)) if given != implied => {
            let remedy = if common.puzzle.is_some() { "leave out --puzzle" } else { "change -N" };
            bail!("the other options are for a {implied}, not a {given}; {remedy}")
        }
        (given, implied) => Ok(given.or(implied)),
    }
}

fn cut(common: &Common, plan: &Plan) -> Cut {
    if let Some(matrix) = common.matrix {
        return Cut::Table(Columns::matrix(matrix));
    }
    let Some(sequence) = common.column.clone() else {
        return Cut::Text(common.per.or(plan.per).unwrap_or(Per::Line));
    };
    let scramble = match &plan.companion {
        Some(Companion::Column(column)) => Some(column.clone()),
        _ => None,
    };
    let (puzzle, label) = (common.puzzle_column.clone(), common.label_column.clone());
    Cut::Table(Columns { puzzle, scramble, label, ..Columns::only(sequence) })
}
