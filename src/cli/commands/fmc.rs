//! `fmc`: a Fewest Moves solution's score, by the WCA Regulations of July 2025.

use anyhow::bail;

use super::Subcommand;
use crate::cli::args::{Common, Scrambled};
use crate::cli::input::Per;
use crate::cli::output::{Keys, Output, Status};
use crate::cli::pipeline::{
    Answer, Command, Content, Gives, Job, Layout, Needs, Pipeline, Plan, Reply,
};
use crate::model::Span;
use crate::{Error, Judgement, Puzzle, Sequence, WriteUp, WriteUpStep};

// A judge ignores parentheses, and the puzzle is always a 3x3x3.
#[derive(clap::Args)]
#[command(
    mut_arg("notation", |arg| arg.help("How to read the scramble; in a solution, r is always R")),
    mut_arg("niss", |arg| arg.hide(true)),
    mut_arg("puzzle", |arg| arg.hide(true)),
    mut_arg("puzzle_column", |arg| arg.hide(true))
)]
pub struct Args {
    /// Read a whole write-up, with its steps on both sides and its insertions, and rebuild its
    /// solution
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    scrambled: Scrambled,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for Args {
    const NAME: &str = "fmc";
    const ABOUT: &str = "Judge a Fewest Moves solution by the WCA Regulations of July 2025";
    const EXAMPLES: &[&str] = &[
        r#"cubenote fmc --scramble "R U F2" "F2 U' R'""#,
        r#"cubenote fmc --scramble "R U F2" --per file -f solution.txt"#,
        "cubenote fmc --steps -f write-up.txt",
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let common = &self.common;
        let is_other_puzzle = common.puzzle().is_some_and(|puzzle| puzzle != Puzzle::Cube(3));
        let plan = Plan {
            columns: vec!["score", "reason"],
            needs: Needs::Scramble,
            puzzle: Some(Puzzle::Cube(3)).filter(|_| !is_other_puzzle),
            scrambled: self.scrambled,
            is_solution: true,
            gives_verdict: true,
            ..Plan::default()
        };
        if self.steps {
            let (content, gives) = (Content::WriteUp, Gives::SameMoves);
            let plan = Plan { content, gives, layout: Layout::Block, per: Some(Per::File), ..plan };
            return Pipeline::of(common, plan, Steps, out);
        }
        if common.niss || common.puzzle_column.is_some() || is_other_puzzle {
            bail!(
                "fmc judges a finished 3x3x3 solution; for --niss add --steps, and for another \
                 puzzle use verify"
            );
        }
        let lines_by_default = common.per.is_none() && !common.reads_table();
        let fmc = Fmc { lines_by_default, judged: 0, has_scored: false };
        let plan = Plan { content: Content::FewestMoves, ..plan };
        Pipeline::of(common, plan, fmc, out)
    }
}

#[derive(Clone)]
struct Fmc {
    /// Whether the input is cut into lines only because nothing else was asked for.
    lines_by_default: bool,
    judged: u64,
    has_scored: bool,
}

impl Command for Fmc {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let judgement = Judgement::of_moves(job.position().scrambled()?, job.sequence())?;
        if let Some(scramble) = job.position().set_up() {
            note_inverse(scramble, job.sequence(), job.extent(), reply);
        }
        self.judged += 1;
        self.has_scored |= judgement.score().is_some();
        if self.lines_by_default
            && self.judged > 1
            && job.record.object().is_none()
            && !self.has_scored
        {
            reply.note(
                "solutions, not steps",
                Span::default(),
                "each line is judged as a whole solution; to join the lines, pass --per paragraph \
                 or --per file, or for a write-up --steps",
            );
        }
        if judgement.score().is_none() && has_moves_in_parentheses(job.text()) {
            let words =
                "a judge ignores parentheses; for moves on the inverse scramble, pass --steps";
            reply.note("group, not inverse", Span::default(), words);
        }
        reply.give(&judgement)
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(self.clone()))
    }

    fn needs_order(&self) -> bool {
        self.judged < 2
    }

    fn finish(&mut self, _: &mut Output) -> anyhow::Result<()> {
        (self.judged, self.has_scored) = (0, false);
        Ok(())
    }

    /// A DNF gives its reason itself.
    fn answer_error(&self, error: &Error) -> Option<(Box<dyn Answer>, bool)> {
        Some((Box::new(Judgement::of_unreadable(error)), false))
    }
}

fn has_moves_in_parentheses(text: &str) -> bool {
    let moves = text.lines().filter_map(|line| line.split("//").next());
    moves.flat_map(|line| line.split('(').skip(1)).any(|it| it.starts_with(char::is_uppercase))
}

impl Answer for Judgement {
    fn status(&self) -> Status {
        self.score().is_some().into()
    }

    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        match self.score() {
            Some(score) => write!(out, "{score}"),
            None => write!(out, "DNF\t{}", self.reason().unwrap_or_default()),
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put_all(self);
    }
}

fn note_inverse(scramble: &Sequence, solution: &Sequence, span: Span, reply: &mut Reply<'_>) {
    if Judgement::begins_with_inverse(scramble, solution) {
        let words = "the solution begins with four or more moves of the inverse scramble, which a \
                     judge may take as derived from it (E2e)";
        reply.note("derived from the scramble", span, words);
    }
}

/// `--steps`.
struct Steps;

impl Command for Steps {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        WriteUp::check_puzzle(job.puzzle())?;
        let given = job.position().set_up();
        // The lines of a cell or of a record's text are not those of the file.
        let is_inside = job.record.row().is_some() || job.record.object().is_some();
        let first_line = if is_inside { 1 } else { job.record.line };
        let write_up = WriteUp::read_from_line(job.text(), given, first_line)?;
        for remark in &write_up.remarks {
            reply.note(remark.topic, remark.span, &remark.words);
        }
        if let Some(solution) = write_up.solution() {
            note_inverse(write_up.scramble(), solution, Span::default(), reply);
        }
        if let Some(object) = reply.object().filter(|_| given.is_none()) {
            object.scramble = write_up.scramble().write(job.notation())?;
        }
        reply.give(&write_up)
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        Some(Box::new(Self))
    }
}

impl Answer for WriteUp {
    fn status(&self) -> Status {
        self.score().is_some().into()
    }

    fn write_text(&self, _: &Job<'_>, out: &mut Output) {
        let mut before = 0;
        for step in &self.lines {
            write_step(step, before, out);
            before = step.total();
        }
        match self.score().zip(self.solution_text()) {
            Some((score, solution)) => write!(out, "{score}\t{solution}"),
            None => write!(out, "DNF\t{}", self.reason().unwrap_or_default()),
        }
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put_all(self);
    }
}

/// As in `* = R U R' D R U' R' D' // corners: solved (8-2/24)`.
fn write_step(step: &WriteUpStep, before: u64, out: &mut Output) {
    /// More than so many are no skeleton yet.
    const MOST_PIECES: u32 = 9;
    let (htm, total, left) = (step.htm(), step.total(), step.left());
    let pieces: u32 = left.split(char::is_alphabetic).filter_map(|it| it.parse::<u32>().ok()).sum();
    let is_few = (1..=MOST_PIECES).contains(&pieces);
    let facts: Vec<&str> = step.reached().into_iter().chain(is_few.then_some(left)).collect();
    if step.is_skeleton || step.is_premove {
        out.push(if step.is_skeleton { "Skeleton: " } else { "Premoves: " });
    }
    out.push(&step.text().replace(char::is_control, " "));
    out.push(" // ");
    if let Some(comment) = step.comment().map(without_count).filter(|comment| !comment.is_empty()) {
        out.push(&comment.replace(char::is_control, " "));
        out.push(if facts.is_empty() { " " } else { ": " });
    }
    if !facts.is_empty() {
        write!(out, "{} ", facts.join(", "));
    }
    match (before + htm).saturating_sub(total) {
        _ if step.is_skeleton => write!(out, "({total})"),
        0 => write!(out, "({htm}/{total})"),
        cancelled => write!(out, "({htm}-{cancelled}/{total})"),
    }
    out.raw().push(b'\n');
}

/// The report has counts of its own.
fn without_count(comment: &str) -> &str {
    let is_count =
        |inside: &str| inside.chars().all(|sign| sign.is_ascii_digit() || "+-/ ".contains(sign));
    let split = comment.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    split.filter(|(_, inside)| is_count(inside)).map_or(comment, |(words, _)| words.trim_end())
}
