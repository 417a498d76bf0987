//! The shared options and a command's plan, turned once into what the pipeline needs.

use std::path::{Path, PathBuf};

use anyhow::bail;

use crate::cli::args::{Common, Scrambled, StageArg, Threads};
use crate::cli::host::System;
use crate::cli::input::{self, Column, Columns, Cut, Json, Per, WantedKeys};
use crate::cli::output::Output;
use crate::model::Choice;
use crate::notation::{Options, Reader};
use crate::{Notation, Puzzle, State};

/// What a command asks of the pipeline. The default suits a line in and a line out.
#[derive(Clone, Default)]
pub struct Plan {
    pub layout: Layout,
    /// The keys that a table gets as new columns.
    pub columns: Vec<&'static str>,
    pub content: Content,
    pub needs: Needs,
    pub gives: Gives,
    /// What one sequence spans unless `--per` says otherwise, if that is not a line.
    pub per: Option<Per>,
    /// The only puzzle that the command's options suit.
    pub puzzle: Option<Puzzle>,
    /// It implies its puzzle, where the input names none.
    pub stage: Option<StageArg>,
    /// The stage must have cases.
    pub needs_cases: bool,
    /// The state that every sequence starts from. It implies its puzzle.
    pub from: Option<State>,
    /// Every sequence is undone rather than made.
    pub undoes: bool,
    pub scrambled: Scrambled,
    /// Each text is a solution, and must have a scramble.
    pub is_solution: bool,
    /// A sequence to compare each one with, which is read just like the input.
    pub other: Option<String>,
    /// The notation of the result, if that is not the run's.
    pub to: Option<Notation>,
    /// One of the command's options asks for JSON, as `--json` does.
    pub json: bool,
    /// Every sequence has a name, so `--labels` is implied unless the table gives the names.
    pub labels: bool,
    /// A record of nothing but spaces and comments comes back as it was typed.
    pub keeps_comments: bool,
    /// A multi-blind attempt is not cut into its scrambles.
    pub keeps_whole: bool,
    /// To a script, a quiet success on no input would say yes.
    pub gives_verdict: bool,
    /// Even two records are worth two threads.
    pub is_slow: bool,
    /// A no is not worth a second try in SiGN.
    pub is_search: bool,
    /// A file that the command reads beside its input.
    pub sheet: Option<PathBuf>,
}

/// How a command's text results lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// A line for each line of input, or a line for each of several results.
    #[default]
    Line,
    /// Several lines, with a blank line between results.
    Block,
    /// Some of the input, as it was.
    Selection,
    /// The same, but a record stays as it came even in JSON, and an error leaves nothing.
    Choice,
    /// Nothing but what the command writes itself.
    Total,
}

/// What each text is.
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
    /// A Fewest Moves write-up, which the command reads itself.
    WriteUp,
    /// Anything, even JSON, which the command reads itself.
    Text,
}

/// How much of a record a command takes into account. From `Size` on, a cube of open size is taken
/// as 3x3x3.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    #[default]
    Moves,
    Size,
    /// What the moves do, wherever they start. It refuses moves that are undone.
    Effect,
    /// The scramble too. It also refuses a start from a state.
    Scramble,
    /// All of it.
    State,
}

/// What a command's `sequence` key is, and so what else the next command needs.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Gives {
    /// It has no such key.
    #[default]
    Facts,
    /// Moves that start where the input's do.
    SameMoves,
    /// Moves that have nothing to do with the input's scramble.
    OtherMoves,
    /// Moves that start where the input's end.
    NextMoves,
}

#[derive(Clone)]
pub enum Source {
    Argument(String),
    StandardInput,
    File { path: PathBuf, name: String },
}

impl Source {
    /// `-` is standard input.
    pub fn at(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self::StandardInput;
        }
        Self::File { path: path.to_owned(), name: path.display().to_string() }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        match self {
            Self::Argument(_) => "<argument>",
            Self::StandardInput => "<stdin>",
            Self::File { name, .. } => name,
        }
    }

    pub fn file(&self) -> Option<&str> {
        matches!(self, Self::File { .. }).then(|| self.name())
    }
}

/// The arguments of a run, checked and with their defaults.
#[derive(Clone)]
pub struct Settings {
    pub plan: Plan,
    pub options: Options,
    /// The one that `-p` gives or an option demands. A record must agree with it.
    pub(super) given_puzzle: Option<Puzzle>,
    /// That, or else the stage's. A row or a sequence may name another.
    pub puzzle: Option<Puzzle>,
    pub(super) is_multi_blind: bool,
    pub(super) sources: Vec<Source>,
    /// The files of definitions and names.
    pub(super) other_files: Vec<PathBuf>,
    pub(super) cut: Cut,
    pub(super) json_input: Json,
    pub(super) keys: WantedKeys,
    pub is_json: bool,
    pub(super) echo: bool,
    pub threads: Threads,
}

impl Settings {
    pub fn new(common: &Common, plan: Plan, out: &mut Output) -> anyhow::Result<Self> {
        out.is_quiet = common.quiet;
        let host = &*out.console.host;
        let mut options = Options {
            strict: plan.content == Content::StrictMoves,
            needs_size: plan.needs >= Needs::Size,
            labels: common.labels
                || plan.labels && common.label_column.is_none() && common.matrix.is_none(),
            ..common.reader_options(host.system())?
        };
        let sources = match (common.joined_sequence()?, common.file.as_slice()) {
            (Some(text), _) => vec![Source::Argument(text)],
            (None, []) => vec![Source::StandardInput],
            (None, paths) => paths.iter().map(|path| Source::at(path)).collect(),
        };
        let given_puzzle = given_puzzle(common, &plan, options.notation)?;
        let implied = plan.stage.as_ref().map(|stage| stage.puzzle(given_puzzle, plan.needs_cases));
        let puzzle = implied.transpose()?.flatten().or(given_puzzle);
        if options.strict && !Notation::TARGETS.contains(&options.notation) {
            let notation = options.notation;
            bail!("{notation} has no text to hold moves against; leave out --strict, or change -N");
        }
        let shared_puzzle = puzzle.filter(|_| common.puzzle_column.is_none());
        common.definitions.add_to(&mut options, shared_puzzle, host.system())?;
        let is_json = common.json || plan.json;
        let settings = Self {
            options,
            given_puzzle,
            puzzle,
            is_multi_blind: common.puzzle.is_some_and(|named| named.is_multi_blind),
            sources,
            other_files: common.definitions.files().chain(&plan.sheet).cloned().collect(),
            cut: cut(common, &plan),
            json_input: json_input(common, &plan, is_json),
            keys: wanted_keys(common, &plan),
            is_json,
            echo: common.echo,
            threads: common.threads,
            plan,
        };
        match (&settings.sources[..], settings.json_input) {
            ([Source::Argument(text)], Json::Required(reason)) if !input::is_object(text) => {
                bail!(reason)
            }
            _ => {}
        }
        // Output that is appended to an input would be read again, until the disk is full.
        if let Some(input) = settings.inputs().find(|&input| host.appends_to(input)) {
            let name = input.unwrap_or(Path::new(Source::StandardInput.name())).display();
            bail!("{name}: the output is appended to this input file; write it to another file");
        }
        out.choices = settings.choices();
        if common.echo && (is_json || settings.plan.layout == Layout::Total) && !settings.is_text()
        {
            out.note_on_run("echo", "--echo has no effect here, since there are no lines of text");
        }
        Ok(settings)
    }

    /// For reading another sheet in the same way, with nothing printed but its errors and notes.
    pub fn for_sheet(&self, path: &Path) -> Self {
        let Plan { puzzle, stage, .. } = self.plan.clone();
        let plan =
            Plan { layout: Layout::Total, needs: Needs::Effect, puzzle, stage, ..Plan::default() };
        // Beside solves, which span lines or have columns of their own, a sheet is plain lines.
        let cut = if self.plan.is_solution { Cut::Text(Per::Line) } else { self.cut.clone() };
        Self {
            plan,
            sources: vec![Source::at(path)],
            cut,
            json_input: Json::AsRecords,
            ..self.clone()
        }
    }

    /// Whether it reads standard input as well as `path`, which is that too.
    pub fn shares_standard_input(&self, path: &Path) -> bool {
        let is_standard = |source: &Source| matches!(source, Source::StandardInput);
        is_standard(&Source::at(path)) && self.sources.iter().any(is_standard)
    }

    fn is_text(&self) -> bool {
        self.plan.content == Content::Text && !self.is_json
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
    pub fn reads(&self, path: &Path, system: &dyn System) -> bool {
        self.inputs().any(|input| system.is_same_file(input, path))
    }

    /// `None` stands for standard input.
    fn inputs(&self) -> impl Iterator<Item = Option<&Path>> {
        let sources = self.sources.iter().filter_map(|source| match source {
            Source::Argument(_) => None,
            Source::StandardInput => Some(None),
            Source::File { path, .. } => Some(Some(path.as_path())),
        });
        sources.chain(self.other_files.iter().map(|path| Some(path.as_path())))
    }
}

/// The puzzle that `-p`, the notation and the command's options agree on.
fn given_puzzle(
    common: &Common,
    plan: &Plan,
    notation: Notation,
) -> anyhow::Result<Option<Puzzle>> {
    let given = match (common.puzzle(), notation.implied_puzzle()) {
        (Some(given), Some(implied)) if given != implied => {
            bail!("{notation} is a notation for a {implied}, not a {given}; choose another with -N")
        }
        (given, implied) => given.or(implied),
    };
    match (given, plan.from.as_ref().map(State::puzzle).or(plan.puzzle)) {
        (Some(given), Some(implied)) => match given.agreed_with(implied) {
            None => {
                let remedy =
                    if common.puzzle.is_some() { "leave out --puzzle" } else { "change -N" };
                bail!("the other options are for a {implied}, not a {given}; {remedy}")
            }
            agreed => Ok(agreed),
        },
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
    let (puzzle, label) = (common.puzzle_column.clone(), common.label_column.clone());
    let scramble = plan.scrambled.scramble_column.clone();
    Cut::Table(Columns { puzzle, scramble, label, ..Columns::only(sequence) })
}

fn json_input(common: &Common, plan: &Plan, is_json: bool) -> Json {
    // Beside --per, a --puzzle-column gets only a note.
    let names_columns = common.puzzle_column.is_some() && common.per.is_none()
        || common.label_column.is_some()
        || plan.scrambled.scramble_column.is_some();
    if names_columns && !common.reads_table() {
        Json::Required("say which column holds the sequences too, with --column, as in -c alg")
    } else if common.echo && common.reads_table() && !is_json {
        Json::Required("a table comes back whole, so --echo has nothing to add")
    } else if plan.content == Content::Text {
        Json::AsText
    } else {
        Json::AsRecords
    }
}

fn wanted_keys(common: &Common, plan: &Plan) -> WantedKeys {
    let usual: &[&str] = match plan.content {
        Content::States => &["state"],
        _ if plan.is_solution => &["solution", "sequence", "input", "scramble"],
        _ => &["sequence", "input", "scramble"],
    };
    let key = |column: &Option<Column>| column.as_ref().map(Column::key);
    WantedKeys {
        text: key(&common.column)
            .map_or_else(|| usual.iter().map(|&key| key.to_owned()).collect(), |key| vec![key]),
        reads_solutions: common.column.is_none() && plan.content != Content::States,
        puzzle: key(&common.puzzle_column),
        label: key(&common.label_column),
        scramble: key(&plan.scrambled.scramble_column),
    }
}
