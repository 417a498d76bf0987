//! `normalize`, `invert` and `mirror`: a sequence in, a sequence out.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Subcommand;
use crate::cli::args::Common;
use crate::cli::input::Per;
use crate::cli::output::{Keys, Output};
use crate::cli::pipeline::{
    Answer, Command, Gives, Job, Layout, Needs, Pipeline, Plan, Reply, Settings,
};
use crate::form::{Keeper, Rewriter};
use crate::model::{Move, Sequence};
use crate::notation::Options;
use crate::{Error, Notation, Plane, Puzzle, Rewrite, Stage};

#[derive(clap::Args)]
pub struct NormalizeArgs {
    /// Only expand, respell and reduce amounts
    #[arg(long)]
    no_cancel: bool,
    #[command(flatten)]
    manner: Manner,
    /// Drop rotations by renaming the later moves
    #[arg(long)]
    no_rotations: bool,
    /// Write only U R F D L B, with the centres fixed (2x2x2 and 3x3x3)
    #[arg(long)]
    face_turns: bool,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for NormalizeArgs {
    const NAME: &str = "normalize";
    const ALIAS: Option<&str> = Some("normalise");
    const ABOUT: &str =
        "Expand, cancel and sort into the normal form, or convert to another notation";
    const EXAMPLES: &[&str] = &[
        r#"cubenote normalize "[R, U] U R""#,
        r#"cubenote normalize -N sign --to wca2025 -p 3 "r U M'""#,
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let rewrite = if self.no_cancel { Rewrite::respell() } else { Rewrite::normalize() };
        let rewrite = if self.no_rotations { rewrite.without_rotations() } else { rewrite };
        let rewrite = if self.face_turns { rewrite.face_turns() } else { rewrite };
        self.manner.set_up(rewrite, Gives::SameMoves, &self.common, out)
    }
}

#[derive(clap::Args)]
pub struct InvertArgs {
    #[command(flatten)]
    manner: Manner,
    #[command(flatten)]
    common: Common,
}

impl Subcommand for InvertArgs {
    const NAME: &str = "invert";
    const ABOUT: &str = "Write the sequence that undoes each one";
    const EXAMPLES: &[&str] = &[r#"cubenote invert "R U R' U R U2 R'""#];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        self.manner.set_up(Rewrite::invert(), Gives::OtherMoves, &self.common, out)
    }
}

#[derive(clap::Args)]
pub struct MirrorArgs {
    /// M exchanges left and right, E top and bottom, S front and back
    #[arg(long, default_value = "M", ignore_case = true)]
    plane: PlaneName,
    #[command(flatten)]
    manner: Manner,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
#[value(rename_all = "UPPER")]
enum PlaneName {
    M,
    E,
    S,
}

impl Subcommand for MirrorArgs {
    const NAME: &str = "mirror";
    const ABOUT: &str = "Write the mirror image of each sequence";
    const EXAMPLES: &[&str] = &[
        r#"cubenote mirror "Sune: R U R' U R U2 R'""#,
        "cubenote mirror --keep -N sign -f sheet.txt",
    ];

    fn set_up(self, out: &mut Output) -> anyhow::Result<Option<Pipeline>> {
        let plane = match self.plane {
            PlaneName::M => Plane::M,
            PlaneName::E => Plane::E,
            PlaneName::S => Plane::S,
        };
        self.manner.set_up(Rewrite::mirror(plane), Gives::OtherMoves, &self.common, out)
    }
}

/// How the result is written.
#[derive(clap::Args)]
struct Manner {
    /// Write only what this notation's own text defines
    #[arg(long, value_name = "NOTATION", value_parser = target(), ignore_case = true)]
    to: Option<Notation>,
    /// Change only the moves: keep the brackets, comments, spacing and r or Rw
    #[arg(long)]
    keep: bool,
}

fn target() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::TARGETS.map(Notation::name)).try_map(|name| name.parse())
}

impl Manner {
    fn set_up(
        &self,
        rewrite: Rewrite,
        gives: Gives,
        common: &Common,
        out: &mut Output,
    ) -> anyhow::Result<Option<Pipeline>> {
        let rewrite = self.to.map_or(rewrite, |to| rewrite.to(to));
        // With its line breaks kept, a sequence needs a blank line to part it from the next.
        let spans_lines = self.keep && common.per.is_some_and(|per| per != Per::Line);
        let plan = Plan {
            layout: if spans_lines { Layout::Block } else { Layout::Line },
            columns: vec!["sequence"],
            needs: if rewrite.needs_size() { Needs::Size } else { Needs::Moves },
            gives,
            to: self.to,
            keeps_comments: self.keep,
            ..Plan::default()
        };
        let settings = Settings::new(common, plan, out)?;
        let converts_scramble = self.to.is_some() && gives == Gives::SameMoves;
        let command =
            Rewriting::new(rewrite, self.keep.then(|| settings.options.clone()), converts_scramble);
        Ok(Some(Pipeline::new(settings, Box::new(command), out)))
    }
}

struct Rewriting {
    rewrite: Rewrite,
    rewriter: Rewriter,
    /// For `--keep`, with the options that it was made from.
    keeper: Option<(Keeper, Options)>,
    converts_scramble: bool,
}

impl Rewriting {
    fn new(rewrite: Rewrite, keeps: Option<Options>, converts_scramble: bool) -> Self {
        let keeper = keeps.map(|options| (Keeper::new(rewrite, &options), options));
        Self { rewrite, rewriter: Rewriter::new(rewrite), keeper, converts_scramble }
    }

    /// `held` are the rotations that converting the scramble has left over.
    fn write(&mut self, job: &Job<'_>, held: &[Move]) -> Result<(), Error> {
        let (puzzle, moves, read_as) = (job.puzzle(), &job.sequence().moves, job.reading.notation);
        let written = match held {
            [] => self.rewriter.write(puzzle, moves, read_as, job.notation()),
            _ => self.rewriter.write(puzzle, &[held, moves].concat(), read_as, job.notation()),
        };
        written.map_err(|error| self.blame(error, job))
    }

    /// Transforms know no places. The culprit is the first move that fails alone, and alike.
    #[cold]
    fn blame(&mut self, error: Error, job: &Job<'_>) -> Error {
        let (reading, puzzle) = (job.reading, job.puzzle());
        let culprit = reading.written(job.text()).find(|(_, moves)| {
            self.rewriter.write(puzzle, moves, reading.notation, job.notation()).as_ref()
                == Err(&error)
        });
        let error = error.at(culprit.map_or(job.extent(), |(span, _)| span));
        if puzzle == Puzzle::Square1 && error.hint().is_none() {
            return error.with_hint("use --to wca2025, which writes its slices");
        }
        error
    }

    #[inline(never)]
    fn answer_in_full(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        let mut held = Sequence::buffer();
        let set_up = job.passed_on_set_up().filter(|_| self.converts_scramble);
        if let Some((object, set_up)) = reply.object().zip(set_up) {
            let read_as = job.scramble().map_or(job.reading, |(_, reading)| reading).notation;
            (object.scramble, held) = self.rewrite.convert_scramble(set_up, read_as)?;
        }
        let Some((keeper, options)) = self.keeper.as_mut().filter(|_| held.is_empty()) else {
            self.write(job, &held.moves)?;
            return reply.give(&Rewritten(&self.rewriter.text));
        };
        let needs_options = !options.definitions.is_empty() || options.niss || options.labels;
        match keeper.keep(job.reading, job.text()) {
            Ok(text) if !needs_options || reply.object().is_none() => reply.give(&KeptText(&text)),
            Ok(text) => {
                let text = keeper.without_options(KeptText(&text).unlabelled(job))?;
                reply.give(&KeptText(&text))
            }
            Err(error) if error.span().is_none() => Err(self.blame(error, job)),
            Err(error) if error.hint().is_some() => Err(error),
            Err(error) => {
                Err(error.with_hint("without --keep, the moves are written out in a row"))
            }
        }
    }
}

impl Command for Rewriting {
    fn answer(&mut self, job: &Job<'_>, reply: &mut Reply<'_>) -> Result<(), Error> {
        if job.reading.has_inverse_moves() && self.keeper.is_none() && reply.object().is_some() {
            note_premoves(job, reply);
        }
        if self.keeper.is_some() || self.converts_scramble {
            return self.answer_in_full(job, reply);
        }
        self.write(job, &[])?;
        reply.give(&Rewritten(&self.rewriter.text))
    }

    fn another(&self) -> Option<Box<dyn Command>> {
        let keeps = self.keeper.as_ref().map(|(_, options)| options.clone());
        Some(Box::new(Self::new(self.rewrite, keeps, self.converts_scramble)))
    }
}

#[cold]
fn note_premoves(job: &Job<'_>, reply: &mut Reply<'_>) {
    let (position, whole) = (job.position(), Stage::solved(job.puzzle()));
    if job.settings().plan.gives == Gives::SameMoves
        && position.has_premoves()
        && position.reaches(&whole) == Ok(false)
    {
        let words = "the inverse moves now come last, which changes the state of an unfinished \
                     solve; to keep both sides, pass --keep";
        reply.note("flattened", job.extent(), words);
    }
}

/// The whole new text, with any label that the old one had.
struct KeptText<'a>(&'a str);

impl<'a> KeptText<'a> {
    fn unlabelled(&self, job: &Job<'_>) -> &'a str {
        let rest = job.typed_label().and_then(|label| self.0.trim_start().strip_prefix(label));
        rest.unwrap_or(self.0).trim()
    }
}

impl Answer for KeptText<'_> {
    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        if job.typed_label().is_none() {
            job.write_label(out, " ");
        }
        match job.record.object() {
            Some(_) => out.push_on_one_line(self.0, false),
            None => out.push(self.0.trim_end_matches(['\n', '\r'])),
        }
    }

    fn write_keys(&self, job: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put("sequence", self.unlabelled(job));
    }
}

struct Rewritten<'a>(&'a [u8]);

impl Answer for Rewritten<'_> {
    #[inline]
    fn write_text(&self, job: &Job<'_>, out: &mut Output) {
        job.write_label(out, " ");
        out.raw().extend_from_slice(self.0);
    }

    fn write_keys(&self, _: &Job<'_>, keys: &mut Keys<'_>) {
        keys.put_ascii("sequence", self.0);
    }
}
